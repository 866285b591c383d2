"""A run's folder: all that is needed to carry on after a kill, in safetensors and never in pickle."""

from collections import defaultdict
from pathlib import Path
from typing import Any, Final, Self, TypeAlias, TypeVar

import msgspec
import numpy as np
import safetensors
import safetensors.numpy
import safetensors.torch
import torch
from filelock import FileLock, Timeout
from numpy.typing import NDArray

from fof.core.errors import BadChoice, BadFile
from fof.core.files import write_atomically
from fof.core.scenario import Scenario
from fof_agents.games import adviser_of
from fof_agents.network import Weights
from fof_agents.weights import read_weights, write_weights
from fof_training.experience import Experience
from fof_training.learner import Learner
from fof_training.regression import Turns
from fof_training.settings import Settings

MODELS: Final = ("model", "clone", "averaged")

Arrays: TypeAlias = dict[str, NDArray[Any]]
Kept = TypeVar("Kept", Experience, Turns)


class RoundReport(msgspec.Struct):
    round: int
    games: int
    decisions: int
    seconds: float
    scores: dict[str, float]  # the mean, by scenario and opponent, while it explores
    figures: dict[str, float]


class Progress(msgspec.Struct):
    settings: Settings
    features_version: int
    reports: list[RoundReport]
    pool: list[str]  # files
    kept: dict[str, list[str]]


class Run:
    """Enter it to hold the folder and restore the learner. Only `checkpoint` makes a round count."""

    def __init__(self, folder: Path, settings: Settings, scenario: Scenario, learner: Learner) -> None:
        self.folder = folder
        self.weights = folder / "weights.safetensors"
        self.pool: list[Weights] = []
        self._checkpoint = folder / "checkpoint.safetensors"
        self._scenario, self._learner = scenario, learner
        self._progress = Progress(settings, adviser_of(scenario).version, [], [], {})
        self._kept: dict[str, Arrays] = {}
        self._lock = FileLock(folder / ".lock", timeout=0)

    def __enter__(self) -> Self:
        if self.weights.exists() and not (self.folder / "kept").is_dir():
            raise BadChoice(
                f"{self.weights} is not from a run, and would be overwritten: choose another --out"
            )
        for name in ("kept", "pool"):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise BadChoice(f"another training run is using {self.folder}") from None
        try:
            if self._checkpoint.exists():
                self._resume()
        except BaseException:
            self._lock.release()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    @property
    def reports(self) -> list[RoundReport]:
        return self._progress.reports

    def keep(self, kind: str, fresh: Kept, rounds: int) -> Kept:
        """This round's, together with that of the last few."""
        name = f"kept/{kind}-{len(self.reports) + 1}.safetensors"
        write_atomically(self.folder / name, safetensors.numpy.save(fresh._asdict()))
        self._kept[name] = fresh._asdict()
        names = self._progress.kept[kind] = [*self._progress.kept.get(kind, []), name][-rounds:]
        return type(fresh)(
            *[np.concatenate([self._kept[each][key] for each in names]) for key in fresh._fields]
        )

    def forget(self, kind: str) -> None:
        self._progress.kept.pop(kind, None)

    def add_to_pool(self, weights: Weights) -> None:
        name = f"pool/round-{len(self.reports) + 1}.safetensors"
        write_weights(self.folder / name, weights, self._scenario, {"rounds": len(self.reports) + 1})
        self._progress.pool.append(name)
        self.pool.append(weights)

    def checkpoint(self, report: RoundReport) -> None:
        self.reports.append(report)
        tensors: dict[str, torch.Tensor] = {}
        for part in MODELS:
            tensors |= {
                f"{part}/{name}": each for name, each in getattr(self._learner, part).state_dict().items()
            }
        for part, optimiser in self._learner.optimisers.items():
            for number, moments in optimiser.state_dict()["state"].items():
                tensors |= {f"{part}/{number}/{name}": each for name, each in moments.items()}
        metadata = {"progress": msgspec.json.encode(self._progress).decode()}
        write_atomically(self._checkpoint, safetensors.torch.save(tensors, metadata))
        for name in self._kept.keys() - {name for names in self._progress.kept.values() for name in names}:
            del self._kept[name]
            (self.folder / name).unlink(missing_ok=True)

    def _resume(self) -> None:
        try:
            with safetensors.safe_open(self._checkpoint, framework="pt") as file:
                progress = msgspec.json.decode((file.metadata() or {})["progress"], type=Progress)
            self._require_same(progress)
            self._restore(safetensors.torch.load_file(self._checkpoint))
            for names in progress.kept.values():
                self._kept |= {name: self._read_kept(name) for name in names}
        except (
            KeyError,
            OSError,
            RuntimeError,
            TypeError,
            msgspec.MsgspecError,
            safetensors.SafetensorError,
        ) as error:
            raise BadFile(f"{self.folder}: its checkpoint is damaged ({error})") from None
        self.pool = [read_weights(self.folder / name, self._scenario) for name in progress.pool]
        progress.settings = self._progress.settings
        self._progress = progress

    def _read_kept(self, name: str) -> Arrays:
        if Path(name).parent != Path("kept"):  # it will be deleted in time
            raise KeyError(name)
        return safetensors.numpy.load_file(self.folder / name)

    def _require_same(self, earlier: Progress) -> None:
        """What is still to come may change, so that a finished run can be made longer."""

        def past(progress: Progress) -> object:
            settings, rounds = progress.settings, len(earlier.reports)
            stages = [msgspec.structs.replace(stage, rounds=1) for stage in settings.schedule()[:rounds]]
            return settings.seed, settings.width, progress.features_version, stages

        if past(earlier) != past(self._progress):
            raise BadChoice(
                f"{self.folder} holds a run with other settings or features: choose another --out"
            )

    def _restore(self, tensors: dict[str, torch.Tensor]) -> None:
        parts: dict[str, dict[str, torch.Tensor]] = defaultdict(dict)
        for key, tensor in tensors.items():
            part, _, name = key.rpartition("/")
            parts[part][name] = tensor
        for part in MODELS:
            getattr(self._learner, part).load_state_dict(parts[part])
        for part, optimiser in self._learner.optimisers.items():
            numbers = optimiser.state_dict()["param_groups"][0]["params"]
            moments = {number: parts[key] for number in numbers if (key := f"{part}/{number}") in parts}
            optimiser.load_state_dict(optimiser.state_dict() | {"state": moments})
