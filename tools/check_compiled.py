"""Compile a copy of the project, and check that it plays the same seeds as the plain one.

python tools/check_compiled.py [--games N] [--keep DIR] [GAME...]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import fof

ROOT = Path(__file__).parent.parent
# The games that have compiled modules, each with the scenario that its script also plays.
SCRIPTED = {"nato": "nato/baltap-1983", "eastfront": "eastfront/s43", "ardennes": "ardennes/six-turn"}
PARTS = ("fof", "agents", "decks", "training", "configs", "tools", "tests", "benchmarks")
FILES = ("setup.py", "pyproject.toml", "README.md", "LICENSE")


def python(root: Path, *arguments: str, **settings: str) -> str:
    """The output of Python, run on the project in that folder."""
    path = os.pathsep.join(str(root / part) for part in (".", "agents", "decks", "training", "configs"))
    environment = os.environ | settings | {"PYTHONPATH": path}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=root, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}python {' '.join(arguments)} failed in {root}")
    return done.stdout


def build(copy: Path, games: list[str]) -> None:
    for part in PARTS:
        shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(ROOT / name, copy)
    python(copy, "setup.py", "build_ext", "--inplace", FOF_COMPILE="1", FOF_GAMES=" ".join(games))
    python(copy, "-c", "import fof; assert fof.compiled")


def digests(root: Path, games: list[str], count: int) -> list[str]:
    scenarios = [name for name in fof.scenarios() if name.partition("/")[0] in games]
    play = ("tools/playthroughs.py", "--games", str(count), "--agent")
    at_random = python(root, *play, "random", *scenarios)
    by_script = python(root, *play, "script", *[SCRIPTED[game] for game in games])
    return (at_random + by_script).splitlines()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME", help=f"of {', '.join(SCRIPTED)}; by default all")
    parser.add_argument("--games", type=int, default=2, help="of each scenario")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="build in this new folder, and leave it")
    arguments = parser.parse_args()
    games = arguments.names or list(SCRIPTED)
    if unknown := set(games) - set(SCRIPTED):
        parser.error(f"unknown game {min(unknown)!r}")
    if arguments.keep and arguments.keep.exists():
        parser.error(f"{arguments.keep} exists")

    with tempfile.TemporaryDirectory() as scratch:
        copy = (arguments.keep or Path(scratch)).resolve()
        build(copy, games)
        plain, compiled = (digests(root, games, arguments.games) for root in (ROOT, copy))
    if different := [one for one, other in zip(plain, compiled, strict=True) if one != other]:
        sys.exit("\n".join(["The compiled engine plays these differently:", *different]))
    print(f"The compiled engine plays all {len(plain)} games as the plain one does.")


if __name__ == "__main__":
    main()
