import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from fof.cli import main
from fof_training.settings import read_settings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TOY_SIZES = {"--games": "2", "--runs": "1", "--save-run": "1"}
# These wait, take long or need a cluster. Other tests run them, so here they are only parsed.
ONLY_PARSED = re.compile(r"^fof (serve|train)|--ray|--from|runs/|examples\.")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def commands(page):
    return [line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("fof ")]


EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in PAGES
    for number, code in enumerate(blocks(page, "python"))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_a_python_example_runs(code):
    names = {}
    exec(code, names)
    assert names.keys() & {"game", "env"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_a_pages_commands_run_one_after_another(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in commands(page):
        name, *words = shlex.split(line, comments=True)[1:]
        if ONLY_PARSED.search(line):
            main.commands[name].make_context(name, words)
            continue
        words = [TOY_SIZES.get(flag, word) for flag, word in zip(["", *words], words, strict=False)]
        if name == "arena" or "--agent" in words:
            words += ["--workers", "1", *(["--games", "2"] if name == "arena" else [])]
        done = CliRunner().invoke(main, [name, *words], input="1\nquit\n")
        assert done.exit_code == 0, f"{line}\n{done.output}"


def test_the_example_of_training_settings_is_read(tmp_path):
    (example,) = blocks(ROOT / "docs" / "training.md", "toml")
    (tmp_path / "mine.toml").write_text(example)
    assert len(read_settings(str(tmp_path / "mine.toml")).stage) == example.count("[[stage]]")
