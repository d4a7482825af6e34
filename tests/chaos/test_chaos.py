from tests.chaos.firings import firings
from tests.chaos.run import TROUBLES, chaos


async def test_a_short_chaos_run_loses_and_repeats_nothing():
    outcomes, troubles = await chaos(30, seed=1)
    assert set(outcomes) <= {"answered", "clear failure"} and outcomes["answered"] >= 25
    assert all(troubles[what] for what in (*TROUBLES, "Slack faults", "streams"))


async def test_each_due_firing_runs_once_through_kills_and_a_redis_restart():
    outcomes, started, _ = await firings(40, seed=1)
    assert outcomes == {"posted": 40} and started == 40
