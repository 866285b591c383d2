"""Reads the movement and interception tables."""

from typing import Annotated, Final

import msgspec

from fof.core.sources import Sources
from fof.games.nato.scenario.board import Board
from fof.games.nato.scenario.movement import InterceptionColumn, Limits, MovementTables
from fof.games.nato.scenario.rules_schema import Count, Positive
from fof.games.nato.scenario.terms import Exposure, Hexside, Terrain

KEY: Final = "movement"


class LimitsSection(msgspec.Struct, forbid_unknown_fields=True):
    mountain_by_pass: Positive
    enter_ezoc: Count
    leave_ezoc: Count
    interdiction: Count
    nuclear_marker: Count
    iron_curtain: Count
    march_factor: Positive
    rail_range: Count
    rail_capacity: tuple[Count, Count]
    declaration_range: Count
    interception_ezoc: int
    helicopter_range: Count
    reserve_helicopter_range: Count
    gunship_range: Count
    helicopter_defense: Count
    flak_hit: Count
    city_flak_hit: Count


class ColumnSection(msgspec.Struct, forbid_unknown_fields=True):
    wp: dict[Exposure, list[Count]]
    nato: dict[Exposure, list[Count]]


class InterceptionSection(msgspec.Struct, forbid_unknown_fields=True):
    bands: Annotated[list[Positive], msgspec.Meta(min_length=1)]
    conus_column: str
    columns: dict[str, ColumnSection]

    def __post_init__(self) -> None:
        if self.bands != sorted(set(self.bands)):
            raise ValueError("the bands of turns must rise")
        if self.conus_column not in self.columns:
            raise ValueError(f"there is no column {self.conus_column!r}")
        for name, column in self.columns.items():
            for values in (column.wp, column.nato):
                if any(len(values.get(exposure, ())) != len(self.bands) for exposure in Exposure):
                    raise ValueError(f"{name} needs a value for each kind of airspace in each band")


class MovementFile(msgspec.Struct, forbid_unknown_fields=True):
    terrain: dict[Terrain, Positive]
    hexsides: dict[Hexside, Count]
    limits: LimitsSection
    interception: InterceptionSection


def load_movement(sources: Sources, board: Board) -> MovementTables:
    file = sources.document(KEY, MovementFile)
    missing = [kind.value for kind in Terrain if kind not in file.terrain and kind is not Terrain.SEA]
    if missing:
        sources.report(KEY, f"no cost for {', '.join(missing)}", ("terrain",))
    table = file.interception
    return MovementTables(
        board=board,
        terrain=dict.fromkeys(map(Terrain, missing), 1) | file.terrain,
        hexsides=file.hexsides,
        limits=Limits(**msgspec.structs.asdict(file.limits)),
        interception={
            name: (InterceptionColumn(table.bands, column.wp), InterceptionColumn(table.bands, column.nato))
            for name, column in table.columns.items()
        },
        conus=InterceptionColumn(table.bands, table.columns[table.conus_column].nato),
    )
