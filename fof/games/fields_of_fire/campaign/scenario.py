"""A campaign's unchanging data: its missions, and what happens between them."""

from enum import StrEnum
from functools import lru_cache

from fof.core.data.mistakes import Mistakes
from fof.core.errors import BadChoice, suggestion
from fof.core.scenario import Scenario as KernelScenario
from fof.core.sources import MAIN, Sources
from fof.core.state import State
from fof.games.fields_of_fire import book
from fof.games.fields_of_fire.constants import Table
from fof.games.fields_of_fire.loader import load_scenario
from fof.games.fields_of_fire.ranges import Count, Digit, Positive
from fof.games.fields_of_fire.scenario import PLAYER, RosterUnit, Scenario, UnitType


class Mode(StrEnum):
    """12.8"""

    STANDARD = "standard"
    SURVIVOR = "survivor"
    HARDCORE = "hardcore"

    @property
    def must_win(self) -> bool:
        return self is not Mode.SURVIVOR

    @property
    def must_survive(self) -> bool:
        return self is not Mode.STANDARD


class SameGround(Table, frozen=True):
    """A mission that is fought on the last one's map, with its cover and mines."""

    bare_rows: tuple[Digit, ...] = ()  # lose their cover markers
    mined_rows: tuple[Digit, ...] = ()  # a mine found on one of these brings `attached_if_mined`
    attached_if_mined: tuple[str, ...] = ()


class Leg(Table, frozen=True):
    """One place in the order of missions, and what the company gains and loses after it."""

    missions: tuple[str, ...]  # with more than one, the player chooses
    same_ground: SameGround | None = None
    replacements: Count = 0  # Green steps (12.4)
    refill: bool = False  # as many as the company lacks
    katusa: Count = 0  # steps that can form squads of their own
    veterans_leave: Count = 0  # 12.5, as are the next two
    leaders_leave: Count = 0  # seasoned platoon HQs that turn Green
    steps_turn_green: Count = 0


class Plan(Table, frozen=True):
    situation: str
    legs: tuple[Leg, ...]
    casualties_per_veteran: Positive  # 12.4


class Campaign(KernelScenario):
    def __init__(self, sources: Sources) -> None:
        super().__init__(sources, (PLAYER,))
        sources.expect({MAIN: Plan})
        self.plan = sources.settings(Plan)
        if not self.plan.legs or not all(leg.missions for leg in self.plan.legs):
            raise sources.error(MAIN, "a campaign needs legs, each with a mission", ("legs",))
        self.mode = _mode(sources.option("mode", Mode.STANDARD.value))
        self.missions: dict[str, Scenario] = {}
        for leg in self.plan.legs:
            for name in leg.missions:
                self._read_mission(name, leg)
        if len(self.missions) == len(sources.parts):
            sources.check_leftovers()
        sources.stop_at_mistakes()
        self.first = self.missions[self.plan.legs[0].missions[0]]
        # The company proper: a unit may stay behind from some missions, and attachments are never kept.
        self.roster: dict[str, RosterUnit] = {}
        for mission in self.missions.values():
            for line in mission.company.units:
                if not line.attachment:
                    self.roster.setdefault(line.id, line)

    def _read_mission(self, name: str, leg: Leg) -> None:
        sources, parts = self.sources, self.sources.header.parts
        if name not in parts:
            sources.report(MAIN, f"`parts` does not name {name!r}{suggestion(name, parts)}")
        elif name in self.missions:
            sources.report(MAIN, f"{name!r} is in two legs: a mission is fought once")
        else:
            extra = " ".join(leg.same_ground.attached_if_mined if leg.same_ground else ())
            try:
                self.missions[name] = load_scenario(sources.part(name, {book.EXTRA: extra}))
            except Mistakes as error:
                sources.findings.add(*error.mistakes)

    def type_of(self, unit_id: str) -> UnitType:
        return self.first.unit_types[self.roster[unit_id].type]

    def attached_if_mined(self, name: str) -> list[str]:
        """The units that a mission has only in this campaign."""
        usual = _usual_units(self, name)
        return [line.id for line in self.missions[name].company.units if line.id not in usual]

    def new_state(self) -> State:
        from fof.games.fields_of_fire.campaign.state import CampaignState  # a state holds its campaign

        return CampaignState(self, self.first)


def _mode(word: str) -> Mode:
    names = [mode.value for mode in Mode]
    if word.lower() not in names:
        raise BadChoice(f"unknown mode {word!r}{suggestion(word, names)}")
    return Mode(word.lower())


@lru_cache(maxsize=8)
def _usual_units(campaign: Campaign, name: str) -> frozenset[str]:
    return frozenset(line.id for line in Scenario(campaign.sources.part(name)).company.units)
