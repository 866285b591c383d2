// The board of Fields of Fire: see ../renderer.js for what the shell expects of it.

import { el, fill, svg } from "../dom.js";
import { Viewport } from "../viewport.js";
import { Spots } from "./blocks.js";
import { counter } from "./counter.js";
import { Display } from "./display.js";
import { figure, legend } from "./legend.js";
import { MapPainter, unitsOf } from "./map.js";
import { marksOver, outline, outlook, route } from "./marks.js";
import { rosterLayers } from "./roster.js";

const FLASH_MS = 900;
const NO_MARKS = { choices: new Map(), selected: new Set(), hinted: new Set() };

export const mount = (host, backdrop, report) => new CardBoard(host, backdrop, report);

class CardBoard {
  crowded = true;
  overlays = [
    { id: "nets", label: "Radio links", on: true },
    { id: "sight", label: "Sight", on: true },
    { id: "beyond", label: "All cards beyond the boundaries" },
  ];
  #ground = svg("svg", { class: "cardboard" });
  #pieces = svg("g");
  #marks = svg("g", { class: "inert" });
  #outlook = svg("g", { class: "inert" });
  #route = svg("g", { class: "inert" });
  #flashes = svg("g", { class: "inert" });
  #top = svg("svg", { class: "cardboard" }, this.#pieces, this.#outlook, this.#marks, this.#route, this.#flashes);
  #table = el("div", { class: "table" });
  #root;
  #display;
  #painter;
  #viewport;
  #observer;
  #scene = null;
  #text = "";
  #spots = new Spots();
  #marked = NO_MARKS;
  #groundKey = null;
  #box = { x: 0, y: 0, width: 1, height: 1 };
  #hovered = null;

  constructor(host, backdrop, report) {
    const sheet = this.#table.appendChild(el("div", { class: "layers" }, this.#ground, this.#top));
    this.#display = new Display(backdrop.deck);
    this.#painter = new MapPainter(backdrop);
    this.#root = host.appendChild(
      el("div", { class: "cards-board show-nets show-sight" }, this.#display.element, this.#table),
    );
    this.#viewport = new Viewport(this.#table, sheet, this.#box, { closest: 3 });
    const click = (event) => {
      if (event.target.closest(".display") && !event.target.closest("[data-spot]")) return;
      if (event.type === "contextmenu") event.preventDefault();
      report.click(this.#spotAt(event.target), event);
    };
    const hover = (spot) => {
      if (spot === this.#hovered) return;
      this.#hovered = spot;
      this.#showOutlook();
      report.hover(spot);
    };
    this.#root.addEventListener("click", click);
    this.#root.addEventListener("contextmenu", click);
    this.#root.addEventListener("pointermove", (event) =>
      hover(this.#viewport.dragging ? null : this.#spotAt(event.target)),
    );
    this.#root.addEventListener("pointerleave", () => hover(null));
    this.#observer = new ResizeObserver(() => this.#scene && this.#paint(0, true));
    this.#observer.observe(host);
  }

  draw(scene, milliseconds) {
    const text = JSON.stringify(scene);
    if (text === this.#text) return; // as after a pick, which changes only the marks
    [this.#scene, this.#text] = [scene, text];
    this.#root.classList.toggle("refitting", Boolean(scene.roster));
    if (!scene.roster) this.#display.draw(scene);
    this.#paint(milliseconds, false);
  }

  mark(marks) {
    this.#marked = marks;
    fill(this.#marks, marksOver(this.#spots, marks));
    for (const [spot, { node }] of this.#spots) node.classList.toggle("clickable", marks.choices.has(spot));
    this.#display.mark(marks);
  }

  focus(spots) {
    const boxes = spots.map((spot) => this.#spots.get(spot)?.box).filter(Boolean);
    if (boxes.length) this.#viewport.reveal(boxes.at(-1), true);
    fill(
      this.#flashes,
      boxes.map((box) => outline("flash", box, 4)),
    );
    for (const ring of this.#flashes.children)
      ring.animate({ opacity: [1, 1, 0] }, { duration: FLASH_MS, fill: "forwards" });
  }

  locate(spot) {
    const found = this.#spots.get(spot);
    if (!found) return null;
    for (const glide of this.#pieces.getAnimations({ subtree: true })) glide.finish();
    this.#viewport.reveal(found.box);
    return this.#viewport.toWindow(found.grip);
  }

  route(spots) {
    fill(this.#route, route(this.#spots, spots));
  }

  cue(draw, milliseconds) {
    if (!draw) return;
    this.#text = "";
    this.#display.deal(draw, milliseconds);
  }

  overlay(id, on) {
    this.#root.classList.toggle(`show-${id}`, on);
    if (id !== "beyond") return;
    this.#painter.showsAll = on;
    if (this.#scene) this.#paint(0, false);
  }

  icon = (unit) => figure(counter(unit));
  legend = legend;
  zoom = (factor) => this.#viewport.zoom(factor);
  pan = (dx, dy) => this.#viewport.pan(dx, dy);
  fit = () => this.#viewport.fit();

  destroy() {
    this.#observer.disconnect();
    this.#viewport.destroy();
  }

  #paint(milliseconds, resized) {
    const [scene, before] = [this.#scene, this.#spots];
    const pixels = { width: this.#table.clientWidth, height: this.#table.clientHeight };
    if (!pixels.width || !pixels.height) return;
    this.#spots = new Spots();
    const layers = scene.roster
      ? rosterLayers(scene.roster, this.#spots)
      : this.#painter.layers(scene, pixels, this.#spots);
    if (layers.key !== this.#groundKey) fill(this.#ground, layers.ground());
    this.#groundKey = layers.key;
    fill(this.#pieces, layers.pieces);
    this.#frame(layers.box, pixels, resized);
    if (milliseconds && !scene.roster) this.#glide(before, milliseconds);
    this.mark(this.#marked);
    this.#showOutlook();
  }

  /** The whole board stays in sight as it changes, unless the player has zoomed in. */
  #frame(box, pixels, resized) {
    const { width, height } = this.#box;
    if (box.width === width && box.height === height && !resized) return;
    const zoomed = this.#viewport.scale > 1.02 * Math.min(pixels.width / width, pixels.height / height);
    this.#box = box;
    for (const layer of [this.#ground, this.#top])
      layer.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
    this.#viewport.resize(box);
    if (resized || !zoomed) this.#viewport.fit();
  }

  #glide(before, duration) {
    for (const [spot, { node, box }] of this.#spots) {
      const was = spot.startsWith("piece:") && before.get(spot)?.box;
      if (!was || (was.x === box.x && was.y === box.y)) continue;
      const transform = [`translate(${was.x - box.x}px, ${was.y - box.y}px)`, "none"];
      node.firstChild.animate({ transform }, { duration, easing: "ease-in-out" });
    }
  }

  #showOutlook() {
    const id = this.#hovered?.startsWith("piece:") && this.#scene?.cards && this.#hovered.slice("piece:".length);
    fill(this.#outlook, id ? outlook(this.#spots, this.#scene, unitsOf(this.#scene), id) : null);
  }

  /** Of the counter, the area and the card under the mouse, the innermost that is a choice; or else the innermost. */
  #spotAt(target) {
    const under = [];
    for (let node = target.closest("[data-spot]"); node; node = node.parentElement.closest("[data-spot]"))
      under.push(node.dataset.spot);
    const { choices } = this.#marked;
    const card = under.find((spot) => spot.startsWith("place:"));
    const open = card && `area:${card.slice("place:".length)}/open`;
    // Where the choice is a unit, a click on another unit is not meant for its card.
    const amongUnits = under[0]?.startsWith("piece:") && [...choices.keys()].some((spot) => spot.startsWith("piece:"));
    const areas = under.some((spot) => spot.startsWith("area:")) ? under : [...under, open];
    return (amongUnits ? under[0] : areas.find((spot) => choices.has(spot))) ?? under[0] ?? null;
  }
}
