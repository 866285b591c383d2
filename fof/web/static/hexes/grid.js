// The geometry of a chart's hexes. A hex is 100 units from side to side.

export const WIDTH = 100;
export const RADIUS = WIDTH / Math.sqrt(3);
const PITCH = RADIUS * 1.5;
// Steps to the neighbours, in lines and half hexes, in order round the hex.
const STEPS = [
  [0, 2],
  [1, 1],
  [1, -1],
  [0, -2],
  [-1, -1],
  [-1, 1],
];

/** @typedef {{id?: number, label?: string, line: number, along: number, x: number, y: number}} Cell */

export class Grid {
  #cells = new Map();
  #byId = [];
  #byLabel = new Map();
  #corners;

  constructor({ pointy, cells }) {
    this.pointy = pointy;
    this.#corners = STEPS.map((_, way) => {
      const angle = ((way * 60 - 30) * Math.PI) / 180;
      return this.#turned(RADIUS * Math.cos(angle), RADIUS * Math.sin(angle));
    });
    this.cells = cells.map(([id, label, line, along]) => Object.assign(this.#cell(line, along), { id, label }));
    for (const cell of this.cells) {
      this.#byId[cell.id] = cell;
      this.#byLabel.set(cell.label, cell);
    }
  }

  byId(id) {
    return this.#byId[id];
  }

  byLabel(label) {
    return this.#byLabel.get(label);
  }

  /** The cells of a mask, which is a set of ids in hexadecimal. */
  decode(mask) {
    const cells = [];
    for (let digit = 0; digit < mask.length; digit++) {
      const bits = parseInt(mask[mask.length - 1 - digit], 16);
      for (let bit = 0; bits >> bit; bit++) {
        const cell = (bits >> bit) & 1 && this.#byId[digit * 4 + bit];
        if (cell) cells.push(cell);
      }
    }
    return cells;
  }

  /** Those beyond the edge of the map have no label. */
  neighbours({ line, along }) {
    return STEPS.map(([down, across]) => this.#cell(line + down, along + across));
  }

  /** The cell that holds a point. */
  at(point) {
    const { x, y } = this.#turned(point.x, point.y);
    const line = Math.round(y / PITCH);
    const parity = Math.abs(line + this.cells[0].line + this.cells[0].along) % 2;
    const near = this.#cell(line, 2 * Math.round((x / (WIDTH / 2) - parity) / 2) + parity);
    return nearest([near, ...this.neighbours(near)], point);
  }

  corners({ x, y }, scale = 1) {
    return this.#corners.map((corner) => ({ x: x + corner.x * scale, y: y + corner.y * scale }));
  }

  /** The two ends of the side between neighbours. */
  side(one, other) {
    const way = this.neighbours(one).indexOf(other);
    const corners = this.corners(one);
    return [corners[way], corners[(way + 1) % 6]];
  }

  /** The loops of corners that enclose these cells. */
  outlines(cells) {
    const inside = new Set(cells);
    const edges = new Map();
    for (const cell of inside) {
      const corners = this.corners(cell);
      this.neighbours(cell).forEach((other, way) => {
        if (!inside.has(other)) edges.set(keyOf(corners[way]), corners[(way + 1) % 6]);
      });
    }
    const loops = [];
    for (const start of edges.keys()) {
      const loop = [];
      for (let key = start; edges.has(key); key = keyOf(loop.at(-1))) {
        loop.push(edges.get(key));
        edges.delete(key);
      }
      loops.push(loop);
    }
    return loops;
  }

  #turned(x, y) {
    return this.pointy ? { x, y } : { x: y, y: x };
  }

  #cell(line, along) {
    const key = line * 4096 + along;
    if (!this.#cells.has(key))
      this.#cells.set(key, { line, along, ...this.#turned((along * WIDTH) / 2, line * PITCH) });
    return this.#cells.get(key);
  }
}

/** The same for one corner or centre, from whichever hex it was reckoned. */
export function keyOf({ x, y }) {
  return Math.round(x / 7 + 0.013) * 65536 + Math.round(y / 7 + 0.013);
}

export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function nearest(points, point) {
  return points.reduce((best, each) => (distance(each, point) < distance(best, point) ? each : best));
}

export function between(one, other, share = 0.5) {
  return { x: one.x + (other.x - one.x) * share, y: one.y + (other.y - one.y) * share };
}

export function boxAround(points, margin) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}
