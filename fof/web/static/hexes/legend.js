// The key to the map, drawn with the map's own pens.

import { el, svg } from "../dom.js";
import { badge, badgeWidth, counterIcon } from "./counters.js";
import { lines } from "./lines.js";
import { sampleMarker } from "./markers.js";
import { drawMarks } from "./marks.js";
import { path, placed, polygons } from "./pen.js";
import { sites } from "./sites.js";
import { ground, waters } from "./terrain.js";

const CROSSING = new Set(["road", "highway", "rail"]);

export function legend(grid, chart, badges) {
  const [cell] = grid.cells;
  const around = grid.neighbours(cell);
  const outline = polygons([grid.corners(cell)]);
  const swatch = (...shapes) =>
    svg(
      "svg",
      { class: "hexes hexes-icon", viewBox: `${cell.x - 66} ${cell.y - 66} 132 132`, width: 64, height: 64 },
      path("ground-clear", outline),
      path("hex-grid", outline),
      shapes,
    );
  const marked = (marks) =>
    swatch(Object.values(drawMarks(grid, { choices: new Map(), selected: new Set(), hinted: new Set(), ...marks })));
  const spot = `place:${cell.label}`;
  const choice = (hostile) => ({ choices: new Map([[spot, { label: "", hostile }]]) });
  const sampleLine = (style) => {
    const pairs = [around[0], around[CROSSING.has(style) ? 3 : 1]].map((other) => [cell, other]);
    return style === "channel" ? waters(grid, [], pairs) : lines(grid, style, pairs);
  };
  const { key } = chart;
  return el(
    "div",
    { class: "hexes-legend" },
    section("Terrain", [
      ...chart.grounds.map((each) =>
        entry(swatch(each.style === "water" ? waters(grid, [cell], []) : ground(grid, each.style, [cell])), each),
      ),
      ...chart.lines.filter(({ pairs }) => pairs.length).map((each) => entry(swatch(sampleLine(each.style)), each)),
      ...chart.sites
        .filter(({ captions }) => captions.length)
        .map((each) =>
          entry(swatch(sites(grid, each.style, [[cell, each.style === "entry" ? each.captions[0][1] : ""]])), each),
        ),
    ]),
    section(
      "Pieces",
      key.pieces.map(([piece, words]) => entry(counterIcon(piece, badges), reading(words))),
      "Dots are steps, and a number in a circle counts a stack. Rest the mouse on a stack to fan it out. A faded piece has acted.",
    ),
    section("Markers", [
      ...key.badges.map((each) => entry(label(each), { name: each.meaning })),
      ...key.markers.map(([marker, name]) =>
        entry(marker.style === "chip" ? label(marker) : swatch(placed(cell, sampleMarker(grid, marker))), { name }),
      ),
    ]),
    section("Orders", [
      entry(marked(choice(false)), { name: "may be chosen" }),
      entry(marked(choice(true)), { name: "may be attacked" }),
      entry(marked({ selected: new Set([spot]) }), { name: "in question" }),
      entry(marked({ hinted: new Set([spot]) }), { name: "advised by the hint" }),
    ]),
  );
}

function label({ text, color }) {
  const size = { viewBox: "-27 -10 54 20", width: 64, height: 24 };
  return svg("svg", { class: "hexes hexes-icon", ...size }, badge(text, color, { x: -badgeWidth(text) / 2, y: 0 }));
}

function reading(words) {
  const [name, note] = words.split(": ");
  return { name, note };
}

function section(title, entries, note) {
  return el("section", {}, el("h3", {}, title), note && el("p", {}, note), el("ul", {}, entries));
}

function entry(picture, { name, note }) {
  return el("li", {}, picture, el("span", {}, el("b", {}, name), note ? el("small", {}, note) : null));
}
