"""`fof play` up to the first order: choosing a game and a side."""

import warnings
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from fof.cli.dice import Leaving, TypedDice
from fof.cli.keyboard import Keyboard
from fof.cli.listings import describe_save
from fof.cli.narrator import Narrator
from fof.cli.prompt import Prompt
from fof.cli.screen import Screen
from fof.core.catalog import is_scenario, load_scenario, scenario_header, scenario_ids
from fof.core.errors import BadChoice, BadFile, suggestion
from fof.core.luck import fresh_seed
from fof.core.saves import SaveRewound
from fof.core.shelf import SHELF
from fof.table.folder import find_save, list_saves, save_names
from fof.table.orders import Completion
from fof.table.table import Table

MOST_SAVES_OFFERED = 5


@dataclass(frozen=True)
class Wishes:
    """The flags of `fof play`. None where one was not given."""

    side: str | None
    opponent: str | None
    seed: int | None
    dice: str | None
    options: dict[str, str]
    checkpoint: str | None = None
    update: bool = False
    think: float | None = None

    @property
    def real_dice(self) -> bool | None:
        return None if self.dice is None else self.dice == "table"


def start_playing(name: str | None, wishes: Wishes) -> None:
    host = Host(wishes)
    question = "What would you like to play? Pick a number, or type any scenario's id: Tab lists them."
    name = name or _choose(host.screen, host.keyboard, question, _games_on_offer(), scenario_ids())
    if name is None:
        return
    if is_scenario(name) and not (Path(name).is_dir() and find_save(name)):
        host.begin(name)
    elif path := find_save(name):
        host.resume(path)
    else:
        raise BadChoice(
            f"no scenario or save is called {name!r}{suggestion(name, scenario_ids() + save_names())}"
        )


class Host:
    """Seats the player at a table."""

    def __init__(self, wishes: Wishes) -> None:
        self.screen = Screen()
        self.keyboard = Keyboard(self.screen)
        self._wishes = wishes
        self._side = wishes.side and wishes.side.lower()
        self._narrator = Narrator(self.screen)
        self._cup = TypedDice(self.screen, self.keyboard, self._narrator)

    def begin(self, scenario: str) -> None:
        wishes, side = self._wishes, self._side
        if wishes.checkpoint is not None or wishes.update:
            raise BadChoice(f"{'--update' if wishes.update else '--from'} needs a saved game")
        sides = load_scenario(scenario, wishes.options).sides
        if side is None and len(sides) > 1 and self.keyboard.at_terminal:
            side = _choose(self.screen, self.keyboard, "Which side do you take?", dict.fromkeys(sides, ""))
            if side is None:
                return
        seed = fresh_seed() if wishes.seed is None else wishes.seed
        try:
            table = Table.new(
                scenario,
                side,
                wishes.opponent,
                seed,
                wishes.options,
                wishes.real_dice,
                self._cup,
                wishes.think,
            )
        except Leaving:
            return
        self._sit(table, Prompt.begin)

    def resume(self, path: Path) -> None:
        wishes = self._wishes
        if wishes.seed is not None or (wishes.options and not wishes.update):
            raise BadChoice("a saved game keeps its own seed and options: leave out --seed and --set")
        table = self._open(path)
        if wishes.checkpoint is not None:
            with closing(table):
                path = table.branch(table.checkpoint(wishes.checkpoint))
            table = self._open_branch(table, path)
        if wishes.update:
            self._update(table)
        self._sit(table, Prompt.resume)

    def _update(self, table: Table) -> None:
        try:
            at_once = table.update_data(self._wishes.options)
        except BaseException:
            table.close()
            raise
        when = "from now on" if at_once else "once this phase ends, for they would have changed it"
        self.screen.say(f"The game uses today's files and your charts {when}.", "cyan")

    def _open(self, path: Path) -> Table:
        wishes = self._wishes
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", SaveRewound)
            table = Table.open(path, self._side, wishes.opponent, wishes.real_dice, self._cup, wishes.think)
        for warning in caught:
            self.screen.say(str(warning.message), "yellow")
        return table

    def _open_branch(self, trunk: Table, path: Path) -> Table:
        self.screen.say(f"Going on as {path.stem}. {trunk.path.stem} stays as it was.", "cyan")
        return self._open(path)

    def _sit(self, table: Table, start: Callable[[Prompt], None]) -> None:
        self._narrator.order_sheets = table.seats.real_dice
        prompt = Prompt(table, self.screen, self.keyboard, self._narrator)
        with closing(table):
            start(prompt)
        if table.update_waits:
            self.screen.say("The new values are not in use yet: give --update again next time.", "yellow")
        if prompt.branch is not None:
            self._narrator.forget_board()
            self._sit(self._open_branch(table, prompt.branch), Prompt.resume)


def _games_on_offer() -> dict[str, str]:
    """The first scenario of each game, and the latest unfinished saves."""
    headers = {box.default_scenario: scenario_header(box.default_scenario) for box in SHELF.values()}
    offer = {name: f"{header.title}. {header.summary}" for name, header in headers.items()}
    unfinished = [
        each for each in list_saves() if not isinstance(each.file, BadFile) and not each.file.summary.result
    ]
    return offer | {each.name: f"Resume {describe_save(each)}" for each in unfinished[:MOST_SAVES_OFFERED]}


def _choose(
    screen: Screen, keyboard: Keyboard, question: str, offer: dict[str, str], others: Sequence[str] = ()
) -> str | None:
    """One of `offer` by its number or its name, or one of `others`. None if the player leaves."""
    answers = {str(number): name for number, name in enumerate(offer, 1)}
    screen.say(question, "bold")
    screen.columns((f"{number}  {name}", offer[name]) for number, name in answers.items())
    names = dict.fromkeys([*offer, *others])
    answers |= {name.lower(): name for name in names}
    completions = [Completion(name, "") for name in names]
    while (answer := keyboard.read("choice", lambda words: completions)) not in (None, "quit"):
        if answer and answer.lower() in answers:
            return answers[answer.lower()]
        screen.say(f"Type a number from 1 to {len(offer)}, a name, or quit.", "red")
    return None
