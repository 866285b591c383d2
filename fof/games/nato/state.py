"""All that changes during a game. Nothing is hidden from either side (9.0)."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from fof.core.pickling import fields_of, set_fields
from fof.core.state import State
from fof.core.view import View
from fof.games.nato import notation
from fof.games.nato.battle.record import CombatRecord
from fof.games.nato.campaign.record import CampaignRecord
from fof.games.nato.movement.record import LiftRecord
from fof.games.nato.presence import Presence, presence_of
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import NATO, WP, Nation
from fof.games.nato.strikes.record import StrikeRecord
from fof.games.nato.supply.lines import UNKNOWN, SupplyLines
from fof.games.nato.units import ASSAULTING, NO_MOVEMENT_SUPPLY, ON_TRAIN, PASSENGER, UNFUNDED, WAITING, Unit
from fof.hexes.rolls import Rolls
from fof.hexes.sets import Hex, HexSet

if TYPE_CHECKING:
    from fof.games.nato.movement.paths import GroundMove

BOTH: Final = -1
BEFORE_SET_UP: Final = -2  # values of `stage`, which is otherwise a place in the sequence of play
SETTING_UP: Final = -1

_BEARS_ON_THE_MAP: Final = ON_TRAIN | ASSAULTING | PASSENGER | NO_MOVEMENT_SUPPLY | UNFUNDED
_NOT_PICKLED: Final = (
    *("scenario", "board", "rules", "home_cities"),
    *("_presence", "_rolls", "supply_lines", "latest_lines", "offered"),
)


class NatoState(State):
    """Pairs go by side. Units change only by `put`; after changing a city or a nuclear marker, `touch`."""

    def __init__(
        self,
        scenario: Scenario,
        units: list[Unit],
        lift: LiftRecord,
        strikes: StrikeRecord,
        combat: CombatRecord,
        campaign: CampaignRecord,
    ) -> None:
        super().__init__()
        self.scenario = scenario
        self.board = scenario.board
        self.rules = scenario.rules
        self.home_cities = scenario.home_cities

        self.stage = BEFORE_SET_UP
        self.phasing = WP
        self.units = units
        self.lift = lift
        self.strikes = strikes
        self.combat = combat
        self.campaign = campaign
        self.conquered: list[HexSet] = [0, 0]  # the cities under each side's conquest markers
        self.overrun_sites: HexSet = 0  # 33.2.1.2
        self.resupplied: HexSet = 0  # the phasing side's resupply marker (10.7)
        self.returning: dict[int, int] = {}  # a lost HQ's id, and the turn it is due back (29.8)
        self.surrendered: tuple[Nation, ...] = ()
        self.disarmed: tuple[Nation, ...] = ()  # all that have surrendered, restored or not (32.3)
        self.victory_points = [0, 0]  # those recorded during play (34.3, 34.4)

        # Worked out from the above when first needed, and then kept up by `put`.
        self._presence: list[Presence | None] = [None, None]
        self._rolls: list[Rolls[Unit] | None] = [None, None]
        # Likewise, and forgotten by `touch`.
        self.zones: list[HexSet] = [UNKNOWN, UNKNOWN]
        self.air_cover: list[HexSet] = [UNKNOWN, UNKNOWN]
        self.supply_lines: list[SupplyLines | None] = [None, None]
        self.offered: GroundMove | None = None  # behind the hexes now on offer; a copy works it out afresh
        # The last to be worked out in this game or any copy of it, which may serve again.
        self.latest_lines: list[SupplyLines | None] = [None, None]

    # Units

    def put(self, unit: Unit) -> None:
        """Replace a unit with this version of it."""
        old = self.units[unit.id]
        self.units[unit.id] = unit
        rolls = self._rolls[unit.side]
        if rolls is not None:
            rolls.note(unit.id)
        changed = old.steps != unit.steps or (old.marks ^ unit.marks) & _BEARS_ON_THE_MAP != 0
        if (old.hex != unit.hex or changed) and (old.on_map or unit.on_map):
            presence = self._presence[unit.side]
            if presence is not None:
                self._presence[unit.side] = presence.after(old, unit, self.units)
            self.touch()

    def touch(self) -> None:
        """Note a change that may move a zone of control, a line of supply or the bounds of the airspace."""
        self.zones = [UNKNOWN, UNKNOWN]
        self.air_cover = [UNKNOWN, UNKNOWN]
        self.supply_lines = [None, None]
        self.offered = None

    def start_turn(self, turn: int) -> None:
        super().start_turn(turn)
        self._rolls = [None, None]  # lest their records of changes grow for ever
        self.touch()

    def mark(self, unit_id: int, marks: int) -> None:
        self.put(self.units[unit_id].marked(marks))

    def unmark(self, unit_id: int, marks: int) -> None:
        self.put(self.units[unit_id].unmarked(marks))

    def unmark_all(self, marks: int, side: int = BOTH) -> None:
        for unit in self.units:
            if unit.marks & marks and side in (unit.side, BOTH):
                self.put(unit.unmarked(marks))

    def named(self, name: str) -> Unit:
        return self.units[self.scenario.counter_named[name].index]

    def roll(self, side: int, test: Callable[[Unit], bool]) -> list[Unit]:
        """The side's units that pass a test of the unit alone. The list is kept: never change it."""
        rolls = self._rolls[side]
        if rolls is None:
            rolls = self._rolls[side] = Rolls(self.units, self.scenario.ids[side])
        return rolls.passing(test)

    def units_of(self, side: int) -> list[Unit]:
        """The side's units on the map."""
        return self.roll(side, _is_on_map).copy()

    def units_at(self, hex_: Hex, side: int = BOTH) -> list[Unit]:
        """The units in a hex of the map."""
        if side == BOTH:
            return self.units_at(hex_, WP) + self.units_at(hex_, NATO)
        stack = self.presence(side).stacks.get(hex_)
        return [] if stack is None else [self.units[unit_id] for unit_id in stack]

    def hqs(self, side: int) -> list[Unit]:
        """The side's HQs on the map."""
        return [self.units[unit_id] for unit_id in self.presence(side).hq_ids]

    def occupied(self, side: int) -> HexSet:
        return (self._presence[side] or self.presence(side)).occupied

    def presence(self, side: int) -> Presence:
        presence = self._presence[side]
        if presence is None:
            presence = self._presence[side] = presence_of(self.units_of(side))
        return presence

    # What the kernel asks of a game

    def next_phase(self) -> None:
        from fof.games.nato.sequence import next_phase  # every chapter of the rules needs this class

        next_phase(self)

    def clone(self) -> "NatoState":
        other = NatoState(
            self.scenario,
            self.units.copy(),
            self.lift.copy(),
            self.strikes.copy(),
            self.combat.copy(),
            self.campaign.copy(),
        )
        other.stage = self.stage
        other.phasing = self.phasing
        other.conquered = self.conquered.copy()
        other.overrun_sites = self.overrun_sites
        other.resupplied = self.resupplied
        other.returning = self.returning.copy()
        other.surrendered = self.surrendered
        other.disarmed = self.disarmed
        other.victory_points = self.victory_points.copy()
        other._presence = self._presence.copy()
        other.supply_lines = self.supply_lines.copy()
        other.air_cover = self.air_cover.copy()
        other.zones = self.zones.copy()
        other.latest_lines = self.latest_lines
        return other

    def seen_by(self, side: str) -> "NatoState":
        return self.clone()

    def to_data(self) -> dict[str, Any]:
        board = self.board
        names = [counter.name for counter in self.scenario.counters]
        return {
            "stage": self.stage,
            "phasing": self.phasing,
            "units": {unit.name: notation.unit_to_data(board, unit) for unit in self.units},
            "conquered": [notation.numbers_of(board, hexes) for hexes in self.conquered],
            "overrun_sites": notation.numbers_of(board, self.overrun_sites),
            "resupplied": notation.numbers_of(board, self.resupplied),
            "returning": {names[unit_id]: turn for unit_id, turn in sorted(self.returning.items())},
            "surrendered": [nation.value for nation in self.surrendered],
            "disarmed": [nation.value for nation in self.disarmed],
            "victory_points": self.victory_points.copy(),
            "lift": self.lift.to_data(),
            "strikes": self.strikes.to_data(),
            "combat": self.combat.to_data(),
            "campaign": self.campaign.to_data(),
        }

    def restore(self, data: dict[str, Any]) -> None:
        board = self.board
        self.stage = int(data["stage"])
        self.phasing = int(data["phasing"])
        for counter in self.scenario.counters:
            self.put(notation.unit_from_data(board, counter, data["units"][counter.name]))
        self.conquered = [notation.hexes_of(board, data["conquered"][side]) for side in (WP, NATO)]
        self.overrun_sites = notation.hexes_of(board, data["overrun_sites"])
        self.resupplied = notation.hexes_of(board, data["resupplied"])
        self.returning = {self.named(name).id: int(turn) for name, turn in data["returning"].items()}
        self.surrendered = tuple(Nation(name) for name in data["surrendered"])
        self.disarmed = tuple(Nation(name) for name in data["disarmed"])
        self.victory_points = [int(data["victory_points"][side]) for side in (WP, NATO)]
        self.lift.restore(data["lift"])
        self.strikes.restore(data["strikes"])
        self.combat.restore(data["combat"])
        self.campaign.restore(data["campaign"])
        self.touch()

    def check(self) -> None:
        from fof.games.nato.invariants import check

        check(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle shares the scenario's map and counters, where it would otherwise copy them."""
        fields = {name: value for name, value in fields_of(self).items() if name not in _NOT_PICKLED}
        fields["units"] = [(unit.hex, unit.steps, unit.marks) for unit in self.units]
        return opening_state, (self.scenario,), fields

    def __setstate__(self, fields: dict[str, Any]) -> None:
        counters = self.scenario.counters
        units = [Unit(counters[index], *unit) for index, unit in enumerate(fields["units"])]
        set_fields(self, fields | {"units": units})


def _is_on_map(unit: Unit) -> bool:
    return unit.on_map


def opening_state(scenario: Scenario) -> NatoState:
    """The state before the set-up, with every counter still in its tray."""
    units = [Unit(counter, WAITING, counter.steps) for counter in scenario.counters]
    return NatoState(
        scenario,
        units,
        LiftRecord(scenario),
        StrikeRecord(scenario),
        CombatRecord(scenario),
        CampaignRecord(scenario),
    )


def position_of(view: View) -> NatoState:
    """The state behind a view of this game."""
    assert isinstance(view.position, NatoState)
    return view.position
