// Where each card lies. The map takes the shape of its window, and a crowded row or column is given more
// room than the rest, so that every counter is in sight without stacking.

import { GAP } from "./blocks.js";
import { INSET, contents, isIdle } from "./card.js";
import { SIZE } from "./counter.js";

export const GUTTER = 12;
const MARGIN = { left: 34, right: 10, top: 10, bottom: 8 };
const COMFORTABLE = { width: 230, height: 150 }; // a card with its gutter
const WIDTH = { gap: 16, idle: 56, quiet: 102, least: 122, most: 300 };
const HEIGHT = { idle: 36, least: 66 };
const SCALE = { least: 0.5, usual: 0.9, most: 1.6, step: 0.96 };
const TALLEST = 1.35; // times its width, beyond which a card is better widened
const OUTER_SHARE = 0.5; // of an ordinary row's height, for one that lies outside the boundaries

const span = (numbers) => {
  const least = Math.min(...numbers);
  return Array.from({ length: Math.max(...numbers) - least + 1 }, (_, index) => least + index);
};
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The largest arrangement that fits a window of this many pixels, or failing that the smallest. */
export function arrange(cards, pixels) {
  const plan = new Plan(cards);
  const natural = Math.min(
    pixels.width / plan.inner.length / COMFORTABLE.width,
    pixels.height / plan.rows.length / COMFORTABLE.height,
  );
  for (let scale = Math.min(SCALE.most, Math.max(SCALE.usual, natural)); ; scale *= SCALE.step) {
    const across = pixels.width / scale - MARGIN.left - MARGIN.right - GUTTER * (plan.columns.length - 1);
    const down = pixels.height / scale - MARGIN.top - MARGIN.bottom - GUTTER * (plan.rows.length - 1);
    const widths = plan.widths(across, down);
    if ((sum(widths) <= across && plan.isRoomy(widths) && sum(plan.needs(widths)) <= down) || scale <= SCALE.least) {
      return new Grid(plan, widths, plan.heights(widths, down));
    }
  }
}

function narrowest(card) {
  if (isIdle(card)) return WIDTH.idle;
  return card.face?.block || card.areas.some((area) => area.units.length) ? WIDTH.least : WIDTH.quiet;
}

class Plan {
  #blocks = new Map();

  constructor(cards) {
    this.cards = cards;
    this.columns = span(cards.map((card) => card.column));
    this.rows = span(cards.map((card) => card.row)).reverse();
    this.inner = [...new Set(cards.filter((card) => card.in_bounds).map((card) => this.columns.indexOf(card.column)))];
    this.narrowest = this.columns.map((column) =>
      Math.max(WIDTH.gap, ...cards.filter((card) => card.column === column).map(narrowest)),
    );
  }

  block(card, widths) {
    const width = widths[this.columns.indexOf(card.column)];
    const key = `${card.name} ${width}`;
    if (!this.#blocks.has(key)) this.#blocks.set(key, contents(card, width));
    return this.#blocks.get(key);
  }

  isRoomy(widths) {
    return widths.every((width, index) => width >= this.narrowest[index]);
  }

  needs(widths) {
    const need = (card) =>
      isIdle(card) ? 0 : Math.max(card.staging ? 0 : HEIGHT.least, this.block(card, widths).height);
    return this.rows.map((row) => Math.max(HEIGHT.idle, ...this.cards.filter((card) => card.row === row).map(need)));
  }

  /** The mission's own columns are all alike, unless some must be widened for the crowds on them. */
  widths(across, down) {
    const fixed = this.narrowest.map((width, index) => (this.inner.includes(index) ? 0 : width));
    const even = Math.floor(Math.min(WIDTH.most, Math.max(WIDTH.quiet, (across - sum(fixed)) / this.inner.length)));
    let widths = fixed.map((width) => width || even);
    let donors = this.inner;
    const isCramped = (needs) => sum(needs) > down || Math.max(...needs) > TALLEST * even;
    while (isCramped(this.needs(widths))) {
      const trials = this.inner
        .map((index) => ({ index, widths: widened(widths, index, donors, this.narrowest) }))
        .filter((trial) => trial.widths);
      const [best] = trials.sort((one, other) => this.#cost(one.widths) - this.#cost(other.widths));
      if (!best || this.#cost(best.widths) >= this.#cost(widths)) break;
      widths = best.widths;
      donors = donors.filter((index) => index !== best.index);
    }
    return widths;
  }

  /** Each card counts, and the tallest most, or two crowded cards in one row would never be widened. */
  #cost(widths) {
    return sum(this.needs(widths)) + sum(this.cards.map((card) => (this.block(card, widths).height / 20) ** 2));
  }

  /** As nearly alike as the rows' needs allow. */
  heights(widths, down) {
    const needs = this.needs(widths);
    const shares = this.rows.map((row) =>
      this.cards.some((card) => card.row === row && card.in_bounds && !card.staging) ? 1 : OUTER_SHARE,
    );
    for (let level = Math.max(...widths); ; level -= 2) {
      const heights = needs.map((need, index) => Math.max(need, level * shares[index]));
      if (sum(heights) <= down || level <= 0) return heights;
    }
  }
}

/** With one column a counter wider, at the expense of the donors. Null if they cannot spare it. */
function widened(widths, index, donors, least) {
  const [pitch, frame] = [SIZE + GAP, 2 * INSET + GAP]; // the frame has room for a cover marker's
  const wanted = (Math.floor((widths[index] - frame) / pitch) + 1) * pitch + frame;
  const spare = widths.map((width, each) =>
    each !== index && donors.includes(each) ? Math.max(0, width - least[each]) : 0,
  );
  const share = (wanted - widths[index]) / sum(spare);
  return share > 1
    ? null
    : widths.map((width, each) => (each === index ? wanted : Math.floor(width - spare[each] * share)));
}

class Grid {
  constructor(plan, widths, heights) {
    const { cards, columns, rows } = plan;
    Object.assign(this, { columns, rows, widths, heights });
    const boxOf = ({ row, column }) => ({
      x: this.left(column),
      y: this.top(row),
      width: widths[columns.indexOf(column)],
      height: heights[rows.indexOf(row)],
    });
    this.boxes = new Map(cards.map((card) => [card.name, boxOf(card)]));
    this.blocks = new Map(cards.map((card) => [card.name, plan.block(card, widths)]));
    const right = this.left(columns.at(-1) + 1) - GUTTER + MARGIN.right;
    this.box = { x: 0, y: 0, width: right, height: this.top(rows.at(-1) - 1) - GUTTER + MARGIN.bottom };
  }

  left(column) {
    return (
      MARGIN.left + sum(this.widths.slice(0, Math.max(0, column - this.columns[0])).map((width) => width + GUTTER))
    );
  }

  top(row) {
    return MARGIN.top + sum(this.heights.slice(0, Math.max(0, this.rows[0] - row)).map((height) => height + GUTTER));
  }

  centre(name) {
    const box = this.boxes.get(name);
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
}
