"""What the script changes in its staff's plan (2.3, 2.4)."""

from collections.abc import Sequence
from typing import Final

from fof.core.action import Action
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.planning import Particular
from fof.games.fields_of_fire.defence import posts
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import COLOURED_SMOKES, Asset, RadioModel, Role
from fof_agents.fields_of_fire import landings

_MOST_LINES: Final = 2  # a gun on its FPL fires at nothing else, so the rest stay free


def amendment(state: MissionState, legal: Sequence[Action]) -> Action | None:
    for action in legal:
        if _is_wanted(state, action):
            return action
    if state.traffic.landings:
        return landings.change_of_seat(state, legal)
    guns = [action for action in legal if action.kind == "fpl"]
    if not guns or sum(unit.fpl is not None for unit in state.side(True)) >= _MOST_LINES:
        return None
    merits = {action: _best_line(state, state.units[action.target]) for action in guns}
    best = max(merits, key=lambda action: merits[action])
    return best if merits[best] > 0 else None


def particular(state: MissionState, decision: Particular, legal: Sequence[Action]) -> Action:
    verb = decision.amendment.verb
    if verb in ("board", "signal"):
        word = (
            Signal.MOVE_TO_SIGNAL.value
            if verb == "signal"
            else landings.seat(state, state.units[decision.words[0]])
        )
        return next((action for action in legal if action.target == word), legal[0])
    if verb != "fpl":
        return legal[0]
    gun = state.units[decision.words[0]]
    return max(legal, key=lambda action: _line_merit(state, gun, places.named(action.target)))


def _is_wanted(state: MissionState, action: Action) -> bool:
    if action.kind == "phones":  # unlike the SCR536, they work under cover and out of sight
        return any(radio.model is RadioModel.SCR536 for unit in state.side(True) for radio in unit.radios)
    if action.kind == "signal":  # a smoke does more good by gathering troops than by stopping their fire
        device = Asset(action.target)
        return device in COLOURED_SMOKES and state.ledger.signals[device] is Signal.CEASE_FIRE
    if action.kind == "join":
        return _is_wanted_on_patrol(state, action.target)
    return action.kind == "split"  # the mortars' set lets the First Sergeant be activated


def _is_wanted_on_patrol(state: MissionState, name: str) -> bool:
    """A patrol that must clear ground needs more commands than its own HQ draws."""
    wanted = not state.patrol.route and name not in state.patrol.staff
    return wanted and state.units[name].role is Role.FIRST_SGT


def _best_line(state: MissionState, gun: Unit) -> int:
    around = [
        place for place in posts.cards_outside(state, gun.place) if places.is_diagonal(gun.place, place)
    ]
    return max((_line_merit(state, gun, place) for place in around), default=0)


def _line_merit(state: MissionState, gun: Unit, place: int) -> int:
    """7.2.4: the line should cross the front of as many of the company's cards as it can, and hit none."""
    direction = places.bearing(gun.place, place)
    assert direction is not None
    swept = [places.step(gun.place, direction, cards) for cards in range(1, gun.weapon.range + 1)]
    laid = [places.step(each.place, each.fpl) for each in state.side(True) if each.fpl is not None]
    if place not in posts.cards_outside(state, gun.place) or place in laid:
        return 0
    if any(state.units_at(each, True) for each in swept):
        return 0
    return sum(bool(state.units_at(near, True)) for near in places.neighbours(place))
