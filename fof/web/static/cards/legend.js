// The key to the cards, the counters and the markers.

import { el, svg } from "../dom.js";
import { cover } from "./areas.js";
import { Spots, flow } from "./blocks.js";
import { ground, header } from "./card.js";
import { chit, tag } from "./chits.js";
import { counter } from "./counter.js";
import { pdf } from "./lines.js";

/** A block as a picture of its own. */
export function figure(block, scale = 1) {
  const [width, height] = [block.width + 4, block.height + 4];
  const size = { viewBox: `-1 -1 ${width} ${height}`, width: width * scale, height: height * scale };
  return svg("svg", { class: "cardboard", ...size }, block.draw(0, 0, new Spots()));
}

const squad = {
  id: "2/1",
  friendly: true,
  platoon: 1,
  symbol: "squad",
  steps: 2,
  full: 3,
  vof: "S",
  range: "L",
  experience: "line",
};
const lone = { friendly: true, steps: 1, full: 1, experience: "line" };
const counters = (...units) => flow(units.map(counter), 200);
const chits = (...markers) => flow(markers.map(chit), 200);

function terrainCard() {
  const face = {
    number: 9,
    terrain: "Orchard",
    white: ["E", "W"],
    concealment: [2, 1],
    level: 2,
    cover_potential: 2,
    cover_found: 1,
  };
  const [card, box] = [
    { name: "B2", face, in_bounds: true },
    { x: 0, y: 0, width: 196, height: 90 },
  ];
  return { ...box, draw: () => [ground(card, box, new Map(), false), header(card, box)] };
}

function arrows() {
  const boxes = new Map([
    ["near", { width: 20, height: 40 }],
    ["far", { width: 20, height: 40 }],
  ]);
  const line = (friendly, y) => {
    const { shaft, heads } = pdf(
      { cards: ["near", "far"], friendly },
      { boxes, centre: (name) => ({ x: name === "near" ? 4 : 110, y }) },
    );
    return [shaft, heads];
  };
  return { width: 110, height: 52, draw: () => [line(true, 2), line(false, 27)] };
}

const ENTRIES = () => [
  [
    terrainCard(),
    "Sight passes through a card only between white borders. Along the top: its level, if it is on a hill; a slot for each cover marker that can be found, filled once it is; and its Cover & Concealment across a dark / a white border.",
  ],
  [
    counters(
      squad,
      {
        ...lone,
        id: "LMG1",
        platoon: 1,
        symbol: "machine_gun",
        vof: "A",
        tripod: true,
        range: "V",
        ammo: "4",
        experience: "veteran",
      },
      { ...lone, id: "1PL", platoon: 1, symbol: "plt_hq", radio: true, assets: 1, experience: "green" },
    ),
    "The dots are steps. Along the bottom: VOF (ᵀ for a tripod, ᴳ if it also fires grenades) and range (Point blank, Close, Long, Very long). On the left: radio or phone, and ammunition. On the right: Green or Veteran (Line has no badge), and assets or casualties carried. A figure after the name is its platoon.",
  ],
  [
    counters(
      { ...squad, pinned: true },
      { ...squad, id: "3/1", exposed: true, out_of_touch: true },
      { ...lone, id: "EN1", friendly: false, symbol: "sniper", vof: "S", range: "V", unspotted: true },
    ),
    "Pinned; Exposed, and with ⊘ out of touch with every other HQ; an enemy who is Unspotted. Dotted lines are radio or phone links. Under the mouse, a unit ticks those in touch with it, and veils the cards that it cannot see.",
  ],
  [
    cover(
      {
        name: "bunker",
        kind: "bunker",
        value: 3,
        facing: "SE",
        spot: "",
        units: [{ ...lone, id: "TM1", team: "litter_team", experience: "green" }],
        tags: [],
      },
      200,
    ),
    "A cover marker, with its value and any direction of fire, holds those who are under it: here a Litter Team.",
  ],
  [
    chits({ kind: "contact", text: "A" }, { kind: "contact", text: "?" }, { kind: "mines" }),
    "Potential contacts, of which A is the worst, and a minefield.",
  ],
  [
    chits(
      { kind: "vof", text: "S", value: 0, friendly: true },
      { kind: "vof", text: "A", value: -1 },
      { kind: "pending", text: "HE", value: -5, friendly: true },
      { kind: "incoming", text: "HE", value: -3 },
    ),
    "The best volume of fire that each side puts on the card (lower is deadlier), and shells that will fall or are falling.",
  ],
  [arrows(), "Primary directions of fire: yours is solid, and the enemy's is broken and barbed."],
  [
    flow(
      [
        tag({ text: "OBJ 1", tone: "control", icon: "flag" }),
        tag({ text: "CCP", tone: "control", icon: "cross" }),
        tag({ text: "2 US", tone: "casualty", icon: "cross" }),
      ],
      200,
    ),
    "An objective, the casualty collection point, and casualties. AP is the attack position and LZ a landing zone. Between rows run the line of departure (LOD), phase lines (PL), the main line of resistance (MLR) and the limit of advance (LOA).",
  ],
];

export function legend() {
  const rows = ENTRIES().map(([block, words]) => [el("dt", {}, figure(block)), el("dd", {}, words)]);
  const track = [
    el("dt", {}, "▶ ★ ✓"),
    el("dd", {}, "On the command track: giving orders, activated, and finished for this turn."),
  ];
  return el("dl", { class: "cardboard-legend" }, rows, track);
}
