"""All that changes during a game. The only secret is which fuel dump is real (32.1)."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from fof.core.pickling import fields_of, set_fields
from fof.core.state import State
from fof.core.view import View
from fof.games.ardennes.combat.record import Advantage, Battle
from fof.games.ardennes.scenario.counters import Counter
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.terms import ALLIED, GERMAN, NOTHING, SIDES, WAITING, Dump
from fof.games.ardennes.units import Unit
from fof.games.ardennes.zoc import ARMS, Front, arm_of
from fof.hexes.hexsides import Hexsides
from fof.hexes.rolls import Rolls
from fof.hexes.sets import Hex, HexSet, less, members

if TYPE_CHECKING:
    from fof.games.ardennes.movement.routes import Routes

BEFORE_SET_UP: Final = -2  # values of `stage`, which is otherwise a place in the sequence of play
SETTING_UP: Final = -1
BLOWN: Final = -1  # a bridge that no side is rebuilding
IN_HAND: Final = -1  # a traffic marker
RETIRED: Final = -2
TRAFFIC_MARKERS: Final = 6  # one for each face of a die

_NOT_PICKLED: Final = ("scenario", "board", "ground", "rules", "offered", "_fronts", "_rolls")


class ArdennesState(State):
    """Pairs go by side. Units change only through `put`."""

    def __init__(self, scenario: Scenario, units: list[Unit]) -> None:
        super().__init__()
        self.scenario = scenario
        self.board = scenario.board
        self.ground = scenario.board.ground
        self.rules = scenario.rules

        self.stage = BEFORE_SET_UP
        self.phasing = GERMAN
        self.night = False
        self.units = units
        self.parents: dict[int, int] = {}  # the regiment of each detached battalion and remnant (26.4)
        self.isolation: dict[int, tuple[int, int]] = {}  # a unit's group, and its surrender points (23.7)
        self.held: HexSet = 0  # the towns and victory hexes that a German unit was the last to enter
        self.improved: HexSet = 0
        self.digging: HexSet = 0
        self.bridges_down: dict[int, int] = {}  # BLOWN, or the side that is rebuilding it
        self.bridges_tried: tuple[int, ...] = ()  # this player turn (7.2)
        self.ouren_tested = False
        self.traffic: list[tuple[int, ...]] = [(IN_HAND,) * TRAFFIC_MARKERS] * 2
        self.roadblocks: list[HexSet] = [0, 0]
        self.overrun: HexSet = 0  # roadblocks that the enemy has passed in this phase (33.3)
        self.night_stacks: HexSet = 0  # where night markers were placed in this phase
        self.battle: Battle | None = None
        self.attacked: HexSet = 0  # in this phase
        self.advantages: tuple[Advantage, ...] = ()
        self.air = 0
        self.dump = Dump.ABSENT
        self.dump_hex = NOTHING  # the secret
        self.hidden_dumps: HexSet = 0
        self.sauer_crossed = False  # 29.2
        self.meuse_crossed = False  # 27.3
        self.exits: HexSet = 0  # by which German units have left the map
        self.areas_taken = False  # at the last victory check (30.3)
        # The public position as the movement phase in progress began.
        self.opening: ArdennesState | None = None

        # Worked out from the units.
        self.stacks: dict[Hex, tuple[int, ...]] = {}
        self.occupied: list[HexSet] = [0, 0]
        self._arms: list[HexSet] = [0] * (2 * ARMS)  # where each side's tanks, guns and others stand
        self._fronts: list[Front | None] = [None, None]
        self._rolls: list[Rolls[Unit] | None] = [None, None]
        # Behind the hexes now on offer to a unit, kept until one is chosen. A copy works them out afresh.
        self.offered: Routes | None = None

    # Units

    def put(self, unit: Unit) -> None:
        """Replace a unit with this version of it."""
        before = self.units[unit.id].hex
        self.units[unit.id] = unit
        rolls = self._rolls[unit.side]
        if rolls is not None:
            rolls.note(unit.id)
        if before != unit.hex:
            self._fronts[unit.side] = None
            if before >= 0:
                self._lift(unit, before)
            if unit.hex >= 0:
                self._stack(unit)

    def _lift(self, unit: Unit, hex_: Hex) -> None:
        arm, stack = arm_of(unit), self.stacks[hex_]
        if len(stack) == 1:
            del self.stacks[hex_]
            self.occupied[unit.side] = less(self.occupied[unit.side], 1 << hex_)
        else:
            self.stacks[hex_] = tuple([other for other in stack if other != unit.id])
        if len(stack) == 1 or arm not in [arm_of(other) for other in self.at(hex_)]:
            self._arms[arm] = less(self._arms[arm], 1 << hex_)

    def _stack(self, unit: Unit) -> None:
        stack = self.stacks.get(unit.hex)
        self.stacks[unit.hex] = (unit.id,) if stack is None else tuple(sorted((*stack, unit.id)))
        self.occupied[unit.side] |= 1 << unit.hex
        self._arms[arm_of(unit)] |= 1 << unit.hex

    def mark(self, unit_id: int, marks: int) -> None:
        self.put(self.units[unit_id].marked(marks))

    def unmark(self, unit_id: int, marks: int) -> None:
        self.put(self.units[unit_id].unmarked(marks))

    def unmark_all(self, side: int, marks: int) -> None:
        for unit in self.units:
            if unit.marks & marks and unit.side == side:
                self.put(unit.unmarked(marks))

    def named(self, name: str) -> Unit:
        return self.units[self.scenario.by_name[name.lower()].id]

    def origin(self, unit: Unit) -> Counter:
        """The regiment that a remnant or a detached battalion came from; for any other unit, itself."""
        return self.scenario.counters[self.parents.get(unit.id, unit.id)]

    def forces(self, side: int) -> list[Unit]:
        """The side's units, wherever they are."""
        units = self.units
        return [units[unit_id] for unit_id in self.scenario.ids[side]]

    def roll(self, side: int, test: Callable[[Unit], bool]) -> list[Unit]:
        """The side's units that pass a test of the unit alone. The list is kept: never change it."""
        rolls = self._rolls[side]
        if rolls is None:
            rolls = self._rolls[side] = Rolls(self.units, self.scenario.ids[side])
        return rolls.passing(test)

    def on_map(self, side: int) -> list[Unit]:
        return [unit for unit in self.units if unit.hex >= 0 and unit.side == side]

    def at(self, place: int) -> list[Unit]:
        if place < 0:
            return [unit for unit in self.units if unit.hex == place]
        return [self.units[unit_id] for unit_id in self.stacks.get(place, ())]

    def front(self, side: int) -> Front:
        front = self._fronts[side]
        if front is None:
            tanks, guns, others = self._arms[ARMS * side : ARMS * (side + 1)]
            front = self._fronts[side] = Front(self.ground, tanks, guns, others)
        return front

    def beside_enemy(self, unit: Unit) -> bool:
        return self.board.beside(unit.hex, self.occupied[1 - unit.side])

    # The map and the calendar

    @property
    def gaps(self) -> Hexsides:
        """The hexsides of the bridges that are down."""
        return self.ground.gaps(tuple(self.bridges_down))

    @property
    def frozen_ground(self) -> bool:
        return self.turn >= self.rules.calendar.frozen_from

    @property
    def clear_skies(self) -> bool:
        return self.turn >= self.rules.calendar.clear_from

    @property
    def afternoon(self) -> bool:
        """A night goes by the number of the afternoon before it."""
        return self.turn % 2 == 0

    # What the kernel asks of a game

    def start_turn(self, turn: int) -> None:
        super().start_turn(turn)
        self._rolls = [None, None]  # lest their records of changes grow for ever

    def next_phase(self) -> None:
        from fof.games.ardennes.sequence import next_phase  # every chapter of the rules needs this class

        next_phase(self)

    def clone(self) -> "ArdennesState":
        other = ArdennesState(self.scenario, self.units.copy())
        other.stage = self.stage
        other.phasing = self.phasing
        other.night = self.night
        other.parents = self.parents.copy()
        other.isolation = self.isolation.copy()
        other.held = self.held
        other.improved = self.improved
        other.digging = self.digging
        other.bridges_down = self.bridges_down.copy()
        other.bridges_tried = self.bridges_tried
        other.ouren_tested = self.ouren_tested
        other.traffic = self.traffic.copy()
        other.roadblocks = self.roadblocks.copy()
        other.overrun = self.overrun
        other.night_stacks = self.night_stacks
        other.battle = self.battle
        other.attacked = self.attacked
        other.advantages = self.advantages
        other.air = self.air
        other.dump = self.dump
        other.dump_hex = self.dump_hex
        other.hidden_dumps = self.hidden_dumps
        other.sauer_crossed = self.sauer_crossed
        other.meuse_crossed = self.meuse_crossed
        other.exits = self.exits
        other.areas_taken = self.areas_taken
        other.opening = self.opening
        other.stacks = self.stacks.copy()
        other.occupied = self.occupied.copy()
        other._arms = self._arms.copy()
        other._fronts = self._fronts.copy()
        return other

    def seen_by(self, side: str) -> "ArdennesState":
        other = self.clone()
        if self.dump is Dump.HIDDEN and side != SIDES[ALLIED]:
            other.dump_hex = NOTHING
        return other

    def public(self) -> "ArdennesState":
        """A copy of what both sides know, without the steps to come."""
        other = self.seen_by(SIDES[GERMAN])
        other.turn, other.phase, other.opening = self.turn, self.phase, None
        return other

    def deal_secrets(self, side: str) -> None:
        if self.dump is Dump.HIDDEN and self.dump_hex == NOTHING:
            self.dump_hex = self.luck.pick("the real fuel dump", members(self.hidden_dumps))

    def to_data(self) -> dict[str, Any]:
        from fof.games.ardennes.saving import to_data

        return to_data(self)

    def restore(self, data: dict[str, Any]) -> None:
        from fof.games.ardennes.saving import restore

        restore(self, data)

    def check(self) -> None:
        from fof.games.ardennes.invariants import check

        check(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle shares the scenario's map and counters, where it would otherwise copy them."""
        fields = {name: value for name, value in fields_of(self).items() if name not in _NOT_PICKLED}
        fields["units"] = [(unit.hex, unit.reduced, unit.marks) for unit in self.units]
        return empty_state, (self.scenario,), fields

    def __setstate__(self, fields: dict[str, Any]) -> None:
        counters = self.scenario.counters
        units = [Unit(counters[unit_id], *unit) for unit_id, unit in enumerate(fields["units"])]
        set_fields(self, fields | {"units": units})


def empty_state(scenario: Scenario) -> ArdennesState:
    """With every counter still in its tray."""
    return ArdennesState(scenario, [Unit(counter, WAITING) for counter in scenario.counters])


def position_of(view: View) -> ArdennesState:
    """The state behind a view of this game."""
    assert isinstance(view.position, ArdennesState)
    return view.position
