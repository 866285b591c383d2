"""Chemical strikes (22.0). All are plotted, then all resolved."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.nato import special
from fof.games.nato.battle.questions import CombatDecision
from fof.games.nato.battle.verbs import AIRFIELDS, AT, CONTAMINATE, GAS
from fof.games.nato.decisions import DONE, hex_actions
from fof.games.nato.scenario.terms import NATO, SIDES, WP, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.strikes import mass_destruction, resolution
from fof.games.nato.strikes.air import tactical_reach
from fof.games.nato.strikes.air_points import grounded
from fof.games.nato.strikes.record import Strike, Weapon
from fof.games.nato.units import NO_COMBAT_SUPPLY
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of

NO_AIRFIELD_STRIKE: Final = Refusal("22.4", "only the Pact's one operational strike reaches the airfields")
NO_MEANS: Final = Refusal("22.2", "no means of delivery that you have left this turn reaches that hex")


def chemical_segment(state: NatoState, side: int) -> None:
    """NATO may answer with gas, but never begin."""
    if state.scenario.arsenal.chemical_allowed and (side == WP or state.strikes.first_gas_turn):
        _disperse(state, side)
        state.push(PlotGas(side), do(_resolve, side))


def _disperse(state: NatoState, side: int) -> None:
    """22.2.5."""
    record = state.strikes
    record.nonpersistent_gas[side] = 0
    for hex_ in members(record.persistent_gas[side]):
        number = state.board.number(hex_)
        die = state.luck.roll(f"the persistent gas in {number}")
        lifts = die <= state.scenario.arsenal.persistent_gas_lifts
        state.record("persistent gas", hex=number, die=die, lifts=lifts)
        if lifts:
            record.persistent_gas[side] &= ~only(hex_)


def chemical_points(state: NatoState, side: int) -> int:
    arsenal = state.scenario.arsenal
    if not arsenal.chemical_allowed:
        return 0
    stocks = arsenal.stocks[side]
    received = stocks.chemical_income * max(0, state.turn - special.FIRST_WAR_TURN)  # 22.1
    return stocks.chemical_points + received - state.strikes.chemical_points_used[side]


def _near_reach(state: NatoState, side: int) -> HexSet:
    """The Pact's tactical missiles (22.2.1), or the guns of supplied US units (22.2.2)."""
    if _plotted(state, Weapon.NEAR_GAS) >= state.scenario.arsenal.stocks[side].near_gas_limit:
        return 0
    if side == WP:
        return tactical_reach(state, side)
    americans = [unit for unit in state.units_of(side) if unit.counter.nation is Nation.UNITED_STATES]
    guns = set_of(
        [unit.hex for unit in americans if not unit.counter.is_hq and not unit.has(NO_COMBAT_SUPPLY)]
    )
    return state.board.grid.adjacent(guns) & state.occupied(WP)


def _far_reach(state: NatoState, side: int) -> HexSet:
    """The Pact's operational missiles, or NATO's aircraft."""
    made = _plotted(state, Weapon.FAR_GAS) + int(state.strikes.airfields_gassed)
    if made >= state.scenario.arsenal.stocks[side].far_gas_limit:
        return 0
    if side == WP:
        return state.scenario.in_play
    return tactical_reach(state, side) if state.strikes.tactical[side] else 0


def _plotted(state: NatoState, weapon: Weapon) -> int:
    return len([strike for strike in state.strikes.plotted if strike.weapon is weapon])


def gas_hexes(state: NatoState, side: int) -> HexSet:
    """Where the side could plot a chemical strike now."""
    if chemical_points(state, side) <= 0:
        return 0
    reach = _near_reach(state, side) | _far_reach(state, side)
    return reach & mass_destruction.open_hexes(state) & ~state.strikes.fresh_gas


def _spend_a_point(state: NatoState, side: int) -> None:
    record = state.strikes
    record.chemical_points_used[side] += 1
    if not record.first_gas_turn:
        record.first_gas_turn = state.turn
        state.record("chemical war")


def can_gas_airfields(state: NatoState, side: int) -> bool:
    return side == WP and state.scenario.arsenal.air_campaign and _far_reach(state, side) != 0


def _gas_airfields(state: NatoState) -> None:
    """The Pact's operational strike may ground some of NATO's aircraft for this turn (22.4)."""
    record, columns = state.strikes, state.scenario.air.airfield_gas
    _spend_a_point(state, WP)
    record.airfields_gassed = True
    column = columns[min(state.turn - record.first_gas_turn, len(columns) - 1)]
    die = state.luck.roll("the chemical strike on the airfields")
    modifier = resolution.total(resolution.surprise(state, WP))
    before = record.tactical[NATO]
    record.tactical[NATO] = grounded(state, before, column[min(die + modifier, len(column)) - 1])
    state.record("airfields gassed", die=die, modifier=modifier, lost=before - record.tactical[NATO])


def _plot(state: NatoState, side: int, hex_: Hex, persistent: bool) -> None:
    record = state.strikes
    _spend_a_point(state, side)
    weapon = Weapon.NEAR_GAS if has(_near_reach(state, side), hex_) else Weapon.FAR_GAS
    if weapon is Weapon.FAR_GAS and side != WP:
        record.tactical[side] -= 1
    record.plotted.append(Strike(hex_, weapon))
    record.fresh_gas |= only(hex_)
    markers = record.persistent_gas if persistent else record.nonpersistent_gas
    markers[side] |= only(hex_)
    state.record("gas", side=SIDES[side], hex=state.board.number(hex_), persistent=persistent)
    mass_destruction.score_war_crime(state, side, hex_)


def _resolve(state: NatoState, side: int) -> None:
    """A die for each enemy unit in the hex, HQs apart (22.2.3, 22.2.7)."""
    strikes, state.strikes.plotted = state.strikes.plotted, []
    for strike in strikes:
        victims = [unit for unit in state.units_at(strike.hex, 1 - side) if not unit.counter.is_hq]
        for unit in victims:
            gas_unit(state, side, unit.id)
        if victims:
            resolution.note_cleared(state, side, strike.hex)


def gas_unit(state: NatoState, side: int, unit_id: int) -> None:
    """Roll for one unit on the column for this turn of gas (22.2.4)."""
    columns = state.scenario.arsenal.chemical
    column = columns[min(state.turn - state.strikes.first_gas_turn, len(columns) - 1)]
    effect = resolution.roll_strike(
        state, side, "chemical", [state.units[unit_id]], column, resolution.surprise(state, side)
    )
    resolution.suffer(state, unit_id, effect, "chemical strike")


class PlotGas(CombatDecision):
    def prompt(self, state: NatoState) -> str:
        prompt = f"You may make a chemical strike. Chemical points left: {chemical_points(state, self.side)}."
        if state.strikes.first_gas_turn:
            return prompt
        return f"{prompt} NATO will score a point for each turn from the first use, and may answer in kind."

    def choices(self, state: NatoState) -> list[Action]:
        return [Action(GAS), Action(CONTAMINATE), DONE] if gas_hexes(state, self.side) else []

    def choose(self, state: NatoState, action: Action) -> None:
        if not action.declines:
            state.push(AimGas(self.side, action.kind == CONTAMINATE), self)


class AimGas(CombatDecision):
    def __init__(self, side: int, persistent: bool) -> None:
        super().__init__(side)
        self.persistent = persistent

    def prompt(self, state: NatoState) -> str:
        return f"Where does the {'persistent' if self.persistent else 'non-persistent'} gas fall?"

    def choices(self, state: NatoState) -> list[Action]:
        actions = hex_actions(state, AT, gas_hexes(state, self.side))
        return [*actions, Action(AIRFIELDS)] if can_gas_airfields(state, self.side) else actions

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == AIRFIELDS:
            _gas_airfields(state)
        else:
            _plot(state, self.side, state.board.hex(action.target), self.persistent)

    def why_not_verb(self, state: NatoState, verb: str) -> Refusal | None:
        return NO_AIRFIELD_STRIKE if verb == AIRFIELDS else None

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        if verb != AT:
            return None
        if has(state.strikes.fresh_gas, hex_):
            return mass_destruction.STRUCK_BEFORE
        refusal = mass_destruction.why_not_open(state, hex_)
        return refusal if refusal is not None else NO_MEANS
