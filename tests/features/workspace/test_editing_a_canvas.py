import pytest

from bot.sandbox.demo import labels
from bot.sandbox.slack.limits import Fault
from bot.turns.taking_back import CHANGED
from tests.support.chat import text_of
from tests.support.script import reply, use
from tests.support.writing import approved, propose

PLAN = "# Plan\n\n## Steps\n\n- Drain the **old** pool\n- Switch over\n\n## Risks\n\nNone known."


@pytest.fixture
def canvas(world):
    return world.workspace.add_canvas("Plan", PLAN, world.channel)


def lines_of(canvas):
    return [line for line in canvas.markdown.split("\n") if line]


START, STEPS, RISKS = (
    ["# Plan", "## Steps"],
    ["- Drain the **old** pool", "- Switch over"],
    ["## Risks", "None known."],
)


@pytest.mark.parametrize(
    ("action", "section", "markdown", "result"),
    [
        ("add", "", "The end", [*START, *STEPS, *RISKS, "The end"]),
        ("add", "## steps", "- Tell support", [*START, *STEPS, "- Tell support", *RISKS]),
        ("replace", "Steps", "- Switch over\n- Wait", [*START, "- Switch over", "- Wait", *RISKS]),
        ("replace", "the old pool", "- Drain it", [*START, "- Drain it", STEPS[1], *RISKS]),
        ("remove", "Steps", "", ["# Plan", *RISKS]),
    ],
)
async def test_an_edit_changes_what_it_showed(world, canvas, action, section, markdown, result):
    edit = {"action": action, "section": section, "markdown": markdown}
    shown, answer = await approved(world, "edit_canvas", canvas=canvas.info["id"], **edit)
    assert lines_of(canvas) == result and "✅ Done" in answer and markdown in shown
    assert "The canvas is changed." in answer
    assert not section or ("before" in shown and "after" in shown and STEPS[0] in shown)


@pytest.mark.parametrize(("changed", "is_made"), [("Switch over", False), ("None known", True)])
async def test_only_a_change_of_its_own_section_stops_an_approved_edit(world, canvas, changed, is_made):
    id = canvas.info["id"]
    edit = use("edit_canvas", canvas=id, action="replace", section="Steps", markdown="Nothing")
    world.script(
        planner={"direct": {"tools": ["slack", "slack_write"]}},
        answer=[use("read_file", file=id), edit, "So."],
    )
    chat = await world.ask("edit it")
    form = await chat.answer()
    canvas.write_canvas(PLAN.replace(changed, "A colleague's words"))
    await chat.click(form, "Approve")
    answer = text_of(await chat.answer(2))
    assert ("✅ Done" if is_made else "has changed since it was shown") in answer and CHANGED in answer
    assert ("Nothing" in canvas.markdown) == is_made and "A colleague's words" in canvas.markdown


async def test_a_change_between_reading_and_proposing_is_not_overwritten(world, canvas):
    def after_a_colleague(call):
        canvas.write_canvas(PLAN.replace("Switch over", "Do not switch"))
        return use("edit_canvas", canvas=canvas.info["id"], action="remove", section="Steps")

    steps = [use("read_file", file=canvas.info["id"]), after_a_colleague, "So."]
    world.script(planner={"direct": {"tools": ["slack", "slack_write"]}}, answer=steps)
    assert "changed since I read it" in text_of(await (await world.ask("edit it")).answer())


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("scope", "canvases:read"),
        ("private", "may not be read"),
        ("not theirs", "may edit it"),
        ("twice", "by hand"),
    ],
)
async def test_what_cannot_work_is_refused_before_approval(world, canvas, fault, said):
    if fault == "scope":
        world.sandbox.faults.append(
            Fault(
                "canvases.getContent", body={"ok": False, "error": "missing_scope", "needed": "canvases:read"}
            )
        )
    elif fault == "twice":
        canvas.write_canvas(f"{PLAN}\n\nSwitch over at night.")
    else:
        elsewhere = world.add_channel("private" if fault == "private" else "public", [world.colleague])
        canvas = world.workspace.add_canvas("Theirs", PLAN, elsewhere)
    _, answer = await propose(
        world, "edit_canvas", canvas=canvas.info["id"], action="remove", section="Steps"
    )
    assert said in text_of(answer) and "Approve" not in labels(answer)


async def test_an_edit_that_broke_off_is_not_called_done(world, canvas):
    refusal = Fault(
        "canvases.edit", "canvas_editing_failed", when=lambda _: "## Steps" not in canvas.markdown
    )
    world.sandbox.faults.append(refusal)
    _, answer = await approved(
        world, "edit_canvas", canvas=canvas.info["id"], action="remove", section="Steps"
    )
    assert "Only 1 of its 3 steps" in answer and "Please check" in answer and "Done" not in answer


async def test_a_canvas_made_in_a_dm_can_be_edited_there(world):
    dm = world.add_channel("im", [world.asker])
    canvas = world.workspace.add_canvas("Draft", PLAN, None)
    canvas.info["dm_mpdm_users_with_file_access"] = [{"user_id": world.asker.id, "access": "write"}]
    await approved(world, "edit_canvas", where=dm, canvas=canvas.info["id"], action="add", markdown="More")
    assert lines_of(canvas)[-1] == "More"


async def test_its_own_edits_do_not_outdate_a_conversation_but_a_colleagues_does(world, canvas):
    id = canvas.info["id"]
    edits = [
        use("edit_canvas", canvas=id, action="replace", section=x, markdown=f"No {x}")
        for x in ("Steps", "Risks")
    ]
    steps = [use("read_file", file=id), *edits, "Both are changed."]
    world.script(planner={"direct": {"tools": ["slack", "slack_write"]}}, answer=steps)
    chat = await world.ask("edit it")
    await chat.click(await chat.answer(), "Approve")
    await chat.click(await chat.answer(2), "Approve")
    assert "Both are changed." in text_of(await chat.answer(3))
    assert lines_of(canvas) == [*START, "No Steps", "## Risks", "No Risks"]

    async def is_history_kept(posts):
        world.script(planner=reply("Yes."))
        await chat.say("sure?")
        await chat.answer(posts)
        return "<answer_given>\nBoth are changed." in world.calls("planner")[-1].text

    assert await is_history_kept(4)
    canvas.write_canvas(PLAN)
    assert not await is_history_kept(5)


@pytest.mark.parametrize(
    ("section", "result"),
    [
        ("Steps", "## Steps|- Go|---|- New|## Risks|- TBD|## Owners|- TBD"),
        ("Risks", "## Steps|- Go|---|## Risks|- TBD|- New|## Owners|- TBD"),
        ("Owners", "## Steps|- Go|---|## Risks|- TBD|## Owners|- TBD|- New"),
    ],
)
async def test_adding_does_not_need_a_last_line_that_slack_can_find(world, canvas, section, result):
    canvas.write_canvas("## Steps\n\n- Go\n\n---\n\n## Risks\n\n- TBD\n\n## Owners\n\n- TBD")
    await approved(
        world, "edit_canvas", canvas=canvas.info["id"], action="add", section=section, markdown="- New"
    )
    assert "|".join(lines_of(canvas)) == result


async def test_a_channels_name_is_no_heading(world, canvas):
    edit = {"action": "replace", "section": "Risks", "markdown": "#deploys is the place"}
    await approved(world, "edit_canvas", canvas=canvas.info["id"], **edit)
    assert lines_of(canvas)[-2:] == ["## Risks", "#deploys is the place"]


@pytest.mark.parametrize("form", ["![](@{})", "<@{}>"])
async def test_a_mention_that_was_there_stays_and_a_new_one_is_a_name(world, canvas, form):
    old, new = world.colleague.id, world.admin.id
    canvas.write_canvas(f"## Owners\n\n![](@{old}) drains the pool")
    edit = {"section": "Owners", "markdown": f"{form.format(old)} drains it with {form.format(new)}"}
    shown, _ = await approved(world, "edit_canvas", canvas=canvas.info["id"], action="replace", **edit)
    assert lines_of(canvas) == ["## Owners", f"![](@{old}) drains it with @boss"]
    assert "@colleague drains the pool" in shown and "@colleague drains it" in shown and old not in shown
