"""The verbs of strikes and battles. A target is a unit's name or a hex's number."""

from typing import Final

from fof.core.action import Action
from fof.games.nato.units import Unit

SURGE: Final = "surge"
STRIKE: Final = "strike"
BOMB: Final = "bomb"
INTERDICT: Final = "interdict"
FIRE: Final = "fire"
GAS: Final = "gas"
CONTAMINATE: Final = "contaminate"
NUKE: Final = "nuke"
RELEASE: Final = "release"
REFRAIN: Final = "refrain"
AIRFIELDS: Final = "airfields"
VISTULA: Final = "vistula"
RAID: Final = "raid"
GUNSHIPS: Final = "gunships"
AT: Final = "at"
RESOLVE: Final = "resolve"
TARGET: Final = "target"
PLAN: Final = "plan"
ATTACK: Final = "attack"
WITH: Final = "with"
ALL: Final = "all"
SUPPORT: Final = "support"
ROLL: Final = "roll"
REACT: Final = "react"
EXCLUDE: Final = "exclude"
COUNTER: Final = "counter"
HIT: Final = "hit"
SACRIFICE: Final = "sacrifice"
RETREAT: Final = "retreat"
DETACH: Final = "detach"
ADVANCE: Final = "advance"
EXPLOIT: Final = "exploit"
TO: Final = "to"

VERBS: Final = {
    SURGE: "Take your extra tactical air point this turn.",
    STRIKE: "Plot an air strike with a tactical air point, as in `strike 2415` (23.2).",
    BOMB: "Plot an air strike with an operational air point, as in `bomb 2415` (23.1.4).",
    INTERDICT: "Spend an air point to slow the enemy in and round a hex, as in `interdict 2215` (23.8).",
    FIRE: "Shell a neighboring hex with artillery, as in `fire 34N 2415` (24.1).",
    GAS: "Make a non-persistent chemical strike, as in `gas 2415` (22.2).",
    CONTAMINATE: "Make a persistent chemical strike, as in `contaminate 2415` (22.2.5).",
    NUKE: "Request a nuclear strike, as in `nuke 2415`. You are told the risk before you confirm it (21.1).",
    RELEASE: "Confirm the nuclear strike, at the risk of Armageddon (21.2).",
    REFRAIN: "Give up nuclear strikes, and be asked no more, until the enemy makes one.",
    AIRFIELDS: "Strike the enemy's airfields, as in `gas airfields` or `nuke airfields` (21.3, 22.4).",
    VISTULA: "Halve the Pact's supply points for good: `nuke vistula`. It counts as three strikes (21.4).",
    RAID: "Spend operational air points against the Pact's supply points, as in `raid 2` (23.7).",
    GUNSHIPS: "Send an HQ's attack helicopters to shift the battle a column, as in `gunships NEGF` (18.4).",
    AT: "Name the hex on which the strike falls.",
    RESOLVE: "Name the hex of the plotted strike that comes next (23.2.4).",
    TARGET: "Add a unit to the strike's targets, up to two steps (23.1.5).",
    PLAN: "Place a battle marker, as in `plan 2415`. That hex must then be attacked (25.0).",
    ATTACK: "Begin a battle, as in `attack 2415 16GT E8 roll` or `attack 2415 all` (25.1).",
    WITH: "Commit a unit to the attack, or name a unit whose nationality or Front counterattacks.",
    ALL: "Commit every unit that may join the attack.",
    SUPPORT: "Have an HQ shift the attack one column up, as in `support NEGF` (25.4).",
    ROLL: "Commit no more, and fight the battle.",
    REACT: "Move one neighboring unit into the hex under attack, as in `react 17/6` (25.1.2).",
    EXCLUDE: "Leave a unit's nationality or Front out of the defense (26.1.5, 26.2.5).",
    COUNTER: "Roll one step's counterattack against an attacker, as in `counter 16GT` (25.6.2).",
    HIT: "Name the enemy unit that loses a step (25.6.3).",
    SACRIFICE: "Give up a step of a unit, to shorten a retreat or to cover it (25.7).",
    RETREAT: "Fall back together to a hex, as in `retreat 2216` (25.7.3).",
    DETACH: "Retreat one unit by itself, as in `detach 17/6 2216` (25.7.3).",
    ADVANCE: "Move an attacker into the cleared hex, as in `advance 16GT` (25.8.1).",
    EXPLOIT: "Advance through the cleared hex into the next, as in `exploit 16GT 2316` (25.8.2).",
}
OPENS_A_BATTLE: Final = (PLAN, ATTACK)
HEX_VERBS: Final = (STRIKE, BOMB, AT, RESOLVE, PLAN, ATTACK, RETREAT, TO)
UNIT_VERBS: Final = (
    FIRE,
    TARGET,
    WITH,
    SUPPORT,
    GUNSHIPS,
    REACT,
    EXCLUDE,
    COUNTER,
    HIT,
    SACRIFICE,
    DETACH,
    ADVANCE,
    EXPLOIT,
)
BARE_VERBS: Final = (
    SURGE,
    INTERDICT,
    GAS,
    CONTAMINATE,
    NUKE,
    RELEASE,
    REFRAIN,
    AIRFIELDS,
    VISTULA,
    ALL,
    ROLL,
)


def unit_actions(verb: str, units: list[Unit]) -> list[Action]:
    return [Action(verb, unit.name) for unit in units]
