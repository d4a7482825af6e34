"""A second model that answers while the first cannot."""

import time
from dataclasses import replace

from core.models.errors import ContextOverflow, ModelError, ModelUnavailable, OutOfCredit, Refused
from core.models.served import ServedModel
from core.models.types import Fallback, Model, ModelRequest, Reply

REST_SECONDS = 30  # then one call tries the first model again


class WithFallback:
    def __init__(self, first: ServedModel, second: Model) -> None:
        self.name = first.name
        self._first = first
        self._second = second
        self._rests_until = 0.0
        self._trouble = ""

    async def complete(self, request: ModelRequest) -> Reply:
        if time.monotonic() >= self._rests_until and (
            reply := await self._try_first(request, gives_way=True)
        ):
            return reply
        trouble = self._trouble
        try:
            reply = await self._second.complete(request)
        except (ContextOverflow, Refused):
            raise
        except ModelError as error:
            await request.on_failed_attempt(error)
            # The first may be back. It gets its full time, unless that was spent in waiting for the second.
            if reply := await self._try_first(request, gives_way=isinstance(error, ModelUnavailable)):
                return reply
            both = f"{self._trouble}, and for the fallback model, {error}"
            raise ModelUnavailable(both, error.detail) from None
        return replace(reply, fallback=Fallback(self._second.name, trouble))

    async def _try_first(self, request: ModelRequest, *, gives_way: bool) -> Reply | None:
        if self._trouble:  # other calls need not wait with this one
            self._rests_until = time.monotonic() + REST_SECONDS
        try:
            reply = await self._first.complete(request, gives_way=gives_way)
        except (ModelUnavailable, OutOfCredit) as error:
            self._rests_until, self._trouble = time.monotonic() + REST_SECONDS, str(error)
            await request.on_failed_attempt(error)
            return None
        self._rests_until, self._trouble = 0, ""
        return reply
