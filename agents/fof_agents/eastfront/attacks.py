"""Mustering an attack on one hex: the strongest blocks that can be spared, as many as pay."""

from typing import NamedTuple

from fof.games.eastfront import weather
from fof.games.eastfront.battle import fire
from fof.games.eastfront.movement.routes import hexside_limit
from fof.games.eastfront.terms import Weather
from fof.games.eastfront.units import ASSAULTING, OVER_RIVER, Unit
from fof.hexes.sets import Hex, has
from fof_agents.eastfront.layout import Layout
from fof_agents.eastfront.odds import Odds

HOPELESS = -1e6


class Attack(NamedTuple):
    hex: Hex
    gain: float
    odds: Odds
    joining: list[Unit]


class Target(NamedTuple):
    hex: Hex
    there: list[Unit]  # the friendly blocks that fight in it already
    is_supported: bool
    air: int  # dice


def muster(layout: Layout, target: Target, able: list[Unit], leader: Unit | None = None) -> Attack:
    """The gain is over not fighting, or over a new battle as it is. A `leader` always goes."""
    state, hex_ = layout.state, target.hex
    is_old = has(state.battles & ~state.tracks.new_battles, hex_)
    is_assault = not is_old and all(unit.marks & ASSAULTING for unit in target.there)
    group = target.there.copy()
    best, gain = Attack(hex_, HOPELESS, Odds(), []), layout.cutting(hex_)
    if group:
        odds = layout.odds.of(
            hex_, group, target.is_supported, target.air, _repulse(layout, group, hex_) * is_assault
        )
        gain -= 0 if is_old else odds.worth
        best = best if leader else Attack(hex_, odds.worth + gain, odds, [])
    joining: list[Unit] = []
    crossed = [other for battle, other in state.tracks.crossings if battle == hex_]
    others, cv = layout.heights.get(hex_, 0), layout.cvs.get(hex_, 0)
    ready = {unit.id: (unit.cv * unit.counter.offense - layout.staying(unit), unit) for unit in able}
    room = layout.room(hex_)
    while (ready or (leader and not joining)) and len(joining) < room:
        unit = leader if leader and not joining else max(ready.values(), key=lambda each: each[0])[1]
        ready.pop(unit.id, None)
        approach = _approach(layout, unit, hex_, crossed, is_assault)
        if approach is None:
            if unit is leader:
                break
            continue
        gone = [each.hex for each in joining].count(unit.hex)
        gain += layout.worth(unit, hex_, others + len(joining), cv) - layout.staying(unit, gone)
        for id, (_, mate) in ready.items():
            if mate.hex == unit.hex:
                ready[id] = (mate.cv * mate.counter.offense - layout.staying(mate, gone + 1), mate)
        cv += unit.cv
        is_assault = is_assault and state.board.rivers.between(approach, hex_)
        crossed.append(approach)
        joining.append(unit)
        group.append(unit)
        repulse = _repulse(layout, group, hex_) if is_assault else 0
        odds = layout.odds.of(hex_, group, target.is_supported, target.air, repulse)
        total = odds.worth + gain + layout.safety(joining, hex_)
        if total > best.gain:
            best = Attack(hex_, total, odds, joining.copy())
    return best


def _approach(layout: Layout, unit: Unit, hex_: Hex, crossed: list[Hex], is_assault: bool) -> Hex | None:
    """The hex that it would come in from, as the engine picks it (6.33, 7.5)."""
    state = layout.state
    sides = [
        side
        for side in layout.routes(unit).approaches(hex_)
        if side not in crossed or crossed.count(side) < hexside_limit(state, hex_, side)
    ]
    if is_assault:
        sides.sort(key=lambda side: state.board.rivers.between(side, hex_))
    return sides[0] if sides else None


def _repulse(layout: Layout, group: list[Unit], hex_: Hex) -> int:
    if weather.at(layout.state, hex_) is Weather.SNOW:
        return 0
    return fire.repulse_number(layout.state, [group[0].marked(OVER_RIVER)], hex_)
