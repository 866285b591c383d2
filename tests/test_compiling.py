"""What would break the compiled build only as it runs. `tools/check_compiled.py` tries the build itself."""

import ast
import importlib
import pkgutil
import runpy
import sys
from pathlib import Path

import fof
import fof_agents

ROOT = Path(__file__).parent.parent


def classes_of(module):
    return [
        each
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
    ]


def allows_interpreted_subclasses(cls):
    tree = ast.parse(Path(sys.modules[cls.__module__].__file__).read_text("utf-8"))
    node = next(each for each in tree.body if isinstance(each, ast.ClassDef) and each.name == cls.__name__)
    return any("allow_interpreted_subclasses" in ast.unparse(each) for each in node.decorator_list)


def test_no_class_is_built_on_one_that_compiling_closes_to_it(monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.delenv("FOF_GAMES", raising=False)
    sources = runpy.run_path("setup.py")["sources"]()
    compiled = {path.removesuffix(".py").replace("/", ".") for path in sources}
    assert "fof.core.game" in compiled
    names = [
        each.name
        for package in (fof, fof_agents)
        for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        if each.name.startswith(("fof.core", "fof.hexes", "fof.games", "fof_agents"))
    ]
    closed = [
        f"{cls.__module__}.{cls.__name__}({base.__name__})"
        for name in names
        if name not in compiled
        for cls in classes_of(importlib.import_module(name))
        for base in cls.__bases__
        if base.__module__ in compiled and not allows_interpreted_subclasses(base)
    ]
    assert not closed, "list their modules in setup.py too"
