"""Formations, recurring questions and order sheets. There is no armistice, for the score is secret."""

from collections.abc import Hashable, Mapping

from fof.core.action import Action
from fof.core.adjutant import Adjutant, SheetRow, Topics
from fof.core.log import Event
from fof.core.view import View
from fof.games.eastfront import command, production, supply
from fof.games.eastfront.battle import phase, round
from fof.games.eastfront.decisions import TO, typed_hex, typed_unit
from fof.games.eastfront.movement import orders, retreats
from fof.games.eastfront.state import position_of
from fof.games.eastfront.terms import SIDES
from fof.games.eastfront.units import UNUSED
from fof.hexes.sets import has, members

TOPICS: Topics = {
    "losses": ("which of your blocks takes a loss or a repulse", (round.Ties,)),
    "supply": ("which block is fed or starved", (supply.Feed, supply.Starve)),
    "air": ("airstrikes", (phase.Airstrike,)),
    "battles": ("which old battles to fight", (phase.ChooseBattles,)),
    "sequence": ("the order in which battles are fought", (phase.Resolve,)),
    "production": ("production", (production.Production, production.Site)),
}


class EastFrontAdjutant(Adjutant):
    TOPICS = TOPICS

    def formations(self, view: View) -> Mapping[str, tuple[str, ...]]:
        """Each block, and each arm such as `armor`."""
        groups: dict[str, tuple[str, ...]] = {}
        for unit in position_of(view).units[SIDES.index(view.side)]:
            for name in (unit.counter.arm, unit.counter.name) if unit.hex != UNUSED else ():
                groups[name] = (*groups.get(name, ()), unit.counter.name)
        return groups

    def stacks(self, view: View) -> Mapping[str, tuple[str, ...]]:
        state, side = position_of(view), SIDES.index(view.side)
        return {
            state.place_name(hex_): tuple(unit.counter.name for unit in state.at(side, hex_))
            for hex_ in members(state.occupied[side])
        }

    def places(self, view: View) -> list[tuple[str, str]]:
        board = position_of(view).board
        return [(row.name, row.hex) for row in board.rows.values() if row.name]

    def units_ordered(self, view: View, action: Action) -> tuple[str, ...]:
        state, side, question = position_of(view), SIDES.index(view.side), view.decision
        unit = typed_unit(state, side, action.target)
        if unit is None and state.desk.order is not None and state.desk.order.unit >= 0:
            unit = state.units[side][state.desk.order.unit]
        elif unit is None and isinstance(question, phase.Airstrike | retreats.Retreat):
            unit = question.unit(state)
        return () if unit is None else (unit.counter.name,)

    def is_menu(self, view: View) -> bool:
        return isinstance(view.decision, command.Command | orders.Movement | production.Production)

    def needs_consent(self, view: View, action: Action) -> bool:
        state = position_of(view)
        hex_ = typed_hex(state, action.target) if isinstance(view.decision, orders.Destination) else None
        enemy = state.occupied[1 - SIDES.index(view.side)]
        return action.kind == TO and hex_ is not None and has(enemy & ~state.battles, hex_)

    def spans(self, view: View) -> Mapping[str, Hashable]:
        return {**super().spans(view), "month": position_of(view).tracks.month}

    def sheet_row(self, event: Event) -> SheetRow | None:
        data = event.data
        if event.kind == "moved":
            return SheetRow(data["unit"] or "?", data["path"][0], data["path"][-1], data["how"])
        if event.kind == "activated":
            return SheetRow(data["unit"], data["start"], data["hex"], data["role"])
        return None
