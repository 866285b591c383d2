"""The game for the browser."""

from collections.abc import Mapping, Sequence
from typing import Final

from fof.core.action import Action
from fof.core.log import Event
from fof.core.scene import OptionNote, Panel, Preview, Roll, Spot, name_of, piece
from fof.core.view import View
from fof.games.nato import victory
from fof.games.nato.battle import cycle, verbs
from fof.games.nato.decisions import NOTHING, Question, typed_hex, typed_unit
from fof.games.nato.notation import SIDE_NAMES
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import NATO, SIDES, WP
from fof.games.nato.scene import layers, panels, previews
from fof.games.nato.scene.chart import chart
from fof.games.nato.state import position_of
from fof.games.nato.terminal import inspection
from fof.games.nato.terminal.battle_events import EFFECTS
from fof.games.nato.terminal.presenter import date
from fof.hexes.scene.chart import Chart
from fof.hexes.scene.position import Cue, Position
from fof.hexes.scene.scenery import HexScenery, prose
from fof.hexes.sets import Hex

BOTH_SIDES: Final = "Both sides"
# Whose die it is, where the event names no side.
ROLLERS: Final = {
    "alert": SIDE_NAMES[NATO],
    "gdp roll": SIDE_NAMES[NATO],
    "deep interdiction": SIDE_NAMES[NATO],
    "airfields gassed": SIDE_NAMES[WP],
}
TITLES: Final = {
    "default": "Accept the set-up",
    verbs.SURGE: "Take the extra air point",
    verbs.INTERDICT: "Interdict a hex",
    verbs.RAID: "Deep interdiction, points:",
    verbs.GAS: "Gas strike",
    verbs.CONTAMINATE: "Persistent gas strike",
    verbs.NUKE: "Nuclear strike",
    verbs.RELEASE: "Release the weapon",
    verbs.REFRAIN: "Refrain until the enemy strikes",
    verbs.AIRFIELDS: "The enemy's airfields",
    verbs.VISTULA: "The Vistula's bridges",
    verbs.STRIKE: "Tactical air strike on",
    verbs.BOMB: "Operational air strike on",
    verbs.ALL: "Commit all",
    "insert": "Insert by helicopter:",
    "extract": "Extract by helicopter:",
    "fly": "Ferry by air:",
    "ship": "Ferry by sea:",
    "box": "To the box of sector",
    "launch": "Launch what is declared",
    "detour": "Fly by way of a hex",
}
OPTIONS: Final = {
    "chemical": OptionNote("Chemical weapons", "The Pact may begin to use gas, at a price in points (22)."),
    "nuclear": OptionNote("Nuclear weapons", "Either side may strike, at the risk of Armageddon (21)."),
    "formation_integrity": OptionNote(
        "Formation integrity", "Offensive support goes to one Pact army, or to US units alone (25.4.5)."
    ),
    "xviii_corps": OptionNote("US XVIII Corps", "NATO also gets its HQ, the 101st Division and helicopters."),
}


class NatoScenery(HexScenery):
    hostile_verbs = (
        *(verbs.PLAN, verbs.ATTACK, verbs.STRIKE, verbs.BOMB, verbs.AT, verbs.RESOLVE, verbs.TARGET),
        *(verbs.COUNTER, verbs.HIT, verbs.SACRIFICE, "disband"),
    )
    minor_verbs = ("via", "relieve", "reserve")
    labelled_verbs = ("relieve", verbs.SUPPORT, verbs.DETACH)
    titles = TITLES

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario, scenario.grid, scenario.counter_named)
        self._scenario = scenario

    def backdrop(self, view: View) -> Chart:
        return chart(self._scenario)

    def scene(self, view: View) -> Position:
        moving = "Movement" in view.phase or "Set-up" in view.phase
        return layers.position(position_of(view), SIDES.index(view.side), moving)

    def label(self, view: View, action: Action) -> str:
        if action.kind not in verbs.OPENS_A_BATTLE:
            return super().label(view, action)
        state = position_of(view)
        final = cycle.best_odds(state, SIDES.index(view.side), state.board.hex(action.target))
        return final.column.name if final else ""

    def subjects(self, view: View) -> Sequence[Spot]:
        state, question = position_of(view), view.decision
        if not isinstance(question, Question):
            return ()
        units = [] if question.unit == NOTHING else [question.unit]
        if isinstance(question, cycle.Commit):
            battle = state.combat.current()
            units = [unit for unit in (*battle.attackers, battle.support) if unit != NOTHING]
        names = [state.units[unit].name for unit in [*units, *state.strikes.targets]]
        return [*map(piece, names), *self.places([question.hex])]

    def find(self, view: View, name: str) -> tuple[str, Hex] | None:
        unit = typed_unit(position_of(view), name)
        return (SIDES[unit.side], unit.hex) if unit else None

    def remarks(self, view: View) -> Sequence[str]:
        return ()  # the board shows what is plotted, and the preview the odds

    def details(self, view: View, spot: Spot) -> Sequence[str]:
        state, name = position_of(view), name_of(spot)
        if name in self._scenario.counter_named:
            return prose(inspection.unit_facts(state, state.named(name)))
        hex_ = typed_hex(state, name)
        return () if hex_ is None else prose(inspection.hex_facts(state, SIDES.index(view.side), hex_))

    def preview(self, view: View, action: Action | None) -> Preview | None:
        state, question = position_of(view), view.decision
        if action is None or not isinstance(question, Question):
            return previews.of_battle(state)
        return previews.of_action(state, question, action)

    def _hexes(self, event: Event) -> list[Hex]:
        data = event.data
        return self.numbered([data.get("start"), *data.get("path", ()), data.get("hex"), data.get("target")])

    def spots(self, event: Event) -> Sequence[Spot]:
        names = [event.data.get("unit"), event.data.get("target")]
        pieces = [piece(name) for name in names if name and name in self._scenario.counter_named]
        return self.places(self._hexes(event)) or pieces

    def cue(self, event: Event) -> Cue | None:
        data, hexes = event.data, self._hexes(event)
        if event.kind == "battle":
            return Cue(hexes, text=f"{data['column']}  {data['result']}")
        if event.kind == "strike":
            return Cue(hexes, text=EFFECTS[data["effect"]])
        return Cue(hexes, data.get("unit", "")) if len(set(hexes)) > 1 else None

    def panels(self, view: View) -> Sequence[Panel]:
        return panels.panels(position_of(view), SIDES.index(view.side))

    def date(self, view: View) -> str:
        return date(position_of(view))

    def side_name(self, side: str) -> str:
        return SIDE_NAMES[SIDES.index(side)]

    def score(self, view: View) -> Mapping[str, float]:
        return {f"{SIDE_NAMES[side]} VP": victory.points(position_of(view), side) for side in (WP, NATO)}

    def rolls(self, event: Event) -> Sequence[Roll]:
        data = event.data
        dice = [die for die in (data.get("die"), data.get("damage"), *data.get("dice", ())) if die]
        roller = self.side_name(data["side"]) if "side" in data else ROLLERS.get(event.kind, BOTH_SIDES)
        if event.kind == "counterattack":
            roller = SIDE_NAMES[self._scenario.counter_named[data["unit"]].side]
        elif event.kind == "air campaign" and self._scenario.crisis is None:  # one die serves both (23.1.1)
            roller, dice = BOTH_SIDES, dice if data["side"] == SIDES[WP] else []
        return [
            Roll(roller, die, what="battle dice" if event.kind == "battle" else "other dice") for die in dice
        ]

    def options(self) -> Mapping[str, OptionNote]:
        return OPTIONS
