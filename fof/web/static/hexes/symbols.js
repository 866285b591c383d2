// Unit symbols, in a box 34 wide and 20 high about the origin.

import { svg } from "../dom.js";
import { path } from "./pen.js";

const STROKED = {
  infantry: "M-17 -10L17 10M-17 10L17 -10",
  armor: "M-6 -5.5h12a5.5 5.5 0 0 1 0 11h-12a5.5 5.5 0 0 1 0 -11z",
  cavalry: "M-17 10L17 -10",
  antitank: "M-17 10L0 -10L17 10",
  antiaircraft: "M-17 10Q0 -12 17 10",
  airborne: "M-7 9q3.5 -6 7 0q3.5 -6 7 0",
  airmobile: "M-7 -8l7 4l7 -4M0 -4v12",
  glider: "M-7 7.5h14",
  marine: "M-9 8q2.25 -4 4.5 0t4.5 0t4.5 0t4.5 0",
  motorized: "M0 -10v20",
  engineer: "M-9 4v-8h18v8M0 -4v7",
  rockets: "M-5 0l5 -6l5 6M-5 6l5 -6l5 6",
  static: "M-17 4h5v-5h6v5h4v-5h4v5h4v-5h6v5h5",
};
const FILLED = {
  artillery: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0",
  mountain: "M-6 10l6 -7l6 7z",
  tank: "M-13 1h26l-3 6h-20zM-7 0l2 -5h9l1 1.5h11v1.5h-10l1 2z",
};

/** `parts` are names, with spaces between. */
export function unitSymbol(parts, color) {
  const shapes = (table) =>
    parts
      .split(" ")
      .map((part) => table[part] ?? "")
      .join("");
  return [
    svg("rect", { class: "symbol-box", x: -17, y: -10, width: 34, height: 20, fill: color }),
    shapes(STROKED) && path("symbol-line", shapes(STROKED)),
    shapes(FILLED) && path("symbol-solid", shapes(FILLED)),
    parts.includes("headquarters") && svg("text", { class: "symbol-hq", y: 4.5 }, "HQ"),
  ];
}

// On the backs of blocks.
export const EMBLEMS = {
  cross: "M-4 -14h8v10h10v8h-10v10h-8v-10h-10v-8h10z",
  star: "M0 -16l4.2 10.5 11.3 .8 -8.7 7.3 2.8 11 -9.6 -6 -9.6 6 2.8 -11 -8.7 -7.3 11.3 -.8z",
};
