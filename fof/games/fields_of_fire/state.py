"""All that changes during a mission.

It holds no secret. The player lays out the enemy's counters, Unspotted or not, and so knows them;
a face-down terrain card or a "?" marker is not drawn from its deck or pool until it is turned up.
"""

from typing import Any, Final

from fof.core.state import State
from fof.games.fields_of_fire.census import Census, take_census
from fof.games.fields_of_fire.command.ledger import Ledger
from fof.games.fields_of_fire.conditions import Blast, Defences, PatrolLog, SkyNow, TownMarkers
from fof.games.fields_of_fire.notes import Notes
from fof.games.fields_of_fire.pieces import (
    Attack,
    Barrage,
    Controls,
    Cover,
    Fire,
    MortarFire,
    Pile,
    Task,
    Unit,
)
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.scratch import Scratch
from fof.games.fields_of_fire.sector import Sector
from fof.games.fields_of_fire.terms import PcLetter
from fof.games.fields_of_fire.terrain.ground import Terrain
from fof.games.fields_of_fire.traffic import Traffic
from fof_decks import ActionDeck, TerrainDeck

# Never changed, and so shared by every new state.
_SKY: Final = SkyNow()
_DEFENCES: Final = Defences()
_PATROL: Final = PatrolLog()
_TOWN: Final = TownMarkers()
_TRAFFIC: Final = Traffic()
_TERRAIN: Final = Terrain({})
_CONTROLS: Final = Controls()
_LEDGER: Final = Ledger()
_NOTES: Final = Notes()


class MissionState(State):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.attempt = 1
        self.visibility = 0  # light and weather together (9.0)
        self.sky = _SKY
        self.defences = _DEFENCES
        self.patrol = _PATROL
        self.town = _TOWN
        self.off_map: dict[str, Unit] = {}  # friendly units that take no part; replaced whole
        self.away: dict[str, Unit] = {}  # friendly units that have a `zone`; replaced whole
        self.traffic = _TRAFFIC
        self.blasts: tuple[Blast, ...] = ()
        self.gas: tuple[int, ...] = ()  # the cards whose smoke is CS gas
        self.deck = ActionDeck(scenario.action_cards)
        self.terrain_deck = TerrainDeck(scenario.terrain_cards)
        self.terrain = _TERRAIN
        self.sector = Sector(scenario.mission.rows, scenario.mission.columns)
        self.controls = _CONTROLS
        self.ledger = _LEDGER
        self.notes = _NOTES

        self.units: dict[str, Unit] = {}  # changed by `put`, `change` and `discard` alone
        self.piles: list[Pile] = []
        self.covers: dict[int, tuple[Cover, ...]] = {}
        self.contacts: dict[int, PcLetter | None] = {}  # None is a "?" side
        self.mines: list[int] = []
        self.smoke: dict[int, int] = {}  # the best screen on each card

        self.fire: dict[int, tuple[Fire, ...]] = {}  # by the card that it falls on; replaced whole
        self.attacks: list[Attack] = []
        self.misses: list[int] = []  # the card of each grenade attack that missed
        self.mortar_fire: list[MortarFire] = []
        self.barrages: list[Barrage] = []
        self.registered: dict[str, int] = {}  # Target markers, by agency or enemy spotter type
        self.missions_fired: dict[str, int] = {}  # by agency and shell

        self.casualties = 0  # friendly steps lost in this attempt
        self.deeds: dict[Task, int] = {}  # how often each task was done
        self.credited: list[int] = []  # cards that have earned their points (3.9)
        self.attempts: tuple[dict[str, Any], ...] = ()  # a record of each finished attempt

        self._census: Census | None = None
        self.scratch = Scratch()
        self.fire_basis: tuple[object, ...] = ()  # as the last `update_fire` left it, if it changed no unit

    def put(self, unit: Unit) -> Unit:
        old, census = self.units.get(unit.id), self._census
        if old is not unit:
            self.units[unit.id] = unit
            self._census = None if old is None or census is None else census.exchanging(old, unit)
        return unit

    def change(self, unit: Unit, /, **changes: Any) -> Unit:
        """Replace the unit of this id with one that differs by `changes`."""
        return self.put(self.units[unit.id].but(**changes))

    def discard(self, unit: Unit) -> None:
        del self.units[unit.id]
        self._census = None

    def census(self) -> Census:
        """The same object for as long as no unit changes."""
        census = self._census
        if census is None:
            census = self._census = take_census(self.units)
        return census

    def stacks(self) -> dict[int, list[Unit]]:
        """The units on each occupied card. Like the two below, it is not for the caller to change."""
        return (self._census or self.census()).stacks

    def units_at(self, place: int, friendly: bool | None = None) -> list[Unit]:
        census = self._census or self.census()
        stacks = census.stacks if friendly is None else census.ours if friendly else census.theirs
        return stacks.get(place) or []

    def side(self, friendly: bool) -> list[Unit]:
        census = self._census or self.census()
        return census.company if friendly else census.enemies

    def next_phase(self) -> None:
        from fof.games.fields_of_fire.sequence import next_phase  # the rules build on this module

        next_phase(self)

    def blank(self) -> "MissionState":
        """For `clone` to fill in."""
        return MissionState(self.scenario)

    def clone(self) -> "MissionState":
        other = self.blank()
        other.attempt = self.attempt
        other.visibility = self.visibility
        other.sky = self.sky
        other.defences = self.defences
        other.patrol = self.patrol
        other.town = self.town
        other.off_map = self.off_map
        other.away = self.away
        other.traffic = self.traffic
        other.blasts = self.blasts
        other.gas = self.gas
        other.deck = self.deck.copy()
        other.terrain_deck = self.terrain_deck.copy()
        other.terrain = self.terrain
        other.sector = self.sector
        other.controls = self.controls
        other.ledger = self.ledger
        other.notes = self.notes
        other.units = self.units.copy()
        other.piles = self.piles.copy()
        other.covers = self.covers.copy()
        other.contacts = self.contacts.copy()
        other.mines = self.mines.copy()
        other.smoke = self.smoke.copy()
        other.fire = self.fire
        other.attacks = self.attacks.copy()
        other.misses = self.misses.copy()
        other.mortar_fire = self.mortar_fire.copy()
        other.barrages = self.barrages.copy()
        other.registered = self.registered.copy()
        other.missions_fired = self.missions_fired.copy()
        other.casualties = self.casualties
        other.deeds = self.deeds.copy()
        other.credited = self.credited.copy()
        other.attempts = self.attempts
        other._census = self._census
        other.scratch = self.scratch
        other.fire_basis = self.fire_basis
        return other

    def seen_by(self, side: str) -> "MissionState":
        return self.clone()

    def to_data(self) -> dict[str, Any]:
        from fof.games.fields_of_fire.saving import to_data

        return to_data(self)

    def restore(self, data: dict[str, Any]) -> None:
        from fof.games.fields_of_fire.saving import restore

        restore(self, data)

    def check(self) -> None:
        from fof.games.fields_of_fire.invariants import check

        check(self)
