"""The terminal's board, for a game or a moment that has no other."""

from PIL import Image

from fof.core.catalog import presenter_of
from fof.core.ruleset import plain
from fof.core.view import View
from fof.envs.pictures.pen import PAPER, Pen

SIZE = (1600, 1280)
COLUMNS = 104


def board(view: View) -> Image.Image:
    image = Image.new("RGB", SIZE, PAPER)
    pen, lines = Pen(image), [plain(line) for line in presenter_of(view.data).board(view)]
    across, down = SIZE[0] / COLUMNS, min(26, SIZE[1] / (len(lines) + 1))
    for row, line in enumerate(lines, 1):
        for column, letter in enumerate(line, 2):  # one by one, to keep the columns
            pen.write((column * across, row * down), letter, down * 0.75)
    return image
