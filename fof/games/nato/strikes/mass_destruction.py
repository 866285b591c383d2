"""What gas and nuclear strikes have in common: where they may fall, and war crimes (34.4)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.nato import cities, victory
from fof.games.nato.battle.questions import OFF_THE_FIELD
from fof.games.nato.state import NatoState
from fof.hexes.sets import Hex, HexSet, has, only

OWN_ASSAULT: Final = Refusal("27.2", "no gas or nuclear strike may fall on a hex under assault")
STRUCK_BEFORE: Final = Refusal("20.0", "that hex has had a strike of this kind in this segment")


def open_hexes(state: NatoState) -> HexSet:
    """Any land hex, but for those where the two sides are at grips (27.2)."""
    return state.scenario.in_play & state.board.land & ~(state.occupied(0) & state.occupied(1))


def why_not_open(state: NatoState, hex_: Hex) -> Refusal | None:
    if not has(state.scenario.in_play & state.board.land, hex_):
        return OFF_THE_FIELD
    return None if has(open_hexes(state), hex_) else OWN_ASSAULT


def score_war_crime(state: NatoState, side: int, hex_: Hex) -> None:
    """The first such strike on a city gives the enemy its value, if the city is the enemy's (34.4)."""
    if has(cities.controlled(state, 1 - side) & ~state.strikes.ghost_towns, hex_):
        victory.award(
            state, 1 - side, cities.value(state, hex_), f"the war crime at {state.board.city_at[hex_].name}"
        )
    state.strikes.ghost_towns |= only(hex_) & state.board.cities
