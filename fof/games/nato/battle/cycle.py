"""The Combat Phase and the battle cycle (25.1), from the choice of an objective to the die."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.nato import cities, forces, headquarters
from fof.games.nato.battle import advance, attackers, coordination, gunships, odds, results
from fof.games.nato.battle.planning import NO_ATTACKER, NO_ENEMY
from fof.games.nato.battle.questions import NOT_YOURS, CombatDecision, names, survivors
from fof.games.nato.battle.reaction import React
from fof.games.nato.battle.record import NONE, Battle
from fof.games.nato.battle.verbs import ALL, ATTACK, EXCLUDE, ROLL, SUPPORT, WITH, unit_actions
from fof.games.nato.decisions import DONE
from fof.games.nato.scenario.terms import NATO, SIDES, WP
from fof.games.nato.state import NatoState
from fof.games.nato.strikes.phase import defensive_strikes
from fof.games.nato.supply.markers import check_combat_supply
from fof.games.nato.units import ASSAULTING, ATTACKED, ENGAGED, ON_TRAIN, Unit
from fof.hexes.sets import Hex, HexSet, has, only

FIGHT: Final = Action(ROLL, declines=True)

FOUGHT_OVER: Final = Refusal("25.2", "a hex may be attacked only once in a Combat Phase")
NOT_PLANNED: Final = Refusal("25.1.1", "the Pact may attack only hexes with a battle or breakthrough marker")
MUST_ATTACK: Final = Refusal("25.1.1.1", "every hex with a battle marker must be attacked")
MUST_ASSAULT: Final = Refusal("27.3", "an assault must be fought on the turn of the landing")
NOBODY_COMMITTED: Final = Refusal("25.1.1", "commit at least one unit first")
SECOND_SUPPORT: Final = Refusal("25.4.4", "only one HQ may support a battle")


def combat_phase(state: NatoState, side: int) -> None:
    state.combat.markers |= attackers.assault_hexes(state, side)
    state.push(ChooseBattle(side), do(end_combat_phase))


def end_combat_phase(state: NatoState) -> None:
    results.settle_assaults(state, state.board.grid.all)  # an HQ can be left to assault alone (16.2.4)
    state.unmark_all(ENGAGED)
    state.combat.markers = state.combat.fought = 0
    state.combat.allied = []
    state.strikes.fresh_gas = 0


def objectives(state: NatoState, side: int) -> HexSet:
    """The hexes that this side may still attack, if it has the units."""
    combat = state.combat
    defended = odds.defended_hexes(state, side)
    hexes = defended & combat.markers if side == WP else defended
    return (hexes | combat.breakthroughs) & ~combat.fought


def battles_owed(state: NatoState, side: int) -> list[Hex]:
    """A marker lapses once the hex is empty or no unit is left to attack it."""
    return attackers.within_reach(state, side, state.combat.markers & odds.defended_hexes(state, side))


class ChooseBattle(CombatDecision):
    def prompt(self, state: NatoState) -> str:
        if battles_owed(state, self.side):
            return "Which battle do you fight next?"
        return "Attack a hex, or end the Combat Phase."

    def choices(self, state: NatoState) -> list[Action]:
        hexes = attackers.within_reach(state, self.side, objectives(state, self.side))
        owed = battles_owed(state, self.side)
        if owed:  # they have first call on the units
            hexes = [hex_ for hex_ in hexes if hex_ in owed or can_join(state, self.side, Battle(hex_))]
        actions = [Action(ATTACK, state.board.number(hex_)) for hex_ in hexes]
        return actions if owed else [*actions, DONE]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == ATTACK:
            hex_ = state.board.hex(action.target)
            state.combat.battle = _opening(state, self.side, hex_)
            state.combat.markers &= ~only(hex_)
            state.combat.fought |= only(hex_)
            state.push(commitment(state, self.side), do(end_battle), self)

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        if verb != ATTACK:
            return None
        if has(state.combat.fought, hex_):
            return FOUGHT_OVER
        if not has(objectives(state, self.side), hex_):
            return NOT_PLANNED if odds.is_defended(state, self.side, hex_) else NO_ENEMY
        return attackers.NEEDED_ELSEWHERE if attackers.leaders(state, self.side, hex_) else NO_ATTACKER

    def why_not_verb(self, state: NatoState, verb: str) -> Refusal | None:
        if verb != DONE.kind or not battles_owed(state, self.side):
            return None
        return MUST_ATTACK if self.side == WP else MUST_ASSAULT


def _opening(state: NatoState, side: int, hex_: Hex) -> Battle:
    """A battle to which only the units that assault are committed so far (27.3.1)."""
    battle = Battle(hex_)
    landed = state.units_at(hex_, side)
    battle.attackers = [unit.id for unit in landed if unit.has(ASSAULTING) and unit.counter.is_maneuver]
    return battle


def can_join(state: NatoState, side: int, battle: Battle) -> list[Unit]:
    """The units that could be added to this attack now."""
    able = attackers.able_to_attack(state, side, battle.hex)
    return [unit for unit in able if attackers.why_not_commit(state, battle, unit) is None]


def commit_all(state: NatoState, side: int, battle: Battle) -> None:
    """Add every unit that may join, the strongest first."""
    able = attackers.able_to_attack(state, side, battle.hex)
    for unit in sorted(able, key=lambda unit: -odds.attack_strength(state, unit, battle.hex).value):
        if attackers.why_not_commit(state, battle, unit) is None:
            battle.attackers.append(unit.id)


def best_odds(state: NatoState, side: int, hex_: Hex) -> odds.Odds | None:
    """Those of `attack HEX all`, with an HQ's support if one can give it."""
    if not odds.is_defended(state, side, hex_):
        return None
    battle = _opening(state, side, hex_)
    commit_all(state, side, battle)
    units = survivors(state, battle.attackers)
    return odds.odds(state, hex_, units, bool(attackers.supporters(state, units))) if units else None


def commitment(state: NatoState, side: int) -> "Commit":
    battle = state.combat.current()
    return Commit(side, battle.hex, bool(battle.attackers) and odds.is_defended(state, side, battle.hex))


class Commit(CombatDecision):
    """The Commitment Segment (25.1.1). Once there are odds, the player sees them before any die falls."""

    def __init__(self, side: int, hex: Hex, has_odds: bool) -> None:
        super().__init__(side, hex=hex)
        self.has_odds = has_odds

    def always_ask(self) -> bool:
        return self.has_odds

    def prompt(self, state: NatoState) -> str:
        chosen = names(survivors(state, state.combat.current().attackers))
        if not chosen:
            return f"Which units attack {self.place(state)}?"
        return f"Attacking {self.place(state)} with {', '.join(chosen)}. Roll when ready."

    def choices(self, state: NatoState) -> list[Action]:
        battle = state.combat.current()
        able = can_join(state, self.side, battle)
        actions = unit_actions(WITH, able)
        if len(able) > 1:
            actions.append(Action(ALL))
        if battle.support == NONE and odds.is_defended(state, self.side, self.hex):
            actions += unit_actions(SUPPORT, attackers.supporters(state, survivors(state, battle.attackers)))
        return [*actions, FIGHT] if battle.attackers else actions

    def choose(self, state: NatoState, action: Action) -> None:
        battle = state.combat.current()
        if action.kind == ROLL:
            launch(state, self.side)
            return
        if action.kind == ALL:
            commit_all(state, self.side, battle)
        elif action.kind == SUPPORT:
            battle.support = state.named(action.target).id
        else:
            battle.attackers.append(state.named(action.target).id)
        state.push(commitment(state, self.side))

    def why_not_unit(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        battle = state.combat.current()
        if verb not in (WITH, SUPPORT):
            return None
        if not self.owns(unit):
            return NOT_YOURS
        if verb == WITH:
            return attackers.why_not_commit(state, battle, unit)
        if battle.support != NONE:
            return SECOND_SUPPORT
        if not battle.attackers:
            return NOBODY_COMMITTED
        return attackers.why_not_support(state, unit, survivors(state, battle.attackers))

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        if verb != ATTACK:
            return None
        # A lone battle begins unasked, so a player may well name it again.
        return Refusal("", f"the battle for {self.place(state)} has begun: name its attackers, then roll")

    def why_not_verb(self, state: NatoState, verb: str) -> Refusal | None:
        return NOBODY_COMMITTED if verb == ROLL and not state.combat.current().attackers else None


def launch(state: NatoState, side: int) -> None:
    """The attack is declared: the rest of the battle cycle follows."""
    battle = state.combat.current()
    units = survivors(state, battle.attackers)
    for unit in units:
        state.mark(unit.id, ATTACKED)
    if battle.support != NONE:
        state.mark(battle.support, ATTACKED)
    if side == NATO and len(coordination.armies(units)) > 1:
        state.combat.allied.extend(coordination.armies(units))
    if not odds.is_defended(state, side, battle.hex):  # a breakthrough cycle (25.9.1)
        state.push(advance.Advance(side, hex=battle.hex))
        return
    state.record(
        "attack",
        side=SIDES[side],
        hex=state.board.number(battle.hex),
        units=names(units),
        support="" if battle.support == NONE else state.units[battle.support].name,
        assault=any(unit.has(ASSAULTING) for unit in units),
    )
    forces.violate(state, side, battle.hex)
    state.push(
        React(1 - side, hex=battle.hex),
        do(defensive_strikes, side),
        do(gunships.attack_helicopter_segment, side),
        do(combat_segment, side),
    )


def combat_segment(state: NatoState, side: int) -> None:
    """25.1.5. If defensive strikes have left no attacker, there is no battle (25.1.3)."""
    battle = state.combat.current()
    if not survivors(state, battle.attackers):
        return
    defenders = state.units_at(battle.hex, 1 - side)
    battle.defenders = [unit.id for unit in defenders]
    has_city = has(cities.garrisoned(state, 1 - side), battle.hex)
    if not has_city and all(unit.has(ON_TRAIN) for unit in defenders):
        for unit in defenders:
            forces.eliminate(state, unit.id, "caught on its train")  # 13.4.3
        state.push(do(advance.follow_up, side), do(gunships.fly_home), do(joint_combat_supply))
        return
    state.push(
        ChooseDefenders(1 - side, hex=battle.hex),
        do(results.roll, side),
        do(gunships.fly_home),
        do(joint_combat_supply),
    )


class ChooseDefenders(CombatDecision):
    """Only one Front or two nationalities add their strength (26.1.5, 26.2.5)."""

    def prompt(self, state: NatoState) -> str:
        group = "Front" if self.side == WP else "nationality"
        return f"Not all the units in {self.place(state)} can defend together. Which {group} stands aside?"

    def choices(self, state: NatoState) -> list[Action]:
        units = self._defending(state)
        if coordination.can_defend_together(state, units):
            return []
        return unit_actions(EXCLUDE, [unit for unit in units if self._group(state, unit)])

    def choose(self, state: NatoState, action: Action) -> None:
        group = self._group(state, state.named(action.target))
        aside = [unit.id for unit in self._defending(state) if self._group(state, unit) == group]
        state.combat.current().idle.extend(aside)
        state.push(self)

    def _defending(self, state: NatoState) -> list[Unit]:
        idle = state.combat.current().idle
        return [unit for unit in odds.fighters(state.units_at(self.hex, self.side)) if unit.id not in idle]

    def _group(self, state: NatoState, unit: Unit) -> tuple[str, ...]:
        return headquarters.fronts(state, unit) if self.side == WP else (unit.counter.nation.value,)


def joint_combat_supply(state: NatoState) -> None:
    """25.1.9. An assault is over by now, so that its units no longer bear on who can trace."""
    battle = state.combat.current()
    results.settle_assaults(state, only(battle.hex))
    check_combat_supply(state, [unit.id for unit in survivors(state, battle.attackers + battle.defenders)])


def end_battle(state: NatoState) -> None:
    results.settle_assaults(state, only(state.combat.current().hex))
    state.combat.battle = None
