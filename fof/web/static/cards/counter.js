// A unit's counter, with its status on a strip below.

import { svg } from "../dom.js";
import { at, path, rect, text, textWidth } from "./blocks.js";
import { ICONS, UNITS } from "./symbols.js";

export const SIZE = 46;
const BAND = 13;
const STRIP = 11;
const TEAMS = { assault_team: "Aslt", fire_team: "Fire", litter_team: "Litter", paralyzed_team: "Paral" };
const ZONES = { parked: "parked", overhead: "above" };

/** A picture from symbols.js. */
export const picture = (x, y, { field, line, solid }) =>
  at(x, y, "picture", field && path("field", field), line && path("line", line), solid && path("solid", solid));

export const icon = (x, y, name) => at(x, y, "icon", path(null, ICONS[name]));

/** Each as its class, its word, and a short form for a crowded strip. */
function statuses(unit) {
  return [
    unit.pinned && ["pinned", "PINNED", "PIN"],
    unit.exposed && ["exposed", "EXPOSED", "EXP"],
    unit.unspotted && ["unspotted", "UNSPOT.", "?"],
    unit.mined && ["pinned", "MINE", "MINE"],
    unit.ready && ["quiet", "READY", "RDY"],
    unit.aboard && ["quiet", `in ${unit.aboard}`, unit.aboard],
    unit.passengers && ["quiet", `${unit.passengers} aboard`, `+${unit.passengers}`],
    ZONES[unit.zone] && ["quiet", ZONES[unit.zone], ZONES[unit.zone]],
  ].filter(Boolean);
}

function strip(unit) {
  const all = statuses(unit);
  const width = SIZE / all.length;
  return all.map(([kind, word, short], index) =>
    at(
      index * width,
      SIZE,
      `status ${kind}`,
      rect(null, 0, 0, width, STRIP),
      text("middle", width / 2, 8.7, all.length > 1 ? short : word, 8.5, width - 3),
    ),
  );
}

function band(unit) {
  const attached = unit.platoon && !["squad", "plt_hq"].includes(unit.symbol);
  const room = SIZE - 4 - (attached ? 8 : 0) - (unit.out_of_touch ? 9 : 0);
  const spare = Math.max(0, room - textWidth(unit.id, 11));
  return [
    path("band", `M0 ${BAND}V3q0-3 3-3H${SIZE - 3}q3 0 3 3V${BAND}z`),
    text("name", 2 + (unit.out_of_touch ? 9 : 0) + spare / 2, 10.5, unit.id, 11, room),
    attached && text("name end", SIZE - 2.5, 10, String(unit.platoon), 8.5),
    unit.out_of_touch && at(6, 6.5, "icon light", path(null, ICONS.silent)),
  ];
}

function pips({ steps = 0, full }) {
  const pitch = 5.6;
  const pip = (_, index) =>
    svg("circle", {
      class: index < steps ? "pip" : "pip lost",
      cx: SIZE / 2 + (index - (full - 1) / 2) * pitch,
      cy: 32.2,
      r: 2,
    });
  return full > 1 && Array.from({ length: full }, pip);
}

/** Down the left, its radio and ammunition; down the right, its experience and its load. */
function margins(unit) {
  const load = unit.casualties ? "cross" : unit.assets && "crate";
  const level = unit.experience && unit.experience !== "line" && unit.experience[0].toUpperCase();
  return [
    (unit.radio || unit.phone) && icon(6.5, 19.5, unit.phone ? "phone" : "radio"),
    unit.ammo && text(unit.ammo === "0" ? "middle alarm" : "middle", 6.5, 32.5, unit.ammo, 8.5, 10),
    level && rect(`level ${unit.experience}`, 34.5, 14.5, 10, 10, 2),
    level && text(`middle level ${unit.experience}`, 39.5, 22.6, level, 8.5),
    load && icon(39.5, 29.5, load),
  ];
}

function firepower(unit) {
  const rating = unit.vof + (unit.tripod ? "ᵀ" : "") + (unit.launcher ? "ᴳ" : "");
  return [text(null, 2.5, 44, rating, 10.5, 30), text("end", SIZE - 2.5, 44, unit.range, 10.5)];
}

export function face(unit) {
  const kinds = [
    unit.friendly ? `friendly platoon-${unit.platoon ?? 0}` : "enemy",
    unit.team && "team",
    unit.unspotted && "hidden",
  ];
  const parts = [
    rect("shadow", 1.5, 2, SIZE, SIZE, 3),
    rect("body", 0, 0, SIZE, SIZE, 3),
    band(unit),
    unit.team
      ? text("middle", SIZE / 2, 27.5, TEAMS[unit.team], 10, 23)
      : picture(SIZE / 2, unit.full > 1 ? 21.5 : 24.5, UNITS[unit.symbol] ?? UNITS.squad),
    margins(unit),
    unit.vof && firepower(unit),
    pips(unit),
    strip(unit),
  ];
  return svg("g", { class: ["counter", ...kinds].filter(Boolean).join(" ") }, parts.flat(Infinity).filter(Boolean));
}

export const heightOf = (unit) => SIZE + (statuses(unit).length ? STRIP : 0);

/** As a block. */
export function counter(unit) {
  const height = heightOf(unit);
  return {
    width: SIZE,
    height,
    draw: (x, y, spots) => spots.add(`piece:${unit.id}`, at(x, y, "piece", face(unit)), { x, y, width: SIZE, height }),
  };
}
