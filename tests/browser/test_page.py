import re

import aiohttp
import pytest
from playwright.async_api import expect

from tests.browser.browser import press, sandbox_page
from tests.support.world import ROOT


@pytest.fixture
async def page():
    async with sandbox_page(pace=0.4) as page:
        yield page
        assert not page.troubles


async def send(pane, text):
    box = pane.locator(".composer textarea")
    await box.fill(text)
    await box.press("Enter")


async def test_a_form_progress_an_answer_a_follow_up_and_an_approval(page):
    thread = page.locator("#thread")
    await send(page.locator("#channel"), "@spadework write a report on checkout")
    await thread.get_by_label("Who is it for?").select_option(label="Engineers")
    await press(thread, "Submit")
    await expect(thread).to_contain_text("Still to answer")
    await thread.get_by_label("Alerts").check()
    await thread.get_by_label("Deploys").check()
    await thread.get_by_label("What should it focus on?").fill("the pool")
    await press(thread, "Submit")  # the first field has kept its choice
    for shown in (
        "Answered by @oncall",
        "⏳ Deploys",
        "2 of 2 tasks done",
        "from 50 to 5 connections",
        "Sources:",
    ):
        await expect(thread).to_contain_text(shown)

    await press(thread, "Follow up")
    await expect(thread).to_contain_text("➖ Deploys · nothing found")
    await expect(thread.locator(".markdown").last).to_contain_text("61 tickets so far")
    await press(thread, "Ask for a change")
    await press(thread, "Approve")
    await expect(thread).to_contain_text("Posted:")
    await press(page, "# support")
    await expect(page.locator("#channel")).to_contain_text("Posted for oncall")


async def test_steering_a_side_question_and_stop(page):
    thread = page.locator("#thread")
    await press(page, "Slowly, so that I can steer")
    await press(thread, "Correct it")
    await expect(thread).to_contain_text("⏹️ Deploys")
    await press(thread, "Ask on the side")
    await expect(thread).to_contain_text("Only you can see this")
    await press(thread, "Stop")
    await expect(thread).to_contain_text("Stopped by oncall")
    await expect(thread.get_by_role("button", name="Stop", exact=True)).to_have_count(0)


async def test_files_commands_home_roles_and_the_shortcut_by_keyboard(page):
    channel, thread = page.locator("#channel"), page.locator("#thread")
    markup = "<img src=x onerror=alert(1)>"
    await channel.get_by_label("Attach a file").set_input_files(
        {"name": "a.log", "mimeType": "text/plain", "buffer": f"ERROR {markup}".encode()}
    )
    await send(channel, f"@Spadework find the error {markup}")
    await expect(thread.locator(".markdown")).to_contain_text(f"ERROR {markup}")
    await expect(page.locator("img")).to_have_count(0)

    await send(channel, "/spadework status")
    await expect(channel).to_contain_text("is for admins")
    await page.get_by_label("You are").select_option(label="admin")
    await expect(page.locator("#places")).to_contain_text("security")
    await expect(channel).not_to_contain_text("is for admins")
    await channel.get_by_role("button", name="Ask Spadework about this").first.press("Enter")
    await expect(page.get_by_role("dialog")).to_be_visible()
    await page.keyboard.type("why did search time out?")
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await page.sandbox.workspace.until(lambda: "asks: why did search" in str(page.sandbox.workspace.channels))

    await page.get_by_role("button", name="App Home").press("Enter")
    await channel.get_by_label("Note for people").fill("Back at 5")
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(channel).to_contain_text("Paused: Back at 5")

    async with (
        aiohttp.ClientSession() as http,
        http.post(
            f"{page.sandbox.workspace.url}page/act", headers={"Origin": "http://elsewhere.test"}
        ) as response,
    ):
        assert response.status == 403


def box(page, pane="#channel"):
    return page.locator(f"{pane} .composer textarea")


async def become(page, name):
    await page.get_by_label("You are").select_option(name)


async def test_the_address_keeps_the_view_and_drafts_stay_where_they_were_typed(page):
    await box(page).fill("for incidents")
    await page.locator("#channel [type=file]").set_input_files(
        {"name": "a.log", "mimeType": "text/plain", "buffer": b"a"}
    )
    for leave in (press(page, "# alerts"), become(page, "U0PAYMENTS")):
        await leave
        await expect(box(page)).to_have_value("")
        await expect(page.locator("#channel .attach")).to_have_text("Attach")
        await page.go_back()
        await expect(box(page)).to_have_value("for incidents")
        await expect(page.locator("#channel .attach")).to_have_text("a.log")

    await become(page, "U0SUPPORT")
    await press(page, "# deploys")
    await press(page, "Reply")
    await page.reload()
    await expect(page.locator("#thread article")).to_have_count(1)
    await expect(page.locator("#channel h2")).to_have_text("# deploys")
    await expect(page.get_by_label("You are")).to_have_value("U0SUPPORT")


async def test_a_failed_poll_is_tried_again_and_banners_leave(page):
    banner = page.get_by_role("alert")
    await page.route("**/page/state*", lambda route: route.abort())
    await send(page.locator("#channel"), "first")
    await page.reload()
    await expect(banner).to_contain_text("does not answer")
    await page.unroute("**/page/state*")
    await expect(page.locator("#channel")).to_contain_text("first")
    await expect(banner).to_be_hidden()

    await press(page, "Reply")
    await send(page.locator("#thread"), "/spadework help")
    await expect(banner).to_contain_text("don't work in threads")
    await expect(box(page, "#thread")).to_have_value("/spadework help")
    await expect(banner).to_be_hidden()


async def test_a_source_is_shown_at_the_bots_time_and_a_copied_link_can_be_forgotten(page):
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await become(page, "U0SUPPORT")  # in New York, while the browser is in UTC
    await press(page, "Investigate")
    source = page.locator("#thread .context a", has_text="#deploys").first
    said_at = (await source.text_content())[-5:]
    await press(page.locator("#thread"), "Copy link")
    link = await page.evaluate("navigator.clipboard.readText()")
    await source.click()
    marked = page.locator("#channel article[aria-current=true]")
    await expect(marked).to_be_in_viewport()
    await expect(marked.locator("time")).to_contain_text(said_at)

    await become(page, "U0ADMIN")
    await send(page.locator("#channel"), f"/spadework forget {link}")
    await press(page, "Forget")
    await expect(page.locator("#channel")).to_contain_text("Forgotten: 1 conversation")


async def test_keyboard_mentions_and_a_narrow_screen(page):
    await expect(page.locator("#channel article").first).to_be_attached()
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")  # the skip link
    await page.keyboard.type("write to help@spadework.example, @admin\n")
    await expect(page.locator("#channel article").last.locator(".mention")).to_have_text(["@admin"])
    await page.keyboard.type("@spadework hello\n")
    await expect(box(page, "#thread")).to_be_focused()
    await page.keyboard.press("Escape")
    await expect(page.locator("#thread")).to_be_hidden()
    await expect(box(page)).to_be_focused()

    await page.set_viewport_size({"width": 390, "height": 700})
    await page.locator("#channel .messages").evaluate("list => list.scrollTop = 0")
    await send(page.locator("#channel"), "/spadework help")
    await expect(page.get_by_text("Only you can see this")).to_be_in_viewport()


async def test_a_watch_is_set_up_and_a_sample_alert_is_investigated(page):
    thread = page.locator("#thread")
    await press(page, "Set up a watch")
    await press(thread, "Approve")
    await expect(thread).to_contain_text("Done: Watch #alerts")
    await press(page, "Fire a sample alert")
    await expect(thread).to_contain_text("Automatic, for oncall")
    await expect(thread).to_contain_text("from 50 to 5 connections")


async def test_a_reaction_sets_off_a_watch(page):
    channel, thread = page.locator("#channel"), page.locator("#thread")
    await send(channel, "@spadework when someone adds :ticket: in #incidents, investigate it")
    await press(thread, "Approve")
    await expect(thread).to_contain_text("Done: Watch #incidents")
    await send(channel, "checkout is slow again")
    report = channel.locator("article", has_text="checkout is slow again")
    await press(report, "Add :ticket:")
    await press(report, "1 reply")
    await expect(thread).to_contain_text("Automatic, for oncall")


async def test_a_chart_is_shown_under_its_answer(page):
    await press(page, "Draw a chart")
    picture = page.locator("#thread").get_by_role("img", name="Line chart")
    await expect(picture).to_have_js_property("complete", True)
    assert await picture.evaluate("image => image.naturalWidth") > 500


async def test_the_examples_in_the_readme_do_what_it_says(page):
    channel, thread = page.locator("#channel"), page.locator("#thread")
    search, chart, themes, watch, reminder, fact = re.findall(
        r"^- \*(?:@Spadework )?([^*]+)\* It", (ROOT / "README.md").read_text(), re.M
    )
    await send(channel, f"@Spadework {search}")
    await expect(thread.locator(".markdown")).to_contain_text("Requests fail with PoolTimeout")
    await expect(thread).to_contain_text("Sources:")
    await send(channel, f"@Spadework {chart}")
    await expect(
        thread.get_by_role("img", name=re.compile("Sales by month.*Leeds.*Lyon", re.S))
    ).to_be_visible()
    await send(channel, f"@Spadework {themes}")
    await expect(thread).to_contain_text("delivery: 8")
    await press(thread, "Show examples")
    await expect(thread).to_contain_text("Too much packaging")
    await send(channel, f"@Spadework {watch}")
    await press(thread, "Approve")
    await expect(thread).to_contain_text("Done: Watch #alerts")
    await send(channel, f"@Spadework {reminder}")
    await expect(thread).to_contain_text("with exactly these words")
    await press(thread, "Approve")
    await expect(thread).to_contain_text("Done: Remind payments-dev")
    await send(channel, f"@Spadework {fact}")
    await expect(thread).to_contain_text("Remembered")
    await send(channel, "@Spadework in two minutes, check the alerts")
    await expect(thread).to_contain_text("Once, on")
    await send(channel, "@Spadework translate the last alert into French")
    await expect(thread).to_contain_text("I can't do that")


async def test_a_denial_is_not_proposed_as_a_post_and_a_guest_can_ask_on_the_side(page):
    thread = page.locator("#thread")
    await press(page, "# support")
    await send(page.locator("#channel"), "@Spadework post hello in #support")
    await press(thread, "Deny")
    await expect(thread).to_contain_text("Not done")
    await press(thread, "Ask for a change")
    await expect(thread.get_by_role("button", name="Approve")).to_be_visible()
    await expect(thread.locator("pre").last).not_to_contain_text("denied")
    await become(page, "U0GUEST")
    await send(thread, "@Spadework btw, what is this about?")
    await expect(thread.locator(".private .markdown")).to_contain_text("Nothing has been found")


async def test_typing_outlasts_escape_a_reload_and_a_redraw(page):
    channel, thread = page.locator("#channel"), page.locator("#thread")
    await press(page, "Make it ask me")
    await thread.get_by_label("What should it focus on?").fill("the pool")
    await thread.get_by_label("Deploys").check()
    await box(page, "#thread").fill("half a reply")
    await page.keyboard.press("Escape")
    await page.go_back()
    await page.reload()
    await expect(thread.get_by_label("What should it focus on?")).to_have_value("the pool")
    await expect(thread.get_by_label("Deploys")).to_be_checked()
    await expect(box(page, "#thread")).to_have_value("half a reply")

    await become(page, "U0ADMIN")
    await press(page, "App Home")
    await channel.get_by_label("Note for people").fill("Back at 5")
    workspace = page.sandbox.workspace
    workspace.homes["U0ADMIN"]["blocks"].insert(0, {"type": "header", "text": {"text": "Drawn again"}})
    workspace.touch()
    await expect(channel).to_contain_text("Drawn again")
    await page.keyboard.type(" pm")
    await expect(channel.get_by_label("Note for people")).to_have_value("Back at 5 pm")


async def test_a_press_on_stop_outlasts_a_redraw(page):
    thread, workspace = page.locator("#thread"), page.sandbox.workspace
    await press(page, "Slowly, so that I can steer")
    await expect(thread).to_contain_text("⏳ Deploys")
    await thread.get_by_role("button", name="Stop", exact=True).hover()
    await page.mouse.down()
    async with page.expect_response("**/page/state*"):
        card = workspace.channels["C0INCIDENTS"].messages[max(workspace.channels["C0INCIDENTS"].messages)]
        card["blocks"].insert(0, {"type": "divider"})
        workspace.touch()
    await page.mouse.up()
    await expect(thread).to_contain_text("Stopped by oncall")


async def test_a_double_click_sends_once_a_file_can_be_removed_and_a_note_comes_into_view(page):
    channel, thread = page.locator("#channel"), page.locator("#thread")
    await page.set_viewport_size({"width": 1100, "height": 500})
    await channel.get_by_label("Attach a file").set_input_files(
        {"name": "a.log", "mimeType": "text/plain", "buffer": b"a"}
    )
    await press(channel, "Remove the file")
    await expect(channel.locator(".attach")).to_have_text("Attach")
    await page.get_by_role("button", name="Draw a chart").dblclick()
    await expect(thread.get_by_role("img")).to_be_attached()
    await expect(channel.locator("article", has_text="chart the tickets")).to_have_count(1)
    await thread.locator(".messages").evaluate("list => list.scrollTop = 0")
    await thread.get_by_role("button", name="Show queries").dispatch_event("click")
    await expect(thread.locator(".private")).to_be_in_viewport()


async def test_on_a_phone_the_messages_get_half_of_the_screen(page):
    await page.set_viewport_size({"width": 320, "height": 568})
    await expect(page.get_by_role("button", name="Investigate")).to_be_visible()
    assert (await page.locator("#channel .messages").bounding_box())["height"] > 284
    await press(page, "Investigate")
    await expect(page.locator("#thread article").first).to_be_visible()
    assert (await page.locator("#thread .messages").bounding_box())["height"] > 284


async def test_the_help_desk_answers_stays_silent_and_hands_over(page):
    channel, thread = page.locator("#channel"), page.locator("#thread")
    await press(page, "# it-help")
    await send(channel, "the printer is jammed again")
    await send(channel, "How long does a visitor's Wi-Fi code last?")
    await expect(channel.get_by_role("button", name=re.compile("1 reply"))).to_have_count(1)
    await channel.get_by_role("button", name=re.compile("1 reply")).click()
    await expect(thread).to_contain_text("A code lasts for 8 hours")
    await press(thread, "Ask a person")
    await expect(thread).to_contain_text("would like a person to look at this")
