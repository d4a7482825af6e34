"""Makes the README's picture from a real run: `make picture`."""

import asyncio

from playwright.async_api import expect

from tests.browser.browser import press, sandbox_page
from tests.support.world import ROOT


async def main():
    async with sandbox_page(pace=0.5, width=1400, height=960) as page:
        await press(page, "Draw a chart")
        thread = page.locator("#thread")
        await expect(thread.get_by_role("img", name="Line chart")).to_have_js_property("complete", True)
        await expect(thread).to_contain_text("Finished in")
        await page.screenshot(path=ROOT / "docs/sandbox.png")


asyncio.run(main())
