import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.toy_game import TOY
from tests.web.browser import Player
from tests.web.pages import start_server
from tools.chromium import launch, serving


@pytest.fixture
def server():
    with start_server() as server:
        yield server


@pytest.fixture
def toy(fof_home):
    """The toy game, as an edited scenario in the user's folder. It has no scenery."""
    shutil.copytree(TOY, fof_home / "scenarios" / "toy")
    return "edited/toy"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def address():
    with serving() as address:
        yield address


@pytest.fixture
def player(browser, address):
    with browser.new_context(viewport={"width": 1366, "height": 768}, reduced_motion="reduce") as context:
        player = Player(context, address)
        yield player
    assert player.errors == []
