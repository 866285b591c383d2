"""Weights files: safetensors, stamped with their game and the version of its features."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import safetensors
import safetensors.numpy

from fof.core.errors import BadFile
from fof.core.files import write_atomically
from fof.core.scenario import Scenario
from fof.core.shelf import SHELF
from fof_agents.briefing import Sizes
from fof_agents.games import adviser_of
from fof_agents.network import Weights, layer_sizes

FORMAT = "fof-weights"
FORMAT_VERSION = "1"


def shipped_weights(scenario: Scenario) -> Path:
    adviser_of(scenario)  # refuses a game that has none
    return Path(__file__).parent / SHELF[scenario.game].package / "net.safetensors"


def write_weights(path: Path, weights: Weights, scenario: Scenario, origin: Mapping[str, object]) -> None:
    """`origin` says how they were made."""
    metadata = {**_stamp(scenario), "checksum": _checksum(weights), "origin": json.dumps(origin)}
    write_atomically(path, safetensors.numpy.save(dict(weights), metadata))


def read_weights(path: Path, scenario: Scenario) -> Weights:
    try:
        with safetensors.safe_open(path, framework="numpy") as file:
            metadata = file.metadata() or {}
            _check_stamp(path, metadata, scenario)
            weights = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
    except FileNotFoundError:
        raise BadFile(f"{path}: no such file") from None
    except (OSError, TypeError, safetensors.SafetensorError) as error:
        raise BadFile(f"{path}: not a whole safetensors file ({error})") from None
    layers = _checked_layers(path, weights, scenario)
    if metadata.get("checksum") != _checksum(weights):
        raise BadFile(f"{path}: damaged, for its layers do not match its checksum")
    return layers


def _checksum(weights: Weights) -> str:
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(name.encode() + weights[name].astype("<f4").tobytes())
    return digest.hexdigest()


def _stamp(scenario: Scenario) -> dict[str, str]:
    return {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": scenario.game,
        "features_version": str(adviser_of(scenario).version),
    }


def _check_stamp(path: Path, metadata: Mapping[str, str], scenario: Scenario) -> None:
    version = metadata.get("format_version", "")
    if metadata.get("format") == FORMAT and version.isdecimal() and float(version) > int(FORMAT_VERSION):
        raise BadFile(f"{path}: written in format {version} by a newer fof; this one reads {FORMAT_VERSION}")
    for key, wanted in _stamp(scenario).items():
        if metadata.get(key) != wanted:
            raise BadFile(f"{path}: its {key} is {metadata.get(key)!r}, but {scenario.id} needs {wanted!r}")


def _checked_layers(path: Path, weights: Weights, scenario: Scenario) -> Weights:
    layers = {}
    width = weights["row.bias"].size if "row.bias" in weights else 0
    for layer, (inputs, outputs) in layer_sizes(Sizes.of(adviser_of(scenario)), width).items():
        for name, shape in ((f"{layer}.weight", (outputs, inputs)), (f"{layer}.bias", (outputs,))):
            if name not in weights or weights[name].shape != shape:
                raise BadFile(f"{path}: {name} is missing or has the wrong shape")
            if not np.isfinite(weights[name]).all():
                raise BadFile(f"{path}: {name} holds numbers that are not finite")
            layers[name] = weights[name]
    return layers
