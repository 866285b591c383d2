"""When the script spends a skill (12.7): on an attempt that it is about to make, and that matters."""

from typing import Final

from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.fire import volume
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, Skill

VERB: Final = "skill"
SINGLE_PURPOSE: Final = ("rally", "detach")  # their skills serve nothing else, and so are not kept back

_AUTOMATIC: Final = {
    "spot": Skill.AUTO_SPOT,
    "cover": Skill.AUTO_COVER,
    "concentrate": Skill.AUTO_CONCENTRATE,
    "infiltrate": Skill.AUTO_INFILTRATE,
    "grenade": Skill.AUTO_GRENADE,
}
_ATTEMPTS: Final = (*_AUTOMATIC, "rally", "reconstitute", "call")


def skill_for(state: MissionState, unit: Unit, verb: str) -> tuple[str, str] | None:
    """Who should use which skill for this order. Nobody readies a second."""
    if verb == "rally" and unit.role is Role.PARALYZED_TEAM and not unit.pinned:
        [hq] = ORDERS[verb].issuers(state, unit)
        return _first_usable(state, hq, Skill.PARALYZED_TO_ASSAULT, Skill.PARALYZED_TO_FIRE)
    if verb == "detach":
        return _first_usable(state, unit, Skill.SPAWN_TEAM)
    if verb not in _ATTEMPTS or (verb == "rally" and not volume.has_vof(state, unit.place)):
        return None
    return _first_usable(state, unit, _AUTOMATIC.get(verb, Skill.EXTRA_DRAW), Skill.EXTRA_DRAW)


def _first_usable(state: MissionState, unit: Unit, *wanted: Skill) -> tuple[str, str] | None:
    if any(marker.user == unit.id for marker in state.ledger.skills):
        return None
    usable = list(ORDERS[VERB].options(state, unit, ()))
    return next(((unit.id, skill.value) for skill in wanted if skill.value in usable), None)


def has_initiative(state: MissionState, unit: Unit) -> bool:
    return Skill.INITIATIVE.value in ORDERS[VERB].options(state, unit, ())
