// What an attack would come to: the odds, each modifier, and the chance of each result.

import { el } from "../dom.js";
import { percent } from "./words.js";

export function previewCard(preview) {
  if (!preview) return null;
  const { title, odds, modifiers, chances } = preview;
  if (!title && !odds && !modifiers.length && !chances.length) return null;
  const chance = ([result, share]) =>
    el(
      "div",
      { class: "chance" },
      el("span", {}, result),
      el("progress", { value: share }),
      el("b", {}, percent(share)),
    );
  return el(
    "div",
    { class: "preview" },
    title && el("h3", {}, title),
    odds && el("p", { class: "odds" }, odds),
    modifiers.map(([cause, effect]) => el("div", { class: "modifier" }, el("span", {}, cause), el("b", {}, effect))),
    chances.length > 0 && el("div", { class: "chances" }, chances.map(chance)),
  );
}
