// The markers, as blocks: chits for fire and contacts, and small tags for all else.

import { svg } from "../dom.js";
import { at, path, rect, signed, text, textWidth } from "./blocks.js";
import { icon } from "./counter.js";
import { star } from "./symbols.js";

const CHIT = 38;
export const TAG = 15;

const whose = ({ friendly }) => (friendly ? "US" : "EN");
const barrage = (word) => (marker) => [
  path("body", star(0, 0, 22, 12, 0.78)),
  text("middle", 0, -5, word, 7.5, 31),
  text("middle", 0, 5, signed(marker.value), 11),
  text("middle", 0, 13, marker.text, 7.5, 20),
];

const CHITS = {
  contact: (marker) => [
    svg("circle", { class: "body", r: 18 }),
    text("middle", 0, -6, "PC", 9),
    text("middle", 0, 11, marker.text, 18),
  ],
  mines: () => [path("body", "M-20-15h40L0 19z"), text("middle", 0, -5, "MINES", 9, 26), text("middle", 0, 9, "!", 13)],
  vof: (marker) => [
    path("body", marker.friendly ? "M-19-13l4-4h30l4 4v26l-4 4h-30l-4-4z" : "M0-20l20 8v24L0 20l-20-8v-24z"),
    text("middle", 0, -5, `${whose(marker)} VOF`, 8.5, 33),
    text("middle", 0, 10, `${marker.text} ${signed(marker.value)}`, 13, 34),
  ],
  incoming: barrage("Incoming"),
  pending: barrage("Pending"),
};

export function chit(marker) {
  const kind = `chit ${marker.kind} ${marker.friendly ? "friendly" : "enemy"}`;
  return {
    width: CHIT + 4,
    height: CHIT + 2,
    floats: true,
    draw: (x, y) => at(x + CHIT / 2 + 2, y + CHIT / 2 + 1, kind, CHITS[marker.kind](marker)),
  };
}

/** A chit as a tag, for a card that has little room. */
export function smallChit(marker) {
  const { kind, text: word, value } = marker;
  const lead = { contact: "PC", vof: `${whose(marker)} VOF`, incoming: "Incoming!", pending: "Pending" }[kind];
  const tone = kind === "contact" ? kind : marker.friendly ? "friendly" : "danger";
  return tag({ text: [lead, word, value !== null && signed(value)].filter(Boolean).join(" "), tone });
}

export function tag(marker) {
  const inset = marker.icon ? 15 : 4;
  const width = inset + textWidth(marker.text, 10) + 4;
  return {
    width,
    height: TAG,
    floats: true,
    draw: (x, y) =>
      at(
        x,
        y,
        `tag ${marker.tone}`,
        rect("body", 0, 0, width, TAG, 3),
        marker.icon ? icon(8, 7.5, marker.icon) : null,
        text(null, inset, 11.2, marker.text, 10),
      ),
  };
}
