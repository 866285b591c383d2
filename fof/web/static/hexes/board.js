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
import { Mouse } from "./mouse.js";
import { Overlays } from "./overlays.js";
import { Stacks } from "./stacks.js";

const OPENING_SCALE = [0.72, 0.95]; // the least at which counters are easy to read, and the most
const FAR_SCALE = 0.5; // below this the small print is left out

export function mount(host, chart, report) {
  return new HexBoard(host, chart, report);
}

class HexBoard {
  #chart;
  #grid;
  #badges;
  #pictures;
  #mouse;
  #viewport;
  #stacks;
  #overlays;
  #effects;
  #layers = Object.fromEntries(["under", "reach", "markers", "marks", "route"].map((name) => [name, svg("g")]));
  #marked = "";
  #paths = [];
  #markersDrawn = "";
  #isOpened = false;

  constructor(host, chart, report) {
    const grid = new Grid(chart);
    const box = extent(grid, chart);
    this.#chart = chart;
    this.#grid = grid;
    this.#badges = new Map(chart.key.badges.map(({ text, color }) => [text, color]));
    this.#stacks = new Stacks(grid, this.#badges);
    this.#overlays = new Overlays(grid, chart.overlays);
    this.#effects = new Effects(grid);
    this.overlays = chart.overlays;

    const sheet = host.appendChild(el("div"));
    this.#pictures = sheet.appendChild(el("div", { class: "hexes hexes-pictures" }));
    this.#viewport = new Viewport(host, sheet, box, { closest: 1.8, onsettle: (scale) => this.#rescale(scale) });
    this.#mouse = new Mouse(sheet, this.#viewport, grid, this.#stacks, report);
    host.append(el("div", { class: "hexes" }, this.#overlays.key));

    const { under, reach, markers, marks, route } = this.#layers;
    const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
    const picture = (className, ...children) => svg("svg", { class: className, viewBox }, children);
    this.#pictures.append(
      picture("printed", drawMap(grid, chart, box)),
      picture(
        "played",
        [this.#overlays.element, reach, under, this.#effects.trails, this.#mouse.element, this.#stacks.element],
        [markers, this.#overlays.captions, marks, route, this.#effects.element, this.#stacks.fanElement],
      ),
    );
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
    this.#stacks.mark(marks);
    this.#mouse.mark(marks);
    const { below, above } = drawMarks(this.#grid, marks);
    fill(this.#layers.reach, below);
    fill(this.#layers.marks, above);
    const spots = [...(marks.selected.size ? marks.selected : marks.choices.keys())];
    if (spots.join() !== this.#marked) this.#showAny(this.#cells(spots));
    this.#marked = spots.join();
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
    this.#mouse.stop();
    this.#viewport.reveal(boxAround(cells, WIDTH * 1.5 * this.#mouse.fanZoom));
    if (kind === "piece")
      return this.#viewport.toWindow(this.#stacks.pointOf(this.#stacks.find(name), this.#mouse.fanZoom));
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
    this.#mouse.stop();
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
    const [own, enemy] = [true, false].map((mine) =>
      pieces.filter((piece) => (piece.side === side) === mine).map(({ hex }) => this.#grid.byId(hex)),
    );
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
}
