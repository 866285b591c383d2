// Keyboard shortcuts.

import { el } from "../dom.js";
import { dialog } from "./controls.js";
import { closeMenu } from "./menu.js";
import { ZOOM_STEP } from "./stage.js";

const PAN_PIXELS = 120;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const HELP = {
  Orders: [
    ["Click", "Pick a marked piece or place. An unmarked one says why not."],
    ["Right click", "Every order for that piece or place"],
    ["S", "Take the whole stack along. So does Shift with the click."],
    ["Esc", "Drop the last pick"],
    ["N, P", "Go to the next choice, or the previous"],
    ["Enter", "Take that choice, confirm an order, or follow a hint"],
    ["D", "Done, or pass"],
    ["U", "Undo"],
    ["H", "Hint"],
    ["F", "Have your staff finish the phase"],
    ["L", "List every legal choice"],
    ["/", "Type an order"],
  ],
  Playback: [
    ["Space", "Pause, or play"],
    [", .", "Step back, or on"],
    ["Esc", "Skip to the present"],
  ],
  Board: [
    ["Arrows", "Pan. So does a drag."],
    ["+ − 0", "Zoom in or out, as the wheel does, or fit the board"],
    ["1 to 9", "Overlays, or a table die"],
    ["K", "The key to the board"],
    ["B", "The briefing"],
    ["?", "These keys"],
  ],
};

export function showKeys() {
  const row = ([keys, what]) => el("tr", {}, el("th", {}, keys), el("td", {}, what));
  const section = ([title, rows]) => el("section", {}, el("h3", {}, title), el("table", {}, rows.map(row)));
  dialog("Mouse and keys", el("div", { class: "keys" }, Object.entries(HELP).map(section)), { wide: true });
}

export function listenToKeys(game) {
  let byMouse = false; // a button that was clicked keeps the focus, and must not take Enter or Space
  addEventListener("pointerdown", () => (byMouse = true), true);
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") byMouse = false;
    const undoing = (event.ctrlKey || event.metaKey) && event.key === "z";
    const key = undoing ? "u" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const pressing = event.target.closest("button, summary, a") && (!byMouse || event.target.closest(".menu"));
    if (!undoing && (event.ctrlKey || event.metaKey || event.altKey)) return;
    if (event.target.closest("input, select, dialog") || (pressing && ["Enter", " "].includes(key))) return;
    const once = event.repeat ? {} : { ...orderKeys(game), ...generalKeys(game) };
    const act = dieKey(game, key) ?? playbackKeys(game)[key] ?? once[key] ?? boardKey(game, key);
    if (!act) return;
    event.preventDefault();
    if (key !== "Escape") closeMenu();
    act();
  });
}

function generalKeys(game) {
  return {
    Escape: () => closeMenu() || game.orders.back(),
    b: () => game.staff.briefing(),
    k: () => game.stage.showLegend(),
    "?": showKeys,
  };
}

function orderKeys(game) {
  const orders = game.orders;
  const question = orders.question;
  if (!question) return {};
  const declining = question.choices.find((each) => each.declines);
  return {
    Enter() {
      if (question.unconfirmed.length) orders.confirm();
      else if (orders.cursor) orders.clickCursor();
      else if (orders.advice) game.follow();
    },
    d: () => declining && !question.unconfirmed.length && orders.take(declining),
    u: () => game.undo(),
    h: () => game.hint(),
    f: () => game.command("auto", { names: [] }),
    s: () => orders.takeStack(),
    n: () => orders.step(1),
    p: () => orders.step(-1),
    l: () => game.staff.choices(),
    "/": () => game.staff.typeOrder(),
    ",": () => game.stepBack(),
  };
}

function playbackKeys({ waiting, replay }) {
  const playback = waiting?.playback ?? replay;
  if (!playback) return {};
  const keys = { " ": () => playback.togglePause(), ",": () => playback.step(-1), ".": () => playback.step(1) };
  return { ...keys, Escape: () => closeMenu() || (waiting ? waiting.skip() : replay.stop()) };
}

function dieKey(game, key) {
  const face = [...game.desk.element.querySelectorAll(".face")].find((each) => each.textContent === key);
  return face && (() => face.click());
}

function boardKey({ stage }, key) {
  const board = stage.board;
  if (key in ARROWS) return () => board.pan?.(...ARROWS[key].map((each) => each * PAN_PIXELS));
  if (/^[1-9]$/.test(key)) return () => stage.toggleOverlay(key - 1);
  const zoomIn = () => board.zoom?.(ZOOM_STEP);
  return { "+": zoomIn, "=": zoomIn, "-": () => board.zoom?.(1 / ZOOM_STEP), 0: () => board.fit?.() }[key];
}
