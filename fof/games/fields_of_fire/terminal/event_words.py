"""The wording of higher HQ events, the enemy's activity, points and signals."""

from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.signals import ROUTE_SIGNALS
from fof.games.fields_of_fire.enemy_tables import Behavior, Situation
from fof.games.fields_of_fire.pieces import Task
from fof.games.fields_of_fire.scenario import FriendlyEventSpec, Scenario
from fof.games.fields_of_fire.terms import EnemyEvent, FriendlyEvent

_ORDERS = {
    FriendlyEvent.SITUATION_REPORT: "{hq}'s first {amount} commands go on a report",
    FriendlyEvent.COMM_TROUBLE: "{hq} is not activated, and its first {amount} commands go on the radio",
    FriendlyEvent.AGENCY_AWAY: "the {agency} cannot fire this turn",
    FriendlyEvent.CHECKING_UP: "a senior officer joins you for {amount} turns, and must activate the CO",
    FriendlyEvent.HOLD_BACK: "no unit may enter row {row} this turn",
    FriendlyEvent.ADVANCE: "move a unit into row {row} this turn",
    FriendlyEvent.ADVANCE_TO_CONTACT: "move a unit onto a PC marker in row {row} this turn",
    FriendlyEvent.RESUPPLY: "{amount} points of ammunition arrive",
    FriendlyEvent.MACHINE_GUN_AMMO: "your machine guns run dry, or are resupplied if they were",
    FriendlyEvent.NET_TROUBLE: "the company net is down until a platoon HQ has spent {amount} commands on it",
    FriendlyEvent.HOLD_UP: "no unit may move to an empty card this turn",
    FriendlyEvent.TUNNEL_FOUND: "the units on and around one of your cards stay put this turn",
    FriendlyEvent.MOVE_ON: "move a unit to a card that you do not hold, this turn",
    FriendlyEvent.MOVE_TO_CONTACT: "move a unit onto a PC marker this turn",
    FriendlyEvent.CLEAR_CARDS: "clear {amount} more of the map's cards this turn",
    FriendlyEvent.AMMO_DROP: "ammunition is left in the Staging Area",
    FriendlyEvent.AMMO_AT_HQ: "{amount} points of MG ammunition reach the CO",
    FriendlyEvent.AMMO_FOR_GUNS: "{amount} points of ammunition reach each machine gun",
    FriendlyEvent.REINFORCEMENTS: "it joins the company",
    FriendlyEvent.TANKS_AWAY: "the tanks cannot be activated this turn",
    FriendlyEvent.AIR_RESUPPLY: "a helicopter stands by with {amount} points of ammunition",
    FriendlyEvent.GUNSHIPS: "one more flight may be called, as an air strike is",
    FriendlyEvent.HEAT: "for {amount} turns, each of your units that is Exposed may lose a step",
    FriendlyEvent.WIDER_FRONT: "you take over a column of its front",
    FriendlyEvent.PUSH_ON: "the Limit of Advance moves up a row",
    FriendlyEvent.LOST: "one of the patrol strays a card in the dark",
    FriendlyEvent.FOLLOW_ROUTE: "move a unit nearer to the next route point this turn",
    FriendlyEvent.RAIN: "rain worsens the visibility this turn",
    FriendlyEvent.LINE_BACK: "the MLR goes back a row, and Pinned units must follow when they can",
    FriendlyEvent.HOT_COFFEE: "two or three teams in the Staging Area may form a squad",
    FriendlyEvent.WORKING_PARTY: "{amount} steps leave for the rest of the mission",
    FriendlyEvent.SKILL: "one of your platoons gains a skill",
    FriendlyEvent.COUNTER_BATTERY: "the enemy's heavy guns fall silent, and their spotters leave",
}

_CO_VISITS = "the CO joins the patrol for {amount} turns, with {commands} commands in each"

ENEMY_EVENTS = {
    EnemyEvent.EVACUATE_CASUALTIES: "casualties out of your reach are carried away",
    EnemyEvent.DISPLACE_MORTARS: "mortars out of your reach pull out",
    EnemyEvent.DISPLACE_LEADERS: "leaders out of your reach pull out",
    EnemyEvent.DISPLACE_HMGS: "HMGs out of your reach pull out",
    EnemyEvent.RALLY: "pinned and shaken units try to rally",
    EnemyEvent.FALL_BACK: "unpinned units fall back a card",
    EnemyEvent.COUNTER_ATTACK: "a counterattack",
    EnemyEvent.REINFORCEMENTS: "reinforcements make every PC marker an A",
    EnemyEvent.UNPIN: "every pinned unit recovers",
    EnemyEvent.RECOVER: "Paralyzed and Litter Teams become Fire Teams",
    EnemyEvent.MACHINE_GUN_AMMO: "machine guns run dry, or are resupplied if they were",
    EnemyEvent.BREAKING_POINT: "Paralyzed Teams flee, and Litter Teams are paralyzed",
    EnemyEvent.SURRENDER: "units that share a card with yours surrender",
    EnemyEvent.DISPLACE_MACHINE_GUNS: "machine guns out of your reach pull out",
    EnemyEvent.DISPLACE_SPOTTERS: "every spotter loses his line to the guns",
    EnemyEvent.BREAK_CONTACT: "unpinned units out of your reach slip away",
    EnemyEvent.GIVE_GROUND: "the units nearest you fall back a card",
    EnemyEvent.SCATTER: "unpinned units draw away from you",
    EnemyEvent.CHARGE: "squads and Assault Teams charge along the ridge",
    EnemyEvent.MORE_AMMO: "machine guns are resupplied",
    EnemyEvent.THICKEN_THE_FRONT: "a squad joins each position that faces you",
    EnemyEvent.SWELL_THE_WAVES: "a squad joins each human wave",
    EnemyEvent.SHIFT_LINES: "the top row's PC markers are drawn afresh",
    EnemyEvent.TUNNELS: "men come up from tunnels, on ground that you had cleared",
    EnemyEvent.FRESH_TROOPS: "reinforcements bring PC markers back",
    EnemyEvent.SNIPER: "a sniper",
    EnemyEvent.HEAVY_MORTAR: "heavy mortars open fire",
    EnemyEvent.HEAVY_ARTILLERY: "heavy artillery opens fire",
    EnemyEvent.FALL_BACK_FROM_LINE: "unpinned units fall back a card, and you may follow",
    EnemyEvent.DISPLACE_TANKS: "all tanks pull out",
    EnemyEvent.LULL: "a lull, in which nothing happens",
}

SITUATIONS = {
    Situation.CLOSE_COMBAT_IN_THE_OPEN: "in close combat, in the open",
    Situation.CLOSE_COMBAT_UNDER_COVER: "in close combat, under cover",
    Situation.HAND_TO_HAND: "in close combat",
    Situation.WEAPON_OUT_OF_AMMO: "out of ammunition",
    Situation.OUT_OF_CONTACT: "with nobody in sight",
    Situation.FIRING_UNOPPOSED: "not under fire",
    Situation.UNDER_FIRE_IN_THE_OPEN: "under fire in the open",
    Situation.OUTFLANKED: "under fire from a flank",
    Situation.HEAVY_WEAPON_FIRING: "a heavy weapon in action",
    Situation.WINNING_FIREFIGHT: "winning the firefight",
    Situation.LOSING_FIREFIGHT: "not winning the firefight",
    Situation.WEAPON_HAS_TARGET: "a weapon with a target",
    Situation.ANYTHING_ELSE: "on the attack",
    Situation.PINNED_CLOSE_IN_THE_OPEN: "pinned in close combat",
    Situation.PINNED_CLOSE_UNDER_COVER: "pinned in close combat, under cover",
    Situation.PINNED_IN_THE_OPEN: "pinned in the open",
    Situation.PINNED_UNDER_COVER: "pinned under cover",
    Situation.TEAMS_TOGETHER: "with other teams",
    Situation.ASSAULT_TEAM_CLOSE: "an Assault Team in close combat",
    Situation.ASSAULT_TEAM_APART: "an Assault Team",
    Situation.FIRE_TEAM_CLOSE_IN_THE_OPEN: "a Fire Team in close combat",
    Situation.FIRE_TEAM_CLOSE_UNDER_COVER: "a Fire Team in close combat, under cover",
    Situation.LEADER_AS_FIRE_TEAM: "a leader turned Fire Team",
    Situation.SPECIALIST_AS_FIRE_TEAM: "on its Fire Team side",
    Situation.LITTER_WITH_CASUALTY: "a Litter Team with a casualty",
    Situation.LITTER_SEES_CASUALTY: "a Litter Team that sees a casualty",
    Situation.LITTER_IDLE: "a Litter Team",
    Situation.PARALYZED_APART: "paralyzed",
}

BEHAVIORS = {
    Behavior.NONE: "does nothing new",
    Behavior.COVER: "makes for cover",
    Behavior.FALL_BACK: "falls back",
    Behavior.GRENADE: "attacks with grenades",
    Behavior.CONCENTRATE: "concentrates its fire",
    Behavior.ATTACK: "attacks",
    Behavior.SHIFT_FIRE: "shifts its fire",
    Behavior.WITHDRAW: "goes back into hiding, as a PC marker",
    Behavior.ADVANCE: "advances",
    Behavior.INFILTRATE: "works its way forward",
    Behavior.RALLY: "tries to rally",
    Behavior.RECONSTITUTE: "tries to form a squad",
    Behavior.CARRY_CASUALTY: "carries it back",
    Behavior.GO_TO_CASUALTY: "goes to help",
}

TASKS = {
    Task.PRIMARY_OBJECTIVE: "the primary objective",
    Task.SECONDARY_OBJECTIVE: "the secondary objective",
    Task.ATTACK_POSITION: "the attack position",
    Task.CLEARED_A: "clearing a card that had an A marker",
    Task.CLEARED_B: "clearing a card that had a B marker",
    Task.CLEARED_C: "clearing a card that had a C marker",
    Task.BUNKER: "clearing a bunker",
    Task.PILLBOX: "clearing a pillbox",
    Task.PRISONER: "taking prisoners",
    Task.ENEMY_CASUALTY: "capturing casualties",
    Task.POINT_BLANK_GRENADE: "closing with grenades",
    Task.STARRED_EVENT: "doing what battalion asked",
    Task.EVACUATION: "evacuating casualties",
    Task.OBJECTIVE_CLEARED: "clearing the objective",
    Task.ROUTE_POINT: "reaching a route point",
    Task.SUCCESS: "carrying out the mission",
    Task.GROUND: "ground cleared or held",
    Task.ENEMY_FALLEN: "enemy casualties",
    Task.RALLY: "bringing a shaken team back into the fight",
    Task.TANK: "destroying a tank",
    Task.TRUCK: "destroying a truck",
}

SIGNALS = {
    Signal.CEASE_FIRE: "cease fire",
    Signal.CROSS_PHASE_LINE_1: "cross phase line 1",
    Signal.CROSS_PHASE_LINE_2: "cross phase line 2",
    Signal.MOVE_TO_PRIMARY: "move to the primary objective",
    Signal.INFILTRATE_PRIMARY: "infiltrate the primary objective from the attack position",
    Signal.MOVE_TO_SECONDARY: "move to the secondary objective",
    Signal.INFILTRATE_SECONDARY: "infiltrate the secondary objective from the attack position",
    Signal.MOVE_TO_SIGNAL: "move to the signal",
    Signal.FIRE_FPF: "fire the final protective fire",
    Signal.FIRE_FPL: "fire the final protective lines",
    **{signal: f"move to route point {number}" for number, signal in enumerate(ROUTE_SIGNALS, 1)},
    Signal.MARK: "no order; a mark for aircraft",
}

REASONS = {
    "out_of_ammo": "is out of ammunition",
    "displaced": "is called away",
    "broken": "flees",
    "off_map": "reaches the edge",
    "no_missions": "has no more fire to call",
    "spotted": "has been spotted",
}


def order_text(scenario: Scenario, order: FriendlyEventSpec, lead_row: int) -> str:
    agency = " and the ".join(agency.name for agency in scenario.agencies if agency.id in order.agencies)
    alone = scenario.mission.patrol is not None and scenario.mission.patrol.company_off_map
    hq = "the platoon HQ" if alone else "the CO"
    words = _CO_VISITS if order.commands else _ORDERS[order.event]
    demand = words.format(
        commands=order.commands, hq=hq, amount=order.amount, agency=agency, row=lead_row + 1
    )
    reward = " Doing so earns a point." if order.starred else ""
    return f"{order.title}: {demand}.{reward}"
