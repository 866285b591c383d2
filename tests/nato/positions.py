"""Small positions for rule tests.

state = position("16GT 2413, E8 2314 cadre disrupted, 16/6 2415, 97/7G SRB", phase="Pact Combat")
game = play(state, do(combat_phase, WP))
order(game, "attack 2415", "all", dice=[4])
assert where(game, "16/6") == "eliminated"
"""

import re
from functools import cache

import pytest

from fof.core.action import Action
from fof.core.catalog import build_scenario, load_scenario
from fof.core.errors import IllegalAction
from fof.core.game import Game, play_on
from fof.core.log import Log
from fof.core.steps import Decision
from fof.games.nato import cities, notation
from fof.games.nato.scenario.terms import NATO, SIDES, WP
from fof.games.nato.sequence import GAME_TURN
from fof.games.nato.units import MARK_NAMES, Unit
from fof_agents.nato.script import Script

BALTAP = "nato/baltap-1983"
SURPRISE, BUILDUP, NERVES = "nato/surprise-1983", "nato/buildup-1983", "nato/nerves-1983"
SUPPORTING_HQS = ("NEGF", "SEGF", "CZF", "POF", "US-V", "US-VII")
MARKS = {name.replace(" ", "-"): mark for mark, name in MARK_NAMES.items()}


@cache
def whole_map(**options):
    """BALTAP's rules on the whole map, for 14 turns, with every 1983 counter and no reinforcements."""
    texts = dict(load_scenario(BALTAP).sources.texts)
    names = [line.split(",")[0] for line in texts["counters"].splitlines() if not line.startswith("#")][1:]
    texts["arrivals"] = "unit,turn,entry\n" + "".join(f"{name},99,air\n" for name in names)
    rules = re.sub(r"(?m)^\[(play_area|units)\]\n(.+\n)*", "", texts["special"])
    rules = rules.replace("turns = 7", "turns = 14").replace("cities_score = false", "cities_score = true")
    texts["special"] = rules + "".join(f"\n[units.{hq}]\noffensive_support = true\n" for hq in SUPPORTING_HQS)
    return build_scenario("whole map", texts, options)


def position(units, *, turn=2, phase="Pact Movement", conquered="", scenario=None):
    """A state with only these units in play, by default on the whole map and after the surprise.

    Each unit is "NAME PLACE", then "cadre" and any markers, such as "no-combat-supply". `conquered`
    gives the hexes of the cities that have fallen to the other side.
    """
    state = (scenario or whole_map()).new_state()
    state.log = Log(True)
    state.turn = turn
    state.stage = [each.name for each in GAME_TURN].index(phase)
    state.phase, state.phasing = phase, GAME_TURN[state.stage].side
    for number in conquered.split():
        hex_ = state.board.hex(number)
        cities.take(state, WP if state.board.city_at[hex_].side == NATO else NATO, hex_)
    for name, place, *words in [entry.split() for entry in units.split(",") if entry.strip()]:
        counter = state.named(name).counter
        marks = sum(MARKS[word] for word in words if word != "cadre")
        steps = 1 if "cadre" in words else counter.steps
        state.put(Unit(counter, notation.place_named(state.board, place), steps, marks))
    state.log = Log(True)
    return state


def campaign(units, name=SURPRISE, options=None, **situation):
    """Like `position`, in a built-in scenario. Without `options` it has no gas or nuclear weapons."""
    scenario = load_scenario(name, options or {"chemical": False, "nuclear": False})
    return position(units, scenario=scenario, **situation)


def decline_until(game, phase, turn=None):
    """Pass up every choice until a question is asked in this phase."""
    while game.state.phase != phase or turn not in (None, game.turn):
        actions = game.legal_actions()
        game.apply(next((action for action in actions if action.declines), actions[0]))
    return game


class Pause(Decision):
    """Holds the game once the steps under test are done. `go` goes on with the next phase."""

    def actor(self, state):
        return SIDES[state.phasing]

    def prompt(self, state):
        return "Paused."

    def choices(self, state):
        return [Action("go")]

    def choose(self, state, action):
        pass

    def always_ask(self):
        return True


def play(state, *steps, dice=()):
    """A game that runs these steps, or else all of the state's phase, and then pauses."""
    state.luck.supply(*dice)
    state.push(*(steps or GAME_TURN[state.stage].segments), Pause())
    return play_on(state.scenario, state)


def order(game, *actions, dice=()):
    """Take these actions in turn. The dice are used in order, whichever action calls for them."""
    game.state.luck.supply(*dice)
    for action in actions:
        game.apply(action)


def scripted(state, *steps, dice=()):
    """The script plays both sides through these steps."""
    game = play(state, *steps, dice=dice)
    script = Script(game.data, 0)
    while not paused(game):
        game.apply(script.act(game.view(game.to_act)))
    return game


def paused(game):
    return legal(game) == ["go"]


def legal(game, verb=None):
    """The legal actions as text, or the targets of one verb."""
    actions = game.legal_actions()
    return [action.target for action in actions if action.kind == verb] if verb else list(map(str, actions))


def refused(game, *actions, rule):
    """Assert that the last of these actions is refused under this rule. The game is left as it was."""
    trial = game.copy()
    order(trial, *actions[:-1])
    with pytest.raises(IllegalAction, match=re.escape(f"(rule {rule})")):
        trial.apply(actions[-1])


def hexes(state, *numbers):
    return notation.hexes_of(state.board, list(numbers))


def _state(game):
    return game.state if isinstance(game, Game) else game


def where(game, name):
    """A unit's hex number, or a word such as "SRB" or "eliminated". Takes a game or a state."""
    state = _state(game)
    return notation.place_name(state.board, state.named(name).hex)


def marks(game, name):
    return notation.mark_names(_state(game).named(name).marks)


def numbers(game, hexes):
    """The printed numbers of a set of hexes, in order."""
    return notation.numbers_of(_state(game).board, hexes)


def events(game, kind):
    return [event.data for event in _state(game).log.events() if event.kind == kind]
