// The board of a hex game, as ../renderer.js asks for it. Its data is described in fof/hexes/scene.

import { el, fill, svg } from "../dom.js";
import { Viewport } from "../viewport.js";
import { counterIcon } from "./counters.js";
import { Effects } from "./effects.js";
import { boxAround, distance, Grid, nearest, WIDTH } from "./grid.js";
import { legend } from "./legend.js";
import { drawMap, extent } from "./map.js";
import { arrow, drawMarkers } from "./markers.js";
import { cellsOf, drawMarks, middleOf, parse } from "./marks.js";
import { Overlays } from "./overlays.js";
import { path, polygons } from "./pen.js";
import { Stacks } from "./stacks.js";

const OPENING_SCALE = [0.72, 0.95]; // the least at which counters are easy to read, and the most
const FAR_SCALE = 0.5; // below this the small print is left out
const FAN_SCALE = 0.85; // a fan is enlarged to this
const FAN_MS = 180;
const SIDE_REACH = 22; // how near a click must come to a hexside's middle

export function mount(host, chart, report) {
  return new HexBoard(host, chart, report);
}

class HexBoard {
  #chart;
  #report;
  #grid;
  #badges;
  #pictures;
  #glass = el("div", { class: "hexes-glass" }); // takes the mouse, so that the browser never searches the pictures
  #viewport;
  #stacks;
  #overlays;
  #effects;
  #layers = Object.fromEntries(["range", "under", "reach", "markers", "marks", "route", "cursor"].map((name) => [name, svg("g")]));
  #marks = { choices: new Map(), selected: new Set(), hinted: new Set() };
  #paths = [];
  #markersDrawn = "";
  #isOpened = false;
  #hovered = {};
  #fanning = 0;

  constructor(host, chart, report) {
    const grid = new Grid(chart);
    const box = extent(grid, chart);
    this.#chart = chart;
    this.#report = report;
    this.#grid = grid;
    this.#badges = new Map(chart.key.badges.map(({ text, color }) => [text, color]));
    this.#stacks = new Stacks(grid, this.#badges);
    this.#overlays = new Overlays(grid, chart.overlays);
    this.#effects = new Effects(grid);
    this.overlays = chart.overlays;

    const { range, under, reach, markers, marks, route, cursor } = this.#layers;
    const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
    const picture = (className, ...children) => svg("svg", { class: className, viewBox }, children);
    this.#pictures = el(
      "div",
      { class: "hexes hexes-pictures" },
      picture("printed", drawMap(grid, chart, box)),
      picture(
        "played",
        [this.#overlays.element, range, reach, under, this.#effects.trails, cursor, this.#stacks.element],
        [markers, this.#overlays.captions, marks, route, this.#effects.element, this.#stacks.fanElement],
      ),
    );
    const sheet = el("div", {}, this.#pictures, this.#glass);
    host.append(sheet, el("div", { class: "hexes" }, this.#overlays.key));
    this.#viewport = new Viewport(host, sheet, box, { closest: 1.8, onsettle: (scale) => this.#rescale(scale) });
    this.#listen(sheet);
  }

  draw(scene, milliseconds) {
    this.#stacks.draw(scene.pieces, this.#paths.splice(0), milliseconds);
    this.#overlays.draw(scene.layers);
    const look = JSON.stringify(scene.markers);
    if (look !== this.#markersDrawn) {
      const { below, above } = drawMarkers(this.#grid, scene.markers);
      fill(this.#layers.under, below);
      fill(this.#layers.markers, above);
      this.#markersDrawn = look;
    }
    if (!this.#isOpened) this.#open(scene);
  }

  mark(marks) {
    const spotsOf = ({ choices, selected }) => [...choices.keys(), ...selected].join();
    const isNew = spotsOf(marks) !== spotsOf(this.#marks);
    this.#marks = { choices: new Map(marks.choices), selected: new Set(marks.selected), hinted: new Set(marks.hinted) };
    if (isNew && this.#hasDestinations()) this.#stacks.fan(this.#stacks.fanned); // enlarged, it would hide them
    this.#stacks.mark(this.#marks);
    const { below, above } = drawMarks(this.#grid, this.#marks);
    fill(this.#layers.reach, below);
    fill(this.#layers.marks, above);
    if (isNew) this.#showAny(this.#cells(marks.selected.size ? marks.selected : marks.choices.keys()));
  }

  focus(spots) {
    const cells = this.#cells(spots);
    if (!cells.length) return;
    this.#viewport.reveal(boxAround(cells, WIDTH), true);
    this.#effects.flash([cells.at(-1)]);
  }

  locate(spot) {
    const [kind, name] = parse(spot);
    const cells = this.#cells([spot]);
    if (!cells.length) return null;
    clearTimeout(this.#fanning);
    this.#viewport.reveal(boxAround(cells, WIDTH * 1.5 * this.#fanZoom()));
    if (kind === "piece") return this.#viewport.toWindow(this.#stacks.pointOf(this.#stacks.find(name), this.#fanZoom()));
    this.#stacks.fan(null);
    const { x, y } = middleOf(cells);
    return this.#viewport.toWindow({ x, y: kind === "place" && this.#stacks.heightAt(cells[0]) ? y - 45 : y }); // clear of the counters
  }

  route(spots) {
    const cells = this.#cells(spots);
    fill(this.#layers.route, cells.length > 1 && arrow("route", cells));
  }

  cue({ path: ids, piece, text }) {
    const cells = ids.map((id) => this.#grid.byId(id)).filter((cell, place, all) => cell !== all[place - 1]);
    if (text && cells.length) this.#effects.callout(cells.at(-1), text);
    else if (cells.length > 1) {
      this.#paths.push({ piece, cells });
      this.#effects.trail(cells);
    }
  }

  icon(piece) {
    return counterIcon(piece, this.#badges);
  }

  overlay(id, on) {
    this.#overlays.toggle(id, on);
  }

  legend() {
    return legend(this.#grid, this.#chart, this.#badges);
  }

  zoom(factor) {
    this.#viewport.zoom(factor);
  }

  pan(dx, dy) {
    this.#viewport.pan(dx, dy);
  }

  fit() {
    this.#viewport.fit();
  }

  destroy() {
    clearTimeout(this.#fanning);
    this.#viewport.destroy();
  }

  #cells(spots) {
    return [...spots].flatMap((spot) => {
      const [kind, name] = parse(spot);
      return kind === "piece" ? (this.#stacks.find(name)?.cell ?? []) : cellsOf(this.#grid, spot);
    });
  }

  /** The first look is at the player's part of the front. */
  #open({ pieces, side }) {
    const [own, enemy] = [true, false].map((mine) => pieces.filter((piece) => (piece.side === side) === mine).map(({ hex }) => this.#grid.byId(hex)));
    const front = own.filter((cell) => enemy.some((other) => distance(cell, other) < WIDTH * 3.5));
    const cells = [front, own, enemy].find(({ length }) => length);
    if (!cells) return;
    this.#isOpened = true;
    const box = boxAround(cells, WIDTH * 2);
    const middle = nearest(cells, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
    this.#viewport.fit(box, ...OPENING_SCALE);
    if (!this.#viewport.shows(box)) this.#viewport.centreOn(middle.x, middle.y);
  }

  /** So that a question is never about something wholly out of sight. */
  #showAny(cells) {
    if (!cells.length || cells.some((cell) => this.#viewport.shows(boxAround([cell], WIDTH / 4)))) return;
    const { x, y } = nearest(cells, this.#viewport.middle);
    this.#viewport.centreOn(x, y, true);
  }

  #rescale(scale) {
    this.#pictures.classList.toggle("far", scale < FAR_SCALE);
    this.#pictures.classList.toggle("farthest", scale < FAR_SCALE / 2);
    this.#pictures.style.setProperty("--pixel", `${1 / scale}px`);
    this.#pictures.style.setProperty("--coarse", Math.max(1, FAR_SCALE / scale));
  }

  #hasDestinations() {
    return [...this.#marks.choices].some(([spot, { hostile }]) => !hostile && !spot.startsWith("piece:"));
  }

  #fanZoom() {
    return this.#hasDestinations() ? 1 : Math.max(1, FAN_SCALE / this.#viewport.scale);
  }

  /** What lies under the mouse. Of a piece and its hex, the spot is the one that is a choice. */
  #hit(event) {
    const point = this.#viewport.toBoard(event);
    const { choices, selected } = this.#marks;
    for (const spot of [...choices.keys(), ...selected]) {
      const cells = spot.startsWith("side:") ? cellsOf(this.#grid, spot) : [];
      if (cells.length && distance(middleOf(cells), point) < SIDE_REACH) return { spot };
    }
    const { piece, cell = this.#grid.at(point) } = this.#stacks.at(point) ?? {};
    if (!cell.label) return { spot: null };
    const [own, place] = [`piece:${piece?.name}`, `place:${cell.label}`];
    return { spot: piece?.name && (choices.has(own) || !choices.has(place)) ? own : place, cell, piece };
  }

  #listen(sheet) {
    const click = (event) => {
      event.preventDefault();
      clearTimeout(this.#fanning);
      const { spot, cell, piece } = this.#hit(event);
      // A finger cannot rest on a stack, so its first tap fans it out.
      const opens = event.pointerType === "touch" && piece && !spot.startsWith("place:") && this.#stacks.fanned !== cell && this.#stacks.heightAt(cell) > 1;
      if (opens) this.#stacks.fan(cell, this.#fanZoom());
      else this.#report.click(spot, event);
    };
    sheet.addEventListener("click", click);
    sheet.addEventListener("contextmenu", click);
    sheet.addEventListener("pointermove", (event) => this.#hover(this.#viewport.dragging ? { spot: null } : this.#hit(event)));
    sheet.addEventListener("mouseleave", () => this.#hover({ spot: null }));
  }

  #hover(hit) {
    const before = this.#hovered;
    const { spot, cell, piece } = hit;
    this.#hovered = hit;
    this.#glass.classList.toggle("over-choice", this.#marks.choices.has(spot));
    if (cell !== before.cell) fill(this.#layers.cursor, cell ? path("cursor", polygons([this.#grid.corners(cell)])) : null);
    if (piece?.reach !== before.piece?.reach) {
      fill(this.#layers.range, piece?.reach ? path("range", polygons(this.#grid.outlines(this.#grid.decode(piece.reach)))) : null);
    }
    const stack = piece && cell;
    if (stack !== (before.piece && before.cell)) {
      clearTimeout(this.#fanning);
      if (stack !== this.#stacks.fanned) this.#stacks.fan(null);
      if (stack) this.#fanning = setTimeout(() => this.#stacks.fan(stack, this.#fanZoom()), FAN_MS);
    }
    if (spot !== before.spot) this.#report.hover(spot);
  }
}
