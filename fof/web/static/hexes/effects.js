// What passes over the map for a moment: trails, the results of battles, and flashes.

import { svg } from "../dom.js";
import { arrow } from "./markers.js";
import { path, placed, polygons, text } from "./pen.js";

const TRAIL_MS = 4000;
const MOST_TRAILS = 10;
const CALLOUT_MS = 2200;
const FLASH_MS = 1100;

export class Effects {
  trails = svg("g");
  #flashes = svg("g");
  #words = svg("g");
  element = svg("g", {}, this.#flashes, this.#words);
  #grid;
  #callouts = new Map();

  constructor(grid) {
    this.#grid = grid;
  }

  trail(cells) {
    linger(this.trails, arrow("trail", cells), TRAIL_MS);
    if (this.trails.childElementCount > MOST_TRAILS) this.trails.firstChild.remove();
  }

  callout(cell, words) {
    const width = words.length * 12 + 20;
    const plate = svg("rect", { x: -width / 2, y: -74, width, height: 30, rx: 6 });
    this.#callouts.get(cell)?.remove();
    this.#callouts.set(cell, placed(cell, svg("g", { class: "callout" }, plate, text("", { x: 0, y: -52 }, words))));
    linger(this.#words, this.#callouts.get(cell), CALLOUT_MS);
  }

  flash(cells) {
    const rings = polygons(cells.map((cell) => this.#grid.corners(cell)));
    linger(this.#flashes, svg("g", {}, path("mark-edge", rings), path("flash", rings)), FLASH_MS);
  }
}

function linger(layer, node, milliseconds) {
  layer.append(node);
  setTimeout(() => node.remove(), milliseconds);
}
