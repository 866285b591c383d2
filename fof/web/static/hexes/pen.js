// Path data. Nature's lines wander by a noise that depends on the place alone, so a map is always the same.

import { svg } from "../dom.js";
import { between, keyOf } from "./grid.js";

const TILE = 900;

/** From -1 to 1. */
export function noise({ x, y }, salt = 0) {
  let hash =
    Math.imul(Math.round(x), 374761393) ^ Math.imul(Math.round(y), 668265263) ^ Math.imul(salt + 1, 1274126177);
  hash = Math.imul(hash ^ (hash >>> 15), 2246822519);
  hash = Math.imul(hash ^ (hash >>> 13), 3266489917);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 31 - 1;
}

export function shaken(point, amount, salt = 0) {
  return { x: point.x + noise(point, salt) * amount, y: point.y + noise(point, salt + 1) * amount };
}

/** Puts a shaken point between each two. */
export function wandering(points, amount, closed, salt = 0) {
  return points.flatMap((point, place) => {
    const next = points[closed ? (place + 1) % points.length : place + 1];
    return next ? [point, shaken(between(point, next), amount, salt)] : [point];
  });
}

export function xy({ x, y }) {
  return `${+x.toFixed(1)} ${+y.toFixed(1)}`;
}

export function straight(points) {
  return `M${points.map(xy).join("L")}`;
}

export function polygons(loops) {
  return loops.map((loop) => `${straight(loop)}Z`).join("");
}

/** From the first point to the last, through the middle of each step. */
export function curve(points) {
  const bends = points.slice(1, -1).map((point, place) => `Q${xy(point)} ${xy(between(point, points[place + 2]))}`);
  return `M${xy(points[0])}L${xy(between(points[0], points[1]))}${bends.join("")}L${xy(points.at(-1))}`;
}

export function blob(loop) {
  const bends = loop.map((point, place) => `Q${xy(point)} ${xy(between(point, loop[(place + 1) % loop.length]))}`);
  return `M${xy(between(loop.at(-1), loop[0]))}${bends.join("")}Z`;
}

/** Joins segments end to end, from one fork or loose end to the next. */
export function chains(segments) {
  const meeting = Map.groupBy(
    segments.flatMap(([one, other]) => [
      [one, other],
      [other, one],
    ]),
    ([from]) => keyOf(from),
  );
  const nameOf = ([one, other]) => keyOf(between(one, other));
  const used = new Set();
  const found = [];
  const forksFirst = [...meeting.values()].sort((one, other) => (one.length === 2) - (other.length === 2));
  for (const first of forksFirst.flat()) {
    const chain = [first[0]];
    for (let step = first; step && !used.has(nameOf(step));) {
      used.add(nameOf(step));
      chain.push(step[1]);
      const onward = meeting.get(keyOf(step[1]));
      step = onward.length === 2 && onward.find((each) => !used.has(nameOf(each)));
    }
    if (chain.length > 1) found.push(chain);
  }
  return found;
}

/** Many shapes in a few paths, one for each part of the map, so that the browser can skip those out of sight. */
export function tiled(className, shapes, dataOf) {
  const tiles = Map.groupBy(shapes, (shape) => {
    const { x, y } = shape[0] ?? shape;
    return `${Math.floor(x / TILE)} ${Math.floor(y / TILE)}`;
  });
  return svg(
    "g",
    { class: className },
    [...tiles.values()].map((tile) => svg("path", { d: tile.map(dataOf).join("") })),
  );
}

export function path(className, d, attributes = {}) {
  return svg("path", { class: className, d, ...attributes });
}

export function text(className, { x, y }, words, attributes = {}) {
  return svg("text", { class: className, x: +x.toFixed(1), y: +y.toFixed(1), ...attributes }, words);
}

export function placed(point, ...children) {
  return svg("g", { transform: `translate(${xy(point)})` }, children);
}
