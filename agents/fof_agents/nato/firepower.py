"""The script's air and artillery strikes, and its attack helicopters."""

from heapq import nlargest

from fof.core.action import Action
from fof.games.nato import special
from fof.games.nato.battle import attackers, gunships, odds, verbs
from fof.games.nato.battle.questions import survivors
from fof.games.nato.decisions import DONE
from fof.games.nato.movement.flak import Flak
from fof.games.nato.scenario.terms import WP
from fof.games.nato.strikes import air, artillery, resolution
from fof.games.nato.strikes.record import Strike
from fof.games.nato.strikes.tables import Effect
from fof.games.nato.units import DISRUPTED, Unit
from fof.hexes.sets import Hex, has, members
from fof_agents.nato.forecast import Defense
from fof_agents.nato.options import Answer, Option, Topic, ranked
from fof_agents.nato.staff import Staff
from fof_agents.nato.tactics import battle_worth, outlook_of

SHORT_LIST = 6  # hexes that get a close look
INTERDICTION = 0.01  # victory points: it is the use for a point that has no target


def surge(staff: Staff) -> Answer:
    """Take the extra point while surprise sharpens the Pact's strikes and its landings are at stake."""
    is_time = special.surprised(staff.state) or staff.situation.turns_left == 0
    worth = staff.weights.air_point * (1 if is_time else -1)
    return ranked(
        [Option(Topic.ESCALATION, staff.decline(), 0.0), Option(Topic.ESCALATION, Action(verbs.SURGE), worth)]
    )


def plot_air_strikes(staff: Staff) -> Answer:
    """A defensive strike has to be worth more than the point would be later."""
    state = staff.state
    raids = [action for action in staff.legal if action.kind == verbs.RAID]
    if raids and staff.situation.turns_left > 1:  # the Pact's supply points are what runs out
        return raids[-1]
    topic, least = Topic.OFFENSIVE_STRIKE, 0.0
    if state.combat.battle is not None:
        battles_left, points = state.combat.markers.bit_count(), state.strikes.tactical[staff.side]
        least = staff.weights.air_point * staff.appraisal.future * (1 if battles_left >= points else 0.5)
        topic = Topic.DEFENSIVE_STRIKE

    def option(action: Action) -> Option:
        strike = Strike(state.board.hex(action.target), air.WEAPON_OF[action.kind])
        earlier = sum(each.hex == strike.hex for each in state.strikes.plotted)
        found = _strike(staff, topic, action, strike)
        return found._replace(worth=found.worth / (1 + earlier))

    def glance(action: Action) -> float:
        hex_ = state.board.hex(action.target)
        units = staff.situation.threats.stacks.get(hex_, ())
        strength = sum(unit.attack + unit.defense for unit in units) / (1 + len(units))
        plotted = sum(each.hex == hex_ for each in state.strikes.plotted)
        return (
            strength * (1 + 2 * has(state.combat.markers, hex_)) / (1 + 3 * plotted)
            + odds.ground(state, hex_).strike
        )

    strikes = [action for action in staff.legal if action.kind in air.WEAPON_OF]
    spare = Option(topic, staff.decline(), least, duty=state.strikes.tactical[staff.side] * least)
    options = [spare, *map(option, nlargest(SHORT_LIST, strikes, key=glance))]
    if staff.offers(verbs.INTERDICT) and staff.situation.turns_left:
        options.append(Option(topic, Action(verbs.INTERDICT), INTERDICTION))
    return ranked(options)


def _best_targets(staff: Staff, strike: Strike) -> list[Unit]:
    """The strongest units that one strike can cover."""
    targets: list[Unit] = []
    for unit in sorted(resolution.possible_targets(staff.state, staff.side, strike), key=_importance):
        if resolution.why_not_together(staff.state, [*targets, unit]) is None:
            targets.append(unit)
    return targets


def _importance(unit: Unit) -> tuple[bool, bool, int]:
    return unit.counter.is_hq, unit.has(DISRUPTED), -unit.attack - unit.defense


def _strike(staff: Staff, topic: Topic, action: Action, strike: Strike) -> Option:
    targets = _best_targets(staff, strike)
    chances = resolution.chances(staff.state, staff.side, strike, targets)
    step = 0.0 if targets[0].counter.is_hq else staff.appraisal.dearest_step(targets)
    swing = swing_of_disruption(staff, strike.hex, targets)
    worth = chances[Effect.STEP_LOST] * step + (1 - chances[Effect.NONE]) * (
        staff.weights.slowed * step + swing
    )
    return Option(topic, action, worth, targets[0], strike.hex, duty=swing, risk=chances[Effect.STEP_LOST])


def swing_of_disruption(staff: Staff, hex_: Hex, targets: list[Unit]) -> float:
    """How much the battle at hand would turn our way with these units disrupted."""
    state, side = staff.state, staff.side

    def shaken(units: list[Unit]) -> list[Unit]:
        return [unit.marked(DISRUPTED) if unit in targets else unit for unit in units]

    battle = state.combat.battle
    if battle is not None:
        defense = Defense(state, side, battle.hex, state.units_at(battle.hex, side))
        party = survivors(state, battle.attackers)
        return battle_worth(staff, defense, party) - battle_worth(staff, defense, shaken(party))
    party = attackers.able_to_attack(state, side, hex_)
    if not party or (side == WP and not has(state.combat.markers, hex_)):
        return 0.0
    defenders = state.units_at(hex_, 1 - side)
    before = battle_worth(staff, Defense(state, 1 - side, hex_, defenders), party)
    after = battle_worth(staff, Defense(state, 1 - side, hex_, shaken(defenders)), party)
    return max(0.0, after) - max(0.0, before)


def choose_targets(staff: Staff) -> Action:
    units = staff.units(verbs.TARGET)
    return Action(verbs.TARGET, min(units, key=_importance).name) if units else DONE


def fire_artillery(staff: Staff) -> Action:
    return staff.legal[0]


def aim_artillery(staff: Staff) -> Answer:
    gun = staff.state.units[staff.decision.unit]
    return ranked(
        _strike(
            staff,
            Topic.OFFENSIVE_STRIKE,
            staff.at_hex(verbs.AT, hex_),
            artillery.barrage(staff.state, gun, hex_),
        )
        for hex_ in staff.hexes(verbs.AT)
    )


def interdict(staff: Staff) -> Action:
    """Where the most enemy strength would have to pass."""
    stacks, grid = staff.situation.threats.stacks, staff.situation.grid
    strength = {hex_: sum(unit.attack for unit in units) for hex_, units in stacks.items()}
    front = staff.situation.defended & grid.within(staff.state.occupied(staff.side), 4)
    return staff.best_hex(
        verbs.AT, lambda hex_: sum(strength.get(place, 0) for place in members(front & grid.disc(hex_, 1)))
    )


def send_gunships(staff: Staff) -> Answer:
    """They fly if a column is worth more than their risk, and than keeping them for a later battle."""
    state, hex_ = staff.state, staff.decision.hex
    defense = Defense(state, 1 - state.phasing, hex_, state.units_at(hex_, 1 - state.phasing))
    party = survivors(state, state.combat.current().attackers)
    shift = 1 if staff.side == state.phasing else -1
    without, with_them = outlook_of(staff, defense, party), outlook_of(staff, defense, party, shift)
    swing = shift * (with_them.value - without.value)
    brigade = staff.weights.gunships * staff.appraisal.future

    def option(hq: Unit) -> Option:
        risk = Flak(state, hq).chance_of_loss(gunships.outward_leg(state, hq))
        action, worth = Action(verbs.GUNSHIPS, hq.name), (1 - risk) * swing - risk * brigade
        return Option(Topic.GUNSHIPS, action, worth, hq, hex_, with_them, risk=risk)

    keep = Option(Topic.GUNSHIPS, staff.decline(), 0.0, hex=hex_, outlook=without)
    return ranked([keep, *map(option, staff.units(verbs.GUNSHIPS))])
