"""The ways to run it: HTTP, Socket Mode, a stock RQ worker, the Procfile, and the command line."""

import asyncio
import json
import shutil
import signal
import time

import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from bot.sandbox.model.rule_model import RuleModel
from bot.sandbox.slack.event_delivery import signed_headers
from bot.sandbox.slack.limits import Fault
from tests.support.chat import Chat, text_of
from tests.support.script import FILLED, QUESTION, after, error, never, plan, reply, request_of
from tests.support.servers import eventually
from tests.support.world import ROOT, RQ_STARTED


@pytest.mark.long
async def test_two_http_listeners_share_one_run_and_refuse_bad_signatures(bare):
    first, *_ = await asyncio.gather(
        bare.start("serve", http=True), bare.start("serve", http=True), bare.start("worker")
    )
    bare.script(planner=[QUESTION, reply("Done.")])
    message = bare.asker.write(bare.channel, "@Spadework hello")
    event = bare.sandbox.wrap(bare.sandbox.events_for(bare.channel, message)[1])

    async def post(body, headers):
        async with bare.http.post(
            f"{first.url}/slack/events", data=body, headers={"Content-Type": "application/json", **headers}
        ) as response:
            return response.status, await response.text()

    body = json.dumps(event)
    forged = [
        {},
        signed_headers(body, "wrong"),
        signed_headers(body, at=time.time() - 400),
        {**signed_headers(body), "X-Slack-Request-Timestamp": "x"},
    ]
    assert [(await post(body, headers))[0] for headers in forged] == [401] * 4
    assert (await post("{broken", {}))[0] == 401
    challenge = json.dumps({"type": "url_verification", "challenge": "abc"})
    assert "abc" in (await post(challenge, signed_headers(challenge)))[1]
    assert not await bare.database.redis.keys("sw:c:*")

    assert all(
        await asyncio.gather(*(bare.sandbox.event_delivery.deliver("events_api", event) for _ in range(2)))
    )
    chat = Chat(bare, bare.channel, message["ts"])
    await chat.click(await chat.answer(), "Submit", FILLED)
    await chat.answer(2)
    assert len(bare.calls()) == 2 and "Workers: 1" in await bare.command("status")


async def test_a_dropped_socket_fails_the_health_check_until_it_is_back(world):
    world.sandbox.faults.append(
        outage := Fault("apps.connections.open", "service_unavailable", times=float("inf"))
    )
    await world.sandbox.event_delivery.sockets[0].close()

    async def health_is(status):
        return (await world.health(world.listener))["status"] == status

    await eventually(lambda: health_is(503))
    assert await world.health(world.listener) == {
        "ok": False,
        "redis": True,
        "slack": False,
        "workers": 2,
        "problems": ["The Socket Mode connection to Slack is down."],
        "status": 503,
    }
    outage.times = 0
    await eventually(lambda: health_is(200))
    await (await world.ask("hello")).answer()


@pytest.mark.long
async def test_without_a_worker_status_answers_and_a_stock_rq_worker_does_the_job(bare):
    listener = await bare.start("serve")
    bare.script(planner=plan("a", "b"))
    chat = await bare.ask("why?")
    await bare.until(lambda: chat.messages[0].get("reactions"))
    status = await bare.command("status")
    assert "Workers: 0" in status and "Queued: 1, the oldest for" in status
    assert (await bare.health(listener))["status"] == 503

    # The listener queues spare jobs while nobody works, and each would cost a start-up.
    options = ["--max-jobs", "1", "--serializer", "json", "--url", bare.redis.url]
    code, output = await bare.run("worker", *options, "spadework", program="rq")
    assert code == 0, output
    await bare.idle()
    assert [post["text"] for post in chat.posts] == ["The answer."] and not chat.is_spinning


async def test_honcho_runs_the_procfile(bare):
    shutil.copy(ROOT / "Procfile", bare.folder)
    honcho = await bare.spawn("honcho", "start")
    try:
        await bare.until(lambda: bare.sandbox.event_delivery.sockets, timeout=60)
        assert "You said: hello" in text_of(await (await bare.ask("hello")).answer())
    finally:
        await bare.stop(honcho, how=signal.SIGTERM)


async def test_one_persons_hundred_requests_keep_nobody_waiting_and_controls_still_work(bare):
    await bare.start("up", SPADEWORK_CONCURRENCY="4")
    bare.script(planner=lambda call: never if "bulk" in request_of(call) else reply("Served."))
    chats = [await bare.ask(f"bulk {number}") for number in range(100)]
    await bare.until(lambda: len(bare.calls()) >= 3)
    assert "Served." in text_of(await (await bare.ask("one thing", by=bare.colleague)).answer())

    await bare.ask("bulk of my own", by=bare.colleague)
    await bare.until(lambda: len(bare.calls()) == 5)  # every slot is taken now
    late = await bare.ask("one thing", by=bare.admin)
    assert "Running: 4" in await bare.command("status")
    await chats[0].say("stop")
    assert "Served." in text_of(await late.answer())


async def test_metrics_count_for_all_workers(world):
    await (await world.ask("hello")).answer()
    async with world.http.get(f"{world.listener.url}/metrics") as response:
        samples = [
            sample
            for family in text_string_to_metric_families(await response.text())
            for sample in family.samples
        ]
    values = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    assert values["spadework_workers",] == 2 and values["spadework_turns_total", "answered"] == 1
    assert (
        values["spadework_tokens_total", "input"] + values["spadework_tokens_total", "output"]
        == world.calls()[0].tokens
    )


async def test_trace_shows_a_timeline_with_tokens_and_cost(world):
    world.script(planner=plan("a"), task="found \x1b[2J it")
    chat = await world.ask("why?")
    await chat.answer()
    (code, output), (missing, complaint) = await asyncio.gather(
        world.run("trace", chat.run_id.upper()), world.run("trace", "nope")
    )
    assert code == 0 and "task:1:a" in output and "$0.00" in output and "\x1b" not in output
    assert f"4 calls · {sum(call.tokens for call in world.calls()):,} tokens" in output
    assert missing == 1 and complaint.startswith("There is no run nope")


async def test_doctor_passes_a_good_set_up_and_gives_a_fix_for_each_failure(bare):
    bare.model.brain = RuleModel(pace=0)
    code, output = await bare.run("doctor")
    assert code == 0 and "valid plan" in output and "calls tools" in output and "appendonly yes" in output, (
        output
    )

    bare.sandbox.scopes.remove("files:read")
    bare.script(planner=error(429, type="insufficient_quota"))
    await bare.database.redis.config_set("maxmemory-policy", "allkeys-lru")
    (bare.folder / "mcp.json").write_text('{"mcpServers": {"wiki": {"command": "no-such-program"}}}')
    code, output = await bare.run("doctor", SLACK_APP_TOKEN="xapp-wrong", SPADEWORK_MCP_CONFIG="mcp.json")
    failures = [line for line in output.splitlines() if line.startswith("FAIL")]
    fixes = [
        "reinstall the app",
        "connections:write",
        "maxmemory-policy noeviction",
        "billing",
        "SPADEWORK_MCP_CONFIG",
    ]
    assert code == 1 and all(fix in line for fix, line in zip(fixes, failures, strict=True)), output


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"SLACK_BOT_TOKEN": None}, "SLACK_BOT_TOKEN is not set"),
        ({"SLACK_BOT_TOKEN": "xoxb-revoked"}, "SLACK_BOT_TOKEN was refused by Slack (invalid_auth)"),
        ({"REDIS_URL": "unix:///nowhere.sock"}, "correct REDIS_URL"),
        ({"REDIS_URL": None, "PATH": "/nowhere"}, "install redis"),
    ],
)
async def test_a_bad_set_up_gives_one_line(world, settings, words):
    code, output = await world.run("up", **settings)
    assert code == 1 and words in output and output.count("\n") == 1, output


async def test_manifest_prints_the_checked_in_file_or_one_for_http(world):
    (_, socket), (_, http) = await asyncio.gather(
        world.run("manifest"), world.run("manifest", "--url", "https://bot.example/", "--agent")
    )
    assert (
        ROOT / "manifest.yml"
    ).read_text() in socket and "https://api.slack.com/apps?new_app=1&manifest_json=%7B" in socket
    manifest = yaml.safe_load(
        "\n".join(line for line in http.splitlines() if not line.startswith("Create the app"))
    )
    assert manifest["settings"]["interactivity"]["request_url"] == "https://bot.example/slack/events"
    assert "agent_view" in manifest["features"] and "agent_view" not in socket


@pytest.mark.long
async def test_the_demo_fills_in_a_form_replies_and_quotes_the_workspace(world):
    nothing = dict.fromkeys(world.variables())
    code, output = await world.run(
        "demo", "write a report on the checkout latency", "--reply", "thanks", **nothing, COLUMNS="200"
    )
    assert code == 0, output
    for shown in ("stand-in model", "Who is it for?", "⏳ Alerts", "p99 latency 30 s", "At your service"):
        assert shown in output


@pytest.mark.long
async def test_the_demo_has_read_its_workspace_before_the_first_question(world):
    nothing = dict.fromkeys(world.variables())
    code, output = await world.run("demo", "have we seen PoolTimeout before?", **nothing, COLUMNS="200")
    assert code == 0 and "Requests fail with PoolTimeout" in output, output


async def test_the_demo_uses_a_configured_model_and_not_the_configured_redis(world):
    code, output = await world.run("demo", "anything at all")
    assert (
        code == 0 and "with your model" in output.replace("\n", "") and "You said: anything at all" in output
    )
    assert not await world.database.redis.keys("sw:run:*")


@pytest.mark.long
async def test_jobs_that_all_end_at_once_are_not_failed_in_rq(bare):
    await bare.start("up", SPADEWORK_CONCURRENCY="100")
    together, redis = asyncio.Barrier(100), bare.database.redis
    bare.script(planner=lambda call: after(together, reply("Done.")))
    chats = await asyncio.gather(*(bare.ask("hello", by=bare.person(f"p{n}")) for n in range(100)))
    for chat in chats:
        await chat.answer()

    async def rq_has_closed_them():
        return not await redis.exists(RQ_STARTED)

    await eventually(rq_has_closed_them)
    assert not await redis.exists("rq:failed:spadework")
