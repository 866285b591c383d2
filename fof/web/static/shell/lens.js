// The card that tells of whatever is under the mouse. It lies in a corner of the board, away from the mouse,
// or beside a crowded one.

import { el, fill } from "../dom.js";
import { previewCard } from "./preview.js";
import { prose, sentence } from "./words.js";

const REST_MS = 70;
const MOST_LINES = 14;
const KEEP_CLEAR = 420; // pixels from the board's right edge

export class Lens {
  element = el("div", { class: "lens", hidden: true });
  #game;
  #timer = 0;
  #asking = 0;
  #routed = false;
  #mouseX = 0;

  constructor(game) {
    this.#game = game;
    addEventListener("pointermove", (event) => (this.#mouseX = event.clientX));
  }

  /** At a spot, at the actions that a click would mean, or at both. */
  look(spot, actions, picks) {
    clearTimeout(this.#timer);
    const asking = ++this.#asking;
    this.#timer = setTimeout(async () => {
      const wanted = spot || actions.length;
      const seen = wanted && (await this.#game.ask("look", { spot: spot ?? "", actions, picks }).catch(() => null));
      if (asking === this.#asking) this.#show(seen, spot);
    }, REST_MS);
  }

  hide() {
    clearTimeout(this.#timer);
    this.#asking += 1;
    this.#show(null);
  }

  #show(seen, spot) {
    const route = seen?.preview?.route ?? [];
    if (route.length || this.#routed) this.#game.stage.board.route?.(route);
    this.#routed = route.length > 0;
    const { details = [], why_not: whyNot, caption, preview } = seen || {};
    const [title, ...lines] = details.filter((line) => line.trim()).slice(0, MOST_LINES);
    fill(
      this.element,
      title && el("h3", {}, title),
      lines.map((line) => el("p", {}, prose(line))),
      whyNot && el("p", { class: "why-not" }, prose(sentence(whyNot))),
      spot && caption && el("p", { class: "would" }, el("b", {}, caption.title), caption.note && ` ${caption.note}`),
      previewCard(preview),
    );
    if (seen) {
      const gap = this.#game.stage.element.getBoundingClientRect().right - this.#mouseX;
      this.element.classList.toggle("for-order", !spot);
      this.element.classList.toggle("left", gap > 0 && gap < KEEP_CLEAR);
      this.element.classList.toggle("beside", gap > 0 && Boolean(this.#game.stage.board.crowded));
    }
    this.element.hidden = this.element.childElementCount === 0;
  }
}
