"""`spadework login`, against a server with the MCP SDK's own authorisation."""

import asyncio
import re
from subprocess import PIPE, STDOUT

import pytest

from tests.support.chat import text_of
from tests.support.script import plan, use_then_report
from tests.support.servers import eventually
from tests.support.world import BIN, clean_environment


async def log_in(world, person, pasted=False):
    process = await asyncio.create_subprocess_exec(
        *(BIN / "spadework", "login", " Wiki"),
        env=clean_environment() | world.variables(),
        cwd=world.folder,
        stdin=PIPE,
        stdout=PIPE,
        stderr=STDOUT,
    )
    world.processes.append(process)
    printed = (await process.stdout.readuntil(b"paste")).decode()
    address = re.search(r"http\S+", printed)[0]
    for added in ("", f"&as={person}"):
        async with world.http.get(address + added, allow_redirects=False) as response:
            address = response.headers["Location"]
    if pasted:
        process.stdin.write(f"something else\n '{address}' \r\n".encode())
    else:
        async with world.http.get(address) as response:
            assert "go back to the terminal" in await response.text()
    return await process.wait(), (await process.stdout.read()).decode()


async def read_notes(world, times=1):
    world.script(planner=plan("notes", tools=["wiki"]), task=use_then_report("wiki__read_notes"))
    chats = [await world.ask("my notes?") for _ in range(times)]
    return [text_of(await chat.answer()) for chat in chats]


@pytest.mark.long
async def test_one_sign_in_serves_two_workers_through_expiry_and_a_restart(bare, wiki, configure):
    configure()
    await bare.start_all("serve", "worker", "worker", SPADEWORK_CONCURRENCY="2")
    assert "spadework login wiki" in await bare.command("status")

    code, output = await log_in(bare, "team")
    assert code == 0 and "Signed in to wiki" in output
    await bare.stop()
    await bare.start_all("serve", "worker", "worker", SPADEWORK_CONCURRENCY="2")
    wiki.expire()
    await read_notes(bare, times=4)

    assert wiki.readers == ["team"] * 4
    assert wiki.refreshes == 1
    task = bare.calls("task")[-1]
    assert "notes-of-team" in task.tool_results[0]
    assert "Page names are lower case." in task.system + task.text
    everything = bare.log + await bare.stored() + str([call.text for call in bare.calls()])
    assert not [token for token in wiki.issued if token in everything]

    wiki.revoke()
    await read_notes(bare)

    async def asks_again():
        return "spadework login wiki" in await bare.command("status")

    await eventually(asks_again)


@pytest.mark.long
async def test_a_pasted_address_signs_in_and_doctor_lists_the_tools(bare, wiki, configure):
    configure(readOnlyTools=["read_notse"])
    code, output = await log_in(bare, "team", pasted=True)
    assert code == 0 and "not the address that this sign-in ended on" in output

    _, output = await bare.run("doctor")
    assert "Reads: read_notes. Writes: add_page" in output
    assert "readOnlyTools names read_notse, which it does not have" in output


@pytest.mark.long
async def test_a_declined_sign_in_changes_nothing(bare, wiki, configure):
    configure()
    code, output = await log_in(bare, "")
    assert code == 1 and "Access was declined" in output and not wiki.issued


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("wikki", {}, "It has: wiki"),
        ("wiki", {"SPADEWORK_SECRET_KEY": None}, "SPADEWORK_SECRET_KEY is not set"),
    ],
)
async def test_a_sign_in_that_cannot_work_names_the_cause(bare, configure, name, settings, cause):
    configure()
    code, output = await bare.run("login", name, **settings)
    assert code == 1 and cause in output
