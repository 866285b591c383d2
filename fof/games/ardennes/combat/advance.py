"""Advance after combat, and breakthroughs (19)."""

from itertools import pairwise
from typing import Final

from fof.core.action import Action, Refusal
from fof.games.ardennes import breakdown, bridges, control, stacking
from fof.games.ardennes.combat.current import attacking_units, battle_of, battlefield
from fof.games.ardennes.decisions import DONE, Question, hex_actions, hex_refusal, place_actions, unit_actions
from fof.games.ardennes.movement.barriers import Barriers
from fof.games.ardennes.movement.routes import open_sides
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN, Trait
from fof.games.ardennes.units import FROZEN, OUT_OF_SUPPLY, Unit
from fof.games.ardennes.zoc import zone_of
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of

NO_ADVANCE: Final = Refusal("19.1", "it is not an attacker that has still to advance and has somewhere to go")
NO_PATH: Final = Refusal("19.1", "its advance is too short, or terrain, zones, bonds or stacking bar the way")


class AdvancePaths:
    """The paths of one unit's advance."""

    def __init__(self, state: ArdennesState, unit: Unit) -> None:
        self._state, self._unit = state, unit
        ground, counter, battle = state.ground, unit.counter, battle_of(state)
        self._barriers = barriers = Barriers(state, unit)
        self._vacated = only(battle.target) & ~barriers.out_of_bounds
        self._allowed = barriers.allowed & ~(state.hidden_dumps if unit.side == GERMAN else 0)
        self._limited = battle.limited
        self._length = 1 if unit.marks & OUT_OF_SUPPLY else battle.advance
        self._bonus = counter.mechanized and not battle.limited and not unit.marks & OUT_OF_SUPPLY
        self._good_roads = open_sides(ground.roads, state.gaps, ground.forest_roads)
        if counter.vehicle:
            self._outset = self._onward = ground.drivable.without(state.gaps)
        else:
            self._outset, self._onward = ground.land, open_sides(ground.easy, state.gaps, ground.into_forest)

    def every_path(self) -> list[list[Hex]]:
        """The shortest first, and of equals those through the vacated hex."""
        state, unit = self._state, self._unit
        if unit.marks & FROZEN:
            return []
        paths: list[list[Hex]] = []
        layer: list[tuple[list[Hex], bool]] = [([], self._bonus)]  # with whether it has kept to good roads
        for step in range(self._length + self._bonus):
            longer = []
            for path, by_road in layer:
                here, onward = path[-1] if path else unit.hex, self._steps(path)
                for hex_ in members(onward & self._vacated) + members(onward & ~self._vacated):
                    still_by_road = by_road and (here < 0 or self._good_roads.between(here, hex_))
                    if hex_ != unit.hex and (step < self._length or still_by_road):
                        longer.append(([*path, hex_], still_by_road))
            layer = longer
            paths += [path for path, _ in layer]
        ends = stacking.with_room(state, unit, set_of(path[-1] for path in paths))
        return [path for path in paths if has(ends, path[-1])]

    def paths(self, through: HexSet = 0) -> dict[Hex, list[Hex]]:
        """The best that passes these hexes, by the hex where it ends."""
        found: dict[Hex, list[Hex]] = {}
        for path in self.every_path():
            if not through & ~set_of(path):
                found.setdefault(path[-1], path)
        return dict(sorted(found.items()))

    def _steps(self, path: list[Hex]) -> HexSet:
        state, barriers = self._state, self._barriers
        here = path[-1] if path else self._unit.hex
        if here < 0:
            return self._vacated
        hexes = (self._onward if path else self._outset).across(only(here))
        if barriers.boundary is not None:
            hexes &= ~barriers.boundary.across(only(here))
        unbonded = self._allowed & ~barriers.side_bonds.across(only(here))
        hexes &= self._vacated if self._limited else self._vacated | unbonded
        if path:  # 19.3: not from one hex of an enemy's zone to another of the same enemy's
            for post in members(state.board.grid.around[here] & state.occupied[1 - self._unit.side]):
                for zone in [zone_of(state.ground, enemy) for enemy in state.at(post)]:
                    if has(zone, here):
                        hexes &= ~zone
        return hexes


def _still_to_advance(state: ArdennesState) -> list[Unit]:
    advanced = dict(battle_of(state).advanced)
    return [unit for unit in attacking_units(state) if unit.id not in advanced]


class Advance(Question):
    def prompt(self, state: ArdennesState) -> str:
        battle = battle_of(state)
        if battle.limited:
            return f"Advance any of the attackers into {battlefield(state)}."
        hexes = "one hex" if battle.advance == 1 else "up to two hexes"
        cut_off = any(unit.marks & OUT_OF_SUPPLY for unit in _still_to_advance(state))
        limit = " A unit out of supply goes one hex." if cut_off else ""
        return f"Advance any of the attackers {hexes}; mechanized units one more by road.{limit}"

    def choices(self, state: ArdennesState) -> list[Action]:
        units = [unit for unit in _still_to_advance(state) if AdvancePaths(state, unit).paths()]
        divisible = [unit for unit in units if breakdown.why_not_split(state, unit) is None]
        return [*unit_actions(state, "advance", units), *unit_actions(state, "split", divisible), DONE]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == DONE:
            return
        unit = state.named(action.target)
        state.push(self)
        if action.kind == "advance":
            state.push(AdvanceTo(self.side, unit.id))
        else:
            piece = breakdown.split(state, unit)
            state.battle = battle_of(state)._replace(attackers=(*battle_of(state).attackers, piece))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        if action.kind == "split":
            return self.unit_refusal(state, action, breakdown.why_not_split)
        return self.unit_refusal(state, action, lambda *_: NO_ADVANCE) if action.kind == "advance" else None


class AdvanceTo(Question):
    def __init__(self, side: int, unit: int, through: HexSet = 0) -> None:
        super().__init__(side, unit)
        self.through = through

    def prompt(self, state: ArdennesState) -> str:
        return f"Where does {state.units[self.unit].name} advance to?"

    def choices(self, state: ArdennesState) -> list[Action]:
        advance = AdvancePaths(state, state.units[self.unit])
        passed = 0
        for path in advance.every_path():
            if not self.through & ~set_of(path):
                passed |= set_of(path[:-1])
        waypoints = passed & control.waypoints(state, self.side) & ~self.through
        return place_actions(state, "to", advance.paths(self.through)) + hex_actions(state, "via", waypoints)

    def choose(self, state: ArdennesState, action: Action) -> None:
        unit, board, battle = state.units[self.unit], state.board, battle_of(state)
        hex_ = board.place(action.target)
        if action.kind == "via":
            state.push(AdvanceTo(self.side, self.unit, self.through | only(hex_)))
            return
        path = AdvancePaths(state, unit).paths(self.through)[hex_]
        if any(bridges.ouren_gives_way(state, unit.side, *step) for step in pairwise([unit.hex, *path])):
            return  # it may choose again
        state.record(
            "advanced",
            unit=unit.name,
            start=board.name(unit.hex),
            path=list(map(board.name, path)),
            end=board.titled(path[-1]),
        )
        state.battle = battle._replace(advanced=(*battle.advanced, (unit.id, len(path))))
        control.travel(state, unit, path)
        if unit.side == GERMAN and state.turn == 1:
            _free_guns_at_monschau(state, path[-1])

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return hex_refusal(state, action, "to", NO_PATH)


def _free_guns_at_monschau(state: ArdennesState, hex_: Hex) -> None:
    """29.1: those that a German advance ends beside."""
    for gun in state.on_map(ALLIED):
        if Trait.ALERT in gun.counter.traits and state.board.beside(gun.hex, only(hex_)):
            state.unmark(gun.id, FROZEN)


def offer_breakthrough(state: ArdennesState, earned: bool) -> None:
    """19.4, 19.6. Units on foot must have kept their advance to one hex."""
    from fof.games.ardennes.combat.declaration import Breakthrough  # a breakthrough is a battle in its turn

    advanced = dict(battle_of(state).advanced)
    group = [
        unit.id
        for unit in attacking_units(state)
        if unit.hex >= 0
        and not unit.marks & OUT_OF_SUPPLY
        and (unit.counter.mechanized or advanced.get(unit.id, 0) <= 1)
    ]
    if earned and group:
        outran = tuple(unit for unit in group if advanced.get(unit, 0) > 1)
        state.push(Breakthrough(state.phasing, tuple(group), outran))
