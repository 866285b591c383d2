"""Spending the commands of one impulse (4.1.1, 4.1.3)."""

from dataclasses import dataclass
from typing import Final

from fof.core.action import Action, Refusal
from fof.games.fields_of_fire.command import carrying, display, movement
from fof.games.fields_of_fire.command.menus.catalog import DROP, ORDERS
from fof.games.fields_of_fire.command.menus.order import DONE, carry_on, commands_left, offer
from fof.games.fields_of_fire.command.offers import orders_on_offer
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.defence import limits
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import layout, sight

_THIN_OUT: Final = Refusal(
    "5.1.5", "first move a unit off the card that is over the stacking limit, or back to the MLR"
)
_MOVES: Final = ("move", "infiltrate")


@dataclass(frozen=True)
class Spending(PlayerDecision):
    """The next order of an impulse. The ledger says whose it is."""

    def prompt(self, state: MissionState) -> str:
        impulse = display.current_impulse(state)
        left = commands_left(state)
        commands = f"{left} command{'' if left == 1 else 's'}"
        if not impulse.headquarters:
            return f"General Initiative: {commands} for any units. Give an order, or `done`."
        saved = min(impulse.commands, most_saved(state, state.units[impulse.headquarters]))
        ending = f"`done` to save {saved}" if saved else "`done`"
        return f"{impulse.headquarters} has {commands} to spend. Give an order, or {ending}."

    def choices(self, state: MissionState) -> list[Action]:
        name, commands = display.current_impulse(state).headquarters, commands_left(state)
        if commands <= 0 or (name and name not in state.units):
            return [DONE]
        actions = orders_on_offer(state, commands)
        thinning = _thinning_out(state, actions)
        if thinning:
            return thinning
        for unit in state.side(True):
            if carrying.is_laden(unit):
                actions.append(offer(DROP.verb, ""))
                break
        actions.append(DONE)
        return actions

    def choose(self, state: MissionState, action: Action) -> None:
        if action.declines:
            _finish(state)
            return
        state.push(self)
        if action.kind == DROP.verb:
            state.push(Dropping())
        else:
            carry_on(state, ORDERS[action.kind], state.units[action.target], ())

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        if DONE not in self.choices(state):
            return _THIN_OUT
        order = ORDERS.get(action.kind)
        if order is None or not action.target:
            return None
        unit = display.unit_called(state, action.target)
        return display.no_such_unit(action.target) if unit is None else order.refusal(state, unit)


@dataclass(frozen=True)
class Dropping(PlayerDecision):
    """5.1.6B: any unit may put things down, without a command."""

    def prompt(self, state: MissionState) -> str:
        return "Which unit puts something down?"

    def choices(self, state: MissionState) -> list[Action]:
        return [offer("from", unit.id) for unit in state.side(True) if carrying.is_laden(unit)]

    def choose(self, state: MissionState, action: Action) -> None:
        carry_on(state, DROP, state.units[action.target], ())

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        if display.unit_called(state, action.target) is None:
            return display.no_such_unit(action.target)
        return Refusal("5.1.6", "it carries nothing")


def _thinning_out(state: MissionState, actions: list[Action]) -> list[Action]:
    """5.1.5: the moves that cannot wait: off an overstacked card, or back to the MLR."""
    misplaced = limits.stragglers(state)
    for place, stack in state.census().ours.items():
        if movement.room_on(state, place, True) < 0 and not layout.is_staging(state, place):
            misplaced += [unit.id for unit in stack]
    return [each for each in actions if each.kind in _MOVES and each.target in misplaced] if misplaced else []


def most_saved(state: MissionState, hq: Unit) -> int:
    """4.1.3. A higher HQ saves nothing, and one on its Fire Team side keeps its own limit (4.1.4)."""
    constants = state.scenario.constants
    limits = constants.night.most_saved if sight.limited_visibility(state) else constants.command.most_saved
    return 0 if hq.role is Role.HIGHER_HQ else limits[hq.training]


def _finish(state: MissionState) -> None:
    impulse = display.current_impulse(state)
    hq = state.units.get(impulse.headquarters)
    saved = 0 if hq is None else min(impulse.commands, most_saved(state, hq))
    if saved:
        display.enter(state, saved={**state.ledger.saved, impulse.headquarters: saved})
    state.record("impulse_over", hq=impulse.headquarters, saved=saved, lost=impulse.commands - saved)
    display.enter(state, impulse=None)
