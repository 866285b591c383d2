// The overlays that are switched on, and their key in a corner of the board.

import { el, fill, svg } from "../dom.js";
import { chains, path, polygons, straight, text } from "./pen.js";

const TEXTURES = {
  rising: "M-5 5l10 -10M0 20l20 -20M15 25l10 -10",
  falling: "M-5 15l10 10M0 0l20 20M15 -5l10 10",
  dots: "M5 5h.1M15 15h.1",
};

export class Overlays {
  element = svg("g", { class: "overlays" });
  captions = svg("g");
  key = el("ul", { class: "hexes-overlay-key" });
  #grid;
  #on;
  #layers = {};
  #drawn = "";

  constructor(grid, overlays) {
    this.#grid = grid;
    this.#on = new Set(overlays.filter(({ on }) => on).map(({ id }) => id));
  }

  draw(layers) {
    this.#layers = layers;
    const areas = [...this.#on]
      .flatMap((id) => layers[id] ?? [])
      .filter(({ hexes, sides }) => hexes !== "0" || sides.length);
    const look = JSON.stringify(areas);
    if (look === this.#drawn) return;
    this.#drawn = look;
    const grid = this.#grid;
    fill(
      this.element,
      areas.map((area, number) => this.#area(area, `hex-area-${number}`)),
    );
    fill(
      this.captions,
      areas.map(({ captions }) =>
        captions.map(([id, words]) => text("area-caption", { x: grid.byId(id).x, y: grid.byId(id).y - 34 }, words)),
      ),
    );
    fill(
      this.key,
      areas.map((area, number) => el("li", {}, swatch(area, `hex-area-${number}`), area.name)),
    );
  }

  toggle(id, on) {
    if (on) this.#on.add(id);
    else this.#on.delete(id);
    this.draw(this.#layers);
  }

  #area(area, id) {
    const grid = this.#grid;
    const sides = chains(area.sides.map(([one, other]) => grid.side(grid.byId(one), grid.byId(other))));
    const texture = TEXTURES[area.texture];
    const size = { width: 20, height: 20, patternUnits: "userSpaceOnUse" };
    return [
      texture && svg("pattern", { id, ...size }, path(`texture ${area.texture}`, texture, { stroke: area.color })),
      painted(area, id, polygons(grid.outlines(grid.decode(area.hexes)))),
      path("area-sides", sides.map(straight).join(""), { stroke: area.color }),
    ];
  }
}

function painted({ color, texture }, id, d) {
  return [
    path(`area ${texture}`, d, { fill: color, stroke: color }),
    texture in TEXTURES && path("area-texture", d, { fill: `url(#${id})` }),
  ];
}

function swatch(area, id) {
  const shape =
    area.texture === "outline"
      ? path("area-sides", "M4 18h44", { stroke: area.color })
      : painted(area, id, "M2 2h48v32h-48z");
  return svg("svg", { viewBox: "0 0 52 36", width: 26, height: 18 }, shape);
}
