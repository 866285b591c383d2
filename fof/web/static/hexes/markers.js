// Markers that lie on hexes and hexsides.

import { svg } from "../dom.js";
import { badge, badgeWidth } from "./counters.js";
import { between, distance } from "./grid.js";
import { curve, path, placed, polygons, text, xy } from "./pen.js";

const ORIGIN = { x: 0, y: 0 };
const TREFOIL = [0, 120, 240].map((turn) => ({
  d: "M1.5 -2.6L5.5 -9.5A11 11 0 0 0 -5.5 -9.5L-1.5 -2.6z",
  transform: `rotate(${turn + 60})`,
}));

// These lie under the pieces.
const BELOW = {
  battle: () => path("battle", polygons([star(12, 62, 44)])),
  earthworks: (grid) => {
    const ring = polygons([grid.corners(ORIGIN, 0.86)]);
    return [path("earthworks", ring), path("earthworks-teeth", ring)];
  },
};
const ABOVE = {
  flag: (grid, { text: letter, color }) =>
    placed(
      { x: -30, y: -21 },
      path("flag", "M0 26V-2h-22l4 9l-4 9h22", { fill: color }),
      text("flag-text", { x: -9.5, y: 11.5 }, letter),
    ),
  chip: (grid, { text: words, color }, row) => badge(words, color, { x: -badgeWidth(words) / 2, y: 38 + row * 14 }),
  gas: () =>
    placed(
      { x: 36, y: 22 },
      path("gas", "M-9 7a6 6 0 0 1 -1 -12a9 9 0 0 1 17 -2a7 7 0 0 1 2 14z"),
      text("gas-text", { x: 0, y: 4 }, "GAS"),
    ),
  fallout: () =>
    placed(
      { x: -36, y: 22 },
      svg("circle", { class: "fallout", r: 13 }),
      TREFOIL.map((blade) => svg("path", blade)),
    ),
  crosshairs: (grid, { text: count }) =>
    placed(
      { x: 32, y: 0 },
      svg("circle", { class: "crosshairs", r: 13 }),
      path("crosshairs", "M-19 0h10M9 0h10M0 -19v10M0 9v10"),
      text("crosshairs-text", { x: 0, y: 5 }, count),
    ),
};
// These lead from one hex to another.
const BETWEEN = {
  breach: (from, to, { text: letter, color }) =>
    placed(
      between(from, to),
      svg("circle", { class: "breach", r: 11, fill: color }),
      letter ? text("flag-text", { x: 0, y: 4.5 }, letter) : path("breach-cross", "M-5 -5l10 10M5 -5l-10 10"),
    ),
  thrust: (from, to, { color }) =>
    svg(
      "g",
      { transform: `translate(${xy(between(from, to))}) rotate(${heading(from, to)})` },
      path("thrust", "M-18 -6h17v-8l20 14l-20 14v-8h-17z", { fill: color }),
    ),
  flight: (from, to) => arrow("flight", [from, to]),
};

export function drawMarkers(grid, markers) {
  const [below, above] = [[], []];
  const chips = new Map();
  for (const marker of markers) {
    const { style } = marker;
    const cell = grid.byId(marker.hex);
    const row = chips.get(cell) ?? 0;
    if (style === "chip") chips.set(cell, row + 1);
    if (style in BETWEEN) above.push(BETWEEN[style](cell, grid.byId(marker.to), marker));
    else (style in BELOW ? below : above).push(placed(cell, (BELOW[style] ?? ABOVE[style])(grid, marker, row)));
  }
  return { below, above };
}

/** A marker as it would lie on a hex at the origin. */
export function sampleMarker(grid, marker) {
  const { style } = marker;
  return style in BETWEEN
    ? BETWEEN[style]({ x: -50, y: 0 }, { x: 50, y: 0 }, marker)
    : (BELOW[style] ?? ABOVE[style])(grid, marker, 0);
}

/** An arrow through the centres of hexes, which keeps clear of the counters at its ends. */
export function arrow(className, points) {
  const [last, before] = [points.at(-1), points.at(-2)];
  const tip = between(last, before, 48 / distance(last, before));
  const tail = between(points[0], points[1], 30 / distance(points[0], points[1]));
  const d = curve([tail, ...points.slice(1, -1), tip]);
  const head = path("arrow-head", "M-4 -11l20 11l-20 11z", {
    transform: `translate(${xy(tip)}) rotate(${heading(before, last)})`,
  });
  return svg("g", { class: `arrow ${className}` }, path("arrow-edge", d), head, path("arrow-line", d));
}

function heading(from, to) {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

function star(rays, outer, inner) {
  return Array.from({ length: rays * 2 }, (_, place) => {
    const [angle, reach] = [(place * Math.PI) / rays, place % 2 ? inner : outer];
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  });
}
