"""The words of menus and buttons."""

from typing import Final

from fof.core.action import Action
from fof.core.scene import Caption
from fof.core.steps import Decision
from fof.core.words import capitalized, counted
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.menus.order import Detail
from fof.games.fields_of_fire.command.menus.rallies import TEAM_WORDS
from fof.games.fields_of_fire.command.planning import DEFAULT, Particular, Planning
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.scene import pointers, previews
from fof.games.fields_of_fire.scene.attempts import endings
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import event_words
from fof.games.fields_of_fire.terminal.labels import spoken
from fof.games.fields_of_fire.terms import Skill

# The verbs that are not their own title.
_TITLES: Final = {
    "platoon-move": "Move the platoon",
    "platoon-infiltrate": "Infiltrate with the platoon",
    "cover": "Seek cover",
    "reposition": "Move within the card",
    "crawl": "Infiltrate within the card",
    "pickup": "Pick up",
    "drop": "Put something down",
    "convert": "Convert to a Fire Team",
    "flip": "Flip to the Fire Team side",
    "detach": "Detach a team",
    "supplement": "Take in a team",
    "reconstitute": "Reconstitute a squad",
    "concentrate": "Concentrate fire",
    "platoon-concentrate": "Concentrate the platoon's fire",
    "grenade": "Grenade attack",
    "platoon-grenade": "Platoon grenade attack",
    "call": "Call for fire",
    "lay": "Indirect lay",
    "cease": "Cease fire",
    "shift": "Shift fire",
    "fire-fpl": "Fire the FPL",
    "fire-fpf": "Fire the FPF",
    "deploy": "Deploy a pyrotechnic",
    "runner": "Create a runner",
    "dispatch": "Dispatch a runner",
    "dismiss": "Dismiss a runner",
    "appoint": "Take over as an HQ",
    "retune": "Switch radio net",
    "repair": "Repair the phone line",
    "designate": "Move the CCP here",
    "designate-lz": "Designate a landing zone",
    "fac": "Direct the spotter plane",
    "phones": "Field phones",
    "learn": "Learn",
    "skill": "Ready a skill",
    "draw": "Draw commands for",
    "focus": "Concentrate fire on",
    "act": "Act with",
    "react": "React with",
    "route": "Route point",
    "dig": "Move",
    "skip": "Keep this platoon at home",
    "search": "Spot",
    "primary": "Primary objective",
    "secondary": "Secondary objective",
    "ccp": "Casualty collection point",
    "place": "Set up elsewhere",
    "assign": "Assign to a platoon",
    "split": "Field as teams",
    "swap": "Exchange a step",
    "give": "Hand over",
    "fill": "Add a spare step",
    "release": "Release a step",
    "promote": "Promote a step",
    "mission": "Next mission",
    "shell": "Shell the wall on",
    "fpl": "FPL",
    "fpf": "FPF",
}
FOLDED: Final = {
    "give": Caption("Hand over equipment", "Assets, spare radios and ammunition (2.3.4)"),
    "signal": Caption("Signals", "What each flare or coloured smoke orders (4.4.1)"),
    "phase-line": Caption("Phase lines", "For a signal to send units across (2.4.1)"),
    "learn": Caption("Skills", "Bought for an HQ with experience points (12.7)"),
    "dig": Caption("Move a fortification", "To another card of the position"),
    "route": Caption("Route points", "The patrol must enter them in order (2.6)"),
    "fpf": Caption("Final protective fire", "Where each agency's falls (2.4.1)"),
    "register": Caption("Registered targets", "A call there draws a card more (7.16.5)"),
    "rebuild": Caption("Rebuild a lost unit", "From leftover teams (3.9)"),
}
_INITIALS: Final = ("bn", "co", "tac", "fd", "ctl", "cs", "rcl")
_BARE: Final = ("use", "item", "as", "leave", "step", "amount", "take", "into", "against", "with", "from")


def title_of(verb: str) -> str:
    return _TITLES.get(verb) or verb.replace("-", " ").capitalize()


def title(state: MissionState, question: Decision, action: Action) -> str:
    if action.declines:
        return _declining(state, question, action)
    words = _in_words(action)
    if action.kind == "means":
        return event_words.SIGNALS[Signal(action.target)].capitalize()
    if action == Action("aboard", "none"):
        return "On foot"
    if action.kind in _BARE and isinstance(question, (Detail, Particular)):
        return capitalized(words)
    is_own_menu = isinstance(question, (Spending, Planning)) and pointers.spot_of(state, question, action)
    return title_of(action.kind) if is_own_menu else f"{title_of(action.kind)} {words}".strip()


def _in_words(action: Action) -> str:
    if action.kind in ("as", "leave") and (team := action.target.removesuffix("-team")) in TEAM_WORDS:
        return spoken(TEAM_WORDS[team]).title()
    words = spoken(action.target.replace("-", "_")).split()
    return " ".join(word.upper() if word in _INITIALS else word for word in words)


def _declining(state: MissionState, question: Decision, action: Action) -> str:
    if isinstance(question, Spending):
        return "End the impulse"
    if pointers.is_refitting(state):
        return "Leave the rest to the staff" if action == DEFAULT else "Go on as it stands"
    return "Accept the plan" if isinstance(question, Planning) else "Done"


def chance(state: MissionState, question: Decision, action: Action) -> str:
    """Of success, as one figure or a range. Empty if nothing is attempted."""
    if not previews.is_tried_out(question, action):
        return ""
    shares = sorted(each.chances.success for end in endings(state, question, action) for each in end.attempts)
    return " to ".join(dict.fromkeys(f"{share:.0%}" for share in shares[:1] + shares[-1:]))


def note(state: MissionState, question: Decision, action: Action, usual: str) -> str:
    """`usual` is the terminal's, whose odds are those of a whole deck."""
    if action.kind in ("engage", "react"):
        return ""
    if action.kind == "learn":
        return counted(state.scenario.constants.skills.costs[Skill(action.target)], "point")
    odds = chance(state, question, action)
    return ", ".join(filter(None, (odds, "" if "%" in usual else usual)))
