// What lies on an urban card (13.1): a street on each side, and between them the building, floor above floor.

import { svg } from "../dom.js";
import { LABEL, PADDING, cover, labelOf, occupants } from "./areas.js";
import { GAP, centred, flow, path, rect, text } from "./blocks.js";
import { smallChit, tag } from "./chits.js";
import { SIZE } from "./counter.js";

const STREETS = ["north", "east", "south", "west"];
const ALLEY = { height: 6, draw: () => null }; // between two houses, where one is drawn above the other
const isEmpty = (area) => !area.units.length && !area.tags.length;

function trim(kind, { x, y, width, height }) {
  if (kind === "room") return path("windows", `M${x} ${y + height}h${width - 6}`);
  const courses = Array.from(
    { length: Math.ceil(width / 6) - 1 },
    (_, index) => `M${x + 6 * (index + 1)} ${y + 1}v${height - 2}`,
  );
  return kind === "rooftop" && path("tiles", courses.join(""));
}

/** An area that fills whatever box it is given. A street to the west or the east is `upright`. */
function cell(area, width, upright = false) {
  const inside = flow(occupants(area), width - 2 * PADDING);
  const least = upright && !inside.height ? 46 : LABEL + 1;
  return {
    width,
    height: Math.max(least, inside.height && LABEL + inside.height + PADDING),
    draw(x, y, height, spots) {
      const box = { x, y, width, height };
      const [middle, centre] = [x + width / 2, y + height / 2];
      const turned = upright && !inside.height;
      const baseline = inside.height ? y + 11 : centre + 3.6;
      const label = text("label middle", middle, baseline, labelOf(area), 10, (turned ? height : width) - 4);
      if (turned) label.setAttribute("transform", `rotate(-90 ${middle} ${centre})`);
      const within = { x, y: y + LABEL, width, height: height - LABEL - PADDING };
      const node = svg(
        "g",
        { class: `cover ${area.kind}` },
        rect("body", x, y, width, height, 1),
        trim(area.kind, box),
        label,
        centred(inside, within, spots),
      );
      return spots.add(area.spot, node, box, { x: middle, y: inside.height ? y + 6 : centre });
    },
  };
}

/** Cells from top to bottom, which share out any height to spare. */
function stack(cells, width) {
  const least = cells.reduce((sum, each) => sum + each.height, 0);
  return {
    width,
    height: least,
    draw: (x, y, height, spots) =>
      cells.map((each) => {
        const its = (each.height * height) / least;
        y += its;
        return each.draw(x, y - its, its, spots);
      }),
  };
}

function sideBySide(cells) {
  return {
    width: cells.reduce((sum, each) => sum + each.width, 0),
    height: Math.max(...cells.map((each) => each.height)),
    draw: (x, y, height, spots) =>
      cells.map((each) => {
        x += each.width;
        return each.draw(x - each.width, y, height, spots);
      }),
  };
}

function floorsFrom(ground, areas) {
  const above = areas.find((area) => area.above === ground.name);
  return above ? [...floorsFrom(above, areas), ground] : [ground];
}

/** Two houses stand side by side where each has room for a counter, and the fuller one is the wider. */
function building(areas, width) {
  const houses = areas.filter((area) => area.kind === "room" && !area.above).map((ground) => floorsFrom(ground, areas));
  const least = SIZE + 2 * PADDING;
  const house = (floors, its) =>
    stack(
      floors.map((area) => cell(area, its)),
      its,
    );
  if (houses.length * least > width)
    return stack([house(houses[0], width), ALLEY, ...houses.slice(1).map((floors) => house(floors, width))], width);
  const weights = houses.map((floors) => 0.6 + Math.max(...floors.map((area) => area.units.length)));
  const share = (width - houses.length * least) / weights.reduce((sum, weight) => sum + weight);
  return sideBySide(houses.map((floors, index) => house(floors, least + weights[index] * share)));
}

/** A block whose `stretch(box, spots)` fills the card. */
export function town(card, room) {
  const [open, ...areas] = card.areas;
  const named = Object.fromEntries(areas.map((area) => [area.name, area]));
  const [north, east, south, west] = STREETS.map((name) => named[name]);
  const flank = (area, other) => {
    const most = Math.floor((room - 70) / (other && !isEmpty(other) ? 2 : 1) / (SIZE + GAP));
    const abreast = Math.max(1, Math.min(most, Math.ceil(area.units.length / 2)));
    return cell(area, isEmpty(area) ? LABEL + 1 : abreast * (SIZE + GAP) + PADDING, true);
  };
  const [left, right] = [west && flank(west, east), east && flank(east, west)];
  const inner = room - (left?.width ?? 0) - (right?.width ?? 0);
  const yard = named.courtyard ? [cell(named.courtyard, inner)] : [];
  const middle = sideBySide([left, stack([building(areas, inner), ...yard], inner), right].filter(Boolean));
  const [top, bottom] = [north, south].map((area) => area && cell(area, room));
  const others = areas.filter((area) => !["street", "courtyard", "room", "rooftop"].includes(area.kind));
  const loose = [
    ...card.chits.map(smallChit),
    ...card.tags.map(tag),
    ...occupants(open),
    ...others.map((area) => cover(area, room)),
  ];
  const markers = flow(loose, room);
  const above = markers.height && markers.height + GAP;
  const streets = (top?.height ?? 0) + (bottom?.height ?? 0);
  return {
    height: above + streets + middle.height,
    stretch: ({ x, y, width, height }, spots) => [
      markers.draw(x + (width - markers.width) / 2, y, spots),
      top?.draw(x, y + above, top.height, spots),
      middle.draw(x, y + above + (top?.height ?? 0), height - above - streets, spots),
      bottom?.draw(x, y + height - bottom.height, bottom.height, spots),
    ],
  };
}
