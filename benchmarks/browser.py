"""Time clicks and panning on the largest maps, in Chromium.

python -m benchmarks.browser [--moves N] [--size WIDTHxHEIGHT] [--window] [SCENARIO...]

A click is timed from the release of the button until the frame with its answer is drawn. CPU times
are those of the server and of all Chromium's processes, and mean something even on a busy machine.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from fof.core.luck import FIRST_EVALUATION_SEED
from fof.table.table import Table
from tools.chromium import launch, serving

LARGEST = ["nato/surprise-1988", "eastfront/campaign", "ardennes/campaign"]
PAN_FRAMES = 120
LATE_MS = 25  # a frame that comes later than this, at 60 a second, has been dropped

TIME_A_CLICK = """() => {
  window.answered = new Promise((resolve) => addEventListener("pointerup", (event) => {
    const drawn = () => setTimeout(() => resolve(performance.now() - event.timeStamp));
    const observer = new MutationObserver(() => {
      if (document.body.ariaBusy === "true") return;
      observer.disconnect();
      requestAnimationFrame(drawn);
    });
    observer.observe(document.body, { attributeFilter: ["aria-busy"] });
  }, { once: true, capture: true }));
}"""
PAN_IN_A_CIRCLE = """async (frames) => {
  const times = [];
  for (let frame = 0; frame <= frames; frame++) {
    const angle = (2 * Math.PI * frame) / frames;
    game.stage.board.pan(15 * Math.cos(angle), 15 * Math.sin(angle));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}"""
PLAIN_MOVES = """(kind) => game.orders.question.choices
  .filter((each) => each.kind === kind && each.spot && !each.hostile).map((each) => each.spot)"""


class Stopwatch:
    def __init__(self, browser: Browser) -> None:
        self._session = browser.new_browser_cdp_session()
        self.server: list[float] = []
        self.chromium: list[float] = []

    @contextmanager
    def lap(self) -> Iterator[None]:
        before = self._read()
        yield
        after = self._read()
        self.server.append(1000 * (after[0] - before[0]))
        self.chromium.append(1000 * (after[1] - before[1]))

    def _read(self) -> tuple[float, float]:
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return time.process_time() - time.thread_time(), sum(each["cpuTime"] for each in processes)


def game_at_movement(scenario: str) -> str:
    """A save in which the first side has just been asked to move."""
    table = Table.new(scenario, None, "script", FIRST_EVALUATION_SEED, {})
    table.play_on()
    while sum(action.kind == "move" for action in table.view().legal_actions()) < 10:
        table.take(table.hint())
        table.play_on()
    table.close()
    return table.path.stem


def time_clicks(page: Page, watch: Stopwatch, moves: int) -> list[float]:
    """Each move is a click on a piece and one on a hex, and is then taken back."""
    times = []

    def click(spots: list[str], index: int) -> None:
        point = page.evaluate("spot => game.locate(spot)", spots[index % len(spots)])
        page.mouse.move(point["x"], point["y"])
        page.wait_for_timeout(600)  # as a hand rests, and so that it is no double click
        page.evaluate(TIME_A_CLICK)
        with watch.lap():
            page.mouse.down()
            page.mouse.up()
            times.append(page.evaluate("answered"))

    for move in range(moves):
        click(page.evaluate(PLAIN_MOVES, "move"), 7 * move)
        if destinations := page.evaluate(PLAIN_MOVES, "to"):
            click(destinations, move)
        while page.evaluate("Boolean(game.orders.picked || game.state.can_undo)"):
            page.keyboard.press("u")
            page.wait_for_selector("body[aria-busy=false]")
    return times


def measure(browser: Browser, page: Page, moves: int) -> str:
    clicking, panning = Stopwatch(browser), Stopwatch(browser)
    clicks = time_clicks(page, clicking, moves)
    with panning.lap():
        frames = page.evaluate(PAN_IN_A_CIRCLE, PAN_FRAMES)
    return (
        f"{len(clicks)} clicks answered in {statistics.median(clicks):.0f} ms, at worst {max(clicks):.0f} "
        f"(CPU: server {statistics.mean(clicking.server):.0f} ms, "
        f"Chromium {statistics.mean(clicking.chromium):.0f}); "
        f"pans at {1000 / statistics.mean(frames):.0f} frames a second, "
        f"{sum(frame > LATE_MS for frame in frames)} of {len(frames)} late "
        f"(CPU: {panning.chromium[0] / len(frames):.0f} ms a frame)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=LARGEST)
    parser.add_argument("--moves", type=int, default=15)
    parser.add_argument("--size", default="1366x768")
    parser.add_argument("--window", action="store_true", help="draw in a real window, with the graphics card")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    with tempfile.TemporaryDirectory() as home, serving() as address, sync_playwright() as playwright:
        os.environ["FOF_HOME"] = home
        browser = launch(playwright, headless=not arguments.window)
        page = browser.new_page(viewport={"width": width, "height": height})
        for scenario in arguments.scenarios:
            page.goto(f"{address}?game={game_at_movement(scenario)}")
            page.wait_for_selector("body[aria-busy=false]")
            print(f"{scenario}: {measure(browser, page, arguments.moves)}", flush=True)
        browser.close()


if __name__ == "__main__":
    main()
