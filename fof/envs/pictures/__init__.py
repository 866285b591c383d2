"""A view as a picture, drawn from the browser's scene. Within a scenario every picture has the same size."""

from PIL import Image

from fof.core.catalog import scenery_of
from fof.core.view import View
from fof.envs.pictures import cards, hexes, text
from fof.envs.pictures.pen import PAPER, TABLE, Pen

HEADING = 64  # pixels
BOARDS = {"hexes": hexes.board, "cards": cards.board}  # by `Scenery.kind`


def picture(view: View) -> Image.Image:
    scenery = scenery_of(view.data)
    board = BOARDS.get(scenery.kind, text.board)(view)
    whole = Image.new("RGB", (board.width, board.height + HEADING), TABLE)
    whole.paste(board, (0, HEADING))
    scores = [f"{name} {value:g}" for name, value in scenery.score(view).items()]
    status = "  |  ".join([scenery.side_name(view.side), scenery.date(view), view.phase, *scores])
    for row, line in enumerate((status, view.prompt)):
        Pen(whole).write((10, 19 + 26 * row), line, 17, PAPER, width=board.width - 20, anchor="lm")
    return whole
