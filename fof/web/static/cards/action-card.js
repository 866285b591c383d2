// The face of an action card (2.8), with the part that was read ringed.

import { svg } from "../dom.js";
import { rect, signed, text } from "./blocks.js";
import { picture } from "./counter.js";
import { MARKS } from "./symbols.js";

export const WIDTH = 132;
export const HEIGHT = 176;
const LEVELS = ["veteran", "line", "green"];
const ROW = 9.2;

/** A mark of the attempt section: an icon, or a word. It is centred on the origin. */
export const mark = (name, x, y) =>
  MARKS[name] ? picture(x, y, MARKS[name]) : text("middle", x, y + 4, name.toUpperCase(), 10, 40);

/** `reading` is { section, parts }, or null for a card on its own. */
export function actionCard(card, reading) {
  const counts = (section, part) =>
    reading?.section === section && (part === undefined || reading.parts.includes(part));
  const ring = (wanted, ...box) => wanted && rect("read", ...box, 2);
  const pitch = Math.min(42, (WIDTH - 8) / Math.max(1, card.marks.length));
  return svg(
    "svg",
    {
      class: "action-card",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `Action card ${card.number}`,
    },
    rect("paper", 0.5, 0.5, WIDTH - 1, HEIGHT - 1, 7),
    ["activated", "initiative"].map((column, index) => [
      ring(counts("commands", column), 4 + index * 48, 4, 46, 25),
      text("middle", 27 + index * 48, 19, String(card[column]), 17),
      text("middle caption", 27 + index * 48, 27, column, 7.5),
    ]),
    text("end soft", WIDTH - 6, 14, `#${card.number}`, 9),
    rect("ruled", 4, 31, WIDTH - 8, 22, 3),
    reading?.section === "marks" && rect("searched", 4, 31, WIDTH - 8, 22, 3),
    card.marks.map((name, index) => {
      const x = WIDTH / 2 + (index - (card.marks.length - 1) / 2) * pitch;
      return [ring(counts("marks", name), x - pitch / 2, 31, pitch, 22), mark(name, x, 42)];
    }),
    card.combat.map(([ncm, result], index) => [
      ring(counts("combat", ncm), 4, 55 + index * ROW, 54, ROW),
      text("end soft", 22, 62.5 + index * ROW, signed(ncm), 8.5),
      text(result, 27, 62.5 + index * ROW, result.toUpperCase(), 8.5),
    ]),
    text("caption", 66, 63, "hit effect", 7.5),
    LEVELS.map((level, index) => [
      ring(counts("hit", level), 63, 66 + index * 15, 65, 15),
      text("caption", 66, 77 + index * 15, level, 9),
      text("end", 125, 77.5 + index * 15, card.hit[level], 11),
    ]),
    ring(counts("anti_tank"), 63, 126, 65, 22),
    text("caption", 66, 140, "anti-tank", 8.5),
    text("end", 125, 142, String(card.anti_tank), 14),
    card.random.map((number, index) => {
      const x = 10 + index * 11.2;
      return [
        ring(counts("random", index + 2), x - 5.6, 156.5, 11.2, 17),
        text("middle caption", x, 163, String(index + 2), 6.5),
        text("middle", x, 172, String(number), 8.5, 10),
      ];
    }),
  );
}
