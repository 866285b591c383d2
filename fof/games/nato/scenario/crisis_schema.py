"""The `[crisis]` section of a scenario's special rules."""

from typing import Annotated

import msgspec
from msgspec.structs import asdict

from fof.core.data.shapes import like
from fof.games.nato.scenario.crisis import Alert, Crisis, Gdp, Preparation
from fof.games.nato.scenario.rules_schema import Count, Positive
from fof.games.nato.scenario.terms import Mobilization

Word = Annotated[str, like(r"^[a-z][a-z0-9-]*$", "one word")]


class PreparationRow(msgspec.Struct, forbid_unknown_fields=True):
    effect: str
    tension: Count
    days: Count = 0
    after: str = ""
    activates: list[str] = []
    mobilizes: Mobilization | None = None
    aviation: bool = False


class AlertRow(msgspec.Struct, forbid_unknown_fields=True):
    air_war: str
    surprised: bool = False
    gdp: Gdp = Gdp.NEVER
    mobilizes: bool = False
    activates: list[str] = []


class CrisisSection(msgspec.Struct, forbid_unknown_fields=True):
    last_day: Positive
    invasion_tension: Count
    alarm: Positive
    pact_air_war: list[str]
    preparations: dict[Word, PreparationRow]
    alerts: Annotated[list[AlertRow], msgspec.Meta(min_length=1)]

    def __post_init__(self) -> None:
        for row in self.preparations.values():
            if row.after and row.after not in self.preparations:
                raise ValueError(f"there is no preparation {row.after!r}")
        if len(self.pact_air_war) != 1 + sum(row.aviation for row in self.preparations.values()):
            raise ValueError("pact_air_war needs a table for each number of aviation upgrades")

    def air_wars(self) -> list[str]:
        return self.pact_air_war + [row.air_war for row in self.alerts]

    def groups(self) -> list[str]:
        """Every formation and nation that the charts name."""
        lists = [row.activates for row in self.preparations.values()] + [row.activates for row in self.alerts]
        return [group for groups in lists for group in groups]

    def build(self) -> Crisis:
        return Crisis(
            last_day=self.last_day,
            invasion_tension=self.invasion_tension,
            alarm=self.alarm,
            pact_air_war=self.pact_air_war,
            preparations={name: Preparation(**asdict(row)) for name, row in self.preparations.items()},
            alerts=[Alert(**asdict(row)) for row in self.alerts],
        )
