// Rivers and borders, which run along hexsides, and roads and railways, which cross them.

import { between } from "./grid.js";
import { chains, curve, shaken, straight, tiled, wandering } from "./pen.js";

const flowing = (chain) => curve(wandering(chain, 5.5, false));

// Each style's strokes, from the lowest, and the way that it follows a chain of corners or centres.
const ALONG = {
  river: [["river-bank", "river"], flowing],
  "great-river": [["great-river-bank", "great-river"], flowing],
  ridge: [["ridge"], straight],
  border: [["border-band", "border"], straight],
  frontier: [["frontier-band", "frontier"], straight],
  boundary: [["boundary"], straight],
};
const WINDING = { road: ["road"], highway: ["highway-edge", "highway"], rail: ["rail", "rail-ties"] };
// These are short: each has its length, as a share of the way between two centres.
const SPANS = {
  bridge: [["bridge-rail", "bridge"], 0.2],
  causeway: [["bridge-rail", "bridge"], 0.44],
  ferry: [["ferry"], 0.6],
  pass: [["pass-rail", "pass"], 0.36],
};

/** `pairs` are of neighbouring cells. */
export function lines(grid, style, pairs) {
  if (style in ALONG) {
    const [strokes, dataOf] = ALONG[style];
    const runs = chains(pairs.map(([one, other]) => grid.side(one, other)));
    return strokes.map((stroke) => tiled(stroke, runs, dataOf));
  }
  if (style in WINDING) {
    const runs = chains(pairs).map((chain) => chain.map((centre) => shaken(centre, 7)));
    return WINDING[style].map((stroke) => tiled(stroke, runs, curve));
  }
  const [strokes, length] = SPANS[style];
  const spans = pairs.map((pair) => {
    const [one, other] = pair.map((centre) => shaken(centre, 7));
    return [between(one, other, 0.5 - length / 2), between(one, other, 0.5 + length / 2)];
  });
  return strokes.map((stroke) => tiled(stroke, spans, straight));
}
