"""The game as the terminal shows it."""

from collections.abc import Mapping
from typing import Final

from fof.core.action import Action
from fof.core.log import Event
from fof.core.ruleset import Line, Presenter
from fof.core.view import View
from fof.core.words import HEADING
from fof.games.eastfront import economy, verbs, victory
from fof.games.eastfront.decisions import Question
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.sequence import date
from fof.games.eastfront.state import EastFrontState, position_of
from fof.games.eastfront.terminal import advice, hexmap, rosters
from fof.games.eastfront.terminal.events import STRESSED, Narration
from fof.games.eastfront.terminal.words import FIREPOWERS
from fof.games.eastfront.terms import AXIS, HALF_YEAR, SIDES, SOVIET, Beachhead, Stage, month_name

HOW_IT_GOES: Final = (
    "Each month has a secret production and two fortnights; in each fortnight both sides take a turn, the "
    "Soviets first in snow. A turn is command, movement, combat, the same again for a blitz, and then the "
    "enemy's supply check. Only blocks within an active HQ's CV in hexes may move. Each activation costs "
    "the HQ a step, and it regains only one a month: spend them with care. A block more than two hexes "
    "from a live railway loses a step each fortnight."
)
FOG: Final = (
    "You see only the backs of enemy blocks. What battles show is remembered, and blurs as blocks are "
    "shuffled in stacks or rebuilt."
)


class EastFrontPresenter(Presenter):
    def __init__(self, scenario: Scenario) -> None:
        self._narration = Narration(scenario.board)

    def briefing(self, view: View) -> list[Line]:
        state = position_of(view)
        paragraphs = [
            state.scenario.situation,
            _terms(state),
            HOW_IT_GOES,
            FOG,
            *state.scenario.sources.origins.sentences(),
        ]
        if state.half_year is not state.scenario.half_year(state.scenario.start):
            paragraphs = [_new_half_year(state), _terms(state)]
        spaced: list[Line] = [line for paragraph in paragraphs for line in (paragraph, "")]
        return spaced[:-1]

    def first_orders(self, view: View) -> list[Line]:
        state, side = position_of(view), SIDES.index(view.side)
        hq = next(
            unit.counter.name for unit in reversed(state.units[side]) if _is_fielded_hq(state, side, unit.id)
        )
        set_up = "`default` takes the proposed set-up. " * (side not in state.tracks.deployed)
        return [
            f"{set_up}Try `activate {hq} here` or `blitz {hq} here`, then `done`; `move BLOCK HEX` for each "
            "block, then `done`. `look` tells what is known of a hex, a place or a block. `hint` suggests an "
            "order, and `auto` plays out a phase."
        ]

    def board(self, view: View) -> list[Line]:
        state, side = position_of(view), SIDES.index(view.side)
        grid = state.board.grid
        fighting = state.occupied[side] & grid.within(state.occupied[1 - side], hexmap.MARGIN)
        is_local = state.tracks.stage not in (Stage.SET_UP, Stage.PRODUCTION, Stage.COMMAND) and fighting
        shown = fighting if is_local else state.occupied[AXIS] | state.occupied[SOVIET]
        return [
            *hexmap.draw(state, *hexmap.window(state, shown)),
            *hexmap.KEY,
            *rosters.stacks(state, 1 - side, is_own=False),
            *rosters.stacks(state, side, is_own=True),
        ]

    def status(self, view: View) -> list[Line]:
        state, side = position_of(view), SIDES.index(view.side)
        tracks, air = state.tracks, state.half_year.air
        levels = [economy.production_level(state, each) for each in (AXIS, SOVIET)]
        today = "" if tracks.stage in (Stage.SET_UP, Stage.PRODUCTION) else f", {tracks.weather.name.lower()}"
        hqs = [f"{unit.counter.name} {unit.cv}" for unit in state.on_map(side) if unit.counter.is_hq]
        facts = (
            f"Production: Axis {levels[AXIS]}, Soviet {levels[SOVIET]}. "
            f"Airstrikes: Axis {FIREPOWERS[air[AXIS]]} fire, Soviet {FIREPOWERS[air[SOVIET]]}."
        )
        own = f"Your HQs: {', '.join(hqs) or 'none'}."
        if victory.is_scored(state, side):
            own += (
                f" Your victory points: {sum(victory.tally(state, side).values())}; the enemy's are hidden."
            )
        if tracks.beachhead in (Beachhead.READY, Beachhead.PLACED) and state.scenario.sea_power:
            own += f" The Soviet beachhead is {tracks.beachhead.value}."
        return [[(f"{date(state)}{today}. ", HEADING), (facts, "")], own]

    def forces(self, view: View) -> list[Line]:
        state, side = position_of(view), SIDES.index(view.side)
        return rosters.order_of_battle(state, 1 - side, False) + rosters.order_of_battle(state, side, True)

    def describe(self, event: Event) -> Line:
        return [(self._narration.words(event.kind, event.data), HEADING if event.kind in STRESSED else "")]

    def chapter(self, view: View) -> str:
        state = position_of(view)
        return state.half_year.name if state.scenario.last_month - state.scenario.start >= HALF_YEAR else ""

    def verbs(self) -> Mapping[str, str]:
        return verbs.HELP

    def inspect(self, view: View, name: str) -> list[Line]:
        return rosters.inspect(position_of(view), SIDES.index(view.side), name)

    def context(self, view: View) -> list[Line]:
        return advice.context(position_of(view), _question(view))

    def note(self, view: View, action: Action) -> str:
        return advice.note(position_of(view), _question(view), action)


def _question(view: View) -> Question:
    question = view.decision
    assert isinstance(question, Question)
    return question


def _is_fielded_hq(state: EastFrontState, side: int, id: int) -> bool:
    return state.scenario.counters[side][id].is_hq and id in state.scenario.armies[side].areas


def _new_half_year(state: EastFrontState) -> str:
    half_year = state.half_year
    news = [
        f"{half_year.name}. Basic production: Axis {half_year.basic[AXIS]}, Soviet {half_year.basic[SOVIET]}."
    ]
    if not half_year.race:
        news.append(f"The Axis handicap is {half_year.handicap:+}.")
    if half_year.paralysis:
        news.append("In snow Axis blocks move one hex and attack at single fire. Axis HQ steps cost more,")
        news.append("and each one lacking at the end scores for the Soviets.")
    if half_year.recall:
        news.append("Every satellite is restricted for good, and the Italians go home.")
    if half_year.standfast:
        news.append("The Axis may activate no HQ in its first turn.")
    return " ".join(news)


def _terms(state: EastFrontState) -> str:
    scenario, chart = state.scenario, state.rules.victory
    last = scenario.half_year(scenario.last_month)
    race = (
        "a Soviet block standing alone on the west edge north of Krakow ends the game: a Soviet major "
        "victory by January 1945, marginal in February, a draw in March, then the Axis wins."
    )
    if last.race and not scenario.is_campaign:
        return f"In the last winter, {race}"
    handicap = last.handicap if scenario.opening.handicap is None else scenario.opening.handicap
    when = "each half-year" if scenario.is_campaign else month_name(scenario.last_month)
    extra = "that half-year's handicap" if scenario.is_campaign else f"a handicap of {handicap:+}"
    levels = ", ".join(f"{level.lead} {level.name}" for level in chart.levels[1:])
    terms = (
        f"At the end of {when} each side scores its production, {chart.hq_step} for each HQ step, and "
        f"-{chart.hq_eliminated} for each eliminated HQ. Other eliminated blocks cost the "
        f"Axis {chart.eliminated[AXIS]} and the Soviets {chart.eliminated[SOVIET]}. The Axis also loses "
        f"for restricted expedition units and unsupplied blocks, and has {extra}. "
        f"The least lead for each victory: {levels}."
    )
    if not scenario.is_campaign:
        return terms
    return f"{terms} In the last winter, {race} Any earlier, it is a Soviet decisive victory."
