// The map of a mission, as layers from the ground up.

import { svg } from "../dom.js";
import { rect } from "./blocks.js";
import { goal, ground, header, isIdle } from "./card.js";
import { arrange } from "./grid.js";
import { attachments, controls, link, pdf, wire } from "./lines.js";

export const unitsOf = (scene) => scene.cards.flatMap((card) => card.areas.flatMap((area) => area.units));

/** Each link that is not by voice, from the HQ that could use it. */
function nets(scene, spots) {
  const areas = scene.cards.flatMap((card) => card.areas);
  const drawn = new Set();
  return areas.flatMap((area) =>
    area.units.flatMap((unit) => {
      const afar = (unit.hears ?? []).filter((hq) => !area.units.some((other) => other.id === hq));
      const hq = afar.find((each) => !drawn.has(`${unit.id} ${each}`));
      if (!hq || afar.length < unit.hears.length) return [];
      drawn.add(`${hq} ${unit.id}`);
      return link(spots.get(`piece:${hq}`), spots.get(`piece:${unit.id}`));
    }),
  );
}

export class MapPainter {
  #pictures = new Map();
  #thatched;
  showsAll = false; // or only those beyond the boundaries that bear on the fight

  constructor(backdrop) {
    this.#thatched = backdrop.thatched;
  }

  /** The ground is costly to paint, so `key` tells whether it has changed, and it is made only if asked for. */
  layers(whole, pixels, spots) {
    const matters = (card) => card.in_bounds || !isIdle(card) || whole.wanted.includes(card.name);
    const scene = this.showsAll ? whole : { ...whole, cards: whole.cards.filter(matters) };
    const grid = arrange(scene.cards, pixels);
    const boxOf = (card) => grid.boxes.get(card.name);
    const fire = scene.pdfs.map((line) => pdf(line, grid));
    const cards = scene.cards.map((card) => {
      const box = boxOf(card);
      const { x, y, width, height } = box;
      const contents = grid.blocks.get(card.name).draw(box, spots);
      const node = svg(
        "g",
        {},
        rect("touch", x, y, width, height),
        header(card, box),
        contents,
        card.goal && goal(card.goal, box),
      );
      return spots.add(`place:${card.name}`, node, box, { x: x + 16, y: y + 15 });
    });
    return {
      box: grid.box,
      key: JSON.stringify(
        scene.cards.map((card) => [
          boxOf(card),
          card.face?.number,
          card.face?.level,
          card.dark,
          card.smoke,
          card.in_bounds,
        ]),
      ),
      ground: () => scene.cards.map((card) => ground(card, boxOf(card), this.#pictures, this.#thatched)),
      pieces: [
        svg(
          "g",
          { class: "inert" },
          controls(scene.controls, grid),
          attachments(scene.cards, grid),
          scene.wires.map((pair) => wire(pair, grid)),
          svg("g", { class: "nets" }, nets(scene, spots)),
          fire.map((line) => line.shaft),
        ),
        cards,
        svg(
          "g",
          { class: "inert" },
          fire.map((line) => line.heads),
        ),
      ],
    };
  }
}
