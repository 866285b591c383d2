"""Who holds the cities (30.1-30.3). Those outside the scenario's area take no part."""

from fof.games.nato.scenario.terms import SIDES
from fof.games.nato.state import NatoState
from fof.hexes.sets import Hex, HexSet, has, less, members, only


def free(state: NatoState, side: int) -> HexSet:
    """The side's own cities that bear no conquest marker (30.1)."""
    return less(state.home_cities[side], state.conquered[0] | state.conquered[1])


def controlled(state: NatoState, side: int) -> HexSet:
    """The side's free cities and its conquests."""
    return free(state, side) | state.conquered[side]


def garrisoned(state: NatoState, side: int) -> HexSet:
    """The free cities that act as static units: those that no nuclear strike has hit (30.2.4)."""
    return less(state.home_cities[side], state.conquered[0] | state.conquered[1] | state.strikes.nuclear)


def value(state: NatoState, hex_: Hex) -> int:
    """A city's victory points (30.0); 0 for any other hex."""
    city = state.board.city_at.get(hex_)
    return city.value if city is not None else 0


def total_value(state: NatoState, hexes: HexSet) -> int:
    return sum(value(state, hex_) for hex_ in members(hexes & state.board.cities))


def take(state: NatoState, side: int, hex_: Hex) -> None:
    """Conquer or liberate the enemy's city in this hex, if there is one (30.1.1, 30.3.2)."""
    if not has(controlled(state, 1 - side), hex_):
        return
    city = state.board.city_at[hex_]
    # A surrendered country's cities are never free, whoever holds them (32.2.1).
    liberated = city.side == side and city.nation not in state.surrendered
    state.conquered[1 - side] &= ~only(hex_)
    if not liberated:
        state.conquered[side] |= only(hex_)
    state.touch()
    state.record(
        "city liberated" if liberated else "city conquered",
        side=SIDES[side],
        city=city.name,
        hex=state.board.number(hex_),
    )
