"""The smuggler: the smallest game with a hidden piece, a sealed simultaneous choice and a die.

1. The smuggler hides his cargo in a cove.
2. Each round, both sides pick a cove in secret: he lands there, and the coastguard patrols there.
3. If they differ he earns the cove's worth. If they meet, the coastguard searches on a roll of 3 or
   more: he pays a fine, and loses at once if the cargo is there.
4. After the last round he wins with 4 or more.
"""

from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

import fof
from fof.core.action import Action, Refusal
from fof.core.catalog import register
from fof.core.result import Outcome, Result
from fof.core.ruleset import Encoding, Presenter, Ruleset
from fof.core.scenario import Scenario
from fof.core.sources import MAIN, Rows
from fof.core.state import SET_UP, State
from fof.core.steps import Decision, do

TOY = str(Path(__file__).parent / "toy")
SIDES = SMUGGLER, COASTGUARD = ("smuggler", "coastguard")
UNSEEN = "?"
LIE_LOW = Action("wait", declines=True)


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    rounds: int


class Cove(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    worth: int


class Coast(Scenario):
    def __init__(self, sources):
        super().__init__(sources, SIDES)
        sources.expect({MAIN: Settings, "coves": Rows(Cove)})
        self.rounds = sources.settings(Settings).rounds
        self.worth = {cove.name: cove.worth for cove in sources.table("coves", Cove)}
        self.fine = sources.option("fine", 1)

    def new_state(self):
        return Smuggling(self)


class Smuggling(State):
    def __init__(self, scenario):
        super().__init__()
        self.scenario = scenario
        self.cargo = ""
        self.sealed = {}
        self.searched = []
        self.earned = 0

    def next_phase(self):
        if not self.cargo:
            self.push(Hide())
        elif self.phase != SET_UP and self.turn == self.scenario.rounds:
            outcome = Outcome.WIN if self.earned >= 4 else Outcome.LOSS
            self.result = Result(SIDES, outcome, self.earned / 9, f"The smuggler earned {self.earned}.")
        else:
            self.start_turn(1 if self.phase == SET_UP else self.turn + 1)
            self.phase = "Night"
            self.push(Sail(SMUGGLER), Sail(COASTGUARD), do(meet))

    def clone(self):
        other = Smuggling(self.scenario)
        other.restore(self.to_data())
        return other

    def seen_by(self, side):
        other = Smuggling(self.scenario)
        other.earned, other.searched = self.earned, self.searched.copy()
        other.cargo = self.cargo if side == SMUGGLER else self.cargo and UNSEEN
        other.sealed = {who: cove if who == side else UNSEEN for who, cove in self.sealed.items()}
        return other

    def deal_secrets(self, side):
        coves = list(self.scenario.worth)
        if self.cargo == UNSEEN:
            unsearched = [number for number, cove in enumerate(coves) if cove not in self.searched]
            self.cargo = coves[self.luck.pick("cargo", unsearched)]
        for who, cove in self.sealed.items():
            if cove == UNSEEN:
                self.sealed[who] = coves[self.luck.pick("sealed", range(len(coves)))]

    def to_data(self):
        return {
            "cargo": self.cargo,
            "sealed": self.sealed.copy(),
            "searched": self.searched.copy(),
            "earned": self.earned,
        }

    def restore(self, data):
        self.cargo, self.sealed = data["cargo"], data["sealed"]
        self.searched, self.earned = data["searched"], data["earned"]

    def check(self):
        assert self.cargo in ("", *self.scenario.worth)
        assert self.cargo not in self.searched


@dataclass
class Hide(Decision):
    def actor(self, state):
        return SMUGGLER

    def prompt(self, state):
        return "Where do you hide the cargo?"

    def choices(self, state):
        return [Action("hide", cove) for cove in state.scenario.worth]

    def choose(self, state, action):
        state.cargo = action.target
        state.record_for(SMUGGLER, "hid", cove=action.target)


@dataclass
class Sail(Decision):
    """An order in two parts: `sail`, then `to` a cove."""

    side: str

    def actor(self, state):
        return self.side

    def prompt(self, state):
        return "Do you sail tonight?"

    def choices(self, state):
        return [Action("sail"), LIE_LOW]

    def choose(self, state, action):
        if action.declines:
            state.sealed[self.side] = ""
        else:
            state.push(Steer(self.side))


class Steer(Sail):
    def prompt(self, state):
        return "To which cove?"

    def choices(self, state):
        return [Action("to", cove) for cove in state.scenario.worth if not why_not_steer(state, cove)]

    def choose(self, state, action):
        state.sealed[self.side] = action.target

    def refusal(self, state, action):
        return why_not_steer(state, action.target) if action.kind == "to" else None


def why_not_steer(state, cove):
    if cove not in state.scenario.worth:
        return Refusal("2", "boats sail only to coves")
    return None


def meet(state):
    landing, patrol = state.sealed[SMUGGLER], state.sealed[COASTGUARD]
    state.sealed = {}
    state.reveal()
    state.record("sailed", landing=landing, patrol=patrol)
    if landing and landing != patrol:
        state.earned += state.scenario.worth[landing]
    elif landing:
        search(state, landing)


def search(state, cove):
    die = state.luck.roll("search")
    state.record("searched", die=die)
    if die < 3:
        return
    state.earned -= state.scenario.fine
    if cove == state.cargo:
        state.result = Result(SIDES, Outcome.LOSS, -1.0, "The cargo was found.")
    elif cove not in state.searched:
        state.searched.append(cove)


class ToyEncoding(Encoding):
    version = 1

    def __init__(self, scenario):
        self.coves = list(scenario.worth)
        self.actions = ["sail", "wait", *(f"{kind} {cove}" for kind in ("hide", "to") for cove in self.coves)]
        self.action_count = len(self.actions)
        self.observation_size = 3 * len(self.coves) + 2

    def observe(self, view):
        seen = view.position
        values = [seen.turn / 9, seen.earned / 9]
        for cove in self.coves:
            values += [cove == seen.cargo, cove in seen.sealed.values(), cove in seen.searched]
        return np.array(values, dtype=np.float32)

    def index(self, view, action):
        return self.actions.index(str(action))


class ToyPresenter(Presenter):
    def __init__(self, scenario):
        self.worth = scenario.worth

    def briefing(self, view):
        return ["Run the cargo, or stop it."]

    def board(self, view):
        return [[(f"{cove} ", "bold" if cove == view.position.cargo else "") for cove in self.worth]]

    def status(self, view):
        return [f"Earned: {view.position.earned}"]

    def forces(self, view):
        return [f"Cargo: {view.position.cargo}"]

    def describe(self, event):
        return f"{event.kind}: {' '.join(str(value) for value in event.data.values())}"

    def verbs(self):
        return {"hide": "Hide the cargo.", "sail": "Put to sea.", "to": "Pick a cove.", "wait": "Stay home."}

    def inspect(self, view, name):
        return [f"Worth {self.worth[name.lower()]}"] if name.lower() in self.worth else []

    def note(self, view, action):
        return f"worth {self.worth[action.target]}" if action.target else ""


register("toy", Ruleset(version=1, load=Coast, encoding=ToyEncoding, presenter=ToyPresenter))


def play(*actions, seed=1):
    game = fof.new_game(TOY, seed)
    for action in actions:
        game.apply(action)
    return game
