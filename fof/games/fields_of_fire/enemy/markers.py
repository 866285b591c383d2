"""Placing PC markers (8.2.1 to 8.2.3). A marker on its "?" side has no letter until it is turned over."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.sector import Bag
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import PcLetter, SpecialRule
from fof.games.fields_of_fire.terrain import layout

LETTERS: Final = tuple(PcLetter)  # worst first

# The notation of `Mission.contacts`.
NONE: Final = "-"
SHUFFLED: Final = "?"
EITHER: Final = "/"


def place_markers(state: MissionState) -> None:
    """8.2.1: the mission's marker on each card that lacks one."""
    mark_cards(state, [place for place in layout.map_places(state) if place not in state.contacts])


def mark_cards(state: MissionState, cards: Iterable[int]) -> None:
    """Give cards the markers of their rows. Rows that draw among the same letters share one mix."""
    mixes: dict[tuple[str, int], list[int]] = {}
    began_with = {}
    for place in cards:
        entry = _entry(state, place)
        if entry == NONE:
            continue
        _take_from_bag(state, place)
        if len(entry) > 1:
            mixes.setdefault((entry, places.row_of(place) * entry.startswith(SHUFFLED)), []).append(place)
        began_with[place] = state.contacts[place] = PcLetter(entry) if len(entry) == 1 else None
    bags = [Bag(tuple(mixed), _mix(state, entry, len(mixed))) for (entry, _), mixed in mixes.items()]
    sector = state.sector
    state.sector = replace(sector, letters={**sector.letters, **began_with}, bags=(*sector.bags, *bags))


def _entry(state: MissionState, place: int) -> str:
    """What the mission says of one card's marker. Beyond its last row, that is an A."""
    mission, row = state.scenario.mission, places.row_of(place)
    if mission.landing_contact and place in state.sector.landing_zones:
        return mission.landing_contact
    if row > len(mission.contacts):
        return PcLetter.A.value if mission.contacts else NONE
    entry = mission.contacts[row - 1]
    if entry.startswith(SHUFFLED) or EITHER in entry:
        return entry
    return entry[max(1, min(places.column_of(place), len(entry))) - 1]


def _mix(state: MissionState, entry: str, cards: int) -> str:
    if entry.startswith(SHUFFLED):
        return entry.removeprefix(SHUFFLED)
    each = min(cards, state.scenario.constants.contact.markers_per_letter)
    return "".join(letter * each for letter in entry.split(EITHER))


def place_timed_markers(state: MissionState) -> None:
    """8.2.2: this turn's markers, from the attack timing table."""
    for timing in state.scenario.mission.timetable:
        letter = timing.letters[state.turn - 1]
        cards = [place for place in places.area(timing.cards) if layout.in_bounds(state, place)]
        if letter != NONE and cards:
            for place in cards:
                add_marker(state, place, PcLetter(letter))
            state.record("markers_placed", letter=letter, places=[places.name(place) for place in cards])


def end_turn(state: MissionState) -> None:
    """3.8: a defensive mission's markers go, and where the mission says so an offensive's come back."""
    if state.scenario.defensive:
        state.contacts.clear()
    elif state.scenario.has(SpecialRule.MARKERS_RETURN):
        unmarked = [place for place in layout.map_places(state) if place not in state.contacts]
        left = [place for place in unmarked if not state.units_at(place, True)]
        if left:
            mark_cards(state, left)
            state.record("markers_return", places=[places.name(place) for place in left])


def add_marker(state: MissionState, place: int, letter: PcLetter) -> None:
    """8.2.3: of two markers on one card, the higher letter stays."""
    if place in state.contacts:
        letter = min(turn_over(state, place), letter, key=LETTERS.index)
    state.contacts[place] = letter


def add_hidden_marker(state: MissionState, place: int) -> None:
    """A marker taken blind from all those that are not on the map."""
    if place in state.contacts:
        turn_over(state, place)
        add_marker(state, place, _draw_letter(state, None))
    else:
        _take_from_bag(state, place)
        state.contacts[place] = None


def turn_over(state: MissionState, place: int) -> PcLetter:
    letter = state.contacts[place]
    if letter is not None:
        return letter
    bag = next((bag for bag in state.sector.bags if place in bag.places), None)
    letter = state.contacts[place] = _draw_letter(state, bag)
    if bag is not None:
        _take_from_bag(state, place, letter.value)
        state.sector = replace(state.sector, letters={**state.sector.letters, place: letter})
    state.record("marker_turned", place=places.name(place), letter=letter.value)
    return letter


def _take_from_bag(state: MissionState, place: int, letter: str = "") -> None:
    bags = [
        Bag(tuple(each for each in bag.places if each != place), bag.letters.replace(letter, "", 1))
        if place in bag.places
        else bag
        for bag in state.sector.bags
    ]
    state.sector = replace(state.sector, bags=tuple(bag for bag in bags if bag.places))


def _draw_letter(state: MissionState, bag: Bag | None) -> PcLetter:
    """From a bag, or else from the markers not on the map. Each letter's markers are numbered in a run."""
    each = state.scenario.constants.contact.markers_per_letter
    on_map = list(state.contacts.values())
    left = [each - on_map.count(it) if bag is None else bag.letters.count(it.value) for it in LETTERS]
    numbers = [index * each + number for index, count in enumerate(left) for number in range(1, count + 1)]
    return LETTERS[(state.luck.pick("PC marker", numbers) - 1) // each]
