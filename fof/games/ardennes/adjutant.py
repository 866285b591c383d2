"""Formations, recurring questions and order sheets, for the table."""

from collections.abc import Mapping

from fof.core.action import Action
from fof.core.adjutant import Adjutant, SheetRow, Topics
from fof.core.log import Event
from fof.core.view import View
from fof.games.ardennes import artillery, bridges, fuel, replacements, traffic
from fof.games.ardennes.combat import advance, declaration, results, retreat, support
from fof.games.ardennes.combat import phase as combat
from fof.games.ardennes.decisions import Question
from fof.games.ardennes.movement.phase import Movement
from fof.games.ardennes.state import position_of
from fof.games.ardennes.terms import NOTHING, SIDES
from fof.hexes.sets import has

TOPICS: Topics = {
    "ammunition": ("which artillery is resupplied", (artillery.Resupply,)),
    "fuel": ("which division runs out of fuel", (fuel.Shortage,)),
    "bridges": ("blowing and repairing bridges", (bridges.Engineering, declaration.Demolition)),
    "barrage": ("defensive artillery", (support.DefensiveArtillery,)),
    "losses": ("which unit loses a step", (results.Loss,)),
    "defense": ("determined defense, and evasion by recon", (results.DeterminedDefense, results.Evade)),
    "retreat": ("where to retreat", (retreat.Retreat,)),
    "advance": ("advancing after combat", (advance.Advance, advance.AdvanceTo)),
    "traffic": ("traffic markers and roadblocks", (traffic.Traffic,)),
    "replacements": ("replacements", (replacements.Replacements, replacements.Rebuild)),
}


class ArdennesAdjutant(Adjutant):
    TOPICS = TOPICS

    def formations(self, view: View) -> Mapping[str, tuple[str, ...]]:
        """Divisions, and the armies and corps of the ID colors."""
        units = position_of(view).forces(SIDES.index(view.side))
        groups: dict[str, tuple[str, ...]] = {}
        for unit in units:
            for name in filter(None, (unit.counter.color, unit.counter.formation)):
                groups[name] = (*groups.get(name, ()), unit.name)
        return groups | {unit.name: (unit.name,) for unit in units}

    def stacks(self, view: View) -> Mapping[str, tuple[str, ...]]:
        state = position_of(view)
        hexes = sorted({unit.hex for unit in state.on_map(SIDES.index(view.side))})
        return {state.board.name(hex_): tuple(unit.name for unit in state.at(hex_)) for hex_ in hexes}

    def places(self, view: View) -> list[tuple[str, str]]:
        board = position_of(view).board
        return [(row.name, row.hex) for row in board.rows.values() if row.name]

    def units_ordered(self, view: View, action: Action) -> tuple[str, ...]:
        state, question = position_of(view), view.decision
        assert isinstance(question, Question)
        if action.target.lower() in state.scenario.by_name:
            return (action.target,)
        if question.unit != NOTHING:
            return (state.units[question.unit].name,)
        own = state.on_map(question.side)
        if action.kind == "attack":
            near = state.board.grid.around[state.board.place(action.target)]
            return tuple(unit.name for unit in own if has(near, unit.hex))
        battle = state.battle
        if battle is None:
            return ()
        return tuple(unit.name for unit in own if unit.id in battle.attackers or unit.hex == battle.target)

    def is_menu(self, view: View) -> bool:
        return isinstance(view.decision, (Movement, combat.Combat))

    def needs_consent(self, view: View, action: Action) -> bool:
        return action.kind == "attack"

    def sheet_row(self, event: Event) -> SheetRow | None:
        data = event.data
        if event.kind in ("moved", "advanced", "retreated"):
            through = data["path"][:-1]
            return SheetRow(
                data["unit"], data["start"], data["end"], f"via {' '.join(through)}" if through else ""
            )
        if event.kind in ("placed", "replaced"):
            return SheetRow(data["unit"], "", data["hex"], event.kind)
        return None
