"""Indirect lay by a mortar section (7.3.2)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.fire import ammunition, lines
from fof.games.fields_of_fire.pieces import MortarFire, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import sight

NOT_A_SECTION: Final = Refusal("7.3.2", "only a Good Order mortar section fires by indirect lay")
NO_AMMO: Final = Refusal("7.18.2", "the mortars have no ammunition")
NO_TARGET: Final = Refusal("4.2.4j", "that card holds no Spotted enemy")
UNSEEN: Final = Refusal("7.3.2", "the HQ that gives the order must see the target")
OUT_OF_RANGE: Final = Refusal("7.3.2", "that card is outside the mortars' range")


def why_not_indirect_lay(state: MissionState, observer: Unit, mortar: Unit, place: int) -> Refusal | None:
    if mortar.role is not Role.MORTAR_SECTION or not mortar.good_order:
        return NOT_A_SECTION
    if mortar.out_of_ammo or not ammunition.has_ammo(state, mortar):
        return NO_AMMO
    refusal = lines.why_not_use_weapon(state, mortar)
    if refusal is not None:
        return refusal
    if not lines.holds_opponents(state, place, mortar.friendly):
        return NO_TARGET
    if not mortar.weapon.least_range <= places.distance(mortar.place, place) <= mortar.weapon.range:
        return OUT_OF_RANGE
    return None if sight.sees(state, observer, place) else UNSEEN


def indirect_lay(state: MissionState, observer: Unit, mortar: Unit, place: int) -> None:
    """No card is drawn. The order takes the place of any other fire by the section this turn."""
    state.mortar_fire = [each for each in state.mortar_fire if each.source != mortar.id]
    state.mortar_fire.append(MortarFire(mortar.id, mortar.friendly, mortar.place, place, indirect=True))
    state.record("indirect_lay", unit=mortar.id, observer=observer.id, place=places.name(place))
