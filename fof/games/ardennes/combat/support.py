"""Artillery, air support and surprise in a battle (15.6, 22.4 to 22.9, 27.8.3, 29.4, 29.5)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.ardennes import disguise
from fof.games.ardennes.combat import odds, results
from fof.games.ardennes.combat.current import attacking_units, battle_of, battlefield
from fof.games.ardennes.decisions import PASS, Question, unit_actions
from fof.games.ardennes.scenario.rules_schema import look_up
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, BOXES, GERMAN, Outcome, Trait
from fof.games.ardennes.units import DETECTED, DISRUPTED, ENGAGED, FIRED, TOWED, Unit
from fof.hexes.sets import Hex

AIR: Final = Action("air")
SURPRISE: Final = Action("surprise")
ROLL: Final = Action("roll", declines=True)

NOT_ARTILLERY: Final = Refusal("22.6", "it is not artillery")
NOT_READY: Final = Refusal("22.6", "it has fired, or is engaged, disrupted or under tow")
OUT_OF_RANGE: Final = Refusal("22.4", "the battle is beyond its range")
OWN_HEX: Final = Refusal("22.9", "it cannot support its own hex")
WRONG_COLOR: Final = Refusal("22.6", "no unit of its army or corps is in the battle")
WRONG_CORPS: Final = Refusal("29.5", "on turn 1 it supports only its own corps")
SURPRISED: Final = Refusal("29.4", "on turn 1 only the guns at Monschau fire in defense")
ENOUGH: Final = Refusal("22.7", "no more artillery may support one attack")


def _in_range(state: ArdennesState, gun: Unit, target: Hex, troops: list[Unit]) -> bool:
    if gun.hex >= 0:
        return state.board.grid.distance(gun.hex, target) <= gun.counter.range
    entries = [state.board.blocked_entries[unit.hex] for unit in troops if unit.hex < 0]
    return any(gun.hex in (entry.blocking, BOXES[entry.sector]) for entry in entries)  # 13.8


def why_not_fire(state: ArdennesState, gun: Unit, target: Hex, troops: list[Unit]) -> Refusal | None:
    """In support of these troops, who attack or defend the target."""
    counter = gun.counter
    if not counter.artillery:
        return NOT_ARTILLERY
    if gun.marks & (FIRED | ENGAGED | DISRUPTED | TOWED):
        return NOT_READY
    if not _in_range(state, gun, target, troops):
        return OUT_OF_RANGE
    if gun.hex == target:
        return OWN_HEX
    if not any(unit.counter.color == counter.color for unit in troops):
        return WRONG_COLOR
    if state.turn == 1 and gun.side == state.phasing == GERMAN:
        return None if any(unit.counter.corps == counter.corps for unit in troops) else WRONG_CORPS
    if state.turn == 1 and gun.side == ALLIED != state.phasing and Trait.ALERT not in counter.traits:
        return SURPRISED
    return None


def guns_for(state: ArdennesState, side: int, target: Hex, troops: list[Unit]) -> list[Unit]:
    guns = [state.units[gun] for gun in state.scenario.guns[side]]
    return [gun for gun in guns if why_not_fire(state, gun, target, troops) is None]


class Support(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"Add support to the attack on {battlefield(state)}, or roll."

    def choices(self, state: ArdennesState) -> list[Action]:
        battle, troops = battle_of(state), attacking_units(state)
        actions = []
        if len(battle.guns) < state.rules.combat.most_guns:
            actions += unit_actions(state, "fire", guns_for(state, self.side, battle.target, troops))
        if state.air and not battle.air:
            actions.append(AIR)
        if any(map(disguise.undetected, troops)):
            actions.append(SURPRISE)
        return [*actions, ROLL]

    def choose(self, state: ArdennesState, action: Action) -> None:
        battle = battle_of(state)
        if action == ROLL:
            state.push(DefensiveArtillery(1 - self.side))
            return
        state.push(self)
        if action == AIR:
            state.air -= 1
            state.battle = battle._replace(air=1)
        elif action == SURPRISE:
            unit = next(filter(disguise.undetected, attacking_units(state)))
            state.battle = battle._replace(surprise=int(disguise.works(state, unit, "surprise")))
            state.mark(unit.id, DETECTED)
        else:
            gun = state.named(action.target)
            state.mark(gun.id, FIRED)
            state.battle = battle._replace(guns=(*battle.guns, gun.id))

    def _why_not(self, state: ArdennesState, gun: Unit) -> Refusal:
        return why_not_fire(state, gun, battle_of(state).target, attacking_units(state)) or ENOUGH

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return self.unit_refusal(state, action, self._why_not) if action.kind == "fire" else None


class DefensiveArtillery(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"Fire artillery in defense of {battlefield(state)}?"

    def choices(self, state: ArdennesState) -> list[Action]:
        target = battle_of(state).target
        return [
            *unit_actions(state, "fire", guns_for(state, self.side, target, odds.defenders(state, target))),
            PASS,
        ]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action != PASS:
            state.mark(state.named(action.target).id, FIRED)
            die = state.luck.roll("defensive artillery")
            effect = look_up(state.rules.combat.defensive_artillery[self.side], die)
            state.record("barrage", unit=action.target, die=die, effect=effect)
            if not isinstance(effect, int):
                results.apply(state, Outcome.A1)  # time on target
                return
            state.battle = battle_of(state)._replace(barrage=effect)
        state.push(do(_call_jabos), do(results.resolve))

    def _why_not(self, state: ArdennesState, gun: Unit) -> Refusal | None:
        target = battle_of(state).target
        return why_not_fire(state, gun, target, odds.defenders(state, target))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return self.unit_refusal(state, action, self._why_not) if action.kind == "fire" else None


def jabos_fly(state: ArdennesState) -> bool:
    """15.6"""
    return state.phasing == GERMAN and state.clear_skies and not state.night


def _call_jabos(state: ArdennesState) -> None:
    if jabos_fly(state):
        die = state.luck.roll("Jabos")
        state.battle = battle_of(state)._replace(jabos=look_up(state.rules.combat.jabos, die))
        state.record("Jabos", die=die, shifts=state.battle.jabos)
