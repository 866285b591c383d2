// What is drawn across the cards: tactical controls, lines of fire, phone lines and nets.

import { svg } from "../dom.js";
import { at, path, rect, text } from "./blocks.js";
import { GUTTER } from "./grid.js";

const LANE = 13; // how far a PDF keeps to its right, so that answering fire has a lane of its own
export const through = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** 2.4.1 */
export function controls({ lines, first_column, last_column, last_row }, grid) {
  const [left, right] = [grid.left(first_column) - GUTTER / 2, grid.left(last_column + 1) - GUTTER / 2];
  const below = (row) => grid.top(row - 1) - GUTTER / 2;
  return [
    path("boundary", `M${left} ${below(1)}V${below(last_row + 1)}M${right} ${below(1)}V${below(last_row + 1)}`),
    lines.map(({ row, names }) => [
      path(names.every((name) => name.startsWith("PL")) ? "control phase" : "control", `M26 ${below(row)}H${right}`),
      names.map((name, index) =>
        at(
          1,
          below(row) - 5 + index * 13,
          "control-name",
          rect(null, 0, 0, 26, 12, 2),
          text("middle", 13, 9.5, name, 9.5, 23),
        ),
      ),
    ]),
  ];
}

/** The point at which a line from a neighbouring card enters this one: the middle of a side, or a corner. */
function gate(from, to, grid) {
  const [origin, box, centre] = [grid.centre(from), grid.boxes.get(to), grid.centre(to)];
  const [dx, dy] = [Math.sign(centre.x - origin.x), Math.sign(centre.y - origin.y)];
  const length = Math.hypot(dx, dy);
  const lane = dx && dy ? LANE * 0.7 : LANE;
  return {
    x: centre.x - (dx * (box.width + GUTTER)) / 2 - (dy * lane) / length,
    y: centre.y - (dy * (box.height + GUTTER)) / 2 + (dx * lane) / length,
    angle: (Math.atan2(dy, dx) * 180) / Math.PI,
  };
}

/** 6.3: the shaft runs under the counters, and a head lies over each border that the fire crosses. */
export function pdf({ cards, friendly }, grid) {
  const known = cards.filter((name) => grid.boxes.has(name));
  const gates = known.slice(1).map((name, index) => gate(known[index], name, grid));
  if (!gates.length) return {};
  const kind = `pdf ${friendly ? "friendly" : "enemy"}`;
  const d = through([grid.centre(known[0]), ...gates]);
  const head = ({ x, y, angle }, index) => {
    const transform = `translate(${x} ${y}) rotate(${angle}) scale(${index === gates.length - 1 ? 1 : 0.6})`;
    return svg("path", { class: "head", transform, d: friendly ? "M13 0L-9-10V10z" : "M14 0L-12-11l7 11l-7 11z" });
  };
  return {
    shaft: svg("g", { class: kind }, path("casing", d), path("shaft", d)),
    heads: svg("g", { class: kind }, gates.map(head)),
  };
}

/** 4.3.4 */
export function wire(names, grid) {
  const ends = names.map((name) => grid.centre(name));
  if (!ends.every(Boolean)) return null;
  const d = through(ends.map(({ x, y }) => ({ x: x + 34, y: y + 8 })));
  return svg("g", { class: "wire" }, path("casing", d), path("shaft", d));
}

/** 13.7: the wall that two cards share. */
export function attachments(cards, grid) {
  const pairs = cards.flatMap((card) => (card.face?.attached ?? []).map((other) => [card.name, other]));
  return pairs
    .filter(([one, other]) => one < other && grid.boxes.has(other))
    .map(([one, other]) => {
      const { x, y, angle } = gate(one, other, grid);
      return svg("rect", {
        class: "attached",
        x: -16,
        y: -LANE - 18,
        width: 32,
        height: 36,
        transform: `translate(${x} ${y}) rotate(${angle})`,
      });
    });
}

/** A radio or phone link between two counters. */
export function link(one, other) {
  const [from, to] = [one.grip, other.grip];
  const bow = { x: (from.x + to.x) / 2 + (to.y - from.y) / 7, y: (from.y + to.y) / 2 - Math.abs(to.x - from.x) / 7 };
  const d = `M${from.x} ${from.y}Q${bow.x} ${bow.y} ${to.x} ${to.y}`;
  return svg("g", { class: "link" }, path("casing", d), path("shaft", d));
}
