"""A battle up to its support: who attacks, and what is blown in their faces (7.4, 14.4, 19.4)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.ardennes import bridges, control, dumps, positions
from fof.games.ardennes.combat import attackers, disengagement, odds
from fof.games.ardennes.combat.current import attacking_units, battle_of, battlefield
from fof.games.ardennes.combat.record import Battle
from fof.games.ardennes.combat.support import Support
from fof.games.ardennes.decisions import (
    PASS,
    Question,
    hex_actions,
    unit_actions,
)
from fof.games.ardennes.movement.barriers import enemy_hexes
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import FOUGHT, Unit
from fof.hexes.sets import has, only

ALL: Final = Action("all")
GO: Final = Action("go", declines=True)
ABORT: Final = Action("abort", declines=True)
PRESS: Final = Action("press")


class Breakthrough(Question):
    def __init__(self, side: int, group: tuple[int, ...], outran: tuple[int, ...]) -> None:
        super().__init__(side)
        self.group = group
        self.outran = outran

    def prompt(self, state: ArdennesState) -> str:
        return "Breakthrough! One stack of the victors may attack again."

    def choices(self, state: ArdennesState) -> list[Action]:
        near = 0
        for unit in self.group:
            near |= attackers.reach_of(state, state.units[unit])
        return [*hex_actions(state, "attack", near & enemy_hexes(state, self.side)), PASS]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action != PASS:
            declare(state, proposed(state, self, action))


def proposed(state: ArdennesState, question: Question, attack: Action) -> Battle:
    """The battle that an `attack` begins."""
    target = state.board.place(attack.target)
    if isinstance(question, Breakthrough):
        return Battle(target, spearhead=question.group, outran=question.outran)
    return Battle(target)


def declare(state: ArdennesState, battle: Battle) -> None:
    state.battle = battle
    state.push(Muster(state.phasing), do(_finish))


def _finish(state: ArdennesState) -> None:
    state.battle = None
    positions.clear_vacant(state)
    control.drop_deserted_advantages(state)


def everyone(state: ArdennesState, battle: Battle) -> Battle:
    """The battle with as many more attackers as may join it, the strongest first."""
    while units := attackers.candidates(state, battle):
        best = max(units, key=lambda unit: odds.strength(state, unit, battle.target))
        battle = battle._replace(attackers=(*battle.attackers, best.id))
    return battle


class Muster(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"Which units attack {battlefield(state)}?"

    def choices(self, state: ArdennesState) -> list[Action]:
        battle = battle_of(state)
        actions = unit_actions(state, "with", attackers.candidates(state, battle))
        if actions:
            actions.append(ALL)
        return [*actions, GO] if battle.attackers else actions

    def choose(self, state: ArdennesState, action: Action) -> None:
        battle = battle_of(state)
        if action.kind == "with":
            state.battle = battle._replace(attackers=(*battle.attackers, state.named(action.target).id))
            state.push(self)
            return
        if action == ALL:
            state.battle = everyone(state, battle)
        standing = obstacles(state)
        state.push(do(_test_ouren), Demolition(1 - self.side, burned=False), do(_reconsider, standing))

    def _why_not(self, state: ArdennesState, unit: Unit) -> Refusal | None:
        return attackers.why_not_join(state, battle_of(state), unit)

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return self.unit_refusal(state, action, self._why_not) if action.kind == "with" else None


def crossed_bridges(state: ArdennesState) -> list[int]:
    """The standing bridges that the attack crosses."""
    target, between = battle_of(state).target, state.ground.bridge_between
    crossed = {between.get((unit.hex, target)) for unit in attacking_units(state)}
    return sorted(bridge for bridge in crossed if bridge is not None and bridge not in state.bridges_down)


def obstacles(state: ArdennesState) -> int:
    """How many things the defender could destroy in the attackers' faces."""
    return len(crossed_bridges(state)) + has(dumps.guarded(state), battle_of(state).target)


def _test_ouren(state: ArdennesState) -> None:
    for unit in attacking_units(state):
        bridges.ouren_gives_way(state, unit.side, unit.hex, battle_of(state).target)


class Demolition(Question):
    def __init__(self, side: int, burned: bool) -> None:
        super().__init__(side)
        self.burned = burned

    def prompt(self, state: ArdennesState) -> str:
        return f"{battlefield(state)} is attacked. Try a demolition first?"

    def choices(self, state: ArdennesState) -> list[Action]:
        names = state.ground.bridge_names
        actions = [
            Action("blow", names[bridge])
            for bridge in crossed_bridges(state)
            if bridges.why_not_blow(state, self.side, bridge) is None
        ]
        if self.side != GERMAN and not self.burned and has(dumps.guarded(state), battle_of(state).target):
            actions.append(bridges.BURN)
        return [*actions, PASS]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == PASS:
            return
        state.push(Demolition(self.side, self.burned or action == bridges.BURN))
        if action == bridges.BURN:
            dumps.demolish(state, state.rules.dumps.blown_in_attack_on)
        else:
            bridges.demolish(state, self.side, state.ground.bridge_named[action.target])


def _reconsider(state: ArdennesState, standing: int) -> None:
    if not has(enemy_hexes(state, state.phasing), battle_of(state).target):
        return  # a lone fuel dump has burned
    if obstacles(state) < standing:
        state.push(Reconsider(state.phasing))
    else:
        _commit(state)


class Reconsider(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"The demolition has worked. Press the attack on {battlefield(state)}, or call it off?"

    def choices(self, state: ArdennesState) -> list[Action]:
        return [PRESS, ABORT]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == PRESS:
            _commit(state)
        else:
            state.record("called off", hex=battlefield(state))


def _commit(state: ArdennesState) -> None:
    battle = battle_of(state)
    if not state.attacked:
        disengagement.release_engaged(state)
    state.attacked |= only(battle.target)
    for unit in battle.attackers:
        state.mark(unit, FOUGHT)
    state.push(Support(state.phasing))
