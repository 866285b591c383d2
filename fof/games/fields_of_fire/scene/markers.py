"""The markers on a card. Fire and PC markers are chits, nearly a counter's size; the rest are small tags."""

from fof.core.scene import Json
from fof.core.words import capitalized
from fof.games.fields_of_fire.fire import volume
from fof.games.fields_of_fire.pieces import Pile, Vof
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import card_face, defences
from fof.games.fields_of_fire.terminal.labels import DANGER, GOAL, spoken
from fof.games.fields_of_fire.vehicles import lifts

_VOF_LETTERS = {
    Vof.ALL_PINNED: "Pin",
    Vof.SMALL_ARMS: "S",
    Vof.AUTOMATIC: "A",
    Vof.HEAVY: "H",
    Vof.SNIPER: "Snp",
}
_TONES = {GOAL: "control", DANGER: "danger"}
_WORDS = {"OBJ1": "OBJ 1", "OBJ2": "OBJ 2", "tgt": "Target"}


def _tag(text: str, tone: str = "plain", icon: str = "") -> Json:
    return {"text": text, "tone": tone, "icon": icon}


def tags(state: MissionState, place: int) -> list[Json]:
    found = [
        _tag(_WORDS.get(name, name), "control", "cross" if name == "CCP" else "flag")
        for name in card_face.controls_on(state, place)
    ]
    found += [
        _tag(
            capitalized(spoken(_WORDS.get(marker.word, marker.word).strip("«»"))),
            _TONES.get(marker.style, "plain"),
        )
        for marker in defences.markers_on(state, place)
    ]
    cut = place in state.ledger.cut_lines
    flight = state.traffic.flight
    others = (
        (place in lifts.zones(state), _tag("LZ", "control", "flag")),
        (place in state.smoke, _tag(f"Smoke {state.smoke.get(place, 0):+d}")),
        (place in state.ledger.lines and not cut, _tag("Line", "plain", "phone")),
        (cut, _tag("Line cut", "danger", "phone")),
        (place in state.town.barricades, _tag("Barricade", "danger")),
        (place in state.traffic.burning, _tag("Burning", "danger")),
        (place in state.traffic.rockets, _tag("Marked")),
        (flight is not None and flight.place == place, _tag("Gunships", "danger")),
        (volume.in_crossfire(state, place), _tag("Crossfire", "danger")),
        (place in state.misses, _tag("Grenade miss", "danger")),
    )
    found += [tag for present, tag in others if present]
    return found + [_tag(capitalized(spoken(flare))) for at, flare in state.ledger.flares if at == place]


def _chit(kind: str, text: str, value: int | None = None, friendly: bool = False) -> Json:
    return {"kind": kind, "text": text, "value": value, "friendly": friendly}


def chits(state: MissionState, place: int) -> list[Json]:
    found = []
    if place in state.contacts:
        letter = state.contacts[place]
        found.append(_chit("contact", "?" if letter is None else letter.value))
    if place in state.mines:
        found.append(_chit("mines", "Mines"))
    for friendly in (False, True):
        fires = [fire for fire in state.fire.get(place, ()) if fire.friendly is friendly]
        if fires:
            best = min(fires, key=lambda fire: fire.value)
            found.append(_chit("vof", _VOF_LETTERS.get(best.vof, "H"), best.value, friendly))
    for friendly in {each.friendly for each in state.mortar_fire if each.indirect and each.place == place}:
        found.append(_chit("vof", "H", state.scenario.constants.fire.heavy, friendly))
    return found + [
        _chit("incoming" if each.active else "pending", each.shell.value, each.value, each.friendly)
        for each in state.barrages
        if each.place == place
    ]


def area_tags(state: MissionState, pile: Pile) -> list[Json]:
    """What lies in one area, and the attacks on those in it."""
    place, cover = pile.place, pile.cover
    found = [
        _tag(f"{count} {whose}", "casualty", "cross")
        for count, whose in ((pile.casualties, "US"), (pile.enemy_casualties, "enemy"))
        if count
    ]
    if pile.ammo:
        found.append(_tag(f"{len(pile.ammo)} ammo", "plain", "crate"))
    if pile.assets or pile.radios:
        found.append(_tag("Gear", "plain", "crate"))
    for attack in state.attacks:
        if (attack.place, attack.cover) == (place, cover):
            kind = "Grenade" if attack.grenade else "Conc."
            text = f"{kind} {attack.value:+d}{' crit.' * attack.critical} {attack.unit or ''}"
            found.append(_tag(text.strip(), "danger"))
    found += [_tag("Breach", "control") for breach in state.town.breaches if breach == (place, cover)]
    return found + [
        _tag("Gas" if cloud.gas else f"Smoke {cloud.value:+d}")
        for cloud in state.town.smoke
        if (cloud.place, cloud.area) == (place, cover)
    ]
