// The board, whatever its kind, with the strip of switches beneath it.

import { el, fill } from "../dom.js";
import { loadRenderer } from "../renderer.js";
import { button, dialog } from "./controls.js";

export const ZOOM_STEP = 1.3;
const NO_MARKS = { choices: new Map(), selected: new Set(), hinted: new Set() };

export class Stage {
  board = null;
  chapter = null;
  #mount;
  #report;
  #backdrops = new Map();
  #switches = [];
  #overlaysOn = new Map();
  #host = el("div", { class: "board" });
  #strip = el("div", { class: "strip" });
  element = el("div", { class: "stage" }, this.#host, this.#strip);

  constructor(report) {
    this.#report = report;
  }

  async load(kind) {
    this.#mount = await loadRenderer(kind);
  }

  /** Mounts the picture's chapter, if it is another. */
  prepare({ chapter, backdrop }) {
    if (backdrop !== null) this.#backdrops.set(chapter, backdrop);
    if (chapter === this.chapter) return;
    this.board?.destroy?.();
    const host = el("div", { class: "board" });
    this.#host.replaceWith(host);
    this.#host = host;
    this.chapter = chapter;
    this.board = this.#mount(host, this.#backdrops.get(chapter) ?? null, this.#report);
    this.#fillStrip();
  }

  draw(picture, milliseconds) {
    this.prepare(picture);
    this.board.draw(picture.scene, matchMedia("(prefers-reduced-motion)").matches ? 0 : milliseconds);
  }

  mark(marks = NO_MARKS) {
    this.board?.mark(marks);
  }

  /** By its place in the strip, from 0. */
  toggleOverlay(index) {
    this.#switches[index]?.click();
  }

  showLegend() {
    if (this.board.legend) dialog("Key to the board", this.board.legend(), { wide: true });
  }

  #fillStrip() {
    const board = this.board;
    this.#switches = (board.overlays ?? []).map((overlay, index) => this.#switch(overlay, index));
    const zoom = (label, title, factor) => button(label, () => board.zoom(factor), { title, repeats: true });
    fill(
      this.#strip,
      this.#switches,
      el("span", { class: "gap" }),
      board.legend && button("Key", () => this.showLegend(), { key: "K" }),
      board.zoom && [zoom("−", "Zoom out (-)", 1 / ZOOM_STEP), zoom("+", "Zoom in (+)", ZOOM_STEP)],
      board.fit && button("Fit", () => board.fit(), { key: "0" }),
    );
  }

  #switch({ id, label, on = false }, index) {
    const set = (value) => {
      this.#overlaysOn.set(id, value);
      element.setAttribute("aria-pressed", value);
      this.board.overlay(id, value);
    };
    const element = button(label, () => set(!this.#overlaysOn.get(id)), {
      key: index < 9 && String(index + 1),
      repeats: true,
      "aria-pressed": String(on),
    });
    if (this.#overlaysOn.has(id))
      queueMicrotask(() => set(this.#overlaysOn.get(id))); // once it has a scene
    else this.#overlaysOn.set(id, on);
    return element;
  }
}
