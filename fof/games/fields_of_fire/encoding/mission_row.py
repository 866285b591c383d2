"""The observation's single rows: the mission as a whole, and the question being asked."""

from collections.abc import Iterator
from enum import Enum
from typing import Final

from fof.core.pickling import fields_of
from fof.core.state import SET_UP
from fof.core.view import View
from fof.games.fields_of_fire import phases, places
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.menus.order import Order, commands_left
from fof.games.fields_of_fire.command.planning import Amendment
from fof.games.fields_of_fire.command.signals import SIGNALS
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.encoding import vehicle_rows
from fof.games.fields_of_fire.encoding.sheet import Section, Sheet
from fof.games.fields_of_fire.encoding.slots import Slots
from fof.games.fields_of_fire.encoding.table import Row, Table, position, single
from fof.games.fields_of_fire.encoding.unit_rows import plight, write_radios
from fof.games.fields_of_fire.fire import support, volume
from fof.games.fields_of_fire.pieces import Task
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Activity, Net, RadioModel, Shell

PHASES: Final = (SET_UP, *phases.TURN, phases.REATTEMPT)


def mission_table(start: int, scenario: Scenario) -> Table:
    fields = {
        **single("turn", "attempt", "visibility", "casualties", "guards"),
        **single("weather", "patrol", "objective_reached", "returned", "skipped"),
        "fpf_firing": len(scenario.agencies),
        "phase": len(PHASES),
        "activity": len(Activity),
        "deeds": len(Task),
        "missions_left": len(scenario.agencies) * len(Shell),
        "event": len(scenario.events.orders),
        **single("event_met", "lead_row", "visit_left", "counter_attack_left", "battalion_away"),
        **single("impulse", "commands", "commands_spendable", "points_to_spend"),
        "signals": len(SIGNALS) * len(Signal),
        "phase_lines": scenario.mission.phase_lines,
        "nets": len(Net),  # of the radios that have been destroyed
        "radios": len(RadioModel),
        "action_cards_left": len(scenario.action_cards) + 1,
        "terrain_cards_left": len(scenario.terrain_cards),
        **vehicle_rows.MISSION_FIELDS,
    }
    return Table(start, 1, fields)


def _write_progress(state: MissionState, sheet: Sheet) -> None:
    row = sheet.mission()
    row.put("turn", state.turn / state.scenario.mission.turns)
    row.count("attempt", state.attempt)
    row.count("visibility", state.visibility)
    row.count("casualties", state.casualties)
    row.mark("phase", PHASES.index(state.phase))
    for task, count in state.deeds.items():
        row.count("deeds", count, position(task))
    _write_events(state, row)
    _write_defences(state, row)


def _progress(state: MissionState) -> object:
    counts = (state.turn, state.attempt, state.visibility, state.casualties, state.deeds.copy())
    return state.phase, counts, state.notes, state.sky, state.patrol, state.defences


def _write_activity(state: MissionState, sheet: Sheet) -> None:
    sheet.mission().choice("activity", volume.activity(state))


def _write_missions_left(state: MissionState, sheet: Sheet) -> None:
    row, agencies = sheet.mission(), state.scenario.agencies
    for index, (agency, shell) in enumerate([(each, shell) for each in agencies for shell in Shell]):
        row.count("missions_left", support.missions_left(state, agency, shell) or 0, index)


def _write_action_deck(state: MissionState, sheet: Sheet) -> None:
    last = len(state.scenario.action_cards)  # the place of the Reshuffle card
    sheet.mission().marks(
        "action_cards_left", [each - 1 if each <= last else last for each in state.deck.left]
    )


def _write_terrain_deck(state: MissionState, sheet: Sheet) -> None:
    sheet.mission().marks("terrain_cards_left", [each - 1 for each in state.terrain_deck.left])


def _write_defences(state: MissionState, row: Row) -> None:
    patrol = state.patrol
    row.count("weather", state.sky.weather)
    row.count("patrol", patrol.platoon)
    row.put("objective_reached", patrol.objective_reached)
    row.put("returned", patrol.returned)
    row.put("skipped", patrol.skipped)
    for index, agency in enumerate(state.scenario.agencies):
        row.put("fpf_firing", agency.id in state.defences.firing, index)


def _write_events(state: MissionState, row: Row) -> None:
    notes = state.notes
    if notes.order:
        row.mark("event", list(state.scenario.events.orders).index(notes.order))
    row.put("event_met", notes.order_met)
    row.count("lead_row", notes.lead_row)
    row.count("guards", len(notes.guards))
    row.count("visit_left", max(0, notes.visit_ends + 1 - state.turn))
    row.count("counter_attack_left", max(0, notes.counter_attack_ends + 1 - state.turn))


def _write_commands(state: MissionState, sheet: Sheet) -> None:
    row, ledger = sheet.mission(), state.ledger
    row.count("battalion_away", max(0, ledger.battalion_back - state.turn))
    if ledger.impulse is not None:
        row.put("impulse", 1)
        row.count("commands", ledger.impulse.commands)
        row.count("commands_spendable", commands_left(state))
    if ledger.refit is not None:
        row.count("points_to_spend", ledger.refit.points)


def _write_signals(state: MissionState, sheet: Sheet) -> None:
    row, ledger = sheet.mission(), state.ledger
    for device, signal in ledger.signals.items():
        row.mark("signals", SIGNALS.index(device) * len(Signal) + position(signal))
    for index, beyond in enumerate(ledger.phase_lines):
        row.count("phase_lines", beyond, index)
    write_radios(row, ledger.lost_radios)


SECTIONS: Final[list[Section]] = [
    Section(_write_progress, _progress),
    Section(_write_activity, plight),
    Section(_write_missions_left, lambda state: state.missions_fired.copy()),
    Section(_write_action_deck, lambda state: state.deck.left.copy()),
    Section(_write_terrain_deck, lambda state: state.terrain_deck.left.copy()),
    Section(_write_commands, lambda state: (state.ledger, state.turn, state.visibility)),
    Section(
        _write_signals,
        lambda state: (state.ledger.signals, state.ledger.phase_lines, state.ledger.lost_radios),
    ),
]


def question_table(start: int, slots: Slots) -> Table:
    fields = {
        "verbs_on_offer": len(slots.verbs),
        "order": len(slots.verbs),
        "recipient": len(slots.friendly),
        "named": len(slots.names),
        "qualified": 1,
    }
    return Table(start, 1, fields)


def write_question(view: View, slots: Slots, row: Row) -> None:
    """The verbs that answer the question, and the part of an order that has been given so far."""
    decision = view.decision
    if decision is None:
        return
    row.marks("verbs_on_offer", [slots.verbs[verb] for verb in {each.kind for each in view.legal_actions()}])
    if isinstance(decision, Spending):  # the commonest question, which has no fields
        return
    for field, value in fields_of(decision).items():
        if isinstance(value, (Order, Amendment)):
            row.mark("order", slots.verbs[value.verb])
        elif isinstance(value, bool):
            row.put("qualified", value)  # an infiltration and not a move; activated HQs and not the rest
        elif field in ("unit", "unit_id"):
            row.mark("recipient", slots.friendly[value])
        else:
            for name in _names_in(field, value):
                if name in slots.names:
                    row.mark("named", slots.names[name])


def _names_in(field: str, value: object) -> Iterator[str]:
    if isinstance(value, tuple):
        for part in value:
            yield from _names_in(field, part)
    elif isinstance(value, Enum):
        yield str(value.value)
    elif isinstance(value, str):
        yield value
    elif isinstance(value, int) and field == "place":
        yield places.name(value)
