"""Reinforcements (33.0), and withdrawals."""

from fof.games.nato import forces, special
from fof.games.nato.movement import rail
from fof.games.nato.movement.interception import Attempt
from fof.games.nato.notation import place_name
from fof.games.nato.scenario.counters import Counter
from fof.games.nato.scenario.terms import SIDES, Entry, Exposure, Nation, mobilization_of
from fof.games.nato.state import NatoState
from fof.games.nato.units import STRATEGIC_RESERVE, WAITING, Unit, reinforcement_box
from fof.hexes.sets import only


def reinforcement_phase(state: NatoState) -> None:
    """Bring on the units due this turn. Those in a box may wait there as long as they like (33.4)."""
    _receive_commands(state)
    due = [unit for unit in state.units if unit.hex == WAITING and _is_due(state, unit.counter)]
    by_rail = []
    for unit in due:
        arrival = unit.counter.arrival
        if arrival.entry is Entry.RESERVE:
            _mobilize(state, unit)
        elif arrival.entry is Entry.GROUND:
            _arrive(state, unit, reinforcement_box(arrival.sector))  # 33.2.2
        elif arrival.entry is Entry.RAIL:
            by_rail.append(unit.id)
        elif _crosses_the_atlantic(state, unit):
            _arrive(state, unit, STRATEGIC_RESERVE)  # 33.2.4, 33.2.5
    rail.arrive(state, tuple(by_rail))


def _is_due(state: NatoState, counter: Counter) -> bool:
    return 0 < counter.arrival.turn == special.schedule_turn(state, mobilization_of(counter.nation))


def _receive_commands(state: NatoState) -> None:
    """33.2.9."""
    for arrival in state.rules.lift_arrivals:
        if arrival.turn == state.turn:
            state.lift.commands[arrival.side][arrival.command] += 1
            state.lift.ready[arrival.side][arrival.command] += 1
            state.record("command arrived", side=SIDES[arrival.side], command=arrival.command.value)


def _arrive(state: NatoState, unit: Unit, place: int) -> None:
    forces.place(state, unit.id, place)
    state.record("reinforcement", unit=unit.name, hex=place_name(state.board, place))


def _mobilize(state: NatoState, unit: Unit) -> None:
    """A reserve unit appears at its site, unless that has been overrun or destroyed (33.2.1)."""
    site = unit.counter.arrival.hex
    if only(site) & (state.overrun_sites | state.strikes.nuclear | state.occupied(1 - unit.side)):
        forces.eliminate(state, unit.id, "the loss of its reserve site")
    else:
        _arrive(state, unit, site)


def _crosses_the_atlantic(state: NatoState, unit: Unit) -> bool:
    """Whether anything is left of a unit once US and Canadian convoys have run the gauntlet (33.2.6)."""
    counter = unit.counter
    in_convoy = counter.arrival.entry is Entry.SEA and counter.nation is Nation.UNITED_STATES
    if in_convoy and not special.at_peace(state):
        value = state.scenario.movement.conus.value(Exposure.FRIENDLY, state.turn)
        attempt = Attempt(unit.side, Exposure.FRIENDLY, value, 0)
        for _ in range(unit.steps):
            if attempt.succeeds(state, unit.name, "the Atlantic"):
                forces.lose_step(state, unit.id, "interception")
    return state.units[unit.id].hex == WAITING


def withdraw_units(state: NatoState) -> None:
    """Take out the units that the scenario calls away on this turn."""
    for counter in state.scenario.counters:
        if 0 < counter.leaves_on_turn == state.turn:
            forces.withdraw(state, counter.index)
            state.record("withdrawn", unit=counter.name)
