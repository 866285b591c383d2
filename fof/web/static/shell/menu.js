// Lists of orders to choose from, and the menu that pops up with one.

import { el } from "../dom.js";
import { button } from "./controls.js";
import { prose } from "./words.js";

const MARGIN = 8;

let open = null;

export function captioned({ title, note }) {
  return [el("b", {}, title), note && el("small", {}, prose(note))];
}

/** The orders that a piece cannot be given now, each with its reason. */
export function notNow(captions, unfolded = false) {
  if (!captions.length) return null;
  const rows = captions.map((caption) => el("div", { class: "order" }, captioned(caption)));
  return el("details", { class: "not-now", open: unfolded }, el("summary", {}, `Not now (${captions.length})`), rows);
}

export function menuItem(caption, act, attributes = {}) {
  const choose = () => {
    closeMenu();
    act();
  };
  return button(captioned(caption), choose, { class: "order", ...attributes });
}

/** At a point of the window, or beneath an element. */
export function popUp(at, ...content) {
  closeMenu();
  const box = at.getBoundingClientRect?.();
  const { x, y } = box ? { x: box.left, y: box.bottom + 2 } : { x: at.x + MARGIN, y: at.y + MARGIN };
  const menu = (open = document.body.appendChild(el("div", { class: "menu", tabindex: -1, onkeydown: walk }, content)));
  const place = () => {
    menu.style.left = `${Math.max(MARGIN, Math.min(x, innerWidth - menu.offsetWidth - MARGIN))}px`;
    menu.style.top = `${Math.max(MARGIN, Math.min(y, innerHeight - menu.offsetHeight - MARGIN))}px`;
  };
  place();
  menu.addEventListener("toggle", place, true);
  menu.focus();
}

/** True if one was open. */
export function closeMenu() {
  const was = open;
  open = null;
  was?.remove();
  return was !== null;
}

function walk(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const items = [...open.querySelectorAll("button:enabled, summary")];
  const index = items.indexOf(document.activeElement);
  items.at(index < 0 ? Math.min(0, step) : (index + step) % items.length)?.focus();
}

addEventListener("pointerdown", (event) => open?.contains(event.target) || closeMenu(), true);
