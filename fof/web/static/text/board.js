// The board of a game that has no scenery: its terminal map. Every choice is then a button.

import { el } from "../dom.js";

export function mount(host) {
  const sheet = host.appendChild(el("pre", { class: "text-board" }));
  return {
    draw: (lines) => (sheet.textContent = lines.join("\n")),
    mark() {},
    focus() {},
    locate: () => null,
  };
}
