// What lies on a card in open country: markers, then cover with those under it, and those in the open.

import { svg } from "../dom.js";
import { at, capitalized, column, flow, path, rect, signed, text, textWidth } from "./blocks.js";
import { chit, tag } from "./chits.js";
import { counter } from "./counter.js";

export const LABEL = 14;
export const PADDING = 3;
export const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

export const occupants = (area) => [...area.units.map(counter), ...area.tags.map(tag)];
export const labelOf = (area) => `${capitalized(area.name)} ${signed(area.value)}`;

/** A cover marker, as a frame around those who are under it. */
export function cover(area, room) {
  const inside = flow(occupants(area), room - 2 * PADDING);
  const label = labelOf(area);
  const arrow = area.facing ? 12 : 0;
  const width = Math.max(inside.width + 2 * PADDING, Math.min(room, textWidth(label, 10) + 8 + arrow));
  const height = LABEL + (inside.height ? inside.height + PADDING : 1);
  const facing = (x, y) =>
    svg(
      "g",
      { class: "facing", transform: `translate(${x} ${y}) rotate(${45 * COMPASS.indexOf(area.facing)})` },
      path(null, "M0 4.5V-4.5M-3-1.5l3-3l3 3"),
    );
  return {
    width,
    height,
    floats: !inside.height,
    draw: (x, y, spots) => {
      const node = svg(
        "g",
        { class: `cover ${area.kind}` },
        rect("body", x, y, width, height, 3),
        text("label middle", x + (width - arrow) / 2, y + 11, label, 10, width - 6 - arrow),
        area.facing && facing(x + width - 8, y + 7.5),
        inside.draw(x + (width - inside.width) / 2, y + LABEL, spots),
      );
      return spots.add(area.spot, node, { x, y, width, height }, { x: x + width / 2, y: y + 6 });
    },
  };
}

/** On a card that has cover too, a tab on the bottom border. It shows only while it may be clicked. */
export function openGround(card, { x, y, height }, spots) {
  const box = { x: x + 10, y: y + height - 14, width: textWidth("Open", 10) + 10, height: LABEL + 1 };
  const tab = at(
    box.x,
    box.y,
    "cover open",
    rect("body", 0, 0, box.width, box.height, 3),
    text("label middle", box.width / 2, 11, "Open", 10),
  );
  return spots.add(card.areas[0].spot, tab, box);
}

/** The enemy is at the top, where he comes from. */
export function countryside(card, room) {
  const [open, ...covers] = card.areas;
  const held = (friendly) => [
    ...covers
      .filter((area) => area.units.length && Boolean(area.units[0].friendly) === friendly)
      .map((area) => cover(area, room)),
    ...open.units.filter((unit) => Boolean(unit.friendly) === friendly).map(counter),
  ];
  const empty = covers.filter((area) => !area.units.length).map((area) => cover(area, room));
  const small = [...card.tags.map(tag), ...open.tags.map(tag), ...empty];
  return column([flow(small, room), flow([...card.chits.map(chit), ...held(false), ...held(true)], room)]);
}
