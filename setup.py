"""Builds plain Python, or with FOF_COMPILE=1 compiles the kernel and NATO's rules with mypyc."""

import os
from pathlib import Path

from setuptools import setup

# Patterns of the modules to compile. Those that define msgspec schemas or use numpy stay interpreted.
COMPILED = [
    "fof/core/action.py",
    "fof/core/game.py",
    "fof/core/history.py",
    "fof/core/log.py",
    "fof/core/luck.py",
    "fof/core/result.py",
    "fof/core/scenario.py",
    "fof/core/state.py",
    "fof/core/steps.py",
    "fof/core/view.py",
    "fof/hexes/*.py",
    "fof/games/nato/*.py",
    "fof/games/nato/battle/*.py",
    "fof/games/nato/campaign/*.py",
    "fof/games/nato/movement/*.py",
    "fof/games/nato/scenario/*.py",
    "fof/games/nato/strikes/*.py",
    "fof/games/nato/supply/*.py",
]
INTERPRETED = ("__init__.py", "adjutant.py", "encoding.py", "schema.py", "load.py")


def extensions():
    if os.environ.get("FOF_COMPILE") != "1":
        return []
    from mypyc.build import mypycify

    paths = [path for pattern in COMPILED for path in sorted(Path().glob(pattern))]
    sources = [path.as_posix() for path in paths if not path.name.endswith(INTERPRETED)]
    level = os.environ.get("FOF_OPTIMISE", "3")
    return mypycify(sources, group_name="fof_native", opt_level=level, debug_level="0")


setup(ext_modules=extensions())
