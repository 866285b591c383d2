"""Place names in a typed line: `move 21MR Kiel` is `move 21MR 2116`."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from fof.core.catalog import adjutant_of, presenter_of
from fof.core.errors import FofError, IllegalAction
from fof.core.view import View
from fof.core.words import folded, listed

T = TypeVar("T")
LONGEST_NAME = 5  # in words


class Part(NamedTuple):
    """A place's name and its hexes, or any other word and itself."""

    name: str
    meanings: list[str]

    def __str__(self) -> str:
        return f"{self.name} names hexes {listed(sorted(self.meanings))}"


def read_with_places(view: View, words: list[str], read: Callable[[list[str]], T]) -> T:
    """`read` the words, with numbers for names. A name of several hexes means the only one that will do."""
    parts = list(_parts(view, words))
    large = [part for part in parts if len(part.meanings) > 1]
    if not large:
        return read([part.meanings[0] for part in parts])
    readings: list[T] = []
    refusals: dict[str, None] = {}
    for hex_ in sorted(large[0].meanings) if len(large) == 1 else []:
        try:
            readings.append(read([hex_ if part in large else part.meanings[0] for part in parts]))
        except FofError as error:
            refusals[str(error)] = None
    if len(readings) == 1:
        return readings[0]
    if refusals and not readings:
        lead = f"{large[0]}, and none will do: " if len(refusals) > 1 else ""  # else the fault lies elsewhere
        raise IllegalAction(lead + "; ".join(refusals))
    raise IllegalAction(f"{large[0]}: give the number of the one that you mean")


def _parts(view: View, words: list[str]) -> Iterator[Part]:
    """The longest name is taken. A unit, a verb or a choice on offer wins over a place."""
    adjutant = adjutant_of(view.data)
    places: dict[str, Part] = {}
    for name, hex_ in adjutant.places(view):
        places.setdefault(folded(name), Part(name, [])).meanings.append(hex_)
    targets = [action.target for action in view.legal_actions()]
    taken = {
        word.lower() for word in (*adjutant.formations(view), *presenter_of(view.data).verbs(), *targets)
    }
    start = 0
    while start < len(words):
        part, length = Part(words[start], [words[start]]), 1
        for count in range(1, min(LONGEST_NAME, len(words) - start) + 1):
            name = " ".join(words[start : start + count])
            if name.lower() not in taken and folded(name) in places:
                part, length = places[folded(name)], count
        yield part
        start += length
