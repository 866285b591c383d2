"""The settings of a training run."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated, TypeAlias

import msgspec

from fof.core.errors import BadChoice, BadFile, suggestion
from fof.core.sources import convert, parse_toml

Count = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]
Chance = Annotated[float, msgspec.Meta(ge=0, le=1)]
Names = Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
Positive = Annotated[float, msgspec.Meta(gt=0, le=1e9)]
Rate = Annotated[float, msgspec.Meta(gt=0, le=1)]


class Stage(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True, tag_field="method"):
    """So many rounds, each of which plays some games and then learns from them."""

    scenarios: Names  # they take turns, as do their sides; name one twice to play it twice as often
    opponents: Names = ("script",)  # in turn: any agent, "self", or "pool" for one of its earlier selves
    rounds: Count = 100
    games: Count = 32  # a round
    margin_share: Chance = 0.5  # of the reward that is the margin of victory; the rest is the score
    full_margins: dict[str, Rate] = {}  # by scenario, the margin that earns all of that share; otherwise 1
    memory: Count = 40  # the value and a regression learn from the games of so many rounds
    value_sweeps: Count = 1  # in each, a game's result is passed a few turns further back
    pool_every: Count = 20  # rounds between the selves that join the pool


class Descent(Stage, frozen=True, kw_only=True):
    """It learns by small steps down a gradient."""

    epochs: Count = 4  # passes over the decisions, in each round
    batch: Count = 512  # decisions
    learning_rate: Rate = 0.001


class Imitation(Descent, frozen=True, tag="imitation"):
    """DAgger: a teacher labels its own games first, and then games that the network plays."""

    teacher: str = "script"
    student_share: Chance = 0.7  # of the choices that the network makes, after the first round


class Ppo(Descent, frozen=True, tag="ppo"):
    """Proximal policy optimisation, held near the clone."""

    foresight: Chance = 0.4  # lambda, by the player turn: how far later turns count in an advantage
    clip: Rate = 0.2
    anchor: Annotated[float, msgspec.Meta(ge=0, le=100)] = 0.02  # the weight of its divergence from the clone
    averaging: Count = 20  # the weights that are written are a moving mean over about so many rounds


class Regression(Stage, frozen=True, tag="regression"):
    """Policy iteration by least squares, on every remembered game at once."""

    foresight: Chance = 0.4
    temperature: Positive = 1.0  # above 1, it explores more
    shrinkage: Positive = 1500.0  # toward the script: as if so many turns had shown nothing to be gained
    step: Positive = 7.0  # how much the fitted advantages count, against the script's merits
    by_standing: bool = False  # this stage's scenarios are judged by rule of thumb, and not by the value
    cross_validate: bool = False  # each role follows the fit only as far as held-out games bear it out


AnyStage: TypeAlias = Imitation | Ppo | Regression


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stage: Annotated[tuple[AnyStage, ...], msgspec.Meta(min_length=1)]
    seed: Annotated[int, msgspec.Meta(ge=0)] = 0
    width: Annotated[int, msgspec.Meta(ge=1, le=1024)] = 64  # of each layer

    def schedule(self) -> list[AnyStage]:
        """The stage of each round."""
        return [stage for stage in self.stage for _ in range(stage.rounds)]


def read_settings(name: str) -> Settings:
    """From a TOML file, or by the name of a built-in one."""
    folder = files("fof_configs") / "training"
    built_in = {file.name.removesuffix(".toml"): file for file in folder.iterdir()}
    file = Path(name) if Path(name).is_file() else built_in.get(name)
    if file is None:
        raise BadChoice(f"no training settings {name!r}{suggestion(name, sorted(built_in))}")
    try:
        text = file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise BadFile(f"{name}: {error}") from None
    return convert(parse_toml(text, name), Settings, name)
