import pytest

from tests.support.automations import Automating


@pytest.fixture
def auto(world):
    return Automating(world)
