"""Deleting what is stored about a thread or a person, after confirmation."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.commands.parsing import BadArgument, Call
from bot.delivery.posting import PosterFor
from bot.delivery.private import Declined, reply
from bot.features import Feature
from bot.slack import door
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Directory
from bot.slack.thread import Thread, is_dm
from bot.store import audit, edits, forgotten, form_copies, forms, outbox, runs, threads, traces
from bot.store.interactions import Interaction
from bot.store.outbox import Content, Post
from bot.store.private_redis import ask_for_rewrite
from bot.views.blocks import actions, button, notice
from bot.views.reports import place
from core.jobs.queue import WorkQueue
from core.records import UnreadableRecord
from core.store.database import Command, Database
from core.store.once import write_once
from core.text import counted

_LINK = re.compile(r"/archives/(\w+)/p(\d{10})(\d{6})(?:\S*thread_ts=(\d+\.\d+))?")


def _subject(target: str) -> Thread | str:
    return Thread.from_id(target) if ":" in target else target


def _marks(subject: Thread | str, conversations: Sequence[Thread]) -> list[Command]:
    """With these, the door lets none of it in again."""
    if isinstance(subject, Thread):
        return [door.forget_thread(subject.channel, subject.ts)] if subject.ts else []
    own_replies = (door.forget_own_replies(each.channel, each.ts) for each in conversations if each.root)
    return [door.forget_person(subject), *own_replies]


@dataclass(frozen=True)
class Forgetting:
    slack: Slack
    database: Database
    queue: WorkQueue
    directory: Directory
    poster_for: PosterFor
    features: Sequence[Feature]

    async def propose(self, call: Call) -> Content:
        call.take_one_of("thread", "person", "user")
        if person := await call.take_person():
            target, what = person, f"every conversation that <@{person}> has had with me"
        elif re.fullmatch(r"run|[0-9a-f]{12}\.?", call.next, re.IGNORECASE):
            if not (run := await runs.get(self.database, run_id := call.take_run_id())):
                raise Declined(f"I have no run `{run_id}`.")
            target = run.thread.id
            what = f"the whole conversation of that run, in {place(run.thread.channel)}"
        elif found := _LINK.search(call.take()):
            thread = Thread(
                team=self.slack.identity.team, channel=found[1], ts=found[4] or f"{found[2]}.{found[3]}"
            )
            what = f"that conversation in {place(thread.channel)}"
            is_top_level_of_a_dm = is_dm(thread.channel) and not found[4]
            if is_top_level_of_a_dm and not await threads.exists(self.database, thread):
                thread, what = thread.top_level, "everything said in that DM outside its threads"
            target = thread.id
        else:
            raise BadArgument("Give a person, a run's id, or a message's link (“Copy link” in its menu).")
        call.finish()
        subject = _subject(target)
        count = len(await self._threads_of(subject))
        kept = await self._kept_by_features(subject)
        if not count and not kept and not person:  # a person's words may still be read from Slack
            raise Declined("I have nothing stored for that.")
        also = "".join(f", and {words}" for words in kept)
        return notice(
            f"Forget {what} ({count} in all){also}? History, traces and pending work are deleted for good. "
            "Messages in Slack, usage totals and the audit record stay.",
            actions(button("Forget", "forget", target, "danger")),
        )

    async def confirmed(self, interaction: Interaction) -> None:
        if not await self.directory.is_admin(interaction.user):
            raise Declined("`forget` is for admins.")
        database, target = self.database, interaction.value
        if not await write_once(database, f"forget:{interaction.ts}:{target}", claimant=interaction.id):
            return  # a double click; the first one answers
        subject = _subject(target)
        found = await self._threads_of(subject)
        kept = await self._kept_by_features(subject)
        await database.write(*_marks(subject, found))
        for feature in self.features:
            await feature.forget(subject)
        for thread in found:
            await self._forget(thread)
        if isinstance(subject, Thread):
            whose, drop_index = f"a conversation in {place(subject.channel)}", []
        else:
            whose, drop_index = f"<@{subject}>'s conversations", [threads.drop_index(subject)]
        entry = audit.add(interaction.user, f"forgot {whose} ({len(found)})")
        await database.write(*entry, *drop_index, ask_for_rewrite())
        gone = [counted(len(found), "conversation"), *kept]
        await reply(self.slack, interaction, f"Forgotten: {', and '.join(gone)}.", replace=True)

    async def _kept_by_features(self, subject: Thread | str) -> list[str]:
        return [words for each in self.features if (words := await each.stored_about(subject))]

    async def _threads_of(self, subject: Thread | str) -> list[Thread]:
        if isinstance(subject, Thread):
            candidates = [subject]
        else:
            candidates = await threads.of_person(self.database, subject)
        return [thread for thread in candidates if await threads.exists(self.database, thread)]

    async def _forget(self, thread: Thread) -> None:
        """The conversation goes first, which fences off its worker. The list of its runs goes last."""
        database, commands = self.database, []
        drafts: list[Post] = []
        gone = notice("An admin removed this conversation, so its work has ended.")
        copies: list[Command] = []
        with suppress(UnreadableRecord):
            for form in await forms.open_in(database, thread):
                copies += form_copies.close(form, gone)
            drafts = [
                post
                for post in await outbox.waiting(database, thread)
                if post.kind != "card" and post.tried_at
            ]
        mark = forgotten.mark(thread, await threads.people(database, thread), database.retention)
        await self.queue.forget(thread.id, threads.delete(thread), *mark, *copies)
        for run in await runs.of_thread(database, thread):
            commands += [*runs.delete(run.id, run.origin.user), traces.delete(run.id)]
            if run.is_open:
                for ts in (run.card_ts, run.form_ts if run.status == "waiting" else ""):
                    commands += edits.put(thread.channel, ts, gone, last=True)
            else:
                commands += await edits.forget_if_sent(database, thread.channel, [run.card_ts, run.form_ts])
            if run.stream_tried_at:
                drafts.append(
                    Post(
                        key=f"{run.id}:draft",
                        run_id="",
                        content=gone,
                        after=run.origin.ts,
                        tried_at=run.stream_tried_at,
                        stream_ts=run.stream_ts,
                    )
                )
        for draft in drafts:
            with suppress(SlackError):
                await self.poster_for(thread).replace_draft(
                    draft.model_copy(update={"content": gone, "history_scope": "-"})
                )
        await database.write(*commands, runs.drop_list(thread))
