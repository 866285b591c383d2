// The question: its words and the standing buttons in the bar, and its other choices beside the board.

import { el, fill } from "../dom.js";
import { button } from "./controls.js";
import { askedFor, diceCup } from "./dice.js";
import { captioned, popUp } from "./menu.js";
import { previewCard } from "./preview.js";
import { capital, prose } from "./words.js";

const SURE_TO_FIT = 90; // letters
const MOST_UNFOLDED = 6; // with more buttons than this, those of one verb fold into a menu

export class Desk {
  #game;
  #words = el("p", { class: "prompt", "aria-live": "polite" });
  #controls = el("div", { class: "controls" });
  bar = el("div", { class: "bar" }, this.#words, this.#controls);
  element = el("section", { class: "desk", "aria-label": "Orders" });

  constructor(game) {
    this.#game = game;
  }

  /** `mode` is what the table waits for: "orders", "dice", "playback", "replay", "over", "halted" or "lost". */
  show(mode, words, controls, ...content) {
    document.body.dataset.mode = mode;
    fill(this.#controls, controls);
    fill(this.element, content);
    this.say(words);
  }

  say(words) {
    const element = fill(this.#words, words);
    element.title = element.textContent;
    element.classList.remove("long");
    element.classList.toggle(
      "long",
      element.textContent.length > SURE_TO_FIT && element.scrollHeight > element.clientHeight + 2,
    );
  }

  ask({ can_undo: canUndo, proposal }) {
    const game = this.#game;
    const { question, picks, advice } = game.orders;
    const declining = question.unconfirmed.length ? [] : question.choices.filter((each) => each.declines);
    const last = (choice) =>
      button(choice.title ?? capital(choice.action), () => game.orders.take(choice), {
        class: "main",
        key: choice === declining[0] && "D",
        title: (choice.note || question.verbs[choice.kind]).replaceAll("`", ""),
        "data-action": choice.action,
      });
    this.show(
      "orders",
      [
        prose(namingButtons(question)),
        question.unconfirmed.length > 0 && el("b", {}, " Confirm your choice, or cancel it."),
      ],
      [
        button("Undo", () => game.undo(), { key: "U", disabled: !canUndo && !game.orders.picked }),
        button("Hint", () => game.hint(), { key: "H" }),
        button("Finish phase", () => game.command("auto", { names: [] }), {
          key: "F",
          title: "Your staff finishes this phase for you. It asks before any attack.",
        }),
        el("span", { class: "last" }, declining.map(last)),
      ],
      advice && this.#advice(advice, advice === proposal),
      this.#picked(),
      this.#buttons(
        question.choices.filter((each) => !each.spot && !each.declines),
        picks,
      ),
      previewCard(question.preview),
      question.remarks.some(Boolean) &&
        el(
          "div",
          { class: "remarks" },
          question.remarks.map((line) => line && el("p", {}, prose(line))),
        ),
    );
  }

  askForDie(die) {
    const give = (outcome, theRestToo) =>
      this.#game.send("die", { number: die.serial, outcome, the_rest_too: theRestToo });
    this.show("dice", askedFor(die), [], diceCup(die, give));
    this.element.querySelector("input")?.focus();
  }

  #advice(advice, proposed) {
    const follow = () => this.#game.follow();
    return el(
      "div",
      { class: "advice" },
      el("h3", {}, proposed ? "Your staff proposes" : "Hint"),
      el("p", {}, captioned({ title: capital(advice.actions.join(" ")), note: advice.note })),
      previewCard(advice.preview),
      advice.rating && el("p", { class: "rating" }, advice.rating),
      el("div", { class: "row" }, [
        button(proposed ? "Allow it" : "Do it", follow, { class: "main", key: "Enter" }),
        proposed && el("small", {}, "Or take over with an order of your own."),
      ]),
    );
  }

  /** What has been clicked so far: who goes along with it, and what else it could do. */
  #picked() {
    const orders = this.#game.orders;
    const { picked, question, companions } = orders;
    if (!picked) return null;
    const instead = el("div", { class: "orders" });
    if (picked.choice.spot) {
      orders.buttons(picked.others, picked.before, picked.choice.spot).then((buttons) => fill(instead, buttons));
    }
    const chip = ({ target }) =>
      button(target, () => orders.toggleCompanion(target), { "aria-pressed": String(question.party.includes(target)) });
    return el(
      "div",
      { class: "picked" },
      el("header", {}, [
        el("h3", {}, question.so_far),
        question.unconfirmed.length > 0 && button("Confirm", () => orders.confirm(), { class: "main", key: "Enter" }),
        button("Cancel", () => orders.back(), { key: "Esc" }),
      ]),
      companions.length > 0 &&
        el("div", { class: "row party" }, el("small", {}, "Along with"), companions.map(chip), [
          button("Whole stack", () => orders.takeStack(), { key: "S" }),
        ]),
      question.party.length > 0 &&
        !question.choices.some((each) => each.spot) &&
        el("p", {}, "No place is open to them all."),
      picked.others.length > 0 && el("small", {}, "Or instead"),
      instead,
    );
  }

  #buttons(choices, picks) {
    if (!choices.length) return null;
    const orders = this.#game.orders;
    const each = (some) => some.map((choice) => orders.button(choice, picks));
    const folded = (kind) => {
      const group = choices.filter((choice) => choice.kind === kind);
      if (group.length === 1) return each(group);
      const title = orders.question.verbs[kind].replaceAll("`", "");
      const attributes = { class: "order", title, "data-kind": kind, "aria-haspopup": "true" };
      const { title: words, note } = orders.question.folds[kind] ?? { title: capital(kind.replaceAll("-", " ")) };
      return button(
        captioned({ title: `${words.replace(/…$/, "")}…`, note }),
        (event) => popUp(event.currentTarget, each(group)),
        attributes,
      );
    };
    const kinds = [...new Set(choices.map((choice) => choice.kind))];
    const folds = choices.length > MOST_UNFOLDED && kinds.length > 1;
    const all = orders.question.choices;
    const minor = all.some((choice) => choice.spot) && all.some((choice) => choice.declines); // the board comes first
    return el("div", { class: minor ? "orders minor" : "orders" }, folds ? kinds.map(folded) : each(choices));
  }
}

/** A prompt quotes an order as it is typed, but its button may have other words. */
function namingButtons({ prompt, choices }) {
  const title = (action) => choices.find((each) => each.action === action)?.title ?? action;
  return prompt.replace(/`(.+?)`/g, (_, action) => `\`${title(action)}\``);
}
