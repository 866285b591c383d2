"""Compile and install a copy of the project, and check that it plays the same seeds as the plain one.

python tools/check_compiled.py [--games N] [--installed DIR] [GAME...]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import fof

ROOT = Path(__file__).resolve().parent.parent
# For each game, the scenario that its script also plays.
SCRIPTED = {
    "fof": "fof/normandy-1",
    "nato": "nato/baltap-1983",
    "eastfront": "eastfront/edelweiss",
    "ardennes": "ardennes/six-turn",
}
NEVER_COMPILED = ("agents", "decks", "training", "configs")
FILES = ("setup.py", "mypyc.ini", "pyproject.toml", "README.md", "LICENSE")
# The checker's audits try pickles, saves, views, encodings and wording.
AUDIT = """
import sys, fof
from fof.core.catalog import load_scenario
from fof.core.checker import check_random_game
assert fof.compiled, "the engine is not compiled"
for name in sys.argv[1:]:
    check_random_game(load_scenario(name), 0, audit_every=100)
"""


def python(engine: Path, *arguments: str, **settings: str) -> str:
    """The output of Python, with the `fof` package of that folder and this one's agents and scenarios."""
    path = os.pathsep.join(map(str, [*[ROOT / part for part in NEVER_COMPILED], engine]))
    environment = os.environ | settings | {"PYTHONPATH": path}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=engine, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}python {' '.join(arguments)} failed in {engine}")
    return done.stdout


def install(games: list[str], scratch: Path) -> Path:
    """From a copy, because a build leaves files beside its sources."""
    copy, target = scratch / "sources", scratch / "installed"
    for part in ("fof", *NEVER_COMPILED):
        shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in FILES:
        shutil.copy(ROOT / name, copy)
    pip = (
        "-m",
        "pip",
        "install",
        "--no-build-isolation",
        "--no-deps",
        "--no-compile",
        "--target",
        str(target),
    )
    python(copy, *pip, ".", FOF_COMPILE="1", FOF_GAMES=" ".join(games))
    return target


def digests(engine: Path, games: list[str], count: int) -> list[str]:
    scenarios = [name for name in fof.scenarios() if name.partition("/")[0] in games]
    play = (str(ROOT / "tools" / "playthroughs.py"), "--games", str(count), "--agent")
    at_random = python(engine, *play, "random", *scenarios)
    by_script = python(engine, *play, "script", *[SCRIPTED[game] for game in games])
    return (at_random + by_script).splitlines()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME", help=f"of {', '.join(SCRIPTED)}; by default all")
    parser.add_argument("--games", type=int, default=1, help="of each scenario")
    parser.add_argument(
        "--installed", type=Path, metavar="DIR", help="build nothing: check the compiled fof that is in DIR"
    )
    arguments = parser.parse_args()
    games = arguments.names or list(SCRIPTED)
    if unknown := set(games) - set(SCRIPTED):
        parser.error(f"unknown game {min(unknown)!r}")
    if arguments.installed and not (arguments.installed / "fof").is_dir():
        parser.error(f"fof is not installed in {arguments.installed}")

    with tempfile.TemporaryDirectory() as scratch:
        engine = (arguments.installed or install(games, Path(scratch))).resolve()
        python(engine, "-c", AUDIT, *[SCRIPTED[game] for game in games])
        plain, compiled = (digests(each, games, arguments.games) for each in (ROOT, engine))
    if different := [one for one, other in zip(plain, compiled, strict=True) if one != other]:
        sys.exit("\n".join(["The compiled engine plays these differently:", *different]))
    print(f"The compiled engine plays all {len(plain)} games as the plain one does.")


if __name__ == "__main__":
    main()
