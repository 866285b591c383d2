"""The shell, in Chromium. The `player` fixture fails on any console error, or any request to another site."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browser import PATIENCE_MS, Player

MARKUP = "<img/src=x/onerror=alert(1)>"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def smuggler(player, toy):
    player.begin("Edited scenarios", toy, side=0, opponent="passive")
    return player


def choose(player, menu, item):
    player.page.get_by_role("button", name=menu, exact=True).click()
    player.press(player.page.locator(".menu").get_by_role("button", name=item))


def test_names_stay_text(player, toy, fof_home):
    folder = fof_home / "scenarios" / "toy"
    main, coves = folder / "scenario.toml", folder / "coves.csv"
    main.write_text(re.sub(r'title = ".*"', f'title = "{MARKUP}"', main.read_text()))
    coves.write_text(f"{coves.read_text()}{MARKUP},1\n")
    player.begin("Edited scenarios", toy, side=0, opponent="passive")
    player.give(f"hide {MARKUP}")
    expect(player.page.locator(".heading")).to_contain_text(MARKUP)
    expect(player.page.locator(".log")).to_contain_text(MARKUP)
    assert player.page.locator("img[src^=x]").count() == 0


def test_a_double_click_gives_one_order(smuggler):
    smuggler.give(smuggler.question["choices"][0]["action"])
    smuggler.page.dblclick("[data-action=wait]", delay=150)
    smuggler.settle()
    assert smuggler.saved_game().turn == 2


def test_a_second_tab_is_refused_and_catches_up(smuggler):
    other = Player(smuggler.page.context, smuggler.address)
    other.page.goto(smuggler.page.url)
    other.settle()
    first, second = (choice["action"] for choice in smuggler.question["choices"][:2])
    smuggler.give(first)
    other.give(second)
    expect(other.page.locator(".notice")).to_contain_text("moved on")
    expect(other.page.locator("[data-action=sail]")).to_be_visible()
    assert smuggler.saved_game().state.cargo == first.split()[1]
    assert other.errors == []


def test_the_page_outlives_its_server(smuggler, served):
    smuggler.give(smuggler.question["choices"][0]["action"])
    served.kill()
    smuggler.page.click("[data-action=wait]")
    expect(smuggler.page.locator(".prompt")).to_contain_text("server has stopped")
    served.start(served.port)
    smuggler.press(smuggler.page.locator("[data-action=wait]"))
    assert smuggler.saved_game().turn == 2
    smuggler.errors[:] = [error for error in smuggler.errors if "net::ERR_CONNECTION" not in error]


def test_a_finished_game_has_a_replay(smuggler):
    page = smuggler.page
    choose(smuggler, "Staff", "Finish the game for me")
    smuggler.press(page.get_by_role("button", name="Hand it over"))
    expect(page.locator("dialog h2")).to_have_text("You lose")
    page.locator("dialog").get_by_role("button", name="Replay").click()
    expect(page.locator(".log .entry")).to_have_count(0)
    page.keyboard.press(".")
    expect(page.locator(".log .entry")).to_have_count(1)
    page.get_by_role("slider").fill("3")
    expect(page.locator(".log .entry")).to_have_count(3)
    page.get_by_role("button", name="Leave").click()
    expect(page.locator(".prompt")).to_contain_text("You lose")
