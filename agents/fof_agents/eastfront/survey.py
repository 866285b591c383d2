"""One side's forces and fortunes in a few numbers: the viewer's as they are, the enemy's as estimated."""

from typing import NamedTuple

from fof.games.eastfront import economy, lines, satellites
from fof.games.eastfront.fog.estimates import Estimator
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, Trait
from fof.games.eastfront.units import AWAITED, ELIMINATED, GONE, UNUSED
from fof.hexes.sets import has, members, set_of
from fof_agents.eastfront import objectives
from fof_agents.eastfront.intelligence import hq_steps


class Survey(NamedTuple):
    production: float
    hq_steps: float
    spent_hqs: float  # those at I or less
    lost: float  # victory points, for what is eliminated or restricted
    steps: float
    punch: float  # the steps of armor and shock blocks
    blocks: float
    cut_off: float  # blocks
    engaged: float
    at_front: float  # steps within two hexes of the enemy
    besieging: float  # the enemy's production points in hexes that it contests
    threatening: float  # those within two hexes of its blocks
    ground: float  # hexes that it controls


def survey(state: EastFrontState, side: int, viewer: int) -> Survey:
    board, units, hostile = state.board, state.on_map(side), state.tracks.control.friendly[1 - side]
    if side == viewer:
        hqs: list[float] = [unit.cv for unit in units if unit.counter.is_hq]
        forces = [(u.hex, float(u.cv), float(u.counter.offense)) for u in units if not u.counter.is_hq]
        steps = sum([cv for _, cv, _ in forces])
    else:
        hqs = list(hq_steps(state, side).values())
        estimates = zip(units, map(Estimator(state, side).of, units), strict=True)
        forces = [(unit.hex, each.cv, each.offense) for unit, each in estimates]
        steps = sum([cv for _, cv, _ in forces]) - sum(hqs)
    fed, near = (
        lines.in_supply(state, side) | board.fortresses,
        board.grid.within(state.occupied[1 - side], 2),
    )
    prizes = objectives.prizes(state, side)
    wanted, spearheads = set_of(prizes) & hostile, state.occupied[side] & fed
    return Survey(
        production=economy.production_level(state, side),
        hq_steps=sum(hqs),
        spent_hqs=sum([cv < 1.5 for cv in hqs]),
        lost=_lost(state, side, viewer, len(hqs)),
        steps=steps,
        punch=sum([cv * (offense - 1) for _, cv, offense in forces if offense > 1]),
        blocks=len(units),
        cut_off=sum([state.heights[side][hex_] for hex_ in members(state.occupied[side] & ~fed)]),
        engaged=sum([state.heights[side][hex_] for hex_ in members(state.battles)]),
        at_front=sum([cv for hex_, cv, offense in forces if offense and near >> hex_ & 1]),
        besieging=sum([prizes[hex_] for hex_ in members(wanted & state.battles)]),
        threatening=sum([prizes[hex_] for hex_ in members(wanted & board.grid.within(spearheads, 2))]),
        ground=(state.tracks.control.friendly[side] & state.scenario.in_play).bit_count(),
    )


def _lost(state: EastFrontState, side: int, viewer: int, fielded_hqs: int) -> int:
    """17.1. A view lists no enemy block that is eliminated or awaited."""
    chart, units, counters = state.rules.victory, state.units[side], state.scenario.counters[side]
    absent = set_of([unit.id for unit in units if unit.hex in (UNUSED, AWAITED)])
    blocks = sum([unit.hex in (ELIMINATED, GONE) for unit in units])
    if side != viewer:
        absent |= state.dossiers[side].awaited
        blocks += len(counters) - len(units) - state.dossiers[side].awaited.bit_count()
    hqs = max(0, (state.scenario.hqs[side] & ~absent).bit_count() - fielded_hqs)
    points = chart.hq_eliminated * hqs + chart.eliminated[side] * (blocks - hqs)
    if side == AXIS:
        expedition = [
            c for c in counters if c.trait in (Trait.ODESSA, Trait.SEVASTOPOL) and not has(absent, c.id)
        ]
        points += chart.restricted * sum([satellites.is_restricted(state, counter) for counter in expedition])
    return points
