// The pieces on the map: their stacks, the stack that is fanned out, and their movement.

import { svg } from "../dom.js";
import { badge, badgeWidth, counter, SIZE } from "./counters.js";
import { nearest } from "./grid.js";
import { placed, text } from "./pen.js";

const LEAN = 6; // of each piece in a stack, past the one below
const MOST_LEAN = 15;
const SHARED = { scale: 0.66, apart: 22 }; // where both sides stand in one hex
const FAN_STEP = SIZE + 8;

export class Stacks {
  element = svg("g");
  fanElement = svg("g", { class: "fan" });
  #grid;
  #badges;
  #entries = new Map(); // by key: {piece, look, node, cell, x, y, scale}
  #stacks = new Map(); // by cell: {node, entries}
  #marks = { choices: new Map(), selected: new Set(), hinted: new Set() };
  #fan = null;

  constructor(grid, badges) {
    this.#grid = grid;
    this.#badges = badges;
  }

  /** `paths` are the ways by which pieces have lately come, each as `{piece, cells}`. */
  draw(pieces, paths, milliseconds) {
    const before = this.#entries;
    const backs = new Map();
    const journeys = [];
    this.#entries = new Map();
    for (const piece of pieces) {
      const cell = this.#grid.byId(piece.hex);
      const place = `${piece.side} ${piece.hex}`;
      if (!piece.name) backs.set(place, (backs.get(place) ?? 0) + 1);
      const key = piece.name || `${place} ${backs.get(place)}`; // a back cannot be followed, only counted
      const old = before.get(key);
      const look = JSON.stringify({ ...piece, hex: 0, reach: 0 });
      const entry =
        old?.look === look ? { ...old, piece, cell } : { piece, cell, look, node: counter(piece, this.#badges) };
      this.#entries.set(key, entry);
      if (old?.cell === cell) continue;
      const way = paths.findLast(
        ({ piece: name, cells }) => cells.at(-1) === cell && (!piece.name || name === piece.name),
      );
      if (way || old) journeys.push([entry, way?.cells ?? [old.cell, cell]]);
    }
    this.#arrange();
    if (milliseconds > 0) for (const [entry, cells] of journeys) this.#glide(entry, cells, milliseconds);
  }

  mark(marks) {
    this.#marks = marks;
    this.#arrange();
  }

  find(name) {
    const entry = this.#entries.get(name);
    return entry?.piece.name ? entry : undefined;
  }

  heightAt(cell) {
    return this.#stacks.get(cell)?.entries.length ?? 0;
  }

  get fanned() {
    return this.#fan?.cell;
  }

  /** Spreads a stack over its hex, enlarged so many times; or with no cell, closes the fan. */
  fan(cell, zoom = 1) {
    if (!cell && !this.#fan) return;
    const entries = this.#stacks.get(cell)?.entries ?? [];
    this.#fan = null;
    this.fanElement.replaceChildren();
    if (entries.length < 2) return;
    const inOrder = [...this.#entries.values()].filter((entry) => entry.cell === cell).reverse();
    const columns = Math.ceil(Math.sqrt(entries.length));
    const [width, height] = [columns * FAN_STEP, Math.ceil(entries.length / columns) * FAN_STEP];
    const seats = inOrder.map(({ piece }, place) => ({
      piece,
      x: ((place % columns) + 0.5) * FAN_STEP - width / 2,
      y: (Math.floor(place / columns) + 0.5) * FAN_STEP - height / 2,
    }));
    const backing = svg("rect", {
      class: "fan-backing",
      x: -width / 2 - 4,
      y: -height / 2 - 4,
      width: width + 8,
      height: height + 8,
      rx: 8,
    });
    const counters = seats.map((seat) => placed(seat, this.#dress(counter(seat.piece, this.#badges), seat.piece)));
    this.fanElement.append(svg("g", { transform: `translate(${cell.x} ${cell.y}) scale(${zoom})` }, backing, counters));
    const spread = seats.map(({ piece, x, y }) => ({ piece, cell, x: cell.x + x * zoom, y: cell.y + y * zoom }));
    this.#fan = { cell, zoom, seats: spread, reach: { x: (width / 2 + 4) * zoom, y: (height / 2 + 4) * zoom } };
  }

  /** The piece under a point, with its cell. */
  at(point) {
    const fan = this.#fan;
    if (fan && Math.abs(point.x - fan.cell.x) < fan.reach.x && Math.abs(point.y - fan.cell.y) < fan.reach.y) {
      return nearest(fan.seats, point);
    }
    const cell = this.#grid.at(point);
    return this.#stacks.get(cell)?.entries.findLast(({ x, y, scale }) => {
      return Math.max(Math.abs(point.x - cell.x - x), Math.abs(point.y - cell.y - y)) < (SIZE / 2 + 2) * scale;
    });
  }

  /** The middle of a piece, whose stack is fanned out if it has one. */
  pointOf(entry, zoom) {
    this.fan(entry.cell, zoom);
    return this.#fan?.seats.find(({ piece }) => piece === entry.piece) ?? entry.cell;
  }

  #arrange() {
    const stacks = Map.groupBy(this.#entries.values(), ({ cell }) => cell);
    for (const [cell, { node }] of this.#stacks) {
      if (!stacks.has(cell)) {
        node.remove();
        this.#stacks.delete(cell);
      }
    }
    for (const [cell, entries] of stacks) {
      entries.sort((one, other) => this.#rank(one.piece) - this.#rank(other.piece));
      for (const { node, piece } of entries) this.#dress(node, piece);
      const old = this.#stacks.get(cell);
      const node = old?.node ?? this.element.appendChild(placed(cell));
      const isSame =
        old?.entries.length === entries.length &&
        entries.every((entry, place) => entry.node === old.entries[place].node);
      if (!isSame) node.replaceChildren(...pile(entries));
      this.#stacks.set(cell, { node, entries });
    }
    if (this.#fan) this.fan(this.#fan.cell, this.#fan.zoom);
  }

  /** What is marked comes to the top. */
  #rank({ name, spent }) {
    const { choices, selected, hinted } = this.#marks;
    const spot = `piece:${name}`;
    return hinted.has(spot) * 8 + selected.has(spot) * 4 + choices.has(spot) * 2 + !spent;
  }

  #dress(node, { name }) {
    const spot = `piece:${name}`;
    const choice = this.#marks.choices.get(spot);
    node.classList.toggle("choice", !!choice);
    node.classList.toggle("hostile", !!choice?.hostile);
    node.classList.toggle("selected", this.#marks.selected.has(spot));
    node.classList.toggle("hinted", this.#marks.hinted.has(spot));
    const label = choice?.label ?? "";
    if (label !== (node.dataset.label ?? "")) {
      node.dataset.label = label;
      node.querySelector(".label")?.remove();
      if (label)
        node.append(
          svg(
            "g",
            { class: "label" },
            badge(label, "#fff7c2", { x: SIZE / 2 + 6 - badgeWidth(label), y: SIZE / 2 + 3 }),
          ),
        );
    }
    return node;
  }

  #glide({ node, cell, x, y, scale }, cells, duration) {
    this.element.append(this.#stacks.get(cell).node); // over the stacks that it passes
    node.animate(
      cells.map((each) => ({ transform: pose(each.x - cell.x + x, each.y - cell.y + y, scale) })),
      { duration, easing: "ease-in-out" },
    );
  }
}

function pose(x, y, scale) {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** Sets where each piece of a hex lies, and gives the nodes to draw. */
function pile(entries) {
  const sides = Map.groupBy(entries, ({ piece }) => (piece.shape === "ghost" ? entries[0].piece.side : piece.side));
  const scale = sides.size > 1 ? SHARED.scale : 1;
  const piles = [...sides].flatMap(([side, stack]) => {
    const lean = Math.min(LEAN, MOST_LEAN / (stack.length - 1)) * scale;
    const middle = sides.size > 1 ? (side ? 1 : -1) * SHARED.apart : 0;
    stack.forEach((entry, place) => {
      const shift = ((stack.length - 1) / 2 - place) * lean;
      Object.assign(entry, { x: middle + shift, y: shift, scale });
      entry.node.style.transform = pose(entry.x, entry.y, scale);
    });
    const corner = { x: stack.at(-1).x + (SIZE / 2 + 5) * scale, y: stack.at(-1).y - (SIZE / 2 - 1) * scale };
    const count =
      stack.length > 1
        ? [
            svg("circle", { class: "count", cx: corner.x, cy: corner.y, r: 8.5 }),
            text("count-text", corner, String(stack.length)),
          ]
        : [];
    return [...stack.map(({ node }) => node), ...count];
  });
  if (sides.size === 1) return piles;
  return [svg("rect", { class: "contested", x: -47, y: -31, width: 94, height: 62, rx: 9 }), ...piles];
}
