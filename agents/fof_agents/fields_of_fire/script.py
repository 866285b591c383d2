"""A company commander by rule of thumb.

It puts a value on each order that it could give: ground gained and enemies hit, less its own likely
losses. It gives the best, until the rest are worth less than a command saved.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from fof.core.action import Action
from fof.core.scenario import Scenario
from fof.core.steps import Decision
from fof.core.view import View
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import display
from fof.games.fields_of_fire.command.impulses import NextHeadquarters, Succession
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.command.menus.moves import Arrival
from fof.games.fields_of_fire.command.menus.order import Detail, Order, Words, commands_left
from fof.games.fields_of_fire.command.planning import Particular, Planning
from fof.games.fields_of_fire.command.spending import Spending, most_saved
from fof.games.fields_of_fire.fire.spread import Spread
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, Skill
from fof.games.fields_of_fire.vehicles.actions import VehicleAction
from fof.games.fields_of_fire.vehicles.air_support import GunshipFire, Overfly, SecondPass, SecondTarget
from fof.games.fields_of_fire.vehicles.phase import NextVehicle
from fof.games.fields_of_fire.vehicles.reaction import QuickShot, React
from fof.games.fields_of_fire.vehicles.valley import ValleyFire
from fof_agents.fields_of_fire import armour, plans, skills, support
from fof_agents.fields_of_fire.appraisal import APPRAISERS, worth_considering
from fof_agents.fields_of_fire.doctrine import Doctrine
from fof_agents.fields_of_fire.ground import Ground, Post
from fof_agents.fields_of_fire.profiles import profile

_WORTHLESS: Final = 0.02
_LEAVING: Final = ("move", "infiltrate", "platoon-move", "platoon-infiltrate", "reposition", "crawl")
_ALIKE: Final = ("move", "infiltrate", "reposition", "crawl", "spot", "concentrate", "cease", "shift")
_DEAREST: Final = max(order.cost for order in ORDERS.values())
# Questions whose first answer is free, and better than declining.
_EAGER: Final = (Succession, NextVehicle, React, QuickShot)
_AIRBORNE: Final = (SecondPass, SecondTarget, Overfly, GunshipFire, ValleyFire)


class Option(NamedTuple):
    value: float  # beyond that of the commands that it costs
    action: Action


class Script:
    """It reads the mission from each position, since a campaign has several."""

    def __init__(self, scenario: Scenario, seed: int, doctrine: Doctrine | None = None) -> None:
        self._doctrine = doctrine or Doctrine()

    def act(self, view: View) -> Action:
        state, decision, legal = view.position, view.decision, view.legal_actions()
        assert isinstance(state, MissionState)
        if isinstance(decision, Planning):
            return plans.amendment(state, legal) or _decline(legal)
        if isinstance(decision, Particular):
            return plans.particular(state, decision, legal)
        if isinstance(decision, _EAGER):
            return legal[0]
        if isinstance(decision, NextHeadquarters):
            return min(legal, key=lambda action: _turn_order(state.units[action.target]))
        if isinstance(decision, Spending):
            return _next_order(Ground(state, self._doctrine), legal)
        if isinstance(decision, Detail):
            return _next_word(Ground(state, self._doctrine), decision, legal)
        if isinstance(decision, (Arrival, Spread, VehicleAction, *_AIRBORNE)):
            ground = Ground(state, self._doctrine)
            return max(legal, key=lambda action: _outcome(ground, decision, action))
        return max(legal, key=lambda action: _other_choice(state, action))


def _decline(legal: tuple[Action, ...]) -> Action:
    return next((action for action in legal if action.declines), legal[0])


def _completions(ground: Ground, order: Order, unit: Unit, words: Words) -> Iterator[Words]:
    ask = order.ask(ground.state, unit, words)
    if ask is None:
        yield words
        return
    keeps_assets = ask.kind == "item" and ask.optional
    for word in () if keeps_assets else worth_considering(ground, order, unit, words):
        yield from _completions(ground, order, unit, (*words, word))
    if ask.optional:
        yield from _completions(ground, order, unit, (*words, ""))


def _worth(ground: Ground, order: Order, unit: Unit, words: Words) -> float:
    """Of the best way to finish an order."""
    appraise = APPRAISERS[order.verb]
    return max(
        [appraise(ground, unit, whole) for whole in _completions(ground, order, unit, words)], default=0.0
    )


def _next_word(ground: Ground, detail: Detail, legal: tuple[Action, ...]) -> Action:
    unit = ground.state.units[detail.unit]
    if detail.order.verb == skills.VERB and not detail.words:
        wanted = _skill_to_ready(ground, _ranked(ground, Spending().choices(ground.state)))
        return next((action for action in legal if wanted == (unit.id, action.target)), legal[0])
    if detail.order.verb not in APPRAISERS:
        return _decline(legal)
    return max(legal, key=lambda action: _worth(ground, detail.order, unit, (*detail.words, action.target)))


def _ranked(ground: Ground, legal: Sequence[Action]) -> list[Option]:
    """The orders that the script might give, best first. Of units that are alike, one stands for all."""
    options, seen = [], set()
    prices = [_price(ground, cost) for cost in range(_DEAREST + 1)]
    for action in legal:
        if action.kind not in APPRAISERS:
            continue
        order, unit = ORDERS[action.kind], ground.state.units[action.target]
        likeness = (action.kind, _likeness(unit) if action.kind in _ALIKE else unit.id)
        if likeness not in seen:
            seen.add(likeness)
            options.append(Option(_worth(ground, order, unit, ()) - prices[order.cost], action))
    return sorted(options, key=lambda option: -option.value)


def _likeness(unit: Unit) -> tuple[object, ...]:
    posture = (unit.place, unit.cover, unit.pinned, unit.exposed, unit.flipped, unit.target, unit.fpl)
    return (
        unit.type.id,
        unit.platoon,
        unit.steps,
        unit.training.value,
        len(unit.radios),
        unit.casualties,
        *posture,
    )


def _next_order(ground: Ground, legal: tuple[Action, ...]) -> Action:
    options = _ranked(ground, legal)
    good = [option.action for option in options if option.value > 0]
    if not good:
        return _decline((*(option.action for option in options), *legal))
    wanted = _skill_to_ready(ground, options) if ground.state.ledger.skills else None
    if wanted is not None and Action(skills.VERB, wanted[0]) in legal:
        return Action(skills.VERB, wanted[0])
    return _before_leaving(ground, good)


def _skill_to_ready(ground: Ground, options: list[Option]) -> tuple[str, str] | None:
    """A unit, and the skill that it should use before the best order is given."""
    state = ground.state
    weighty = [option.action for option in options if option.value > ground.doctrine.skill]
    best = options[0].action if options else None
    if best is not None and (weighty or best.kind in skills.SINGLE_PURPOSE):
        wanted = skills.skill_for(state, state.units[best.target], best.kind)
        if wanted is not None:
            return wanted
    if not display.current_impulse(state).headquarters and len(weighty) > commands_left(state):
        for holder in state.side(True):
            if skills.has_initiative(state, holder):
                return holder.id, Skill.INITIATIVE.value
    return None


def _before_leaving(ground: Ground, good: list[Action]) -> Action:
    """An HQ that leaves its area loses its voice there, so it gives its other orders first."""
    hq = display.current_impulse(ground.state).headquarters

    def leaves(action: Action) -> bool:
        return action.target == hq and action.kind in _LEAVING

    if leaves(good[0]):
        spare = commands_left(ground.state) - ORDERS[good[0].kind].cost
        bound_for = _destination(ground, good[0])
        for action in good:
            rides_along = good[0].kind.startswith("platoon") and _destination(ground, action) == bound_for
            if not leaves(action) and not rides_along and ORDERS[action.kind].cost <= spare:
                return action
    return good[0]


def _destination(ground: Ground, action: Action) -> str:
    if action.kind not in _LEAVING:
        return ""
    state, order = ground.state, ORDERS[action.kind]
    unit = state.units[action.target]
    return max(order.options(state, unit, ()), key=lambda word: _worth(ground, order, unit, (word,)))


def _price(ground: Ground, commands: int) -> float:
    """A command that cannot be saved is free, but one left for a better order is not."""
    state = ground.state
    impulse = display.current_impulse(state)
    hq = state.units.get(impulse.headquarters)
    keeps = 0 if hq is None or not ground.turns_left else most_saved(state, hq)
    free = min(commands, max(0, impulse.commands - keeps))
    return (
        (commands - free) * ground.doctrine.command
        + free * _WORTHLESS
        + (commands - 1) * ground.doctrine.second_command
    )


def _outcome(ground: Ground, decision: Decision, action: Action) -> float:
    if isinstance(decision, Arrival):
        unit = ground.state.units[decision.unit]
        return ground.gain([Post(unit, decision.place, display.area_called(action.target), 1, True)])
    if isinstance(decision, VehicleAction):
        return armour.vehicle_action(ground, ground.state.units[decision.unit], action)
    if isinstance(decision, Spread) and not action.declines:
        return support.shelling(ground, places.named(action.target), decision.barrage.value)
    return armour.air_action(ground, action)


def _turn_order(hq: Unit) -> int:
    """Platoon HQs can order only their own, so they go before the staff, who can finish what they leave."""
    return (Role.PLT_HQ, Role.XO, Role.FIRST_SGT, hq.role).index(hq.role)


def _other_choice(state: MissionState, action: Action) -> float:
    """The cheapest unit as a guard, ammunition near the guns, whole squads, and Assault Teams."""
    if action.kind == "guard":
        return -profile(state.units[action.target]).worth
    place = display.place_called(action.target)
    if place is not None and action.kind == "at":
        guns = [unit for unit in state.side(True) if unit.role is Role.MACHINE_GUN]
        return -sum(places.distance(gun.place, place) for gun in guns)
    return 2.0 if action.kind == "with" else float(action.declines or action.target.startswith("assault"))
