"""The keys of one conversation. The scripts build them in the same way.

meta    hash: the lease's owner, and whatever small facts the host keeps there
inbox   hash: accepted work, until its outcome is in the outbox
outbox  list: posts, until they are delivered
forms   hash: what waits for a person; while there is one, the conversation does not expire
logs    set: the keys of its planner logs

A host may add parts of its own, which it names to the Schedule so that they expire with the rest.
"""


def conversation_key(id: str, part: str) -> str:
    return f"sw:c:{id}:{part}"
