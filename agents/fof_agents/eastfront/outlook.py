"""The calendar as a commander reads it: whose season is coming, and who may move twice."""

from typing import NamedTuple

from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, Stage, Weather
from fof.games.eastfront.weather import first_player

FORTNIGHTS_AHEAD = 4
# How well each kind of weather suits an offensive, for the Axis and for the Soviets.
SUITS = (
    {Weather.DRY: 1.0, Weather.MUD: 0.0, Weather.SNOW: 0.2},
    {Weather.DRY: 0.8, Weather.MUD: 0.0, Weather.SNOW: 1.0},
)


class Outlook(NamedTuple):
    today: float  # how well the weather suits an offensive, 0..1
    season: float  # the same, over the next two months
    own_double: float  # the chance of moving again before the enemy does
    enemy_double: float  # the chance that the enemy moves twice before this side's next turn
    fortnights_left: int  # after this one
    is_last_word: bool  # whether the enemy has had his turn of this fortnight


def outlook(state: EastFrontState, side: int) -> Outlook:
    tracks, climate = state.tracks, state.scenario.climates[0]
    now = 2 * tracks.month + tracks.fortnight
    left = 2 * state.scenario.last_month + 1 - now
    coming = [climate[(now + ahead) // 2 % 12] for ahead in range(1, min(left, FORTNIGHTS_AHEAD) + 1)]
    suits = [sum(SUITS[side][weather] for weather in forecast) / len(forecast) for forecast in coming]
    # Whoever moves second in this fortnight moves twice running if the next one gives him the initiative.
    second = 1 - first_player(tracks.weather)
    double = sum(first_player(weather) == second for weather in coming[0]) / len(coming[0]) if coming else 0
    return Outlook(
        today=SUITS[side][tracks.weather],
        season=sum(suits) / len(suits) if suits else 0,
        own_double=double if side == second else 0,
        enemy_double=0 if side == second else double,
        fortnights_left=left,
        is_last_word=side == second and tracks.stage is not Stage.PRODUCTION,
    )


def initiative(state: EastFrontState, side: int) -> float:
    """Between 0 and 1, how far the air and the weather make a side the attacker."""
    air = state.half_year.air
    winter = (-0.5 if side == AXIS else 0.5) if state.tracks.weather is Weather.SNOW else 0
    return min(0.95, max(0.05, 0.55 + 0.22 * (air[side] - air[1 - side]) + winter))
