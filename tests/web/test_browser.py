"""The shell, in Chromium. The `player` fixture fails on any console error, or any request to another site."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browser import PATIENCE_MS, Player, Server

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


def test_the_level_and_thinking_time_are_chosen_and_kept(player):
    page = player.page
    player.begin("EastFront", "eastfront/edelweiss", side=0, opponent="hard")
    choose(player, "Game", "Settings")
    expect(page.get_by_label("Opponent")).to_have_value("hard")
    page.get_by_label("Thinking time").select_option("3 s a turn")
    player.press(page.locator("dialog button.main"))
    player.reload()
    choose(player, "Game", "Settings")
    expect(page.get_by_label("Thinking time")).to_have_value("3")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".advice")).to_contain_text("The commander rates the position")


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


@pytest.fixture
def served(fof_home):
    server = Server()
    yield server
    server.kill()


def test_the_page_outlives_its_server(player, toy, served):
    smuggler, player.address = player, served.address
    smuggler.begin("Edited scenarios", toy, side=0, opponent="passive")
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


def decline_until(player, kind):
    while kind not in player.question["verbs"]:
        player.key("d")


def test_a_stack_moves_and_attacks_with_the_odds_in_sight(player):
    page = player.page
    player.begin("NATO", "nato/baltap-1983", side=0)
    decline_until(player, "move")
    player.click("piece:21MR")
    player.click("place:2117")
    expect(page.locator(".notice")).to_contain_text(re.compile(r"rule \d"))
    player.key("s")
    player.reload()
    assert player.question["party"] == ["94G"]
    player.click("place:2315")
    expect(page.locator(".log .fresh")).to_have_count(2)
    player.key("u")
    expect(page.locator(".log")).not_to_contain_text("94G")

    player.key("h")
    expect(page.locator(".advice")).to_contain_text("Hint")
    revision = player.revision
    player.key("Enter")
    assert player.revision > revision
    decline_until(player, "plan")
    page.mouse.move(*player.point("place:2214"))
    expect(page.locator(".lens .odds")).to_contain_text(":1")
    chances = page.locator(".lens .chance progress").evaluate_all("bars => bars.map(bar => bar.value)")
    assert sum(chances) == pytest.approx(1)


def test_no_card_lies_under_the_mouse_where_there_is_nothing_to_tell(player):
    page = player.page
    player.begin("NATO", "nato/baltap-1983", side=0)
    page.mouse.move(*player.point("place:2214"))
    expect(page.locator(".lens")).to_be_visible()
    page.route("**/api/look", lambda route: route.fulfill(json={"answer": {"details": [], "why_not": ""}}))
    page.mouse.move(*player.point("place:2315"))
    expect(page.locator(".lens")).to_be_hidden()


def test_the_menus_reach_the_table(player):
    page = player.page
    player.begin("NATO", "nato/baltap-1983", side=0)
    keep = page.get_by_role("button", name="Keep these")
    choose(player, "Staff", "Standing answers")
    page.get_by_label("Rail movement").select_option("never")
    player.press(keep)
    choose(player, "Game", "Settings")
    page.get_by_label("Table dice").check()
    player.press(keep)
    choose(player, "Staff", "List every choice")
    player.press(page.locator("dialog [data-action=default]"))
    player.key("d")
    assert "sealift" in player.question["verbs"]  # and no word of the railways

    page.keyboard.press("/")
    page.keyboard.type("sealift P7 1209")
    player.key("Enter")
    player.key("d")
    expect(page.locator(".prompt")).to_contain_text("Roll a die")
    player.key("6")
    player.press(page.get_by_role("button", name="5", exact=True))
    expect(page.locator(".log")).to_contain_text("6+5")
    expect(page.locator(".sheet-row")).to_contain_text(["1209"])

    choose(player, "Game", "Offer an armistice")
    page.get_by_label("Points that you claim").fill("-20")
    player.press(page.get_by_role("button", name="Offer it"))
    expect(page.locator("dialog .lead")).to_contain_text("armistice")
    expect(page.locator("dialog .chart")).to_be_visible()
    expect(page.locator("dialog .luck")).to_contain_text("5.50")
    page.keyboard.press("Escape")
    choose(player, "Game", "Go back to a turn")
    page.locator("dialog .order").first.click()
    page.wait_for_url("**/?game=*-2")
    page.get_by_role("link", name="The start page").click()
    page.get_by_role("button", name="Saved games").click()
    expect(page.locator("table a")).to_have_count(2)


def test_the_keyboard_alone_moves_a_unit(player):
    player.begin("EastFront", "eastfront/edelweiss", side=0)
    revision = player.revision
    while player.revision == revision:
        player.key("n")
        player.key("Enter")
        if player.page.locator(".menu").count():
            player.key("ArrowDown")
            player.key("Enter")
    expect(player.page.locator(".log")).to_contain_text("activated")


def test_the_opponents_moves_are_played_back_before_the_next_question(player):
    page = player.page
    player.begin("NATO", "nato/baltap-1983", side=1)
    told = page.locator(".log .entry")
    page.evaluate("localStorage.speed = 'Slow'")
    page.keyboard.press("d")
    page.get_by_role("button", name="Pause").click()
    expect(page.locator(".progress")).not_to_contain_text("Thinking")  # or there may be no next move yet
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".progress")).to_contain_text(re.compile(r"Move \d+ of \d+$"))
    # The pause fell on any frame, and a step may be under way: so go on from a known one.
    known = page.evaluate("game.waiting.start + 2")
    page.evaluate("frame => game.waiting.playback.goTo(frame)", known)
    is_shown = "frame => game.waiting.playback.position === frame"
    page.wait_for_function(is_shown, arg=known)
    page.keyboard.press(".")
    page.wait_for_function(is_shown, arg=known + 1)
    further = told.count()
    page.keyboard.press(",")
    page.wait_for_function(is_shown, arg=known)
    assert told.count() < further
    assert player.question is None
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    assert told.count() > further
    assert page.evaluate("[game.log.start, game.log.end]") == [0, player.saved_game().view("nato").log_length]
