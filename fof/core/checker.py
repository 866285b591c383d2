"""The random-play checker: what must hold in every game, whatever its rules."""

import json
import pickle
from collections.abc import Mapping
from random import Random

from fof.core.action import Action
from fof.core.agent import Agent
from fof.core.catalog import encoding_of, presenter_of
from fof.core.errors import IllegalAction
from fof.core.game import Game, start_game
from fof.core.save_format import decode
from fof.core.saves import encode_save, resume
from fof.core.scenario import Scenario
from fof.core.view import View

MOST_DECISIONS = 100_000
MOST_ACTIONS_WORDED = 20  # in one audit, spread over those on offer
TWIN_DECISIONS = 8  # how long a copy is played beside its original


def check_random_game(
    scenario: Scenario,
    seed: int,
    audit_every: int = 50,
    shells: bool = True,
    stop_after: int | None = None,
    agents: Mapping[str, Agent] | None = None,
) -> Game:
    """Play one game at random, or its first `stop_after` decisions, and raise AssertionError at a fault.

    With `agents`, they choose in place of chance.
    Every decision is checked for dead ends and broken invariants. About one in `audit_every` (none,
    if that is 0) is audited: copies, saves and views and, with `shells`, the encoding and the presenter.
    """
    chooser, auditor = Random(seed), Random(-seed - 1)
    game = start_game(scenario, seed)
    for count in range(MOST_DECISIONS):
        try:
            is_last = game.result is not None or count == stop_after
            if audit_every and (is_last or auditor.randrange(audit_every) == 0):
                audit(game, auditor, shells)
            if is_last:
                _check_log(game, shells)
                _check_ending(game)
                return game
            _check_decision(game)
            side = game.to_act or ""
            game.apply(agents[side].act(game.view(side)) if agents else chooser.choice(game.legal_actions()))
        except Exception as error:
            error.add_note(f"{scenario.id}, seed {seed}, decision {count}: {game!r}")
            raise
    raise AssertionError(f"{scenario.id}, seed {seed}: no end after {MOST_DECISIONS} decisions")


def audit(game: Game, random: Random, shells: bool = True) -> None:
    before = fingerprint(game)
    _check_twins(game, random)
    for side in game.sides:
        _check_view(game, side)
        if shells:
            _check_encoding(game.view(side))
            _check_presenter(game.view(side))
    _check_refusals(game)
    assert fingerprint(game) == before, "looking at a game, or playing a copy of it, changed it"


def fingerprint(game: Game) -> str:
    """The whole game as text, secrets and luck included."""
    state = game.state
    return json.dumps(
        {
            "progress": [state.turn, state.phase, game.to_act, [type(step).__name__ for step in state.stack]],
            "legal": [str(action) for action in game.legal_actions()],
            "decisions": game.decisions,
            "luck": state.luck.to_data(),
            "state": state.to_data(),
            "log": [event.to_dict() for event in state.log.events()],
            "result": state.result and state.result.to_dict(),
        },
        sort_keys=True,
    )


def _check_decision(game: Game) -> None:
    assert game.to_act in game.sides
    actions = game.legal_actions()
    assert actions, "a dead end"
    assert len({str(action).lower() for action in actions}) == len(actions), f"two read alike: {actions}"
    game.state.check()


def _check_ending(game: Game) -> None:
    result = game.result
    if result is None:
        return
    assert result.reason
    assert game.to_act is None
    assert not game.legal_actions()
    scores = [result.score(side) for side in game.sides]
    assert all(-1 <= score <= 1 for score in scores)
    assert len(scores) == 1 or sum(scores) == 0


def _check_log(game: Game, shells: bool) -> None:
    for event in game.state.log.events():
        assert json.loads(json.dumps(event.data)) == event.data, f"not plain JSON data: {event}"
        if shells:
            presenter_of(game.data).describe(event)


def _check_twins(game: Game, random: Random) -> None:
    """A copy, a pickle and a save all play on alike."""
    twins = {
        "a copy": game.copy(),
        "a pickle": pickle.loads(pickle.dumps(game)),
        "a save": resume(decode(encode_save(game, {}), "save"), "save"),
    }
    _assert_alike(game, twins)
    lead = game.copy()
    for _ in range(TWIN_DECISIONS):
        if lead.result is None:
            action = str(random.choice(lead.legal_actions()))
            for each in (lead, *twins.values()):
                each.apply(action)
    _assert_alike(lead, twins)


def _assert_alike(game: Game, twins: dict[str, Game]) -> None:
    expected = fingerprint(game)
    for name, twin in twins.items():
        found = fingerprint(twin)
        assert found == expected, f"{name} differs: {_first_difference(expected, found)}"


def _first_difference(one: str, other: str) -> str:
    place = next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
    start = max(0, place - 120)
    return f"...{one[start : place + 60]} / ...{other[start : place + 60]}"


def _check_view(game: Game, side: str) -> None:
    """A game with other secrets and luck gives the same view, so the view holds none."""
    view = game.view(side)
    seen = json.dumps(view.to_dict(), sort_keys=True)
    sample = view.sample(1)
    again = sample.view(side)
    found = json.dumps(again.to_dict(), sort_keys=True)
    assert found == seen, f"a sample gives {side} another view: {_first_difference(seen, found)}"
    assert fingerprint(again.sample(2)) == fingerprint(view.sample(2)), "a sample draws on more than the view"
    if sample.result is None:
        sample.state.check()
        sample.apply(sample.legal_actions()[0])
        assert json.dumps(view.to_dict(), sort_keys=True) == seen, "playing a sample changed the view"


def _check_refusals(game: Game) -> None:
    for kind in dict.fromkeys(action.kind for action in game.legal_actions()):
        for wrong in (Action(kind, "no-such-thing"), Action(kind), Action("no-such-verb")):
            if wrong in game.legal_actions():
                continue
            try:
                game.apply(wrong)
            except IllegalAction:
                continue
            raise AssertionError(f"{wrong} was accepted")


def _check_encoding(view: View) -> None:
    encoding = encoding_of(view.data)
    observation = encoding.observe(view)
    assert observation.shape == (encoding.observation_size,)
    assert observation.dtype.name == "float32"
    assert (abs(observation) <= 1).all(), f"outside -1..1 at {(abs(observation) > 1).nonzero()}"
    assert (encoding.observe(view.sample(3).view(view.side)) == observation).all(), "it observes a secret"
    indices = [encoding.index(view, action) for action in view.legal_actions()]
    assert len(set(indices)) == len(indices), f"two actions share an index: {view.legal_actions()}"
    assert all(0 <= index < encoding.action_count for index in indices)


def _check_presenter(view: View) -> None:
    presenter = presenter_of(view.data)
    assert view.prompt
    assert presenter.board(view)
    assert presenter.briefing(view)
    presenter.first_orders(view)
    presenter.status(view)
    presenter.forces(view)
    if view.decision is not None:
        presenter.context(view)
    actions = view.legal_actions()
    for action in actions:
        assert action.kind in presenter.verbs(), f"no help for {action.kind!r}"
        assert action.kind == action.kind.lower()
        assert str(action).split() == [word for word in (action.kind, action.target) if word], f"{action!r}"
    for action in actions[:: len(actions) // MOST_ACTIONS_WORDED + 1]:
        presenter.note(view, action)
        presenter.inspect(view, action.target)
