// The ground. Each kind has a symbol as well as a colour.

import { svg } from "../dom.js";
import { blob, chains, curve, noise, path, shaken, tiled, wandering, xy } from "./pen.js";

const SWATCH = 180; // the side of a pattern's square

const crown = (point, size) =>
  `M${xy(point)}m${-size} 0a${size} ${size} 0 1 1 ${size * 2} 0a${size} ${size * 0.7} 0 1 1 ${-size * 2} 0`;
const fir = (point) => `M${xy(point)}m0 -9l4.5 7h-2l4 7h-13l4 -7h-2z`;
const tuft = (point) => `M${xy(point)}m-9 0h18m-13 3.5h8m-4 -3.5v-8m-3 8l-3 -6m9 6l3 -6`;
const knoll = (point) => `M${xy(point)}m-13 4q7 -13 13 -12t13 12m-9 -6l2 6m-6 -8l1 7`;
const scarp = (point) => `M${xy(point)}m-6 -4l6 9l6 -9`;
const tooth = (point) => `M${xy(point)}m-4 3l4 -8l4 8z`;

// For each patterned style: the symbols across a swatch, how far they stray, and their shape.
const PATTERNS = {
  woods: [8, 6, (point) => crown(point, 5 + Math.round(noise(point, 5) * 3) / 2)],
  forest: [10, 3, fir],
  marsh: [6, 4, tuft],
  hills: [6, 3, knoll],
  gorge: [10, 2, scarp],
  obstacles: [12, 0, tooth],
};

export function patterns() {
  return Object.entries(PATTERNS).map(([style, [count, stray, shape]]) => {
    const step = SWATCH / count;
    const shapes = [];
    for (let row = 0; row < count; row++) {
      for (let column = 0; column < count; column++) {
        const { x, y } = shaken({ x: (column + (row % 2) / 2 + 0.5) * step, y: (row + 0.5) * step }, stray);
        // A symbol that crosses the swatch's edge comes back in on the other side.
        const copies = (at) => (at < step ? [at, at + SWATCH] : at > SWATCH - step ? [at, at - SWATCH] : [at]);
        const first = shape({ x, y });
        for (const across of copies(x)) {
          for (const down of copies(y)) shapes.push(first.replace(xy({ x, y }), xy({ x: across, y: down })));
        }
      }
    }
    const size = { width: SWATCH, height: SWATCH, patternUnits: "userSpaceOnUse" };
    return svg("pattern", { id: `hex-${style}`, ...size }, path(`symbol-${style}`, shapes.join("")));
  });
}

export function ground(grid, style, cells) {
  if (style === "clear" || !cells.length) return null;
  const loops = grid.outlines(cells);
  const edge = loops
    .map((loop) =>
      blob(
        wandering(
          loop.map((corner) => shaken(corner, 4)),
          7,
          true,
        ),
      ),
    )
    .join("");
  const symbols = style === "mountain" ? peaks(cells) : path("patterned", edge, { fill: `url(#hex-${style})` });
  return [path(`ground-${style}`, edge), symbols];
}

/** Seas, and the channels between pairs of land hexes, with one shore. The sea takes a bite of each coastal hex. */
export function waters(grid, cells, pairs) {
  const rough = (points, closed) => wandering(wandering(points, 13, closed), 6, closed, 2);
  const coasts = grid.outlines(cells).map((loop) => blob(rough(loop, true)));
  const channels = chains(pairs.map(([one, other]) => grid.side(one, other)));
  const stroke = (className) => [
    coasts.map((coast) => path(`coast ${className}`, coast)),
    tiled(`channel ${className}`, channels, (chain) => curve(wandering(chain, 7, false))),
  ];
  return [stroke("shore"), stroke("shallows"), path("ground-water", coasts.join(""))];
}

function peaks(cells) {
  const summits = cells.flatMap(({ x, y }) =>
    [
      [-20, -2],
      [17, -8],
      [2, 24],
    ].map(([across, down]) => shaken({ x: x + across, y: y + down }, 4)),
  );
  return [
    tiled("peak-light", summits, (point) => `M${xy(point)}m-20 10l12 -17l3 2l6 -11l9 15l2 -1l8 12`),
    tiled("peak-shade", summits, (point) => `M${xy(point)}m1 -16l9 15l2 -1l8 12h-17l2 -9l-4 -5z`),
  ];
}
