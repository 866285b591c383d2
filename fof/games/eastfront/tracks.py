"""Where a game stands, apart from its blocks."""

from typing import NamedTuple

from msgspec import Struct

from fof.games.eastfront.terms import AXIS, Beachhead, CounterSet, Country, Month, Stage, Weather
from fof.games.eastfront.units import NOWHERE
from fof.hexes.sets import Hex, HexSet


class Control(Struct, frozen=True):
    """Who held what when the phase began (8.1)."""

    friendly: tuple[HexSet, HexSet]
    battles: HexSet
    last_axis: HexSet  # the hexes that the Axis held last, disputed or not (8.34)


class Tracks(Struct):
    """Everything here is public, and every value immutable."""

    month: Month
    fortnight: int  # 0 or 1
    control: Control
    stage: Stage = Stage.OPENING
    active: int = AXIS
    is_second_turn: bool = False
    weather: Weather = Weather.DRY
    west_weather: Weather = Weather.DRY
    deployed: tuple[int, ...] = ()  # the sides that have set up
    axis_defends: HexSet = 0  # battles where the Axis is the Original Defender
    new_battles: HexSet = 0
    supreme_moves: int = 0
    crossings: tuple[tuple[Hex, Hex], ...] = ()  # of battle hexsides, this phase: (battle, other hex)
    closed_sides: tuple[tuple[Hex, Hex], ...] = ()  # those that have reached their limit
    port_calls: tuple[Hex, ...] = ()  # this turn
    airstrikes: tuple[tuple[Hex, int], ...] = ()  # (target, dice)
    supported: HexSet = 0
    active_battles: HexSet = 0
    partial_hits: int = 0
    released: CounterSet = 0  # expedition units (16.4)
    release_ports: HexSet = 0  # those of Odessa and Sevastopol that the Axis holds
    fallen: CounterSet = 0  # Axis counters that have been eliminated or recalled (11.42)
    surrendered: tuple[Country, ...] = ()
    group_e: bool = False
    guarded: HexSet = 0  # hexes of the Hungarian Plain that have taken their block
    beachhead: Beachhead = Beachhead.PREPARING
    beachhead_hex: Hex = NOWHERE


class Order(NamedTuple):
    """An order that is half given."""

    verb: str
    unit: int
    via: tuple[Hex, ...] = ()


class Desk(Struct, frozen=True):
    """What only the side that is deciding knows."""

    order: Order | None = None
    points: int = 0  # production points left
    beachhead_order: Beachhead | None = None
    proposal: tuple[tuple[Hex, int], ...] = ()  # the default set-up: each counter's place and CV
