"""Which order the script gives next, and how it finishes one that has been begun."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from fof.core.action import Action
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import display
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.command.menus.order import Detail, Order, Words, commands_left, platoon_of
from fof.games.fields_of_fire.command.spending import Spending, most_saved
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.terms import Skill
from fof_agents.fields_of_fire import marches, skills
from fof_agents.fields_of_fire.appraisal import APPRAISERS, worth_considering
from fof_agents.fields_of_fire.ground import Ground

_WORTHLESS: Final = 0.02
_LEAVING: Final = ("move", "infiltrate", "platoon-move", "platoon-infiltrate", "reposition", "crawl")
_ALIKE: Final = (
    "move",
    "infiltrate",
    "reposition",
    "crawl",
    "spot",
    "concentrate",
    "cease",
    "shift",
    "rally",
)
_SINGLE_MOVES: Final = ("move", "infiltrate")
# Their worth does not hang on who gives them, or on what else has been done in the impulse.
_BY_THE_MAP_ALONE: Final = frozenset(
    ("cover", "reposition", "crawl", "pickup", "deploy", "spot", "concentrate", "grenade", "call", "cease")
)
_DEAREST: Final = max(order.cost for order in ORDERS.values())
_PREMATURE: Final = 0.4  # how far an order that had better wait ranks below the one to give first


class Option(NamedTuple):
    """An action, and the best whole order to which it leads."""

    value: float  # beyond that of the commands that it costs
    action: Action
    verb: str = ""  # empty if it gives no order
    unit: Unit | None = None
    words: Words | None = None  # None if there is no way to finish it that would make any difference


def decline(legal: Sequence[Action]) -> Action:
    return next((action for action in legal if action.declines), legal[0])


def next_order(ground: Ground, legal: Sequence[Action]) -> list[Option]:
    """The script's choice, and then the other options from best to worst."""
    options = _ranked(ground, legal)
    good = [option for option in options if option.value > 0]
    stop = [Option(0.0, action) for action in legal if action.declines]
    if not good:
        return [*stop, *options] or [Option(0.0, legal[0])]
    wanted = _skill_to_ready(ground, options) if ground.state.ledger.skills else None
    if wanted is not None and Action(skills.VERB, wanted[0]) in legal:
        return [Option(0.0, Action(skills.VERB, wanted[0]))]
    options[len(good) : len(good)] = stop
    first = _before_leaving(ground, good)
    if not first:
        return options
    later = [option._replace(value=good[first].value - _PREMATURE) for option in good[:first]]
    return [good[first], *sorted([*later, *options[first + 1 :]], key=_rank)]


def next_word(ground: Ground, detail: Detail, legal: Sequence[Action]) -> list[Option]:
    """From best to worst."""
    order, unit = detail.order, ground.state.units[detail.unit]
    if order.verb == skills.VERB and not detail.words:
        wanted = _skill_to_ready(ground, _ranked(ground, Spending().choices(ground.state)))
        return [Option(0.0, next((each for each in legal if wanted == (unit.id, each.target)), legal[0]))]
    if order.verb not in APPRAISERS:
        return [Option(0.0, decline(legal))]
    options = []
    for action in legal:
        worth, words = _best_way(ground, order, unit, (*detail.words, action.target))
        options.append(Option(worth, action, order.verb, unit, words))
    return sorted(options, key=_rank)


def price(ground: Ground, commands: int) -> float:
    """A command that cannot be saved is free, but one left for a better order is not."""
    doctrine, free = ground.doctrine, min(commands, surplus(ground))
    plenty = 1 + doctrine.plenty * max(0, display.current_impulse(ground.state).commands - 1)
    dearness = (commands - free) * doctrine.command + (commands - 1) * doctrine.second_command
    return dearness / plenty + free * _WORTHLESS


def surplus(ground: Ground) -> int:
    """The commands of this impulse that would be lost if it ended now."""
    state = ground.state
    impulse = display.current_impulse(state)
    hq = state.units.get(impulse.headquarters)
    keeps = 0 if hq is None or not ground.turns_left else most_saved(state, hq)
    return max(0, impulse.commands - keeps)


def _rank(option: Option) -> float:
    return -option.value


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


def _best_way(ground: Ground, order: Order, unit: Unit, words: Words) -> tuple[float, Words | None]:
    """To finish an order, and what that is worth."""
    appraise = APPRAISERS[order.verb]
    most, best = 0.0, None
    for whole in _completions(ground, order, unit, words):
        worth = appraise(ground, unit, whole)
        if best is None or worth > most:
            most, best = worth, whole
    return most, best


def _appraised(ground: Ground, order: Order, unit: Unit) -> tuple[float, Words | None]:
    if order.verb in _SINGLE_MOVES:
        gain, place = marches.best_card(ground, unit, order.verb == "infiltrate")
        return gain, None if place is None else (places.name(place),)
    if order.verb not in _BY_THE_MAP_ALONE or (order.verb == "deploy" and marches.some_have_moved(ground)):
        return _best_way(ground, order, unit, ())
    way = ground.ways.get((order.verb, unit.id))
    if way is None:
        way = ground.ways[order.verb, unit.id] = _best_way(ground, order, unit, ())
    return way


def _ranked(ground: Ground, legal: Sequence[Action]) -> list[Option]:
    """The orders that the script might give, best first. Of units that are alike, one stands for all."""
    options, seen = [], set()
    prices = [price(ground, cost) for cost in range(_DEAREST + 1)]
    for action in legal:
        if action.kind not in APPRAISERS:
            continue
        order, unit = ORDERS[action.kind], ground.state.units[action.target]
        likeness = (action.kind, _likeness(unit) if action.kind in _ALIKE else unit.id)
        if likeness not in seen:
            seen.add(likeness)
            worth, words = _appraised(ground, order, unit)
            words = words if worth else None
            options.append(Option(worth - prices[order.cost], action, order.verb, unit, words))
    return sorted(options, key=_rank)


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


def _before_leaving(ground: Ground, good: list[Option]) -> int:
    """Which to give first. An HQ that leaves its area loses its voice there, so it does that last."""
    hq, best = display.current_impulse(ground.state).headquarters, good[0]

    def leaves(option: Option) -> bool:
        return option.action.target == hq and option.verb in _LEAVING

    if leaves(best):
        spare = commands_left(ground.state) - ORDERS[best.verb].cost
        for rank, option in enumerate(good):
            if not (leaves(option) or ORDERS[option.verb].cost > spare or _rides_along(ground, option, best)):
                return rank
    return 0


def _rides_along(ground: Ground, option: Option, march: Option) -> bool:
    """Whether a unit would do as well by going with its platoon as by a move of its own."""
    unit, hq = option.unit, march.unit
    if unit is None or hq is None or not march.words or option.verb not in _LEAVING:
        return False
    if not march.verb.startswith("platoon") or unit not in platoon_of(ground.state, hq):
        return False
    along = marches.move(ground, unit, places.named(march.words[0]), "infiltrate" in march.verb)[0]
    return option.words == march.words or option.value < max(0.0, along) + ground.doctrine.straying
