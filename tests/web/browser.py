"""A real browser at a real server, and a player who uses nothing but the mouse and the keys."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from fof.core.saves import load
from fof.table.folder import saves_folder

PATIENCE_MS = 60_000
ROOT = Path(__file__).parents[2]
WITH_THE_TOY = "import tests.toy_game, fof.cli; fof.cli.main()"
SETTLE = """async (patience) => {
  const deadline = performance.now() + patience;
  for (let skipped; document.body?.ariaBusy !== "false"; await new Promise((go) => setTimeout(go, 10))) {
    if (window.game?.waiting && game.waiting !== skipped) (skipped = game.waiting).skip();
    if (performance.now() > deadline) throw new Error("the page is still busy");
  }
  return document.querySelector("dialog[aria-label=Briefing]") !== null;
}"""


class Server:
    """`fof serve`, in a process of its own."""

    def __init__(self):
        self.start(0)

    def start(self, port):
        command = [sys.executable, "-c", WITH_THE_TOY, "serve", "--no-browser", "--port", str(port)]
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[-1]
        self.port = urlsplit(self.address).port

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Player:
    def __init__(self, context, address):
        self.address = address
        self.errors = []
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("request", self._note_stranger)

    def begin(self, game, scenario, side=None, opponent="script"):
        """From the start page."""
        page = self.page
        page.goto(self.address)
        page.get_by_role("button", name=game).first.click()
        page.click(f"[data-scenario='{scenario}']")
        if side is not None:
            page.locator(".switch button").nth(side).click()
            page.wait_for_selector(f".switch button:nth-child({side + 1})[aria-pressed=true]")
            page.get_by_label("Opponent").select_option(opponent)
        page.get_by_label("Seed").fill("1")
        page.click(".begin")
        page.wait_for_url("**/?game=*")
        self.settle()

    def settle(self):
        """Until the game waits for the player. Playback is skipped, and a new mission's briefing closed."""
        if self.page.evaluate(SETTLE, PATIENCE_MS):
            self.page.keyboard.press("Escape")

    def reload(self):
        self.page.reload()
        self.settle()

    @property
    def question(self):
        return json.loads(self.page.evaluate("JSON.stringify(game.orders.question)"))

    @property
    def revision(self):
        return self.page.evaluate("game.state.revision")

    def saved_game(self):
        name = parse_qs(urlsplit(self.page.url).query)["game"][0]
        return load(saves_folder() / f"{name}.json")

    def position(self):
        """The saved game, after the picks so far."""
        game = self.saved_game()
        for pick in self.page.evaluate("game.orders.picks"):
            game.apply(pick)
        return game

    def give(self, action):
        """Click a legal action: its spot, its button, or its line of a menu. True if it has a spot."""
        question = self.question
        choice = next(each for each in question["choices"] if each["action"] == action)
        button = self.page.locator(f"[data-action={json.dumps(action, ensure_ascii=False)}]").first
        rivals = [each for each in question["choices"] if each.get("spot") == choice.get("spot")]
        if "spot" not in choice:
            if not button.count():
                self.page.click(f"[data-kind='{choice['kind']}']")
            self.press(button)
        elif len(rivals) == 1 or _is_plain(choice, rivals):
            self.click(choice["spot"])
        else:
            self.click(choice["spot"], "right")
            self.press(button)
        if self.page.evaluate("game.orders.question?.unconfirmed.length"):
            self.press(self.page.get_by_role("button", name="Confirm"))
        return "spot" in choice

    def click(self, spot, button="left"):
        self.page.mouse.click(*self.point(spot), button=button)
        self.settle()

    def point(self, spot):
        point = self.page.evaluate("spot => game.locate(spot)", spot)
        assert point, f"{spot} is a choice, but is nowhere to be seen"
        return point["x"], point["y"]

    def press(self, button):
        button.click()
        self.settle()

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def _note_stranger(self, request):
        if not request.url.startswith((self.address, "data:", "blob:")):
            self.errors.append(f"fetched {request.url}")


def _is_plain(choice, rivals):
    usual = [each for each in rivals if each["usual"]]
    return (usual or [each for each in rivals if not each["minor"]]) == [choice]
