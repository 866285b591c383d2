"""What is told of the unit, card or area under the mouse."""

from fof.core.ruleset import plain
from fof.core.scene import Spot, name_of
from fof.core.words import counted, listed
from fof.games.fields_of_fire import places, units
from fof.games.fields_of_fire.command.display import area_called, place_called
from fof.games.fields_of_fire.fire import ncm
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scene import counters, pointers, previews
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import labels, reports, vehicle_words
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import layout


def details(state: MissionState, spot: Spot) -> list[str]:
    name = name_of(spot)
    if spot.startswith("piece:"):
        unit = pointers.unit_named(state, name)
        return [] if unit is None else _unit(state, unit)
    name, _, area = name.partition("/")
    where = place_called(name)
    if where is None or not layout.exists(state, where):
        return []
    return _area(state, where, area) if area else _card(state, where)


def _unit(state: MissionState, unit: Unit) -> list[str]:
    line = units.roster_unit(state.scenario, unit.id) if unit.friendly else None
    kind = unit.type.name + " as a Fire Team" * unit.flipped
    facts = [f"{unit.experience.value.capitalize()} {kind}", counted(unit.steps, "step")]
    facts += [labels.firepower(unit.weapon)] * unit.armed + [f"platoon {unit.platoon}"] * bool(unit.platoon)
    lines = [f"{unit.id}: {unit.type.name if line is None else line.name}", f"{'; '.join(facts)}."]
    for heading, words in (("It is", reports.condition(unit)), ("It has", reports.load(state, unit))):
        if words:
            lines.append(f"{heading} {listed(words)}.")
    if unit.id in state.away:
        return [*lines, f"It is {vehicle_words.whereabouts(state, unit)}."]
    if unit.id not in state.units:
        return [*lines, "It is off the map."]
    if unit.friendly and unit.role not in (Role.CO_HQ, Role.HIGHER_HQ):
        hqs = [hq.id for hq in counters.heard_by(state, unit)]
        lines.append(f"{listed(hqs)} can order it." if hqs else "No HQ above it is in touch with it (4.3).")
    fire = ncm.ncm(state, unit)
    if fire is not None:
        lines.append(f"Under fire at {previews.peril(state, fire.total)} ({labels.signed(fire.modifiers)}).")
    return lines


def _card(state: MissionState, where: int) -> list[str]:
    lines = [plain(line).strip() for line in reports.ground_report(state, where)]
    if where in state.contacts:
        lines.append(
            f"Chance of contact, at this activity level: {previews.contact_chance(state, where, state)}."
        )
    return lines


def _area(state: MissionState, where: int, word: str) -> list[str]:
    cover = covers.cover_named(state, where, area_called(word))
    if cover is None:
        return [f"{places.name(where)}: in the open"]
    steps = units.steps_in(covers.occupants(state, where, cover.name))
    room = f" of the {cover.capacity} that it can hold" if cover.capacity else ""
    return [
        f"{places.name(where)}: {cover.name}",
        f"{labels.spoken(cover.kind).capitalize()}, {covers.cover_value(state, cover):+d}.",
        f"Steps in it: {steps}{room}.",
        *([f"Those in it fire only to the {cover.facing.value}."] if cover.facing else []),
    ]
