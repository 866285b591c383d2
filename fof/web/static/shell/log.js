// The log. It ends at the position on the board, so it gives nothing away during playback.

import { el } from "../dom.js";
import { button } from "./controls.js";
import { stressed } from "./words.js";

const MOST_ROWS = 1200;

export class Log {
  start = 0; // the number of its first event
  end = 0;
  #sheets = false;
  #rows = []; // {entry, element}
  #show;
  #earlier;
  #list = el("div", { class: "entries" });
  #scroller;
  #switch = button("Order sheet", () => this.showSheets(!this.#sheets), { "aria-pressed": "false", repeats: true });

  /** `show(spots)` turns the map to them, and `fetchEarlier(start)` gives the passage before. */
  constructor(show, fetchEarlier) {
    this.#show = show;
    this.#earlier = button("Earlier…", async () => this.#prepend(await fetchEarlier(this.start)), { hidden: true });
    this.#scroller = el("div", { class: "scroller", tabindex: 0 }, el("div", {}, this.#earlier, this.#list));
    const heading = el("header", {}, el("h2", {}, "Log"), this.#switch);
    this.element = el("section", { class: "log", "aria-label": "Log" }, heading, this.#scroller);
  }

  /** Puts a passage in the place of all from its start on. */
  add({ start, end, entries }) {
    if (start === this.end && end === this.end) return;
    const joins = start >= this.start && start <= this.end;
    while (this.#rows.length && (!joins || this.#rows.at(-1).entry.number >= start)) this.#rows.pop().element.remove();
    for (const element of this.#list.querySelectorAll(".fresh")) element.classList.remove("fresh");
    for (const entry of entries) this.#append(entry).classList.toggle("fresh", joins && start > 0);
    [this.start, this.end] = [joins ? this.start : start, end];
    while (this.#rows.length > MOST_ROWS) {
      this.#rows.shift().element.remove();
      this.start = this.#rows[0].entry.number;
    }
    this.#earlier.hidden = this.start === 0;
    this.#scroller.scrollTop = 0; // which is its foot, for it is laid out upwards
  }

  /** Moves in columns, for copying onto a real map. */
  showSheets(on) {
    this.#sheets = on;
    this.#switch.setAttribute("aria-pressed", on);
    this.#redraw([]);
  }

  #prepend({ start, entries }) {
    this.start = start;
    this.#earlier.hidden = start === 0;
    this.#redraw(entries);
  }

  #redraw(earlier) {
    const entries = [...earlier, ...this.#rows.map((row) => row.entry)];
    this.#rows = [];
    this.#list.replaceChildren();
    for (const entry of entries) this.#append(entry);
  }

  #append(entry) {
    const last = this.#rows.findLast((row) => row.element.hasChildNodes())?.entry;
    const line = this.#line(entry);
    const opens = line && (last?.turn !== entry.turn || last.phase !== entry.phase);
    const element = el("div", {}, opens && el("h3", {}, `Turn ${entry.turn} · ${entry.phase}`), line);
    this.#rows.push({ entry, element });
    return this.#list.appendChild(element);
  }

  #line({ line, row, spots }) {
    const asRow = this.#sheets && row;
    if (!asRow && !line.length) return null;
    const content = asRow ? row.map((cell) => el("span", {}, cell)) : stressed(line);
    const attributes = { class: asRow ? "entry sheet-row" : "entry" };
    if (!spots.length) return el("p", attributes, content);
    return el("button", { ...attributes, type: "button", onclick: () => this.#show(spots) }, content);
  }
}
