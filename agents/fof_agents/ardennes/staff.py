"""The script's choices about guns, fuel, bridges, traffic and new units."""

import numpy as np

from fof.core.action import Action
from fof.games.ardennes import fuel, stacking
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import Unit
from fof.hexes.sets import members
from fof_agents.ardennes.answers import SURE, Answer, Option, Ratings, Topic
from fof_agents.ardennes.menu import Menu
from fof_agents.operations.fields import kernel

AHEAD_OF_A_COLUMN = kernel(0.1, 0.9, 1, 0.9, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05)
SAFE_TO_REBUILD = 4  # hexes from the enemy


def resupply(menu: Menu) -> Action:
    """The guns with the most enemies in range."""
    enemies = members(menu.state.occupied[ALLIED])

    def targets(action: Action) -> float:
        gun = menu.unit(action)
        return (
            float((menu.atlas.distance[gun.hex, enemies] <= gun.counter.range).sum()) if gun.hex >= 0 else 0
        )

    return menu.best("ready", targets)


def shortage(menu: Menu) -> Action:
    """The Germans give up their weakest division, and the Allies take the strongest and furthest forward."""
    question = menu.question
    assert isinstance(question, fuel.Shortage)

    def weight(action: Action) -> float:
        units = fuel.affected(menu.state, action.target, question.west_only)
        total = sum(
            unit.attack * (10 + (menu.atlas.depth[unit.hex] if unit.hex >= 0 else 0)) for unit in units
        )
        return float(-total if menu.side == GERMAN else total)

    return menu.best("starve", weight)


def engineering(menu: Menu) -> Answer:
    rest = menu.find("burn") or menu.best("repair", lambda action: _worth_repairing(menu, action), above=0)
    options = [
        Option(action, SURE if _worth_blowing(menu, action) else -SURE, hex=_ends(menu, action)[0])
        for action in menu.of("blow")
    ]
    return Ratings(Topic.BRIDGE, [*options, Option(rest, 0.0)])


def _ends(menu: Menu, action: Action) -> tuple[int, int]:
    """A bridge's end on the side's own bank, then the other."""
    ground = menu.state.ground
    own, other = sorted(
        ground.bridges[ground.bridge_named[action.target]], key=lambda end: menu.survey.pressure[end]
    )
    return own, other


def _worth_blowing(menu: Menu, action: Action) -> bool:
    """Not one that the side is about to attack across, nor one with its own vehicles beyond."""
    state, distance = menu.state, menu.atlas.distance
    own, other = _ends(menu, action)
    near = [unit for unit in state.on_map(menu.side) if distance[unit.hex, other] <= 3]
    stranded = any(
        unit.counter.vehicle and distance[unit.hex, other] < distance[unit.hex, own] for unit in near
    )
    outnumbered = menu.survey.threat[own] > 0.8 * sum(unit.attack for unit in near)
    return not stranded and bool(outnumbered) and (menu.side == ALLIED or state.frozen_ground)


def _worth_repairing(menu: Menu, action: Action) -> bool:
    return menu.side == GERMAN or (
        menu.state.clear_skies and menu.survey.nearest[_ends(menu, action)[1]] >= SAFE_TO_REBUILD
    )


def demolition(menu: Menu) -> Action:
    return menu.find("blow") or menu.find("burn") or menu.decline


def traffic(menu: Menu) -> Action:
    """On the roads ahead of the enemy's mechanized reserves, above all where there is no way round."""
    state, atlas = menu.state, menu.atlas
    contact = atlas.distance[members(state.occupied[menu.side])].min(axis=0, initial=99).astype(np.float64)
    columns = [
        unit for unit in state.on_map(1 - menu.side) if unit.counter.mechanized and contact[unit.hex] > 1
    ]
    scores = 0.02 * atlas.main_road + 0.0
    for unit in columns:
        scores += unit.attack * AHEAD_OF_A_COLUMN[atlas.distance[unit.hex]] * (contact < contact[unit.hex])
    scores *= atlas.road * (1 + atlas.narrow + 0.5 * atlas.junction + 0.5 * atlas.main_road) * (contact > 1)
    if menu.side == ALLIED:
        scores *= 0.5 + menu.survey.lanes
    block = menu.best_hex(
        "block", scores + 20 * atlas.victory * menu.survey.prizes if menu.of("block") else scores, above=0
    )
    return menu.best_hex("jam", scores) if block.declines else block


def deploy(menu: Menu) -> Action:
    state, survey = menu.state, menu.survey
    need = survey.need(survey.cover)
    towns = state.board.towns
    return menu.best_hex(
        "at",
        need * menu.atlas.mask(stacking.with_room(state, state.units[menu.question.unit], towns)),
        above=0,
    )


def drop(menu: Menu) -> Action:
    """On a main road behind the enemy, as near as may be to his reinforcements' way in."""
    atlas = menu.atlas
    behind = atlas.home[ALLIED] + 0.3 * atlas.depth
    return menu.best_hex(
        "at", 10.0 * atlas.main_road + 3 * atlas.junction - abs(behind - 9) - 10 * (menu.survey.nearest < 3)
    )


def _restored(menu: Menu, unit: Unit) -> float:
    if unit.hex < 0:
        return 0.5 * unit.defense
    whole = unit.flipped(False)
    attacking = menu.side == GERMAN and menu.state.beside_enemy(unit)
    return whole.attack + whole.defense - unit.attack - unit.defense - 2 * attacking + 0.1 * whole.defense


def replacement(menu: Menu) -> Answer:
    units = [(action, menu.unit(action)) for action in menu.of("replace")]
    options = [Option(action, 2 * _restored(menu, unit), unit, unit.hex) for action, unit in units]
    return Ratings(Topic.REPLACEMENT, options) if options else menu.decline


def rebuild(menu: Menu) -> Action:
    return menu.best_hex("at", menu.survey.worth)


def send_to_antwerp(menu: Menu) -> Action:
    return menu.best("send", lambda action: float(menu.survey.nearest[max(menu.unit(action).hex, 0)]))
