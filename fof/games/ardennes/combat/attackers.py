"""Who may attack, and with whom (8.4, 13.8, 14.1 to 14.3, 19.4, 19.5)."""

from itertools import combinations
from typing import Final

from fof.core.action import Refusal
from fof.games.ardennes import night, stacking
from fof.games.ardennes.combat.record import Battle
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.movement.barriers import enemy_hexes
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED
from fof.games.ardennes.units import (
    DIGGING,
    DISRUPTED,
    FOUGHT,
    NIGHT,
    REPLACED,
    RETREATED,
    STRATEGIC,
    Unit,
)
from fof.hexes.sets import Hex, HexSet, has, members, only

ARTILLERY: Final = Refusal("22.9", "artillery supports attacks, but cannot make them")
SPENT: Final = Refusal("14.1", "it has attacked or disengaged in this phase")
HINDRANCES: Final = {
    DISRUPTED: Refusal("18.2", "a disrupted unit cannot attack"),
    DIGGING: Refusal("15.8", "it is digging in"),
    REPLACED: Refusal("25.24", "it is taking in replacements"),
    STRATEGIC: Refusal("12.5", "it is in strategic movement"),
}
_HINDERED: Final = sum(HINDRANCES)
RESTING: Final = Refusal("25.35", "it is waiting for the night")
NOT_ADJACENT: Final = Refusal("14.1", "it is not next to the target")
FLANK_OPEN: Final = Refusal("13.8", "a German-held entry hex of its sector is not blocked")
TOO_MANY_FROM_OFF_MAP: Final = Refusal("13.8", "at most two hexes' worth may attack from a blocking position")
MIXED_NATIONS: Final = Refusal("8.4", "British and American units cannot attack together")
TOO_MANY_FORMATIONS: Final = Refusal("14.3", "two formations may attack, each with one unit attached")
ONE_STACK: Final = Refusal("19.4", "a breakthrough is made by one stack of the units that have just won")
OUTRUN: Final = Refusal("19.4", "a group with infantry on foot may have advanced only one hex")
NO_ENEMY: Final = Refusal("14.1", "there is no enemy there")
ATTACKED: Final = Refusal("14.1", "its defenders have fought in this phase")
NO_ATTACKER: Final = Refusal("14.1", "no unit that can attack is next to it")


def why_not_attack(state: ArdennesState, unit: Unit) -> Refusal | None:
    if unit.counter.artillery:
        return ARTILLERY
    if unit.marks & FOUGHT:
        return SPENT
    if unit.marks & _HINDERED:
        return next(refusal for mark, refusal in HINDRANCES.items() if unit.marks & mark)
    if state.night:
        return night.why_not_awake(unit)
    return RESTING if unit.marks & NIGHT else None


def reach_of(state: ArdennesState, unit: Unit) -> HexSet:
    """The hexes that it could attack from where it is."""
    if unit.hex >= 0:
        return state.ground.land.across(only(unit.hex))
    entry = state.board.blocked_entries.get(unit.hex)
    return entry.hexes if entry and offmap.secure(state, entry.sector) else 0


def has_defended(state: ArdennesState, hex_: Hex) -> bool:
    units = state.at(hex_)
    return has(state.attacked, hex_) or (bool(units) and all(unit.marks & RETREATED for unit in units))


def targets(state: ArdennesState, side: int) -> list[Hex]:
    enemy = enemy_hexes(state, side)
    fit = off_map = 0
    for hex_ in members(state.board.grid.adjacent(enemy) & state.occupied[side]):
        for unit in state.at(hex_):
            if why_not_attack(state, unit) is None:
                fit |= only(hex_)
                break
    for unit in state.roll(side, offmap.is_held_off_map):
        if why_not_attack(state, unit) is None:
            off_map |= reach_of(state, unit)
    return [
        hex_
        for hex_ in members((state.ground.land.across(fit) | off_map) & enemy)
        if not has_defended(state, hex_)
    ]


def why_not_target(state: ArdennesState, side: int, hex_: Hex) -> Refusal:
    if not has(enemy_hexes(state, side), hex_):
        return NO_ENEMY
    return ATTACKED if has_defended(state, hex_) else NO_ATTACKER


def within_command(state: ArdennesState, units: list[Unit]) -> bool:
    """14.3. An independent unit is a formation of its own, unless it is attached."""
    formations: dict[str, list[Unit]] = {}
    for unit in units:
        formations.setdefault(unit.counter.formation or f"({unit.id})", []).append(unit)
    most = state.rules.combat.most_formations
    if len(formations) <= most:
        return True
    for leaders in combinations(formations, most):
        strays = [unit for name, own in formations.items() if name not in leaders for unit in own]
        if len(strays) <= most and _attachable(
            strays, [{unit.hex for unit in formations[name]} for name in leaders]
        ):
            return True
    return False


def _attachable(strays: list[Unit], hosts: list[set[int]]) -> bool:
    """Whether each stray is stacked with a different one of the formations, which stand in these hexes."""
    if not strays:
        return True
    return any(
        strays[0].hex in hexes and _attachable(strays[1:], hosts[:host] + hosts[host + 1 :])
        for host, hexes in enumerate(hosts)
    )


def why_not_join(state: ArdennesState, battle: Battle, unit: Unit) -> Refusal | None:
    if unit.id in battle.attackers:
        return SPENT
    if not has(reach_of(state, unit), battle.target):
        entry = state.board.blocked_entries.get(unit.hex)
        return FLANK_OPEN if entry and has(entry.hexes, battle.target) else NOT_ADJACENT
    others = [state.units[each] for each in battle.attackers]
    if refusal := _why_not_breaking_through(state, battle, unit, others):
        return refusal
    if unit.id not in battle.spearhead and (refusal := why_not_attack(state, unit)):
        return refusal
    if others and others[0].counter.nation is not unit.counter.nation:
        return MIXED_NATIONS
    if unit.hex < 0 and not stacking.fits(
        state, [unit, *[each for each in others if each.hex < 0]], state.rules.combat.blocking_hexes
    ):
        return TOO_MANY_FROM_OFF_MAP
    return None if within_command(state, [*others, unit]) else TOO_MANY_FORMATIONS


def _why_not_breaking_through(
    state: ArdennesState, battle: Battle, unit: Unit, others: list[Unit]
) -> Refusal | None:
    """The group is named first. Fresh units may join it against a hex that has not yet defended."""
    if not battle.spearhead:
        return None
    if unit.id in battle.spearhead:
        group = [unit, *[each for each in others if each.id in battle.spearhead]]
        if any(each.id in battle.outran for each in group) and not all(
            each.counter.mechanized for each in group
        ):
            return OUTRUN
        return ONE_STACK if group[-1].hex != unit.hex else None
    return ONE_STACK if not others or has_defended(state, battle.target) else None


def candidates(state: ArdennesState, battle: Battle) -> list[Unit]:
    """The units that may be added to an attack now."""
    side, board = state.phasing, state.board
    near = [
        unit
        for hex_ in members(board.grid.around[battle.target] & state.occupied[side])
        for unit in state.at(hex_)
    ]
    if side == ALLIED and has(board.sources[ALLIED], battle.target):
        near += [
            unit for unit in state.roll(side, offmap.is_held_off_map) if unit.hex in board.blocked_entries
        ]
    return [unit for unit in near if why_not_join(state, battle, unit) is None]
