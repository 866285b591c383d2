"""Reading the strike tables from their file, and each side's stocks from the scenario."""

from typing import Annotated

from msgspec import Meta, Struct

from fof.core.sources import Sources
from fof.games.nato.scenario.rules_schema import Count
from fof.games.nato.strikes.tables import Arsenal, Stocks, StrikeColumn

KEY = "strikes"


class StocksRow(Struct, forbid_unknown_fields=True):
    tactical_air: Count = 0
    operational_air: Count = 0
    surges: Count = 0
    chemical_points: Count = 0
    chemical_income: Count = 0
    near_gas_limit: Count = 0
    far_gas_limit: Count = 0


class ArsenalSettings(Struct, forbid_unknown_fields=True):
    """The `[arsenal]` section of a scenario."""

    wp: StocksRow
    nato: StocksRow
    air_campaign: bool = True


class ColumnRow(Struct, forbid_unknown_fields=True):
    disrupts: int
    destroys: int


class Modifiers(Struct, forbid_unknown_fields=True):
    friendly_airspace: int
    enemy_airspace: int
    train: int
    surprise: int


class StrikesFile(Struct, forbid_unknown_fields=True):
    steps_per_strike: Annotated[int, Meta(ge=2)]
    strikes_per_hex: Count
    defensive_strikes: Count
    conventional: Annotated[list[ColumnRow], Meta(min_length=2)]
    chemical: Annotated[list[ColumnRow], Meta(min_length=1)]
    persistent_gas_lifts: int
    nuclear: ColumnRow
    vistula_strikes: Count
    modifiers: Modifiers


def load_arsenal(sources: Sources, settings: ArsenalSettings) -> Arsenal:
    """The options `chemical` and `nuclear` allow those weapons; a scenario without them does."""
    file = sources.document(KEY, StrikesFile)
    return Arsenal(
        stocks=(_stocks(settings.wp), _stocks(settings.nato)),
        air_campaign=settings.air_campaign,
        chemical_allowed=sources.option("chemical", True),
        nuclear_allowed=sources.option("nuclear", True),
        conventional=[_column(row) for row in file.conventional],
        chemical=[_column(row) for row in file.chemical],
        nuclear=_column(file.nuclear),
        vistula_strikes=file.vistula_strikes,
        persistent_gas_lifts=file.persistent_gas_lifts,
        steps_per_strike=file.steps_per_strike,
        strikes_per_hex=file.strikes_per_hex,
        defensive_strikes=file.defensive_strikes,
        friendly_airspace=file.modifiers.friendly_airspace,
        enemy_airspace=file.modifiers.enemy_airspace,
        train=file.modifiers.train,
        surprise=file.modifiers.surprise,
    )


def _column(row: ColumnRow) -> StrikeColumn:
    return StrikeColumn(row.disrupts, row.destroys)


def _stocks(row: StocksRow) -> Stocks:
    return Stocks(
        tactical=row.tactical_air,
        operational=row.operational_air,
        surges=row.surges,
        chemical_points=row.chemical_points,
        chemical_income=row.chemical_income,
        near_gas_limit=row.near_gas_limit,
        far_gas_limit=row.far_gas_limit,
    )
