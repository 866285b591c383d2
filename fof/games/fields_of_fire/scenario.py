"""A mission's unchanging data: read from its files, and shared by every copy of a game."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from fof.core.scenario import Scenario as KernelScenario
from fof.core.sources import MAIN, Sources
from fof.core.state import State
from fof.games.fields_of_fire import book
from fof.games.fields_of_fire.constants import Constants, Odds, Table
from fof.games.fields_of_fire.enemy_tables import EnemyForce, Hierarchies, Package, Teams
from fof.games.fields_of_fire.mission_tables import Airlift, Area, Mission, MissionKind
from fof.games.fields_of_fire.ranges import Count, Digit, Few, Modifier, Some, Steps
from fof.games.fields_of_fire.terms import (
    WOODS,
    AmmoKind,
    Asset,
    CoverKind,
    EnemyEvent,
    FriendlyEvent,
    Net,
    RadioModel,
    Rating,
    Role,
    Shell,
    SpecialRule,
)
from fof.games.fields_of_fire.vehicle_tables import Vehicle
from fof_decks import ACTION_DECK, TERRAIN_DECK, Experience, read_action_cards, read_terrain_cards

PLAYER = "us"
COUNTERS = "counters"  # every file whose key begins so holds unit types


class Weapon(Table, frozen=True):
    """The firepower printed on one side of a counter. Ranges are in cards."""

    rating: Rating = Rating.NONE
    range: Digit = 0
    least_range: Digit = 0
    tripod: bool = False
    grenade: bool = False  # G!, alone or as a superscript: ranged grenade attacks out to `range`
    flame: bool = False  # F!: flamethrower attacks (7.14)
    flame_range: Digit = 0
    grenade_range: Digit = 0  # where that differs from the range of the basic VOF


class SpareGun(Table, frozen=True):
    """A squad's chance that one of its steps breaks down into a better team than its chart's."""

    step: Steps
    type: str
    chance: Odds


class UnitType(Table, frozen=True, cache_hash=True):
    """A kind of counter (1.2.3)."""

    id: str
    name: str
    role: Role
    steps: Steps = 1
    weapon: Weapon = Weapon()
    fire_team: Weapon | None = None  # its named Fire Team side
    ammo: AmmoKind | None = None
    immobile: bool = False
    breakdown: tuple[str, ...] = ()  # the type that each step becomes, first step lost first
    one_step_side: bool = False  # a multi-step unit whose last step stays in Good Order
    counters: Count = 0  # how many the counter mix holds; 0 is no limit
    spare_gun: SpareGun | None = None
    engineer: bool = False
    vehicle: Vehicle | None = None  # None for infantry
    anti_tank: str = ""  # its weapon's line of the AT chart (10.6)
    demolitions: bool = False  # it may use demolition charges (7.13)

    @property
    def reverts_to_small_arms(self) -> bool:
        """7.18.2: with no ammunition it fights on its Fire Team side, which needs none."""
        return self.fire_team is not None and self.fire_team.rating in (Rating.S, Rating.A_S)


class Radio(Table, frozen=True):
    model: RadioModel
    net: Net


class RosterUnit(Table, frozen=True):
    """A unit of the company, or attached to it (2.3)."""

    id: str  # what the player types
    name: str
    type: str
    experience: Experience = Experience.LINE
    dealt: tuple[Experience, ...] = ()  # its steps from a pool, which the player may deal afresh
    platoon: Digit = 0  # 0: none
    assignable: bool = False  # the player may assign it to a platoon
    attachment: bool = False  # from another formation (2.3.2)
    ammo: Count = 0
    radios: tuple[Radio, ...] = ()
    splits_into: tuple["RosterUnit", ...] = ()  # teams that may be fielded in its place
    stays_whole: bool = False  # those teams arise only in combat
    cargo: tuple[AmmoKind, ...] = ()  # one entry for each point that it carries for others
    answers_to: str = ""  # a platoon HQ that may order it, whatever its platoon


# The aircraft that no mission's file lists.
ATTACK_HELICOPTERS = tuple(
    RosterUnit(f"AH{number}", "Attack Helicopter", "uh1m", attachment=True) for number in (1, 2)
)
SUPPLY_HELICOPTER = RosterUnit("HELO", "Supply Helicopter", "uh1", attachment=True)


def assault_craft(airlift: Airlift) -> list[tuple[RosterUnit, int]]:
    """Each helicopter or landing craft of an assault, and the turn of its wave."""
    waves = [wave for wave in airlift.waves for _ in range(wave.count)]
    return [
        (RosterUnit(f"LIFT{number}", f"Assault Craft {number}", wave.type, attachment=True), wave.turn)
        for number, wave in enumerate(waves, start=1)
    ]


class Variant(Table, frozen=True):
    """Units that the company may field in place of others."""

    without: tuple[str, ...]
    units: tuple[RosterUnit, ...]


class Company(Table, frozen=True):
    name: str
    teams: Teams
    runner: str  # type id
    units: tuple[RosterUnit, ...]
    assets: dict[Asset, Count]
    higher_hqs: tuple[RosterUnit, ...] = ()  # off the map unless an event brings one
    phone_lines: Few = 0  # above 0, field phones may replace the CO TAC radios
    battalion_phone: bool = False  # and one may replace the BN TAC radio
    runners: Few = 0  # at the start of a mission
    variants: dict[str, Variant] = {}  # by the scenario option that chooses each
    reserves: tuple[RosterUnit, ...] = ()  # those that the mission's events or its assault bring


class FireMission(Table, frozen=True):
    shell: Shell
    vof: Modifier = 0
    missions: Count | None = None  # None: not counted
    draws: dict[str, Few] | None = None  # in place of the agency's
    uses: Shell | None = None  # it spends the missions of another kind
    automatic: bool = False
    cards: Some = 1  # how many it strikes
    first_turn: Count = 1  # on which it may be called


class Agency(Table, frozen=True):
    """An off-map firing agency (7.16)."""

    id: str
    name: str
    net: Net
    draws: dict[str, Few]  # cards drawn, by the unit type id of the caller
    fires: Annotated[tuple[FireMission, ...], Meta(min_length=1)]
    battalion: bool = False  # it can fire battalion missions


class FriendlyEventSpec(Table, frozen=True):
    event: FriendlyEvent
    title: str
    starred: bool = False  # worth a point if met this turn
    amount: Count = 0  # of commands, turns, cards, steps or points of ammunition
    agencies: tuple[str, ...] = ()
    ammo: tuple[AmmoKind, ...] = ()
    units: tuple[RosterUnit, ...] = ()  # that arrive
    cards: Area = ()  # where they may; none is the Staging Area
    spotters: tuple[str, ...] = ()  # enemy unit type ids
    adds_objective: bool = False
    commands: Few = 0  # the visitor is a patrol's own CO HQ, with this many each turn


class EventTable(Table, frozen=True):
    """One column of a higher HQ event table, from `first_turn` until the next column's."""

    first_turn: Count
    friendly: tuple[str, ...]  # keys of `Events.orders`, by R#
    enemy: tuple[EnemyEvent, ...]


class Events(Table, frozen=True):
    orders: dict[str, FriendlyEventSpec]
    tables: tuple[EventTable, ...]


class BuildingResult(Table, frozen=True):
    cover: CoverKind
    upstairs: bool = False  # a newly placed sniper or spotter takes the upper story


class Settings(Table, frozen=True):
    """A mission's file, laid over its campaign's book."""

    situation: str
    mission: Mission
    enemy: EnemyForce
    events: Events
    agencies: tuple[Agency, ...]
    attachments: tuple[RosterUnit, ...]
    assets: dict[Asset, Count] = {}  # in place of the company's numbers


class Counters(Table, frozen=True):
    units: tuple[UnitType, ...]


Buildings = dict[str, tuple[BuildingResult, ...]]  # by the name of the terrain

_FILES = {
    MAIN: None,
    book.BOOK: None,
    "company": Company,
    "rules": Constants,
    "action_deck": ACTION_DECK,
    "terrain_deck": TERRAIN_DECK,
    "buildings": Buildings,
    "hierarchies": Hierarchies,
}
_CATALOGUES = book.Shapes(Package, FriendlyEventSpec, Agency, RosterUnit, EventTable)


def _terrain_named(settings: Settings, buildings: Buildings) -> list[str]:
    plan = settings.mission.map
    zoned = [name for zone in plan.zones for name in zone.terrain]
    return [WOODS, *buildings, *plan.without, *zoned, plan.objective_terrain]


def _reserves(settings: Settings) -> tuple[RosterUnit, ...]:
    orders = settings.events.orders.values()
    lines = [line for order in orders for line in order.units]
    if settings.mission.airlift is not None:
        lines += [line for line, _ in assault_craft(settings.mission.airlift)]
    if any(fire.shell is Shell.GUNSHIPS for agency in settings.agencies for fire in agency.fires):
        lines += ATTACK_HELICOPTERS
    if any(order.event is FriendlyEvent.AIR_RESUPPLY for order in orders):
        lines.append(SUPPLY_HELICOPTER)
    return tuple(lines)


def _fielded(company: Company, settings: Settings, sources: Sources) -> Company:
    """The company as it goes into one mission."""
    own = company.units
    for option, variant in company.variants.items():
        if sources.option(option, False):
            own = (*(line for line in own if line.id not in variant.without), *variant.units)
    return replace(
        company,
        units=(*own, *settings.attachments),
        assets={asset: count for asset, count in {**company.assets, **settings.assets}.items() if count},
        reserves=_reserves(settings),
    )


class Scenario(KernelScenario):
    """Reads a mission's files. `loader.load_scenario` also checks that they agree."""

    def __init__(self, sources: Sources) -> None:
        super().__init__(sources, (PLAYER,))
        counters = sorted({COUNTERS, *(key for key in sources.header.files if key.startswith(COUNTERS))})
        sources.expect(_FILES | dict.fromkeys(counters, Counters), optional=[book.BOOK])
        settings = book.read_mission(sources, Settings, _CATALOGUES)
        self.situation = settings.situation
        self.mission = settings.mission
        self.agencies = settings.agencies
        self.company = _fielded(sources.document("company", Company), settings, sources)
        self.constants = sources.document("rules", Constants)
        self.action_cards = read_action_cards(sources, "action_deck")  # card n is at index n - 1
        sources.respell(
            "terrain_deck", "name", _terrain_named(settings, sources.document("buildings", Buildings))
        )
        self.terrain_cards = read_terrain_cards(sources, "terrain_deck")
        self.unit_types = {
            unit.id: unit for key in counters for unit in sources.document(key, Counters).units
        }
        self.urban = any(card.block is not None for card in self.terrain_cards)
        self.buildings = sources.document("buildings", Buildings)
        self.events = settings.events
        self.enemy = settings.enemy
        self.hierarchies = sources.document("hierarchies", Hierarchies)
        # What the rules ask most often.
        self.defensive = self.mission.kind is MissionKind.DEFENSIVE
        self.steep = self.has(SpecialRule.NO_DIAGONAL_MOVES)
        self.simple_communications = self.has(SpecialRule.SIMPLE_COMMUNICATIONS)
        self.observers = frozenset(kind for agency in self.agencies for kind in agency.draws)  # unit type ids

    def has(self, rule: SpecialRule) -> bool:
        return rule in self.mission.special_rules

    def new_state(self) -> State:
        from fof.games.fields_of_fire.state import MissionState  # a state holds its scenario

        return MissionState(self)
