// The printed map, drawn once.

import { svg } from "../dom.js";
import { boxAround, nearest, RADIUS, WIDTH } from "./grid.js";
import { lines } from "./lines.js";
import { path, polygons, straight, text, tiled } from "./pen.js";
import { names, sites } from "./sites.js";
import { ground, patterns, waters } from "./terrain.js";

const MARGIN = 150;
const DIGIT = 7.2; // the width of one in a hex's number
const LEAST_NAMED = 7; // hexes of a region

/** The hexes in play, and a little around them. */
export function extent(grid, chart) {
  return boxAround(grid.decode(chart.in_play), MARGIN);
}

export function drawMap(grid, chart, box) {
  const isNear = ({ x, y }) =>
    Math.abs(x - box.x - box.width / 2) < box.width / 2 + WIDTH * 2 &&
    Math.abs(y - box.y - box.height / 2) < box.height / 2 + WIDTH * 2;
  const shown = grid.cells.filter(isNear);
  const inPlay = grid.decode(chart.in_play);
  const cellsOf = (pairs) => pairs.map((pair) => pair.map((id) => grid.byId(id))).filter(([one]) => isNear(one));
  const spread = ({ hexes }) => overTheEdge(grid, grid.decode(hexes).filter(isNear));
  const drawn = (kinds) => kinds.map(({ style, pairs }) => lines(grid, style, cellsOf(pairs)));
  const places = chart.sites.map(({ style, captions }) => ({
    style,
    captions: captions.map(([id, caption]) => [grid.byId(id), caption]).filter(([cell]) => isNear(cell)),
  }));
  const frame = `M${box.x - 1} ${box.y - 1}h${box.width + 2}v${box.height + 2}h${-box.width - 2}Z`;
  const edge = polygons(grid.outlines(grid.cells));
  return [
    svg("defs", {}, patterns()),
    path("ground-clear", frame),
    chart.grounds.filter(({ style }) => style !== "water").map((each) => ground(grid, each.style, spread(each))),
    drawn(chart.lines.filter(isRiver)),
    waters(
      grid,
      ofStyle(chart.grounds, "water").flatMap(spread),
      ofStyle(chart.lines, "channel").flatMap(({ pairs }) => cellsOf(pairs)),
    ),
    tiled("hex-grid", shown, (cell) => straight(grid.corners(cell).slice(0, 4))),
    chart.regions.map((region) => regionName(grid, region, new Set(inPlay))),
    drawn(chart.lines.filter((each) => !isRiver(each) && each.style !== "channel")),
    places.map(({ style, captions }) => sites(grid, style, captions)),
    numbers(grid, shown),
    inPlay.length < grid.cells.length && path("out-of-play", frame + polygons(grid.outlines(inPlay))),
    path("margin", frame + edge),
    path("map-edge", edge),
    names(grid, places),
  ];
}

function ofStyle(kinds, style) {
  return kinds.filter((each) => each.style === style);
}

function isRiver({ style }) {
  return style.endsWith("river");
}

/** So that a forest or a sea runs off the map, and has no shore along its edge. */
function overTheEdge(grid, cells) {
  return [...cells, ...cells.flatMap((cell) => grid.neighbours(cell).filter(({ label }) => !label))];
}

/** One element for each row, which places its digits one by one. */
function numbers(grid, cells) {
  const rows = Map.groupBy(cells, ({ y }) => Math.round(y));
  const rise = grid.pointy ? RADIUS * 0.6 : WIDTH * 0.36;
  const lettered = [...rows].map(([y, row]) => {
    const xs = row.flatMap(({ x, label }) =>
      [...label].map((_, place) => (x + (place - (label.length - 1) / 2) * DIGIT).toFixed(1)),
    );
    return svg("text", { x: xs.join(" "), y: y - rise }, row.map(({ label }) => label).join(""));
  });
  return svg("g", { class: "hex-numbers" }, lettered);
}

function regionName(grid, { name, hexes, water }, inPlay) {
  const cells = grid.decode(hexes).filter((cell) => inPlay.has(cell));
  if (cells.length < LEAST_NAMED) return null;
  const mean = (axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const middle = nearest(cells, { x: mean("x"), y: mean("y") });
  const row = cells.filter(({ y }) => y === middle.y).filter((cell, _, all) => isJoined(cell, middle, all));
  const { x, width } = boxAround(row, WIDTH / 2);
  const size = Math.min(water ? 44 : 84, (width / name.length) * (water ? 1.3 : 0.95));
  return text(water ? "sea-name" : "region-name", { x: x + width / 2, y: middle.y + size / 3 }, name, {
    "font-size": size.toFixed(),
  });
}

function isJoined(cell, middle, row) {
  const [west, east] = [Math.min(cell.x, middle.x), Math.max(cell.x, middle.x)];
  return row.filter(({ x }) => x >= west && x <= east).length > (east - west) / WIDTH;
}
