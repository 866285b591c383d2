// Small pictures, as path data about the origin.

const FRAME = "M-10-6h20v12h-20z";
const CROSS = "M-10-6l20 12M-10 6l20-12";
const TRACKS = "M-4-4h8a4 4 0 0 1 0 8h-8a4 4 0 0 1 0-8z";
const ARROW = "M0 7V-7M-3.5-3L0-7l3.5 4";
const ROTOR = "M-9-4.5L9 4.5v-9L-9 4.5z";
const FLAG = "M-8 8V-7";
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const HEADQUARTERS = { line: FLAG, solid: "M-8-7H9L4.5-2.5L9 2H-8z" };
const STAFF = { line: `${FLAG}M-8-7L9-2.5L-8 2` };
const MORTAR = `M0 2.5V-7M-3.5-3L0-7l3.5 4${ring(0, 5, 2.5)}`;
const OBSERVER = { line: "M0-7L8.5 7h-17z", solid: ring(0, 2, 2.3) };
const PLANE = { solid: "M0-8l1.5 5L10-1v2.5H1.300L1 5l3 2h-8l3-2l-.3-3.5H-10V-1l8.5-2z" };

/** By a unit's role, or a vehicle's kind. */
export const UNITS = {
  higher_hq: HEADQUARTERS,
  co_hq: HEADQUARTERS,
  plt_hq: HEADQUARTERS,
  leader: HEADQUARTERS,
  xo: STAFF,
  first_sgt: { line: "M-7-1l7-6l7 6M-7 3l7-6l7 6M-7 7l7-6l7 6" },
  runner: { line: "M-8-5h16V5H-8zM-8-5l8 6l8-6" },
  observer: OBSERVER,
  spotter: OBSERVER,
  squad: { field: FRAME, line: CROSS },
  machine_gun: { line: `${ARROW}M-4 7h8M-3 2h6` },
  rocket_team: { line: "M0 3V-7M-3.5-3L0-7l3.5 4M-3.5 0L0-4l3.5 4M-4 7l4-4l4 4" },
  mortar_team: { line: MORTAR },
  mortar_section: { line: `${MORTAR}M-7-4v8M7-4v8` },
  gun: { line: "M0-7V3M-4-3v5M4-3v5M-5 8l5-5l5 5" },
  sniper: { line: `${ring(0, 0, 5)}M0-8V8M-8 0H8` },
  tank: { field: FRAME, line: TRACKS },
  assault_gun: { field: FRAME, line: TRACKS, solid: ring(0, 0, 2) },
  halftrack: { field: FRAME, line: TRACKS + CROSS },
  truck: { line: ring(-5, 5, 2) + ring(6, 5, 2), solid: "M-10-6H2v9h-12zM3-3h4l3 3v3H3z" },
  jeep: { line: `${ring(-5, 4, 2.5)}${ring(5, 4, 2.5)}M2-2l-1.5-5`, solid: "M-9-3h5l2 2h3l1-1h7v4H-9z" },
  landing_craft: { solid: "M-10-3h4v-3h4v3H8l3-3L6 5H-9z" },
  transport_helicopter: { solid: ROTOR },
  attack_helicopter: { line: ARROW, solid: ROTOR },
  spotter_plane: PLANE,
  gunship: PLANE,
};

/** Some 8 units across, and drawn as lines. */
export const ICONS = {
  radio: "M1.5-4.5L-2 0h4l-3.5 4.5",
  phone: "M-4 0v-2q4-3 8 0v2M-2.5 4L-1 0h2l1.5 4z",
  crate: "M-3-3h6v6h-6zM-3-3l6 6",
  cross: "M0-4v8M-4 0h8",
  flag: "M-3 5V-4h7L2-2l2 2H-3",
  silent: `${ring(0, 0, 3.5)}M-2.5 2.5l5-5`,
};

/** The icons of an action card, some 16 units across. */
export const MARKS = {
  crosshairs: { line: `${ring(0, 0, 5.5)}M0-9v6M0 9V3M-9 0h6M9 0H3` },
  grenade: { solid: "M-2-7h4v2.5q4 2 4 6.5a6 6.5 0 0 1-12 0q0-4.5 4-6.5z", line: "M2-7q6 1 6 8" },
  infiltrate: { line: "M-7 7C6 6-7-2 5-6M0-8l6 1.5L3-1" },
  burst: { solid: star(0, 0, 9) },
  triple_burst: { solid: star(-5, 4, 5) + star(5, 4, 5) + star(0, -4, 5) },
  hq_event: { line: "M-6-2h12V8H-6zM3-2V-9M-3 1v4M1 2h2" },
};

export function star(x, y, r, points = 8, inner = 0.48) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [reach, angle] = [index % 2 ? r * inner : r, (index * Math.PI) / points];
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}
