"""Commands check rights first, never guess at part of a sentence, and say what is so."""

import math

import pytest

from bot.sandbox.slack.actor import buttons_in
from bot.sandbox.slack.limits import Fault
from bot.store import policy
from tests.support.chat import text_of
from tests.support.script import never, plan, use_then_report


async def guidance(world):
    names = {world.channel.id: "here", "*": "everywhere"}
    rules = await policy.load(world.database)
    return {names.get(place, "there"): text for place, text in rules.instructions.items()}


async def test_a_member_gets_one_refusal_whether_or_not_a_name_exists(world):
    private = world.add_channel("private", [world.admin])
    asked = [
        f"usage #{private.name}",
        "usage #no-such",
        "runs @colleague",
        "runs @nobody",
        "usage @nobody today",
    ]
    replies = {await world.command(text, by=world.asker) for text in asked}
    assert len(replies) == 1 and "Only admins" in replies.pop()
    assert {call.method for call in world.sandbox.calls} == {"users.info", "response_url"}
    assert "No runs." in await world.command("runs @Asker", by=world.asker)


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("here is how we work: be brief", None),
        ("#there is where customers write", None),
        ("#there always answers within an hour", None),
        ("everywhere we say EU, we mean eu-2", None),
        ("clear all", None),
        ("Delete the old instructions", None),
        ("show times in UTC", {"here": "show times in UTC"}),
        ("Here is how we work", {"here": "Here is how we work"}),
        ("here: #there is where customers write", {"here": "#there is where customers write"}),
        ("#there: we mean eu-2", {"there": "we mean eu-2"}),
        ("#there always answer in German", {"there": "always answer in German"}),
        ("everywhere Our clusters are in the EU", {"everywhere": "Our clusters are in the EU"}),
        ("“clear all”", {"here": "clear all"}),
        ("Remove emojis", {"here": "Remove emojis"}),
    ],
)
async def test_typed_guidance_is_saved_whole_or_not_at_all(world, typed, saved):
    there = world.workspace.add_channel("there", "public", world.channel.members)
    answer = await world.command(f"instructions {typed.replace('#there', f'<#{there.id}|there>')}")
    assert await guidance(world) == (saved or {})
    assert saved or ("Nothing was changed" in answer and typed in answer)


async def test_guidance_is_edited_in_a_dialog_and_a_change_shows_what_it_replaced(world):
    await world.command(
        "instructions Be brief.\nCite <sources> & times.".replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
    )
    shown = await world.note_after(world.admin, world.admin.command(world.channel, "instructions"))
    dialog = world.workspace.modals.pop(world.admin.id)
    assert dialog["blocks"][1]["element"]["initial_value"] == "Be brief.\nCite <sources> & times."
    assert "for admins" in text_of(
        await world.note_after(world.asker, world.asker.click(world.channel, shown, "Edit"))
    )
    await world.admin.click(world.channel, shown, "Edit")
    world.workspace.modals[world.asker.id] = await world.until(
        lambda: world.workspace.modals.get(world.admin.id)
    )
    assert "for admins" in text_of(
        await world.note_after(world.admin, world.asker.submit_modal({"instructions": "Mine."}))
    )
    saved = await world.note_after(world.admin, world.admin.submit_modal({"instructions": "Be kind."}))
    assert "Be kind.\n*That replaced:*\nBe brief." in text_of(saved) and await guidance(world) == {
        "here": "Be kind."
    }
    assert "*That replaced:*\nBe kind." in await world.command("instructions here clear!")


async def home(world, showing):
    return await world.until(
        lambda: showing in text_of(page := world.workspace.homes.get(world.admin.id, {})) and page
    )


async def test_app_home_takes_a_note_keeps_one_and_refreshes_after_stop(world):
    world.script(planner=plan("a"), task=never)
    await (await world.ask("why?")).card()
    await world.admin.open_home()
    before = await home(world, "Running: 1")
    await world.admin.click(None, before, "Stop")
    assert "Stop" not in [each["text"]["text"] for each in buttons_in(await home(world, "Running: 0"))]
    await world.admin.click(None, before, "Pause", {"pause_note": "Back at 5"})
    await home(world, "*Paused:* Back at 5")
    del world.workspace.homes[world.admin.id]
    await world.admin.click(None, before, "Pause")  # on a page that was open before the pause
    await home(world, "*Paused:* Back at 5")


async def test_a_click_in_app_home_is_done_once_even_if_the_page_cannot_be_redrawn(world):
    await world.admin.open_home()
    page = await home(world, "Running: 0")
    world.sandbox.faults.append(fault := Fault("views.publish", error="invalid_arguments", times=math.inf))
    await world.admin.click(None, page, "Pause", {"pause_note": "Back at 5"})
    await world.until(lambda: fault.hits)
    await world.idle()
    assert fault.hits == 1 and (await world.command("audit")).count("paused") == 1


async def test_small_things_read_right(world):
    assert "wasn't paused" in await world.command("resume")
    assert "$0.004" in await world.command("limit overall $0.004")
    assert "That replaced $0.004" in await world.command("limit overall $1,200")
    await world.command("channels deny dms")
    world.script(planner=plan("a", tools=["slack"]), task=use_then_report("read_channel", channel="nowhere"))
    await (await world.ask("read it")).answer()
    said = [world.calls("task")[-1].tool_results[0], await world.command("help"), await world.command("why?")]
    assert "refused" in said[0] and not any("DM" in text for text in said)
