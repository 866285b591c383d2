"""The general constants, and the victory terms."""

from typing import Annotated, Literal

import msgspec

from fof.games.nato.scenario.rules import Victory, VictoryLevel
from fof.games.nato.scenario.terms import SIDES, Nation

Count = Annotated[int, msgspec.Meta(ge=0)]
Positive = Annotated[int, msgspec.Meta(ge=1)]
Side = Literal["wp", "nato"]
Year = Literal[1983, 1988]


class GeneralFile(msgspec.Struct, forbid_unknown_fields=True):
    stacking_limit: Positive
    supply_link: Positive
    supply_income: Count
    automatic_supply_turns: Count
    airspace_range: Count
    hq_return_delay: Positive
    refugee_turns: Count
    surrender_at: dict[Nation, Positive]
    city_points: tuple[Positive, Positive, Positive]
    west_berlin_points: Count
    cities_to_turn_the_tide: Positive
    gunship_defense: dict[Year, tuple[Count, Count]]
    gdp_armies: list[Nation]
    gdp_scoring_armies: Positive
    gdp_points: Count


class LevelRow(msgspec.Struct, forbid_unknown_fields=True):
    margin: int
    name: str
    winner: Side | None = None


class Edition(msgspec.Struct, forbid_unknown_fields=True):
    """What a scenario's main file adds to the special rules that both years share."""

    year: Year
    victory_levels: Annotated[list[LevelRow], msgspec.Meta(min_length=2)]

    def __post_init__(self) -> None:
        margins = [level.margin for level in self.victory_levels]
        if margins != sorted(set(margins), reverse=True):
            raise ValueError("victory levels must be listed by falling margin")
        standing = [["wp", None, "nato"].index(level.winner) for level in self.victory_levels]
        if standing != sorted(standing):
            raise ValueError("victory levels must run from the Pact's wins to NATO's")


class VictorySection(msgspec.Struct, forbid_unknown_fields=True):
    isolated_cities_score: bool = True
    surrender_bonus: dict[Nation, Count] = {}
    forward_defense: list[Count] = []


def build_victory(edition: Edition, terms: VictorySection) -> Victory:
    levels = [
        VictoryLevel(row.margin, SIDES.index(row.winner) if row.winner else None, row.name)
        for row in edition.victory_levels
    ]
    return Victory(levels, **msgspec.structs.asdict(terms))
