"""Redis keys. The scripts build theirs in the same way, and alone use these:

sw:leases             conversation to the time at which its lease lapses
sw:places, sw:served  each person's last place in the fair queue, and the place being served
sw:busy               how many conversations each person has running
sw:counter            for fencing tokens and job ids
"""

from typing import Literal

QUEUE_NAME = "spadework"
RQ_WORKERS = f"rq:workers:{QUEUE_NAME}"

READY = "sw:ready"  # conversations with work and no lease, in fair order
READY_SINCE = "sw:ready-since"
RUNS = "sw:runs"  # run id to its start
RUNNING = "sw:running"
WAITING = "sw:waiting"
EDITS_DUE = "sw:edits"
ERRANDS_DUE = "sw:errands"
POLICY = "sw:policy"
AUDIT = "sw:audit"
TOTALS = "sw:totals"
TOOL_HEALTH = "sw:tool-health"

Part = Literal["meta", "inbox", "outbox", "forms", "people", "known", "runs", "logs"]


def conversation(id: str, part: Part) -> str:
    """
    meta    hash: the lease's owner, the item being worked on, how far the thread has been read
    inbox   hash: accepted work, until its outcome is in the outbox
    outbox  list: posts, until Slack has them
    forms   hash: open forms; while there is one, the conversation does not expire
    people  set: who has addressed the bot here
    known   sorted set: messages that must not be read again as context
    runs    sorted set: its run ids
    logs    set: the keys of its planner logs
    """
    return f"sw:c:{id}:{part}"


def log(history_key: str) -> str:
    return f"sw:log:{history_key}"


def once(name: str) -> str:
    return f"sw:once:{name}"


def run(id: str) -> str:
    return f"sw:run:{id}"


def trace(run_id: str) -> str:
    return f"sw:trace:{run_id}"


def stop(run_id: str) -> str:
    return f"sw:stop:{run_id}"


def person(id: str, index: Literal["runs", "waiting", "conversations"]) -> str:
    return f"sw:person:{id}:{index}"


def usage(day: str, scope: str, id: str) -> str:
    return f"sw:usage:{day}:{scope}:{id}"


def usage_ranking(day: str, scope: str) -> str:
    return f"sw:usage-ranking:{day}:{scope}"


def edit(id: str) -> str:
    return f"sw:edit:{id}"


def errand(id: str) -> str:
    return f"sw:errand:{id}"


def rate(name: str) -> str:
    return f"sw:rate:{name}"
