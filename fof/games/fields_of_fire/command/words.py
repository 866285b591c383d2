"""The vocabulary of orders and plans: every verb with its help, and every target that is a plain word."""

from typing import Final

from fof.games.fields_of_fire.command import carrying, preparation, reattempt, refit, skills
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.menus import attacks, motor, moves, rallies
from fof.games.fields_of_fire.command.menus.catalog import DROP, ORDERS
from fof.games.fields_of_fire.defence import amendments
from fof.games.fields_of_fire.pieces import FORTIFICATIONS
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.terms import AmmoKind, Asset, Net, Skill
from fof.games.fields_of_fire.terrain import cover
from fof.games.fields_of_fire.vehicles import assault
from fof_decks import Experience

_AMENDMENTS: Final = (
    *preparation.AMENDMENTS,
    preparation.PLACE,
    *amendments.ONCE,
    *amendments.FOR_EACH_PATROL,
    refit.REBUILD,
    refit.PROMOTE,
    skills.LEARN,
    *assault.AMENDMENTS,
    *reattempt.AMENDMENTS,
)

VERBS: Final[dict[str, str]] = {
    "default": "Accept what your staff proposes.",
    "done": "Go on. An HQ saves what commands it can (4.1.3); a refit loses what it has not used.",
    "draw": "Choose the HQ that draws and spends its commands next (4.1).",
    **{order.verb: f"{order.help} ({order.rule})." for order in (*ORDERS.values(), DROP)},
    **{each.verb: f"{each.help} ({each.rule})." for each in _AMENDMENTS if each.help},
    "advance": "The platoon that crosses the MLR as the enemy falls back, by its HQ.",
    "to": "The card that a unit goes to, or the unit that receives something.",
    "into": "The cover that a unit enters, or `open` for none (5.1.1).",
    "at": "The card at which an order is aimed.",
    "on": "The enemy unit attacked, which stands for all under its cover marker.",
    "against": "The cover marker that is attacked.",
    "use": "The device, weapon, fire mission or net to use.",
    "with": "The team that joins in.",
    "as": "What a unit or a step becomes.",
    "leave": "The kind of team that a squad's last step becomes (6.5.2).",
    "from": "The unit that gives something up.",
    "item": "The thing that is picked up, put down or taken along (5.1.6).",
    "step": "One of a unit's steps, by its level of experience (12.6).",
    "amount": "How many points of ammunition.",
    "row": "The row that lies beyond a phase line (2.4.1).",
    "platoon": "The platoon that a unit joins, or `none` (2.3.3).",
    "means": "The order that a signal gives (4.4.1).",
}

WORDS: Final[tuple[str, ...]] = (
    *(asset.value for asset in Asset),
    *(skill.value for skill in Skill),
    *(level.value for level in Experience),
    *(net.value for net in Net),
    *(kind.value for kind in AmmoKind),
    *(signal.value for signal in Signal),
    *rallies.TEAM_WORDS,
    *(str(number) for number in range(1, moves.MOST_DROPPED + 1)),
    *dict.fromkeys(cover.WORDS[kind] for kind in FORTIFICATIONS),
    carrying.CASUALTY,
    carrying.EVERYTHING,
    attacks.HAND_GRENADE,
    motor.UNLOAD,
    motor.ROCKET,
    preparation.NO_PLATOON,
)


def words_of(scenario: Scenario) -> tuple[str, ...]:
    """`WORDS`, and the names of the mission's firing agencies and kinds of fire support."""
    return (*WORDS, *attacks.fire_missions(scenario), *(agency.id for agency in scenario.agencies))
