"""Drawing action cards: attempts (4.2) and random numbers (1.2.7)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final, NamedTuple, TypeVar

from msgspec.structs import replace

from fof.games.fields_of_fire.constants import Odds
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, Skill
from fof_decks import WIDEST_RANDOM_COLUMN, ActionCard, Mark

T = TypeVar("T")

CRITICAL: Final = 2  # successes for a critical hit (7.10.3, 7.11.4)
_AUTOMATIC: Final = {
    "spot": Skill.AUTO_SPOT,
    "seek cover": Skill.AUTO_COVER,
    "concentrate": Skill.AUTO_CONCENTRATE,
    "infiltrate": Skill.AUTO_INFILTRATE,
    "grenade": Skill.AUTO_GRENADE,
    "grenade response": Skill.AUTO_GRENADE,
}


class Attempt(NamedTuple):
    cards: list[ActionCard]
    successes: int

    def shows(self, mark: Mark) -> bool:
        return any(mark in card.marks for card in self.cards)


def draw(state: MissionState, purpose: str, count: int = 1) -> list[ActionCard]:
    """Cards for the caller to read and to log."""
    cards = state.deck.draw(state.luck, purpose, count)
    if len(state.deck.left) > len(state.scenario.action_cards):
        state.record("reshuffle")
    return cards


def modifiers_for(state: MissionState, unit: Unit) -> dict[str, int]:
    """Cards added to a unit's attempts by its experience (4.2) and by an enemy leader (8.9)."""
    return {"experience": unit.experience.modifier, "leader": int(is_led(state, unit))}


def is_led(state: MissionState, unit: Unit) -> bool:
    """8.9: an enemy unit in Visual-Verbal communication with a Good Order leader."""
    if unit.friendly or unit.pinned:
        return False
    return any(
        other.role is Role.LEADER and other.good_order and other.cover == unit.cover and other.id != unit.id
        for other in state.units_at(unit.place, False)
    )


def cards_for(state: MissionState, modifiers: Mapping[str, int], base: int | None = None) -> int:
    """How many cards an attempt draws: never fewer than one."""
    if base is None:
        base = state.scenario.constants.attempt_cards
    return max(1, base + sum(modifiers.values()))


def attempt(
    state: MissionState,
    purpose: str,
    unit: Unit,
    mark: Mark,
    base: int | None = None,
    modifiers: Mapping[str, int] | None = None,
) -> Attempt:
    """Draw for `mark`. By default the base is the usual one, and the modifiers are the unit's own."""
    if base is None:
        base = state.scenario.constants.attempt_cards
    if modifiers is None:
        modifiers = modifiers_for(state, unit)
    skill = (
        spend_skill(state, unit, _AUTOMATIC.get(purpose), Skill.EXTRA_DRAW) if state.ledger.skills else None
    )
    if skill is Skill.EXTRA_DRAW:
        modifiers = {**modifiers, "skill": 1}
    cards = draw(state, purpose, cards_for(state, modifiers, base))
    successes = sum(succeeds(card, mark) for card in cards)
    if skill not in (None, Skill.EXTRA_DRAW):  # the cards still show critical hits and jams
        successes = max(1, successes)
    state.record(
        "attempt",
        purpose=purpose,
        unit=unit.id,
        mark=mark.value,
        base=base,
        modifiers=nonzero(modifiers),
        cards=[card.number for card in cards],
        successes=successes,
    )
    return Attempt(cards, successes)


def spend_skill(state: MissionState, unit: Unit, *wanted: Skill | None) -> Skill | None:
    """12.7: the first of these skills that a unit has readied, if any."""
    markers = list(state.ledger.skills)
    for skill in wanted:
        marker = next((each for each in markers if each.user == unit.id and each.skill is skill), None)
        if marker is not None:
            markers.remove(marker)
            state.ledger = replace(state.ledger, skills=tuple(markers))
            state.record("skill_used", skill=marker.skill.value, unit=unit.id)
            return skill
    return None


def exhortation(state: MissionState, purpose: str, unit: Unit, mark: Mark) -> Attempt:
    """4.2.1b: one more card for an attempt that failed."""
    return attempt(state, purpose, unit, mark, 1, {})


def succeeds(card: ActionCard, mark: Mark) -> bool:
    """Three bursts serve as one (7.16.3)."""
    return mark in card.marks or (mark is Mark.BURST and Mark.TRIPLE_BURST in card.marks)


def nonzero(modifiers: Mapping[str, int]) -> dict[str, int]:
    return {reason: value for reason, value in modifiers.items() if value}


def random_number(state: MissionState, purpose: str, options: int) -> int:
    """An R# from 1 to `options`. More options than a card has columns for take two draws."""
    if options == 1:
        return 1
    if options > WIDEST_RANDOM_COLUMN:
        return _wide_random_number(state, purpose, options)
    (card,) = draw(state, purpose)
    number = card.random_number(options)
    state.record("random_number", purpose=purpose, card=card.number, options=options, number=number)
    return number


def _wide_random_number(state: MissionState, purpose: str, options: int) -> int:
    half = (options + 1) // 2
    while True:
        number = (random_number(state, purpose, 2) - 1) * half + random_number(state, purpose, half)
        if number <= options:
            return number


def happens(state: MissionState, purpose: str, odds: Odds) -> bool:
    return random_number(state, purpose, odds.of) <= odds.on


def choose(state: MissionState, purpose: str, options: Sequence[T]) -> T:
    return options[random_number(state, purpose, len(options)) - 1]


def best(state: MissionState, purpose: str, options: Sequence[T], key: Callable[[T], Any]) -> T:
    """The option with the lowest key, with ties settled by R#."""
    keys = [key(option) for option in options]
    lowest = min(keys)
    return choose(
        state, purpose, [option for option, its in zip(options, keys, strict=True) if its == lowest]
    )


def in_random_order(state: MissionState, purpose: str, options: Iterable[T]) -> list[T]:
    left = list(options)
    return [left.pop(random_number(state, purpose, count) - 1) for count in range(len(left), 0, -1)]
