// The company between missions: a sheet with a column for each platoon, and the spare steps below.

import { svg } from "../dom.js";
import { at, capitalized, rect, text } from "./blocks.js";
import { SIZE, face } from "./counter.js";

const LINE = { width: 196, height: 56 };
const MARGIN = 18;
const TOP = 62;
const HEADING = 24;
const ROWS = 4; // a platoon; a larger group takes more columns
const COLUMNS = 5;
const SPARES = { green: "G", line: "L", veteran: "V", recruit: "G", katusa: "K" };

/** A step that may still be promoted is round, and one that may not is square. */
function step(x, y, { level, may_rise, katusa }) {
  const letter = katusa ? `${level[0]}k` : level[0];
  return at(
    x,
    y,
    `step ${level}`,
    rect("body", 0, 0, 19, 19, may_rise ? 9.5 : 2),
    text("middle", 9.5, 13.7, capitalized(letter), 11, 15),
  );
}

function line({ counter, name, steps, skills }, x, y, spots) {
  const box = { x, y, width: LINE.width - 8, height: LINE.height - 4 };
  const left = x + SIZE + 10;
  const room = box.width - SIZE - 14;
  const stepAt = (index) => left + index * 22;
  const node = svg(
    "g",
    { class: steps.length ? "line" : "line lost" },
    rect("paper", x, y, box.width, box.height, 4),
    at(x + 3, y + 3, null, face(counter)),
    text("plain", left, y + 14, name, 11, room),
    Array.from({ length: counter.full }, (_, index) =>
      steps[index] ? step(stepAt(index), y + 19, steps[index]) : rect("missing", stepAt(index), y + 19, 19, 19, 9.5),
    ),
    text("plain soft", stepAt(counter.full) + 2, y + 33, steps.length ? capitalized(counter.experience) : "Lost", 11),
    skills.length > 0 && text("plain soft", left, y + 49, skills.join(", "), 9.5, room),
  );
  return spots.add(`piece:${counter.id}`, node, box);
}

function spare({ word, count }, x, y, spots) {
  const box = { x, y, width: 124, height: 32 };
  const level = ["recruit", "katusa"].includes(word) ? "green" : word;
  const node = svg(
    "g",
    { class: count ? "line" : "line lost" },
    rect("paper", x, y, box.width, box.height, 4),
    at(
      x + 7,
      y + 6.5,
      `step ${level}`,
      rect("body", 0, 0, 19, 19, word === "recruit" ? 2 : 9.5),
      text("middle", 9.5, 13.7, SPARES[word], 11),
    ),
    text(null, x + 33, y + 21, `${count} ${word === "katusa" ? "KATUSA" : capitalized(word)}`, 13, 86),
  );
  return spots.add(`step:${word}`, node, box);
}

/** The rifle platoons stand side by side, and the weapons run in rows beneath them. */
function seats(groups) {
  const tall = groups.filter((group) => group.units.length <= ROWS).slice(0, COLUMNS);
  const across = Math.max(4, tall.length);
  const placed = tall.map((group, index) => ({ group, x: MARGIN + index * LINE.width, y: TOP, across: 1 }));
  let y = TOP + HEADING + ROWS * LINE.height;
  for (const group of groups.filter((each) => !tall.includes(each))) {
    placed.push({ group, x: MARGIN, y, across });
    y += HEADING + Math.ceil(group.units.length / across) * LINE.height;
  }
  return { placed, bottom: y, width: across * LINE.width + 2 * MARGIN - 8 };
}

export function rosterLayers(roster, spots) {
  const { placed, bottom, width } = seats(roster.groups);
  const height = bottom + HEADING + 66;
  const heading = (x, y, words) => text("formation", x, y + 17, words, 13);
  const groups = placed.map(({ group, x, y, across }) => [
    heading(x, y, group.title),
    group.units.map((unit, index) =>
      line(unit, x + (index % across) * LINE.width, y + HEADING + Math.floor(index / across) * LINE.height, spots),
    ),
  ]);
  const key =
    "Each disc is a step: Green, Line or Veteran. A square one cannot be promoted now; a dashed one is missing.";
  const sheet = svg(
    "g",
    { class: "roster" },
    rect("page", 0, 0, width, height, 6),
    text("masthead", MARGIN, 34, "Company roster", 22),
    text("plain soft", MARGIN, 53, roster.title, 13, width / 2),
    text("end", width - MARGIN, 36, String(roster.points), 26),
    text("plain soft end", width - MARGIN, 53, "experience points to spend", 13),
    groups,
    heading(MARGIN, bottom, "Spare steps"),
    roster.spare
      .filter((pile) => pile.count || pile.word !== "katusa")
      .map((pile, index) => spare(pile, MARGIN + index * 132, bottom + HEADING, spots)),
    text("plain soft", MARGIN, height - 14, key, 11, width - 2 * MARGIN),
  );
  return { box: { x: -10, y: -10, width: width + 20, height: height + 20 }, key: "", ground: () => [], pieces: sheet };
}
