"""The game for the browser."""

from collections.abc import Mapping, Sequence
from typing import Final

from fof.core.action import Action
from fof.core.log import Event
from fof.core.scene import OptionNote, Panel, Preview, Roll, Spot, name_of, piece
from fof.core.view import View
from fof.core.words import capitalized
from fof.games.ardennes import verbs, victory
from fof.games.ardennes.combat import odds
from fof.games.ardennes.combat.declaration import Muster
from fof.games.ardennes.combat.support import Support
from fof.games.ardennes.decisions import Question
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.scene import layers, panels, previews
from fof.games.ardennes.scene.chart import chart
from fof.games.ardennes.sequence import date
from fof.games.ardennes.state import BLOWN, position_of
from fof.games.ardennes.terminal import reports
from fof.games.ardennes.terms import ALLIED, GERMAN, NOTHING, SIDE_NAMES, SIDES
from fof.hexes.scene.chart import Chart
from fof.hexes.scene.position import Cue, Position
from fof.hexes.scene.scenery import HexScenery
from fof.hexes.sets import Hex

BRIDGE: Final = "side:"
BATTLE_ROLLS: Final = ("battle", "fire fight", "determined defense")
TITLES: Final = {
    "default": "Accept the set-up",
    "strategic": "Strategic movement",
    "truck": "Board trucks",
    "tow": "Tow the guns",
    "dig": "Dig in",
    "split": "Break down",
    "night": "Save for the night:",
    "burn": "Burn the fuel dump",
    "all": "Attack with all",
    "go": "Attack",
    "press": "Press the attack",
    "abort": "Call it off",
    "air": "Air support",
    "starve": "Out of fuel:",
}
OPTIONS: Final = {
    "fuel_dumps": OptionNote("Fuel dumps", "One real dump and two dummies lie in the Germans' path (32)."),
    "roadblocks": OptionNote("Roadblocks", "Each side has two (33)."),
    "factor_limit": OptionNote("Factor limit", "Only so many attack factors count in a battle (34)."),
    "extended": OptionNote("Extended game", "Play on to 30 December (31.5)."),
}


class ArdennesScenery(HexScenery):
    hostile_verbs = ("attack", "lose", "blow")
    minor_verbs = ("via", "infiltrate", "night", "join", "split")
    labelled_verbs = ("swap", "fire")
    titles = TITLES

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario, scenario.board.grid, [counter.name for counter in scenario.counters])
        self._scenario = scenario

    def backdrop(self, view: View) -> Chart:
        return chart(self._scenario)

    def scene(self, view: View) -> Position:
        return layers.position(position_of(view), SIDES.index(view.side))

    def spot_of(self, action: Action) -> Spot:
        if action.kind in verbs.ON_BRIDGES:
            return BRIDGE + action.target
        return "" if action.kind in verbs.ON_DIVISIONS else super().spot_of(action)

    def label(self, view: View, action: Action) -> str:
        state, question = position_of(view), view.decision
        if action.kind != "attack" or not isinstance(question, Question):
            return super().label(view, action)
        return odds.COLUMNS[odds.assess(state, previews.all_out(state, question, action)).column]

    def subjects(self, view: View) -> Sequence[Spot]:
        state, question = position_of(view), view.decision
        if not isinstance(question, Question):
            return ()
        if question.unit != NOTHING:
            return [piece(state.units[question.unit].name)]
        battle = state.battle
        if battle is None:
            return self.places([question.hex])
        units = (*battle.attackers, *battle.guns) if isinstance(question, Muster | Support) else ()
        return [*[piece(state.units[unit].name) for unit in units], *self.places([battle.target])]

    def find(self, view: View, name: str) -> tuple[str, Hex] | None:
        counter = self._scenario.by_name.get(name.lower())
        return (SIDES[counter.side], position_of(view).units[counter.id].hex) if counter else None

    def remarks(self, view: View) -> Sequence[str]:
        return ()  # the preview gives the odds

    def details(self, view: View, spot: Spot) -> Sequence[str]:
        state, name = position_of(view), name_of(spot)
        if name in state.ground.bridge_named:
            how = state.bridges_down.get(state.ground.bridge_named[name])
            return [
                f"Bridge {name}",
                "It stands." if how is None else "Blown." if how == BLOWN else "Under repair.",
            ]
        if name in self.grid.by_label:
            lines = reports.hex_facts(state, self.grid.by_label[name])
        elif name.lower() in self._scenario.by_name:
            lines = [reports.describe_unit(state, state.named(name))]
        else:
            return ()
        title, _, facts = lines[0].partition(": ")
        return [title, capitalized(facts), *lines[1:]]

    def preview(self, view: View, action: Action | None) -> Preview | None:
        state, question = position_of(view), view.decision
        if action is None or not isinstance(question, Question):
            return previews.of_battle(state, question)
        return previews.of_action(state, question, action)

    def _hexes(self, event: Event) -> list[Hex]:
        data = event.data
        texts = [data.get("start"), *data.get("path", ()), data.get("hex"), data.get("target")]
        return self.numbered([*texts, *data.get("hexes", ()), *data.get("bridge", "").split("-")])

    def spots(self, event: Event) -> Sequence[Spot]:
        names = [event.data["unit"]] if "unit" in event.data else event.data.get("units", ())
        return self.places(self._hexes(event)) or [piece(name) for name in names]

    def cue(self, event: Event) -> Cue | None:
        data, hexes = event.data, self._hexes(event)
        if event.kind == "battle":
            return Cue(hexes, text=f"{data['column']}  {data['result']}")
        return Cue(hexes, data["unit"]) if "path" in data and len(hexes) > 1 else None

    def panels(self, view: View) -> Sequence[Panel]:
        return panels.panels(position_of(view), SIDES.index(view.side))

    def date(self, view: View) -> str:
        state = position_of(view)
        night = ", night" if state.night else ""
        return f"Turn {state.turn} of {self._scenario.last_turn}: {date(state, state.turn)}{night}"

    def score(self, view: View) -> Mapping[str, float]:
        return {"German VP": victory.Standing(position_of(view)).points}

    def rolls(self, event: Event) -> Sequence[Roll]:
        dice = [die for die in (event.data.get("die"), *event.data.get("dice", ())) if die]
        what = "battle dice" if event.kind in BATTLE_ROLLS else "other dice"
        return [Roll(SIDE_NAMES[self._roller(event)], die, what=what) for die in dice]

    def _roller(self, event: Event) -> int:
        """The side of the unit that the die is for, or else the side whose phase it is."""
        names = [event.data["unit"]] if "unit" in event.data else event.data.get("units")
        if names:
            return self._scenario.by_name[names[0].lower()].side
        if event.kind in ("Jabos", "dump fired"):
            return ALLIED
        phasing = GERMAN if event.phase.startswith(SIDE_NAMES[GERMAN]) else ALLIED
        return 1 - phasing if event.kind == "demolition" and event.phase.endswith("combat") else phasing

    def options(self) -> Mapping[str, OptionNote]:
        return OPTIONS
