"""Tool sets whose writes only named people approve."""

import pytest

from bot.sandbox.demo import labels
from tests.support.automations import Automating
from tests.support.chat import text_of
from tests.support.script import use_then_report
from tests.support.writing import dm_with, propose


async def ticket(world, **more):
    return await propose(world, "ticket", tools="gadgets", title="Roll back", **more)


async def copy_for(world, person):
    dm = await world.until(lambda: dm_with(world, person))
    return dm, (await world.until(lambda: list(dm.messages.values())))[-1]


async def refusal(world, chat, form, person):
    return text_of(await world.note_after(person, chat.click(form, "Approve", by=person)))


async def test_only_they_approve_and_every_copy_shows_the_first_decision(world):
    lead = world.person("lead")
    named = f"<@{lead.id}>, <@{world.colleague.id}> and <@{world.asker.id}>"
    assert "`gadgets`" in await world.command(f"Approvers GADGETS {named}")
    chat, form = await ticket(world)
    assert "I am asking" in text_of(form) and "lead" in text_of(form)
    for person in (world.asker, world.admin):
        assert "nobody approves their own" in await refusal(world, chat, form, person)
    (dm, copy), (other_dm, other) = await copy_for(world, lead), await copy_for(world, world.colleague)
    assert "asker needs your approval" in text_of(copy) and "Roll back" in text_of(copy)
    stale = dict(other)
    await lead.click(dm, copy, "Approve")
    await chat.answer(2)
    for each in (form, copy, other):
        await chat.shows(each, f"Approved by <@{lead.id}>")
    late = await world.note_after(world.colleague, world.colleague.click(other_dm, stale, "Deny"))
    assert "already settled" in text_of(late) and world.gadgets.tickets == ["Roll back"]
    assert f"<@{lead.id}> approved `ticket` for <@{world.asker.id}>" in await world.command("audit")
    assert dm_with(world, world.asker) is None


async def test_membership_of_a_group_is_checked_at_the_click(world):
    world.workspace.group_members["S0LEADS1"] = [world.colleague.id]
    await world.command("approvers gadgets <!subteam^S0LEADS1|@leads>")
    chat, form = await ticket(world)
    await copy_for(world, world.colleague)
    world.workspace.group_members["S0LEADS1"] = [world.admin.id]
    assert "Only" in await refusal(world, chat, form, world.colleague)
    await chat.click(form, "Approve", by=world.admin)
    assert "✅ Done" in text_of(await chat.answer(2))

    world.workspace.group_members["S0LEADS1"] = [world.asker.id]
    _, answer = await ticket(world)
    assert "none is left" in text_of(answer) and "Approve" not in labels(answer)
    assert "people approve their own" in await world.command("approvers gadgets clear")


async def test_a_private_request_reaches_only_those_who_may_see_it(world):
    await world.command(f"approvers gadgets <@{world.colleague.id}> <@{world.admin.id}>")
    chat, _ = await ticket(world, where=world.add_channel("private", [world.asker, world.admin]))
    _, copy = await copy_for(world, world.admin)
    await chat.say("stop")
    await chat.shows(copy, "Stopped by")
    _, answer = await ticket(world, where=world.add_channel("im", [world.asker]))
    assert "none may read this conversation" in text_of(answer) and dm_with(world, world.colleague) is None


async def test_the_asker_may_deny_and_forgetting_clears_the_copies(world):
    await world.command(f"approvers gadgets <@{world.colleague.id}>")
    chat, form = await ticket(world)
    _, copy = await copy_for(world, world.colleague)
    await world.forget(chat.run_id)
    await chat.shows(copy, "An admin removed")
    chat, form = await ticket(world)
    await chat.click(form, "Deny")
    assert "it was denied" in text_of(await chat.answer(2))


async def test_there_is_no_way_around_them(world):
    await world.command(f"approvers memory <@{world.colleague.id}>")
    await world.command(f"approvers slack_write <@{world.colleague.id}>")
    world.script(
        planner={"direct": {"tools": ["memory"]}}, answer=use_then_report("remember", fact="staging is eu-2")
    )
    assert "I am asking" in text_of(await (await world.ask("remember that staging is eu-2")).answer())
    schedule = {"instruction": "Say hello", "cron": "0 9 * * *", "deliver_to": world.add_channel().id}
    chat, form = await propose(world, "create_schedule", tools="automations", **schedule)
    await chat.click(form, "Approve", by=world.colleague)
    await chat.answer(2)
    listed = await world.note_after(world.asker, world.asker.command(world.channel, "automations"))
    note = await world.note_after(world.asker, world.asker.click(world.channel, listed, "Edit"))
    assert "needs an approver" in text_of(note)


async def reminder(world, person):
    schedule = {"instruction": "Say hello", "cron": "0 9 1 1 *", "deliver_to": f"<@{person.id}>"}
    return await propose(world, "create_schedule", tools="automations", **schedule)


async def test_the_approvers_of_writing_decide_on_a_reminder_before_those_of_automations(world):
    await world.command(f"approvers slack_write <@{world.admin.id}>")
    await world.command(f"approvers automations <@{world.colleague.id}>")
    chat, form = await reminder(world, world.person("lead"))
    assert "Only" in await refusal(world, chat, form, world.colleague)
    await chat.click(form, "Approve", by=world.admin)
    assert "✅ Done" in text_of(await chat.answer(2))


async def test_approvers_who_are_named_while_a_form_is_open_are_not_passed_over(world):
    chat, form = await reminder(world, world.colleague)
    await world.command(f"approvers automations <@{world.admin.id}>")
    await chat.click(form, "Approve")
    assert "has changed since it was shown" in text_of(await chat.answer(2))
    await world.command("approvers automations clear")
    chat, form = await reminder(world, world.colleague)
    await world.command(f"approvers slack_write <@{world.admin.id}>")
    assert "nobody approves their own" in await refusal(world, chat, form, world.asker)


async def test_a_watch_on_another_channel_needs_the_approvers_of_writing(world):
    await world.command(f"approvers slack_write <@{world.admin.id}>")
    watch = {"tools": "automations", "instruction": "Say hello"}
    _, form = await propose(world, "create_watch", channel=world.channel.id, **watch)
    assert "may I do" in text_of(form)
    chat, form = await propose(world, "create_watch", channel=world.add_channel().id, **watch)
    assert "I am asking" in text_of(form)
    await chat.click(form, "Approve", by=world.admin)
    await chat.answer(2)
    assert "needs an approver" in await Automating(world).press("Edit")


@pytest.mark.parametrize("tool_set", ["slack_write", "automations"])
@pytest.mark.parametrize("is_own", [False, True])
async def test_only_ones_own_reminder_is_edited_or_run_without_them(world, tool_set, is_own):
    chat, form = await reminder(world, world.asker if is_own else world.colleague)
    await chat.click(form, "Approve")
    await chat.answer(2)
    await world.command(f"approvers {tool_set} <@{world.admin.id}>")
    auto = Automating(world)
    assert ("It runs now" if is_own else "needs an approver") in await auto.press("Run now")
    if is_own:
        await world.asker.click(world.channel, await auto.listed(), "Edit")
        await world.until(lambda: world.workspace.modals.get(world.asker.id))


async def test_a_list_must_make_sense(world):
    assert "Did you mean `gadgets`" in await world.command(f"approvers gadget <@{world.admin.id}>")
    assert "Name up to 20" in await world.command("approvers gadgets")
    assert "no person who could" in await world.command(
        f"approvers gadgets <@{world.person('app', 'bot').id}>"
    )
