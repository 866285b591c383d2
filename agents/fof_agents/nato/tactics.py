"""The script's answers in planning and fighting battles."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from fof.core.action import Action
from fof.games.nato.battle import advance, attackers, coordination, cycle, odds, retreat, verbs
from fof.games.nato.battle.odds import Encirclement
from fof.games.nato.battle.questions import survivors
from fof.games.nato.battle.record import NONE
from fof.games.nato.units import ASSAULTING, ATTACKED, Unit
from fof.hexes.sets import Hex, has, only
from fof_agents.nato.forecast import Defense, ring_shift
from fof_agents.nato.offensive import Attack
from fof_agents.nato.options import QUEUE_JUMPING, Answer, Option, Outlook, Topic, ranked
from fof_agents.nato.staff import Staff

RIVAL_RANGE: Final = 3  # hexes
# In victory points:
CLEAR_PROFIT: Final = 0.8  # an attack that promises less may be thought better of
BORROWING: Final = 0.5  # taking a unit from another attack


def outlook_of(staff: Staff, defense: Defense, party: list[Unit], shift: int = 0) -> Outlook:
    """An attack by these units, from where they stand."""
    state, appraisal, attacker = staff.state, staff.appraisal, 1 - defense.side
    if odds.encirclement(state, attacker, defense.hex) is not Encirclement.NONE:
        shift += ring_shift(state, attacker, defense.hex)
    battle = state.combat.battle
    if battle is not None and battle.support != NONE:
        shift += state.scenario.combat.support_shift
    strength = sum(odds.attack_strength(state, unit, defense.hex).value for unit in party)
    at_stake = sum(appraisal.step(unit) for unit in party if unit.has(ASSAULTING))
    forecast = defense.against(strength, shift)
    value = appraisal.battle(defense, forecast, appraisal.dearest_step(party), at_stake)
    return Outlook(defense, strength, forecast, value)


def battle_worth(staff: Staff, defense: Defense, party: list[Unit], shift: int = 0) -> float:
    return outlook_of(staff, defense, party, shift).value


# The attacker


def plan_battles(staff: Staff) -> Answer:
    state = staff.state
    assaults = attackers.assault_hexes(state, staff.side)
    attacks: list[Attack] = staff.memo.get(
        state, verbs.PLAN, lambda: staff.attacks(staff.situation.defended, assaults)
    )
    return _objectives(staff, verbs.PLAN, attacks)


def _objectives(staff: Staff, verb: str, attacks: list[Attack]) -> Answer:
    hexes = staff.hexes(verb)
    pending = sorted((attack for attack in attacks if attack.hex in hexes), key=lambda attack: -attack.profit)
    if pending and pending[0].profit >= CLEAR_PROFIT:
        return staff.at_hex(verb, pending[0].hex)
    return _doubtful_objectives(staff, verb, attacks, pending)


def _doubtful_objectives(
    staff: Staff, verb: str, attacks: list[Attack], pending: list[Attack]
) -> Iterator[Option]:
    """The attacks left in the plan; no more; and, with the last of them, attacks that are not in the plan."""
    state = staff.state
    for place, attack in enumerate(pending[:3]):
        worth = attack.profit - pending[0].profit - QUEUE_JUMPING * (place > 0)
        leader = attack.posts[0].unit
        yield Option(
            Topic.OBJECTIVE, staff.at_hex(verb, attack.hex), worth, leader, attack.hex, attack.outlook
        )
    yield Option(Topic.OBJECTIVE, staff.decline(), -sum(attack.profit for attack in pending))
    if len(pending) > 1:
        return
    busy = {post.unit.id for attack in attacks for post in attack.posts}
    planned = {attack.hex for attack in attacks}
    extras = []
    for hex_ in staff.hexes(verb):
        able = [] if hex_ in planned else attackers.able_to_attack(state, staff.side, hex_)
        free = [unit for unit in able if unit.id not in busy and unit.attack]
        if able and has(staff.situation.defended, hex_):
            leader = max(free or able, key=lambda unit: unit.attack)
            party = coordination.comrades(state, leader, free) or [leader]
            outlook = outlook_of(staff, staff.situation.target(hex_), party)
            worth = outlook.value - BORROWING * (not free) - QUEUE_JUMPING * len(pending)
            extras.append(Option(Topic.OBJECTIVE, staff.at_hex(verb, hex_), worth, leader, hex_, outlook))
    yield from islice(ranked(extras), 4)


def _battles_to_come(staff: Staff) -> list[Attack]:
    """During a battle, only it and those near enough to want the same units or support."""
    state, combat = staff.state, staff.state.combat
    targets, owed = cycle.objectives(state, staff.side), combat.markers
    if combat.battle is not None:
        current = only(combat.battle.hex)
        targets, owed = targets & state.board.grid.within(current, RIVAL_RANGE) | current, owed | current
    attacks: list[Attack] = staff.memo.get(
        state, (targets, owed), lambda: staff.attacks(targets & staff.situation.defended, owed)
    )
    return attacks


def choose_battle(staff: Staff) -> Answer:
    """The best battle first; then, with the units left, any advance into a hex that strikes cleared."""
    hexes = staff.hexes(verbs.ATTACK)
    owed = [hex_ for hex_ in hexes if has(staff.state.combat.markers, hex_)]
    if owed:
        return staff.at_hex(verbs.ATTACK, max(owed, key=lambda hex_: _superiority(staff, hex_)))
    attacks = _battles_to_come(staff)
    cleared = [hex_ for hex_ in hexes if not has(staff.situation.defended, hex_)]
    if cleared and not any(attack.hex in hexes for attack in attacks):
        return staff.at_hex(verbs.ATTACK, cleared[0])
    return _objectives(staff, verbs.ATTACK, attacks)


def _superiority(staff: Staff, hex_: Hex) -> float:
    """A rough ratio of strengths. The surest battles go first, since each victory can flank the next."""
    situation = staff.situation
    near = [
        unit for place in (hex_, *situation.grid.neighbours[hex_]) for unit in situation.stacks.get(place, ())
    ]
    defense = 1 + sum(unit.defense for unit in situation.threats.stacks.get(hex_, ()))
    return sum(unit.attack for unit in near if not unit.has(ATTACKED)) / defense


def commit(staff: Staff) -> Answer:
    """Which units attack is weighed once all but the last of those in the plan are committed."""
    hex_, able = staff.decision.hex, staff.units(verbs.WITH)
    if not has(staff.situation.defended, hex_):
        return Action(verbs.WITH, able[0].name) if able else staff.decline()
    battles = _battles_to_come(staff)
    ids_able = {unit.id for unit in able}
    party = [post.unit for attack in battles if attack.hex == hex_ for post in attack.posts]
    wanted = [unit for unit in party if unit.id in ids_able]
    if len(wanted) > 1 or not staff.offers(verbs.ROLL):
        return Action(verbs.WITH, (wanted[0] if wanted else max(able, key=lambda unit: unit.attack)).name)
    return _commitments(staff, battles, wanted, able)


def _commitments(
    staff: Staff, battles: list[Attack], wanted: list[Unit], able: list[Unit]
) -> Iterator[Option]:
    state, hex_ = staff.state, staff.decision.hex
    defense, party = staff.situation.target(hex_), survivors(state, state.combat.current().attackers)

    def joining(unit: Unit) -> Option:
        outlook = outlook_of(staff, defense, [*party, unit])
        missed = sum(
            attack.outlook.value * post.strength / max(1.0, attack.outlook.strength)
            for attack in battles
            for post in attack.posts
            if post.unit.id == unit.id and attack.hex != hex_
        )
        action = Action(verbs.WITH, unit.name)
        return Option(Topic.COMMITMENT, action, outlook.value - missed, unit, hex_, outlook, duty=missed)

    def backing(hq: Unit) -> Option:
        outlook = outlook_of(staff, defense, party, state.scenario.combat.support_shift)
        missed = max(
            [_gain_from_support(staff, hq, each) for each in battles if each.hex != hex_], default=0.0
        )
        action = Action(verbs.SUPPORT, hq.name)
        return Option(Topic.COMMITMENT, action, outlook.value - missed, hq, hex_, outlook, duty=missed)

    if wanted:
        yield joining(wanted[0])
    outlook = outlook_of(staff, defense, party)
    backings = [backing(hq) for hq in staff.units(verbs.SUPPORT)]
    roll = Option(Topic.COMMITMENT, staff.decline(), outlook.value, hex=hex_, outlook=outlook)
    if wanted:  # support is weighed after it
        yield roll._replace(worth=2 * roll.worth - max(option.worth for option in [*backings, roll]))
        return
    yield from ranked([*backings, roll])
    yield from islice(ranked(map(joining, able)), 3)


def _gain_from_support(staff: Staff, hq: Unit, attack: Attack) -> float:
    party = [post.unit for post in attack.posts]
    if attackers.why_not_support(staff.state, hq, party) is not None:
        return 0.0
    defense, shift = staff.situation.target(attack.hex), staff.state.scenario.combat.support_shift
    return battle_worth(staff, defense, party, shift) - battle_worth(staff, defense, party)


def follow_up(staff: Staff) -> Answer:
    """Whoever gains by it advances or exploits. A city's worth makes somebody take it."""
    state, objective = staff.state, staff.decision.hex
    in_passing = staff.appraisal.city(objective) * has(staff.situation.enemy_cities, objective)

    def option(action: Action) -> Option:
        unit = state.named(action.target)
        hexes = (
            [objective]
            if action.kind == verbs.ADVANCE
            else advance.exploitation_hexes(state, objective, unit)
        )
        return next(ranked(staff.station(Topic.ADVANCE, action, unit, hex_) for hex_ in hexes))

    moves = [option(action) for action in staff.legal if not action.declines]
    return ranked([Option(Topic.ADVANCE, staff.decline(), -in_passing), *islice(ranked(moves), 5)])


def best_station(staff: Staff) -> Answer:
    """Where an exploiting or a retreating unit ends up."""
    unit = staff.state.units[staff.decision.unit]
    topic = Topic.ADVANCE if staff.side == staff.state.phasing else Topic.RETREAT
    return ranked(
        staff.station(topic, staff.at_hex(verbs.TO, hex_), unit, hex_) for hex_ in staff.hexes(verbs.TO)
    )


def choose_loss(staff: Staff) -> Action:
    if staff.units(verbs.HIT):
        return staff.best_unit(verbs.HIT, lambda unit: staff.appraisal.step(unit) + unit.attack / 100)
    return _cheapest_step(staff)


def _cheapest_step(staff: Staff) -> Action:
    return staff.best_unit(verbs.SACRIFICE, lambda unit: -staff.appraisal.step(unit))


# The defender


def react(staff: Staff) -> Answer:
    """A unit reacts if it spoils the attack by more than it is missed where it stands."""
    state, side, hex_ = staff.state, staff.side, staff.decision.hex
    party = survivors(state, state.combat.current().attackers)
    defenders = state.units_at(hex_, side)
    alone = outlook_of(staff, Defense(state, side, hex_, defenders), party)

    def option(unit: Unit) -> Option:
        helped = outlook_of(staff, Defense(state, side, hex_, [*defenders, unit]), party)
        missed = staff.appraisal.city(unit.hex) / 2
        missed *= missed and _would_leave_open(staff, unit)
        action, worth = Action(verbs.REACT, unit.name), alone.value - helped.value - missed
        return Option(Topic.REACTION, action, worth, unit, hex_, helped, duty=missed)

    stay = Option(Topic.REACTION, staff.decline(), 0.0, hex=hex_, outlook=alone)
    return ranked([stay, *map(option, staff.units(verbs.REACT))])


def _would_leave_open(staff: Staff, unit: Unit) -> bool:
    return not staff.situation.others_at(unit.hex, unit) and staff.situation.threats.against(unit.hex) > 0


def choose_defenders(staff: Staff) -> Action:
    state, hex_ = staff.state, staff.decision.hex
    units = staff.units(verbs.EXCLUDE)

    def weakness(leader: Unit) -> float:
        return -sum(
            odds.defense_strength(state, unit, hex_).value
            for unit in coordination.comrades(state, leader, units)
        )

    return staff.best_unit(verbs.EXCLUDE, weakness)


def choose_counterattackers(staff: Staff) -> Action:
    state, units = staff.state, staff.units(verbs.WITH)
    needed = state.scenario.combat.counterattack

    def hits(leader: Unit) -> float:
        return sum(
            unit.steps / needed[unit.counter.nation] for unit in coordination.comrades(state, leader, units)
        )

    return staff.best_unit(verbs.WITH, hits)


def counterattack(staff: Staff) -> Action:
    return staff.best_unit(verbs.COUNTER, lambda unit: unit.attack)


def hold_or_retreat(staff: Staff) -> Answer:
    """Steps are given up to keep a city that is worth them, or if retreating would cost as many."""
    state, hex_ = staff.state, staff.decision.hex
    units = retreat.retreating(state, staff.side)
    routes = retreat.open_routes(state, units)
    if not routes:
        return _cheapest_step(staff)
    leader = max(units, key=lambda unit: unit.defense)
    step = min(staff.appraisal.step(unit) for unit in units)
    refuges = [sum(staff.stations.value(unit, route.end) for unit in units) for route in routes]
    options = [
        staff.station(Topic.RETREAT, staff.at_hex(verbs.RETREAT, route.end), leader, route.end)._replace(
            worth=refuge - max(refuges) - route.losses * step, risk=route.losses
        )
        for route, refuge in zip(routes, refuges, strict=True)
    ]
    owed, steps = state.combat.current().retreat, sum(unit.steps for unit in units)
    if staff.units(verbs.SACRIFICE) and owed <= steps:
        # A city held by the dead is likely to fall next turn, if there is one.
        lasting = 1.0 if owed < steps or not staff.situation.turns_left else staff.weights.last_stand
        kept = lasting * staff.appraisal.prize(hex_, staff.side)
        options.insert(
            0,
            Option(
                Topic.RETREAT, _cheapest_step(staff), kept - owed * step, leader, hex_, duty=kept, risk=owed
            ),
        )
    return ranked(options)
