"""The Command Display: the turn, the score, commands in hand, and battalion's standing order."""

from fof.core.ruleset import Line
from fof.core.words import counted, listed
from fof.games.fields_of_fire import places, score, victory
from fof.games.fields_of_fire.command import communications
from fof.games.fields_of_fire.command.menus.attacks import fire_missions
from fof.games.fields_of_fire.enemy import turns
from fof.games.fields_of_fire.fire import support, volume
from fof.games.fields_of_fire.higher_hq import orders
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import defences
from fof.games.fields_of_fire.terminal.event_words import order_text
from fof.games.fields_of_fire.terminal.labels import DANGER, spoken
from fof.games.fields_of_fire.terms import Role


def status(state: MissionState) -> list[Line]:
    mission = state.scenario.mission
    attempt = f", attempt {state.attempt} of {mission.reattempts + 1}" if mission.reattempts else ""
    turns_in_all = mission.attempt(state.attempt).turns
    lines: list[Line] = [
        f"Turn {state.turn} of {turns_in_all}{attempt}. Activity: {spoken(volume.activity(state))}. "
        f"Points: {score.points(state)}. {_goals(state)}"
    ]
    headquarters = [_commands(state, unit) for unit in state.side(True) if unit.role in HQ_ROLES]
    if headquarters:
        lines.append(f"Commands saved: {', '.join(headquarters)}.{_fire_missions(state)}")
    if state.ledger.skills:
        held = [
            f"{each.skill.value} ({'readied for ' + each.user if each.user else each.holder})"
            for each in state.ledger.skills
        ]
        lines.append(f"Skills: {', '.join(held)}.")
    return lines + notices(state)


def notices(state: MissionState) -> list[Line]:
    """What is out of the ordinary this turn."""
    lines: list[Line] = []
    if turns.counter_attack(state) is not None:
        lines.append(
            [(f"The enemy counterattacks until the end of turn {state.notes.counter_attack_ends}.", DANGER)]
        )
    order = orders.current_order(state)
    if order is not None and not state.notes.order_met:
        lines.append([(order_text(state.scenario, order, state.notes.lead_row), DANGER)])
    return lines + defences.status(state)


def outlook(state: MissionState) -> list[Line]:
    """As an HQ begins its impulse: where it stands, and which of its platoon it cannot reach."""
    impulse = state.ledger.impulse
    hq = None if impulse is None or impulse.spent else state.units.get(impulse.headquarters)
    if hq is None:
        return []
    text = f"{hq.id} is on {places.name(hq.place)}, in the {hq.cover or 'open'}."
    apart = [
        f"{unit.id} ({places.name(unit.place)})"
        for unit in state.side(True)
        if _answers_to(unit, hq) and communications.why_not_in_touch(state, hq, unit) is not None
    ]
    return [text + (f" Out of touch: {', '.join(apart)}." if apart else "")]


def _answers_to(unit: Unit, hq: Unit) -> bool:
    if hq.role is Role.CO_HQ:
        return unit.role is Role.PLT_HQ
    return hq.role is Role.PLT_HQ and unit.platoon == hq.platoon


def _commands(state: MissionState, unit: Unit) -> str:
    ledger = state.ledger
    if ledger.impulse is not None and ledger.impulse.headquarters == unit.id:
        return f"{unit.id} acting"
    waiting = unit.id in ledger.activated and unit.id not in ledger.finished
    return f"{unit.id} {ledger.saved.get(unit.id, 0)}{' (activated)' if waiting else ''}"


def _fire_missions(state: MissionState) -> str:
    left = [
        f"{count} {word}"
        for word, (agency, shell) in fire_missions(state.scenario).items()
        if (count := support.missions_left(state, agency, shell)) is not None
    ]
    return f" Fire missions: {', '.join(left)}." if left else ""


def _goals(state: MissionState) -> str:
    demands = victory.demands(state) if state.terrain.ground else []
    left: dict[str, list[str]] = {}
    for demand in demands:
        if demand.lacking(state):
            left.setdefault("hold" if demand.secure else "clear", []).append(_cards_wanted(state, demand))
    if left:
        tasks = [f"{verb} {listed(cards)}" for verb, cards in left.items()]
        return f"Still to {'; to '.join(tasks)}."
    return "The goals are met, if they stay so." if demands else ""


def _cards_wanted(state: MissionState, demand: victory.Demand) -> str:
    if demand.needed != len(demand.cards):
        return counted(demand.lacking(state), "more card")
    return " ".join(places.names(demand.unmet(state)))
