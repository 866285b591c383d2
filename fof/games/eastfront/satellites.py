"""Where the Axis satellites may go (2.66, 16.4)."""

from fof.games.eastfront.scenario.counters import Counter
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, SOVIET, CounterSet, Trait
from fof.games.eastfront.units import Unit
from fof.hexes.sets import Hex, HexSet, has, members


def is_restricted(state: EastFrontState, counter: Counter) -> bool:
    return counter.nation is not None and not has(state.tracks.released & ~state.tracks.fallen, counter.id)


def zone(state: EastFrontState, counter: Counter) -> HexSet:
    """Where a counter belongs. The zone of a restricted Italian is off the map."""
    if counter.nation is None or not is_restricted(state, counter):
        return state.board.land
    return state.board.satellite_zones.get(counter.nation, 0)


def is_astray(state: EastFrontState, unit: Unit) -> bool:
    return unit.counter.nation is not None and not has(zone(state, unit.counter), unit.hex)


def barred_from(state: EastFrontState, hex_: Hex) -> CounterSet:
    """The Axis counters that do not belong in a hex."""
    counters = state.scenario.counters[AXIS]
    return sum(
        1 << id for id in members(state.scenario.satellites) if not has(zone(state, counters[id]), hex_)
    )


def watch_ports(state: EastFrontState) -> None:
    """The fall of Odessa or Sevastopol releases expedition units; the loss of either restricts them all."""
    tracks, board = state.tracks, state.board
    axis, soviet = tracks.control.friendly[AXIS], tracks.control.friendly[SOVIET]
    if tracks.release_ports & soviet:
        tracks.release_ports &= ~soviet
        if tracks.released & ~tracks.fallen:
            state.record("restricted")
        tracks.released = 0
    held = axis & (board.odessa | board.sevastopol)
    if held & ~tracks.release_ports:
        tracks.release_ports |= held
        ports = {Trait.ODESSA: board.odessa, Trait.SEVASTOPOL: board.sevastopol}
        freed = [
            counter
            for counter in state.scenario.counters[AXIS]
            if ports.get(counter.trait, 0) & tracks.release_ports
            and not has(tracks.fallen | tracks.released, counter.id)
        ]
        tracks.released |= sum(1 << counter.id for counter in freed)
        if freed:
            state.record("released", units=[counter.name for counter in freed])
