// What the mouse is over: the spot to report, the stack to fan out, and the range to show.

import { el, fill, svg } from "../dom.js";
import { distance } from "./grid.js";
import { cellsOf, middleOf } from "./marks.js";
import { path, polygons } from "./pen.js";

const FAN_SCALE = 0.85; // a fan is enlarged to this
const FAN_MS = 180;
const SIDE_REACH = 22; // how near the mouse must come to a hexside's middle
const NOTHING = { spot: null };

export class Mouse {
  #range = svg("g");
  #cursor = svg("g");
  element = svg("g", {}, this.#range, this.#cursor);
  #glass = el("div", { class: "hexes-glass" }); // takes the mouse, so that the browser never searches the pictures
  #viewport;
  #grid;
  #stacks;
  #report;
  #choices = new Map();
  #sides = []; // the marked hexsides, as [spot, middle]
  #hasDestinations = false;
  #hovered = NOTHING;
  #fanning = 0;

  constructor(sheet, viewport, grid, stacks, report) {
    this.#viewport = viewport;
    this.#grid = grid;
    this.#stacks = stacks;
    this.#report = report;
    sheet.append(this.#glass);
    sheet.addEventListener("click", (event) => this.#click(event));
    sheet.addEventListener("contextmenu", (event) => this.#click(event));
    sheet.addEventListener("pointermove", (event) => this.#hover(viewport.dragging ? NOTHING : this.#hit(event)));
    sheet.addEventListener("mouseleave", () => this.#hover(NOTHING));
  }

  /** An enlarged fan would hide the hexes that a piece may go to. */
  get fanZoom() {
    return this.#hasDestinations ? 1 : Math.max(1, FAN_SCALE / this.#viewport.scale);
  }

  mark({ choices, selected }) {
    this.#choices = choices;
    this.#sides = [...choices.keys(), ...selected]
      .filter((spot) => spot.startsWith("side:") && cellsOf(this.#grid, spot).length)
      .map((spot) => [spot, middleOf(cellsOf(this.#grid, spot))]);
    this.#hasDestinations = [...choices].some(([spot, { hostile }]) => !hostile && !spot.startsWith("piece:"));
    if (this.#hasDestinations) this.#stacks.fan(this.#stacks.fanned);
  }

  /** Forgets a stack that was about to be fanned out. */
  stop() {
    clearTimeout(this.#fanning);
  }

  /** Of a piece and its hex, the spot is the one that is a choice. */
  #hit(event) {
    const point = this.#viewport.toBoard(event);
    const side = this.#sides.find(([, middle]) => distance(middle, point) < SIDE_REACH);
    if (side) return { spot: side[0] };
    const { piece, cell = this.#grid.at(point) } = this.#stacks.at(point) ?? {};
    if (!cell.label) return NOTHING;
    const [own, place] = [`piece:${piece?.name}`, `place:${cell.label}`];
    const isOwn = piece?.name && (this.#choices.has(own) || !this.#choices.has(place));
    return { spot: isOwn ? own : place, cell, piece };
  }

  #click(event) {
    event.preventDefault();
    this.stop();
    const { spot, cell } = this.#hit(event);
    const isClosedStack = spot?.startsWith("piece:") && this.#stacks.fanned !== cell && this.#stacks.heightAt(cell) > 1;
    // A finger cannot rest on a stack, so its first tap fans it out.
    if (isClosedStack && event.pointerType === "touch") this.#stacks.fan(cell, this.fanZoom);
    else this.#report.click(spot, event);
  }

  #hover(hit) {
    const [before, grid] = [this.#hovered, this.#grid];
    const { spot, cell, piece } = hit;
    this.#hovered = hit;
    this.#glass.classList.toggle("over-choice", this.#choices.has(spot));
    if (cell !== before.cell) fill(this.#cursor, cell ? path("cursor", polygons([grid.corners(cell)])) : null);
    if (piece?.reach !== before.piece?.reach) {
      fill(this.#range, piece?.reach ? path("range", polygons(grid.outlines(grid.decode(piece.reach)))) : null);
    }
    const stack = piece && cell;
    if (stack !== (before.piece && before.cell)) {
      this.stop();
      if (stack !== this.#stacks.fanned) this.#stacks.fan(null);
      if (stack) this.#fanning = setTimeout(() => this.#stacks.fan(stack, this.fanZoom), FAN_MS);
    }
    if (spot !== before.spot) this.#report.hover(spot);
  }
}
