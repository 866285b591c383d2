"""Reading the tables of the war in the air."""

from typing import Annotated

from msgspec import Meta, Struct

from fof.core.data.shapes import like
from fof.core.sources import Sources
from fof.games.nato.scenario.rules_schema import Count, Year
from fof.games.nato.strikes.tables import AirPoints, AirWar

KEY = "air"

ByDie = Annotated[list[Count], Meta(min_length=6, max_length=6)]
Cell = Annotated[
    str, like(r"^[0-9]{1,2}/[0-9]{1,2} [0-9]{1,2}/[0-9]{1,2}$", "both sides' points, as in 5/1 8/2")
]


class AirFile(Struct, forbid_unknown_fields=True):
    bands: Annotated[list[Count], Meta(min_length=1)]
    year_modifier: dict[Year, Count]
    least_tactical: Count
    deep_interdiction: list[ByDie]
    airfield_gas: Annotated[list[ByDie], Meta(min_length=1)]
    campaigns: dict[str, Annotated[list[list[Cell]], Meta(min_length=6)]]

    def __post_init__(self) -> None:
        for name, rows in self.campaigns.items():
            if any(len(row) != len(self.bands) for row in rows):
                raise ValueError(f"each row of {name} needs a cell for each band of turns")


def load_air_war(sources: Sources, year: Year) -> AirWar:
    file = sources.document(KEY, AirFile)
    return AirWar(
        bands=file.bands,
        modifier=file.year_modifier.get(year, 0),
        least_tactical=file.least_tactical,
        deep_interdiction=file.deep_interdiction,
        airfield_gas=file.airfield_gas,
        campaigns={name: [list(map(_cell, row)) for row in rows] for name, rows in file.campaigns.items()},
    )


def _cell(text: str) -> list[AirPoints]:
    return [AirPoints(*map(int, points.split("/"))) for points in text.split()]
