// A card of the map: its picture, its borders (5.2.1) and the values along its top.

import { svg } from "../dom.js";
import { countryside, openGround } from "./areas.js";
import { centred, path, rect, signed, text, textWidth } from "./blocks.js";
import { HEIGHT, WIDTH, blob, canvas, each, scatter, through } from "./brushes.js";
import { paint } from "./terrain.js";
import { town } from "./town.js";

const BORDER = 6;
const CORNER = 17;
const HEADER = 18;
export const INSET = BORDER + 1;
const ZOOM = 0.62; // of the picture, where that covers the card
const TOP = BORDER + HEADER + 2;

/** Whether a card lies outside the mission's own map and has nothing on it that need be seen. */
export function isIdle(card) {
  const bare =
    !card.chits.length && !card.tags.length && card.areas.every((area) => !area.units.length && !area.tags.length);
  return bare && (card.staging || !card.in_bounds);
}

/** What lies on a card of this width, and the height that the card needs for it. */
export function contents(card, width) {
  if (isIdle(card)) return { height: 0, draw: () => null };
  const block = (card.face?.block ? town : countryside)(card, width - 2 * INSET);
  return {
    height: TOP + block.height + INSET,
    draw(box, spots) {
      const room = { x: box.x + INSET, y: box.y + TOP, width: box.width - 2 * INSET, height: box.height - TOP - INSET };
      return block.stretch ? block.stretch(room, spots) : [centred(block, room, spots), openGround(card, box, spots)];
    },
  };
}

function borders({ x, y, width, height }, white) {
  const [left, top, right, bottom] = [x + BORDER / 2, y + BORDER / 2, x + width - BORDER / 2, y + height - BORDER / 2];
  const corner = Math.min(CORNER, height / 4);
  const [across, down] = [right - left - 2 * corner - 2, bottom - top - 2 * corner - 2];
  const pieces = Object.entries({
    N: `M${left + corner + 1} ${top}h${across}`,
    S: `M${left + corner + 1} ${bottom}h${across}`,
    W: `M${left} ${top + corner + 1}v${down}`,
    E: `M${right} ${top + corner + 1}v${down}`,
    NW: `M${left} ${top + corner}V${top}h${corner}`,
    NE: `M${right} ${top + corner}V${top}h${-corner}`,
    SW: `M${left} ${bottom - corner}V${bottom}h${corner}`,
    SE: `M${right} ${bottom - corner}V${bottom}h${-corner}`,
  });
  return [
    rect("border dark", left, top, right - left, bottom - top),
    path(
      "border white",
      each(
        pieces.filter(([side]) => white.includes(side)),
        ([, d]) => d,
      ),
    ),
  ];
}

/** Two wavering contours for each level. */
function contours({ x, y, width, height }, hills, seed) {
  const ring = (_, index) => {
    const points = Array.from({ length: 48 }, (_, step) => {
      const angle = (step / 48) * 2 * Math.PI;
      const reach = 0.45 * 0.8 ** index * (1 + 0.07 * Math.sin(3 * angle + seed) + 0.04 * Math.sin(5 * angle - seed));
      return [
        x + width * (0.5 + reach * Math.cos(angle)),
        y + HEADER + (height - HEADER) * (0.5 + reach * Math.sin(angle)),
      ];
    });
    return path("contour", `${through(points)}z`);
  };
  return Array.from({ length: 2 * Math.min(hills, 3) }, ring);
}

function smoke() {
  const on = canvas(7);
  on.add(
    each(scatter(on, 70), ([x, y]) => blob(on, x, y, 52)),
    "#f2f2f0",
    null,
    0,
    { opacity: 0.62 },
  );
  return on.group;
}

/** As much of a picture's middle as the card has room for. */
function framed(box, picture) {
  const zoom = Math.max(ZOOM, box.width / WIDTH, box.height / HEIGHT);
  const [width, height] = [box.width / zoom, box.height / zoom];
  return svg("svg", { ...box, viewBox: `${(WIDTH - width) / 2} ${(HEIGHT - height) / 2} ${width} ${height}` }, picture);
}

/** All of a card that lies under the lines of fire. `pictures` keeps those already painted. */
export function ground(card, box, pictures, thatched) {
  const { x, y, width, height } = box;
  const face = card.face;
  const shadow = rect("shadow", x + 2, y + 3, width, height, 4);
  if (!face) {
    return svg(
      "g",
      { class: card.staging ? "card staging" : "card face-down" },
      shadow,
      rect("back", x, y, width, height, 4),
      rect("trim", x + 4, y + 4, width - 8, height - 8, 3),
    );
  }
  const key = `${card.name} ${face.number}`;
  if (!pictures.has(key)) pictures.set(key, paint(face, thatched));
  return svg(
    "g",
    { class: "card" },
    shadow,
    framed(box, pictures.get(key)),
    face.level > 1 && contours(box, face.level - 1, face.number),
    card.smoke && framed(box, smoke()),
    card.dark && rect("night", x, y, width, height),
    borders(box, face.white),
    !card.in_bounds && rect("beyond", x, y, width, height),
  );
}

/** From the right: Cover & Concealment, a slot for each cover marker that may be found, and the level. */
function values(face, right, y) {
  const parts = [];
  const badge = (kind, words) => {
    const width = textWidth(words, 11) + 7;
    right -= width;
    parts.push(
      rect(`badge ${kind}`, right, y + 2, width, HEADER - 4, 3),
      text(`middle ${kind}`, right + width / 2, y + 13, words, 11),
    );
    right -= 3;
  };
  if (!face.block) badge("concealment", face.concealment.map(signed).join("/"));
  for (let slot = face.cover_potential - 1; slot >= 0; slot--) {
    right -= 8;
    const d = face.buildings ? `M${right} ${y + 14}v-7l3-3l3 3v7z` : `M${right} ${y + 14}v-6a3 3 0 0 1 6 0v6z`;
    parts.push(path(slot < face.cover_found ? "slot found" : "slot", d));
  }
  if (face.cover_potential) right -= 3;
  if (face.level > 1) badge("level", `▲${face.level}`);
  return { parts, right };
}

export function header(card, { x, y, width }) {
  const [left, top] = [x + BORDER, y + BORDER];
  const { parts, right } =
    card.face && width > 100
      ? values(card.face, x + width - BORDER - 2, top)
      : { parts: [], right: x + width - BORDER };
  const title = card.face?.terrain ?? (card.staging ? "Staging Area" : "Face down");
  const from = left + 7 + textWidth(card.name, 13);
  const room = right - from - 1;
  const edge = x + width - BORDER;
  const squeeze = Math.min(1, (edge - from + 4) / Math.max(1, edge - right));
  const letters = Math.floor((title.length * room * 1.2) / textWidth(title, 11, 400));
  return svg(
    "g",
    { class: card.face ? "header" : "header bare" },
    card.face && rect("banner", left, top, width - 2 * BORDER, HEADER),
    text(null, left + 3, top + 13.7, card.name, 13),
    letters > 2 &&
      text("plain", from, top + 13.2, letters < title.length ? `${title.slice(0, letters - 1)}.` : title, 11, room),
    svg("g", { transform: `translate(${edge * (1 - squeeze)}) scale(${squeeze} 1)` }, parts),
  );
}

/** What the mission asks of the card, on its bottom border. */
export function goal({ verb, met }, box) {
  const [right, bottom] = [box.x + box.width - BORDER, box.y + box.height];
  const words = met ? `✓ ${verb === "hold" ? "held" : "clear"}` : `to ${verb}`;
  const width = textWidth(words, 9) + 8;
  const left = right - CORNER - width;
  return svg(
    "g",
    { class: met ? "goal met" : "goal" },
    rect("body", left, bottom - 9, width, 12, 3),
    text(null, left + 4, bottom, words, 9),
  );
}
