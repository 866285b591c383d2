// A counter or a block, drawn about the origin. None of its parts has a transform, for each would slow panning.

import { svg } from "../dom.js";
import { path, text } from "./pen.js";
import { EMBLEMS, unitSymbol } from "./symbols.js";

export const SIZE = 64;
const HALF = SIZE / 2;

/** `badges` maps a badge's text to its colour. The first side's counters have square corners, the other's round. */
export function counter(piece, badges) {
  const corner = piece.shape === "block" || piece.shape === "back" ? 4 : piece.side ? 9 : 1.5;
  const square = (className, inset, attributes) =>
    svg("rect", {
      class: className,
      x: inset - HALF,
      y: inset - HALF,
      width: SIZE - 2 * inset,
      height: SIZE - 2 * inset,
      rx: Math.max(0, corner - inset),
      ...attributes,
    });
  const [tag, color, ink] = piece.livery;
  return svg(
    "g",
    { class: `piece ${piece.shape}${piece.spent ? " spent" : ""}`, fill: ink },
    square("halo-edge", -3),
    square("halo", -3),
    square("thickness", 0, { x: 1.5 - HALF, y: 2.5 - HALF }),
    square("card", 0, { fill: color }),
    piece.shape === "back" ? [square("bevel", 4), back(piece)] : face(piece, tag),
    piece.spent && square("veil", 0),
    piece.badges.map((words, place) => badge(words, badges.get(words), badgeSeat(piece.badges, place))),
  );
}

/** Two abreast along the top edge, and the rest above them. */
function badgeSeat(badges, place) {
  return {
    x: -HALF - 3 + (place % 2 ? badgeWidth(badges[place - 1]) + 1 : 0),
    y: -HALF - 5 - Math.floor(place / 2) * 14,
  };
}

function face({ name, shape, symbol, size, values, formation, steps: [steps, most], note }, tag) {
  const isBlock = shape === "block";
  return [
    !isBlock &&
      steps < most &&
      svg("rect", { class: "reduced", x: 2 - HALF, y: 13, width: SIZE - 4, height: 17, rx: 5 }),
    fitted("unit-name", -21, name, 8),
    size && text("unit-size", { x: 0, y: -12 }, size),
    unitSymbol(symbol, formation),
    tag && upright("unit-tag", -24.5, tag),
    note && upright("unit-note", 24.5, note),
    isBlock ? strength(values, steps, most) : fitted("unit-values", 27.5, values, 6),
    !isBlock && !note && most > 1 && pips(steps, most, (place) => ({ x: 24.5, y: place * 9 - 4 })),
  ];
}

/** A letter or two in the margin, one above the other. */
function upright(className, x, letters) {
  const ys = [...letters].map((_, place) => (place - (letters.length - 1) / 2) * 9 + 3.5);
  return svg("text", { class: className, x: ys.map(() => x).join(" "), y: ys.join(" ") }, letters);
}

function strength(values, steps, most) {
  return [
    text("block-value", { x: -19, y: 29 }, values),
    pips(steps, most, (place) => ({ x: place * 9.5 - 4, y: 21.5 })),
  ];
}

function pips(steps, most, pointOf) {
  return Array.from({ length: most }, (_, place) => {
    const { x, y } = pointOf(place);
    return svg("circle", { class: place < steps ? "pip" : "pip lost", cx: x, cy: y, r: 3.2 });
  });
}

function back({ symbol, note }) {
  const [name, strength] = note.includes(":") ? note.split(":") : ["", note];
  return [
    path("emblem", EMBLEMS[symbol]),
    name && fitted("unit-name known", -16, name, 8),
    strength && fitted("unit-values known", 25, strength, 6),
  ];
}

/** Words that are squeezed into the counter's width once there are more than `most` letters. */
function fitted(className, y, words, most) {
  const squeeze = words.length >= most && { textLength: SIZE - 7, lengthAdjust: "spacingAndGlyphs" };
  return text(className, { x: 0, y }, words, squeeze || {});
}

/** A small label, whose left edge is at `x`. */
export function badge(words, color, { x, y }) {
  const width = badgeWidth(words);
  return svg(
    "g",
    { class: "badge" },
    svg("rect", { x, y: y - 6.5, width, height: 13, rx: 3, fill: color }),
    text("", { x: x + width / 2, y: y + 3.6 }, words, {
      fill: isPale(color) ? "#000" : "#fff",
      textLength: width - 6,
      lengthAdjust: "spacingAndGlyphs",
    }),
  );
}

export function badgeWidth(words) {
  return words.length * 6.4 + 6;
}

function isPale(color) {
  return parseInt(color.slice(1, 3), 16) + parseInt(color.slice(3, 5), 16) > 340;
}

/** A picture of its own, for a tray or the key. */
export function counterIcon(piece, badges) {
  return svg(
    "svg",
    { class: "hexes hexes-icon", viewBox: "-37 -39 76 76", width: 50, height: 50 },
    counter(piece, badges),
  );
}
