"""Which units may fight together (26.0)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.nato import headquarters
from fof.games.nato.scenario.counters import BERLIN_GARRISON
from fof.games.nato.scenario.terms import WP
from fof.games.nato.state import NatoState
from fof.games.nato.units import Unit

OTHER_FRONT: Final = Refusal("26.1.3", "only one Front, with any independent units, may attack together")
THIRD_ARMY: Final = Refusal("26.2.1", "no more than two nationalities may attack together")
SHARED_HEXSIDE: Final = Refusal("26.2.3", "two nationalities may not attack from the same hex")
SECOND_ALLIED_ATTACK: Final = Refusal("26.2.2", "an army joins only one multinational attack a turn")
MIXED_ASSAULT: Final = Refusal("26.2.8", "every unit in a NATO assault must be of one nationality")


def why_not_coordinate(state: NatoState, units: list[Unit], assault: bool = False) -> Refusal | None:
    """Why these units of one side may not make one attack."""
    if len(units) < 2:
        return None
    if units[0].side == WP:
        return None if share_a_front(state, units) else OTHER_FRONT
    nations = armies(units)
    if len(nations) == 1:
        return None
    if assault:
        return MIXED_ASSAULT
    if len(nations) > state.scenario.combat.most_armies:
        return THIRD_ARMY
    if any(nation in state.combat.allied for nation in nations):
        return SECOND_ALLIED_ATTACK
    for unit in units:
        if len(armies([other for other in units if other.hex == unit.hex])) > 1:
            return SHARED_HEXSIDE
    return None


def armies(units: list[Unit]) -> list[str]:
    """The nationalities of NATO units. Berlin's brigades, by themselves, count as one (26.2.7)."""
    if all(unit.counter.berlin_garrison for unit in units):
        return [BERLIN_GARRISON] if units else []
    return list(dict.fromkeys([unit.counter.nation.value for unit in units]))


def share_a_front(state: NatoState, units: list[Unit]) -> bool:
    """Whether all these Pact units are independent or can count as one Front's (26.1.1, 26.1.7)."""
    for unit in units:
        fronts = headquarters.fronts(state, unit)
        if fronts:
            return any(len(of_front(state, units, front)) == len(units) for front in fronts)
    return True


def of_front(state: NatoState, units: list[Unit], front: str) -> list[Unit]:
    """Those of these Pact units that can fight with a Front."""
    return [unit for unit in units if front in (headquarters.fronts(state, unit) or (front,))]


def can_defend_together(state: NatoState, units: list[Unit]) -> bool:
    """26.1.5, 26.2.5."""
    if len(units) < 2:
        return True
    return (
        share_a_front(state, units)
        if units[0].side == WP
        else len(armies(units)) <= state.scenario.combat.most_armies
    )


def comrades(state: NatoState, leader: Unit, units: list[Unit]) -> list[Unit]:
    """Those of these units that are of the leader's nationality, or can fight with its Front."""
    if leader.side != WP:
        return [unit for unit in units if len(armies([leader, unit])) == 1]
    groups = [of_front(state, units, front) for front in headquarters.fronts(state, leader)]
    if not groups:
        return [unit for unit in units if not headquarters.fronts(state, unit)]
    return max(groups, key=len)
