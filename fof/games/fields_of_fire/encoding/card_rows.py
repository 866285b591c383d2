"""The observation's rows for the map: one for each place, with a margin for growth."""

from typing import Final

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.conditions import BlastKind
from fof.games.fields_of_fire.encoding import vehicle_rows
from fof.games.fields_of_fire.encoding.sheet import Section, Sheet
from fof.games.fields_of_fire.encoding.slots import Slots
from fof.games.fields_of_fire.encoding.table import Row, Table, single
from fof.games.fields_of_fire.encoding.unit_rows import write_radios
from fof.games.fields_of_fire.fire import smoke, volume
from fof.games.fields_of_fire.pieces import Vof
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind, Asset, CoverKind, Net, PcLetter, RadioModel, Shell
from fof.games.fields_of_fire.terrain import layout, light
from fof.games.fields_of_fire.terrain.cover import cover_value
from fof.games.fields_of_fire.terrain.ground import Ground
from fof.games.fields_of_fire.units import steps_in
from fof.games.fields_of_fire.urban import areas
from fof_decks import Block, Border

LISTED_COVERS: Final = 6
URBAN_AREA_NAMES: Final = (
    *areas.SIDES,
    "courtyard",
    "room",
    "room2",
    "upstairs",
    "upstairs2",
    "roof",
    "roof2",
)


def firing_agencies(scenario: Scenario) -> list[str]:
    return [*(agency.id for agency in scenario.agencies), *scenario.enemy.spotters]


def card_table(start: int, slots: Slots, scenario: Scenario) -> Table:
    fields = {
        **single("staging", "in_bounds", "face_up", "card", "hills", "concealment_dark", "concealment_white"),
        **single("cover_potential", "cover_draw", "burst", "buildings", "multi_story", "tower"),
        "white_borders": len(Border),
        **single("primary", "secondary", "attack_position", "ccp", "credited", "form_up"),
        **single("friendly_steps", "enemy_steps", "hidden_contact"),
        "contact": len(PcLetter),
        "covers": len(CoverKind),
        "cover_values": LISTED_COVERS,
        "facings": len(Border),
        **single("covers_found", "upper_stories"),
        "fire_on_us": len(Vof),
        "fire_on_enemy": len(Vof),
        "fire_from": len(Border),
        **single("mines", "smoke", "grenade_misses", "indirect_lay", "incoming", "pending", "pending_wp"),
        "registered": len(firing_agencies(scenario)),
        **single("phone_line", "line_cut", "signals", "casualties", "enemy_casualties", "under_cover"),
        **single("illumination", "route_point", "outpost", "behind_line", "claymore", "gas"),
        "fpf": len(scenario.agencies),
        "blasts": len(BlastKind),
        **(_town_fields(slots) if scenario.urban else {}),
        "assets": len(Asset),
        "nets": len(Net),
        "radios": len(RadioModel),
        "ammo": len(AmmoKind),
        **vehicle_rows.CARD_FIELDS,
    }
    return Table(start, len(slots.cards), fields)


def _town_fields(slots: Slots) -> dict[str, int]:
    return {
        **single("inside", "rooftop", "barricade"),
        "block": len(Block),
        "attached": len(Border),
        "breaches": len(URBAN_AREA_NAMES),
        "area_smoke": len(URBAN_AREA_NAMES),
    }


def _write_terrain(state: MissionState, sheet: Sheet) -> None:
    for place, ground in state.terrain.ground.items():
        _write_ground(state, sheet.card(place), ground)


def _write_steps(state: MissionState, sheet: Sheet) -> None:
    for place in state.stacks():
        row = sheet.card(place)
        row.count("friendly_steps", steps_in(state.units_at(place, True)))
        row.count("enemy_steps", steps_in(state.units_at(place, False)))


def _write_contacts(state: MissionState, sheet: Sheet) -> None:
    for place, letter in state.contacts.items():
        row = sheet.card(place)
        row.put("hidden_contact", letter is None)
        row.choice("contact", letter)


def _write_town(state: MissionState, sheet: Sheet) -> None:
    if not state.scenario.urban:
        return
    for place, ground in state.terrain.ground.items():
        row = sheet.card(place)
        row.choice("block", ground.card.block)
        row.count("inside", ground.card.inside)
        row.put("rooftop", ground.card.rooftop)
        row.put("barricade", place in state.town.barricades)
        for other in areas.attached_to(state, place):
            row.choice("attached", places.bearing(place, other))
    for place, outside in state.town.breaches:
        sheet.card(place).mark("breaches", URBAN_AREA_NAMES.index(outside))
    for cloud in state.town.smoke:
        sign = -1 if cloud.gas else 1
        sheet.card(cloud.place).count("area_smoke", sign * cloud.value, URBAN_AREA_NAMES.index(cloud.area))


def _write_defences(state: MissionState, sheet: Sheet) -> None:
    for place in state.terrain.ground if state.sky.illumination else ():
        sheet.card(place).count("illumination", light.illumination_on(state, place))
    for order, place in enumerate(state.patrol.route[state.patrol.reached :], 1):
        sheet.card(place).count("route_point", order)
    for agency, place in state.defences.fpf.items():
        sheet.card(place).mark("fpf", firing_agencies(state.scenario).index(agency))
    for blast in state.blasts:
        sheet.card(blast.place).choice("blasts", blast.kind)


def _write_ground(state: MissionState, row: Row, ground: Ground) -> None:
    card = ground.card
    row.put("face_up", 1)
    row.put("card", card.number / len(state.scenario.terrain_cards))
    row.count("hills", ground.hills)
    row.count("concealment_dark", card.concealment_dark)
    row.count("concealment_white", card.concealment_white)
    row.count("cover_potential", card.cover_potential)
    row.count("cover_draw", card.cover_draw)
    row.count("burst", card.burst)
    row.put("buildings", card.buildings)
    row.put("multi_story", card.multi_story)
    row.put("tower", card.tower)
    for border in () if ground.hills else card.white_borders:
        row.choice("white_borders", border)


def _write_flags(state: MissionState, sheet: Sheet) -> None:
    controls, ledger = state.controls, state.ledger
    flagged: dict[str, list[int | None]] = {
        "staging": [*layout.staging_places(state)],
        "in_bounds": [*layout.map_places(state)],
        "primary": [controls.primary],
        "secondary": [controls.secondary],
        "attack_position": [controls.attack_position],
        "ccp": [controls.ccp],
        "credited": [*state.credited],
        "form_up": [] if ledger.refit is None else [*ledger.refit.secured],
        "mines": [*state.mines],
        "outpost": [state.defences.outpost],
        "behind_line": [
            each for row in range(state.sector.line) for each in layout.row_places(state, row + 1)
        ],
        "claymore": [*state.defences.claymores],
        "gas": [*state.gas],
        "phone_line": [*ledger.lines],
        "line_cut": [*ledger.cut_lines],
        "signals": [place for place, _ in ledger.flares],
    }
    for field, cards in flagged.items():
        for place in cards:
            if place is not None:
                sheet.card(place).put(field, 1)


def _write_covers(state: MissionState, sheet: Sheet) -> None:
    for place, covers in state.covers.items():
        row = sheet.card(place)
        row.tally("covers", [cover.kind for cover in covers if cover.above is None])
        row.count("covers_found", sum(cover.found for cover in covers))
        row.count("upper_stories", sum(cover.above is not None for cover in covers))
        for order, cover in enumerate(covers[:LISTED_COVERS]):
            row.count("cover_values", cover_value(state, cover), order)
        for cover in covers:
            row.choice("facings", cover.facing)


def _write_fire(state: MissionState, sheet: Sheet) -> None:
    for place in state.fire:
        sheet.card(place).tally("fire_on_us", [fire.vof for fire in volume.fire_on(state, place, True)])
        sheet.card(place).tally("fire_on_enemy", [fire.vof for fire in volume.fire_on(state, place, False)])
    for origin, place in volume.pdfs(state):
        sheet.card(place).choice("fire_from", places.bearing(place, origin))
    for place in state.misses:
        sheet.card(place).count("grenade_misses", state.misses.count(place))
    for fire in state.mortar_fire:
        sheet.card(fire.place).put("indirect_lay", fire.indirect)
    for place in (*state.smoke, *(barrage.place for barrage in state.barrages)):
        sheet.card(place).count("smoke", smoke.screen(state, place))


def _write_fire_support(state: MissionState, sheet: Sheet) -> None:
    for barrage in sorted(state.barrages, key=lambda each: -each.value):  # the deadliest is written last
        row = sheet.card(barrage.place)
        row.count("incoming" if barrage.active else "pending", barrage.value)
        row.put("pending_wp", barrage.shell is Shell.WP and not barrage.active)
    for agency, place in state.registered.items():
        sheet.card(place).mark("registered", firing_agencies(state.scenario).index(agency))


def _write_piles(state: MissionState, sheet: Sheet) -> None:
    for place in {pile.place for pile in state.piles}:
        row, piles = sheet.card(place), [pile for pile in state.piles if pile.place == place]
        row.count("casualties", sum(pile.casualties for pile in piles))
        row.count("enemy_casualties", sum(pile.enemy_casualties for pile in piles))
        row.count("under_cover", sum(pile.cover is not None for pile in piles))
        row.tally("assets", [asset for pile in piles for asset in pile.assets])
        row.tally("ammo", [kind for pile in piles for kind in pile.ammo])
        write_radios(row, [radio for pile in piles for radio in pile.radios])


def _flags(state: MissionState) -> object:
    ledger = state.ledger
    signs = (ledger.refit, ledger.lines, ledger.cut_lines, ledger.flares, state.gas)
    return signs, state.sector, state.controls, state.defences, state.credited.copy(), state.mines.copy()


def _fire(state: MissionState) -> object:
    return (
        state.fire,
        state.misses.copy(),
        state.mortar_fire.copy(),
        state.smoke.copy(),
        state.barrages.copy(),
    )


SECTIONS: Final[list[Section]] = [
    Section(_write_terrain, lambda state: state.terrain),
    Section(_write_steps, lambda state: state.census().deployment),
    Section(_write_contacts, lambda state: state.contacts.copy()),
    Section(_write_flags, _flags),
    Section(_write_covers, lambda state: state.covers.copy()),
    Section(_write_fire, _fire),
    Section(_write_fire_support, lambda state: (state.barrages.copy(), state.registered.copy())),
    Section(_write_piles, lambda state: state.piles.copy()),
    Section(
        _write_defences, lambda state: (state.terrain, state.sky, state.patrol, state.defences, state.blasts)
    ),
    Section(_write_town, lambda state: (state.terrain, state.town)),
]
