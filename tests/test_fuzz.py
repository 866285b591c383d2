import pytest

from fof.core.shelf import SHELF
from tools.fuzz import faults

SCENARIOS = [box.default_scenario for box in SHELF.values()]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_typed_line_breaks_the_prompt(scenario):
    assert list(faults("orders", scenario, range(3))) == []


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_damaged_save_is_refused_or_plays_on(scenario):
    assert list(faults("saves", scenario, range(10))) == []
