"""What the hex games' sceneries have in common: where to click, and why not."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from fof.core.action import Action
from fof.core.catalog import presenter_of
from fof.core.ruleset import Line, plain
from fof.core.scenario import Scenario
from fof.core.scene import Caption, Item, Panel, Pointer, Scenery, Spot, name_of, piece, place
from fof.core.view import View
from fof.core.words import capitalized
from fof.hexes.grid import Grid
from fof.hexes.scene.position import Piece
from fof.hexes.sets import Hex


class HexScenery(Scenery):
    kind = "hexes"
    hostile_verbs: ClassVar[Collection[str]] = ()
    minor_verbs: ClassVar[Collection[str]] = ()
    labelled_verbs: ClassVar[Collection[str]] = ()  # printed on their spots, where a click might surprise
    titles: ClassVar[Mapping[str, str]] = {}  # for the verbs that say too little on a button

    def __init__(self, scenario: Scenario, grid: Grid, names: Iterable[str]) -> None:
        super().__init__(scenario)
        self.grid = grid
        self._names = frozenset(names)

    def spot_of(self, action: Action) -> Spot:
        """Empty for an action that names neither a hex nor a piece."""
        if action.target in self.grid.by_label:
            return place(action.target)
        return piece(action.target) if action.target in self._names else ""

    def label(self, view: View, action: Action) -> str:
        """A few characters to print on the action's spot."""
        return action.kind if action.kind in self.labelled_verbs else ""

    def pointer(self, view: View, action: Action) -> Pointer | None:
        spot = self.spot_of(action)
        if not spot:
            return None
        minor = action.kind in self.minor_verbs
        # A side order that is all a piece has left waits to be confirmed, for the click may be stray.
        offered = minor and spot == piece(action.target) and _orders(view)[action.target] == 1
        return Pointer(spot, self.label(view, action), action.kind in self.hostile_verbs, minor, offered)

    def caption(self, view: View, action: Action) -> Caption | None:
        if action.kind not in self.titles:
            return None
        title = f"{self.titles[action.kind]} {action.target}".strip()
        return Caption(title, presenter_of(self.scenario).note(view, action))

    def why_not(self, view: View, spot: Spot) -> str:
        """The rules' refusal of each verb on offer that could take the spot, or else the hex it stands in."""
        question, name = view.decision, name_of(spot)
        spots = {action: self.spot_of(action) for action in view.legal_actions()}
        if question is None or spot in spots.values():
            return ""
        kind = spot.removesuffix(name)
        verbs = list(dict.fromkeys(action.kind for action, each in spots.items() if each.startswith(kind)))
        if spot == piece(name) and (found := self.find(view, name)):
            side, hex_ = found
            verbs = [verb for verb in verbs if side == view.side or verb in self.hostile_verbs]
            if not verbs and hex_ >= 0:
                return self.why_not(view, place(self.grid.labels[hex_]))
        reasons: dict[str, str] = {}
        for verb in [verb for verb in verbs if verb not in self.minor_verbs] or verbs:
            if refusal := question.refusal(view.position, Action(verb, name)):
                reasons.setdefault(str(refusal), verb)
        told = [reason if len(reasons) == 1 else f"{verb}: {reason}" for reason, verb in reasons.items()]
        return " ".join(f"{capitalized(each)}." for each in told)

    def unavailable(self, view: View, spot: Spot) -> Sequence[Caption]:
        """The orders that other pieces may be given, and this one may not."""
        question, name, legal = view.decision, name_of(spot), view.legal_actions()
        if question is None or spot != piece(name):
            return ()
        verbs = dict.fromkeys(each.kind for each in legal if self.spot_of(each) == piece(each.target))
        lacking = [Action(verb, name) for verb in verbs if Action(verb, name) not in legal]
        refusals = {action.kind: question.refusal(view.position, action) for action in lacking}
        return [Caption(verb.capitalize(), str(refusal)) for verb, refusal in refusals.items() if refusal]

    def find(self, view: View, name: str) -> tuple[str, Hex] | None:
        """The side and the place of a piece, if the view has one of that name."""
        return None

    def places(self, hexes: Iterable[Hex]) -> list[Spot]:
        """Those of them that are on the map."""
        return [place(self.grid.labels[hex_]) for hex_ in dict.fromkeys(hexes) if hex_ >= 0]

    def numbered(self, texts: Iterable[object]) -> list[Hex]:
        """The hexes whose printed numbers begin these texts. Anything else is passed over."""
        numbers = [text.partition(" ")[0] for text in texts if isinstance(text, str)]
        return [self.grid.by_label[number] for number in numbers if number in self.grid.by_label]


@lru_cache(maxsize=2)
def _orders(view: View) -> Counter[str]:
    """How many legal actions name each target."""
    return Counter(action.target for action in view.legal_actions())


def prose(lines: Iterable[Line]) -> list[str]:
    """The terminal's lines, without their styles or the padding of their columns."""
    return [" ".join(plain(line).split()) for line in lines if plain(line).strip(" .")]


def tray(title: str, pieces: Iterable[tuple[Piece, str]], folded: bool = False) -> list[Panel]:
    """A panel of counters, each with a few words; or no panel, if there are none."""
    items = [
        Item(each.name, words, piece(each.name) if each.name else "", icon=each.icon())
        for each, words in pieces
    ]
    return [Panel(title, items, folded)] if items else []


def chances_of(results: Sequence[str]) -> list[tuple[str, float]]:
    """The chance of each result, given the one that each face of a die brings."""
    return [(result, faces / len(results)) for result, faces in Counter(results).items()]


def columns(shift: int) -> str:
    return f"{abs(shift)} {'right' if shift > 0 else 'left'}"
