"""The part of an observation that has a value for each land hex in play."""

from fof.games.nato import airspace, cities, zoc
from fof.games.nato.campaign import fortifications, reforger
from fof.games.nato.decisions import Question
from fof.games.nato.encoding.tracks import FEW
from fof.games.nato.scenario.board import Board
from fof.games.nato.scenario.terms import NATO, WP, Hexside, Terrain
from fof.games.nato.state import NatoState
from fof.games.nato.strikes.record import Weapon
from fof.hexes.sets import Hex, HexSet, first, has, only, set_of

TERRAINS = list(Terrain)
HEXSIDES = list(Hexside)
AMOUNTS = ("Pact attack", "Pact defense", "NATO attack", "NATO defense", "port traffic", *Weapon)
STACK = 40  # the scale of a hex's total strength


def ground(board: Board, hex_: Hex) -> list[float]:
    """What is printed in a hex, and on its west, south-west and south-east sides."""
    port = board.port_at.get(hex_)
    beyond = [hex_ + offset for offset in board.grid.offsets[:3]]
    sides = [
        board.hexside(hex_, other) if other in board.grid.neighbours[hex_] else Hexside.BLOCKED
        for other in beyond
    ]
    return [
        TERRAINS.index(board.terrain[hex_]) / len(TERRAINS),
        has(board.coastal, hex_),
        port.capacity / FEW if port else 0,
        *[HEXSIDES.index(side) / len(HEXSIDES) for side in sides],
    ]


def marked(state: NatoState, question: Question | None) -> list[HexSet]:
    """The sets of hexes: control, airspace, every kind of marker, and the hex in question."""
    strikes, combat = state.strikes, state.combat
    sets = []
    for side in (WP, NATO):
        sets += [
            state.occupied(side),
            zoc.zoc(state, side),
            airspace.covered(state, side),
            cities.free(state, side),
            state.conquered[side],
            strikes.interdicted[side],
        ]
    sets += [state.overrun_sites, state.resupplied, state.lift.flown, state.lift.ferry_used]
    sets += [combat.markers, combat.breakthroughs, combat.fought, strikes.struck]
    sets.append(set_of([operation.destination for operation in state.lift.declared]))
    sets.append(set_of([first(each.waypoint) for each in state.lift.declared if each.waypoint]))
    sets.append(only(combat.battle.hex) if combat.battle else 0)
    sets.append(only(question.hex) if question and question.hex >= 0 else 0)
    sets += [fortifications.standing(state), reforger.site_hexes(state), state.campaign.violated]
    arsenal = state.scenario.arsenal
    if arsenal.chemical_allowed or arsenal.nuclear_allowed:
        sets += [*strikes.nonpersistent_gas, *strikes.persistent_gas, strikes.fresh_gas]
        sets += [strikes.nuclear, strikes.ghost_towns]
    return sets


def strengths(state: NatoState, hex_: Hex) -> list[float]:
    """The first four of AMOUNTS."""
    totals = [0, 0, 0, 0]
    for unit in state.units_at(hex_):
        totals[2 * unit.side] += unit.attack
        totals[2 * unit.side + 1] += unit.defense
    return [total / STACK for total in totals]


def tallies(state: NatoState) -> list[tuple[int, Hex, float]]:
    """What adds up to the others, each as (place in AMOUNTS, hex, value)."""
    traffic = AMOUNTS.index("port traffic")
    found = [(traffic, port, steps / FEW) for port, steps in state.lift.port_traffic.items()]
    return found + [(AMOUNTS.index(strike.weapon), strike.hex, 1 / 2) for strike in state.strikes.plotted]
