// Outlines over spots: what may be clicked, what is selected or hinted at, and what a unit sees and hears.

import { svg } from "../dom.js";
import { at, path, rect, text, textWidth } from "./blocks.js";
import { through } from "./lines.js";

const MANY = 8;

export function outline(kind, { x, y, width, height }, by = 1) {
  const around = [x - by, y - by, width + 2 * by, height + 2 * by, 4];
  return svg("g", { class: `mark ${kind}` }, rect("casing", ...around), rect("edge", ...around));
}

function label(words, hostile, { x, y, width, height }) {
  const length = textWidth(words, 11) + 8;
  const kind = hostile ? "tag danger" : "tag choice";
  return at(
    x + (width - length) / 2,
    y + height - 9,
    kind,
    rect("body", 0, 0, length, 15, 7),
    text(null, 4, 11.6, words, 11),
  );
}

const reach = (spot) => (spot.startsWith("place:") ? 3 : 1);

export function marksOver(spots, { choices, selected, hinted }) {
  const over = (wanted, draw) =>
    [...wanted].filter((spot) => spots.has(spot)).map((spot) => draw(spots.get(spot).box, spot));
  // While a plan is made, nearly every card and counter may be clicked, and bold outlines would tell nothing.
  const many = (kind) => [...choices.keys()].filter((spot) => spot.startsWith(kind)).length > MANY;
  const weight = many("piece:") && many("place:") ? "faint" : "";
  const kindOf = (spot) => `${choices.get(spot).hostile ? "hostile" : "choice"} ${spot.split(":")[0]} ${weight}`;
  return [
    over(choices.keys(), (box, spot) => outline(kindOf(spot), box, reach(spot))),
    over(selected, (box, spot) => outline("selected", box, reach(spot) + 1)),
    over(hinted, (box, spot) => outline("hinted", box, reach(spot) + 4)),
    over(choices.keys(), (box, spot) => {
      const { label: words, hostile } = choices.get(spot);
      return words ? label(words, hostile, box) : null;
    }),
  ];
}

/** For the unit under the mouse: a veil over each card that it cannot see, and a dot on all who hear it. */
export function outlook(spots, scene, units, id) {
  const seen = scene.sights[id];
  const unseen = seen
    ? scene.cards.filter((card) => !seen.includes(card.name) && !card.staging && spots.has(`place:${card.name}`))
    : [];
  const own = units.find((unit) => unit.id === id);
  const inTouch = units.filter((unit) => unit.hears?.includes(id) || own?.hears?.includes(unit.id));
  return [
    unseen.map((card) => svg("rect", { class: "veil", ...spots.get(`place:${card.name}`).box })),
    inTouch.map((unit) => {
      const { x, y, width } = spots.get(`piece:${unit.id}`).box;
      return at(x + width - 1, y + 1, "in-touch", svg("circle", { r: 6.5 }), path(null, "M-3 0l2.2 2.5L3-2.5"));
    }),
  ];
}

export function route(spots, wanted) {
  const points = wanted
    .filter((spot) => spots.has(spot))
    .map((spot) => {
      const { x, y, width, height } = spots.get(spot).box;
      return { x: x + width / 2, y: y + height / 2 };
    });
  if (points.length < 2) return null;
  const [from, to] = points.slice(-2);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const head = svg("path", {
    class: "head",
    d: "M6 0l-16-9v18z",
    transform: `translate(${to.x} ${to.y}) rotate(${angle})`,
  });
  return svg("g", { class: "route" }, path("casing", through(points)), path("shaft", through(points)), head);
}
