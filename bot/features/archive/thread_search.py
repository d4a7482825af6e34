"""Choosing the threads for a query, and the messages to show of each. It blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.archive import full_text
from bot.features.archive.index import Index, Match
from bot.features.archive.meaning import MESSAGES_IN_A_PART, Near, parts_of
from bot.features.archive.ranking import Chosen, Evidence, fused
from bot.features.archive.vectors import ThreadId
from bot.features.archive.words import Words
from bot.slack.archived import FoundThread, Query
from core.types import Json

_MATCHES_SHOWN = 2  # in each thread, besides its first and its latest message
# The reply that answers a question often shares no word with it, so the best short threads are shown whole.
_WHOLE_THREADS, _SHORT_THREAD = 3, 6
_FURTHER_MATCH = 0.3  # each further match in a thread counts this much of the one before
_MATCHES_WEIGHED = 6
_MOST_WEAK, _NEAREST_MISSES = 8, 3
_SPARE = 20  # threads that are looked at beyond those that are asked for


@dataclass(frozen=True)
class ByWords:
    threads: dict[ThreadId, list[Match]]  # the best first
    absent: list[str]  # the words that no message has
    weights: dict[str, float]


def by_words(index: Index, words: Words, query: Query) -> ByWords:
    counts, absent = index.counts(words), index.absent(words, query)
    matches = index.matches(words, counts, query) if words.all else []
    return ByWords(by_thread(matches), absent, full_text.weights(counts, index.size(), absent))


def by_thread(matches: Sequence[Match]) -> dict[ThreadId, list[Match]]:
    """The best thread first. Being long does not help a thread much."""
    threads: dict[ThreadId, list[Match]] = {}
    for match in matches:
        threads.setdefault((match.channel, match.root), []).append(match)

    def score(thread: ThreadId) -> float:
        return sum(match.score * _FURTHER_MATCH**place for place, match in enumerate(threads[thread]))

    return {thread: threads[thread] for thread in sorted(threads, key=score, reverse=True)}


def choose(
    index: Index, words: Words, query: Query, worded: ByWords, near: Sequence[Near]
) -> Chosen[FoundThread]:
    alike: dict[ThreadId, list[str]] = {}  # the messages of each one's nearest part
    closeness: dict[ThreadId, float] = {}
    for each in near:
        if (thread := (each.scope, each.owner)) not in alike:
            messages = index.evidence_in(thread, each.part, MESSAGES_IN_A_PART, query)
            # Without its first message, such as a question that the bot has answered, it is another text.
            if messages and (each.part in messages or query.author or query.oldest):
                alike[thread], closeness[thread] = parts_of(messages)[0], each.closeness
    ranked = fused(list(worded.threads), list(alike))[: query.most_threads + _SPARE]
    matched = {
        each: [match.ts for match in worded.threads.get(each, [])[:_MATCHES_WEIGHED]] for each in ranked
    }
    texts = [
        "\n".join(each["text"] for each in index.chosen(thread[0], matched[thread])) for thread in ranked
    ]
    shares = dict(zip(ranked, full_text.shares_matched(texts, words, worded.weights), strict=True))
    evidence, found = Evidence(shares, closeness), []
    worth_showing, is_good = evidence.worth_showing(ranked), evidence.has_a_good_one(ranked)
    chosen = worth_showing[: query.most_threads if is_good else _MOST_WEAK] or ranked[:_NEAREST_MISSES]
    for place, thread in enumerate(chosen):
        best = [ts for ts in matched[thread] if ts != thread[1]][:_MATCHES_SHOWN]
        best = best if evidence.has_words(thread) else alike.get(thread, best)
        if messages_shown := _excerpt(index, thread, best, query, may_be_whole=place < _WHOLE_THREADS):
            found.append(FoundThread(thread[0], messages_shown))  # or else it has just been deleted
    return Chosen(found, is_good, bool(worth_showing))


def _excerpt(
    index: Index, thread: ThreadId, best: list[str], query: Query, *, may_be_whole: bool
) -> list[Json]:
    channel, root = thread
    request = query.request_ts if channel == query.place else ""
    latest = index.latest_evidence(channel, root, request, most=_SHORT_THREAD + 1)
    is_whole = may_be_whole and len(latest) <= _SHORT_THREAD
    return index.chosen(channel, [root, *best, *(latest if is_whole else latest[:1])])
