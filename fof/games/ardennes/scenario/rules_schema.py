"""The shape of rules.toml. Pairs are German, then Allied."""

from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct

from fof.core.data.shapes import EVERY
from fof.games.ardennes.terms import DefenseResult, DisengagementResult, Morale, Outcome, Settlement, Terrain

T = TypeVar("T")
Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
Points: TypeAlias = Annotated[float, Meta(ge=0.5, le=99, multiple_of=0.5)]
Six: TypeAlias = tuple[T, T, T, T, T, T]
Seven: TypeAlias = tuple[T, T, T, T, T, T, T]
Columns: TypeAlias = Annotated[tuple[Outcome, ...], Meta(min_length=9, max_length=9)]


class Table(Struct, forbid_unknown_fields=True):
    pass


class Calendar(Table):
    first_day: Positive
    frozen_from: Positive
    clear_from: Positive
    demolition_from: Positive
    prepared_bridges_open: Count
    boundaries_until: Count
    committed_until: Count
    british_freed: Positive
    extended_to: Positive


class Rates(Table):
    clear: Points
    woods: Points
    forest: Points
    rough: Points
    primary: Points
    secondary: Points
    forest_road: Points


class Movement(Table):
    foot: Rates
    mud: Rates
    frozen: Rates
    leave_zoc: Count
    extended: Count
    tactical_hexes: Annotated[int, Meta(ge=0, le=2)]
    least_tactical: Count
    leave_map: Count
    truck: Count
    prime_mover: Count
    traffic: Count
    bottleneck: Count
    bottleneck_held: Count
    night_marked: Count


class Markers(Table):
    strategic: tuple[Count, Count]
    brigades: tuple[str, ...]
    prime_movers: dict[str, Count]
    traffic_from: tuple[Positive, Positive]
    traffic_fades_from: Positive
    night: Count
    roadblocks: Count
    roadblock_range: Count


class Stacking(Table):
    points: Positive
    tank_steps: Positive
    artillery: Positive


class Bridges(Table):
    blown_on: Count
    enemy_range: Count
    enemy_turn: Count
    shaken: Count


class Combat(Table):
    results: Six[Columns]
    fire_fight: Six[Outcome]
    determined_defense: Seven[DefenseResult]
    disengagement: Six[DisengagementResult]
    jabos: Six[Count]
    defensive_artillery: tuple[Six[Count | Literal["TOT"]], Six[Count | Literal["TOT"]]]
    most_guns: Count
    most_formations: Positive
    factor_limit: Positive
    blocking_defense: Count
    blocking_hexes: Positive
    antwerp_margin: Count
    rally_on: Count
    morale: Annotated[dict[Morale, Annotated[int, Meta(ge=-6, le=6)]], EVERY]


class Bonus(Table):
    terrain: dict[Terrain, Count]
    settlement: dict[Settlement, Count]
    west_wall: Count
    improved: Count
    tanks_alone: Count


class Supply(Table):
    overland: Annotated[int, Meta(ge=2, le=99)]
    guns: Count
    guns_on_turn_two: Count
    surrender: Seven[int]
    air_drop: int
    surrender_at: Annotated[dict[Morale, Positive], EVERY]


class Shortage(Table):
    one_of: tuple[str, ...] = ()
    all_of: tuple[str, ...] = ()
    west_map: str = ""  # an army
    allies_pick: bool = False


class Fuel(Table):
    from_turn: Positive
    clear_weather: Count
    tables: tuple[Seven[Shortage], ...]


class Dumps(Table):
    defense: Positive
    last_turn: Positive
    blown_on: Count
    blown_in_attack_on: Count
    relief_turns: Annotated[tuple[Positive, ...], Meta(min_length=1)]


class Replacements(Table):
    points: tuple[tuple[Count, ...], tuple[Count, ...]]
    range: Count
    heavy_tq: Positive


class Special(Table):
    airdrop_survives_on: Count
    uncertain_arrives_on: Count
    uncertain_waits_on: Count
    disguise_works_on: Count


class Victory(Table):
    exit_factors: Positive
    meuse_towns: Positive
    west_hexes: Positive
    areas: Positive
    factors_a_point: Positive
    extended_west_hexes: Positive


class Rules(Table):
    calendar: Calendar
    movement: Movement
    markers: Markers
    stacking: Stacking
    bridges: Bridges
    combat: Combat
    bonus: Bonus
    supply: Supply
    fuel: Fuel
    dumps: Dumps
    replacements: Replacements
    special: Special
    victory: Victory


def look_up(results: tuple[T, ...], roll: int, lowest: int = 1) -> T:
    """A table's result for a modified die; its first and last lines take all beyond them."""
    return results[max(0, min(len(results) - 1, roll - lowest))]
