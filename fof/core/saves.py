"""Saving a game, and resuming it where it was left or at a checkpoint."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from fof.core import save_format
from fof.core.catalog import build_scenario, presenter_of, ruleset_of
from fof.core.errors import BadChoice, BadFile, FofError, IllegalAction
from fof.core.files import write_atomically
from fof.core.game import Game
from fof.core.history import Boundary, Checkpoint, Move
from fof.core.log import Chunk, Event, Log
from fof.core.luck import restore_luck
from fof.core.mending import restore_scenario
from fof.core.result import Result
from fof.core.save_format import Agreement, PastTurn, Position, SavedCheckpoint, SaveFile, Summary
from fof.core.scenario import Scenario

EventRow = tuple[int, str, str, dict[str, Any], str]


class SaveRewound(UserWarning):
    """A save's last few actions are no longer legal, so it resumes at the phase boundary before them."""


def save(game: Game, path: str | PathLike[str]) -> None:
    """Write `game` to `path`. Whatever goes wrong, a file already there stays whole."""
    write_atomically(Path(path), encode_save(game, {}))


def load(path: str | PathLike[str]) -> Game:
    return resume(read_save(Path(path)), str(path))


def encode_save(game: Game, table: dict[str, Any]) -> bytes:
    if game.boundary is None:
        raise BadChoice("a sampled game cannot be saved until its current phase has ended")
    log = game.boundary.state.log
    file = SaveFile(
        format=save_format.FORMAT,
        version=save_format.FORMAT_VERSION,
        scenario=game.scenario,
        rules_version=ruleset_of(game.data).version,
        options=dict(game.data.sources.options),
        summary=Summary(game.turn, game.state.phase, game.result.reason if game.result else None),
        table=table,
        position=_position(game.boundary),
        actions=[(str(action), luck) for action, luck in game.since],
        logging=log.enabled,
        log=[msgspec.Raw(chunk.to_json()) for chunk in log.chunks],
        files=dict(game.data.sources.texts),
        checkpoints=[
            SavedCheckpoint(each.label, each.turns_begun, each.chunks, _packed(each))
            for each in game.checkpoints
        ],
        earlier=game.earlier,
    )
    if game.agreed and game.result:
        file.agreement = Agreement(game.result.outcome, game.result.margin, game.result.reason)
    return save_format.encode(file)


def read_save(path: Path) -> SaveFile:
    try:
        with path.open("rb") as file:
            content = file.read(save_format.LARGEST_SAVE + 1)
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror}") from None
    if len(content) > save_format.LARGEST_SAVE:
        limit = save_format.LARGEST_SAVE // save_format.MEGABYTE
        raise BadFile(f"{path}: larger than the {limit} MB that a save may be")
    return save_format.decode(content, str(path))


def resume(file: SaveFile, where: str) -> Game:
    with _reading(where):
        build = restore_scenario if file.untouched else build_scenario
        data = build(file.scenario, file.files, file.options)
        if file.rules_version > (known := ruleset_of(data).version):
            raise BadFile(f"played under rules version {file.rules_version} of a newer fof; this has {known}")
        game = _game_at(data, file.position, _restore_log(file), _restore_checkpoints(file), file.earlier)
        game = _after(game, file.actions, where)
        if not file.untouched:  # a corrected rule must never find fault with a game that was played fairly
            _examine(game)
        if agreed := file.agreement:
            game.end_by_agreement(Result(game.sides, agreed.outcome, agreed.margin, agreed.reason))
        return game


def go_back(game: Game, index: int) -> Game:
    """Another game, as this one stood at its checkpoint of that index."""
    checkpoint = game.checkpoints[index]
    position = _past_turn(checkpoint).position
    with _reading(f"the checkpoint at {checkpoint.label}"):
        log = Log(True, game.state.log.chunks[: checkpoint.chunks])
        return _game_at(game.data, position, log, game.checkpoints[: index + 1], ())


def moves_after(game: Game, index: int) -> tuple[Move, ...]:
    """From the checkpoint of that index to the next, or to the present."""
    if index + 1 < len(game.checkpoints):
        return _past_turn(game.checkpoints[index + 1]).moves
    return game.earlier + tuple((str(action), luck) for action, luck in game.since)


def _position(boundary: Boundary) -> Position:
    state = boundary.state
    return Position(
        state.turn, state.phase, state.reveals, boundary.decisions, state.luck.to_data(), state.to_data()
    )


def _packed(checkpoint: Checkpoint) -> str:
    if (boundary := checkpoint.boundary) is not None:
        checkpoint.packed = save_format.pack(PastTurn(_position(boundary), checkpoint.moves))
        checkpoint.boundary = None
    return checkpoint.packed


def _past_turn(checkpoint: Checkpoint) -> PastTurn:
    return save_format.unpack(_packed(checkpoint), f"the checkpoint at {checkpoint.label}")


@contextmanager
def _reading(where: str) -> Iterator[None]:
    try:
        yield
    except FofError as error:
        raise BadFile(f"{where}: {error}") from None
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        # Each game reads its own position, and a damaged one can fail in any of these ways.
        raise BadFile(f"{where}: the position is damaged ({type(error).__name__}: {error})") from error


def _restore_log(file: SaveFile) -> Log:
    chunks = [msgspec.json.decode(chunk, type=list[EventRow]) for chunk in file.log]
    return Log(file.logging, tuple(Chunk(tuple(Event(*row) for row in rows)) for rows in chunks))


def _restore_checkpoints(file: SaveFile) -> tuple[Checkpoint, ...]:
    checkpoints = []
    for saved in file.checkpoints:
        checkpoints.append(Checkpoint(saved.label, saved.turns_begun, saved.chunks))
        checkpoints[-1].packed = saved.packed
    return tuple(checkpoints)


def _game_at(
    data: Scenario,
    position: Position,
    log: Log,
    checkpoints: tuple[Checkpoint, ...],
    earlier: tuple[Move, ...],
) -> Game:
    state = data.new_state()
    state.turn, state.phase, state.reveals = position.turn, position.phase, position.reveals
    state.restore(position.state)
    state.luck, state.log = restore_luck(position.luck), log
    game = Game(data, state, dict(position.decisions))
    game.checkpoints, game.earlier = checkpoints, earlier
    game.advance()
    return game


def _after(at_boundary: Game, actions: list[Move], where: str) -> Game:
    game = at_boundary.copy()
    for text, luck in actions:
        try:
            game.apply(text, luck)
        except (IllegalAction, BadChoice) as error:
            message = f"{where}: resuming from the start of the phase, because the rules now refuse {error}"
            warnings.warn(message, SaveRewound, stacklevel=4)
            return at_boundary
    return game


def _examine(game: Game) -> None:
    """Meet now, while the file can still be blamed, whatever an edit or a bad disk has broken."""
    if game.result is None:
        game.state.check()
    presenter = presenter_of(game.data)
    for event in game.state.log.events():
        presenter.describe(event)
    for side in game.sides:
        view = game.view(side)
        for show in (presenter.briefing, presenter.board, presenter.status, presenter.forces):
            show(view)
