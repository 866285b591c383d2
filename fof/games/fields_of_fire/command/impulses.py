"""The Friendly Command Phase: who receives commands, in what order and how many (3.3, 4.1)."""

from dataclasses import dataclass

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.fields_of_fire import draws
from fof.games.fields_of_fire.command import communications, display, reconstitution, runners, skills
from fof.games.fields_of_fire.command.display import company_hq, enter, with_role
from fof.games.fields_of_fire.command.ledger import Impulse
from fof.games.fields_of_fire.command.menus.order import DONE, commands_left, most_spent, spend
from fof.games.fields_of_fire.command.reconstitution import STAFF
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.fire import engagement, volume
from fof.games.fields_of_fire.higher_hq import orders
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Activity, Role
from fof.games.fields_of_fire.vehicles import lifts


def command_phase(state: MissionState) -> None:
    state.push(
        do(_battalion_impulse),  # 3.3.1a
        do(_company_impulse),  # 3.3.1b
        NextHeadquarters((Role.PLT_HQ, Role.VEHICLE_HQ, *STAFF), activated=True),  # 3.3.1c
        NextHeadquarters((Role.CO_HQ,), activated=False),  # 3.3.2a
        NextHeadquarters((Role.PLT_HQ, Role.VEHICLE_HQ), activated=False),  # 3.3.2b
        NextHeadquarters(STAFF, activated=False),  # 3.3.2c
        do(_general_initiative),  # 3.3.2d
    )


def _battalion_impulse(state: MissionState) -> None:
    visitors = with_role(state, Role.HIGHER_HQ)
    if visitors:
        enter(state, visitor=visitors[0].id)
    commander = company_hq(state) if state.notes.visit_commands else None
    if commander is not None:
        commands = state.notes.visit_commands
        enter(state, finished=(commander.id,))
        _begin(state, commander.id, "visiting", None, commands, {}, commands)
    elif orders.battalion_silent(state) or state.turn < state.ledger.battalion_back:
        state.record("not_activated", why="battalion_unavailable")
    elif display.company_hq_off_map(state) and not visitors:
        _activate_by_radio(state)
    elif visitors:
        commands = most_spent(state)
        _begin(state, visitors[0].id, "higher_hq", None, commands, {}, commands)
    else:
        state.push(Succession(), do(_activate_company_hq))


@dataclass(frozen=True)
class Succession(PlayerDecision):
    """6.5.2B: from off the map, battalion may appoint a new CO HQ over the BN TAC net."""

    def prompt(self, state: MissionState) -> str:
        return "The CO HQ is lost. Does battalion appoint a new one?"

    def choices(self, state: MissionState) -> list[Action]:
        if not reconstitution.removed(state, Role.CO_HQ):
            return []
        heirs = [
            unit
            for unit in reconstitution.successors(state)
            if unit.good_order and communications.reaches_battalion(state, unit)
        ]
        return [*(Action("appoint", unit.id) for unit in heirs), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if not action.declines:
            [post] = reconstitution.removed(state, Role.CO_HQ)
            reconstitution.appoint(state, state.units[action.target], post)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return reconstitution.NOT_NEXT_IN_LINE if action.kind == "appoint" else None


def _activate_by_radio(state: MissionState) -> None:
    """From off the map, the CO HQ activates every HQ of a patrol that it can raise."""
    hqs = [hq for hq in with_role(state, Role.PLT_HQ, *STAFF) if communications.on_company_net(state, hq)]
    enter(state, activated=tuple(hq.id for hq in hqs if not hq.flipped))


def _activate_company_hq(state: MissionState) -> None:
    hq = company_hq(state)
    if hq is None:
        return
    if hq.flipped:
        state.record("not_activated", why="fire_team_side")
    elif not communications.reaches_battalion(state, hq):
        state.record("not_activated", why="no_radio")
    else:
        enter(state, activated=(*state.ledger.activated, hq.id))


def _company_impulse(state: MissionState) -> None:
    runners.report_back(state)
    state.push(do(engagement.update_fire), NextHeadquarters((Role.CO_HQ,), activated=True))


@dataclass(frozen=True)
class NextHeadquarters(PlayerDecision):
    """4.1: the player picks the order in which the HQs of one kind draw."""

    roles: tuple[Role, ...]
    activated: bool

    def prompt(self, state: MissionState) -> str:
        if self.activated:
            return "Which activated HQ draws its commands next?"
        return "Which HQ acts on its own initiative next?"

    def choices(self, state: MissionState) -> list[Action]:
        ledger = state.ledger
        return [
            Action("draw", hq.id)
            for hq in with_role(state, *self.roles)
            if hq.id not in ledger.finished
            and (not self.activated or (hq.id in ledger.activated and not hq.flipped))
        ]

    def choose(self, state: MissionState, action: Action) -> None:
        state.push(self)
        hq = state.units[action.target]
        enter(state, finished=(*state.ledger.finished, hq.id))
        if hq.role in STAFF and not self.activated:
            commands = state.scenario.constants.command.staff_initiative
            _begin(state, hq.id, "staff", None, commands, {}, commands)
        else:
            _draw_commands(state, hq, self.activated)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        waiting = " or ".join(f"`{choice}`" for choice in self.choices(state))
        return Refusal("3.3", f"an HQ must draw its commands first: {waiting}")


def draw_modifiers(state: MissionState, hq: Unit) -> dict[str, int]:
    """4.1.2"""
    values = state.scenario.constants.command
    return {
        "experience": hq.experience.modifier,
        "pinned": values.pinned * hq.pinned,
        "cover": values.under_cover * hq.under_cover,
        "under_fire": volume.command_penalty(state, hq),
        "no_contact": values.no_contact * (volume.activity(state) is Activity.NO_CONTACT),
    }


def _draw_commands(state: MissionState, hq: Unit, activated: bool) -> None:
    [card] = draws.draw(state, f"commands {hq.id}")
    base = card.activated if activated else card.initiative
    least = state.scenario.constants.command.least_activated if activated else 0
    modifiers = draws.nonzero(draw_modifiers(state, hq))
    commands = max(least, base + sum(modifiers.values()))
    _begin(state, hq.id, "activated" if activated else "initiative", card.number, base, modifiers, commands)
    if hq.role is orders.reporter(state):
        _report_to_battalion(state)
    if hq.role is Role.CO_HQ:
        _activate_helicopters(state)


def _report_to_battalion(state: MissionState) -> None:
    """An event may claim an HQ's first commands, saved ones included."""
    owed = orders.commands_owed(state)
    if owed:
        paid = min(owed, display.current_impulse(state).commands)
        spend(state, paid)
        state.record("report_paid", paid=paid, owed=owed)
        if paid == owed:
            orders.meet_order(state)


def _activate_helicopters(state: MissionState) -> None:
    """11.1.1: those in flight have first call on the CO HQ's commands."""
    paid = min(lifts.activations_owed(state), commands_left(state))
    if paid > 0:
        spend(state, paid)
        state.record("helicopters_activated", paid=paid)


def _general_initiative(state: MissionState) -> None:
    [card] = draws.draw(state, "general initiative")
    halving = card.initiative // 2 - card.initiative if state.patrol.platoon else 0  # 3.3.2d
    modifiers = draws.nonzero({"single_platoon": halving, "skill": skills.extra_initiative(state)})
    commands = card.initiative + sum(modifiers.values())
    _begin(state, "", "general", card.number, card.initiative, modifiers, commands)


def _begin(
    state: MissionState,
    name: str,
    source: str,
    card: int | None,
    base: int,
    modifiers: dict[str, int],
    commands: int,
) -> None:
    saved = dict(state.ledger.saved)
    kept = saved.pop(name, 0)
    enter(state, saved=saved, impulse=Impulse(name, commands + kept))
    state.record(
        "commands",
        hq=name,
        source=source,
        card=card,
        base=base,
        modifiers=modifiers,
        gained=commands,
        saved=kept,
    )
    state.push(Spending())
