"""Registers the Gymnasium ids without importing Gymnasium, which is slower to import than this package.

`gymnasium.make("fof:Nato-v0")` imports this package only if nothing has yet. So where this package comes
first, it has to notice Gymnasium's arrival.
"""

import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

from fof.core.shelf import SHELF

GYMNASIUM = "gymnasium"


def register_environments() -> None:
    """Now, or else as soon as Gymnasium is imported."""
    if gymnasium := sys.modules.get(GYMNASIUM):
        _register(gymnasium)
    else:
        sys.meta_path.insert(0, _Lookout())


def _register(gymnasium: ModuleType) -> None:
    for box in SHELF.values():
        gymnasium.register(box.gymnasium_id, "fof.envs:GameEnv", kwargs={"scenario": box.default_scenario})


class _Lookout(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != GYMNASIUM:
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            spec = finder.find_spec(name, path, target)
            if spec is not None and spec.loader is not None:
                spec.loader = _LoadThenRegister(spec, spec.loader)
                return spec
        return None


class _LoadThenRegister(Loader):
    def __init__(self, spec: ModuleSpec, loader: Loader) -> None:
        self._spec, self._loader = spec, loader

    def exec_module(self, module: ModuleType) -> None:
        self._spec.loader = vars(module)["__loader__"] = self._loader  # its declared type varies by Python
        self._loader.exec_module(module)
        _register(module)
