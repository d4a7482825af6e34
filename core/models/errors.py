"""Model failures. `str(error)` is our own sentence, safe to show; `detail` is the server's."""

import re

from core.models.types import Usage


class ModelError(Exception):
    status: int | None = None  # HTTP's
    model = ""  # the one that failed, if it is known
    is_unexplained = False  # the server refused the request, in words that we do not know

    def __init__(self, reason: str, detail: str = "", usage: Usage | None = None) -> None:
        super().__init__(reason)
        self.detail = detail
        self.usage = usage or Usage()  # a refusal is billed too


class ModelUnavailable(ModelError):
    """Worth another try."""

    retry_after: float = 0
    may_be_billed = False  # the server had begun its work, so this is not repeated for long


class OutOfCredit(ModelError):
    pass


class ContextOverflow(ModelError):
    pass


class Refused(ModelError):
    pass


class StaleReasoning(ModelError):
    pass


class ImageRejected(ModelError):
    pass


_BILLING = (
    "insufficient_quota",
    "billing_not_active",
    "credit_balance_exhausted",
    "_spend_limit_exceeded",
    "credit balance is too low",  # Anthropic, with a 400
    "api usage limits",
    "billing_error",
)
_OVERFLOW = (
    "context_length_exceeded",
    "exceed_context_size_error",
    "maximum context length",
    "prompt is too long",
    "exceed context limit",
    "input token count",
)
_STALE_REASONING = re.compile(
    "invalid_encrypted_content"  # OpenAI
    r"|item with id \W*rs_|required \W*reasoning\W* item|required following item"  # Azure
    r"|invalid \W*signature|redacted_thinking"  # Anthropic
    "|reasoning_content|reasoning_details|extra_content"  # servers that send a field and refuse it back
)
_BAD_REQUEST = ("invalid_request_error", "invalid_prompt")


def classify(status: int | None, body: object) -> ModelError:
    """`status` is None for an error that came inside a 200 response or a stream."""
    text = str(body).lower()
    if status is None and isinstance(body, dict) and isinstance(body.get("code"), int):
        status = body["code"]
    if status is None and any(word in text for word in _BAD_REQUEST):
        status = 400
    error = _sort(status, text)
    error.status = status
    if status not in (401, 403):  # those bodies quote part of the key
        error.detail = str(body)[:1000]
    return error


def _sort(status: int | None, text: str) -> ModelError:
    """Servers disagree on the shape of an error body, so look for the telling words anywhere in it."""

    def mentions(*words: str) -> bool:
        return any(word in text for word in words)

    if status == 402 or mentions(*_BILLING):
        return OutOfCredit("the model account is out of credit")
    if status == 413 or mentions(*_OVERFLOW):
        return ContextOverflow("the request is too long for the model")
    if mentions("content_filter", "content_policy_violation"):
        return Refused("the model's content filter blocked the request")
    if status == 401:
        return ModelError("the model server rejected the API key (`spadework doctor` names the setting)")
    if status == 403:
        return ModelError("the model server refused access (check what the API key may use, and from where)")
    if status in (None, 400, 404, 422) and _STALE_REASONING.search(text):
        return StaleReasoning("the model server rejected its own earlier reasoning")
    # llama.cpp says so with a 500.
    if status in (400, 404, 422, 500) and re.search(r"\bimage|multimodal", text):
        return ImageRejected("the model server rejected an image")
    if status == 404:
        return ModelError("the model server answered “not found” (`spadework doctor` names the settings)")
    if status == 529 or mentions("overloaded_error"):
        return ModelUnavailable("the model server is overloaded")
    if status == 429:
        return ModelUnavailable("the model server is rate limiting us")
    if status is None or status in (408, 409) or status >= 500:
        return ModelUnavailable("the model server is failing")
    error = ModelError("the model server rejected the request")
    error.is_unexplained = True
    return error


def spoilt_reply(reason: str, detail: str = "") -> ModelUnavailable:
    error = ModelUnavailable(reason, detail)
    error.may_be_billed = True
    return error


def broken_stream() -> ModelUnavailable:
    return spoilt_reply("the model's reply broke off before its end")
