// The top of a game's page: what is being played, the date and the phase, the score, and the menus.

import { el, fill } from "../dom.js";
import { button } from "./controls.js";

export class Heading {
  #title = el("div", { class: "title" });
  #when = el("div", { class: "when" });
  #phase = el("b");
  #score = el("div", { class: "score" });
  #warning = el("b", { class: "warning", role: "alert" });

  constructor(game) {
    const staff = game.staff;
    this.element = el(
      "header",
      { class: "heading" },
      el("a", { href: "/", title: "The start page" }, el("img", { src: "/static/icon.svg", alt: "The start page" })),
      this.#title,
      this.#when,
      this.#warning,
      this.#score,
      el("nav", {}, [
        button("Briefing", () => staff.briefing()),
        button("Staff", (event) => staff.staffMenu(event.currentTarget), { "aria-haspopup": "true" }),
        button("Game", (event) => staff.gameMenu(event.currentTarget), { "aria-haspopup": "true" }),
      ]),
    );
  }

  name({ title, side, solitaire }) {
    document.title = `${title} · fof`;
    this.solitaire = solitaire;
    fill(this.#title, el("b", {}, title), !this.solitaire && el("small", {}, `You play ${side}`));
  }

  draw({ date, phase, score }) {
    fill(this.#when, el("span", {}, date), this.#phase);
    this.showPhase(phase);
    const figure = ([name, value]) => el("span", {}, `${name} `, el("b", {}, Math.round(value * 10) / 10));
    fill(this.#score, Object.entries(score).map(figure));
  }

  showPhase(phase) {
    this.#phase.textContent = phase;
  }

  warn(text) {
    this.#warning.textContent = text;
  }
}
