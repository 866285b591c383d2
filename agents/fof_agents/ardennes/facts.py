"""What the network is told of each action on a shortlist."""

import numpy as np

from fof.games.ardennes.combat import odds
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import DISRUPTED, OUT_OF_SUPPLY, Unit
from fof.hexes.sets import Hex, has
from fof_agents.advice import Array
from fof_agents.ardennes.answers import Option, Term, Topic
from fof_agents.ardennes.assault import Assault
from fof_agents.ardennes.survey import COVER, FAR, THREAT, Survey, Troops
from fof_agents.operations.fields import Field

SCALES = {
    Term.PROGRESS: 6,
    Term.NEED: 0.5,
    Term.UNSUPPLIED: 2,
    Term.DANGER: 2,
    Term.ASTRAY: 2,
    Term.SHELTER: 2,
}
TERM_SCALES = np.array([SCALES.get(term, 1) for term in Term])
SETTING, UNIT, GROUND, BATTLE = 5, 8, 18, 12  # how many facts of each kind
_UNIT = len(Topic) + SETTING
_TERMS = _UNIT + UNIT
_GROUND = _TERMS + len(Term)
_BATTLE = _GROUND + GROUND
SIZE = _BATTLE + BATTLE


def rows(state: ArdennesState, survey: Survey, topic: Topic, options: list[Option]) -> Array:
    """The survey may be older than the position, so long as the enemy has not moved since."""
    facts = np.zeros((len(options), SIZE), dtype=np.float32)
    facts[:, topic] = 1
    facts[:, len(Topic) : _UNIT - 1] = (
        survey.side == GERMAN,
        1 / (1 + survey.turns_left),
        state.turn / 10,
        state.night,
    )
    for row, option in zip(facts, options, strict=True):
        row[_UNIT - 1] = option.action.declines or option.action.kind == "dig"
        if option.unit is not None:
            row[_UNIT:_TERMS] = _unit(option.unit)
        if option.terms is not None:
            row[_TERMS:_GROUND] = option.terms / TERM_SCALES
        if option.assault is not None:
            row[_BATTLE:] = _battle(state, option.assault)
    placed = [index for index, option in enumerate(options) if option.hex >= 0]
    if placed:
        mover = options[placed[0]].unit if options[placed[0]].terms is not None else None
        facts[placed, _GROUND:_BATTLE] = _ground(
            state, survey, mover, [options[index].hex for index in placed]
        )
    return facts.clip(-3, 3)


def _unit(unit: Unit) -> tuple[float, ...]:
    counter = unit.counter
    return (
        *(
            unit.attack / 4,
            unit.defense / 4,
            unit.steps - 1 + counter.leaves_remnant,
            counter.morale_modifier,
        ),
        *(counter.mechanized, counter.tank, unit.marks & DISRUPTED > 0, unit.marks & OUT_OF_SUPPLY > 0),
    )


def _ground(state: ArdennesState, survey: Survey, mover: Unit | None, places: list[Hex]) -> Field:
    """For a unit that is to move, most are differences from where it stands."""
    atlas, enemies = survey.atlas, survey.enemies
    moving = mover is not None and mover.hex >= 0
    hexes = np.array([*places, mover.hex if mover is not None and moving else places[0]])
    friends = Troops(state, survey.side, without=mover.id) if mover else survey.friends
    distance = atlas.distance[hexes]
    apart, away = distance[:, friends.hexes], distance[:, enemies.hexes]
    threat, beside = THREAT.take(away) @ enemies.attack, away == 1
    garrison = (apart == 0) @ friends.defense
    defense = garrison + atlas.bonus[survey.side][hexes] + (mover.defense if mover else 1)
    columns = np.array(
        [
            np.log1p(threat / defense),
            np.minimum(away.min(axis=1, initial=FAR), 8) / 3,
            beside @ enemies.defense / 6,
            COVER.take(apart) @ friends.defense / 8,
            garrison / 4,
            (apart == 2).sum(axis=1) / 4,
            (atlas.home[survey.side][enemies.hexes] < atlas.home[survey.side][hexes, None])
            * (away <= 3)
            @ enemies.attack
            / 15,
            atlas.depth[hexes] / (3 if moving else 15),
            survey.lanes[hexes],
            atlas.road[hexes],
            atlas.junction[hexes],
            atlas.victory[hexes],
            atlas.to_objective[hexes] / 3,
            # The rest stand as they are.
            np.log1p(threat) / 2,
            beside.any(axis=1),
            atlas.narrow[hexes],
            atlas.latitude[hexes],
            distance[:, hexes[-1]] * (moving / 4),
        ]
    )
    if moving:
        columns[:-5] -= columns[:-5, -1:]
    return columns[:, :-1].T


def _battle(state: ArdennesState, assault: Assault) -> tuple[float, ...]:
    stakes = assault.stakes
    return (
        *(
            1,
            assault.gain / 6,
            (assault.column - odds.EVEN) / 3,
            stakes.worth / 10,
            stakes.defense / 6,
            stakes.bonus / 2,
        ),
        *(
            stakes.steps / 2,
            stakes.frail / 2,
            1 / (1 + assault.ways_out),
            has(state.board.victory, stakes.target),
        ),
        sum([unit.attack for unit in assault.units]) / 15,
        sum([unit.attack for unit in assault.units if unit.counter.mechanized]) / 10,
    )
