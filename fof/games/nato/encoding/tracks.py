"""The part of an observation that belongs to no unit or hex: the turn, the tracks and the question."""

from functools import lru_cache
from typing import Final

from fof.games.nato import victory
from fof.games.nato.battle.record import Battle
from fof.games.nato.decisions import Question
from fof.games.nato.movement.record import Mission
from fof.games.nato.scenario.terms import NATO, WP, Lift, Mobilization, Nation
from fof.games.nato.sequence import GAME_TURN
from fof.games.nato.state import SETTING_UP, NatoState
from fof.games.nato.strikes.nuclear import SPECIAL_TARGETS
from fof.hexes.encoding import one_hot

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

# An enum is slow to run through.
_NATIONS: Final = tuple(Nation)
_LIFTS: Final = tuple(Lift)
_MOBILIZATIONS: Final = tuple(Mobilization)
_SPECIAL_TARGETS: Final = tuple(SPECIAL_TARGETS)
_NO_BATTLE: Final = Battle(0)


def tracks(state: NatoState, side: int, question: Question | None) -> list[float]:
    may_surrender = tuple(state.rules.surrender_at)
    return [
        *one_hot((WP, NATO), side),
        *one_hot(range(state.scenario.turns + 1), state.turn),
        *one_hot(range(SETTING_UP, len(GAME_TURN)), state.stage),
        state.strikes.first_gas_turn / state.scenario.turns,
        *_among(may_surrender, state.surrendered),
        *_among(may_surrender, state.disarmed),
        *_among(_NATIONS, tuple(state.combat.allied)),
        *_side(state, WP),
        *_side(state, NATO),
        *_campaign(state),
        *_battle(state, state.combat.battle or _NO_BATTLE),
        *_question(question),
    ]


@lru_cache(maxsize=256)
def _among(nations: tuple[Nation, ...], those: tuple[str, ...]) -> list[bool]:
    return [nation in those for nation in nations]


def _side(state: NatoState, side: int) -> list[float]:
    strikes = state.strikes
    counts = [
        strikes.tactical[side],
        strikes.operational[side],
        strikes.surges_used[side],
        strikes.nuclear_strikes[side],
        strikes.airfields_lost[side],
        strikes.refraining[side],
        *[state.lift.commands[side][kind] for kind in _LIFTS],
        *[state.lift.ready[side][kind] for kind in _LIFTS],
    ]
    points = [state.victory_points[side], victory.points(state, side), strikes.chemical_points_used[side]]
    return [count / FEW for count in counts] + [count / MANY for count in points]


def _campaign(state: NatoState) -> list[float]:
    campaign, strikes, crisis = state.campaign, state.strikes, state.scenario.crisis
    rolls = [*campaign.gdp_rolls, *[0] * (len(state.rules.gdp_armies) - len(campaign.gdp_rolls))]
    days = [campaign.prepared.get(name, 0) for name in (crisis.preparations if crisis else ())]
    days += [campaign.mobilized.get(whose, 0) for whose in _MOBILIZATIONS]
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
        *one_hot(range(len(state.scenario.combat.columns)), battle.column),
        *one_hot(range(1, 7), battle.die),
        battle.retreat / FEW,
        battle.withdrawn,
        battle.last_stand,
        battle.exploited,
    ]


def _question(question: Question | None) -> list[float]:
    """Who is asked what, and the earlier parts of the order that the question completes."""
    return [
        *one_hot((WP, NATO), question.side if question else None),
        *one_hot(QUESTIONS, type(question).__name__),
        *one_hot(Mission, getattr(question, "mission", None)),
        getattr(question, "by_sea", False),
        getattr(question, "persistent", False),
        *one_hot(_SPECIAL_TARGETS, getattr(question, "target", None)),
        getattr(question, "points", 0) / FEW,
        getattr(question, "spent", 0) / FEW,
        len(getattr(question, "steps", ())) / FEW,
    ]
