"""Turning a finished turn into messages. One write puts them in the outbox and the item out of the inbox."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import uuid4

from bot.delivery.progress import card_post, show_results
from bot.features import Feature
from bot.slack.directory import Directory
from bot.slack.origin import Automatic
from bot.slack.thread import is_dm
from bot.store import attachments, audit, edits, forms, inbox, outbox, policy, runs, threads, usage
from bot.store.forms import Form
from bot.store.inbox import Item
from bot.store.limits import USED_UP
from bot.store.outbox import Content, Post
from bot.store.runs import RunRecord
from bot.turns.replies import waiting_writes
from bot.turns.stopping import is_correction
from bot.turns.turn import Finished
from bot.views import answer
from bot.views.card import card
from bot.views.forms import open_form
from bot.views.private import for_the_asker, in_its_place
from bot.views.sign_in import link_note
from core.planexec import PendingWrite
from core.planexec.execution import Abandon, Begin, Retry
from core.planexec.journal import Conversation
from core.planexec.result import Write
from core.records import UnreadableRecord
from core.store.database import Command, Database
from core.store.history import RedisHistory
from core.store.lease import Lease
from core.text import clip

_LONGEST_SAID = 6000


async def commit_outcome(
    directory: Directory, features: Sequence[Feature], lease: Lease, finished: Finished, *, hold: bool = False
) -> list[Post]:
    """With `hold`, the answer waits behind a button. Returns what is now in the outbox."""
    item, run, result = finished.item, finished.run, finished.result
    database, thread = lease.database, run.thread
    commands = await _note_writes(lease, finished)
    _set_status(finished)
    if hold:
        run.held = [*_as_posts(run, _reply(finished), f"{item.id}:held"), *_file_posts(run, item.id)]
        run.status, run.problem, run.attachments = "stopped", "", {}

    form = None
    if run.status == "stopped":
        contents = await _say_who_stopped(database, directory, finished, hold)
        commands += await _drop_stopped_corrections(database, item)
    elif run.status == "waiting" and result and (subject := result.waits_for):
        form = Form(
            nonce=uuid4().hex,
            run_id=run.id,
            origin=run.origin,
            subject=subject,
            action_token=item.action_token,
            is_private=run.is_private,
            names=await directory.names_for(subject.model_dump_json() if result.question else ""),
            approvers=await _approvers_of(database, directory, result.pending_write),
        )
        run.form_ts, contents = "", [answer.with_notices_first(run, open_form(form))]
        commands.append(forms.save(form))
        if result.sign_in and result.sign_in.link:
            finished.private_note = link_note(result.sign_in)
    else:
        contents = _reply(finished)
    reason = finished.refusal or (run.problem if USED_UP in run.problem and not run.card.rows else "")
    if reason and await _was_said_just_before(database, finished, reason):
        finished.private_note, contents = contents[0].text, []

    run.was_remark = bool(result and result.was_remark and run.origin.trigger == "reply")
    if run.was_remark and run.status == "failed" and "?" not in run.origin.text and not reason:
        finished.private_note, contents = answer.not_read(run), []

    run.found_nothing = _has_found_nothing(finished)
    if automatic := run.origin.automatic:
        contents = _if_nobody_typed(finished, automatic, contents)
        commands += threads.join(thread, run.origin.user) if contents and not run.is_private else []
        if run.said and thread.ts and is_dm(thread.channel):
            commands.append(runs.note_post_in_dm(run))

    posts = _as_posts(run, contents, item.id, is_form=form is not None)
    if posts and result and result.text and run.status in ("answered", "failed"):
        posts += _file_posts(run, item.id)
        run.attachments = {}
    elif run.status not in ("waiting", "failed"):  # those two may go on
        commands += attachments.delete(thread, run.id, run.attachments.values())
        run.attachments = {}
    if run.is_private and posts:
        run.held = run.held if hold else posts
        if run.is_unasked:  # no button in the thread could send it again
            posts = _private_notes(run, item.id)
        else:
            posts = _as_posts(run, [in_its_place(run)], f"{item.id}:private", is_form=form is not None)
    if posts and run.stream_tried_at:
        posts[0].tried_at, posts[0].stream_ts = run.stream_tried_at, run.stream_ts
        run.stream_tried_at, run.stream_ts = 0, ""
    await show_results(directory, run, result.phases if result else ())
    if run.card_tried_at and not run.card_ts:
        posts.append(card_post(run))
    # A request that was deleted takes no other message with it: those stay, as requests of their own.
    if result and result.corrections and not await _was_deleted(database, run):
        commands += [
            inbox.remove(thread, *result.corrections),
            *threads.mark_known(thread, result.corrections, database.retention),
        ]
    if finished.read_up_to:
        commands.append(threads.mark_read(thread, run.history_scope, finished.read_up_to))
    await lease.write(
        inbox.remove(thread, item.id),
        *outbox.push(lease, posts),
        *edits.put(thread.channel, run.card_ts, card(run), last=True),
        *runs.save_and_index(run, database.retention),
        usage.count_run(run.status),
        threads.note_refusal(thread, reason),
        lease.progress(),
        *commands,
        *(command for feature in features for command in feature.with_outcome(run)),
    )
    return posts


async def _approvers_of(database: Database, directory: Directory, write: PendingWrite | None) -> str:
    named = (await policy.load(database)).approvers.get(write.tool_set, []) if write else []
    return await directory.spelled_out(", ".join(named))


def _has_found_nothing(finished: Finished) -> bool:
    run, result = finished.run, finished.result
    if result is None or run.is_unasked:
        return run.status == "silent"
    if run.status != "answered" or run.origin.automatic or result.cited or result.also_from or result.writes:
        return False
    outcomes = {task.outcome for phase in result.phases for task in phase.results}
    return result.has_searched or outcomes == {"nothing found"}


def _if_nobody_typed(finished: Finished, automatic: Automatic, contents: list[Content]) -> list[Content]:
    """If nothing is posted here, whatever started the run tells its asker what went wrong."""
    run, result = finished.run, finished.result
    if finished.refusal and isinstance(finished.item.step, Begin):
        run.problem = finished.refusal
        return []
    if run.thread.is_unposted or not contents or (run.is_unasked and run.status != "answered"):
        return []
    if automatic.buttons:
        contents = [*contents[:-1], answer.with_buttons(contents[-1], automatic.buttons, run)]
    run.said = clip(result.text, _LONGEST_SAID) if result and run.status == "answered" else ""
    return [answer.marked(automatic, run.started, contents[0]), *contents[1:]]


def _set_status(finished: Finished) -> None:
    run, result, step = finished.run, finished.result, finished.item.step
    if finished.refusal:
        # A retry that is refused, as in a pause, can be tried again later.
        run.status = "failed" if step == run.retry_step else "refused"
    elif result is None or finished.failure:
        run.status, run.problem, run.retry_step = "failed", finished.failure, step
    elif result.waits_for:
        run.status = "waiting"
    elif result.status == "fallback":
        run.status, run.problem, run.retries = "failed", result.fallback_reason, run.retries + 1
        run.retry_step = Retry(attempt=run.retries)
    elif result.status == "stopped":
        run.status, run.problem = "stopped", step.reason if isinstance(step, Abandon) else ""
    else:
        run.status = "silent" if result.silent else "answered"


def _reply(finished: Finished) -> list[Content]:
    run, result = finished.run, finished.result
    if finished.refusal:
        return [answer.refusal(run, finished.refusal)]
    if run.status == "silent":
        return answer.without_answer(run, "I have nothing to add.")
    if result and result.text and not finished.failure:
        return answer.answer(run, result)
    return [answer.failure(run)]


async def _was_deleted(database: Database, run: RunRecord) -> bool:
    return run.status == "stopped" and await runs.stopped_by(database, run.id) == runs.DELETED


async def _was_said_just_before(database: Database, finished: Finished, reason: str) -> bool:
    """People go on talking under a refusal, and the thread need not hear it again each time."""
    is_plain_reply = finished.run.origin.trigger == "reply" and isinstance(finished.item.step, Begin)
    return is_plain_reply and reason == await threads.last_refusal(database, finished.run.thread)


def _as_posts(run: RunRecord, contents: list[Content], name: str, *, is_form: bool = False) -> list[Post]:
    return [
        Post(
            key=f"{run.id}:{name}:{number}",
            run_id=run.id,
            content=content,
            after=run.origin.before_posts,
            history_scope=run.history_scope,
            kind="form" if is_form else "message",
        )
        for number, content in enumerate(contents)
    ]


def _private_notes(run: RunRecord, name: str) -> list[Post]:
    posts = _as_posts(run, for_the_asker(run), f"{name}:private")
    return [post.model_copy(update={"kind": "note", "only_for": run.origin.user}) for post in posts]


def _file_posts(run: RunRecord, name: str) -> list[Post]:
    return [
        Post(
            key=f"{run.id}:{name}:file{number}",
            run_id=run.id,
            content=Content(text="", blocks=[]),
            after=run.origin.before_posts,
            kind="file",
            attachment=attachment,
        )
        for number, attachment in enumerate(run.attachments.values())
    ]


async def _note_writes(lease: Lease, finished: Finished) -> list[Command]:
    """Put what became of each write on the run, so that the thread is told however the turn has ended."""
    run, result, unknown, commands = finished.run, finished.result, [], []
    if result:
        run.writes, unknown = list(result.writes), result.unknown_writes
        if result.refused_tools:
            _warn(run, f"The model server would not take these tools: {', '.join(result.refused_tools)}.")
        if other := result.fallback_model:
            _warn(run, f"I used the fallback model, {other.model}, because {other.because}.")
        if (result.text or result.pending_write) and isinstance(finished.item.step, Begin):
            for _, write in await waiting_writes(lease.database, run.origin):
                _warn(run, f"“{write.title}” has not run. It still waits for Approve or Deny above.")
    else:
        with suppress(UnreadableRecord):  # which is then the failure being reported
            stored = await RedisHistory(lease.database, lease).load(run.history_key)
            if state := Conversation(stored).find(run.id):
                run.writes, unknown = state.all_writes, list(state.unconfirmed_writes.values())
    for tool in unknown:
        run.writes.append(Write(tool=tool, title=tool, outcome="unknown"))
        if _warn(run, f"I can't tell whether {tool} went through, and I did not repeat it. Please check."):
            commands += audit.add(
                run.origin.user, f"write `{tool}` was not confirmed; the thread was told", run.id
            )
    return commands


def _warn(run: RunRecord, warning: str) -> bool:
    """False if the run has that warning already."""
    if is_new := warning not in run.notices:
        run.notices.insert(0, warning)
    return is_new


async def _say_who_stopped(
    database: Database, directory: Directory, finished: Finished, hold: bool
) -> list[Content]:
    run = finished.run
    if isinstance(finished.item.step, Abandon) and not (finished.result and finished.result.unknown_writes):
        return []  # its form says so, and named the writes before it
    user = await runs.stopped_by(database, run.id) or run.origin.user
    if user == runs.DELETED:
        return answer.without_answer(run, "Stopped, because the request was deleted.")
    name = (await directory.names([user])).get(user, "request")
    return [answer.held(run, name) if hold else answer.stopped(run, name)]


async def _drop_stopped_corrections(database: Database, stopped: Item) -> list[Command]:
    """They were stopped together with this run, so one message speaks for all."""
    thread = stopped.origin.thread
    return [
        inbox.remove(thread, item.id)
        for item in await inbox.pending(database, thread)
        if is_correction(item, stopped.origin) and await runs.stopped_by(database, item.run_id)
    ]
