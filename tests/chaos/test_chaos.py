import pytest

from tests.chaos.firings import firings
from tests.chaos.run import chaos
from tests.chaos.troubles import TROUBLES


@pytest.mark.long
async def test_a_short_chaos_run_loses_and_repeats_nothing():
    outcomes, troubles = await chaos(30, seed=1)
    assert not any(outcome.isupper() for outcome in outcomes), outcomes
    assert outcomes["answered"] >= 15 and outcomes["stopped"] and outcomes["answered with the marker"]
    assert all(troubles[what] for what in (*TROUBLES, "Slack faults", "streams"))


@pytest.mark.long
async def test_each_due_firing_runs_once_through_kills_and_a_redis_restart():
    outcomes, started, _ = await firings(40, seed=1)
    assert outcomes == {"posted": 40} and started == 40
