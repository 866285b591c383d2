"""What the script thinks each whole order is worth. It never gives one that is not listed here."""

from collections.abc import Callable, Iterable
from typing import Final

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import carrying, chances, movement, signals
from fof.games.fields_of_fire.command.display import area_called
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.menus.catalog import failure_of
from fof.games.fields_of_fire.command.menus.order import CardOrder, Order, Words, platoon_of
from fof.games.fields_of_fire.command.reconstitution import STAFF
from fof.games.fields_of_fire.fire import protective, volume
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.terms import COLOURED_SMOKES, Asset, Role
from fof.games.fields_of_fire.vehicle_tables import LIFTS
from fof.games.fields_of_fire.vehicles import fleet
from fof_agents.fields_of_fire import armour, casualties, firefight, marches, messages, rides, support
from fof_agents.fields_of_fire.firefight import success
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Post
from fof_agents.fields_of_fire.profiles import profile

Appraiser = Callable[[Ground, Unit, Words], float]

_PLATOON_MOVES: Final = ("platoon-move", "platoon-infiltrate")
_AIMED: Final = ("call", "shift")
_DIMINISHING: Final = 0.8  # each further attacker adds this share of the one before


# Movement


def _move(infiltrating: bool) -> Appraiser:
    return lambda ground, unit, words: marches.move(ground, unit, places.named(words[0]), infiltrating)[0]


def _platoon_move(infiltrating: bool) -> Appraiser:
    def appraise(ground: Ground, hq: Unit, words: Words) -> float:
        place = places.named(words[0])
        return marches.together(
            ground, [(unit, place) for unit in platoon_of(ground.state, hq)], infiltrating
        )

    return appraise


def _reposition(ground: Ground, unit: Unit, words: Words) -> float:
    cover = area_called(words[0])
    exposed = unit.exposed or movement.is_exposed_by(ground.state, unit, unit.place, cover)
    return ground.gain([Post(unit, unit.place, cover, exposed, True)])


def _crawl(ground: Ground, unit: Unit, words: Words) -> float:
    exposed = 1 - success(ground, "crawl", unit, ())
    return ground.gain([Post(unit, unit.place, area_called(words[0]), exposed, True)])


def _seek_cover(ground: Ground, unit: Unit, words: Words) -> float:
    """Finding it leaves a unit Exposed, so any other digs in only on ground that it is there to hold."""
    state, doctrine = ground.state, ground.doctrine
    card = state.terrain.card(unit.place)
    if card is None or unit.place in state.mines or unit.role in HQ_ROLES:
        return 0.0
    shelter = 2 if card.buildings else 1
    dug_in = ground.entrenchment(unit, unit.place, shelter)
    if not (unit.exposed or dug_in):
        return 0.0
    saved = ground.harm(Post(unit, unit.place, None, unit.exposed))
    saved -= ground.harm(Post(unit, unit.place, None, 1), shelter)
    return (1 + doctrine.tomorrow) * saved + 2 * dug_in - doctrine.out_of_earshot


def _deploy(ground: Ground, unit: Unit, words: Words) -> float:
    device, place = Asset(words[0]), places.named(words[1])
    if device in signals.SCREENS:
        return firefight.screen(ground, unit, device)
    if device is Asset.HANDHELD_ILLUMINATION:
        return 0.5 * support.illumination(ground, place)
    return _signal(ground, unit, device, place) if device in ground.state.ledger.signals else 0.0


def _signal(ground: Ground, unit: Unit, device: Asset, place: int) -> float:
    meaning = ground.state.ledger.signals[device]
    if place != unit.place and meaning is not Signal.MOVE_TO_SIGNAL:
        return 0.0
    if meaning is Signal.CEASE_FIRE:
        return 0.0
    if meaning is Signal.FIRE_FPF:
        return support.protective_fire(ground, unit, ()) - 0.05
    if meaning is Signal.FIRE_FPL:
        guns = [gun for gun in ground.state.side(True) if not protective.why_not_fire_fpl(ground.state, gun)]
        return sum(support.protective_line(ground, gun, ()) for gun in guns) - 0.05
    value = marches.by_signal(ground, unit, device, place)
    if device in COLOURED_SMOKES:
        value += support.marking(ground, unit)
    return value - ground.doctrine.signal * (meaning is not Signal.MARK)


def _pick_up(ground: Ground, unit: Unit, words: Words) -> float:
    if words[0] == carrying.CASUALTY:
        return casualties.pick_up(ground, unit) + ground.gain([Post(unit, unit.place, unit.cover, 1)])
    useful = unit.type.ammo is not None and words[0] == unit.type.ammo.value and unit.ammo <= 1
    on_net = any(radio.net.value == words[0] for radio in unit.radios)
    useful |= (
        unit.role in HQ_ROLES and not on_net and words[0] in ("co_tac", "bn_tac" * (unit.role is Role.CO_HQ))
    )
    return useful * 0.6 + ground.gain([Post(unit, unit.place, unit.cover, 1)])


def _load(ground: Ground, vehicle: Unit, words: Words) -> float:
    if fleet.is_a(vehicle, *LIFTS):  # troops who boarded it would leave the mission
        return casualties.fly_out(ground, vehicle) * ({*words} - {""} == {carrying.CASUALTY})
    return rides.load(ground, vehicle, words)


# Command and rally


def _rally(ground: Ground, unit: Unit, words: Words) -> float:
    """If it succeeds."""
    each, doctrine = profile(unit), ground.doctrine
    if unit.pinned:
        # With no VOF it would get up by itself, but too late to act this turn.
        soon = 1.0 if volume.under_fire(ground.state, unit.place, True) else 0.7
        at_grips = bool(ground.state.units_at(unit.place, False))
        return (
            doctrine.unpin * soon * (each.power * (1 + at_grips) + 0.5 * each.commands + 0.3 * unit.flipped)
        )
    if not ground.turns_left:
        return 0.0
    if unit.flipped:
        return doctrine.rally * (4 if unit.role in HQ_ROLES else 1.3)
    return doctrine.rally * {Role.FIRE_TEAM: 1.0, Role.LITTER_TEAM: 0.7}.get(unit.role, 0.5)


def _appoint(ground: Ground, unit: Unit, words: Words) -> float:
    state = ground.state
    if ground.turns_left < 2 and state.attempt > state.scenario.mission.reattempts:
        return 0.0
    if words[0] == "CO":
        return 2.0
    if unit.role in STAFF:
        return 0.0
    return 1.5 - 0.3 * profile(unit).worth + 0.01 * ("assault" in words)


def _detach(ground: Ground, unit: Unit, words: Words) -> float:
    """A team scouts at less cost than a squad."""
    state = ground.state
    if words[0] != "assault" or any(words[1:]) or unit.exposed or not ground.goals.open:
        return 0.0
    teams = sum(other.role is Role.ASSAULT_TEAM for other in state.units_at(unit.place, True))
    return ground.doctrine.detach / (1 + teams) if ground.goals.distance(unit.place) <= 2 else 0.0


def _reconstitute(ground: Ground, unit: Unit, words: Words) -> float:
    teams = [unit, *(ground.state.units[name] for name in words[:-2])]
    return 2 * ground.doctrine.rally * (1.1 - sum(profile(team).power for team in teams))


def _supplement(ground: Ground, unit: Unit, words: Words) -> float:
    return 0.05 * (ground.state.units[words[0]].role is Role.FIRE_TEAM)


def _clear_mines(ground: Ground, unit: Unit, words: Words) -> float:
    return 0.6 if unit.place in ground.goals.holds or ground.goals.distance(unit.place) == 1 else 0.0


def _repair(ground: Ground, unit: Unit, words: Words) -> float:
    return 0.3


# Attempts


def _attempt(verb: str, if_successful: Appraiser) -> Appraiser:
    return lambda ground, unit, words: success(ground, verb, unit, words) * if_successful(ground, unit, words)


def _grenade(ground: Ground, unit: Unit, words: Words) -> float:
    odds = success(ground, "grenade", unit, words)
    return odds * firefight.grenade(ground, unit, words) + firefight.grenade_aftermath(
        ground, unit, words, odds
    )


def _platoon_strike(verb: str, single: Appraiser) -> Appraiser:
    def appraise(ground: Ground, hq: Unit, words: Words) -> float:
        members = firefight.platoon_members(ground, verb, hq, words)
        values = sorted((single(ground, unit, words) for unit in members), reverse=True)
        return sum(value * _DIMINISHING**rank for rank, value in enumerate(values))

    return appraise


def _unexposed(ground: Ground, unit: Unit, words: Words) -> float:
    return ground.gain([Post(unit, unit.place, unit.cover, 0)])


IF_SUCCESSFUL: Final[dict[str, Appraiser]] = {
    "infiltrate": _unexposed,
    "cover": _seek_cover,
    "rally": _rally,
    "reconstitute": _reconstitute,
    "spot": firefight.spot,
    "concentrate": firefight.concentrate,
    "grenade": firefight.grenade,
    "call": support.call,
    "demolish": firefight.demolish,
    "breach": firefight.breach,
}


def _exhort(ground: Ground, unit: Unit, words: Words) -> float:
    failure = failure_of(ground.state, unit)
    assert failure is not None
    odds = chances.chance(ground.state, chances.MARKS[failure.verb], 1)
    return odds * IF_SUCCESSFUL[failure.verb](ground, unit, failure.words)


APPRAISERS: Final[dict[str, Appraiser]] = {
    **{verb: _attempt(verb, value) for verb, value in IF_SUCCESSFUL.items()},
    "activate": messages.activate,
    "runner": messages.create_runner,
    "dispatch": messages.dispatch,
    "exhort": _exhort,
    "deploy": _deploy,
    "appoint": _appoint,
    "repair": _repair,
    "designate": casualties.designate,
    "move": _move(infiltrating=False),
    "infiltrate": _move(infiltrating=True),
    "platoon-move": _platoon_move(infiltrating=False),
    "platoon-infiltrate": _platoon_move(infiltrating=True),
    "reposition": _reposition,
    "crawl": _crawl,
    "pickup": _pick_up,
    "detach": _detach,
    "supplement": _supplement,
    "grenade": _grenade,
    "platoon-concentrate": _platoon_strike(
        "platoon-concentrate", _attempt("concentrate", firefight.concentrate)
    ),
    "platoon-grenade": _platoon_strike("platoon-grenade", _grenade),
    "lay": firefight.lay,
    "ready": armour.ready,
    "embark": rides.embark,
    "load": _load,
    "fac": armour.spotter_plane,
    "summon": armour.summon,
    "mark": armour.mark,
    "clear-mines": _clear_mines,
    "flame": firefight.flame,
    "fire-fpf": support.protective_fire,
    "fire-fpl": support.protective_line,
    "check-fire": support.check_fire,
    "cease": firefight.cease,
    "shift": firefight.shift,
}


def worth_considering(ground: Ground, order: Order, unit: Unit, words: Words) -> Iterable[str]:
    """The legal next words of an order, less some that could not be worth anything."""
    state = ground.state
    if isinstance(order, CardOrder) and order.verb in _AIMED and not words:
        targets = dict.fromkeys(enemy.place for enemy in state.side(False))
        return [places.name(place) for place in targets if order.why_not_card(state, unit, place) is None]
    if order.verb in _PLATOON_MOVES:
        return [places.name(place) for place in marches.platoon_cards(ground, unit, "infil" in order.verb)]
    if order.verb in ("embark", "load") and not (ground.goals.open or fleet.is_a(unit, *LIFTS)):
        return []
    options = order.options(state, unit, words)
    if order.verb == "reconstitute":  # the weakest teams, under any name
        return sorted(options, key=lambda word: "" in words or profile(state.units[word]).power)[:1]
    if order.verb == "deploy" and not words:  # of two devices with one meaning, the last
        meanings = state.ledger.signals
        return {
            (meanings.get(Asset(word), word), Asset(word) in COLOURED_SMOKES): word for word in options
        }.values()
    if order.verb == "load":  # passengers in the order listed, since any choice among them would do
        wanted = [carrying.CASUALTY] if fleet.is_a(unit, *LIFTS) else state.units
        return [word for word in options if word in wanted][:1]
    if order.verb == "deploy" and len(words) == 1:
        device = Asset(words[0])
        if device in state.ledger.signals and state.ledger.signals[device] is not Signal.MOVE_TO_SIGNAL:
            return [places.name(unit.place)]
    return options
