"""Turning a finished turn into messages. One write puts them in the outbox and the item out of the inbox."""

from contextlib import suppress
from uuid import uuid4

from bot.delivery.progress import card_post, show_results
from bot.slack.directory import Directory
from bot.store import audit, edits, forms, inbox, outbox, runs, threads, usage
from bot.store.forms import Form
from bot.store.outbox import Content, Post
from bot.store.runs import RunRecord
from bot.turns.turn import Finished
from bot.views import answer
from bot.views.card import card
from bot.views.forms import open_form
from core.planexec.execution import Abandon, Retry
from core.planexec.journal import Conversation
from core.records import UnreadableRecord
from core.store.database import Command, Database
from core.store.history import RedisHistory
from core.store.lease import Lease


async def commit_outcome(
    directory: Directory, lease: Lease, finished: Finished, *, hold: bool = False
) -> list[Post]:
    """With `hold`, the answer waits behind a button. Returns what is now in the outbox."""
    item, run, result = finished.item, finished.run, finished.result
    database, thread = lease.database, run.thread
    unknown_writes = result.unknown_writes if result else await _saved_unknown_writes(database, run)
    commands = _record_unknown_writes(run, unknown_writes)
    if result and result.refused_tools:
        refused = f"The model server would not take these tools: {', '.join(result.refused_tools)}."
        run.notices = list(dict.fromkeys([*run.notices, refused]))
    form = None
    if finished.refusal:
        # A retry that is refused, as in a pause, can be tried again later.
        run.status = "failed" if item.step == run.retry_step else "refused"
        contents = [answer.refusal(run, finished.refusal)]
    elif result is None or finished.failure:
        run.status, run.problem, run.retry_step = "failed", finished.failure, item.step
        contents = [answer.failure(run)]
    elif subject := result.question or result.pending_write:
        form = Form(
            nonce=uuid4().hex,
            run_id=run.id,
            origin=run.origin,
            subject=subject,
            action_token=item.action_token,
        )
        run.status, run.form_ts, contents = "waiting", "", [answer.with_notices_first(run, open_form(form))]
        commands.append(forms.save(form))
    elif result.status == "stopped":
        run.status = "stopped"
        # A dismissed form already says so itself.
        was_dismissed = isinstance(item.step, Abandon) and not result.unknown_writes
        contents = [] if was_dismissed else await _say_who_stopped(database, directory, run)
    else:
        run.status = "answered"
        if result.status == "fallback":
            run.status, run.problem, run.retries = "failed", result.fallback_reason, run.retries + 1
            run.retry_step = Retry(attempt=run.retries)
        contents = answer.answer(run, result) if result.text else [answer.failure(run)]

    posts = _as_posts(run, contents, item.id, is_form=form is not None)
    if hold and await runs.stopped_by(database, run.id) == runs.DELETED:
        run.status = "stopped"
        posts = _as_posts(run, await _say_who_stopped(database, directory, run), item.id)
    elif hold:
        run.status, run.held = "stopped", _as_posts(run, contents, f"{item.id}:held")
        posts = _as_posts(run, [answer.held(run, await _stopper(database, directory, run))], item.id)
    if posts and run.stream_tried_at:
        posts[0].tried_at, posts[0].stream_ts = run.stream_tried_at, run.stream_ts
        run.stream_tried_at, run.stream_ts = 0, ""

    show_results(run, result.phases if result else ())
    if run.card_tried_at and not run.card_ts:
        posts.append(card_post(run))
    if result and result.corrections:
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
        lease.progress(),
        *commands,
    )
    return posts


def _as_posts(run: RunRecord, contents: list[Content], name: str, *, is_form: bool = False) -> list[Post]:
    return [
        Post(
            key=f"{run.id}:{name}:{number}",
            run_id=run.id,
            content=content,
            after=run.origin.ts,
            history_scope=run.history_scope,
            kind="form" if is_form else "message",
        )
        for number, content in enumerate(contents)
    ]


async def _saved_unknown_writes(database: Database, run: RunRecord) -> list[str]:
    """For a turn that ended without the engine's word on them."""
    with suppress(UnreadableRecord):  # which is then the failure being reported
        stored = await RedisHistory(database).load(run.history_key)
        if state := Conversation(stored).find(run.id):
            return list(state.unconfirmed_writes.values())
    return []


def _record_unknown_writes(run: RunRecord, tools: list[str]) -> list[Command]:
    commands: list[Command] = []
    for tool in tools:
        warning = f"I can't tell whether {tool} went through, and I did not repeat it. Please check."
        if warning not in run.notices:
            run.notices.insert(0, warning)
            commands += audit.add(
                run.origin.user, f"write `{tool}` was not confirmed; the thread was told", run.id
            )
    return commands


async def _say_who_stopped(database: Database, directory: Directory, run: RunRecord) -> list[Content]:
    if await runs.stopped_by(database, run.id) != runs.DELETED:
        return [answer.stopped(run, await _stopper(database, directory, run))]
    # Whoever deletes a request wants no reply, unless there is something that they must know.
    return [answer.stopped(run, "the deletion of the request")] if run.notices else []


async def _stopper(database: Database, directory: Directory, run: RunRecord) -> str:
    user = await runs.stopped_by(database, run.id) or run.origin.user
    return (await directory.names([user])).get(user, "request")
