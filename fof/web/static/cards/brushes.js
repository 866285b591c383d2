// The strokes from which terrain is painted. Each takes a canvas: { add, random }.
// Like shapes are gathered into one path, so that a card costs a dozen elements.

import { svg } from "../dom.js";

export const WIDTH = 360;
export const HEIGHT = 260;

/** A blank painting whose random numbers depend on `seed` alone, so that a card always looks the same. */
export function canvas(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  const group = svg("g", { "stroke-linecap": "round", "stroke-linejoin": "round" });
  const random = (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return low + ((state >>> 8) / 2 ** 24) * (high - low);
  };
  const add = (d, fill, stroke, width = 1, more = {}) =>
    group.append(svg("path", { d, fill: fill ?? "none", stroke, "stroke-width": width, ...more }));
  return { group, random, add };
}

const n = (value) => value.toFixed(1);
export const each = (points, shape) => points.map(shape).join("");
export const box = (x, y, w, h) => `M${n(x)} ${n(y)}h${n(w)}v${n(h)}h${n(-w)}z`;
export const through = (points) => `M${points.map(([x, y]) => `${n(x)} ${n(y)}`).join("L")}`;
export const disc = (x, y, r, ry = r) =>
  `M${n(x - r)} ${n(y)}a${n(r)} ${n(ry)} 0 1 0 ${n(2 * r)} 0a${n(r)} ${n(ry)} 0 1 0 ${n(-2 * r)} 0`;

/** Points on a grid of this pitch, each shaken by up to `jitter` of it, and kept with chance `share`. */
export function scatter({ random }, pitch, jitter = 0.45, share = 1) {
  const points = [];
  for (let y = pitch / 3; y < HEIGHT + pitch / 2; y += pitch) {
    for (let x = pitch / 3; x < WIDTH + pitch / 2; x += pitch) {
      const point = [x + random(-jitter, jitter) * pitch, y + random(-jitter, jitter) * pitch];
      if (random() < share) points.push(point);
    }
  }
  return points;
}

/** A line that wanders from one point to another. */
export function wander({ random }, [x1, y1], [x2, y2], sway, steps = 24) {
  const phase = random(0, 6);
  const length = Math.hypot(x2 - x1, y2 - y1);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    const off = (sway * (Math.sin(phase + share * 7) + Math.sin(phase + share * 17) / 3)) / length;
    return [x1 + (x2 - x1) * share - (y2 - y1) * off, y1 + (y2 - y1) * share + (x2 - x1) * off];
  });
}

function outline({ random }, x, y, r, corners, roughness, squash = 1) {
  const turn = random(0, 6);
  return Array.from({ length: corners }, (_, corner) => {
    const angle = turn + (corner / corners) * 2 * Math.PI;
    const reach = r * random(1 - roughness, 1 + roughness);
    return [x + reach * Math.cos(angle), y + reach * squash * Math.sin(angle)];
  });
}

/** A smooth, irregular patch. */
export function blob(on, x, y, r, squash = 0.7) {
  const points = outline(on, x, y, r, 7, 0.3, squash);
  const middle = (index) => points[index % 7].map((value, axis) => n((value + points[(index + 1) % 7][axis]) / 2));
  return `M${middle(0)}${each(points, (_, index) => `Q${points[(index + 1) % 7].map(n)} ${middle(index + 1)}`)}`;
}

/** The ground: one colour, mottled with another. */
export function soil(on, colour, mottle) {
  on.add(box(0, 0, WIDTH, HEIGHT), colour);
  const patches = each(scatter(on, 85, 0.5, 0.7), ([x, y]) => blob(on, x, y, on.random(25, 55)));
  on.add(patches, mottle, null, 0, { opacity: 0.55 });
}

export function furrows(on, x, y, w, h, colour, line, upright) {
  on.add(box(x, y, w, h), colour);
  let d = "";
  for (let at = 4; at < (upright ? w : h); at += 7) {
    d += upright ? `M${n(x + at)} ${n(y + 2)}v${n(h - 4)}` : `M${n(x + 2)} ${n(y + at)}h${n(w - 4)}`;
  }
  on.add(d, null, line, 1.3, { opacity: 0.6 });
}

/** Round crowns seen from above, lit from the north-west. */
export function trees(on, points, size, [dark, mid, light]) {
  const crowns = points.map(([x, y]) => [x, y, size * on.random(0.75, 1.2)]);
  const crown = (x, y, r) => {
    const [first, ...rest] = outline(on, x, y, r * 0.85, 8, 0.1);
    const arc = (point) => `A${n(r * 0.38)} ${n(r * 0.38)} 0 0 1 ${point.map(n)}`;
    return `M${first.map(n)}${each([...rest, first], arc)}`;
  };
  on.add(
    each(crowns, ([x, y, r]) => disc(x + r * 0.3, y + r * 0.35, r)),
    "#1c2612",
    null,
    0,
    { opacity: 0.28 },
  );
  for (const layer of [0, 1]) {
    const some = crowns.filter((_, index) => index % 2 === layer);
    on.add(
      each(some, ([x, y, r]) => crown(x, y, r)),
      mid,
      dark,
      1.1,
    );
    on.add(
      each(some, ([x, y, r]) => crown(x - r * 0.2, y - r * 0.22, r * 0.55)),
      light,
    );
  }
}

/** Leaves that spread from a stem: palms and bamboo. */
export function fronds(on, points, size, dark, light) {
  const d = each(points, ([x, y]) =>
    each(outline(on, x, y, size, 8, 0.25), ([tx, ty]) => {
      const [dx, dy] = [tx - x, ty - y];
      const bulge = (side) => `${n(x + dx / 2 - dy * side)} ${n(y + dy / 2 + dx * side)}`;
      return `M${n(x)} ${n(y)}Q${bulge(0.25)} ${n(tx)} ${n(ty)}Q${bulge(-0.1)} ${n(x)} ${n(y)}`;
    }),
  );
  on.add(d, light, dark, 0.7);
}

export function tufts(on, points, tall, colour, width = 1.1) {
  const blades = ([x, y]) =>
    each(
      [-0.5, 0, 0.5],
      (lean) => `M${n(x + lean * 3)} ${n(y)}q0 ${n(-tall / 2)} ${n(lean * tall)} ${n(-tall * on.random(0.7, 1.1))}`,
    );
  on.add(each(points, blades), null, colour, width);
}

export function rocks(on, points, size, colour = "#a39e93") {
  const stones = points.map(([x, y]) => outline(on, x, y, size * on.random(0.4, 1.3), 6, 0.3, 0.8));
  on.add(
    each(stones, (stone) => `${through(stone.map(([x, y]) => [x + 2, y + 3]))}z`),
    "#0003",
  );
  on.add(
    each(stones, (stone) => `${through(stone)}z`),
    colour,
    "#5b564d",
    0.9,
  );
  on.add(
    each(stones, (stone) => `${through(stone.slice(0, 4))}z`),
    "#fff4",
  );
}

export function road(on, points, width = 14, colour = "#d9cba6") {
  on.add(through(points), null, "#8d7f5c", width + 2.5);
  on.add(through(points), null, colour, width);
}

/** Hipped roofs. Each house is [x, y, width, height], and its ridge runs the long way. */
export function houses(on, list, [sunny, shaded]) {
  on.add(
    each(list, ([x, y, w, h]) => box(x + 4, y + 5, w, h)),
    "#0004",
  );
  on.add(
    each(list, (house) => box(...house)),
    sunny,
    "#3d3028",
    1,
  );
  const slope = ([x, y, w, h]) => {
    const hip = Math.min(w, h) / 2;
    const corners = [
      [x, y + h],
      [x + hip, y + h - hip],
      [x + w - hip, y + hip],
      [x + w, y],
      [x + w, y + h],
    ];
    return `${through(corners)}z`;
  };
  on.add(each(list, slope), shaded, "#3d3028", 0.7);
}

export const wall = (on, d) => {
  on.add(d, null, "#5f5a50", 5);
  on.add(d, null, "#c9c3b4", 3);
};
