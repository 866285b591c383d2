"""Spending air points: strikes are all plotted before any is resolved (23.2), and interdiction (23.8)."""

from math import ceil
from typing import Final

from fof.core.action import Action, Refusal
from fof.games.nato import airspace
from fof.games.nato.battle.questions import OFF_THE_FIELD, CombatDecision
from fof.games.nato.battle.verbs import AT, BOMB, INTERDICT, RAID, STRIKE
from fof.games.nato.campaign import reforger
from fof.games.nato.decisions import DONE, hex_actions
from fof.games.nato.scenario.terms import SIDES, WP
from fof.games.nato.state import NatoState
from fof.games.nato.strikes import resolution
from fof.games.nato.strikes.record import Strike, Weapon
from fof.games.nato.supply import points as supply_points
from fof.games.nato.units import STRUCK, Unit
from fof.hexes.sets import Hex, HexSet, has, members, set_of

WEAPON_OF: Final = {STRIKE: Weapon.TACTICAL_AIR, BOMB: Weapon.OPERATIONAL_AIR}

NO_POINTS: Final = Refusal("23.1.7", "you have no such air point left this turn")
NO_ENEMY: Final = Refusal("23.3.1", "there is no enemy unit there")
OUT_OF_RANGE: Final = Refusal("23.1.3", "tactical air points cannot be used in enemy airspace")
SATURATED: Final = Refusal("23.1.5", "the strikes plotted there already cover its units, or reach the limit")
TACTICAL_ONLY: Final = Refusal("23.2.2", "a defensive strike takes a tactical air point")
ENOUGH_IN_DEFENSE: Final = Refusal("23.2.2", "no more air points may be spent on this battle")
NOT_IN_DEFENSE: Final = Refusal("23.8", "interdiction is laid only in your own Air Strike Segment")


def tactical_reach(state: NatoState, side: int) -> HexSet:
    """Friendly and contested airspace (11.8.3)."""
    return state.scenario.in_play & ~airspace.enemy(state, side)


def points(state: NatoState, weapon: Weapon) -> list[int]:
    return state.strikes.tactical if weapon is Weapon.TACTICAL_AIR else state.strikes.operational


def why_not_fly(state: NatoState, side: int, weapon: Weapon) -> Refusal | None:
    """Why a side may not plot another strike of this kind anywhere."""
    if state.combat.battle is not None:
        if weapon is not Weapon.TACTICAL_AIR:
            return TACTICAL_ONLY
        if len(state.strikes.plotted) >= state.scenario.arsenal.defensive_strikes:
            return ENOUGH_IN_DEFENSE
    return None if points(state, weapon)[side] else NO_POINTS


def why_not_plot(state: NatoState, side: int, strike: Strike) -> Refusal | None:
    enemies = resolution.enemies_in(state, side, strike.hex)
    if not enemies:
        return NO_ENEMY
    if strike.weapon is Weapon.TACTICAL_AIR and not has(tactical_reach(state, side), strike.hex):
        return OUT_OF_RANGE
    if not resolution.possible_targets(state, side, strike):
        return resolution.why_not_strike(state, side, strike, enemies[0])
    here = [each for each in state.strikes.plotted if each.hex == strike.hex]
    if here and len(here) >= _most_strikes(state, side, [*here, strike]):
        return SATURATED
    return None


def _most_strikes(state: NatoState, side: int, strikes: list[Strike]) -> int:
    """How many of these strikes on one hex could each have targets of its own."""
    arsenal = state.scenario.arsenal
    widest = max([resolution.possible_targets(state, side, strike) for strike in strikes], key=len)
    steps = sum([unit.steps for unit in widest if not resolution.is_struck_alone(state, unit)])
    alone = len([unit for unit in widest if resolution.is_struck_alone(state, unit)])
    return min(arsenal.strikes_per_hex, ceil(steps / arsenal.steps_per_strike) + alone)


def interdiction_hexes(state: NatoState, side: int) -> HexSet:
    """Where the side could put an interdiction marker now."""
    land = state.scenario.in_play & state.board.land
    if state.strikes.operational[side]:
        return land
    return land & tactical_reach(state, side) if state.strikes.tactical[side] else 0


def _is_open_to_any_strike(unit: Unit) -> bool:
    return unit.on_map and not unit.counter.is_hq and not unit.has(STRUCK)


class PlotAirStrikes(CombatDecision):
    """An offensive segment, or a defensive one if a battle is under way."""

    def prompt(self, state: NatoState) -> str:
        tactical, operational = state.strikes.tactical[self.side], state.strikes.operational[self.side]
        if state.combat.battle is not None:
            return (
                f"You may strike the attackers of {self.place(state)}. Tactical air points left: {tactical}."
            )
        left = f"{tactical} tactical" + (f", {operational} operational" if operational else "")
        return f"Plot air strikes, or interdict a hex. Air points left, and lost if unspent: {left}."

    def choices(self, state: NatoState) -> list[Action]:
        actions = []
        for verb, weapon in WEAPON_OF.items():
            if why_not_fly(state, self.side, weapon) is None:
                actions += hex_actions(state, verb, self._targets(state, weapon))
        if state.combat.battle is None and interdiction_hexes(state, self.side):
            actions.append(Action(INTERDICT))
        for size in range(1, state.strikes.operational[self.side] + 1):
            if supply_points.why_not_raid(state, self.side, size) is None:
                actions.append(Action(RAID, str(size)))
        return [*actions, DONE]

    def _targets(self, state: NatoState, weapon: Weapon) -> HexSet:
        hexes = state.occupied(1 - self.side) | (reforger.site_hexes(state) if self.side == WP else 0)
        if weapon is Weapon.TACTICAL_AIR:
            hexes &= tactical_reach(state, self.side)
        if state.combat.battle is not None:
            hexes &= state.board.grid.disc(self.hex, 1)
            sure = 0
        else:  # the first strike on a hex is refused only for want of a target
            sure = hexes & set_of([unit.hex for unit in state.roll(1 - self.side, _is_open_to_any_strike)])
            sure &= ~set_of([strike.hex for strike in state.strikes.plotted])
        doubtful = members(hexes ^ sure)
        return sure | set_of(
            [hex_ for hex_ in doubtful if why_not_plot(state, self.side, Strike(hex_, weapon)) is None]
        )

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == INTERDICT:
            state.push(Interdict(self.side), self)
        elif action.kind == RAID:
            supply_points.raid(state, int(action.target))
            state.push(self)
        elif action.kind in WEAPON_OF:
            weapon = WEAPON_OF[action.kind]
            points(state, weapon)[self.side] -= 1
            state.strikes.plotted.append(Strike(state.board.hex(action.target), weapon))
            state.push(self)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind == RAID:
            return supply_points.why_not_raid(state, self.side, 0)
        return super().refusal(state, action)

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        if verb not in WEAPON_OF:
            return None
        refusal = why_not_fly(state, self.side, WEAPON_OF[verb])
        return (
            refusal if refusal is not None else why_not_plot(state, self.side, Strike(hex_, WEAPON_OF[verb]))
        )

    def why_not_verb(self, state: NatoState, verb: str) -> Refusal | None:
        return NOT_IN_DEFENSE if verb == INTERDICT and state.combat.battle is not None else None


class Interdict(CombatDecision):
    """It takes a tactical point where one would do, and an operational one otherwise."""

    def prompt(self, state: NatoState) -> str:
        return "Which hex do you interdict? The enemy will be slowed in it and in the six around it."

    def choices(self, state: NatoState) -> list[Action]:
        return hex_actions(state, AT, interdiction_hexes(state, self.side))

    def choose(self, state: NatoState, action: Action) -> None:
        hex_ = state.board.hex(action.target)
        tactical = state.strikes.tactical[self.side] > 0 and has(tactical_reach(state, self.side), hex_)
        points(state, Weapon.TACTICAL_AIR if tactical else Weapon.OPERATIONAL_AIR)[self.side] -= 1
        state.strikes.interdicted[1 - self.side] |= state.board.grid.disc(hex_, 1)
        state.record("interdiction", side=SIDES[self.side], hex=action.target)

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        if verb != AT:
            return None
        return OUT_OF_RANGE if has(state.scenario.in_play & state.board.land, hex_) else OFF_THE_FIELD
