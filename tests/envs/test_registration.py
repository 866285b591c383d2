import subprocess
import sys

import pytest

MAKE = "print(gymnasium.make('fof:EastFront-v0').unwrapped.side, len(gymnasium.spec('Nato-v0').kwargs))"


def output_of(code):
    command = [sys.executable, "-W", "error::UserWarning", "-c", code]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


@pytest.mark.parametrize(
    "imports",
    [
        "import gymnasium",
        "import gymnasium, fof",
        "import fof, importlib.util; importlib.util.find_spec('gymnasium'); import gymnasium.spaces",
    ],
)
def test_the_environments_are_registered_whichever_is_imported_first(imports):
    assert output_of(f"{imports}; {MAKE}") == "axis 1"


def test_the_command_line_starts_without_the_heavy_libraries():
    heavy = "{'gymnasium', 'numpy', 'rich', 'prompt_toolkit', 'fastapi', 'torch'}"
    assert output_of(f"import sys, fof.cli; print(sorted({heavy} & set(sys.modules)))") == "[]"
