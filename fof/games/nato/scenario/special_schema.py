"""The files of a scenario's special rules and its briefing."""

import msgspec

from fof.games.nato.scenario.counters_schema import Role
from fof.games.nato.scenario.crisis_schema import CrisisSection
from fof.games.nato.scenario.rules_schema import Count, Positive, Side, VictorySection, Year
from fof.games.nato.scenario.terms import Lift
from fof.games.nato.strikes.schema import ArsenalSettings


class PlayArea(msgspec.Struct, forbid_unknown_fields=True):
    """The land of one of the map's regions, as far south as `last_row`, and all the sea."""

    region: str
    last_row: Count


class LiftArrivalRow(msgspec.Struct, forbid_unknown_fields=True):
    side: Side
    command: Lift
    turn: Positive
    option: str = ""


class LiftSection(msgspec.Struct, forbid_unknown_fields=True):
    wp: dict[Lift, Count]
    nato: dict[Lift, Count]
    arrivals: list[LiftArrivalRow] = []


class SpecialFile(msgspec.Struct, forbid_unknown_fields=True):
    turns: Positive
    air_war: str
    lift: LiftSection
    arsenal: ArsenalSettings
    begins_at_peace: bool = False
    surprise: bool = False
    baltic_front_adopts: bool = False
    concentration_turns: Count = 0
    supply_points: Count | None = None
    reforger_steps: dict[Year, list[Count]] | None = None
    fortified: str = ""
    play_area: PlayArea | None = None
    setup_areas: dict[str, str] = {}
    units: dict[str, Role] = {}
    activation: dict[str, Count] = {}
    victory: VictorySection = msgspec.field(default_factory=VictorySection)
    crisis: CrisisSection | None = None

    def __post_init__(self) -> None:
        if self.crisis and not self.begins_at_peace:
            raise ValueError("a crisis needs begins_at_peace")


class Advice(msgspec.Struct, forbid_unknown_fields=True):
    wp: str
    nato: str


class Briefing(msgspec.Struct, forbid_unknown_fields=True):
    situation: str
    special: list[str]
    advice: Advice
    first_orders: Advice
    transcribed: str = ""  # which values come from someone else's reading of the game
