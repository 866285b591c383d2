"""What the script changes in its staff's plan (2.3, 2.4)."""

from collections.abc import Sequence
from typing import Final

from fof.core.action import Action
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.planning import Particular
from fof.games.fields_of_fire.defence import posts
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role

# Phones work under cover and out of sight, and the mortars' set lets the First Sergeant be activated.
_ALWAYS: Final = ("phones", "split")
_MOST_LINES: Final = 2  # a gun on its FPL fires at nothing else, so the rest stay free


def amendment(state: MissionState, legal: Sequence[Action]) -> Action | None:
    for action in legal:
        if action.kind in _ALWAYS or (action.kind == "join" and _is_wanted_on_patrol(state, action.target)):
            return action
    guns = [action for action in legal if action.kind == "fpl"]
    if not guns or sum(unit.fpl is not None for unit in state.side(True)) >= _MOST_LINES:
        return None
    merits = {action: _best_line(state, state.units[action.target]) for action in guns}
    best = max(merits, key=lambda action: merits[action])
    return best if merits[best] > 0 else None


def particular(state: MissionState, decision: Particular, legal: Sequence[Action]) -> Action:
    if decision.amendment.verb != "fpl":
        return legal[0]
    gun = state.units[decision.words[0]]
    return max(legal, key=lambda action: _line_merit(state, gun, places.named(action.target)))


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
