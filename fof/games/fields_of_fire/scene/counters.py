"""What is printed on a unit's counter, and the markers that lie on it."""

from fof.core.scene import Json
from fof.games.fields_of_fire.command import communications
from fof.games.fields_of_fire.fire import ammunition
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.scenario import UnitType, Weapon
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import RadioModel, Rating, Role
from fof.games.fields_of_fire.vehicle_tables import LIFTS
from fof.games.fields_of_fire.vehicles import fleet

_RANGES = "PCLV"  # Point Blank, Close, Long and Very Long


def printed(unit_type: UnitType, weapon: Weapon) -> dict[str, Json]:
    rating = "" if weapon.rating is Rating.NONE else weapon.rating.value
    rating = rating or ("F!" if weapon.flame else "G!" if weapon.grenade else "")
    return {
        "symbol": unit_type.role.value if unit_type.vehicle is None else unit_type.vehicle.kind.value,
        "full": unit_type.steps,
        "vof": rating,
        "launcher": weapon.grenade and rating != "G!",
        "tripod": weapon.tripod,
        "range": _RANGES[min(weapon.range, len(_RANGES) - 1)] if rating else "",
    }


def counter(state: MissionState, unit: Unit) -> dict[str, Json]:
    """Whatever does not apply is left out."""
    has_ammo = unit.type.ammo is not None and ammunition.tracks_ammo(state)
    fields = {
        "id": unit.id,
        "friendly": unit.friendly,
        **printed(unit.type, unit.weapon),
        "team": unit.lat and unit.lat.value,
        "steps": unit.steps,
        "experience": unit.experience.value,
        "platoon": unit.platoon,
        "ammo": "0" if unit.out_of_ammo else str(unit.ammo) if has_ammo else "",
        "radio": any(radio.model is not RadioModel.EE8 for radio in unit.radios),
        "phone": any(radio.model is RadioModel.EE8 for radio in unit.radios),
        "assets": len(unit.assets) + bool(unit.cargo),
        "casualties": unit.casualties,
        "pinned": unit.pinned,
        "exposed": unit.exposed,
        "unspotted": not unit.spotted,
        "mined": unit.mined or unit.trapped,
        "ready": unit.id in state.traffic.ready and unit.id not in state.traffic.acted,
        "aboard": unit.aboard,
        "passengers": len(fleet.passengers(state, unit)) if unit.is_vehicle else 0,
        "zone": unit.zone and unit.zone.value,
    }
    return {name: value for name, value in fields.items() if value}


def headquarters(state: MissionState) -> list[Unit]:
    return [unit for unit in state.side(True) if unit.role in HQ_ROLES]


def heard_by(state: MissionState, unit: Unit) -> list[Unit]:
    """The other HQs that could give it an order now (4.1, 4.3)."""
    return [
        hq
        for hq in headquarters(state)
        if hq.id != unit.id and communications.why_not_order(state, hq, unit) is None
    ]


def on_the_map(state: MissionState, unit: Unit) -> dict[str, Json]:
    """A counter, with those who are in touch with it."""
    face = counter(state, unit)
    if unit.friendly and unit.zone is None and not fleet.is_a(unit, *LIFTS):
        face["hears"] = [hq.id for hq in heard_by(state, unit)]
        if not face["hears"] and unit.role not in (Role.CO_HQ, Role.HIGHER_HQ):
            face["out_of_touch"] = True
    return face
