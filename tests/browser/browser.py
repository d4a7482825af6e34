"""Debian's Chromium on the sandbox page, with the real bot behind it."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from bot.sandbox.stage import set_stage

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
expect.set_options(timeout=40_000)


@asynccontextmanager
async def sandbox_page(pace, width=1280, height=800):
    async with set_stage({}, pace) as stage, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        page = await browser.new_page(
            viewport={"width": width, "height": height}, timezone_id="UTC", locale="en-GB"
        )
        page.troubles, page.sandbox = [], stage.sandbox
        home = stage.sandbox.workspace.url
        page.on("pageerror", page.troubles.append)
        page.on(
            "request",
            lambda request: request.url.startswith((home, "data:")) or page.troubles.append(request.url),
        )
        await page.goto(home)
        yield page
        await browser.close()


async def press(scope, label):
    await scope.get_by_role("button", name=label, exact=True).last.click()
