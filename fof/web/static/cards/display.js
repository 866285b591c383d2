// The strip beside the map: the Command Display, and the action cards as they are drawn.

import { el, fill } from "../dom.js";
import { actionCard } from "./action-card.js";
import { capitalized } from "./blocks.js";

const ACTIVITY = ["No contact", "Contact", "Engaged", "Heavily engaged"];
const STATUS = { acting: "▶", activated: "★", done: "✓" };
const MEANING = { acting: "giving orders", activated: "activated", done: "has had its impulse" };
const DRAWS_KEPT = 12;

/** A box for each command that may be saved, filled for those in hand. */
function track({ id, commands, available = commands, most, status }) {
  const box = (_, index) => el("i", { class: index < available ? "full" : index < commands ? "held" : "" });
  const title = `${id}: ${commands} in hand, and may save ${most}${status ? `; ${MEANING[status]}` : ""}`;
  return el(
    "li",
    { class: status, "data-spot": `piece:${id}`, title },
    el("span", { class: "status" }, STATUS[status] ?? ""),
    el("b", {}, id),
    el("span", { class: "boxes" }, Array.from({ length: Math.max(most, commands) }, box)),
    el("span", { class: "count" }, String(commands)),
  );
}

export class Display {
  #deck;
  #draws = [];
  #tracks = el("div", { class: "tracks" });
  #left = el("span");
  #table = el("div", { class: "drawn" });
  #earlier = el("ol", { class: "earlier" });
  element;

  constructor(deck) {
    this.#deck = deck;
    this.element = el(
      "aside",
      { class: "display" },
      this.#tracks,
      el("h3", {}, "Action deck", this.#left),
      this.#table,
      this.#earlier,
    );
  }

  draw({ display, draws, cards_left }) {
    const { headquarters, initiative, activity, visibility } = display;
    fill(
      this.#tracks,
      el("h3", {}, "Commands"),
      el(
        "ul",
        {},
        headquarters.map(track),
        initiative !== null &&
          el(
            "li",
            { class: "acting" },
            el("span", { class: "status" }, STATUS.acting),
            el("b", { class: "wide" }, "Initiative"),
            el("span", { class: "count" }, String(initiative)),
          ),
      ),
      el(
        "p",
        { title: "Current activity level (8.1)" },
        el(
          "span",
          { class: "boxes" },
          ACTIVITY.slice(1).map((_, index) => el("i", { class: index < activity ? "full" : "" })),
        ),
        ACTIVITY[activity],
      ),
      el("p", { title: "Visibility (9.0)" }, visibility),
    );
    this.#left.textContent = `${cards_left} left`;
    if (JSON.stringify(draws) === JSON.stringify(this.#draws)) return;
    this.#draws = draws;
    this.#show(0);
  }

  mark({ choices }) {
    for (const row of this.#tracks.querySelectorAll("[data-spot]"))
      row.classList.toggle("choice", choices.has(row.dataset.spot));
  }

  /** Turns up the cards of one more draw. */
  deal(draw, milliseconds) {
    this.#draws = [draw, ...this.#draws].slice(0, DRAWS_KEPT);
    this.#show(0);
    const turning = { transform: ["scaleX(0)", "none"] };
    if (milliseconds) this.#table.querySelector(".action-card").animate(turning, Math.min(180, milliseconds));
  }

  /** One draw in full, and a line for each of the others. Of several cards, the one that counted is on top. */
  #show(index, chosen) {
    const draw = this.#draws[index];
    const line = ({ title, result }, its) =>
      el(
        "li",
        { class: its === index && "shown", title: `${title}: ${result}`, onclick: () => this.#show(its) },
        el("span", {}, title),
        el("b", {}, result),
      );
    fill(this.#earlier, this.#draws.map(line));
    if (!draw) return fill(this.#table, el("p", { class: "none" }, "No card has been drawn."));
    const cards = draw.cards.map((number) => this.#deck[number - 1]);
    const counts = (card) => draw.section === "marks" && card.marks.some((name) => draw.parts.includes(name));
    const top = chosen ?? cards.find(counts) ?? cards[0];
    const tab = (card) =>
      el(
        "button",
        {
          class: card === top && "shown",
          tabindex: -1,
          title: `Card ${card.number}`,
          onclick: () => this.#show(index, card),
        },
        counts(card) ? "✓" : "–",
      );
    return fill(
      this.#table,
      el("p", {}, draw.title, el("b", {}, capitalized(draw.result))),
      cards.length > 1 && el("div", { class: "hand" }, cards.map(tab)),
      actionCard(top, draw),
    );
  }
}
