import aiohttp
import pytest
from playwright.async_api import expect

from tests.browser.browser import press, sandbox_page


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
    await expect(thread).to_contain_text("3 of 3 tasks done")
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
    await channel.get_by_role("button", name="Pause").press("Enter")
    await expect(channel).to_contain_text("Paused")

    async with (
        aiohttp.ClientSession() as http,
        http.post(f"{page.url}page/act", headers={"Origin": "http://elsewhere.test"}) as response,
    ):
        assert response.status == 403
