import shutil

import pytest

from tests.toy_game import TOY
from tests.web.pages import start_server


@pytest.fixture
def server():
    with start_server() as server:
        yield server


@pytest.fixture
def toy(fof_home):
    """The toy game, as an edited scenario in the user's folder. It has no scenery."""
    shutil.copytree(TOY, fof_home / "scenarios" / "toy")
    return "edited/toy"
