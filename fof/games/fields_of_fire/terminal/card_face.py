"""What is written on one map card: rows of words, to be wrapped to the card's width."""

from fof.core.ruleset import Span
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.pieces import URBAN_AREAS, Cover, Pile, Vof
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import defences, labels, town, vehicle_words
from fof.games.fields_of_fire.terminal.labels import DANGER, GOAL, QUIET
from fof.games.fields_of_fire.terrain import cover, layout
from fof_decks import Border

Words = list[Span]

ARROWS = dict(zip(Border, "↑↗→↘↓↙←↖", strict=True))
_VOF_LETTERS = {
    Vof.ALL_PINNED: "pinned",
    Vof.SMALL_ARMS: "S",
    Vof.AUTOMATIC: "A",
    Vof.HEAVY: "H",
    Vof.SNIPER: "sniper",
    Vof.INDIRECT_LAY: "H",
}


def face(state: MissionState, place: int) -> list[Words]:
    areas = [_area(state, place, marker) for marker in (None, *state.covers.get(place, ()))]
    rows = [
        _title(state, place),
        _markers(state, place),
        _fire_on(state, place),
        *areas,
        _fire_from(state, place),
    ]
    return [row for row in rows if row]


def _title(state: MissionState, place: int) -> Words:
    name = (places.name(place), "bold")
    ground = state.terrain.ground.get(place)
    if ground is None:
        return [name, ("staging" if layout.is_staging(state, place) else "unseen", QUIET)]
    card = ground.card
    value = f"{card.concealment_dark:+d}"
    if card.concealment_white != card.concealment_dark and not ground.hills:
        value += f"/{card.concealment_white:+d}"
    hill = [("▲" * ground.hills, DANGER)] if ground.hills else []
    return [name, *((word, "") for word in card.name.split()), (value, ""), *hill]


def controls_on(state: MissionState, place: int) -> list[str]:
    controls = state.controls
    named = {
        "OBJ1": controls.primary,
        "OBJ2": controls.secondary,
        "AP": controls.attack_position,
        "CCP": controls.ccp,
    }
    return [name for name, its in named.items() if its == place]


def _markers(state: MissionState, place: int) -> Words:
    words = [(name, GOAL) for name in controls_on(state, place)]
    words += [
        (marker.word, marker.style)
        for marker in town.markers_on(state, place) + defences.markers_on(state, place)
    ]
    words += vehicle_words.markers(state, place)
    if place in state.contacts:
        letter = state.contacts[place]
        words.append((f"PC-{'?' if letter is None else letter.value}", "bold magenta"))
    if place in state.mines:
        words.append(("MINES", DANGER))
    if place in state.smoke:
        words.append((f"smoke{state.smoke[place]:+d}", "white"))
    if place in state.ledger.lines:
        words.append(("line-cut", DANGER) if place in state.ledger.cut_lines else ("line", QUIET))
    return words


def _fire_on(state: MissionState, place: int) -> Words:
    words = []
    for friendly in (False, True):
        fires = [fire for fire in state.fire.get(place, ()) if fire.friendly is friendly]
        if fires:
            best = min(fires, key=lambda fire: fire.value)
            source = "US" if friendly else "EN"
            words.append((f"«{source}:{_VOF_LETTERS[best.vof]}{best.value:+d}»", labels.side_style(friendly)))
    for barrage in state.barrages:
        if barrage.place == place:
            words.append((f"«{'INCOMING' if barrage.active else 'pending'}{barrage.value:+d}»", DANGER))
    for lobbed in {each.lobbed for each in state.mortar_fire if each.indirect and each.place == place}:
        words.append(("«mortars»" if lobbed else "«raked»", DANGER))
    attacks = [attack for attack in state.attacks if attack.place == place]
    words += [(f"«{'grenade' if each.grenade else 'conc'}{each.value:+d}»", DANGER) for each in attacks]
    return words


def _fire_from(state: MissionState, place: int) -> Words:
    aims = {(unit.target, unit.friendly) for unit in state.units_at(place) if unit.target is not None}
    words = []
    for target, friendly in sorted(aims):
        bearing = places.bearing(place, target)
        if bearing is not None:
            words.append((ARROWS[bearing] + places.name(target), f"bold {labels.side_style(friendly)}"))
    return [("fires", QUIET), *words] if words else []


def cover_label(state: MissionState, marker: Cover) -> str:
    facing = "" if marker.facing is None else ARROWS[marker.facing]
    return f"{marker.name}{cover.cover_value(state, marker):+d}{facing}"


def _area(state: MissionState, place: int, marker: Cover | None) -> Words:
    name = None if marker is None else marker.name
    words = [labels.counter(unit) for unit in cover.occupants(state, place, name)]
    words += [
        word for pile in state.piles if (pile.place, pile.cover) == (place, name) for word in _pile(pile)
    ]
    return (
        words
        if marker is None or (marker.kind in URBAN_AREAS and not words)
        else [(f"[{cover_label(state, marker)}]", "green"), *words]
    )


def _pile(pile: Pile) -> Words:
    words = []
    if pile.casualties:
        words.append((f"†{pile.casualties}US", labels.FRIENDLY))
    if pile.enemy_casualties:
        words.append((f"†{pile.enemy_casualties}EN", labels.ENEMY))
    if pile.assets or pile.radios or pile.ammo:
        words.append(("gear", QUIET))
    return words
