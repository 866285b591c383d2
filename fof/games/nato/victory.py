"""Victory points and the end of the game (34.0)."""

from fof.core.result import Outcome, Result
from fof.core.words import counted
from fof.games.nato import cities, headquarters, special
from fof.games.nato.notation import SIDE_NAMES
from fof.games.nato.scenario.rules import VictoryLevel
from fof.games.nato.scenario.terms import NATO, SIDES, WP, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.units import Unit
from fof.hexes.sets import HexSet, has, only


def award(state: NatoState, side: int, points: int, reason: str) -> None:
    """Record victory points on a side's track."""
    if points:
        state.victory_points[side] += points
        state.record("victory points", side=SIDES[side], points=points, reason=reason)


def score_occupied_cities(state: NatoState) -> None:
    """In each Joint Status Phase, NATO scores the Pact cities that it holds (34.3.1)."""
    award(state, NATO, cities.total_value(state, _pact_cities_held(state)), "Pact cities held")


def score_forward_defense(state: NatoState) -> None:
    """For each turn of war that has left the Pact few West German cities. West Berlin is none (31.1.5)."""
    board, chart = state.board, state.rules.victory.forward_defense
    lost = (state.conquered[WP] & board.country[Nation.WEST_GERMANY] & ~only(board.west_berlin)).bit_count()
    if state.turn > special.FIRST_WAR_TURN and lost < len(chart):
        award(state, NATO, chart[lost], "forward defense")


def _pact_cities_held(state: NatoState) -> HexSet:
    return state.conquered[NATO] & state.home_cities[WP]


def points(state: NatoState, side: int) -> int:
    """What the side would score if the game ended now."""
    return state.victory_points[side] + (
        _pact_final_points(state) if side == WP else _nato_final_points(state)
    )


def margin(state: NatoState) -> int:
    return points(state, WP) - points(state, NATO)


def _pact_final_points(state: NatoState) -> int:
    """34.2, 34.5."""
    victory = state.rules.victory
    scoring = state.conquered[WP]
    if victory.isolated_cities_score:
        board = state.board
        joined = tracing.lines(state, NATO).chained_to(board.regions.west_edge)
        must_be_held = board.country[Nation.DENMARK] | only(board.west_berlin)
        scoring |= state.home_cities[NATO] & ~joined & ~must_be_held
    bonus = sum(victory.surrender_bonus.get(nation, 0) for nation in state.surrendered)
    return cities.total_value(state, scoring) + bonus


def _nato_final_points(state: NatoState) -> int:
    """34.3.2, 34.3.3."""
    holds_berlin = has(cities.controlled(state, NATO), state.board.west_berlin)
    total = state.rules.west_berlin_points if holds_berlin else 0
    first_gas = state.strikes.first_gas_turn
    return total + (state.scenario.turns - first_gas + 1 if first_gas else 0)


def level(state: NatoState) -> VictoryLevel:
    """The line of the victory chart on which the game now stands."""
    levels = state.rules.victory.levels
    lead = margin(state)
    return next((line for line in levels if lead >= line.margin), levels[-1])


def level_name(line: VictoryLevel) -> str:
    return "a draw" if line.winner is None else f"a {line.name} {SIDE_NAMES[line.winner]} victory"


def end_on_points(state: NatoState) -> None:
    line = level(state)
    tally = f"the Pact has {counted(points(state, WP), 'victory point')} and NATO {points(state, NATO)}"
    most = cities.total_value(state, state.home_cities[NATO]) + sum(
        state.rules.victory.surrender_bonus.values()
    )
    # Ranked between the outright wins, with 0 halfway to the most that the Pact can score.
    rank = (margin(state) - most / 2) / max(1, most)
    state.result = Result(SIDES, _outcome(line.winner), rank, f"It is {level_name(line)}: {tally}.")


def win_outright(state: NatoState, side: int, reason: str) -> None:
    """A decisive victory, whatever the score (34.1)."""
    words = f"It is a decisive {SIDE_NAMES[side]} victory: {reason}."
    state.result = Result(SIDES, _outcome(side), 1.0 if side == WP else -1.0, words)


def _outcome(winner: int | None) -> Outcome:
    if winner is None:
        return Outcome.DRAW
    return Outcome.WIN if winner == WP else Outcome.LOSS


def check_automatic_victory(state: NatoState) -> None:
    """At the end of every game turn (34.1)."""
    if any(_is_over_the_rhine(state, unit) for unit in state.units_of(WP)):
        win_outright(state, WP, "the Pact is across the Rhine")
    elif _pact_cities_held(state).bit_count() >= state.rules.cities_to_turn_the_tide:
        win_outright(state, NATO, "NATO has carried the war into the Pact's cities")
    elif _west_berlin_is_relieved(state):
        win_outright(state, NATO, "West Berlin is relieved")
    elif any(_holds_prague(state, unit) for unit in state.units_at(state.board.prague, NATO)):
        win_outright(state, NATO, "Czechoslovakia has surrendered")


def _is_over_the_rhine(state: NatoState, unit: Unit) -> bool:
    """34.1.1."""
    counter = unit.counter
    if not unit.bit & state.board.regions.west_of_rhine:
        return False
    if not counter.is_maneuver or counter.flies or counter.marine:
        return False
    return any(
        headquarters.is_subordinate(state, unit, hq) and tracing.hq_can_trace(state, hq)
        for hq in state.hqs(WP)
    )


def _west_berlin_is_relieved(state: NatoState) -> bool:
    """34.1.2.2: any NATO HQ will do, whether or not it commands the unit in the city."""
    berlin = state.board.west_berlin
    if not any(unit.counter.is_maneuver for unit in state.units_at(berlin, NATO)):
        return False
    return any(
        has(tracing.support_area(state, hq), berlin) and tracing.hq_can_trace(state, hq)
        for hq in state.hqs(NATO)
    )


def _holds_prague(state: NatoState, unit: Unit) -> bool:
    """32.1.3."""
    return not unit.counter.flies and unit.bit & tracing.movement_supply(state, unit) != 0
