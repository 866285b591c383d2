"""The face-up terrain cards, and the lines of sight that they allow (5.2.1, 5.2.2)."""

from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from fof.games.fields_of_fire import places
from fof_decks import TerrainCard

BASE_LEVEL: Final = 1


class Ground(NamedTuple):
    """A face-up card and the hills under it."""

    card: TerrainCard
    hills: int = 0


@mypyc_attr(serializable=True)
class Terrain:
    """The face-up cards. It never changes, so copies of a game share it and its worked-out lines."""

    def __init__(self, ground: dict[int, Ground]) -> None:
        self.ground = ground
        self.levels = {place: BASE_LEVEL + each.hills + each.card.raised for place, each in ground.items()}
        self._lacking: tuple[tuple[int, ...], list[int]] = ((), [])
        self._lines: dict[tuple[int, int, int, int], bool] = {}

    def with_card(self, place: int, ground: Ground) -> "Terrain":
        return Terrain({**self.ground, place: ground})

    def card(self, place: int) -> TerrainCard | None:
        """None for a face-down card, the Staging Area and beyond the map."""
        ground = self.ground.get(place)
        return None if ground is None else ground.card

    def level(self, place: int) -> int:
        return self.levels.get(place, BASE_LEVEL)

    def lacking(self, cards: tuple[int, ...]) -> list[int]:
        """Those of these places that have no face-up card."""
        asked, answer = self._lacking
        if asked != cards:
            answer = [place for place in cards if place not in self.ground]
            self._lacking = (cards, answer)
        return answer

    def is_white(self, place: int, towards: int) -> bool:
        """Whether the border that faces `towards` is white. A hill's borders are all dark."""
        ground = self.ground.get(place)
        if ground is None or ground.hills:
            return False
        return places.bearing(place, towards) in ground.card.white_borders

    def clear_line(self, origin: int, origin_level: int, place: int, place_level: int) -> bool:
        """Whether terrain leaves a line between two levels, whatever the range and the smoke."""
        key = (origin, origin_level, place, place_level)
        clear = self._lines.get(key)
        if clear is None:
            clear = self._lines[key] = self._trace(*key)
        return clear

    def _trace(self, origin: int, origin_level: int, place: int, place_level: int) -> bool:
        path = places.line(origin, place)
        if not path:
            return origin == place
        low, high = sorted((origin_level, place_level))
        for between in path[:-1]:
            level = self.level(between)
            if level <= low and level < high:
                continue
            if level >= high and level > low:
                return False
            if not (self.is_white(between, origin) and self.is_white(between, place)):
                return False
        return True
