"""The surrender and restoration of Denmark and the Netherlands (32.0)."""

from fof.games.nato import cities, forces
from fof.games.nato.scenario.terms import NATO, WP, Nation
from fof.games.nato.state import NatoState
from fof.hexes.sets import HexSet


def has_surrendered(state: NatoState, nation: Nation) -> bool:
    return nation in state.surrendered


def ferry_user(state: NatoState) -> int:
    """The one side that may cross and trace supply by the Danish ferry (10.2.4, 12.8)."""
    return WP if Nation.DENMARK in state.surrendered else NATO


def cities_of(state: NatoState, nation: Nation) -> HexSet:
    return state.home_cities[NATO] & state.board.country[nation]


def nato_is_out_of_denmark(state: NatoState) -> bool:
    """Whether the North Sea is open to the Pact's transports and sea supply (10.9.2.1, 16.2.5)."""
    holdouts = cities_of(state, Nation.DENMARK) & cities.controlled(state, NATO)
    return Nation.DENMARK in state.surrendered and not holdouts


def points_lost(state: NatoState, nation: Nation) -> int:
    """The value of the country's cities that the Pact holds."""
    return cities.total_value(state, cities_of(state, nation) & state.conquered[WP])


def check_surrenders(state: NatoState) -> None:
    """At the end of a game turn, countries give in (32.1) or are restored (32.3)."""
    for nation, limit in state.rules.surrender_at.items():
        lost = points_lost(state, nation)
        if nation not in state.surrendered and lost >= limit:
            _surrender(state, nation, lost)
        elif nation in state.surrendered and lost == 0:
            _restore(state, nation)


def _surrender(state: NatoState, nation: Nation, lost: int) -> None:
    """32.2.1: its army leaves the game, and its cities fall to whoever is there to hold them."""
    for unit in list(state.units):
        if unit.counter.nation is nation:
            forces.withdraw(state, unit.id)
    held_by_allies = cities_of(state, nation) & state.occupied(NATO)
    state.conquered[NATO] |= held_by_allies
    state.conquered[WP] |= cities_of(state, nation) & ~held_by_allies
    state.surrendered += (nation,)
    if nation not in state.disarmed:
        state.disarmed += (nation,)
    state.touch()
    state.record("surrender", nation=nation.value, points=lost)


def _restore(state: NatoState, nation: Nation) -> None:
    state.conquered[NATO] &= ~cities_of(state, nation)
    state.surrendered = tuple(other for other in state.surrendered if other is not nation)
    state.touch()
    state.record("restored", nation=nation.value)
