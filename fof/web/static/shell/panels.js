// Tracks, off-map boxes and rosters, beside the board.

import { el, fill } from "../dom.js";

export class Panels {
  element = el("section", { class: "panels", "aria-label": "Tracks and boxes" });
  #report;
  #drawn = new Map(); // by title: {json, element}
  #opened = new Map(); // by title: what the player has chosen

  constructor(report) {
    this.#report = report;
  }

  draw(panels, board) {
    const before = this.#drawn;
    this.#drawn = new Map();
    const elements = panels.map((panel) => {
      const json = JSON.stringify(panel);
      const kept = before.get(panel.title);
      const drawn = kept?.json === json ? kept : { json, folded: panel.folded, element: this.#panel(panel, board) };
      this.#drawn.set(panel.title, drawn);
      return drawn.element;
    });
    const children = this.element.children;
    if (elements.length !== children.length || elements.some((each, index) => each !== children[index])) {
      fill(this.element, elements);
    }
  }

  mark(marks) {
    for (const item of this.element.querySelectorAll("[data-spot]")) {
      const spot = item.dataset.spot;
      item.classList.toggle("choice", marks?.choices.has(spot) ?? false);
      item.classList.toggle("selected", marks?.selected.has(spot) ?? false);
      item.classList.toggle("hinted", marks?.hinted.has(spot) ?? false);
    }
    for (const [title, { element, folded }] of this.#drawn) {
      const wanted = element.querySelector(".choice, .selected") !== null;
      element.classList.toggle("wanted", wanted);
      element.open = this.#opened.get(title) ?? (wanted || !folded);
    }
  }

  locate(spot) {
    const item = [...this.element.querySelectorAll("[data-spot]")].find((each) => each.dataset.spot === spot);
    if (!item) return null;
    item.closest("details").open = true;
    item.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = item.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  #panel({ title, items, folded }, board) {
    const counters = items.filter((item) => item.icon !== null && board.icon);
    const onclick = () => this.#opened.set(title, !element.open);
    const element = el(
      "details",
      { open: this.#opened.get(title) ?? !folded },
      el("summary", { onclick }, title, counters.length > 0 && el("small", {}, counters.length)),
      items.filter((item) => !counters.includes(item)).map((item) => this.#item(item, "line", lineOf(item))),
      counters.length > 0 &&
        el(
          "div",
          { class: "tray" },
          counters.map((item) => this.#item(item, "tile", [board.icon(item.icon), el("small", {}, item.value)])),
        ),
    );
    return element;
  }

  #item({ spot, label }, kind, content) {
    if (!spot) return el("div", { class: kind, title: kind === "tile" && label }, content);
    const click = (event) => {
      event.preventDefault();
      this.#report.click(spot, event);
    };
    const hovering = { onmouseenter: () => this.#report.hover(spot), onmouseleave: () => this.#report.hover(null) };
    const attributes = { type: "button", class: kind, "data-spot": spot, "aria-label": kind === "tile" && label };
    return el("button", { ...attributes, onclick: click, oncontextmenu: click, ...hovering }, content);
  }
}

function lineOf({ label, value, gauge }) {
  return [
    el("span", {}, label),
    gauge && el("progress", { value: gauge[0], max: gauge[1] || 1 }),
    el("b", {}, value || (gauge ? `${gauge[0]} of ${gauge[1]}` : "")),
  ];
}
