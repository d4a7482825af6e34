"""Which conversation is worked on next, and by whom."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal
from uuid import uuid4

from redis import Redis
from rq.job import Job, JobStatus
from rq.serializers import JSONSerializer
from rq.suspension import WORKERS_SUSPENDED
from rq.utils import now, utcformat

from core.store.database import Argument, Command, Database, once_key, pack
from core.store.lease import LEASE_MS, Lease, LeaseLost
from core.store.once import REMEMBER_SECONDS

QUEUE_NAME = "spadework"
JOB_ID_PREFIX = "turn-"  # common.lua makes the ids
RQ_WORKERS = f"rq:workers:{QUEUE_NAME}"
LEASES = "sw:leases"
READY = "sw:ready"  # conversations with work and no lease, in fair order
_READY_SINCE = "sw:ready-since"
Acceptance = Literal["accepted", "duplicate", "refused", "full"]


@dataclass(frozen=True)
class Backlog:
    workers: int
    queued: int
    oldest_seconds: float
    suspended: bool  # by `rq suspend`


class WorkQueue:
    def __init__(self, database: Database, job_function: str, host_parts: Sequence[str] = ()) -> None:
        """`host_parts` are further keys of each conversation, which are kept and expire with it."""
        self.database = database
        self._host_parts = " ".join(host_parts)
        # RQ only describes the job here. Our scripts store it, in the same step as the work it is for.
        job = Job.create(
            job_function,
            connection=Redis(),
            serializer=JSONSerializer,
            origin=QUEUE_NAME,
            status=JobStatus.QUEUED,
            timeout=-1,  # runs have their own deadlines
            result_ttl=0,
            failure_ttl=86_400,
        )
        self._job = {**job.to_dict(), "status": JobStatus.QUEUED.value}

    def _job_fields(self) -> list[Argument]:
        stamp = utcformat(now())
        return [
            part for pair in {**self._job, "created_at": stamp, "enqueued_at": stamp}.items() for part in pair
        ]

    async def accept(
        self,
        conversation_id: str,
        person: str,
        item_id: str,
        item: str,
        *,
        once: str,
        claimant: str = "",
        only_if: Sequence[Command] = (),
        also: Sequence[Command] = (),
        inbox_limit: int = 0,
        lease: Lease | None = None,
    ) -> Acceptance:
        """Put an item in the inbox, once for each `once`, if every `only_if` command returns 1."""
        if lease:
            await lease.write()
        work = {
            "conversation": conversation_id,
            "person": person,
            "id": item_id,
            "item": item,
            "once": once_key(once),
            "claimant": claimant or uuid4().hex,
            "once_seconds": REMEMBER_SECONDS,
            "limit": inbox_limit,
            "host_parts": self._host_parts,
            "leased": lease.conversation_id if lease else "",
            "token": lease.token if lease else "",
        }
        arguments = (json.dumps(work), pack(only_if), pack(also), *self._job_fields())
        outcome: Acceptance = await self.database.script("accept", *arguments)
        return outcome

    async def claim(self, *, crowded: bool = False) -> Lease | None:
        claimed = await self.database.script("claim", LEASE_MS, int(crowded))
        return Lease(self.database, *claimed) if claimed else None

    async def release(self, lease: Lease, *, interrupted: bool = False) -> None:
        """If work is left, the conversation is queued again: at the front if it was interrupted."""
        with suppress(LeaseLost):
            await lease.write()
        arguments = (lease.conversation_id, lease.token, self.database.retention, int(interrupted))
        await self.database.script("release", *arguments, self._host_parts, *self._job_fields())

    async def recover(self, jobs_wanted: int) -> int:
        await self.database.probe()  # sits out an outage first, so that the next line knows of it
        # A lease that lapsed while Redis was away says nothing about its worker.
        crashes = 0 if self.database.failed_within(2 * LEASE_MS / 1000) else 1
        return int(await self.database.script("recover", jobs_wanted, crashes, *self._job_fields()))

    async def forget(self, conversation_id: str, *also: Command) -> None:
        """The host's own parts are for `also` to delete."""
        await self.database.script("forget", conversation_id, pack(also))

    async def backlog(self) -> Backlog:
        redis = self.database.redis
        # RQ's set keeps a killed worker for a while; the worker's own key does not.
        registered = await redis.smembers(RQ_WORKERS)
        oldest = await redis.zrange(_READY_SINCE, 0, 0, withscores=True)
        return Backlog(
            workers=await redis.exists(*registered) if registered else 0,
            queued=await redis.zcard(READY),
            oldest_seconds=max(time.time() - oldest[0][1] / 1000, 0) if oldest else 0,
            suspended=bool(await redis.exists(WORKERS_SUSPENDED)),
        )
