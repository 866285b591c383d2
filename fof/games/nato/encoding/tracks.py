"""The part of an observation that belongs to no unit or hex: the turn, the tracks and the question."""

from collections.abc import Iterable

from fof.games.nato import victory
from fof.games.nato.battle.record import Battle
from fof.games.nato.decisions import Question
from fof.games.nato.movement.record import Mission
from fof.games.nato.scenario.terms import NATO, WP, Lift, Mobilization, Nation
from fof.games.nato.sequence import GAME_TURN
from fof.games.nato.state import SETTING_UP, NatoState
from fof.games.nato.strikes.nuclear import SPECIAL_TARGETS

QUESTIONS = (
    *("SetUp", "PlaceUnit", "RebuildHq", "Resupply", "Rearm", "DisbandExcess"),
    *("RailOrders", "RailTo", "ChooseBox", "AirAndSeaOrders", "FerryTo", "TransportTo"),
    *("GroundOrders", "MoveTo", "HelicopterOrders", "FlyTo", "ReserveOrders"),
    *("Surge", "NuclearStrikes", "AimNuclearStrike", "PlotGas", "AimGas", "PlotAirStrikes", "Interdict"),
    *("FireArtillery", "AimArtillery", "ResolveStrikes", "ChooseTargets"),
    *("PlanBattles", "ChooseBattle", "Commit", "React", "ChooseDefenders", "ChooseCounterattackers"),
    *("Counterattack", "ChooseLoss", "Retreat", "RetreatAlone", "Advance", "Exploit"),
    *("Prepare", "ActivateSite", "SupplyFronts", "MakeRoom", "ConfirmNuclearStrike", "SendGunships"),
    "FlyOver",
)
FEW = 10  # the scale of small counts: points, commands, strikes
MANY = 200  # that of victory points and chemical stocks


def one_hot(value: object, options: Iterable[object]) -> list[float]:
    return [value == option for option in options]


def tracks(state: NatoState, side: int, question: Question | None) -> list[float]:
    strikes = state.strikes
    values = [
        *one_hot(side, (WP, NATO)),
        *one_hot(state.turn, range(state.scenario.turns + 1)),
        *one_hot(state.stage, range(SETTING_UP, len(GAME_TURN))),
        strikes.first_gas_turn / state.scenario.turns,
        *[nation in state.surrendered for nation in state.rules.surrender_at],
        *[nation in state.disarmed for nation in state.rules.surrender_at],
        *[nation.value in state.combat.allied for nation in Nation],
    ]
    for each in (WP, NATO):
        values += _side(state, each)
    return values + _campaign(state) + _battle(state, state.combat.battle or Battle(0)) + _question(question)


def _side(state: NatoState, side: int) -> list[float]:
    strikes = state.strikes
    counts = [
        strikes.tactical[side],
        strikes.operational[side],
        strikes.surges_used[side],
        strikes.nuclear_strikes[side],
        strikes.airfields_lost[side],
        strikes.refraining[side],
        *[state.lift.commands[side][kind] for kind in Lift],
        *[state.lift.ready[side][kind] for kind in Lift],
    ]
    points = [state.victory_points[side], victory.points(state, side), strikes.chemical_points_used[side]]
    return [count / FEW for count in counts] + [count / MANY for count in points]


def _campaign(state: NatoState) -> list[float]:
    campaign, strikes, crisis = state.campaign, state.strikes, state.scenario.crisis
    rolls = [*campaign.gdp_rolls, *[0] * (len(state.rules.gdp_armies) - len(campaign.gdp_rolls))]
    days = [campaign.prepared.get(name, 0) for name in (crisis.preparations if crisis else ())]
    days += [campaign.mobilized.get(whose, 0) for whose in Mobilization]
    counts = [campaign.supply_cut, campaign.day, campaign.tension, campaign.alert, *rolls, *days]
    return [
        campaign.supply_points / MANY,
        *[count / (2 * FEW) for count in counts],
        *(campaign.moving_to_gdp, campaign.invading),
        *(strikes.raided, strikes.airfields_gassed, strikes.first_volley, strikes.vistula_cut),
    ]


def _battle(state: NatoState, battle: Battle) -> list[float]:
    return [
        state.combat.battle is not None,
        *one_hot(battle.column, range(len(state.scenario.combat.columns))),
        *one_hot(battle.die, range(1, 7)),
        battle.retreat / FEW,
        battle.withdrawn,
        battle.last_stand,
        battle.exploited,
    ]


def _question(question: Question | None) -> list[float]:
    """Who is asked what, and the earlier parts of the order that the question completes."""
    return [
        *one_hot(question and question.side, (WP, NATO)),
        *one_hot(type(question).__name__, QUESTIONS),
        *one_hot(getattr(question, "mission", None), Mission),
        getattr(question, "by_sea", False),
        getattr(question, "persistent", False),
        *one_hot(getattr(question, "target", None), SPECIAL_TARGETS),
        getattr(question, "points", 0) / FEW,
        getattr(question, "spent", 0) / FEW,
        len(getattr(question, "steps", ())) / FEW,
    ]
