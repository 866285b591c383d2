"""Builds plain Python, or with FOF_COMPILE=1 compiles the kernel and the hex games' hot rules with mypyc."""

import os
from pathlib import Path

from setuptools import setup

# By folder, patterns of the modules that the profile of random and scripted play shows to be hot.
KERNEL = {
    "fof/core": "action game history log luck result scenario state steps view",
    "fof/hexes": "*",
}
GAMES = {
    "nato": "* battle/* campaign/* movement/* scenario/* strikes/* supply/*",
    "eastfront": """
        arrivals command control decisions deployment economy lines matching production satellites sequence
        setup state supply terms weather battle/* fog/estimates fog/sightings movement/*
    """,
    "ardennes": """
        breakdown casualties control decisions disguise dumps night positions setup stacking state supply
        terms traffic units zoc combat/* movement/* scenario/counters scenario/ground
    """,
}
# Modules that define msgspec schemas or use numpy stay interpreted.
INTERPRETED = ("__init__.py", "adjutant.py", "encoding.py", "schema.py", "load.py")


def sources():
    games = os.environ.get("FOF_GAMES", "").split() or GAMES  # fewer, for a quick check of the build
    folders = KERNEL | {f"fof/games/{game}": GAMES[game] for game in games}
    paths = [
        path
        for folder, patterns in folders.items()
        for pattern in patterns.split()
        for path in sorted(Path(folder).glob(f"{pattern}.py"))
    ]
    return [path.as_posix() for path in paths if not path.name.endswith(INTERPRETED)]


def extensions():
    if os.environ.get("FOF_COMPILE") != "1":
        return []
    from mypyc.build import mypycify

    level = os.environ.get("FOF_OPTIMISE", "3")
    return mypycify(sources(), group_name="fof_native", opt_level=level, debug_level="0")


setup(ext_modules=extensions())
