"""The list of units, and all that is known of one unit or one card."""

from fof.core.ruleset import Line
from fof.core.state import SET_UP
from fof.core.words import HEADING, counted, listed
from fof.games.fields_of_fire import places, units
from fof.games.fields_of_fire.fire import ammunition, ncm
from fof.games.fields_of_fire.pieces import Pile, Unit
from fof.games.fields_of_fire.scenario import Radio
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import card_face, defences, labels, town, vehicle_words
from fof.games.fields_of_fire.terminal.event_words import SIGNALS
from fof.games.fields_of_fire.terminal.labels import spoken
from fof.games.fields_of_fire.terrain import layout, sight
from fof.games.fields_of_fire.terrain.ground import Ground
from fof_decks import Border, CombatResult

_CONTROLS = {
    "OBJ1": "the primary objective",
    "OBJ2": "the secondary objective",
    "AP": "the attack position",
    "CCP": "the casualty collection point",
}


def forces(state: MissionState) -> list[Line]:
    lines: list[Line] = []
    for title, friendly in (("Your company", True), (state.scenario.enemy.name, False)):
        side = sorted(state.side(friendly), key=lambda unit: unit.platoon)
        if side:
            lines += [[(title, HEADING)], *(_summary(state, unit) for unit in side)]
    if state.ledger.runners:
        lines.append(f"Runners waiting at the company HQ: {', '.join(state.ledger.runners)}.")
    return lines + vehicle_words.away(state) + _signals(state) + _pool(state)


def _pool(state: MissionState) -> list[Line]:
    pool = state.ledger.pool if state.phase == SET_UP else {}
    rows = [f"  {name}: {', '.join(step.value for step in steps)}" for name, steps in pool.items()]
    return [[("Steps dealt from the pool, which you may `swap`", HEADING)], *rows] if rows else []


def _signals(state: MissionState) -> list[Line]:
    held = [asset for unit in state.side(True) for asset in unit.assets]
    rows = [
        f"  {asset.value}: {SIGNALS[signal]}"
        for asset, signal in state.ledger.signals.items()
        if asset in held
    ]
    return [[("Signals", HEADING)], *rows] if rows else []


def inspect(state: MissionState, name: str) -> list[Line]:
    for unit in state.units.values():
        if unit.id.lower() == name.lower():
            return _unit_report(state, unit)
    for place in (*layout.staging_places(state), *layout.map_places(state), *state.terrain.ground):
        if places.name(place).lower() == name.lower():
            return _card_report(state, place)
    return vehicle_words.inspect(state, name)


def _summary(state: MissionState, unit: Unit) -> Line:
    where = places.name(unit.place) + (f" {unit.cover}" if unit.cover else "")
    facts = [unit.experience.value, *condition(unit), *load(state, unit)]
    if unit.type.steps > 1:
        facts.insert(0, counted(unit.steps, "step"))
    if unit.platoon:
        facts.insert(0, f"platoon {unit.platoon}")
    name = unit.type.name + (" as Fire Team" if unit.flipped else "")
    if unit.armed:
        name += f" ({labels.firepower(unit.weapon)})"
    return [
        (f"  {unit.id:<5}", labels.side_style(unit.friendly)),
        (f"{where:<13}{name}: {', '.join(facts)}", ""),
    ]


def condition(unit: Unit) -> list[str]:
    flags = {
        "pinned": unit.pinned,
        "exposed": unit.exposed,
        "unspotted": not unit.spotted,
        "caught by a mine": unit.mined,
        "out of ammo": unit.out_of_ammo,
        f"aboard {unit.aboard}": bool(unit.aboard),
        "holding the position": unit.garrison,
        f"on an FPL to the {unit.fpl and unit.fpl.value}": unit.fpl is not None,
    }
    firing = [] if unit.target is None else [f"firing at {places.name(unit.target)}"]
    return [word for word, applies in flags.items() if applies] + firing


def _radio(radio: Radio) -> str:
    return f"{radio.model.value} ({spoken(radio.net).upper()})"


def load(state: MissionState, unit: Unit) -> list[str]:
    load = [*map(_radio, unit.radios), *labels.tally(unit.assets), *labels.tally(unit.cargo, " ammo carried")]
    if unit.type.ammo is not None and ammunition.tracks_ammo(state):
        load.insert(0, f"{unit.ammo} ammo")
    if unit.missions:
        load.append(counted(unit.missions, "fire mission"))
    if unit.casualties:
        load.append(counted(unit.casualties, "casualty", "casualties"))
    return load


def _unit_report(state: MissionState, unit: Unit) -> list[Line]:
    line = units.roster_unit(state.scenario, unit.id)
    seen = [places.name(place) for place in sight.places_in_sight(state, unit) if place != unit.place]
    lines: list[Line] = [
        [(unit.type.name if line is None else line.name, HEADING)],
        _summary(state, unit),
        f"  Sees: {' '.join(seen) or 'no other card'}.",
    ]
    return lines + _peril(state, unit)


def _peril(state: MissionState, unit: Unit) -> list[Line]:
    fire = ncm.ncm(state, unit)
    if fire is None:
        return []
    results = [card.combat_result(fire.total) for card in state.scenario.action_cards]
    hit, pin = (results.count(result) / len(results) for result in (CombatResult.HIT, CombatResult.PIN))
    reasons = labels.signed(fire.modifiers)
    return [f"  Under fire at NCM {fire.total:+d} ({reasons}): hit {hit:.0%}, pinned {pin:.0%}."]


def _card_report(state: MissionState, place: int) -> list[Line]:
    lines = ground_report(state, place)
    for unit in state.units_at(place):
        lines += [_summary(state, unit), *_peril(state, unit)]
    return lines


def ground_report(state: MissionState, place: int) -> list[Line]:
    """A card and its markers."""
    ground = state.terrain.ground.get(place)
    title = places.name(place)
    if ground is not None:
        lines: list[Line] = [[(f"{title}: {ground.card.name}", HEADING)], *_terrain(state, place, ground)]
    elif layout.is_staging(state, place):
        lines = [[(f"{title}: Staging Area", HEADING)], "  Nothing fires from here, or at it."]
    else:
        lines = [[(f"{title}: face down", HEADING)], "  It is turned up when one of your units can see it."]
    return lines + [f"  {fact}" for fact in _markers(state, place)]


def _terrain(state: MissionState, place: int, ground: Ground) -> list[Line]:
    card, level = ground.card, state.terrain.level(place)
    white = [border.value for border in Border if state.terrain.is_white(place, places.step(place, border))]
    value = f"{card.concealment_dark:+d}"
    if white and card.concealment_white != card.concealment_dark:
        value += f" ({card.concealment_white:+d} across a white border)"
    shelled = card.concealment_white + card.burst
    found = sum(marker.found for marker in state.covers.get(place, ()))
    tall = ", with a tower" if card.tower else ", with upper stories" if card.multi_story else ""
    seen = [
        places.name(other)
        for other in places.rays(place, sight.sight_range(state))
        if other in state.terrain.ground
        and sight.in_sight(state, place, level, other, state.terrain.level(other))
    ]
    return [
        f"  Cover & Concealment {value}; against shelling {shelled:+d}. Level {level}.",
        f"  Cover found: {found} of {card.cover_potential}, drawing {card.cover_draw} cards"
        + (f"; it may be a building{tall}." if card.buildings else "."),
        f"  White borders: {' '.join(white) or 'none'}.",
        f"  In sight from the ground: {' '.join(seen) or 'nothing'}.",
    ]


def _markers(state: MissionState, place: int) -> list[str]:
    facts = [f"It is {_CONTROLS[name]}." for name in card_face.controls_on(state, place)]
    if not (layout.in_bounds(state, place) or layout.is_staging(state, place)):
        facts.append("It is beyond your boundaries: you may fire at it, but not enter it.")
    facts += [marker.meaning for marker in town.markers_on(state, place) + defences.markers_on(state, place)]
    if place in state.contacts:
        letter = state.contacts[place]
        facts.append(f"Potential contact {'?' if letter is None else letter.value} (A is the worst).")
    card = state.terrain.card(place)
    if card is not None and vehicle_words.GOINGS[card.going]:
        facts.append(f"Going: {vehicle_words.GOINGS[card.going]}.")
    if card is not None and card.landable:
        facts.append("It allows a landing.")
    if place in state.mines:
        facts.append("It is mined: a unit that enters it, or moves on it, may be hit.")
    if place in state.smoke:
        facts.append(f"Smoke {state.smoke[place]:+d}: nothing is seen through it or out of it.")
    facts += [
        f"{'Incoming' if each.active else 'Pending'} {each.shell.value} {each.value:+d}."
        for each in state.barrages
        if each.place == place
    ]
    facts += [
        f"{fire.source} fires on it from {places.name(fire.origin)}: {spoken(fire.vof)} {fire.value:+d}."
        for fire in state.fire.get(place, ())
    ]
    facts += [f"Cover: {card_face.cover_label(state, marker)}." for marker in state.covers.get(place, ())]
    return facts + [_pile(pile) for pile in state.piles if pile.place == place]


def _pile(pile: Pile) -> str:
    things = [*map(_radio, pile.radios), *labels.tally(pile.assets), *labels.tally(pile.ammo, " ammo")]
    if pile.casualties:
        things.append(counted(pile.casualties, "US casualty", "US casualties"))
    if pile.enemy_casualties:
        things.append(counted(pile.enemy_casualties, "enemy casualty", "enemy casualties"))
    return f"Lying in the {pile.cover or 'open'}: {listed(things)}."
