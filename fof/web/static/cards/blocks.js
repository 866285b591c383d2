// Laying things out. A block is { width, height, draw(x, y, spots) }: its size is known before it is drawn,
// so that cards can be made as tall as their contents need. `spots` learns where each spot has been put.

import { svg } from "../dom.js";

export const GAP = 3;

export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
export const capitalized = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const rect = (kind, x, y, width, height, rx = 0) => svg("rect", { class: kind, x, y, width, height, rx });
export const path = (kind, d) => svg("path", { class: kind, d });
export const at = (x, y, kind, ...children) => svg("g", { class: kind, transform: `translate(${x} ${y})` }, children);

const ruler = document.createElement("canvas").getContext("2d");
const lengths = new Map();
let family;

/** In the face that board.css gives to the map. */
export function textWidth(words, size, weight = 700) {
  const key = `${weight} ${words}`;
  if (!lengths.has(key)) {
    family ??= getComputedStyle(document.body).getPropertyValue("--card-font");
    ruler.font = `${weight} 100px ${family}`;
    lengths.set(key, ruler.measureText(words).width / 100);
  }
  return lengths.get(key) * size;
}

/** Text that is squeezed, if need be, into `room`. */
export function text(kind, x, y, words, size, room = Infinity) {
  const squeezed = textWidth(words, size, kind?.includes("plain") ? 400 : 700) > room;
  const fit = squeezed ? { textLength: room, lengthAdjust: "spacingAndGlyphs" } : {};
  return svg("text", { class: kind, x, y, "font-size": size, ...fit }, words);
}

/** Blocks in centred lines, none of them longer than `room` unless one block is. */
export function flow(blocks, room) {
  const lines = [];
  for (const block of blocks) {
    const line = lines.at(-1);
    if (line && line.width + GAP + block.width <= room) {
      line.blocks.push(block);
      line.width += GAP + block.width;
      line.height = Math.max(line.height, block.height);
    } else lines.push({ blocks: [block], width: block.width, height: block.height });
  }
  return column(lines.map(row));
}

function row({ blocks, width, height }) {
  return {
    width,
    height,
    draw: (x, y, spots) =>
      blocks.map((block) => {
        const node = block.draw(x, y + (block.floats ? (height - block.height) / 2 : 0), spots);
        x += block.width + GAP;
        return node;
      }),
  };
}

export function column(blocks) {
  const present = blocks.filter((block) => block.height);
  const width = Math.max(0, ...present.map((block) => block.width));
  return {
    width,
    height: Math.max(
      0,
      present.reduce((sum, block) => sum + block.height + GAP, -GAP),
    ),
    draw: (x, y, spots) =>
      present.map((block) => {
        const node = block.draw(x + (width - block.width) / 2, y, spots);
        y += block.height + GAP;
        return node;
      }),
  };
}

/** Draws a block in the middle of a box. */
export const centred = (block, { x, y, width, height }, spots) =>
  block.draw(x + (width - block.width) / 2, y + (height - block.height) / 2, spots);

/** Where each spot lies, and the element that stands for it. */
export class Spots extends Map {
  /** `grip` is a point at which a click hits the spot itself, and nothing that lies on it. */
  add(spot, node, box, grip = { x: box.x + box.width / 2, y: box.y + box.height / 2 }) {
    node.dataset.spot = spot;
    this.set(spot, { node, box, grip });
    return node;
  }
}
