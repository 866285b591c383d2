// Where each card lies. The map takes the shape of its window, and a crowded row is made taller than the
// rest, so that every counter is in sight without stacking.

import { contents } from "./card.js";

export const GUTTER = 14;
const MARGIN = { left: 34, right: 12, top: 12, bottom: 8 };
const COMFORTABLE = { width: 215, height: 150 }; // a card with its gutter
const WIDEST = 290;
const LEAST = { width: 128, height: 66, scale: 0.5 };
const FIRST_SCALE = { least: 0.9, most: 1.6 };
const SHRINK = 0.96;
const STAGING_SHARE = 0.6; // of the height of an ordinary row

const span = (numbers) => {
  const least = Math.min(...numbers);
  return Array.from({ length: Math.max(...numbers) - least + 1 }, (_, index) => least + index);
};
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The largest arrangement that fits a window of this many pixels, or failing that the smallest. */
export function arrange(cards, pixels) {
  const columns = span(cards.map((card) => card.column));
  const rows = span(cards.map((card) => card.row)).reverse();
  const natural = Math.min(pixels.width / columns.length / COMFORTABLE.width, pixels.height / rows.length / COMFORTABLE.height);
  for (let scale = Math.min(FIRST_SCALE.most, Math.max(FIRST_SCALE.least, natural)); ; scale *= SHRINK) {
    const across = (pixels.width / scale - MARGIN.left - MARGIN.right + GUTTER) / columns.length - GUTTER;
    const room = pixels.height / scale - MARGIN.top - MARGIN.bottom - GUTTER * (rows.length - 1);
    const width = Math.floor(Math.min(WIDEST, Math.max(LEAST.width, across)));
    const blocks = new Map(cards.map((card) => [card.name, contents(card, width)]));
    const needs = rows.map((row) =>
      Math.max(LEAST.height, ...cards.filter((card) => card.row === row).map((card) => blocks.get(card.name).height)),
    );
    if ((across >= LEAST.width && sum(needs) <= room) || scale <= LEAST.scale) {
      const shares = rows.map((row) => (cards.some((card) => card.row === row && card.staging) ? STAGING_SHARE : 1));
      return new Grid(cards, blocks, columns, rows, width, levelled(needs, shares, room, width));
    }
  }
}

/** Heights that are as nearly alike as the rows' needs allow. */
function levelled(needs, shares, room, tallest) {
  for (let level = tallest; ; level -= 2) {
    const heights = needs.map((need, index) => Math.ceil(Math.max(need, level * shares[index])));
    if (sum(heights) <= room || level <= 0) return heights;
  }
}

class Grid {
  constructor(cards, blocks, columns, rows, width, heights) {
    Object.assign(this, { blocks, columns, rows, width, heights });
    this.boxes = new Map(
      cards.map(({ name, row, column }) => [name, { x: this.left(column), y: this.top(row), width, height: heights[rows.indexOf(row)] }]),
    );
    const right = this.left(columns.at(-1) + 1) - GUTTER + MARGIN.right;
    this.box = { x: 0, y: 0, width: right, height: this.top(rows.at(-1) - 1) - GUTTER + MARGIN.bottom };
  }

  left(column) {
    return MARGIN.left + (column - this.columns[0]) * (this.width + GUTTER);
  }

  top(row) {
    return MARGIN.top + sum(this.heights.slice(0, Math.max(0, this.rows[0] - row)).map((height) => height + GUTTER));
  }

  centre(name) {
    const box = this.boxes.get(name);
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
}
