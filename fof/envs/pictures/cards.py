"""A board of terrain cards, with the markers and counters on each."""

from math import ceil, sqrt

from PIL import Image

from fof.core.catalog import scenery_of
from fof.core.scene import Json
from fof.core.view import View
from fof.envs.pictures import text
from fof.envs.pictures.pen import INK, PAPER, TABLE, Pen, Point

FRIENDLY, ENEMY = "#3f6b35", "#a3281e"
GAP = 6  # pixels between cards
HEAD = 58  # pixels of a card that its name and markers take
LARGEST_COUNTER = 64
SHADES = ("#ece5c7", "#d5dcab", "#bccf9a", "#a5bf8b")  # by concealment


def board(view: View) -> Image.Image:
    """The map may grow, so the cards are scaled to fill the picture."""
    scene = scenery_of(view.data).scene(view)
    if not scene.get("cards"):
        return text.board(view)
    image = Image.new("RGB", text.SIZE, TABLE)
    pen, cards = Pen(image), [card for card in scene["cards"] if _matters(card)]
    rows, columns = [card["row"] for card in cards], [card["column"] for card in cards]
    across = image.width / (max(columns) - min(columns) + 1)
    down = image.height / (max(rows) - min(rows) + 1)
    centres = {
        card["name"]: ((card["column"] - min(columns) + 0.5) * across, (max(rows) - card["row"] + 0.5) * down)
        for card in cards
    }
    size = (across - GAP, down - GAP)
    for card in cards:
        _draw_card(pen, centres[card["name"]], size, card)
    for pdf in scene["pdfs"]:
        points = [centres[name] for name in pdf["cards"] if name in centres]
        pen.line(points, (FRIENDLY if pdf["friendly"] else ENEMY) + "a0", 4)
    for card in cards:
        _draw_units(pen, centres[card["name"]], size, card)
    return image


def _matters(card: Json) -> bool:
    return bool(card["in_bounds"] or card["chits"] or any(area["units"] for area in card["areas"]))


def _draw_card(pen: Pen, centre: Point, size: Point, card: Json) -> None:
    face, goal = card["face"], card["goal"]
    if face is None:
        shade, title = "#b9b6a8", "Staging area" if card["staging"] else ""
    else:
        shade = SHADES[max(0, min(face["concealment"][0], len(SHADES) - 1))]
        title = f"{face['terrain']} +{'/+'.join(map(str, face['concealment']))}"
    edge = INK if goal is None else "#2e9d46" if goal["met"] else "#e8a317"
    pen.box(centre, size, shade, edge, 1 if goal is None else 4)
    tags = [*card["tags"], *(tag for area in card["areas"] for tag in area["tags"])]
    lines = (
        (f"{card['name']}  {title}", 16, INK),
        (", ".join(tag["text"] for tag in tags), 13, "#1546a0"),
        (", ".join(map(_chit_words, card["chits"])), 13, ENEMY),
    )
    left, top = centre[0] - size[0] / 2 + 8, centre[1] - size[1] / 2 + 14
    for row, (words, points, color) in enumerate(lines):
        pen.write((left, top + 17 * row), words, points, color, width=size[0] - 16, anchor="lm")


def _chit_words(chit: Json) -> str:
    kind = {"contact": "PC", "vof": "VOF", "mines": ""}.get(chit["kind"], chit["kind"])
    return f"{'US ' * chit['friendly']}{kind} {chit['text']}"


def _draw_units(pen: Pen, centre: Point, size: Point, card: Json) -> None:
    units = [(unit, area) for area in card["areas"] for unit in area["units"]]
    if not units:
        return
    across, down = size[0] - 12, size[1] - HEAD - 6
    abreast = max(ceil(sqrt(len(units) * across / down)), int(across // LARGEST_COUNTER))
    side = min(across / abreast, down / ceil(len(units) / abreast))
    left, top = centre[0] - across / 2, centre[1] - size[1] / 2 + HEAD
    for place, (unit, area) in enumerate(units):
        row, column = divmod(place, abreast)
        _draw_counter(pen, (left + (column + 0.5) * side, top + (row + 0.5) * side), side - 3, unit, area)


def _draw_counter(pen: Pen, centre: Point, side: float, unit: Json, area: Json) -> None:
    """Its name; its steps and VOF; its cover; and whether it is pinned, exposed or unspotted."""
    pen.box(centre, (side, side), FRIENDLY if unit.get("friendly") else ENEMY)
    lines = (
        unit["id"],
        f"{unit.get('steps', 0)} {unit.get('team', '').partition('_')[0] or unit.get('vof', '')}",
        area["name"] if "kind" in area else "",
        next((mark for mark in ("pinned", "exposed", "unspotted") if unit.get(mark)), ""),
    )
    for row, words in enumerate(lines):
        at = (centre[0], centre[1] + (row - 1.5) * 0.23 * side)
        pen.write(at, words, 0.22 * side, PAPER if row < 2 else "#ffe066", width=side - 2)
