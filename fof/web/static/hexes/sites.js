// Towns, ports and other places, and their names.

import { svg } from "../dom.js";
import { noise, path, placed, polygons, shaken, text, tiled, xy } from "./pen.js";

// How many rows of houses a settlement has.
const SETTLEMENTS = { village: 2, town: 3, city: 5, metropolis: 7 };
const HOUSE = 10.5;
const NEAR_LETTER = 10; // the width of a letter in a name, at its smallest
const FAR_LETTER = 23; // and at its largest

const STAR = "M0 -12l3.5 7.6 8.3 .9 -6.2 5.6 1.7 8.2 -7.3 -4.2 -7.3 4.2 1.7 -8.2 -6.2 -5.6 8.3 -.9z";
// Where in its hex each sign stands, clear of a counter, and its shape.
const SIGNS = {
  port: [-39, 12, "M0 -4v10M-3.5 -2h7M-5.5 2q1 4.5 5.5 4.5t5.5 -4.5M0 -4a1.5 1.5 0 1 1 .1 0"],
  depot: [39, 12, "M-6 5l6 -11l6 11zM0 -1v6"],
  star: [-37, -14, STAR],
  oil: [38, -8, "M-6 9l5 -19h2l5 19M-4.5 3h9M-3 -3h6M-8 9h16"],
  mine: [38, -8, "M-7 8l13 -14M7 8l-13 -14M2 -9l7 6M-2 -9l-7 6"],
  entry: [0, 0, ""],
};

/** `captions` pair each site's cell with its words. */
export function sites(grid, style, captions) {
  const cells = captions.map(([cell]) => cell);
  if (style in SETTLEMENTS) return settlements(style, cells);
  if (style === "fortress") return tiled("fortress", cells, bastions);
  const [x, y, shape] = SIGNS[style];
  return captions.map(([cell, caption]) =>
    placed(
      { x: cell.x + x, y: cell.y + y },
      style === "star"
        ? path("prize", polygons([grid.corners({ x: -x, y: -y }, 0.92)]))
        : svg("circle", { class: `plate plate-${style}`, r: shape ? 10 : 14 }),
      shape && path(`sign sign-${style}`, shape),
      style !== "port" && caption && text(`caption caption-${style}`, { x: 0, y: shape ? 24 : 6 }, caption),
    ),
  );
}

function settlements(style, cells) {
  const rows = SETTLEMENTS[style];
  const reach = (rows * HOUSE) / 2;
  const houses = cells.flatMap((cell) => {
    const centre = shaken(cell, 7); // where the roads meet
    const angle = noise(cell, 3);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const found = [];
    for (let across = HOUSE / 2 - reach; across < reach; across += HOUSE) {
      for (let down = HOUSE / 2 - reach; down < reach; down += HOUSE) {
        const point = { x: centre.x + across * cos - down * sin, y: centre.y + across * sin + down * cos };
        if (Math.hypot(across, down) < reach * (1 + noise(point) * 0.25)) found.push({ ...point, cos, sin });
      }
    }
    return found;
  });
  return [
    rows > 2 && tiled("streets", houses, (house) => block(house, 7.5, 7.5)),
    tiled(`houses houses-${style}`, houses, (house) =>
      block(house, 3.6 + noise(house, 4) * 0.6, 3.4 + noise(house, 5) * 0.8),
    ),
  ];
}

function block({ x, y, cos, sin }, wide, deep) {
  const corner = (across, down) => xy({ x: x + across * cos - down * sin, y: y + across * sin + down * cos });
  return `M${corner(-wide, -deep)}L${corner(wide, -deep)}L${corner(wide, deep)}L${corner(-wide, deep)}Z`;
}

function bastions({ x, y }) {
  const points = Array.from({ length: 16 }, (_, place) => {
    const [angle, reach] = [(place * Math.PI) / 8, place % 2 ? 37 : 47];
    return xy({ x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) });
  });
  return `M${points.join("L")}Z`;
}

/** The names of places. A city of several hexes is named once, and from afar the greater hide the lesser. */
export function names(grid, kinds) {
  const named = new Map();
  const grown = [];
  const inLine = [];
  const rankOf = ({ style }) => SETTLEMENTS[style] ?? 0;
  const lettered = kinds.filter(({ style }) => style in SETTLEMENTS || style === "port");
  return lettered
    .sort((one, other) => rankOf(other) - rankOf(one))
    .map(({ style, captions }) =>
      captions.map(([cell, name]) => {
        const isRepeated = grid.neighbours(cell).some((other) => named.get(other) === name);
        if (name) named.set(cell, name);
        if (!name || isRepeated) return null;
        const reach = name.length * FAR_LETTER * (style === "metropolis" ? 0.6 : 0.5);
        const isCrowded = grown.some(
          (other) => Math.abs(other.y - cell.y) < FAR_LETTER * 2 && Math.abs(other.x - cell.x) < other.reach + reach,
        );
        if (!isCrowded) grown.push({ ...cell, reach });
        const touches = (other) =>
          other.y === cell.y && Math.abs(other.x - cell.x) < ((other.name.length + name.length) * NEAR_LETTER) / 2;
        const y = cell.y + (inLine.some(touches) ? 16 : 0); // a line lower, if it would run into its neighbour
        inLine.push({ x: cell.x, y, name });
        return text(
          `name name-${style === "port" ? "village" : style}${isCrowded ? " crowded" : ""}`,
          { x: cell.x, y: y + 33 },
          name,
        );
      }),
    );
}
