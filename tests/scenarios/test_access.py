"""What was read with wider rights does not reach someone with narrower ones, by any side door."""

import pytest

from bot.store import policy, runs
from tests.support.chat import text_of
from tests.support.script import FILLED, QUESTION, never, plan, reply, request_of


@pytest.fixture
def guest(world):
    world.channel.members.add((guest := world.person("visitor", "guest")).id)
    return guest


async def test_a_guest_cannot_branch_from_a_members_run(world, guest):
    chat = await world.ask("hello")
    click = chat.click(await chat.answer(), "Branch from here", by=guest)
    assert "other access rights" in text_of(await world.note_after(guest, click))
    assert len(world.channel.top_level()) == 1


async def test_a_guests_side_question_sees_only_the_guests_history(world, guest):
    world.script(
        planner=lambda call: reply("MEMBERS ONLY") if request_of(call) == "one" else plan("a"), task=never
    )
    chat = await world.ask("one")
    await chat.answer()
    await chat.say("two")
    await chat.card("Check a")
    for person, sees_it in ((guest, False), (world.colleague, True)):
        await world.note_after(person, chat.say("@Spadework btw, what do you know?", by=person))
        assert ("MEMBERS ONLY" in world.calls("answer")[-1].text) == sees_it


async def test_a_run_does_not_go_on_once_its_audience_has_changed(world):
    world.script(planner=QUESTION)
    chat = await world.ask("why?")
    form = await chat.answer()
    await world.idle()
    run = await runs.get(world.database, chat.run_id)
    run.history_scope = "shared"  # as if outsiders had been here then; a real change takes 20 s to be seen
    await world.database.write(*runs.save(run, 60))
    await chat.click(form, "Submit", FILLED)
    assert "Who may see this conversation has changed" in text_of(await chat.answer(2))
    assert len(world.calls()) == 1


async def test_another_organisations_admin_is_no_admin_here(world):
    outsider = world.person("partner", "external")
    world.workspace.users[outsider.id].is_admin_elsewhere = True
    assert "is for admins" in await world.command("pause", by=outsider)
    assert not (await policy.load(world.database)).paused
