"""What a command says is true and whole, and a double click is recorded once."""

import asyncio

from bot.store import audit
from tests.support.chat import text_of


async def test_a_double_click_on_forget(world):
    await (chat := await world.ask("hello")).answer()
    question = await world.note_after(
        world.admin, world.admin.command(world.channel, f"forget {chat.run_id}")
    )
    await asyncio.gather(*(world.admin.click(world.channel, dict(question), "Forget") for _ in range(2)))
    await world.idle()
    assert (await world.command("audit")).count("forgot") == 1
    assert not any("Forgotten: 0" in text_of(each) for each in world.workspace.ephemerals[-3:])


async def test_joining_a_channel_again(world):
    said = await world.command(f"join <#{world.channel.id}>")
    assert "already" in said and "I joined" not in said and "join" not in await world.command("audit")


async def test_instructions_show_all_that_applies(world):
    await world.command("instructions everywhere: Answer in English.")
    assert "Answer in English." in await world.command("instructions show")


async def test_the_audit_leads_to_its_next_page(world):
    await world.database.write(*(each for number in range(31) for each in audit.add("U1", f"did {number}.")))
    assert "`/spadework audit 2`" in await world.command("audit")
    assert "did 0." in (last := await world.command("audit 2")) and "audit 3" not in last
