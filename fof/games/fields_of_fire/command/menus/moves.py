"""Movement actions (4.2.2)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Final

from fof.core.action import Action, Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import carrying, display, movement
from fof.games.fields_of_fire.command.display import OPEN, area_called, area_word
from fof.games.fields_of_fire.command.menus.order import (
    ANYWHERE,
    REPEATED,
    Ask,
    CardOrder,
    Order,
    Words,
    note_failure,
    offer,
    platoon_of,
    why_not_lead_platoon,
    why_not_own_platoon,
)
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.fire import volume
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import OUTDOORS, AmmoKind, Role
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.urban import areas, ways

INTO: Final = "into"
_NO_WAY: Final = "there is no card that it may enter"
MOST_DROPPED: Final = 6  # points of ammunition in one go


def areas_open_to(state: MissionState, unit: Unit, place: int) -> list[str]:
    names = [*(cover.name for cover in state.covers.get(place, ())), None]
    return [area_word(area) for area in names if movement.why_not_occupy(state, unit, place, area) is None]


@dataclass(frozen=True)
class Arrival(PlayerDecision):
    """A unit sets out for a card, and picks the area of it to enter (5.1.2)."""

    unit: str
    place: int
    infiltrating: bool

    def prompt(self, state: MissionState) -> str:
        if areas.is_urban(state, self.place):
            return f"Which area of {places.name(self.place)} does {self.unit} enter?"
        return f"Does {self.unit} enter cover on {places.name(self.place)}, or stay in the open?"

    def choices(self, state: MissionState) -> list[Action]:
        unit = state.units[self.unit]
        # Those who went before it, under the same order, may have filled the card.
        if movement.why_not_move(state, unit, self.place) is not None:
            return []
        return [offer(INTO, area) for area in areas_open_to(state, unit, self.place)]

    def choose(self, state: MissionState, action: Action) -> None:
        unit, cover = state.units[self.unit], area_called(action.target)
        if not self.infiltrating:
            movement.move(state, unit, self.place, cover)
        elif not movement.infiltrate(state, unit, self.place, cover):
            note_failure(state, Infiltrate().verb, unit)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        if action.kind != INTO:
            return None
        return movement.why_not_occupy(state, state.units[self.unit], self.place, area_called(action.target))


def why_not_go(state: MissionState, unit: Unit, place: int, infiltrating: bool) -> Refusal | None:
    """Why a unit cannot join in a platoon's move, or a signal's."""
    if display.has_performed(state, unit, _rule(infiltrating)):
        return REPEATED
    if infiltrating:
        return movement.why_not_infiltrate(state, unit, place)
    return movement.why_not_move(state, unit, place)


def send(state: MissionState, journeys: list[tuple[Unit, int]], infiltrating: bool) -> None:
    """Have each unit that can do so move, or infiltrate, to its card."""
    able = [(unit, place) for unit, place in journeys if why_not_go(state, unit, place, infiltrating) is None]
    for unit, _ in able:
        display.note_performed(state, unit, _rule(infiltrating))
    state.push(*[Arrival(unit.id, place, infiltrating) for unit, place in able])


def _near_a_vof(state: MissionState) -> set[int]:
    near = volume.marked_cards(state)
    for place in list(near):
        near.update(places.neighbours(place))
    return near


def _rule(infiltrating: bool) -> str:
    return "4.2.2c" if infiltrating else "4.2.2a"


class Move(CardOrder):
    def __init__(self) -> None:
        self.verb, self.rule = "move", _rule(False)
        self.help = "Move a unit to an adjacent card, where it is Exposed: `move 1/1 B1`"
        self.asks = (Ask("to", "To which card does {unit} move?"),)
        self.nothing_to_choose = _NO_WAY

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return movement.why_not_set_out(unit)

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return movement.why_not_stir(state, unit)

    def cards(self, state: MissionState, unit: Unit) -> Iterable[int]:
        return movement.cards_to_try(state, unit)

    def why_not_card(self, state: MissionState, unit: Unit, place: int) -> Refusal | None:
        return movement.why_not_enter(state, unit, place)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        state.push(Arrival(unit.id, places.named(words[0]), False))


class Infiltrate(CardOrder):
    def __init__(self) -> None:
        self.verb, self.rule = "infiltrate", _rule(True)
        self.help = "Move under fire, with a chance of not being Exposed: `infiltrate 1/1 B2`"
        self.asks = (Ask("to", "To which card does {unit} infiltrate?"),)
        self.nothing_to_choose = "it needs a card that it may enter, and a VOF there or on its own"

    def posts(self, state: MissionState) -> Collection[int] | None:
        return _near_a_vof(state)

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return movement.why_not_be_stealthy(unit)

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return movement.why_not_stir(state, unit)

    def cards(self, state: MissionState, unit: Unit) -> Iterable[int]:
        cards, marked = movement.cards_to_try(state, unit), volume.marked_cards(state)
        return cards if unit.place in marked else [place for place in cards if place in marked]

    def why_not_card(self, state: MissionState, unit: Unit, place: int) -> Refusal | None:
        return movement.why_not_sneak_into(state, unit, place)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        state.push(Arrival(unit.id, places.named(words[0]), True))

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        return movement.exhort_infiltration(state, unit)


class PlatoonMove(CardOrder):
    def __init__(self, infiltrating: bool) -> None:
        self.infiltrating = infiltrating
        self.verb = "platoon-infiltrate" if infiltrating else "platoon-move"
        self.rule = "4.2.2d" if infiltrating else "4.2.2b"
        self.help = f"For 2 commands, move all of a platoon that is with its HQ: `{self.verb} 1PL B1`"
        self.asks = (Ask("to", "To which card does {unit} take its platoon?"),)
        self.cost, self.originators, self.ordinary = 2, (Role.PLT_HQ,), False
        self.nothing_to_choose = "none of the platoon that is with its HQ can go anywhere in that way"

    def posts(self, state: MissionState) -> Collection[int] | None:
        return _near_a_vof(state) if self.infiltrating else ANYWHERE

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return why_not_lead_platoon(unit)

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        return why_not_own_platoon(hq, unit)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        ready = [member for member in platoon_of(state, unit) if not member.exposed]
        for place in places.neighbours(unit.place) if ready else ():
            if any(why_not_go(state, member, place, self.infiltrating) is None for member in ready):
                yield places.name(place)

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        return any(True for _ in self.options(state, unit, ()))

    def why_not_card(self, state: MissionState, unit: Unit, place: int) -> Refusal | None:
        return why_not_go(state, unit, place, self.infiltrating)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        place = places.named(words[0])
        send(state, [(member, place) for member in platoon_of(state, unit)], self.infiltrating)


@dataclass(frozen=True)
class Storey(PlayerDecision):
    """5.2.2B: whoever finds a tall building may go straight upstairs."""

    unit: str
    upstairs: str

    def prompt(self, state: MissionState) -> str:
        return f"{self.unit} has found a tall building. Which floor does it take?"

    def choices(self, state: MissionState) -> list[Action]:
        unit = state.units[self.unit]
        floors = [Action(INTO, unit.cover or OPEN)]
        if movement.why_not_occupy(state, unit, unit.place, self.upstairs) is None:
            floors.append(Action(INTO, self.upstairs))
        return floors

    def choose(self, state: MissionState, action: Action) -> None:
        state.change(state.units[self.unit], cover=action.target)


class SeekCover(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "cover", "4.2.2e"
        self.help = "Have a unit seek new cover on its card; if it finds some it is Exposed: `cover 1/1`"

    def posts(self, state: MissionState) -> Collection[int] | None:
        return state.terrain.ground

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.cover is None else movement.UNDER_COVER

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return movement.why_not_seek_cover(state, unit)

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        if not movement.seek_cover(state, unit, exhort):
            return False
        found = covers.cover_of(state, state.units[unit.id])
        upstairs = None if found is None else covers.upstairs_of(state, unit.place, found)
        if upstairs is not None:
            state.push(Storey(unit.id, upstairs.name))
        return True


class Reposition(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "reposition", "4.2.2f"
        self.help = "Move a unit into or out of cover on its card; it is Exposed: `reposition 1/1 trench`"
        self.asks = (Ask(INTO, "To which area of its card does {unit} move?"),)
        self.repeatable = True
        self.nothing_to_choose = "its card has no other area with room for it"

    def posts(self, state: MissionState) -> Collection[int] | None:
        return state.covers

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        if unit.place not in state.covers:
            return movement.NO_SUCH_COVER
        return movement.why_not_shift_about(state, unit)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return areas_open_to(state, unit, unit.place)

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        if state.scenario.urban:
            return super().has_options(state, unit)
        return unit.cover is not None or bool(movement.open_covers(state, unit, unit.place))

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        return movement.why_not_occupy(state, unit, unit.place, area_called(word))

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        movement.take_position(state, unit, area_called(words[0]))


class Crawl(Reposition):
    def __init__(self) -> None:
        super().__init__()
        self.verb, self.rule = "crawl", "4.2.2g"
        self.help = "Infiltrate into or out of cover on a unit's own card: `crawl 1/1 trench`"
        self.repeatable = False

    def posts(self, state: MissionState) -> Collection[int] | None:
        return volume.marked_cards(state).intersection(state.covers)

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        if areas.is_urban(state, unit.place) and unit.under_cover:
            return ways.NO_CRAWLING
        if not volume.has_vof(state, unit.place):
            return movement.NO_FIRE
        return movement.why_not_sneak(state, unit)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        found = areas_open_to(state, unit, unit.place)
        return [word for word in found if word in OUTDOORS] if areas.is_urban(state, unit.place) else found

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        return super().why_not_word(state, unit, words, word) or ways.NO_CRAWLING

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        if not movement.infiltrate(state, unit, unit.place, area_called(words[0])):
            note_failure(state, Infiltrate().verb, unit)


class PickUp(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "pickup", "4.2.2h"
        self.help = (
            "Pick up ammunition, assets or casualties in a unit's area; it is Exposed: `pickup LMG1 mg`"
        )
        self.asks = (Ask("item", "What does {unit} pick up?"),)
        self.nothing_to_choose = "nothing lies in its area that it has room to carry"

    def posts(self, state: MissionState) -> Collection[int] | None:
        return {pile.place for pile in state.piles}

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        if unit.pinned or unit.paralyzed:
            return Refusal("4.2.5", "a Pinned unit or a Paralyzed Team picks nothing up")
        return None

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        items = carrying.items_in_reach(state, unit)
        return [*items, carrying.EVERYTHING] if len(items) > 1 else items

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        return carrying.can_pick_up(state, unit)

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        return Refusal("5.1.6", "none lies in its area, or it has no room for it")

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        carrying.pick_up(state, unit, words[0])


class Drop(Order):
    """Not an action: it needs no command and no communication (5.1.6B)."""

    def __init__(self) -> None:
        self.verb, self.rule = "drop", "5.1.6"
        self.help = "Have any unit put something down, at no cost: `drop MTR1 mortar 2`"
        self.asks = (Ask("item", "What does {unit} put down?"), Ask("amount", "How much?"))
        self.cost, self.repeatable, self.keeps_failures = 0, True, True

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        if not words:
            return carrying.items_carried(unit)
        most = carrying.count_carried(unit, words[0])
        if words[0] not in [kind.value for kind in AmmoKind]:
            return [str(most if words[0] == carrying.CASUALTY else 1)]
        return [str(count) for count in range(1, min(most, MOST_DROPPED) + 1)]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        carrying.put_down(state, unit, words[0], int(words[1]))
