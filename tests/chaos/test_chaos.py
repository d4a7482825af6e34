from tests.chaos.run import TROUBLES, chaos


async def test_a_short_chaos_run_loses_and_repeats_nothing():
    outcomes, troubles = await chaos(30, seed=1)
    assert set(outcomes) <= {"answered", "clear failure"} and outcomes["answered"] >= 25
    assert all(troubles[what] for what in (*TROUBLES, "Slack faults", "streams"))
