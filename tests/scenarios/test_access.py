"""What was read with wider rights does not reach someone with narrower ones, by any side door."""

import pytest

from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.workspace import TEAM
from bot.slack.directory import Channel
from bot.slack.person import Person
from bot.store import policy, runs
from bot.views.answer import TURNED_OFF
from tests.support.chat import text_of
from tests.support.script import FILLED, QUESTION, never, plan, reply, request_of, use_then_report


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


async def test_an_outsiders_turn_does_not_see_what_a_members_turn_read(world):
    world.channel.members.add((outsider := world.person("partner", "external")).id)
    await world.colleague.say(elsewhere := world.add_channel(), "MEMBERS ONLY")
    world.script(
        planner=plan("a", tools=["slack"]), task=use_then_report("read_channel", channel=elsewhere.id)
    )
    chat = await world.ask("read it")
    await chat.answer()
    world.script(planner=reply("Hello."))
    for turn, (person, sees_it) in enumerate([(outsider, False), (world.colleague, True)], start=2):
        await chat.say("@Spadework what was that?", by=person)
        await chat.answer(turn)
        assert ("MEMBERS ONLY" in world.calls()[-1].text) == sees_it


async def test_a_channel_that_slack_will_not_describe_is_not_read(world):
    await world.colleague.say(elsewhere := world.add_channel(), "MEMBERS ONLY")
    world.sandbox.faults.append(
        Fault("conversations.info", "missing_scope", when=lambda given: given["channel"] == elsewhere.id)
    )
    world.script(
        planner=plan("a", tools=["slack"]), task=use_then_report("read_channel", channel=elsewhere.id)
    )
    await (await world.ask("read it")).answer()
    assert "refused" in world.calls("task")[-1].tool_results[0]


def test_strangers_former_admins_and_invited_organisations_get_no_rights():
    admin = {"id": "U1", "team_id": TEAM, "is_admin": True}
    assert Person.from_slack(admin, TEAM).is_admin
    assert not Person.from_slack({**admin, "deleted": True}, TEAM).is_admin
    assert Person.from_slack({**admin, "is_stranger": True}, TEAM).is_external
    assert Channel.from_slack({"id": "C1", "is_pending_ext_shared": True}).is_shared


async def test_a_button_acts_only_on_a_run_of_its_own_thread(world):
    private = await world.ask("hello", channel=world.add_channel("private"))
    answer, here = await private.answer(), await world.ask("hello")
    copy = {**await here.answer(), "blocks": answer["blocks"]}
    click = here.click(copy, "Branch from here")
    assert "no longer have that run" in text_of(await world.note_after(world.asker, click))


@pytest.mark.parametrize("command", ["pause", "channels deny here"])
async def test_side_questions_obey_the_admins_switches(world, command):
    world.script(planner=plan("a"), task=never)
    chat = await world.ask("hello")
    await chat.card("Check a")
    await world.command(command)
    assert "turned off" in text_of(await world.note_after(world.asker, chat.say("@Spadework btw, why?")))
    assert not world.calls("answer")


async def test_nobody_branches_in_a_denied_channel(world):
    chat = await world.ask("hello")
    answer = await chat.answer()
    await world.command("channels deny here")
    click = chat.click(answer, "Branch from here")
    assert text_of(await world.note_after(world.asker, click)) == TURNED_OFF


async def test_a_former_admin_cannot_stop_a_run_from_a_page_left_open(world):
    world.script(planner=plan("a"), task=never)
    chat = await world.ask("why?")
    await chat.card()
    await world.admin.open_home()
    page = await world.until(lambda: world.workspace.homes.pop(world.admin.id, None))
    world.workspace.users[world.admin.id].role = "member"
    await world.admin.click(None, page, "Stop")
    await world.until(lambda: world.admin.id in world.workspace.homes)
    assert not await runs.stopped_by(world.database, chat.run_id)


@pytest.mark.parametrize("command", ["runs {id}", "usage {id}", "usage by person"])
async def test_a_member_gets_no_report_on_others(world, command):
    await (await world.ask("hello", by=world.colleague)).answer()
    said = await world.command(command.format(id=world.colleague.id), by=world.asker)
    assert "your own" in said and world.colleague.id not in said


async def test_a_members_reports_count_nobody_elses_runs(world):
    chat = await world.ask("hello", by=world.colleague)
    await chat.answer()
    assert await world.command("runs", by=world.asker) == "No runs."
    assert f"Usage of <@{world.asker.id}>" in await world.command("usage", by=world.asker)


async def test_a_trace_hides_its_content_from_a_guest_admin_and_when_in_doubt(bare):
    guest = bare.person("visitor", "guest")
    await bare.start("up", SPADEWORK_ADMINS=guest.id)
    public, private = await bare.ask("hello"), await bare.ask("hello", channel=bare.add_channel("private"))
    await public.answer()
    await private.answer()
    assert "Content is hidden" in await bare.command(f"trace {public.run_id}", by=guest)
    assert "Content is hidden" not in await bare.command(f"trace {private.run_id}")
    bare.sandbox.faults.append(Fault("conversations.members", "channel_not_found"))
    assert "Content is hidden" in await bare.command(f"trace {private.run_id}")


async def test_an_allowed_inner_network_is_not_fetched_among_outsiders(bare):
    url = bare.workspace.url  # it has no page, so a fetch that gets there hears 404
    bare.script(planner=plan("a", tools=["web"]), task=use_then_report("fetch_url", url=url))
    await bare.start("up", SPADEWORK_FETCH_NETWORKS="127.0.0.1/32")
    for kind, is_fetched in (("public", True), ("shared", False)):
        await (await bare.ask(url, channel=bare.add_channel(kind))).answer()
        assert ("HTTP 404" in bare.calls("task")[-1].tool_results[0]) == is_fetched
