"""The script's answers on the conduct of the war: the crisis, supply points, and gas and nuclear weapons."""

from heapq import nlargest

from fof.core.action import Action
from fof.core.luck import DIE
from fof.games.nato import cities, headquarters
from fof.games.nato.battle import attackers, odds, verbs
from fof.games.nato.campaign import crisis
from fof.games.nato.campaign.verbs import ACTIVATE, INVADE, PREPARE, SUPPLY
from fof.games.nato.decisions import DONE
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.state import NatoState
from fof.games.nato.strikes import air_points, gas, nuclear
from fof.games.nato.strikes.tables import Effect, StrikeColumn
from fof.games.nato.supply import points
from fof.games.nato.units import NO_MOVEMENT_SUPPLY, UNFUNDED, Unit
from fof.hexes.sets import Hex, HexSet, has, members
from fof_agents.nato.firepower import swing_of_disruption
from fof_agents.nato.options import Answer, Option, Topic, ranked
from fof_agents.nato.staff import Staff

ENGAGED_RANGE = 3  # hexes from the enemy within which a division needs its supplies
IDLE_FRONT = 10  # attack strength near the enemy that is not worth a supply point
UNRAIDED = 0.6  # the share of its supply points that NATO's aircraft are expected to leave the Pact
FOLLOW_THROUGH = 7  # turns that it takes to turn the enemy's losses into cities
CONTAMINATION = 0.3  # victory points: the nuisance of a strike marker in our own path


def prepare(staff: Staff) -> Action:
    """Upgrade the air force once, quietly; then move up as much as surprise will bear, and invade."""
    campaign, charts = staff.state.campaign, crisis.charts(staff.state)
    open_now = {
        action.target: charts.preparations[action.target] for action in staff.legal if action.kind == PREPARE
    }
    for name, preparation in open_now.items():
        if preparation.aviation and not preparation.after and campaign.day == 1:
            return Action(PREPARE, name)
    is_waiting = any(day > campaign.day + 1 for day in campaign.prepared.values())
    if is_waiting and campaign.alert == 1:
        return DONE
    room = charts.alarm + 1 - charts.invasion_tension - campaign.tension
    is_surprise_lost = (
        not charts.alerts[campaign.alert].surprised if campaign.alert < len(charts.alerts) else True
    )
    for name, preparation in open_now.items():
        if not preparation.days and (
            is_surprise_lost or (preparation.activates and preparation.tension <= room)
        ):
            return Action(PREPARE, name)
    return Action(INVADE)


def activate_site(staff: Staff) -> Action:
    """The site in the most danger first, and otherwise the strongest unit."""
    threats = staff.situation.threats
    return staff.best_unit(
        ACTIVATE, lambda unit: unit.attack + unit.defense + threats.strength_near(unit.counter.arrival.hex, 6)
    )


def supply_fronts(staff: Staff) -> Answer:
    """The stock is spread over the turns left. A turn's ration goes to the Fronts most heavily engaged."""
    state, turns_left = staff.state, staff.situation.turns_left
    fronts = [hq for hq in state.hqs(WP) if points.needs_a_point(state, hq)]
    funded = sum(not hq.has(UNFUNDED | NO_MOVEMENT_SUPPLY) for hq in fronts)
    to_come = state.campaign.supply_points + funded + turns_left * points.income(state) * UNRAIDED
    is_spent = funded >= to_come / (turns_left + 1)
    front = state.board.grid.within(state.occupied(NATO) | cities.controlled(state, NATO), ENGAGED_RANGE)
    engaged = [unit for unit in state.units_of(WP) if unit.bit & front & state.board.territory[NATO]]

    def option(hq: Unit) -> Option:
        need = sum(unit.attack for unit in engaged if headquarters.is_subordinate(state, unit, hq))
        return Option(Topic.SUPPLY, Action(SUPPLY, hq.name), staff.weights.supply * need, hq, hq.hex)

    options = [option(hq) for hq in staff.units(SUPPLY)]
    saving = staff.weights.supply * IDLE_FRONT * (turns_left > 0)
    saving += is_spent * max([option.worth for option in options], default=0.0)
    return ranked(
        [Option(Topic.SUPPLY, staff.decline(), saving, duty=to_come / (turns_left + 1) - funded), *options]
    )


def _toll(staff: Staff, hex_: Hex, column: StrikeColumn) -> float:
    """What a strike on this column would cost the enemy in a hex, less the war crime and the mess."""
    state, appraisal = staff.state, staff.appraisal
    effects = [column.effect(die) for die in DIE]
    shaken = 1 - effects.count(Effect.NONE) / len(DIE)
    share = effects.count(Effect.STEP_LOST) / len(DIE) + staff.weights.slowed * shaken
    victims = [unit for unit in staff.situation.threats.stacks.get(hex_, ()) if not unit.counter.is_hq]
    crime = cities.value(state, hex_) * has(staff.situation.enemy_cities & ~state.strikes.ghost_towns, hex_)
    toll = share * sum(appraisal.step(unit) for unit in victims) - crime
    if victims and has(state.combat.markers, hex_):
        toll += shaken * swing_of_disruption(staff, hex_, victims) - CONTAMINATION
    return toll


def _gas_column(state: NatoState, turn: int) -> StrikeColumn:
    columns = state.scenario.arsenal.chemical
    return columns[min(turn - (state.strikes.first_gas_turn or state.turn), len(columns) - 1)]


def plot_gas(staff: Staff) -> Answer:
    """First use must repay NATO's point for each turn that is left. After it, any fair target will do."""
    state = staff.state
    hexes = members(gas.gas_hexes(state, staff.side) & state.occupied(1 - staff.side))
    if state.strikes.first_gas_turn:
        best = max([_toll(staff, hex_, _gas_column(state, state.turn)) for hex_ in hexes], default=0.0)
        return Action(verbs.GAS) if max(best, _toll_of_airfields(staff)) > 0 else DONE
    turns = range(state.turn, state.scenario.turns + 1)
    price = staff.weights.first_use * max(len(turns), FOLLOW_THROUGH)
    harvest = _harvest_of_gas(staff, hexes, turns)
    first_use = Option(Topic.ESCALATION, Action(verbs.GAS), harvest / price - 1, duty=harvest / len(turns))
    return ranked([Option(Topic.ESCALATION, staff.decline(), 0.0), first_use])


def _harvest_of_gas(staff: Staff, hexes: list[Hex], turns: range) -> float:
    """What the whole stock would do in these turns, if the targets stayed as good as they are."""
    state, stocks = staff.state, staff.state.scenario.arsenal.stocks[staff.side]
    left, harvest = gas.chemical_points(state, staff.side), 0.0
    tolls: dict[StrikeColumn, list[float]] = {}
    for turn in turns:
        column = _gas_column(state, turn)
        if column not in tolls:
            tolls[column] = [max(0.0, _toll(staff, hex_, column)) for hex_ in hexes]
        strikes = min(left, stocks.near_gas_limit + stocks.far_gas_limit)
        harvest += sum(nlargest(strikes, tolls[column]))
        left += stocks.chemical_income - strikes
    return harvest


def _toll_of_airfields(staff: Staff) -> float:
    """The air points that gas would ground this turn (22.4)."""
    state = staff.state
    if not gas.can_gas_airfields(state, staff.side):
        return 0.0
    columns, ready = state.scenario.air.airfield_gas, state.strikes.tactical[NATO]
    column = columns[min(state.turn - (state.strikes.first_gas_turn or state.turn), len(columns) - 1)]
    lost = sum(ready - air_points.grounded(state, ready, hit) for hit in column) / len(column)
    return lost * staff.weights.air_point * staff.appraisal.future


def aim_gas(staff: Staff) -> Action:
    state = staff.state
    column, targets = _gas_column(state, state.turn), state.occupied(1 - staff.side)
    tolls = [_toll(staff, hex_, column) for hex_ in staff.hexes(verbs.AT) if has(targets, hex_)]
    if _toll_of_airfields(staff) > max(tolls, default=0.0):
        return Action(verbs.AIRFIELDS)
    return _aim(staff, targets, column)


def _aim(staff: Staff, targets: HexSet, column: StrikeColumn) -> Action:
    hexes = [hex_ for hex_ in staff.hexes(verbs.AT) if has(targets, hex_)]
    if not hexes:
        return staff.decline()
    return staff.at_hex(verbs.AT, max(hexes, key=lambda hex_: _toll(staff, hex_, column)))


def _bridgeheads(staff: Staff) -> HexSet:
    """The Pact's divisions west of the Rhine, which will win the war when this turn ends (34.1.1)."""
    state, hexes = staff.state, 0
    if staff.side == NATO and state.combat.battle is None:
        for unit in state.units_of(WP):
            if unit.counter.is_maneuver and not unit.counter.flies and not unit.counter.marine:
                hexes |= unit.bit & state.board.regions.west_of_rhine
    return hexes


def _could_be_destroyed(staff: Staff, hex_: Hex) -> bool:
    """Whether the units next to a hex are likelier than not to clear it in battle."""
    party = attackers.able_to_attack(staff.state, staff.side, hex_)
    strength = sum(odds.attack_strength(staff.state, unit, hex_).value for unit in party)
    return bool(party) and staff.situation.target(hex_).against(strength).cleared > 0.5


def request_nuclear_strike(staff: Staff) -> Action:
    """Only in kind, where there is no risk of Armageddon, or when the war is otherwise lost."""
    state, column = staff.state, staff.state.scenario.arsenal.nuclear
    open_hexes = nuclear.nuclear_hexes(state)
    fatal = nuclear.armageddon_number(state, staff.side)
    bridgeheads = _bridgeheads(staff) & open_hexes
    is_lost = not all(_could_be_destroyed(staff, hex_) for hex_ in members(bridgeheads))
    if is_lost and fatal + bridgeheads.bit_count() <= len(DIE) // 2:
        return Action(verbs.NUKE)
    if not fatal and any(
        _toll(staff, hex_, column) > 0 for hex_ in members(open_hexes & state.occupied(1 - staff.side))
    ):
        return Action(verbs.NUKE)
    return Action(verbs.REFRAIN) if staff.side == WP else staff.decline()


def aim_nuclear_strike(staff: Staff) -> Action:
    state = staff.state
    targets = _bridgeheads(staff) & nuclear.nuclear_hexes(state) or state.occupied(1 - staff.side)
    return _aim(staff, targets, state.scenario.arsenal.nuclear)


def confirm_nuclear_strike(staff: Staff) -> Action:
    is_wanted = request_nuclear_strike(staff).kind == verbs.NUKE
    hits_the_enemy = staff.decision.hex in staff.situation.threats.stacks
    return Action(verbs.RELEASE) if is_wanted and hits_the_enemy else staff.decline()
