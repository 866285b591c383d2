"""Formations, recurring questions, order sheets and the armistice, for the table."""

from collections.abc import Mapping

from fof.core.action import Action
from fof.core.adjutant import Adjutant, SheetRow, Topics
from fof.core.log import Event
from fof.core.result import Result
from fof.core.view import View
from fof.games.nato import victory
from fof.games.nato.battle import (
    advance,
    counterattack,
    cycle,
    gunships,
    losses,
    planning,
    reaction,
    retreat,
    verbs,
)
from fof.games.nato.campaign import reforger
from fof.games.nato.campaign.verbs import INVADE
from fof.games.nato.decisions import NOTHING, Question, typed_hex
from fof.games.nato.movement.orders import Orders
from fof.games.nato.movement.rail import RailOrders
from fof.games.nato.scenario.counters import Counter
from fof.games.nato.scenario.terms import SIDES, WP, Nation
from fof.games.nato.state import NatoState, position_of
from fof.games.nato.strikes import air, air_points, gas, nuclear, resolution
from fof.games.nato.supply import phases as supply
from fof.games.nato.supply import resupply
from fof.hexes.sets import Hex, has

# The seats of a multi-player game (35.8.1, 35.8.2). Territorials and independent units: see `_seat`.
SEATS = {
    "north": ("NEGF", "POF", "BAF", "BC", "BEF"),
    "south": ("SEGF", "CZF", "CAF"),
    "BALTAP": ("LJ", "LZ"),
    "NORTHAG": ("WG-I", "NE-I", "BR-I", "BE-I", "US-III"),
    "CENTAG": ("US-V", "US-VII", "WG-II", "WG-III", "FR-I", "FAR"),
}
SOUTHERN_AIRBORNE = "/76G"

TOPICS: Topics = {
    "reaction": ("moving a unit into a hex under attack", (reaction.React,)),
    "counterattack": ("counterattacks", (counterattack.ChooseCounterattackers, counterattack.Counterattack)),
    "losses": ("which enemy unit loses a step", (losses.ChooseLoss,)),
    "retreat": ("where to retreat", (retreat.Retreat, retreat.RetreatAlone)),
    "advance": ("advancing after combat", (advance.Advance, advance.Exploit)),
    "rail": ("rail movement", (RailOrders,)),
    "resupply": ("flying supplies in", (resupply.Resupply, resupply.Rearm)),
    "air": (
        "air strikes and interdiction",
        (
            air_points.Surge,
            air.PlotAirStrikes,
            air.Interdict,
            resolution.ResolveStrikes,
            resolution.ChooseTargets,
        ),
    ),
    "gas": ("chemical strikes", (gas.PlotGas, gas.AimGas)),
    "nuclear": (
        "nuclear strikes",
        (nuclear.NuclearStrikes, nuclear.AimNuclearStrike, nuclear.ConfirmNuclearStrike),
    ),
    "gunships": ("attack helicopters", (gunships.SendGunships,)),
    "fronts": ("supply points for the Fronts", (supply.SupplyFronts,)),
    "reforger": ("Reforger sites", (reforger.ActivateSite,)),
}
NEEDS_CONSENT = (verbs.GAS, verbs.CONTAMINATE, verbs.NUKE, INVADE)


class NatoAdjutant(Adjutant):
    TOPICS = TOPICS

    def formations(self, view: View) -> Mapping[str, tuple[str, ...]]:
        """An HQ's name stands for its whole corps or Front."""
        state = position_of(view)
        counters = [counter for counter in state.scenario.counters if SIDES[counter.side] == view.side]
        groups: dict[str, tuple[str, ...]] = {}
        for counter in counters:
            for name in (_seat(state, counter), counter.formation):
                groups[name] = (*groups.get(name, ()), counter.name)
        return groups | {counter.name: (counter.name,) for counter in counters if counter.name not in groups}

    def stacks(self, view: View) -> Mapping[str, tuple[str, ...]]:
        state = position_of(view)
        stacks: dict[str, tuple[str, ...]] = {}
        for unit in state.units_of(SIDES.index(view.side)):
            number = state.board.number(unit.hex)
            stacks[number] = (*stacks.get(number, ()), unit.name)
        return stacks

    def places(self, view: View) -> list[tuple[str, str]]:
        board = position_of(view).board
        named = {(city.name, city.hex) for city in board.city_at.values()}
        named |= {(port.name, port.hex) for port in board.port_at.values() if port.hex not in board.city_at}
        return [(name, board.number(hex_)) for name, hex_ in sorted(named)]

    def units_ordered(self, view: View, action: Action) -> tuple[str, ...]:
        state, question = position_of(view), _question(view)
        counter = state.scenario.counter_named.get(action.target)
        if counter is not None and counter.side == question.side:
            return (counter.name,)
        if question.unit != NOTHING:
            return (state.units[question.unit].name,)
        if action.kind in verbs.OPENS_A_BATTLE:
            return _units_about(state, question.side, state.board.hex(action.target))
        battle = state.combat.battle
        if battle is None or self.topic(view) in ("air", "gas", "nuclear"):
            return ()
        fighting = [state.units[unit_id] for unit_id in battle.attackers] + state.units_at(battle.hex)
        own = tuple(unit.name for unit in fighting if unit.side == question.side)
        return own or _units_about(state, question.side, battle.hex)

    def is_menu(self, view: View) -> bool:
        if not any(action.declines for action in view.legal_actions()):
            return False
        return isinstance(view.decision, (Orders, planning.PlanBattles, cycle.ChooseBattle))

    def needs_consent(self, view: View, action: Action) -> bool:
        state, question = position_of(view), _question(view)
        if action.kind in NEEDS_CONSENT:
            return True
        if action.kind in verbs.OPENS_A_BATTLE:  # one that is owed has been agreed to already
            return any(each.declines for each in view.legal_actions())
        hex_ = typed_hex(state, action.target) if action.kind == verbs.TO else None
        return hex_ is not None and has(state.occupied(1 - question.side), hex_)  # an assault (27.1)

    def sheet_row(self, event: Event) -> SheetRow | None:
        data = event.data
        if event.kind in ("moved", "advance"):
            *through, end = data["path"]
            return SheetRow(data["unit"], data["start"], end, f"via {' '.join(through)}" if through else "")
        if event.kind in ("ferried", "railed", "landed", "reaction"):
            return SheetRow(data["unit"], data["start"], data["hex"], event.kind)
        if event.kind in ("reinforcement", "rebuilt", "set up"):
            return SheetRow(data["unit"], "off map", data["hex"], event.kind)
        if event.kind in ("in reserve", "entraining", "detrained"):
            return SheetRow(data["unit"], data["hex"], data["hex"], event.kind)
        return None

    def armistice(self, view: View, extra_points: int) -> Result:
        """On the points as they stand, with any that the two sides agree to add (35.1.2)."""
        state = position_of(view).clone()
        side = SIDES.index(view.side)
        state.victory_points[side if extra_points > 0 else 1 - side] += abs(extra_points)
        victory.end_on_points(state)
        result = state.result
        assert result is not None
        return Result(SIDES, result.outcome, result.margin, f"An armistice is agreed. {result.reason}")


def _question(view: View) -> Question:
    question = view.decision
    assert isinstance(question, Question)
    return question


def _units_about(state: NatoState, side: int, hex_: Hex) -> tuple[str, ...]:
    near = state.board.grid.disc(hex_, 1)
    return tuple(unit.name for unit in state.units_of(side) if unit.bit & near)


def _seat(state: NatoState, counter: Counter) -> str:
    """Who commands a unit in a multi-player game."""
    for seat, formations in SEATS.items():
        if counter.formation in formations:
            return seat
    if counter.side == WP:
        return "south" if counter.territorial or counter.name.endswith(SOUTHERN_AIRBORNE) else "north"
    if counter.nation is Nation.DENMARK:
        return "BALTAP"
    if counter.nation is Nation.FRANCE or counter.arrival.hex < 0:
        return "CENTAG"
    return "CENTAG" if has(state.board.regions.centag, counter.arrival.hex) else "NORTHAG"
