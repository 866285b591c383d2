"""Combat results, fire fights and determined defense (16, 21.4)."""

from typing import Final, NamedTuple

from fof.core.action import Action, Refusal
from fof.core.steps import Step, do
from fof.games.ardennes import casualties, dumps, positions
from fof.games.ardennes.combat import advance, odds, retreat
from fof.games.ardennes.combat.current import attacking_units, battle_of, battlefield
from fof.games.ardennes.combat.record import Advantage
from fof.games.ardennes.decisions import PASS, Question, place_actions, unit_actions
from fof.games.ardennes.movement import barriers
from fof.games.ardennes.scenario.rules_schema import look_up
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import GERMAN, NOTHING, DefenseResult, Kind, Outcome
from fof.games.ardennes.units import DISRUPTED, ENGAGED, FROZEN, STRATEGIC, Unit
from fof.hexes.sets import has

EVADE: Final = Action("evade")
SHORT_RETREAT: Final = 2  # the only one that a determined defense can cancel

CANNOT_LEAD: Final = Refusal("16.2", "the lead unit must be an attacker that could advance into the hex")
CANNOT_HOLD: Final = Refusal("16.71", "the lead unit must be a defender in good order, and not artillery")


class Effect(NamedTuple):
    attacker_steps: int = 0
    defender_steps: int = 0
    retreat: int = 0
    engaged: bool = False


EFFECTS: Final = {
    Outcome.BREAKTHROUGH: Effect(0, 1, 4),
    Outcome.DR4: Effect(retreat=4),
    Outcome.DR3: Effect(retreat=3),
    Outcome.DR2: Effect(retreat=2),
    Outcome.EXCHANGE: Effect(1, 1, engaged=True),
    Outcome.ENGAGED: Effect(engaged=True),
    Outcome.A1_ENGAGED: Effect(1, engaged=True),
    Outcome.A1: Effect(1),
    Outcome.D1: Effect(0, 1, 2),
    Outcome.A1_D1: Effect(1, 1, 2),
    Outcome.A1_DR2: Effect(1, 0, 2),
    Outcome.ADVANTAGE: Effect(engaged=True),
}


def resolve(state: ArdennesState) -> None:
    battle = battle_of(state)
    found = odds.assess(state, battle)
    die = state.luck.roll("combat")
    outcome = state.rules.combat.results[die - 1][found.column]
    state.record(
        "battle",
        hex=battlefield(state),
        attackers=[unit.name for unit in attacking_units(state)],
        defenders=[unit.name for unit in odds.defenders(state, battle.target)],
        **found._asdict(),
        column=odds.COLUMNS[found.column],
        die=die,
        result=outcome.value,
    )
    _offer_choices(state, outcome)


def _offer_choices(state: ArdennesState, outcome: Outcome) -> None:
    if outcome in (Outcome.FIRE_FIGHT, Outcome.HARD_FIRE_FIGHT):
        state.push(FireFight(state.phasing, int(outcome is Outcome.HARD_FIRE_FIGHT)))
    elif outcome in (Outcome.D1, Outcome.BREAKTHROUGH) and _lone_recon(state):
        state.push(Evade(1 - state.phasing, outcome))
    else:
        apply(state, outcome)


def _lone_recon(state: ArdennesState) -> bool:
    target = battle_of(state).target
    return [unit.counter.kind for unit in state.at(target)] == [Kind.RECON] and not has(
        state.improved, target
    )


def apply(state: ArdennesState, outcome: Outcome, evaded: Outcome | None = None) -> None:
    battle, effect, side = battle_of(state), EFFECTS[outcome], state.phasing
    defenders = tuple(unit.id for unit in odds.defenders(state, battle.target))
    stragglers = tuple(unit.id for unit in state.at(battle.target) if unit.id not in defenders)
    state.battle = battle._replace(stragglers=stragglers)
    steps: list[Step] = []
    if effect.attacker_steps:
        steps.append(Loss(side, _attackers_at_risk(state, outcome)))
    if effect.defender_steps:
        steps.append(Loss(1 - side, defenders))
    state.advantages = tuple(
        each
        for each in state.advantages
        if not (each.target == battle.target and set(each.units) & set(battle.attackers))
        and not (effect.retreat and each.place == battle.target)
    )
    if outcome is Outcome.ADVANTAGE:
        steps.append(TakeAdvantage(side))
    if effect.retreat == SHORT_RETREAT:
        steps.append(DeterminedDefense(1 - side))
    elif effect.retreat:
        steps.append(do(_give_way, effect.retreat, Outcome.BREAKTHROUGH in (outcome, evaded)))
    elif effect.engaged:
        steps.append(do(_stand, effect.defender_steps > 0))
    state.push(*steps)


def _attackers_at_risk(state: ArdennesState, outcome: Outcome) -> tuple[int, ...]:
    """16.3"""
    battle = battle_of(state)
    if battle.lead != NOTHING:
        return (battle.lead,)
    tanks = odds.armor_shifters(state, attacking_units(state), battle.target)
    return tuple(unit.id for unit in tanks) if tanks and outcome is Outcome.EXCHANGE else battle.attackers


def _stand(state: ArdennesState, bloodied: bool) -> None:
    """The defenders stay and are engaged. If their last step has gone, there is a limited advance."""
    battle = battle_of(state)
    for unit in state.at(battle.target):
        state.put(unit.marked(ENGAGED).unmarked(STRATEGIC))
    if bloodied and not state.at(battle.target):
        state.battle = battle._replace(advance=1, limited=True)
        state.push(do(_take_ground), advance.Advance(state.phasing))


def _give_way(state: ArdennesState, hexes: int, breakthrough: bool) -> None:
    battle = battle_of(state)
    units = tuple(unit.id for unit in state.at(battle.target))
    state.battle = battle._replace(defenders=units, advance=1 if hexes == SHORT_RETREAT else 2)
    state.push(
        *[do(retreat.begin, unit, hexes) for unit in units],
        do(_take_ground),
        advance.Advance(state.phasing),
        do(advance.offer_breakthrough, breakthrough),
    )


def _take_ground(state: ArdennesState) -> None:
    positions.clear_vacant(state)
    if state.phasing == GERMAN and has(dumps.guarded(state), battle_of(state).target):
        dumps.capture(state)


class Loss(Question):
    def __init__(self, side: int, units: tuple[int, ...]) -> None:
        super().__init__(side)
        self.units = units

    def prompt(self, state: ArdennesState) -> str:
        return f"Which unit loses a step in the battle for {battlefield(state)}?"

    def choices(self, state: ArdennesState) -> list[Action]:
        return unit_actions(state, "lose", [state.units[unit] for unit in self.units])

    def choose(self, state: ArdennesState, action: Action) -> None:
        casualties.lose_step(state, state.named(action.target))


class TakeAdvantage(Question):
    def prompt(self, state: ArdennesState) -> str:
        return "Which stack takes the attacker's advantage marker?"

    def choices(self, state: ArdennesState) -> list[Action]:
        return place_actions(state, "at", sorted({unit.hex for unit in attacking_units(state)}))

    def choose(self, state: ArdennesState, action: Action) -> None:
        place = state.board.place(action.target)
        units = tuple(unit.id for unit in attacking_units(state) if unit.hex == place)
        state.advantages += (Advantage(place, battle_of(state).target, units),)
        state.record("advantage", hex=action.target, target=battlefield(state))


def can_lead(state: ArdennesState, unit: Unit) -> bool:
    target = battle_of(state).target
    if unit.marks & FROZEN or not odds.can_cross(state, unit, target):
        return False
    limits = barriers.Barriers(state, unit)
    across_boundary = limits.boundary is not None and limits.boundary.between(unit.hex, target)
    return not across_boundary and not has(limits.out_of_bounds, target)


def lead_modifier(state: ArdennesState, unit: Unit) -> int:
    """16.2: against tanks, only an elite tank earns its bonus."""
    modifier = unit.counter.morale_modifier
    against_tanks = any(other.counter.tank for other in odds.defenders(state, battle_of(state).target))
    return 0 if modifier < 0 and against_tanks and not unit.counter.tank else modifier


class FireFight(Question):
    def __init__(self, side: int, modifier: int) -> None:
        super().__init__(side)
        self.modifier = modifier

    def prompt(self, state: ArdennesState) -> str:
        return (
            f"Name a unit to lead a fire fight for {battlefield(state)}, or pass and leave the enemy engaged."
        )

    def choices(self, state: ArdennesState) -> list[Action]:
        return [
            *unit_actions(state, "lead", [unit for unit in attacking_units(state) if can_lead(state, unit)]),
            PASS,
        ]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == PASS:
            state.record("no fire fight", hex=battlefield(state))
            apply(state, Outcome.ENGAGED)
            return
        unit = state.named(action.target)
        die, modifier = state.luck.roll("fire fight"), self.modifier + lead_modifier(state, unit)
        outcome = look_up(state.rules.combat.fire_fight, die + modifier)
        state.record("fire fight", unit=unit.name, die=die, modifier=modifier, result=outcome.value)
        state.battle = battle_of(state)._replace(lead=unit.id)
        # An edited table may call for another fire fight.
        _offer_choices(state, outcome if outcome in EFFECTS else Outcome.ENGAGED)

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return self.unit_refusal(state, action, lambda *_: CANNOT_LEAD) if action.kind == "lead" else None


class Evade(Question):
    def __init__(self, side: int, outcome: Outcome) -> None:
        super().__init__(side)
        self.outcome = outcome

    def prompt(self, state: ArdennesState) -> str:
        return f"Does the recon unit in {battlefield(state)} take DR4 in place of {self.outcome}?"

    def choices(self, state: ArdennesState) -> list[Action]:
        return [EVADE, PASS]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == EVADE:
            state.record("evaded", hex=battlefield(state))
            apply(state, Outcome.DR4, evaded=self.outcome)
        else:
            apply(state, self.outcome)


def defense_modifier(state: ArdennesState, unit: Unit) -> int:
    """16.73"""
    return unit.counter.morale_modifier - odds.defensive_bonus(
        state, unit.hex, odds.defenders(state, unit.hex)
    )


class DeterminedDefense(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"Name a unit to lead a determined defense of {battlefield(state)}, or pass and retreat."

    def choices(self, state: ArdennesState) -> list[Action]:
        units = odds.defenders(state, battle_of(state).target)
        fit = [unit for unit in units if not unit.marks & DISRUPTED and not unit.counter.artillery]
        return [*unit_actions(state, "hold", fit), PASS]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == PASS:
            _give_way(state, SHORT_RETREAT, False)
            return
        unit = state.named(action.target)
        die, modifier = state.luck.roll("determined defense"), defense_modifier(state, unit)
        result = look_up(state.rules.combat.determined_defense, die + modifier, lowest=0)
        state.record("determined defense", unit=unit.name, die=die, modifier=modifier, result=result.value)
        if result is not DefenseResult.FAILS:
            casualties.lose_step(state, unit)
        if result in (DefenseResult.FAILS, DefenseResult.ROUTED):
            _give_way(state, SHORT_RETREAT, False)
            return
        state.push(do(_stand, True))
        if result is DefenseResult.EXCHANGE:
            state.push(Loss(state.phasing, tuple(each.id for each in attacking_units(state))))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return self.unit_refusal(state, action, lambda *_: CANNOT_HOLD) if action.kind == "hold" else None
