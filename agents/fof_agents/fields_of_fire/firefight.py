"""What the script expects of each combat action."""

from typing import Final

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import chances
from fof.games.fields_of_fire.command.menus import attacks
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.command.menus.order import Words
from fof.games.fields_of_fire.fire import ammunition, lines, targets, volume
from fof.games.fields_of_fire.fire.ncm import ncm
from fof.games.fields_of_fire.pieces import Unit, Vof
from fof.games.fields_of_fire.terms import Asset, Role
from fof.games.fields_of_fire.terrain.cover import occupants
from fof.games.fields_of_fire.urban import areas
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Post
from fof_agents.fields_of_fire.profiles import profile
from fof_agents.fields_of_fire.stakes import HELPLESS

_TOO_LATE: Final = 0.3  # of its usual worth, for a hit in the last turn on an enemy who is not in the way
_LAST_WAVES: Final = 0.6  # of a defence's turns


def success(ground: Ground, verb: str, unit: Unit, words: Words) -> float:
    cards = chances.cards_drawn(ground.state, verb, unit, words)
    return 1.0 if cards is None else chances.chance(ground.state, chances.MARKS[verb], cards)


def importance(ground: Ground, enemy: Unit) -> float:
    """What it is worth to hit an enemy unit."""
    size = (
        ground.doctrine.helpless
        if enemy.lat in HELPLESS
        else 0.7
        if enemy.lat
        else 1 + 0.15 * (enemy.steps - 1)
    )
    if ground.is_blocking(enemy.place):
        return size * ground.doctrine.blocking * ground.urgency
    under_its_fire = [] if enemy.target is None else ground.state.units_at(enemy.target, True)
    menace = min(3, len(under_its_fire)) + 2 * enemy.serves_as(Role.SPOTTER)
    goals = ground.goals
    if goals.defending and any(places.distance(enemy.place, place) == 1 for place in goals.holds):
        menace += 2  # he is about to assault
    return size * ground.doctrine.nuisance * (0.2 + menace) * (1 if ground.turns_left else _TOO_LATE)


def _effect(ground: Ground, modifier: int | None) -> float:
    if modifier is None:
        return 0.0
    odds = ground.danger.odds(modifier)
    return odds.hit + ground.doctrine.pinning * odds.pin


def _present_ncm(ground: Ground, enemy: Unit) -> int | None:
    """As it will be once last turn's shelling has lifted and what is pending has fallen."""
    if enemy.id in ground.ncms:
        return ground.ncms[enemy.id]
    state = ground.state
    modifier = ncm(state, enemy)
    values = [] if modifier is None or modifier.vof is Vof.INCOMING else [modifier.unlimited]
    for barrage in state.barrages:
        if barrage.place == enemy.place and not barrage.active:
            values.append(barrage.value + _shelter(ground, enemy))
    least = ground.ncms[enemy.id] = min(values, default=None)
    return least


def _shelter(ground: Ground, enemy: Unit) -> int:
    values, danger = ground.state.scenario.constants.fire, ground.danger
    posture = values.pinned_target * enemy.pinned + values.exposed * enemy.exposed
    return danger.concealment(enemy.place) + danger.cover_value(enemy.place, enemy.cover) + posture


def damage(ground: Ground, enemies: list[Unit], vof: int | None, modifier: int = 0) -> float:
    """What is gained by a new VOF on these units, or by a modifier to the one that they are under."""
    total = 0.0
    for enemy in enemies:
        if enemy.is_vehicle:
            continue
        before = _present_ncm(ground, enemy)
        after = [] if before is None else [before + modifier]
        if vof is not None:
            after.append(vof + _shelter(ground, enemy))
        total += importance(ground, enemy) * (
            _effect(ground, min(after, default=None)) - _effect(ground, before)
        )
    return total


def friends_at_risk(ground: Ground, place: int, vof: int) -> float:
    """What a VOF on a card adds to the losses of the friendly units there."""
    total, now = 0.0, ground.danger.threat(place).now
    for unit in ground.state.units_at(place, True):
        own = ground.danger.cover_value(place, unit.cover) - 2 * unit.exposed
        before = 0.0 if now is None else ground.loss(now + own)
        after = ground.loss(vof + ground.danger.concealment(place) + own)
        total += profile(unit).worth * max(0, after - before)
    # On ground that is needed, they are the ones who were to take it or hold it.
    return total * max(1.0, ground.doctrine.own_men * ground.urgency * ground.is_blocking(place))


def spot(ground: Ground, unit: Unit, words: Words) -> float:
    found = ground.state.units_at(places.named(words[0]), False)
    return ground.doctrine.spotting * sum(importance(ground, enemy) for enemy in found)


def concentrate(ground: Ground, unit: Unit, words: Words) -> float:
    state = ground.state
    stack = targets.stack_of(state, state.units[words[0]])
    stripped = ground.danger.cover_value(stack[0].place, stack[0].cover) or 1
    value = 0.84 * damage(ground, stack, None, -1) + 0.16 * damage(ground, stack, None, -1 - stripped)
    return value - ground.doctrine.ammunition * ammunition.fires_heavy_weapon(unit)


def grenade(ground: Ground, unit: Unit, words: Words) -> float:
    """If it hits."""
    state = ground.state
    target = state.units[words[0]]
    earlier = sum(attack.value for attack in state.attacks if attack.grenade and attack.falls_on(target))
    return damage(ground, targets.stack_of(state, target), state.scenario.mission.grenade_vof + earlier)


def grenade_aftermath(ground: Ground, unit: Unit, words: Words, odds: float) -> float:
    """What a grenade attack brings whether or not it hits: a miss's blast, a response, spent ammunition."""
    state = ground.state
    target = state.units[words[0]]
    fresh_miss = (1 - odds) * (target.place not in state.misses)
    value = fresh_miss * damage(ground, state.units_at(target.place, False), None, -1)
    friends = state.units_at(target.place, True)
    value -= fresh_miss * 0.08 * sum(profile(friend).worth for friend in friends)
    if target.place != unit.place:
        return value - ground.doctrine.ammunition
    answering = sum(enemy.good_order and enemy.armed for enemy in targets.stack_of(state, target))
    return value - 0.14 * answering * profile(unit).worth - 0.1 * (Asset.WP_SMOKE.value in words)


def demolish(ground: Ground, unit: Unit, words: Words) -> float:
    """If the charge lands, all inside are casualties."""
    return sum(importance(ground, enemy) * 1.5 for enemy in occupants(ground.state, unit.place, words[0]))


def flame(ground: Ground, unit: Unit, words: Words) -> float:
    inside = occupants(ground.state, places.named(words[0]), words[1])
    return sum(importance(ground, enemy) for enemy in inside)


def breach(ground: Ground, unit: Unit, words: Words) -> float:
    """A first way into a barricaded building that the mission needs."""
    state, place = ground.state, places.named(words[0])
    whole = [place, *areas.attached_to(state, place)]
    if place not in state.town.barricades or any(card in whole for card, _ in state.town.breaches):
        return 0.0
    return ground.doctrine.breach * any(map(ground.is_blocking, whole))


def lay(ground: Ground, unit: Unit, words: Words) -> float:
    place, heavy = places.named(words[0]), ground.state.scenario.constants.fire.heavy
    gain = damage(ground, ground.state.units_at(place, False), heavy)
    return gain - friends_at_risk(ground, place, heavy) - 2 * ground.doctrine.ammunition


def _worth_of_fire(ground: Ground, firers: list[Unit], place: int) -> float:
    """What these units' fire on a card achieves beyond the fire of all others on it."""
    state = ground.state
    names = [unit.id for unit in firers]
    best = min(volume.basic_vof(state, unit)[1] for unit in firers)
    others = [fire for fire in state.fire.get(place, ()) if fire.source not in names]
    total = 0.0
    for victim in state.units_at(place):
        rest = [fire.value for fire in others if fire.origin != place or fire.friendly is not victim.friendly]
        shelter = _shelter(ground, victim)
        crossfire = any(fire.origin not in (place, firers[0].place) for fire in others)
        without = min(rest) + shelter if rest else None
        with_it = min([best, *rest]) + shelter - crossfire
        change = _effect(ground, with_it) - _effect(ground, without)
        total += change * (-profile(victim).worth if victim.friendly else importance(ground, victim))
    if place in state.contacts and ground.is_blocking(place) and not state.units_at(place):
        total -= 0.4  # it would fall on whoever scouts the card
    tracked = ammunition.tracks_ammo(state) * sum(map(ammunition.fires_heavy_weapon, firers))
    return total - 2 * ground.doctrine.ammunition * tracked


def _firers(ground: Ground, unit: Unit) -> list[Unit]:
    return [other for other in ground.state.units_at(unit.place, True) if other.target == unit.target]


def cease(ground: Ground, unit: Unit, words: Words) -> float:
    state = ground.state
    if unit.target is None or lines.must_fight_point_blank(state, unit):
        return 0.0
    firers = _firers(ground, unit)
    next_targets = [place for place in lines.targets_in_reach(state, unit) if not state.units_at(place, True)]
    if unit.target in next_targets:
        return 0.0
    after = min((_worth_of_fire(ground, firers, place) for place in next_targets), default=0.0)
    before = 0.0 if unit.target == unit.place else _worth_of_fire(ground, firers, unit.target)
    return (1 + ground.doctrine.tomorrow) * (after - before)


def shift(ground: Ground, unit: Unit, words: Words) -> float:
    place = places.named(words[0])
    if unit.fpl is not None and unit.target is None:  # a line that nobody has crossed is given up
        return (ground.lateness > _LAST_WAVES) * _worth_of_fire(ground, [unit], place) - 0.05
    if unit.target in (None, unit.place) or not ground.state.units_at(place, False):
        return 0.0
    assert unit.target is not None
    firers = _firers(ground, unit)
    change = _worth_of_fire(ground, firers, place) - _worth_of_fire(ground, firers, unit.target)
    return (1 + ground.doctrine.tomorrow) * change - 0.05


def screen(ground: Ground, unit: Unit, device: Asset) -> float:
    """Smoke shelters a card from aimed fire, but ends its own fire and blinds its observers."""
    state, place = ground.state, unit.place
    if place in state.smoke or state.units_at(place, False) or ground.danger.threat(place).lasting is None:
        return 0.0
    values = state.scenario.constants.fire
    thickness = values.hc_smoke if device is Asset.HC_SMOKE else values.wp_smoke
    posts = [Post(each, place, each.cover, each.exposed) for each in state.units_at(place, True)]
    saved = sum(ground.harm(post) - ground.harm(post, thickness) for post in posts)
    lost = 0.0
    if unit.target is not None and unit.target != place:
        lost = max(0.0, _worth_of_fire(ground, _firers(ground, unit), unit.target))
    return saved - lost - 0.2


def platoon_members(ground: Ground, verb: str, hq: Unit, words: Words) -> list[Unit]:
    """Those who would take part in a platoon's attack."""
    order, state = ORDERS[verb], ground.state
    assert isinstance(order, attacks.PlatoonStrike)
    target = state.units[words[0]]
    return [
        unit for unit in order.members(state, hq) if order.single.why_not_target(state, unit, target) is None
    ]
