"""Cutting the script's ratings down to a few different ideas, and leaving out what matters little."""

import numpy as np

from fof.core.action import Action
from fof.games.ardennes.terms import ALLIED
from fof_agents.ardennes.answers import Destinations, Option, Ratings, Term, Topic
from fof_agents.ardennes.assault import Assault
from fof_agents.ardennes.survey import Survey

MOST = 6
HOPELESS = -7.0  # the merit below which an action is not shown
IN_DOUBT = -3.3  # the merit of a second choice that makes a decision worth weighing
FRONT = 3  # hexes from the enemy
REAL_CHOICE = 5  # hexes between two marches in the rear
WORTH_A_MARCH = 1.0  # logits over staying put: for less, a unit could be sent to and fro for ever
LIGHT = 6  # attack and defense factors together: such a unit is left to the script, unless it mans the front
# The script's own choice is given a lead, so that a policy drawn from the merits seldom departs from it.
LEAD = 1.5


def of_ratings(ratings: Ratings) -> list[Option]:
    options = sorted(ratings.options, key=lambda option: -option.merit)
    if ratings.topic is Topic.ATTACK:
        options = _attacks(options)
    return _against_the_best(options[:MOST])


def _attacks(options: list[Option]) -> list[Option]:
    """The order of good attacks matters little, so only the best two stand against stopping."""
    attacks = [option.action for option in options if option.assault][:2]
    return [option for option in options if not option.assault or option.action in attacks]


def of_destinations(choice: Destinations, survey: Survey, assault: Assault | None) -> list[Option]:
    """The best; staying put; the best elsewhere; and the safest, the most forward and the best in contact."""
    unit, hexes, merits, distance = choice.unit, choice.hexes, choice.merits, survey.atlas.distance
    best = int(merits.argmax())
    picks, stays = [best], unit.hex >= 0 and hexes[0] == unit.hex
    holds_the_front = (
        choice.topic is Topic.LINE and unit.side == ALLIED and survey.nearest[hexes[best]] < FRONT
    )
    if unit.attack + unit.defense <= LIGHT and not holds_the_front:
        return [Option(choice.actions[best], 0.0)]
    sound = merits > merits[best] + HOPELESS + LEAD
    if stays and best:
        picks.append(0)
        sound[1:] &= merits[1:] > merits[0] + WORTH_A_MARCH
    nearest, apart = survey.nearest[hexes], distance[hexes[best]][hexes]
    in_the_rear = nearest[best] > FRONT and not (stays and nearest[0] <= FRONT)
    left = sound & (apart >= (REAL_CHOICE if in_the_rear else 1))
    if not (left.any() or (len(picks) > 1 and sound[0] and not in_the_rear)):
        return [Option(choice.actions[best], 0.0)]
    left[picks] = False
    forward = survey.atlas.home[unit.side][hexes]
    for leaning in (0, -3 * choice.terms[Term.DANGER] - 2 * forward, 2 * forward, 5 * (nearest == 1)):
        if not left.any():
            break
        picks.append(int(np.where(left, merits + leaning, -np.inf).argmax()))
        left &= distance[hexes[picks[-1]]][hexes] > (choice.topic in (Topic.PUSH, Topic.ERRAND))
    terms = choice.terms[:, picks] - choice.terms[:, 0 if stays else best, None]
    options = [
        Option(
            choice.actions[pick], merits[pick], unit, int(hexes[pick]), assault if pick == best else None, row
        )
        for pick, row in zip(picks, terms.T, strict=True)
    ]
    return _against_the_best(options)


def _against_the_best(options: list[Option]) -> list[Option]:
    """Each action once: strategic movement is one, whatever its goal."""
    firsts: dict[Action, Option] = {}
    for option in options:
        firsts.setdefault(option.action, option)
    best, *others = firsts.values()
    others = [option._replace(merit=option.merit - best.merit - LEAD) for option in others]
    if all(option.merit < IN_DOUBT for option in others):
        others = []
    return [best._replace(merit=0.0), *[o for o in others if o.merit > HOPELESS or o.action.declines]]
