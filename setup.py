"""Builds plain Python, or with FOF_COMPILE=1 compiles the kernel and the games' hot rules with mypyc."""

import os
import sys
import tomllib
from pathlib import Path

from setuptools import setup

# By folder, patterns of the modules that profiles of random, observed and scripted play show to be hot.
KERNEL = {
    "fof/core": "action game history log luck result scenario state steps view",
    "fof/envs": "arrays",
    "fof/hexes": "actions crossings flood grid hexsides reach rolls sets slate",
}
GAMES = {
    "fof": """
        census decisions draws piles places sequence state terms unit units campaign/bookkeeping
        campaign/state command/carrying command/communications command/display command/impulses
        command/menus/* command/movement command/offers command/planning command/preparation
        command/reconstitution command/refit command/signals command/skills command/spending
        encoding/card_rows encoding/mission_row encoding/sections encoding/sheet encoding/table
        encoding/unit_rows enemy/activity fire/aftermath fire/ammunition fire/concentration fire/effects
        fire/engagement fire/grenades fire/hits fire/lines fire/ncm fire/spotting fire/support fire/targets
        fire/volume higher_hq/orders terrain/cover terrain/ground terrain/layout terrain/sight
    """,
    "nato": """
        airspace cities decisions forces headquarters notation presence sequence special stacking state
        surrender units zoc battle/attackers battle/coordination battle/odds battle/planning
        battle/questions battle/record campaign/activation campaign/fortifications campaign/record
        campaign/reforger encoding/counters encoding/observation encoding/planes encoding/tracks movement/*
        scenario/board scenario/counters scenario/scenario strikes/air strikes/record strikes/resolution
        supply/lines supply/markers supply/phases supply/resupply supply/tracing
    """,
    "eastfront": """
        arrivals command control decisions economy lines observation politics production satellites sequence
        setup state supply terms weather battle/fire battle/phase battle/round fog/estimates fog/sightings
        movement/* scenario/board scenario/scenario
    """,
    "ardennes": """
        breakdown bridges casualties control decisions disguise dumps night observation positions sequence
        setup stacking state supply terms traffic units zoc combat/attackers combat/declaration
        combat/disengagement combat/odds combat/phase movement/* scenario/board scenario/counters
        scenario/ground
    """,
}
PACKAGES = {"fof": "fields_of_fire"}  # where that is not the game's name
COMPILED_AGAINST = ("msgspec", "mypy", "mypy_extensions", "numpy")


def sources():
    games = os.environ.get("FOF_GAMES", "").split() or GAMES  # fewer, for a quick check of the build
    folders = KERNEL | {f"fof/games/{PACKAGES.get(game, game)}": GAMES[game] for game in games}
    found = []
    for folder, patterns in folders.items():
        for pattern in patterns.split():
            paths = sorted(Path(folder).glob(f"{pattern}.py"))
            if not paths:
                raise FileNotFoundError(f"setup.py lists {folder}/{pattern}.py, which does not exist")
            found += [path.as_posix() for path in paths if path.name != "__init__.py"]
    return found


def requirements():
    """What compiling needs, in the versions that pyproject.toml names."""
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["dev"]
    return [each for each in wanted if each.startswith(COMPILED_AGAINST)]


def extensions():
    """One library for all, so that a build either compiles every module or fails."""
    from mypyc.build import mypycify

    level = os.environ.get("FOF_OPTIMISE", "1")  # three quarters of the time is spent in Python's own code
    built = mypycify(
        ["--config-file=mypyc.ini", *sources()], group_name="fof_native", opt_level=level, debug_level="0"
    )
    for extension in built if sys.platform != "win32" else []:
        # Warnings about generated C take long to find, and a new compiler's would fail the build.
        # The loops worth vectorizing are those of `&` and `|` on sets of hexes.
        extension.extra_compile_args = [*extension.extra_compile_args, "-w", "-ftree-vectorize"]
    return built


def settings():
    if os.environ.get("FOF_COMPILE") != "1":
        return {}
    if {"egg_info", "dist_info"} & set(sys.argv):  # pip is asking what to install before it builds
        return {"setup_requires": requirements()}
    return {"ext_modules": extensions()}


if __name__ == "__main__":
    setup(**settings())
