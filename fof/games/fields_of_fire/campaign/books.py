"""The company's steps between two missions (12.2), and the record of a campaign so far."""

from collections.abc import Iterable
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from fof.games.fields_of_fire.command.carrying import without
from fof.games.fields_of_fire.command.ledger import Strength
from fof.games.fields_of_fire.command.reconstitution import mixed_experience
from fof_decks import Experience

RECRUIT: Final = "recruit"
KATUSA: Final = "katusa"
STEP_WORDS: Final = (*(level.value for level in Experience), RECRUIT, KATUSA)


class Step(msgspec.Struct, frozen=True):
    level: Experience
    may_rise: bool = True  # not a replacement, a new HQ, or one promoted already (12.2, 12.3)
    katusa: bool = False

    @property
    def word(self) -> str:
        """What a player calls a spare step."""
        if self.katusa:
            return KATUSA
        return RECRUIT if self.level is Experience.GREEN and not self.may_rise else self.level.value


class Books(msgspec.Struct, frozen=True):
    """Replaced and never changed, its dictionary included."""

    units: dict[str, tuple[Step, ...]]
    spare: tuple[Step, ...] = ()

    def with_steps(self, unit_id: str, steps: Iterable[Step]) -> "Books":
        return replace(self, units={**self.units, unit_id: tuple(steps)})

    def with_spare(self, *steps: Step) -> "Books":
        return replace(self, spare=self.spare + steps)

    def without_spare(self, step: Step) -> "Books":
        return replace(self, spare=without(self.spare, step))

    def strength(self, unit_id: str) -> Strength:
        """12.6: from here on, all its steps are of the unit's level."""
        steps = self.units[unit_id]
        if not steps:
            return Strength(0, Experience.GREEN)
        return Strength(len(steps), mixed_experience([step.level for step in steps]), steps[0].katusa)


class Service(msgspec.Struct, frozen=True):
    """One unit's part in one mission."""

    mission: str
    level: Experience
    went_in: int  # steps
    came_out: int


class Tour(msgspec.Struct, frozen=True):
    """Where a campaign stands."""

    leg: int = -1
    mission: str = ""  # the one being played, or just ended
    next_mission: str = ""
    roster: dict[str, Strength] = {}  # as it went into the mission
    books: Books | None = None  # between missions
    attempts: tuple[dict[str, Any], ...] = ()  # a record of each, in the missions that have ended
    won: tuple[bool, ...] = ()  # each of those missions
    service: dict[str, tuple[Service, ...]] = {}
