"""What the model is told about a request: the words, the thread before it, and the circumstances."""

from collections import deque
from dataclasses import dataclass, field
from datetime import datetime
from importlib.resources import files

from bot.delivery.posting import stamp_of
from bot.services import Services
from bot.slack.client import SlackError
from bot.slack.content import as_lines, mentions_in, to_plain
from bot.store import threads
from bot.store.policy import EVERYWHERE, Policy
from bot.store.runs import RunRecord
from bot.tools.audience import Audience
from core.text import urls_in
from core.types import Json

LANGUAGE = "the language that the asker writes in"
_PERSONA = (files("bot.turns") / "persona.md").read_text(encoding="utf-8").strip()
_MOST_MESSAGES = 5000


def persona(policy: Policy, channel: str) -> str:
    guidance = [policy.instructions[place] for place in (EVERYWHERE, channel) if place in policy.instructions]
    return "\n\n".join(
        [_PERSONA, *(f"Standing guidance from this workspace's admins:\n{text}" for text in guidance)]
    )


def situation(run: RunRecord, audience: Audience) -> str:
    asker, place = audience.asker, audience.place
    sent = datetime.fromtimestamp(float(run.ask.ts), asker.zone)
    where = "a direct message" if place.is_dm else f"#{place.name}"
    thread = f", thread {run.thread.ts}" if run.thread.ts else ""
    return (
        f"Asker: {asker.name} ({asker.id}), time zone {asker.zone}.\n"
        f"Asked: {sent:%A %Y-%m-%d %H:%M %Z}, in {where} (channel {place.id}{thread})."
    )


async def words_of(services: Services, markup: str) -> str:
    """A message as plain text, without the mention that opens it."""
    me = services.identity.user
    names = {me: "Spadework", **await services.directory.names(set(mentions_in(markup)) - {me})}
    words = to_plain(markup, names).strip()
    if mentions_in(markup.lstrip()[: len(me) + 3]) == [me]:
        words = words.removeprefix("@Spadework").lstrip(" :,\n\u00a0")
    return services.scrub(words)


@dataclass
class Background:
    text: str = ""
    links: list[str] = field(default_factory=list)
    gap: str = ""  # what is missing, to be said under the answer
    read_up_to: str = ""


async def catch_up(services: Services, run: RunRecord, audience: Audience, before: str) -> Background:
    """What was said in the thread since this history last heard from it, and `before` this turn."""
    thread = run.thread
    if thread.ts in ("", before):  # nobody else speaks in a DM, and nothing comes before a root
        return Background(read_up_to=run.ask.ts)
    since = await threads.read_up_to(services.database, thread, run.view)
    if since >= before:
        return Background()
    known = await threads.known(services.database, thread)

    def is_news(message: Json) -> bool:
        stamp = stamp_of(message)
        in_history = stamp and (stamp["key"].endswith(":card") or (since and stamp.get("view") == run.view))
        return since < message["ts"] < before and message["ts"] not in known and not in_history

    first: list[Json] = []
    latest: deque[Json] = deque(maxlen=_MOST_MESSAGES)
    background, count = Background(read_up_to=max(since, run.ask.ts)), 0
    try:
        async for message in thread.messages(services.slack, oldest=since or None, latest=before, limit=1000):
            if is_news(message):
                (latest if first else first).append(message)
                count += 1
                # Not `before`, which for a click is by our clock and not by Slack's.
                background.read_up_to = max(background.read_up_to, message["ts"])
    except SlackError as error:
        background = Background(gap=f"I couldn't read all of this thread (Slack answered: {error}).")

    lines = await as_lines(
        [*first, *latest], thread.channel, audience.asker.zone, services.directory, services.identity
    )
    # The first message says what the thread is about. After it, the newest matter most.
    room, start = services.budget.context_tokens - sum(len(line.text) for line in lines[:1]), len(lines)
    while start > 1 and (room := room - len(lines[start - 1].text)) > 0:
        start -= 1
    kept = lines[:1] + lines[start:]
    if len(kept) < count:
        background.gap = (
            f"This thread is too long to take in whole: {count - len(kept):,} earlier replies were left out."
        )
    heading = ["Earlier in this thread:"] if kept else []
    background.text = services.scrub(
        "\n".join([*heading, *(line.text for line in kept), background.gap]).strip()
    )
    vouched = {url for line in kept for url in line.links}
    background.links = [url for url in urls_in(background.text) if url in vouched]
    return background
