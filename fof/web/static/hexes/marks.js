// The marks on hexes and hexsides: what may be clicked, what is being asked about, and the hint.

import { svg } from "../dom.js";
import { between } from "./grid.js";
import { path, placed, polygons, text, xy } from "./pen.js";

/** The cells that a `place:` or `side:` spot lies on; none, if it is not on the map. */
export function cellsOf(grid, spot) {
  const [kind, name] = parse(spot);
  const cells = (kind === "place" ? [name] : kind === "side" ? name.split("-") : []).map((label) =>
    grid.byLabel(label),
  );
  return cells.every(Boolean) ? cells : [];
}

export function parse(spot) {
  const colon = spot.indexOf(":");
  return [spot.slice(0, colon), spot.slice(colon + 1)];
}

export function middleOf(cells) {
  return between(cells[0], cells.at(-1));
}

export function drawMarks(grid, { choices, selected, hinted }) {
  const hexes = (spots) =>
    [...spots]
      .map((spot) => cellsOf(grid, spot))
      .filter((cells) => cells.length === 1)
      .flat();
  const rings = (cells, scale) => polygons(cells.map((cell) => grid.corners(cell, scale)));
  const open = hexes([...choices].filter(([, { hostile }]) => !hostile).map(([spot]) => spot));
  const targets = hexes([...choices].filter(([, { hostile }]) => hostile).map(([spot]) => spot));
  const reach = polygons(grid.outlines(open));
  const sides = [...choices.keys(), ...selected]
    .map((spot) => [spot, cellsOf(grid, spot)])
    .filter(([, cells]) => cells.length === 2);
  return {
    below: [
      path("reach", reach),
      path("reach-line", reach),
      path("reach-dots", open.map((cell) => `M${xy(cell)}h.1`).join("")),
      path("target-edge", rings(targets, 0.88)),
      path("target", rings(targets, 0.92)),
      path("target-teeth", rings(targets, 0.85)),
      edged("subject", rings(hexes(selected), 0.94)),
    ],
    above: [
      edged("hint", rings(hexes(hinted), 0.9)),
      sides.map(([spot, cells]) =>
        placed(
          middleOf(cells),
          svg("circle", {
            class: `side-choice${hinted.has(spot) ? " hinted" : selected.has(spot) ? " selected" : ""}`,
            r: 18,
          }),
        ),
      ),
      [...choices]
        .map(([spot, { label, hostile }]) => label && hexes([spot]).map((cell) => tag(cell, label, hostile)))
        .filter(Boolean),
    ],
  };
}

function edged(className, d) {
  return [path("mark-edge", d), path(className, d)];
}

function tag({ x, y }, label, hostile) {
  const width = label.length * 11 + 10;
  const plate = svg("rect", { x: -width / 2, y: -11, width, height: 22, rx: 11 });
  return svg(
    "g",
    { class: `tag${hostile ? " hostile" : ""}`, transform: `translate(${x} ${y + 42})` },
    plate,
    text("", { x: 0, y: 6 }, label),
  );
}
