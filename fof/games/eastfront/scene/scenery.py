"""The game for the browser."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from fof.core.action import Action
from fof.core.log import Event
from fof.core.scene import OptionNote, Panel, Pointer, Preview, Roll, Spot, name_of, piece
from fof.core.view import View
from fof.games.eastfront import command, economy, lines, production, victory
from fof.games.eastfront.battle.phase import Airstrike
from fof.games.eastfront.decisions import TO, Question, typed_hex, typed_unit
from fof.games.eastfront.movement import orders
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.scene import layers, panels, previews
from fof.games.eastfront.scene.chart import chart
from fof.games.eastfront.sequence import date
from fof.games.eastfront.state import position_of
from fof.games.eastfront.terminal import advice, rosters
from fof.games.eastfront.terms import BOTH, SIDE_NAMES, SIDES
from fof.hexes.scene.chart import Chart
from fof.hexes.scene.position import Cue, Position
from fof.hexes.scene.scenery import HexScenery, prose
from fof.hexes.sets import Hex, has

TITLES: Final = {
    "default": "Take the default",
    "here": "Activate here",
    "cv": "Strength",
    "set": "Change the strength of",
    "omit": "Leave out",
    "disband": "Disband a block",
    "prepare": "Prepare the beachhead",
    "dismantle": "Dismantle the beachhead",
    "hurry": "Bring early, a step weaker:",
    "rush": "Bring early, for points:",
    "cadre": "Rebuild",
}
OPTIONS: Final = {
    "half_years": OptionNote("Half-years", "Play on through the following half-years (3.12)."),
    "historical": OptionNote("Historical set-up", "The printed order of battle, in place of free set-up."),
    "paratroops": OptionNote("Paratroops", "The Soviets may make paradrops (14)."),
    "sea_power": OptionNote("Sea power", "Sea movement, invasions and the beachhead (15)."),
}


class EastFrontScenery(HexScenery):
    hostile_verbs = ("strike", "fight", "resolve", "lose", "repulse", "starve", "block")
    minor_verbs = (orders.VIA, orders.RAIL, orders.SAIL, "set", "omit")
    titles = TITLES

    def __init__(self, scenario: Scenario) -> None:
        names = [counter.name for counters in scenario.counters for counter in counters]
        super().__init__(scenario, scenario.board.grid, names)
        self._scenario = scenario

    def backdrop(self, view: View) -> Chart:
        return chart(self._scenario)

    def scene(self, view: View) -> Position:
        return layers.position(position_of(view), SIDES.index(view.side))

    def pointer(self, view: View, action: Action) -> Pointer | None:
        pointer, state = super().pointer(view, action), position_of(view)
        if pointer and action.kind == TO and isinstance(view.decision, orders.Destination):
            enemy = state.occupied[1 - SIDES.index(view.side)]
            return replace(pointer, hostile=has(enemy, self.grid.by_label[action.target]))
        return pointer

    def label(self, view: View, action: Action) -> str:
        state, side = position_of(view), SIDES.index(view.side)
        unit = typed_unit(state, side, action.target) if action.kind == production.BUILD else None
        return (
            f"{production.price(state, unit, action.kind, lines.in_supply(state, side))} PP" if unit else ""
        )

    def subjects(self, view: View) -> Sequence[Spot]:
        state, question = position_of(view), view.decision
        if not isinstance(question, Question):
            return ()
        order = state.desk.order
        if order is not None and order.unit >= 0:
            return [piece(state.units[question.side][order.unit].counter.name), *self.places(order.via)]
        if isinstance(question, Airstrike):
            return [piece(question.unit(state).counter.name)]
        return self.places([question.hex])

    def find(self, view: View, name: str) -> tuple[str, Hex] | None:
        units = (unit for each in position_of(view).units for unit in each if unit.counter.name == name)
        return next(((SIDES[unit.side], unit.hex) for unit in units), None)

    def remarks(self, view: View) -> Sequence[str]:
        question = view.decision
        if not isinstance(question, command.Command | orders.Movement):
            return ()  # the previews give the odds
        return prose(advice.context(position_of(view), question))

    def details(self, view: View, spot: Spot) -> Sequence[str]:
        state, name = position_of(view), name_of(spot)
        hex_ = typed_hex(state, name)
        if hex_ is None:
            return prose(rosters.inspect(state, SIDES.index(view.side), name)) if spot == piece(name) else ()
        if not has(state.board.land, hex_):
            return [f"{name}: water"]
        title, facts, _sides, *blocks = prose(rosters.hex_facts(state, hex_))  # the map shows its sides
        return [title, facts, *blocks]

    def preview(self, view: View, action: Action | None) -> Preview | None:
        return previews.of_action(view, action) if action else None

    def _hexes(self, event: Event) -> list[Hex]:
        data = event.data
        several = data["hexes"] if event.kind == "arrivals" else data.get("path", ())
        return self.numbered([data.get("start"), *several, data.get("hex")])

    def spots(self, event: Event) -> Sequence[Spot]:
        name = event.data.get("unit")
        return self.places(self._hexes(event)) or ([piece(name)] if name else [])

    def cue(self, event: Event) -> Cue | None:
        hexes = self._hexes(event)
        if event.kind in ("battle", "pursuit", "airstrike"):
            return Cue(hexes, text=event.kind)
        is_move = event.kind in ("moved", "activated") and len(set(hexes)) > 1
        return Cue(hexes, event.data["unit"]) if is_move else None

    def panels(self, view: View) -> Sequence[Panel]:
        return panels.panels(position_of(view), SIDES.index(view.side))

    def date(self, view: View) -> str:
        return date(position_of(view))

    def score(self, view: View) -> Mapping[str, float]:
        """The enemy's points are secret, but not his production, which is the most of them."""
        state, side = position_of(view), SIDES.index(view.side)
        score = {f"{SIDE_NAMES[each]} production": economy.production_level(state, each) for each in BOTH}
        if victory.is_scored(state, side):
            return {f"{SIDE_NAMES[side]} VP": sum(victory.tally(state, side).values()), **score}
        return score

    def rolls(self, event: Event) -> Sequence[Roll]:
        data = event.data
        if event.kind == "fire":
            return [Roll(SIDE_NAMES[data["side"]], die, what="battle dice") for die in data["dice"]]
        dice = data["dice"] if event.kind == "weather" else [data["die"]] if event.kind == "surrender" else []
        return [Roll("Both sides", die, what="other dice") for die in dice]

    def options(self) -> Mapping[str, OptionNote]:
        return OPTIONS
