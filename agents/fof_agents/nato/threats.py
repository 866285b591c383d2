"""What the enemy could bring against each hex in its next turn."""

from functools import cached_property
from typing import Final

from fof.games.nato import cities, zoc
from fof.games.nato.scenario.terms import Hexside, Lift
from fof.games.nato.state import NatoState
from fof.games.nato.units import NO_COMBAT_SUPPLY, ON_TRAIN, SHAKEN, Unit
from fof.hexes.reach import Going, Reach
from fof.hexes.sets import Hex, HexSet, has, members, only
from fof_agents.nato.forecast import IMPAIRED
from fof_agents.nato.geography import dry_sides

FARTHEST_BLOW: Final = 7  # hexes: a full move, and the attack
RAID_RANGE: Final = 9  # hexes
LARGEST_RAID: Final = 10  # attack strength


class Menace:
    """One enemy stack: what it could attack, and how hard."""

    def __init__(self, targets: HexSet, dry_targets: HexSet, armor: float, other: float) -> None:
        self.targets = targets
        self.dry_targets = dry_targets  # those that it need not attack over a major river
        self.armor = armor
        self.other = other


class Threats:
    """`dispersion` is how far a stack's strength is shared among the units in its reach: 0 is not at all,
    and 1 is evenly. Stacks are looked at only when a hex near them is asked about."""

    def __init__(self, state: NatoState, side: int, dispersion: float) -> None:
        self._state = state
        self._side = side
        self._occupied = state.occupied(1 - side)
        self._dispersion = dispersion
        self._menaces: dict[Hex, Menace] = {}
        self._totals: dict[Hex, float] = {}

    @cached_property
    def stacks(self) -> dict[Hex, list[Unit]]:
        """The enemy's units, by hex."""
        stacks: dict[Hex, list[Unit]] = {}
        for unit in self._state.units_of(1 - self._side):
            stacks.setdefault(unit.hex, []).append(unit)
        return stacks

    def near(self, hex_: Hex, steps: int) -> list[Hex]:
        return members(self._occupied & self._state.board.grid.disc(hex_, steps))

    def strength_near(self, hex_: Hex, steps: int) -> int:
        return sum(unit.attack for place in self.near(hex_, steps) for unit in self.stacks[place])

    def raiders(self, hex_: Hex) -> float:
        """The strength of a raid on a hex in a turn or two, if the way were open."""
        return min(LARGEST_RAID, self.strength_near(hex_, RAID_RANGE) / 2)

    def against(self, hex_: Hex) -> float:
        """The attack strength that could come against a hex over land."""
        if hex_ not in self._totals:
            tables = self._state.scenario.combat
            armor = tables.terrain[self._state.board.terrain[hex_]].armor
            total = 0.0
            bit = only(hex_)
            for place in self.near(hex_, FARTHEST_BLOW):
                menace = self._menaces.get(place) or self._menace(place)
                if menace.targets & bit:
                    factor = 1 if menace.dry_targets & bit else tables.hexsides[Hexside.MAJOR_RIVER]
                    total += factor * (menace.other + armor * menace.armor)
            self._totals[hex_] = round(total)
        return self._totals[hex_]

    def can_walk_into(self, hex_: Hex) -> bool:
        """Whether an enemy unit could get next to a hex, and so into it were it left empty."""
        return any(has(self._menace(place).targets, hex_) for place in self.near(hex_, FARTHEST_BLOW - 1))

    def _menace(self, place: Hex) -> Menace:
        if place not in self._menaces:
            state = self._state
            units = [unit for unit in self.stacks[place] if not unit.has(ON_TRAIN)]
            allowance = max((1 if unit.has(SHAKEN) else unit.movement for unit in units), default=0)
            moves = Reach(self._going, [(0, 1 << place)], allowance).hexes
            targets = state.board.passable.across(moves)
            share = max(1, (targets & state.occupied(self._side)).bit_count()) ** -self._dispersion
            armor = share * sum(_strength(unit) for unit in units if unit.counter.armor)
            other = share * sum(_strength(unit) for unit in units if not unit.counter.armor)
            self._menaces[place] = Menace(targets, dry_sides(state.scenario).across(moves), armor, other)
        return self._menaces[place]

    @cached_property
    def _going(self) -> Going:
        state, limits = self._state, self._state.scenario.movement.limits
        ours = zoc.zoc(state, self._side)
        closed = state.occupied(self._side) | cities.garrisoned(state, self._side)
        return Going(
            state.scenario.movement.costs,
            state.scenario.in_play & ~closed,
            entering=[(limits.enter_ezoc, ours)],
            leaving=[(limits.leave_ezoc, ours)],
        )

    @cached_property
    def landing(self) -> float:
        """The attack strength that the enemy could land in one turn from its rear."""
        state, enemy = self._state, 1 - self._side
        bases = cities.free(state, enemy)
        waiting = [unit for unit in state.units if unit.side == enemy and (unit.in_box or unit.bit & bases)]
        commands = state.lift.commands[enemy]
        paratroops = sorted((unit.attack for unit in waiting if unit.counter.airborne), reverse=True)
        marines = sorted((unit.attack for unit in waiting if unit.counter.marine), reverse=True)
        return sum(paratroops[: commands[Lift.AIR]]) + sum(marines[: commands[Lift.SEA]])


def _strength(unit: Unit) -> float:
    return unit.attack * (IMPAIRED if unit.has(NO_COMBAT_SUPPLY) else 1)
