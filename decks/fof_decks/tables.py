"""Reading decks from their tables. A cell that holds a list separates its items with spaces."""

from enum import Enum
from typing import Annotated, Final, TypeVar

import msgspec

from fof.core.sources import Rows, Sources
from fof_decks.action import WIDEST_RANDOM_COLUMN, ActionCard, HitEffect, Mark
from fof_decks.deck import RESHUFFLE
from fof_decks.terrain import Block, Border, Going, TerrainCard

MOST_TERRAIN_CARDS: Final = 500

_Count = Annotated[int, msgspec.Meta(ge=0, le=20)]
_Modifier = Annotated[int, msgspec.Meta(ge=-20, le=20)]
_Effects = Annotated[tuple[HitEffect, ...], msgspec.Meta(min_length=1, max_length=2)]


class _Feature(Enum):
    HILL = "hill"
    BUILDINGS = "buildings"
    MULTI_STORY = "multi_story"
    TOWER = "tower"
    LANDABLE = "landable"
    RAISED = "raised"
    ROOFTOP = "rooftop"


class _ActionRow(msgspec.Struct, forbid_unknown_fields=True):
    number: Annotated[int, msgspec.Meta(ge=1, le=RESHUFFLE - 1)]
    activated: _Count
    initiative: _Count
    anti_tank: _Modifier
    hit_up_to: _Modifier
    pin_up_to: _Modifier
    veteran_hit: _Effects
    line_hit: _Effects
    green_hit: _Effects
    random_numbers: tuple[int, ...]
    marks: tuple[Mark, ...] = ()

    def __post_init__(self) -> None:
        columns = range(2, WIDEST_RANDOM_COLUMN + 1)
        fits = [1 <= number <= options for number, options in zip(self.random_numbers, columns, strict=False)]
        if len(self.random_numbers) != len(columns) or not all(fits):
            raise ValueError(f"card {self.number} needs an R# for each of 2 to 12 options")


class _TerrainRow(msgspec.Struct, forbid_unknown_fields=True):
    number: Annotated[int, msgspec.Meta(ge=1, le=MOST_TERRAIN_CARDS)]
    name: str
    concealment_dark: _Modifier
    concealment_white: _Modifier
    cover_potential: _Count
    cover_draw: _Count
    burst: _Modifier
    going: Going
    features: tuple[_Feature, ...] = ()
    white_borders: tuple[Border, ...] = ()
    block: Block | None = None
    inside: _Modifier = 0


ACTION_DECK: Final = Rows(_ActionRow, RESHUFFLE)
TERRAIN_DECK: Final = Rows(_TerrainRow, MOST_TERRAIN_CARDS)

_Row = TypeVar("_Row", _ActionRow, _TerrainRow)


def read_action_cards(sources: Sources, key: str) -> tuple[ActionCard, ...]:
    rows = _in_order(sources, key, sources.table(key, _ActionRow), RESHUFFLE - 1)
    for column, options in enumerate(range(2, WIDEST_RANDOM_COLUMN + 1)):
        absent = set(range(1, options + 1)) - {row.random_numbers[column] for row in rows}
        if absent:  # some rules draw again until it comes up
            sources.report(key, f"no card has the R# {min(absent)} in the column for {options} options")
    return tuple(ActionCard(**msgspec.structs.asdict(row)) for row in rows)


def read_terrain_cards(sources: Sources, key: str) -> tuple[TerrainCard, ...]:
    rows = sources.table(key, _TerrainRow)
    return tuple(map(_terrain_card, _in_order(sources, key, rows, len(rows))))


def _in_order(sources: Sources, key: str, rows: list[_Row], count: int) -> list[_Row]:
    absent = sorted(set(range(1, count + 1)) - {row.number for row in rows})
    if absent:
        sources.report(key, f"the cards must be numbered 1 to {count}, but there is no card {absent[0]}")
    return sorted(rows, key=lambda row: row.number)


def _terrain_card(row: _TerrainRow) -> TerrainCard:
    printed = msgspec.structs.asdict(row)
    features = printed.pop("features")
    printed |= {feature.value: feature in features for feature in _Feature}
    return TerrainCard(**printed)
