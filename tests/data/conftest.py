import pytest

from fof.core.catalog import load_scenario
from fof.core.data.exporting import export


class Folder:
    """An exported scenario, to edit."""

    def __init__(self, path):
        self.path = path

    def edit(self, name, old, new):
        file = self.path / name
        text = file.read_text("utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), "utf-8")

    def line_of(self, name, text):
        lines = (self.path / name).read_text("utf-8").split("\n")
        return next(number for number, line in enumerate(lines, start=1) if text in line)

    def load(self, **options):
        return load_scenario(self.path, options)


@pytest.fixture
def exported(tmp_path):
    def make(scenario, options=None, name="mine"):
        export(load_scenario(scenario, options).sources, tmp_path / name)
        return Folder(tmp_path / name)

    return make


@pytest.fixture
def own_chart(fof_home):
    def write(name, text):
        path = fof_home / "charts" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write
