"""The observation's rows for friendly and enemy units: one for each slot."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase, digits
from typing import Final

from fof.core.state import SET_UP
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import skills
from fof.games.fields_of_fire.encoding import vehicle_rows
from fof.games.fields_of_fire.encoding.sheet import Section, Sheet
from fof.games.fields_of_fire.encoding.slots import COVER_WORDS, Slots
from fof.games.fields_of_fire.encoding.table import Row, Table, position, single
from fof.games.fields_of_fire.fire import ammunition, engagement, lines, volume
from fof.games.fields_of_fire.fire.ncm import ncm
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import Radio
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind, Asset, Net, PcLetter, RadioModel, Rating, Role, Skill
from fof.games.fields_of_fire.terrain.cover import cover_of, cover_value
from fof.games.fields_of_fire.vehicle_tables import Zone
from fof_decks import HIGHEST_NCM, Border, Experience

MENUS: Final = ("4.2.1", "4.2.2", "4.2.3", "4.2.4")
MENU_LENGTH: Final = 13
_IN_VIEW: Final = (None, Zone.PARKED, Zone.OVERHEAD)


def _unit_fields(slots: Slots) -> dict[str, int]:
    return {
        **single("present", "type", "steps", "training", "flipped", "pinned", "exposed", "mined"),
        "role": len(Role),
        "rating": len(Rating),
        **single("range", "tripod", "grenade_weapon", "ammo", "out_of_ammo", "casualties"),
        "row": len(slots.rows),
        "column": len(slots.columns),
        "cover": len(COVER_WORDS),
        **single("cover_number", "cover_value"),
        "fire_direction": len(Border),
        **single("firing", "fire_range", "fires_over", "concentrations", "under_fire", "ncm"),
        **single("grenades_on_it", "concentration_on_it", "critical_on_it"),
        **vehicle_rows.UNIT_FIELDS,
    }


def enemy_table(start: int, slots: Slots) -> Table:
    own = {**single("spotted", "holds_fire", "missions", "acted"), "contact": len(PcLetter)}
    return Table(start, len(slots.enemy), {**_unit_fields(slots), **own})


def friendly_table(start: int, slots: Slots) -> Table:
    own = {
        "assets": len(Asset),
        "nets": len(Net),
        "radios": len(RadioModel),
        "cargo": len(AmmoKind),
        **single("platoon", "lays_indirect", "saved", "activated", "finished", "has_impulse"),
        **single("with_co_hq", "errand", "failed", "fielded", "promoted"),
        **single("garrison", "off_map", "joins_patrol", "halted"),
        "fpl": len(Border),
        "performed": len(MENUS),
        "step_levels": len(Experience),
        "skills": len(Skill),
        "skills_readied": len(Skill),
        "katusa": 1,
        **vehicle_rows.FRIENDLY_FIELDS,
    }
    return Table(start, len(slots.friendly), {**_unit_fields(slots), **own})


def in_play(state: MissionState) -> list[Unit]:
    return [*state.units.values(), *state.away.values()]


def write_unit(sheet: Sheet, unit: Unit) -> None:
    """The fields that depend on nothing but the unit itself."""
    slots, row = sheet.slots, sheet.unit(unit)
    row.put("type", (1 + slots.types[unit.type.id]) / len(slots.types))
    _write_counter(row, unit)
    if unit.friendly:
        _write_load(row, unit)
    else:
        _write_enemy(row, unit)
    vehicle_rows.write_unit(slots, row, unit)
    if unit.zone in _IN_VIEW:
        _write_position(slots, row, unit)
        _write_aim(row, unit)


def _write_plight(state: MissionState, sheet: Sheet) -> None:
    """What the rest of the map means for each unit."""
    totals: dict[str, int] = {}
    for place in volume.marked_cards(state):
        totals.update(_ncms_on(state, place))
    for unit in in_play(state):
        if unit.zone not in _IN_VIEW:
            continue
        if unit.cover is not None:
            sheet.unit(unit).count("cover_value", cover_value(state, cover_of(state, unit)))
        total = totals.get(unit.id)
        if total is not None:
            row = sheet.unit(unit)
            row.put("under_fire", 1)
            row.put("ncm", total / HIGHEST_NCM)
        if state.attacks:
            _write_attacks(state, sheet.unit(unit), unit)


def plight(state: MissionState) -> object:
    """The units, and all that bears on the fire that they are under."""
    markers = (state.blasts, state.town, state.misses.copy(), state.mines.copy())
    return engagement.basis(state), state.away, markers


def _write_notes(state: MissionState, sheet: Sheet) -> None:
    for unit in in_play(state) if state.notes.acted or state.town.halted or state.mortar_fire else ():
        if unit.friendly:
            sheet.unit(unit).put("halted", unit.id in state.town.halted)
            sheet.unit(unit).put("lays_indirect", lines.lays_indirect(state, unit))
        elif unit.id in state.notes.acted:
            sheet.unit(unit).put("acted", 1)


def _notes(state: MissionState) -> object:
    return state.census().deployment, state.away, state.notes.acted, state.town, state.mortar_fire.copy()


def _write_skills(state: MissionState, sheet: Sheet) -> None:
    for marker in state.ledger.skills:
        held = skills.held_by(state, marker.holder).count(marker.skill)
        sheet.friendly(marker.holder).count("skills", held, position(marker.skill))
        if marker.user:
            sheet.friendly(marker.user).mark("skills_readied", position(marker.skill))


def _write_counter(row: Row, unit: Unit) -> None:
    row.put("present", 1)
    row.choice("role", unit.role)
    row.count("steps", unit.steps)
    row.put("training", unit.training.modifier)
    row.put("flipped", unit.flipped)
    row.put("pinned", unit.pinned)
    row.put("exposed", unit.exposed)
    row.put("mined", unit.mined)
    weapon = unit.weapon
    row.choice("rating", weapon.rating)
    row.count("range", weapon.range)
    row.put("tripod", weapon.tripod)
    row.put("grenade_weapon", weapon.grenade)
    row.count("ammo", unit.ammo)
    row.put("out_of_ammo", unit.out_of_ammo)
    row.count("casualties", unit.casualties)


def _write_position(slots: Slots, row: Row, unit: Unit) -> None:
    row.mark("row", slots.rows.index(places.row_of(unit.place)))
    row.mark("column", slots.columns.index(places.column_of(unit.place)))
    if unit.cover is not None:
        word = unit.cover.rstrip(digits)
        row.mark("cover", COVER_WORDS.index(word))
        row.count("cover_number", int(unit.cover.removeprefix(word) or 1) - 1)


def _write_aim(row: Row, unit: Unit) -> None:
    if unit.target is not None:
        row.put("firing", 1)
        row.choice("fire_direction", places.bearing(unit.place, unit.target))
        row.count("fire_range", places.distance(unit.place, unit.target))
        row.put("fires_over", unit.fires_over)


def _ncms_on(state: MissionState, place: int) -> dict[str, int]:
    """The NCM of each unit under fire on a card. It is kept, because most cards stay as they were."""
    stack = state.units_at(place) + [unit for unit in state.away.values() if unit.place == place]
    if not stack:
        return {}
    others_count = state.visibility or state.scenario.urban  # the firers' sights, and their areas
    basis = (stack, plight(state) if others_count else _markers_on(state, place))
    kept = state.scratch.get(("ncm", place))
    if kept is None or kept[0] != basis:
        totals = {}
        for unit in stack:
            modifier = ncm(state, unit) if volume.under_fire(state, place, unit.friendly) else None
            if modifier is not None:
                totals[unit.id] = modifier.total
        kept = state.scratch["ncm", place] = (basis, totals)
    found: dict[str, int] = kept[1]
    return found


def _markers_on(state: MissionState, place: int) -> object:
    here = (state.fire.get(place), state.covers.get(place), state.smoke.get(place))
    lists = (state.attacks.copy(), state.barrages.copy(), state.mortar_fire.copy())
    return here, lists, place in state.misses, place in state.mines, state.blasts, state.terrain


def _write_attacks(state: MissionState, row: Row, unit: Unit) -> None:
    if unit.target is not None:
        row.count("concentrations", ammunition.concentrations_by(state, unit))
    attacks = [attack for attack in state.attacks if attack.falls_on(unit)]
    if attacks:
        row.count("grenades_on_it", sum(attack.value for attack in attacks if attack.grenade))
        row.count("concentration_on_it", sum(attack.value for attack in attacks if not attack.grenade))
        row.put("critical_on_it", any(attack.critical for attack in attacks))


def _write_enemy(row: Row, unit: Unit) -> None:
    row.put("spotted", unit.spotted)
    row.put("holds_fire", unit.holds_fire)
    row.count("missions", unit.missions)
    row.choice("contact", unit.contact)


def _write_load(row: Row, unit: Unit) -> None:
    row.count("platoon", unit.platoon)
    row.put("garrison", unit.garrison)
    row.put("katusa", unit.katusa)
    row.choice("fpl", unit.fpl)
    row.tally("assets", unit.assets)
    row.tally("cargo", unit.cargo)
    write_radios(row, unit.radios)


def write_radios(row: Row, radios: Sequence[Radio]) -> None:
    if radios:
        row.tally("nets", [radio.net for radio in radios])
        row.tally("radios", [radio.model for radio in radios])


def _write_roll(state: MissionState, sheet: Sheet) -> None:
    """Who takes part."""
    _flag(sheet, "fielded", state.ledger.platoons)
    _flag(sheet, "off_map", [*state.off_map, *state.defences.left_out])
    _flag(sheet, "joins_patrol", state.patrol.staff)


def _write_display(state: MissionState, sheet: Sheet) -> None:
    """What the Command Display and the mission log say of each unit."""
    ledger, impulse = state.ledger, state.ledger.impulse
    _flag(sheet, "activated", ledger.activated)
    _flag(sheet, "finished", ledger.finished)
    _flag(sheet, "with_co_hq", ledger.runners)
    if impulse is not None:
        _flag(sheet, "has_impulse", [impulse.headquarters] if impulse.headquarters else [])
        _flag(sheet, "failed", [failure.unit for failure in impulse.failures])
        for (unit_id, menu), actions in _performed(impulse.performed).items():
            sheet.friendly(unit_id).put("performed", actions / 2**MENU_LENGTH, menu)
    for unit_id, commands in ledger.saved.items():
        sheet.friendly(unit_id).count("saved", commands)
    for runner, addressee in ledger.errands.items():
        sheet.friendly(runner).count("errand", 1 + sheet.slots.friendly[addressee])


def _write_steps(state: MissionState, sheet: Sheet) -> None:
    ledger = state.ledger
    for unit_id, levels in ledger.pool.items() if state.phase == SET_UP else ():
        sheet.friendly(unit_id).tally("step_levels", levels)
    if ledger.refit is not None:
        for unit_id, levels in ledger.refit.steps.items():
            sheet.friendly(unit_id).tally("step_levels", levels)
        for unit_id, steps in ledger.refit.promoted.items():
            sheet.friendly(unit_id).count("promoted", len(steps))


def _flag(sheet: Sheet, field: str, unit_ids: Iterable[str]) -> None:
    for unit_id in unit_ids:
        sheet.friendly(unit_id).mark(field, 0)


def _performed(performed: Sequence[tuple[str, str]]) -> dict[tuple[str, int], int]:
    """For each unit and menu, a bit for each lettered action taken in this impulse (4.2)."""
    bits: dict[tuple[str, int], int] = {}
    for unit_id, rule in performed:
        menu, letter = rule[:-1], rule[-1]
        if menu in MENUS:
            key = (unit_id, MENUS.index(menu))
            bits[key] = bits.get(key, 0) | 1 << ascii_lowercase.index(letter)
    return bits


SECTIONS: Final[list[Section]] = [
    Section(_write_plight, plight),
    Section(_write_notes, _notes),
    Section(_write_roll, lambda state: (state.ledger.platoons, state.off_map, state.defences, state.patrol)),
    Section(_write_display, lambda state: state.ledger),
    Section(_write_steps, lambda state: (state.phase == SET_UP, state.ledger.pool, state.ledger.refit)),
    Section(_write_skills, lambda state: state.ledger.skills),
]
