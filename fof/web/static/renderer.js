// The interface between the shell and a board's renderer. The Python side is fof/core/scene.py.
//
// A renderer is the folder that `Scenery.kind` names. It holds board.css, and board.js, which exports
// `mount(host, backdrop, report): Board`. The host is an empty, positioned element that fills the board's
// share of the window and may be resized. The renderer pans and zooms by mouse; the shell owns the keyboard.
//
// The content security policy forbids inline styles and scripts: use classes, SVG attributes or
// `element.style`. Make elements with dom.js and never with innerHTML, so that names stay text.

/** @typedef {string} Spot `KIND:NAME`, such as "piece:16GT" or "place:2415". */

/**
 * @typedef {object} Report What a renderer tells the shell.
 * @property {(spot: Spot|null, event: MouseEvent) => void} click
 *   A click or right click, but not a drag, on any spot, legal or not. Where spots lie over each other,
 *   report the one that is a choice: a click on a counter in a hex that is a choice is a click on the hex.
 * @property {(spot: Spot|null) => void} hover The spot under the mouse has changed, by the same rule.
 */

/**
 * @typedef {object} Marks Each differs from the others in shape, not in colour alone.
 * @property {Map<Spot, {label: string, hostile: boolean}>} choices What may be clicked.
 * @property {Set<Spot>} selected What the question is about, and the pieces that move with it.
 * @property {Set<Spot>} hinted What the hint points at.
 */

/**
 * @typedef {object} Board Any method may be given spots that are not on the board, and ignores them.
 * @property {(scene: any, milliseconds: number) => void} draw Pieces that have moved glide for so long.
 * @property {(marks: Marks) => void} mark Replaces the last marks. Called after every `draw`.
 * @property {(spots: Spot[]) => void} focus Brings the spots into sight, if they are not, and flashes them.
 * @property {(spot: Spot) => {x: number, y: number}|null} locate
 *   Brings a spot into sight at once, fanning out its stack if need be, and gives a point of the window at
 *   which a click hits it. The keyboard and the tests use it.
 * @property {(spots: Spot[]) => void} [route] Draws a path, or with none rubs it out.
 * @property {(cue: any, milliseconds: number) => void} [cue] Acts out an event, before the `draw` that shows it.
 * @property {(icon: any) => Element} [icon] A counter, some 44 pixels high, for a panel's tray.
 * @property {{id: string, label: string, on?: boolean}[]} [overlays] The shell gives each a switch and a digit key.
 * @property {(id: string, on: boolean) => void} [overlay]
 * @property {() => Element} [legend] The key to the map and the counters, for a dialog.
 * @property {(factor: number) => void} [zoom]
 * @property {(dx: number, dy: number) => void} [pan] Looks so many pixels further right and down.
 * @property {boolean} [crowded] The whole board is always in sight, so nothing may be laid over it.
 * @property {() => void} [fit] Shows the whole board.
 * @property {() => void} [destroy] Called before the host is emptied for another chapter.
 */

import { el } from "./dom.js";

/** The `mount` function of a kind of board, once its style sheet has arrived. */
export async function loadRenderer(kind) {
  const href = `/static/${kind}/board.css`;
  const styled = [...document.styleSheets].some((sheet) => sheet.href?.endsWith(href))
    ? null
    : new Promise((onload, onerror) => document.head.append(el("link", { rel: "stylesheet", href, onload, onerror })));
  const [module] = await Promise.all([import(`./${kind}/board.js`), styled]);
  return module.mount;
}
