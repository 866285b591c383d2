"""A hex game's board: markers and stacks on the printed map."""

from functools import lru_cache

from PIL import Image

from fof.core.catalog import scenery_of
from fof.core.game import start_game
from fof.core.scenario import Scenario
from fof.core.view import View
from fof.envs.pictures.hex_map import HexMap
from fof.envs.pictures.pen import INK, PAPER, Pen, Point
from fof.hexes.scene.position import Marker, Piece, Position
from fof.hexes.sets import Hex

COUNTER = 0.62  # its side, in hexes
SIDE_COLORS = (INK, "#ffffff")  # of the edges of each side's counters
DEEPEST_STACK = 4  # that is drawn


def board(view: View) -> Image.Image:
    printed = _printed_map(view.data)
    position: Position = scenery_of(view.data).scene(view)
    image = printed.image.copy()
    pen = Pen(image)
    stacks: dict[Hex, list[Piece]] = {}
    for piece in position.pieces:
        if piece.hex in printed.centres and piece.shape != "ghost":
            stacks.setdefault(piece.hex, []).append(piece)
    for marker in position.markers:
        _draw_marker(pen, printed, marker)
    for hex_, stack in stacks.items():
        _draw_stack(pen, printed.centres[hex_], COUNTER * printed.width, stack)
    return image


@lru_cache(maxsize=4)
def _printed_map(scenario: Scenario) -> HexMap:
    view = start_game(scenario, 0, False).view(scenario.sides[0])
    return HexMap(scenery_of(scenario).backdrop(view))


def _draw_marker(pen: Pen, printed: HexMap, marker: Marker) -> None:
    x, y = printed.centres[marker.hex]
    if marker.to in printed.centres:
        pen.line([(x, y), printed.centres[marker.to]], marker.color, 3)
    else:
        pen.polygon(printed.corners(marker.hex, 0.94), outline=marker.color, width=2)
        pen.write((x, y + 0.2 * printed.width), marker.text, 0.17 * printed.width, marker.color, halo=True)


def _draw_stack(pen: Pen, centre: Point, side: float, stack: list[Piece]) -> None:
    """The top piece's name, values and steps; or what a hidden block is thought to be."""
    shown = stack[-DEEPEST_STACK:]
    for depth, piece in enumerate(shown):
        shift = 0.09 * side * ((len(shown) - 1) / 2 - depth)
        x, y = centre[0] + shift, centre[1] + shift
        pen.box((x, y), (side, side), piece.livery.color, SIDE_COLORS[piece.side], 2)
    top = stack[-1]
    ink = top.livery.ink
    name, _, values = top.note.rpartition(":") if top.shape == "back" else (top.name, "", top.values)
    pen.write((x, y - 0.28 * side), name, 0.25 * side, ink, width=0.9 * side)
    pen.write((x, y + 0.04 * side), values, 0.33 * side, ink, width=0.9 * side)
    if top.shape != "back":
        steps, most = top.steps
        for step in range(most):
            at = (x + 0.18 * side * (step - (most - 1) / 2), y + 0.32 * side)
            pen.disc(at, 0.055 * side, ink if step < steps else None, ink)
    if len(stack) > 1:
        corner = (centre[0] + side / 2, centre[1] + side / 2)
        pen.disc(corner, 0.17 * side, PAPER, INK)
        pen.write(corner, str(len(stack)), 0.27 * side)
