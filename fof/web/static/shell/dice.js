// Entering a real die or card.

import { el } from "../dom.js";
import { button, form } from "./controls.js";

const MOST_BUTTONS = 10;

export function askedFor({ purpose, outcomes }) {
  return `${outcomes.length === 6 && outcomes[5] === 6 ? "Roll a die" : "Enter the number drawn"} for ${purpose}.`;
}

/** `give(outcome, theRestToo)`. An outcome of null leaves it to the computer. */
export function diceCup({ outcomes }, give) {
  const range = { min: outcomes[0], max: outcomes.at(-1) };
  const number = el("input", { type: "number", class: "first", required: true, "aria-label": "Number", ...range });
  const faces = outcomes.map((each) => button(String(each), () => give(each, false), { class: "face" }));
  return el(
    "div",
    { class: "cup" },
    outcomes.length <= MOST_BUTTONS
      ? el("div", { class: "row" }, faces)
      : form(() => give(Number(number.value), false), number, el("button", { class: "main" }, "Enter")),
    el("div", { class: "row" }, [
      button("Leave this one to the computer", () => give(null, false)),
      button("Leave it all, until my next order", () => give(null, true)),
    ]),
  );
}
