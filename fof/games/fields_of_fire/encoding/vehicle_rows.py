"""The fields that vehicles and aircraft add to the observation's rows."""

from typing import Final

from fof.games.fields_of_fire.encoding.sheet import Section, Sheet
from fof.games.fields_of_fire.encoding.slots import Slots
from fof.games.fields_of_fire.encoding.table import Row, single
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.vehicle_tables import Zone
from fof.games.fields_of_fire.vehicles import lifts
from fof_decks import Going

UNIT_FIELDS: Final = single("aboard", "ready", "moved_or_fired", "sniped")
FRIENDLY_FIELDS: Final = {"zone": len(Zone), **single("lands_in", "damaged", "leaving")}
CARD_FIELDS: Final = {
    "going": len(Going),
    **single("landable", "landing_zone", "wrecks", "burning", "smoke_rocket", "flight"),
}
MISSION_FIELDS: Final = single("plane_turns_left")


def write_unit(slots: Slots, row: Row, unit: Unit) -> None:
    if unit.aboard:
        seats = slots.friendly if unit.friendly else slots.enemy
        row.count("aboard", 1 + seats.get(unit.aboard, len(seats)))
    row.choice("zone", unit.zone)


def _write_traffic(state: MissionState, sheet: Sheet) -> None:
    traffic = state.traffic
    if not (traffic.ready or traffic.acted or traffic.sniped or traffic.landings or state.away):
        return
    for unit in (*state.units.values(), *state.away.values()):
        row = sheet.unit(unit)
        row.put("ready", unit.id in traffic.ready)
        row.put("moved_or_fired", unit.id in traffic.acted)
        row.put("sniped", unit.id in traffic.sniped)
        if unit.zone is not None or unit.id in traffic.landings:
            row.count("lands_in", max(0, traffic.landings.get(unit.id, 0) + 1 - state.turn))
            row.put("damaged", unit.id in traffic.damaged)
            row.put("leaving", unit.id in traffic.leaving)


def _write_cards(state: MissionState, sheet: Sheet) -> None:
    traffic = state.traffic
    for place, ground in state.terrain.ground.items():
        row = sheet.card(place)
        row.choice("going", ground.card.going)
        row.put("landable", ground.card.landable)
    for place in lifts.zones(state):
        sheet.card(place).put("landing_zone", 1)
    marked = {"wrecks": traffic.wrecks, "burning": traffic.burning, "smoke_rocket": traffic.rockets}
    for field, cards in marked.items():
        for place in cards:
            sheet.card(place).count(field, cards.count(place))
    if traffic.flight is not None:
        sheet.card(traffic.flight.place).count("flight", traffic.flight.turns_left)


def _write_mission(state: MissionState, sheet: Sheet) -> None:
    sheet.mission().count("plane_turns_left", max(0, state.traffic.plane_leaves + 1 - state.turn))


SECTIONS: Final[list[Section]] = [
    Section(_write_traffic, lambda state: (state.traffic, state.turn, state.census().deployment, state.away)),
    Section(_write_cards, lambda state: (state.traffic, state.terrain, state.sector)),
    Section(_write_mission, lambda state: (state.traffic, state.turn)),
]
