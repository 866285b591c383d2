// Each kind of terrain, as seen from the air.

import { HEIGHT as H, WIDTH as W } from "./brushes.js";
import { blob, box, canvas, disc, each, fronds, furrows, houses, road, rocks } from "./brushes.js";
import { scatter, soil, through, trees, tufts, wall, wander } from "./brushes.js";

const OAK = ["#2c4a22", "#4b7436", "#6c9648"];
const FRUIT = ["#41602a", "#6f9a45", "#9abd62"];
const SCRUB = ["#4f5a2c", "#7d8a48", "#a0a960"];
const RAINFOREST = ["#173a22", "#2c6236", "#468446"];
const TILE = ["#c9785a", "#9c523c"];
const SLATE = ["#9299a1", "#656c76"];
const THATCH = ["#d3b774", "#a3864b"];
const CROPS = [
  ["#dccb83", "#b39f55"],
  ["#b9c57e", "#8fa05a"],
  ["#c8ad7e", "#9c8156"],
  ["#cfd08a", "#a5a960"],
];

const meadow = (on) => soil(on, "#b4c281", "#a2b46e");
const earth = (on) => soil(on, "#c4b88a", "#b0ab74");
const paving = (on) => soil(on, "#bdb8ab", "#aca798");

/** Four fields, and the two lines that part them. */
function fields(on) {
  const [x, y, first] = [on.random(130, 230), on.random(105, 160), Math.floor(on.random(0, 4))];
  [
    [0, 0, x, y],
    [x, 0, W - x, y],
    [0, y, x, H - y],
    [x, y, W - x, H - y],
  ].forEach((plot, index) => furrows(on, ...plot, ...CROPS[(first + index) % 4], index % 3 === 0));
  return [wander(on, [x, 0], [x, H], 2, 20), wander(on, [0, y], [W, y], 2, 28)];
}

function open(on) {
  on.add(each(fields(on), through), null, "#93a05f", 3);
}

function hedgerow(on) {
  const hedges = [...fields(on), wander(on, [30, 0], [26, H], 3, 20), wander(on, [W - 28, 0], [W - 34, H], 3, 20)];
  on.add(each(hedges, through), null, "#6d6240", 17);
  trees(on, hedges.flat(), 10, OAK);
}

function orchard(on) {
  meadow(on);
  trees(on, scatter(on, 38, 0.06, 0.95), 12, FRUIT);
}

function woods(on) {
  soil(on, "#6f8a4c", "#5b783f");
  trees(on, scatter(on, 29, 0.4, 0.92), 19, OAK);
}

function jungle(on) {
  soil(on, "#3f6b3a", "#2f5730");
  trees(on, scatter(on, 30), 21, RAINFOREST);
  fronds(on, scatter(on, 62, 0.5, 0.8), 19, "#24502a", "#7db356");
}

function plantation(on) {
  soil(on, "#b08a62", "#a17a54");
  trees(on, scatter(on, 30, 0.03), 12, RAINFOREST);
}

function bamboo(on) {
  soil(on, "#8ea357", "#78924a");
  fronds(on, scatter(on, 30), 19, "#3f6128", "#86ad48");
  fronds(on, scatter(on, 44), 14, "#5b7a2c", "#c2d66e");
}

function brush(on) {
  earth(on);
  tufts(on, scatter(on, 30, 0.5, 0.6), 6, "#868548");
  trees(on, scatter(on, 32, 0.5, 0.6), 9, SCRUB);
}

function grass(on) {
  soil(on, "#b9bf6e", "#a3b05c");
  tufts(on, scatter(on, 17), 19, "#71853a", 1.4);
  tufts(on, scatter(on, 26), 16, "#e2df9c");
}

function cane(on) {
  furrows(on, 0, 0, W, H, "#a9b968", "#7d9445", true);
  tufts(on, scatter(on, 19, 0.12), 14, "#557630", 1.3);
}

function marsh(on) {
  soil(on, "#9db283", "#86a176");
  on.add(
    each(scatter(on, 72, 0.4, 0.85), ([x, y]) => blob(on, x, y, 33, 0.5)),
    "#8fb6bd",
    "#6a8f86",
    1.5,
  );
  const reeds = scatter(on, 34, 0.5, 0.75);
  on.add(
    each(reeds, ([x, y]) => `M${x - 8} ${y + 1}h16`),
    null,
    "#4c7484",
    1.1,
  );
  tufts(on, reeds, 10, "#48643a");
}

function mangrove(on) {
  soil(on, "#6f9a92", "#5d8578");
  const clumps = scatter(on, 40, 0.5, 0.75);
  tufts(
    on,
    clumps.map(([x, y]) => [x, y + 24]),
    14,
    "#4b3d2a",
  );
  trees(on, clumps, 16, RAINFOREST);
}

function paddy(on) {
  on.add(box(0, 0, W, H), "#a89a68");
  const waters = ["#a5c7ad", "#9cc08a", "#b2cfb9", "#b1cb85"];
  for (let y = -20; y < H; y += 68) {
    for (let x = -on.random(0, 50), w = 0; x < W; x += w + 6) {
      w = on.random(70, 120);
      on.add(box(x, y, w, 62), waters[Math.floor(on.random(0, 4))], "#7c7a4c", 1.2);
    }
  }
  tufts(on, scatter(on, 17, 0.04, 0.8), 4, "#5e8c48", 0.9);
}

/** Hachures run down from both lips of a cutting, or from the crest of a bank. */
function slopes(on, line, from, to, upright) {
  const stroke = ([x, y], side) => {
    const [a, b] = [side * from, side * (to + on.random(-4, 4))];
    return upright ? `M${x + a} ${y}H${x + b}` : `M${x} ${y + a}V${y + b}`;
  };
  on.add(
    each(line, (point) => stroke(point, 1) + stroke(point, -1)),
    null,
    "#5e4c30",
    1.3,
    { opacity: 0.75 },
  );
}

const course = (on, upright, sway) =>
  upright ? wander(on, [W / 2, -10], [W / 2, H + 10], sway, 44) : wander(on, [-10, H / 2], [W + 10, H / 2], sway, 60);

function gully(on, upright) {
  meadow(on);
  trees(on, scatter(on, 55, 0.5, 0.5), 9, SCRUB);
  const line = course(on, upright, 13);
  for (const [colour, width] of [
    ["#75623f", 79],
    ["#b79f6e", 76],
    ["#957c52", 42],
    ["#7fa3a6", 6],
  ]) {
    on.add(through(line), null, colour, width);
  }
  slopes(on, line, 38, 20, upright);
}

function embankment(on, upright) {
  meadow(on);
  tufts(on, scatter(on, 34, 0.5, 0.6), 6, "#7b9050");
  const line = course(on, upright, 2);
  on.add(through(line), null, "#a39a66", 72);
  slopes(on, line, 12, 32, upright);
  road(on, line, 22);
}

function rocky(on) {
  soil(on, "#b9af94", "#a69c82");
  rocks(on, scatter(on, 22, 0.5, 0.4), 4);
  rocks(on, scatter(on, 48, 0.5, 0.85), 16);
}

function rubble(on) {
  soil(on, "#b1a798", "#968b7d");
  wall(
    on,
    each(scatter(on, 110), ([x, y]) => `M${x} ${y + on.random(20, 50)}V${y}h${on.random(25, 60)}`),
  );
  rocks(on, scatter(on, 24, 0.5, 0.6), 6, "#b0705a");
  rocks(on, scatter(on, 36, 0.5, 0.7), 9);
}

function farm(on, _, roofs) {
  open(on);
  road(on, wander(on, [190, 130], [215, H + 10], 5), 11);
  on.add(box(118, 72, 140, 110), "#d3c49e");
  wall(on, "M180 182H118V72h140v110h-52");
  houses(
    on,
    [
      [122, 76, 84, 32],
      [222, 92, 32, 76],
    ],
    roofs,
  );
  houses(on, [[122, 128, 26, 46]], THATCH);
  trees(
    on,
    [
      [92, 90],
      [84, 122],
      [284, 82],
      [290, 170],
      [96, 172],
    ],
    15,
    OAK,
  );
}

function village(on, _, roofs) {
  meadow(on);
  road(on, wander(on, [-10, 134], [W + 10, 128], 3), 17);
  road(on, wander(on, [178, -10], [184, H + 10], 3), 14);
  const plots = [18, 68, 118, 200, 250, 302];
  const street = plots.flatMap((x) => [
    [x, on.random(82, 90), on.random(34, 44), 27],
    [x, on.random(146, 154), on.random(34, 44), 27],
  ]);
  const lane = [
    [136, 26, 26, 42],
    [200, 22, 27, 44],
    [138, 196, 26, 42],
    [202, 198, 27, 40],
  ];
  houses(
    on,
    street.filter((_, index) => index % 3),
    roofs,
  );
  houses(on, [...street.filter((_, index) => index % 3 === 0), ...lane], roofs === TILE ? SLATE : roofs);
  const gardens = [
    [40, 48],
    [92, 56],
    [268, 50],
    [322, 42],
    [50, 214],
    [98, 208],
    [272, 212],
    [326, 220],
  ];
  if (roofs === THATCH) fronds(on, gardens, 20, "#24502a", "#6da34c");
  else trees(on, gardens, 15, OAK);
}

function cemetery(on) {
  meadow(on);
  on.add(`M180 30V230M50 130H310`, null, "#d9cba6", 10);
  wall(on, box(46, 28, 268, 204));
  const graves = scatter(on, 24, 0.03, 0.85).filter(
    ([x, y]) => Math.abs(x - 180) < 124 && Math.abs(x - 180) > 12 && Math.abs(y - 130) < 92 && Math.abs(y - 130) > 12,
  );
  const crosses = each(graves, ([x, y]) => `M${x} ${y - 6}v13M${x - 4} ${y - 2}h8`);
  on.add(crosses, null, "#4f4b44", 4);
  on.add(crosses, null, "#f1eee4", 2.2);
  trees(
    on,
    [
      [20, 60],
      [22, 180],
      [340, 90],
      [338, 200],
    ],
    16,
    OAK,
  );
}

function church(on) {
  meadow(on);
  road(on, wander(on, [96, 130], [70, H + 10], 4), 11);
  on.add(blob(on, 180, 130, 135, 0.62), "#d3c9a9");
  houses(
    on,
    [
      [196, 74, 38, 112],
      [118, 106, 156, 48],
      [84, 108, 44, 44],
    ],
    SLATE,
  );
  on.add("M106 117v26M97 126h18", null, "#f5e9b8", 3);
  trees(
    on,
    [
      [40, 50],
      [140, 44],
      [300, 54],
      [322, 196],
      [170, 218],
      [28, 170],
    ],
    17,
    OAK,
  );
}

function beach(on) {
  soil(on, "#e8dab0", "#dccb9a");
  const shore = wander(on, [-10, 190], [W + 10, 190], 7, 40);
  on.add(through(shore), null, "#cdbb8c", 44);
  on.add(`${through(shore)}V${H}H-10z`, "#86b4c0", "#f6f6ee", 4);
  on.add(through(wander(on, [-10, 218], [W + 10, 218], 5, 40)), null, "#dcecec", 2, { "stroke-dasharray": "34 12" });
  rocks(
    on,
    scatter(on, 50, 0.5, 0.4).filter(([, y]) => y < 160),
    3,
  );
}

function dunes(on) {
  soil(on, "#e2d2a2", "#d3c08a");
  const crests = scatter(on, 62);
  on.add(
    each(crests, ([x, y]) => `M${x - 32} ${y}q32 -30 64 0q-32 -12 -64 0`),
    "#b9a26c",
  );
  tufts(on, scatter(on, 36, 0.5, 0.5), 8, "#8a9454");
}

function square(on) {
  paving(on);
  on.add(
    each(scatter(on, 26, 0), ([x, y]) => box(x - 26, y - 26, 26, 26)),
    null,
    "#9a9587",
    0.7,
  );
  on.add(disc(W / 2, H / 2, 32), "#8fb6bd", "#e6e1d3", 7);
}

function park(on) {
  meadow(on);
  on.add(`M0 0L${W} ${H}M${W} 0L0 ${H}${disc(W / 2, H / 2, 26)}`, "#d9cba6", "#d9cba6", 10);
  trees(on, scatter(on, 58, 0.4, 0.6), 16, FRUIT);
}

// By a word of the card's name, so that an edited deck's "Pine Woods" is drawn too.
const PAINTERS = {
  hedge: hedgerow,
  orchard,
  wood: woods,
  forest: woods,
  jungle,
  plantation,
  bamboo,
  brush,
  grass,
  cane,
  mangrove,
  marsh,
  swamp: marsh,
  paddy,
  gully,
  embankment,
  rock: rocky,
  rubble,
  farm,
  village,
  cemetery,
  church,
  beach,
  dune: dunes,
  square,
  park,
  open,
  field: open,
};

/** A card's picture, WIDTH by HEIGHT. A gully or an embankment runs between the card's white borders. */
export function paint(card, thatched) {
  const on = canvas(card.number);
  const word = Object.keys(PAINTERS).find((key) => card.terrain.toLowerCase().includes(key));
  const painter = card.block ? paving : (PAINTERS[word] ?? meadow);
  painter(on, card.upright, thatched ? THATCH : TILE);
  return on.group;
}
