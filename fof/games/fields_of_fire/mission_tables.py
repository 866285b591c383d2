"""What a mission's file says of its map, set-up, goal and points (chapter 2, 12.1)."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.constants import Table
from fof.games.fields_of_fire.ranges import Count, Digit, Few, Modifier, Positive, Score, Some
from fof.games.fields_of_fire.terms import CoverKind, PcLetter, SpecialRule
from fof_decks import Experience, Term, TerrainCard

Area: TypeAlias = tuple[str, ...]  # cards and blocks of cards, such as "C3" and "A1:E2"


class MissionKind(Term):
    """2.1.1"""

    OFFENSIVE = "offensive"
    DEFENSIVE = "defensive"
    PATROL = "patrol"


class Landing(Term):
    """Where a mission's landing zones lie."""

    CENTRE = "centre"  # the centre card, and any others at random beside it
    RANDOM = "random"
    ROW_1 = "row_1"  # side by side


class MapSection(Table, frozen=True):
    """Part of a map that is dealt first, from some of the deck."""

    cards: Area
    terrain: tuple[str, ...] = ()  # none: any
    landable: bool = False

    def admits(self, card: TerrainCard) -> bool:
        return (not self.terrain or card.name in self.terrain) and (card.landable or not self.landable)


class MapPlan(Table, frozen=True):
    """2.2.1"""

    staging: bool = True
    without: tuple[str, ...] = ()  # terrain that is taken out of the deck
    zones: tuple[MapSection, ...] = ()
    heights: tuple[str, ...] = ()  # a digit for each card's level, row 1 first
    crest: Digit = 0  # a sharp crest runs to the right of this column
    grows_sideways: Digit = places.MARGIN  # 8.4.5
    grows_forward: Digit = places.MARGIN
    landing: Landing | None = None
    landing_zones: Digit = 0
    objective_terrain: str = ""  # the primary objective is a card of this terrain, at random
    core: Area = ()  # with no front line, the enemy comes from all round these cards or the landing zone


class Sky(Table, frozen=True):
    """9.0"""

    light: tuple[Modifier, ...] = (0,)  # by turn; the last entry holds from then on
    moon: tuple[Modifier, ...] = ()  # in place of `light`: one of these, by R#
    weather: Modifier = 0
    weather_table: tuple[Modifier, ...] = ()  # drawn on each turn; the last entry is reached only in rain

    def __post_init__(self) -> None:
        if not self.light or len(self.weather_table) == 1:
            raise ValueError("light needs an entry, and a weather table two or more")


class Works(Table, frozen=True):
    """Field fortifications that the company starts with."""

    cover: CoverKind
    cards: Area = ()
    per_card: Digit = 1
    count: Count = 0  # in all; 0 is `per_card` on every card


class Position(Table, frozen=True):
    """A set-up on the map (2.3.5, 2.4)."""

    cards: Area
    line: Digit = 0  # the MLR runs in front of this row
    confined: bool = False  # the company may not leave `cards`
    outpost_row: Digit = 0
    outpost_foxholes: Digit = 0
    outpost_has_contact: bool = False
    detached_squads: Digit = 0
    works: tuple[Works, ...] = ()
    claymores: Few = 0
    claymore_cards: Area = ()
    wire: bool = False
    fpf: tuple[str, ...] = ()  # agency ids
    fpl: Few | None = None  # the most; None is no limit
    phone_lines: Few = 0  # above 0, field phones replace the CO TAC radios


class Patrol(Table, frozen=True):
    """2.6"""

    route_points: Digit = 0
    route_rows: tuple[Digit, ...] = ()
    fresh_map: bool = False
    company_off_map: bool = False


class Town(Table, frozen=True):
    """Chapter 13."""

    attached: tuple[tuple[str, str], ...] = ()  # pairs of cards that are one building
    barricaded: Area = ()
    breachers: tuple[str, ...] = ()  # the unit types whose fire can make a breach


class Wave(Table, frozen=True):
    turn: Positive
    type: str
    count: Some


class Airlift(Table, frozen=True):
    """11.2"""

    waves: Annotated[tuple[Wave, ...], Meta(min_length=1, max_length=20)]
    one_lift: bool = False  # what these waves do not carry takes no part


class Timing(Table, frozen=True):
    """A line of a defensive mission's attack timing table (8.2.2)."""

    cards: Area
    letters: str  # one for each turn; "-" is none


class Goal(Table, frozen=True):
    """What must hold at the end, besides the objectives and the rows to clear."""

    clear: Area = ()
    secure: Area = ()
    clear_count: Count = 0
    secure_count: Count = 0
    behind_line: bool = False  # only cards behind the MLR count
    clear_objective: bool = False  # the primary objective need only be cleared


class GroundPoints(Table, frozen=True):
    """Points for each cleared card that is not an objective or the attack position."""

    points: Score
    cards: Area = ()  # none: anywhere
    secured: bool = False


class Points(Table, frozen=True):
    """Experience or achievement points for each task (12.1)."""

    primary_objective: Score = 0
    secondary_objective: Score = 0
    attack_position: Score = 0
    objective_cleared: Score = 0
    route_point: Score = 0
    success: Score = 0
    cleared: dict[PcLetter, Score] = {}  # by the marker that the card had
    ground: tuple[GroundPoints, ...] = ()
    prisoner: Score = 0
    enemy_fallen: Score = 0
    enemy_casualty: Score = 0  # captured
    point_blank_grenade: Score = 0
    starred_event: Score = 0
    evacuation: Score = 0
    rally: Score = 0
    bunker: Score = 0
    pillbox: Score = 0
    tank: Score = 0
    truck: Score = 0

    @property
    def has_objectives(self) -> bool:
        """Whether objectives are scored apart from the other cards."""
        return bool(self.primary_objective or self.secondary_objective or self.objective_cleared)


class AttemptConditions(Table, frozen=True):
    """The conditions of one attempt, in a mission whose attempts differ."""

    turns: Positive
    sky: Sky = Sky()
    experience: Experience | None = None  # the enemy's
    ammo: dict[str, Count] = {}  # the enemy's, by unit type id
    counter_attack_turn: Count = 0


class Mission(Table, frozen=True):
    columns: Some
    rows: Some
    turns: Positive
    grenade_vof: Modifier
    enemy_grenade_vof: Modifier
    points: Points
    kind: MissionKind = MissionKind.OFFENSIVE
    map: MapPlan = MapPlan()
    face_up_rows: Digit | None = None  # None: all
    # The PC markers of each row, row 1 first: "B" for the whole row, "BAB" card by card, "-" for none,
    # "B/C" for a blind draw among these letters, and "?ABCCC" for just these markers, shuffled.
    contacts: tuple[str, ...] = ()
    landing_contact: str = ""  # the marker on a landing zone, or "-", in place of its row's
    timetable: tuple[Timing, ...] = ()
    objective_row: Digit = 0  # 0: none
    secondary_row: Digit = 0
    attack_position_row: Digit = 0
    objective_column: Digit = 0  # 0: the player chooses
    rows_to_clear: tuple[Digit, ...] = ()
    goal: Goal = Goal()
    reattempts: Digit = 0
    attempts: tuple[AttemptConditions, ...] = ()
    consolidation: tuple[Works, ...] = ()  # dug between attempts, each on a secured card of its own
    katusa: dict[str, Experience] = {}  # the squads that are Korean, when the mission is played by itself
    phase_lines: Digit = 0
    targets: tuple[str, ...] = ()  # the agency of each registered target (7.16.5)
    sky: Sky = Sky()
    position: Position | None = None
    patrol: Patrol | None = None
    town: Town = Town()
    airlift: Airlift | None = None
    special_rules: tuple[SpecialRule, ...] = ()

    def attempt(self, number: int) -> AttemptConditions:
        return self.attempts[number - 1] if self.attempts else AttemptConditions(self.turns, self.sky)
