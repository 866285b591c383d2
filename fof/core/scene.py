"""What a game offers to a graphical shell: plain data, made from the player's view alone.

The shell draws the question, the buttons, the log, the panels and the previews. The board is drawn by the
renderer that `Scenery.kind` names, which alone reads the backdrop, the scene, the cues and the icons.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from fof.core.action import Action
from fof.core.log import Event
from fof.core.scenario import Scenario
from fof.core.view import View

Json: TypeAlias = Any  # dicts, lists, tuples, dataclasses, text, numbers and None
# Something that can be clicked, as `KIND:NAME`. NAME is what a player types, and `Presenter.inspect` takes.
# A board may have kinds of its own beside pieces and places, such as `side:2415-2416`.
Spot: TypeAlias = str


def piece(name: str) -> Spot:
    return f"piece:{name}"


def place(name: str) -> Spot:
    return f"place:{name}"


def name_of(spot: Spot) -> str:
    return spot.partition(":")[2]


@dataclass(frozen=True)
class Pointer:
    """Where to click for a legal action. If several point at one spot, the click opens a menu of them."""

    spot: Spot
    label: str = ""  # a few characters to print there, such as a cost or the odds
    hostile: bool = False  # an attack, a strike or a loss, which is marked differently from a move
    minor: bool = False  # such as a waypoint: a plain click takes the spot's only other action, if it has one
    usual: bool = False  # while the spot's menu is open, the choices that follow this action are marked too


@dataclass(frozen=True)
class Caption:
    """A line of a menu, or the words on a button."""

    title: str  # "Seek cover"
    note: str = ""  # its cost or chance; or why it is unavailable, with the rule


@dataclass(frozen=True)
class Preview:
    """What an action would come to. Any part may be empty."""

    title: str = ""  # "Attack on 2415"
    odds: str = ""  # "24 to 7: 3-1"
    modifiers: Sequence[tuple[str, str]] = ()  # each cause with its effect: ("River (25.4.2)", "1 left")
    chances: Sequence[tuple[str, float]] = ()  # each result with its probability
    route: Sequence[Spot] = ()  # the path that a move would take, from its start


@dataclass(frozen=True)
class Item:
    """A line of a panel or, with an icon, a counter in its tray. It can be clicked if it has a spot."""

    label: str
    value: str = ""
    spot: Spot = ""
    gauge: tuple[float, float] | None = None  # so much out of so much, drawn as a bar
    icon: Json = None  # for the renderer's `icon`


@dataclass(frozen=True)
class Panel:
    """A track, an off-map box, a turn's reinforcements or a roster."""

    title: str
    items: Sequence[Item]
    folded: bool = False  # until the player opens it, or it holds a legal choice


@dataclass(frozen=True)
class Roll:
    """One die or card, with what a fair one gives."""

    side: str  # whose luck it was, in words
    value: float
    mean: float = 3.5
    variance: float = 35 / 12
    what: str = "dice"  # rolls are tallied by side and by this


@dataclass(frozen=True)
class OptionNote:
    """One of a scenario's `[options]`, for the start page."""

    label: str
    note: str = ""  # a sentence, with the rule's number
    choices: Sequence[str] = ()  # for an option that is text


class Scenery:
    """A game overrides what it has. As it stands, the board is the presenter's, in text."""

    kind = "text"  # the folder of fof/web/static that holds the renderer, board.js, and its board.css

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def backdrop(self, view: View) -> Json:
        """What never changes while `Presenter.chapter` stays the same, such as the map. Sent once."""
        return None

    def scene(self, view: View) -> Json:
        """All else on the board. Made after every click and for every move played back, so keep it quick."""
        return None

    def pointer(self, view: View, action: Action) -> Pointer | None:
        """Asked of every legal action. One that points nowhere gets a button."""
        return None

    def caption(self, view: View, action: Action) -> Caption | None:
        """In place of a legal action's own words and `Presenter.note`. In a menu, asked only as it opens."""
        return None

    def verb(self, kind: str) -> Caption | None:
        """For a button that folds the actions of one kind, in place of the verb and `Presenter.verbs`."""
        return None

    def unavailable(self, view: View, spot: Spot) -> Sequence[Caption]:
        """The orders that the menu of `spot` lacks just now, each with its reason."""
        return ()

    def subjects(self, view: View) -> Sequence[Spot]:
        """What the pending question is about, such as the unit that is moving or the hex under attack."""
        return ()

    def remarks(self, view: View) -> Sequence[str] | None:
        """What bears on the question, in prose. None leaves it to `Presenter.context`."""
        return None

    def details(self, view: View, spot: Spot) -> Sequence[str] | None:
        """A title and a few lines on the spot under the mouse. None leaves it to `Presenter.inspect`."""
        return None

    def why_not(self, view: View, spot: Spot) -> str:
        """Why no legal action points at `spot`, with the rule. Empty if there is nothing to say."""
        return ""

    def preview(self, view: View, action: Action | None) -> Preview | None:
        """Of the legal action under the mouse or, with None, of the battle that the question belongs to."""
        return None

    def spots(self, event: Event) -> Sequence[Spot]:
        """Where an event took place. Name places rather than pieces, which move on."""
        return ()

    def cue(self, event: Event) -> Json:
        """For the renderer to act out as the event is told, such as a card drawn or a path taken."""
        return None

    def panels(self, view: View) -> Sequence[Panel]:
        """The most needed first."""
        return ()

    def date(self, view: View) -> str:
        """The turn in the game's own terms, such as "Turn 3 of 6: 17 December, morning"."""
        return f"Turn {view.turn}"

    def side_name(self, side: str) -> str:
        return side.capitalize()

    def score(self, view: View) -> Mapping[str, float]:
        """A few figures by name, as far as the side knows them. Always shown, and charted after the game."""
        return {}

    def rolls(self, event: Event) -> Sequence[Roll]:
        return ()

    def options(self) -> Mapping[str, OptionNote]:
        """An option that is left out is offered under its bare name."""
        return {}
