"""Lines about runs, usage and traces, for commands and App Home."""

from collections.abc import Sequence

from bot.slack.client import Identity
from bot.slack.markup import to_plain
from bot.slack.thread import is_dm
from bot.store.policy import DMS, EVERYWHERE
from bot.store.runs import RunRecord
from bot.store.traces import PricedEvent
from bot.store.usage import Totals
from bot.views.blocks import link, when
from core.text import counted, one_line

_NAMES = {
    "overall": "the workspace",
    "person": "each person",
    "channel": "each channel",
    DMS: "DMs",
    EVERYWHERE: "everywhere",
}


def place(channel: str) -> str:
    """Slack shows a private channel's name only to its members."""
    return "a DM" if is_dm(channel) else f"<#{channel}>"


def name_of(id: str) -> str:
    """Whatever a rule can be about: a person, a channel, or all of a kind."""
    return _NAMES.get(id) or (f"<@{id}>" if id[0] in "UW" else place(id))


def money(dollars: float) -> str:
    return f"${dollars:,.2f}" if dollars >= 0.1 or not dollars else f"${dollars:.4f}"


def cost(totals: Totals) -> str:
    if not totals.unpriced_calls:
        return money(totals.dollars)
    if not totals.nanodollars:
        return "cost unknown"
    return f"{money(totals.dollars)} plus {totals.unpriced_calls:,} calls of unknown cost"


def usage_line(totals: Totals) -> str:
    votes = f" · 👍 {totals.helpful} 👎 {totals.unhelpful}" if totals.helpful or totals.unhelpful else ""
    cached = f" ({totals.cached_tokens:,} cached)" if totals.cached_tokens else ""
    return f"{counted(totals.calls, 'call')} · {totals.tokens:,} tokens{cached} · {cost(totals)}{votes}"


def run_line(identity: Identity, run: RunRecord, *, own: bool) -> str:
    """Only the asker is shown the request's words."""
    url = identity.permalink(run.thread.channel, run.origin.ts, run.thread.ts)
    if run.origin.trigger == "schedule":  # no message stands for its request
        url = identity.permalink(run.thread.channel, run.thread.root)
    words = to_plain(run.origin.text.replace(f"<@{identity.user}>", ""), {}).strip() or "open"
    about = link(url, one_line(words, 60)) if own else f"<@{run.origin.user}> in {place(run.thread.channel)}"
    status = "left a change undone" if run.left_a_change_undone else run.status
    return f"`{run.id}` {status} · {about} · {when(run.started)}"


def trace_totals(events: Sequence[PricedEvent]) -> Totals:
    calls = [Totals.of_call(each.event.usage, each.dollars) for each in events if each.event.kind == "model"]
    return Totals.sum([call.model_dump() for call in calls])


def timeline(events: Sequence[PricedEvent], *, with_content: bool) -> list[str]:
    """Plain text, one line for each call."""
    lines = []
    for priced in events:
        event = priced.event
        # A task's id is a model's words, so it is content too.
        agent = event.agent if with_content else ":".join(event.agent.split(":")[:2])
        offset = event.started - events[0].event.started
        line = f"{offset:6.1f}s  {one_line(agent, 30)}  {event.name}  {event.seconds:.1f}s"
        if event.kind == "model":
            line += f"  {event.usage.input_tokens:,} in, {event.usage.output_tokens:,} out"
            if event.estimated:
                line += " (estimated)"
            line += f"  {'cost unknown' if priced.dollars is None else money(priced.dollars)}"
        if event.error:
            line += f"  FAILED: {event.error}"
        if with_content:
            line += "".join(
                f"\n         {mark} {one_line(text, 160)}"
                for mark, text in (("→", event.input), ("←", event.output))
                if text
            )
        lines.append(line)
    return lines
