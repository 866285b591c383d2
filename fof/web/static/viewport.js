// Panning and zooming a board by mouse, wheel or touch.
//
// The board is one element, which is only ever transformed while it moves, so that nothing is repainted.
// Once a zoom has come to rest the element is given its true size, and its pictures are drawn sharp again.

const DRAG_PIXELS = 5; // any less is a click
const SETTLE_MS = 160;
const GLIDE_MS = 280;
const WHEEL_RATE = 0.0016;
const LINE_PIXELS = 33;

export class Viewport {
  #host;
  #sheet;
  #box;
  #options;
  #left = 0; // of the sheet, in the host's pixels
  #top = 0;
  #drawnScale = 0;
  #settling = 0;
  #pointers = new Map();
  #travel = 0;
  #observer;
  scale = 1; // pixels to a unit of the board

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} sheet A child of the host. Its SVGs fill it, and have `box` as their viewBox.
   * @param {{x: number, y: number, width: number, height: number}} box
   * @param {{closest?: number, onsettle?: (scale: number) => void}} options `closest` is the largest scale.
   */
  constructor(host, sheet, box, options = {}) {
    this.#host = host;
    this.#sheet = sheet;
    this.#options = { closest: 2, ...options };
    Object.assign(host.style, { overflow: "clip", touchAction: "none", userSelect: "none" });
    Object.assign(sheet.style, {
      position: "absolute",
      left: 0,
      top: 0,
      transformOrigin: "0 0",
      willChange: "transform",
    });
    this.#box = box;
    this.#listen();
    this.#observer = new ResizeObserver(() => this.#place(this.#left, this.#top));
    this.#observer.observe(host);
    this.fit();
  }

  get dragging() {
    return this.#pointers.size > 0 && this.#travel > DRAG_PIXELS;
  }

  /** The point of the board in the middle of the host. */
  get middle() {
    return {
      x: this.#box.x + (this.#host.clientWidth / 2 - this.#left) / this.scale,
      y: this.#box.y + (this.#host.clientHeight / 2 - this.#top) / this.scale,
    };
  }

  /** For a board that has grown. */
  resize(box) {
    const [dx, dy] = [box.x - this.#box.x, box.y - this.#box.y];
    this.#box = box;
    this.#drawnScale = 0;
    this.#place(this.#left + dx * this.scale, this.#top + dy * this.scale);
    this.#settle();
  }

  /** Shows a part of the board, or all of it, at a scale between `least` and `most`. */
  fit(box = this.#box, least = 0, most = Infinity) {
    this.scale = this.#limited(Math.min(most, Math.max(least, this.#scaleFor(box))));
    this.centreOn(box.x + box.width / 2, box.y + box.height / 2);
    this.#settle();
  }

  centreOn(x, y, glide = false) {
    const { clientWidth, clientHeight } = this.#host;
    const { x: west, y: north } = this.#box;
    this.#place(clientWidth / 2 - (x - west) * this.scale, clientHeight / 2 - (y - north) * this.scale, glide);
  }

  /** Whether a part of the board is all in sight. */
  shows({ x, y, width, height }) {
    const left = this.#left + (x - this.#box.x) * this.scale;
    const top = this.#top + (y - this.#box.y) * this.scale;
    const [right, bottom] = [left + width * this.scale, top + height * this.scale];
    return left >= 0 && top >= 0 && right <= this.#host.clientWidth && bottom <= this.#host.clientHeight;
  }

  /** Centres on a part of the board, unless it is all in sight already. */
  reveal(box, glide = false) {
    if (!this.shows(box)) this.centreOn(box.x + box.width / 2, box.y + box.height / 2, glide);
    else if (!glide) this.#place(this.#left, this.#top); // which ends any glide
  }

  pan(dx, dy) {
    this.#place(this.#left - dx, this.#top - dy);
  }

  /** About a point of the host, or else its middle. */
  zoom(factor, x = this.#host.clientWidth / 2, y = this.#host.clientHeight / 2) {
    const change = this.#limited(this.scale * factor) / this.scale;
    this.scale *= change;
    this.#place(x - (x - this.#left) * change, y - (y - this.#top) * change);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#settle(), SETTLE_MS);
  }

  /** The point of the board that lies under a mouse event. */
  toBoard({ clientX, clientY }) {
    const { left, top, width } = this.#sheet.getBoundingClientRect();
    const scale = width / this.#box.width;
    return { x: this.#box.x + (clientX - left) / scale, y: this.#box.y + (clientY - top) / scale };
  }

  toWindow({ x, y }) {
    const { left, top } = this.#host.getBoundingClientRect();
    return {
      x: left + this.#left + (x - this.#box.x) * this.scale,
      y: top + this.#top + (y - this.#box.y) * this.scale,
    };
  }

  destroy() {
    clearTimeout(this.#settling);
    this.#observer.disconnect();
  }

  #scaleFor({ width, height }) {
    return Math.min(this.#host.clientWidth / width, this.#host.clientHeight / height) || 1;
  }

  #limited(scale) {
    return Math.min(this.#options.closest, Math.max(this.#scaleFor(this.#box), scale));
  }

  #place(left, top, glide = false) {
    this.#left = Math.round(within(left, this.#host.clientWidth, this.#box.width * this.scale));
    this.#top = Math.round(within(top, this.#host.clientHeight, this.#box.height * this.scale));
    const stretch = this.scale / (this.#drawnScale || this.scale);
    this.#sheet.style.transition = glide ? `transform ${GLIDE_MS}ms ease-out` : "none";
    this.#sheet.style.transform = `translate(${this.#left}px, ${this.#top}px) scale(${stretch})`;
  }

  #settle() {
    if (this.#drawnScale === this.scale) return;
    this.#drawnScale = this.scale;
    this.#sheet.style.width = `${this.#box.width * this.scale}px`;
    this.#sheet.style.height = `${this.#box.height * this.scale}px`;
    this.#place(this.#left, this.#top);
    this.#options.onsettle?.(this.scale);
  }

  #listen() {
    const sheet = this.#sheet;
    const lift = (event) => this.#pointers.delete(event.pointerId);
    sheet.addEventListener("pointerdown", (event) => {
      if (event.button === 2) return;
      if (!this.#pointers.size) this.#travel = 0;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    sheet.addEventListener("pointermove", (event) => this.#drag(event));
    sheet.addEventListener("pointerup", lift);
    sheet.addEventListener("pointercancel", lift);
    sheet.addEventListener("click", (event) => this.#travel > DRAG_PIXELS && event.stopImmediatePropagation(), true);
    sheet.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    if (!event.buttons) return void this.#pointers.delete(event.pointerId); // let go outside the board
    const now = { x: event.clientX, y: event.clientY };
    this.#travel += Math.hypot(now.x - last.x, now.y - last.y);
    this.#pointers.set(event.pointerId, now);
    if (!this.dragging) return;
    this.#sheet.setPointerCapture(event.pointerId);
    const other = [...this.#pointers.values()].find((each) => each !== now);
    if (!other) return this.pan(last.x - now.x, last.y - now.y);
    const { left, top } = this.#host.getBoundingClientRect();
    const gap = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
    this.zoom(gap(now) / gap(last), other.x - left, other.y - top);
  }

  #wheel(event) {
    event.preventDefault();
    const { left, top } = this.#host.getBoundingClientRect();
    const pixels = event.deltaY * (event.deltaMode ? LINE_PIXELS : 1);
    this.zoom(Math.exp(-pixels * WHEEL_RATE), event.clientX - left, event.clientY - top);
  }
}

/** Keeps a sheet over its window, or in the middle of a window that is larger. */
function within(offset, room, length) {
  return length <= room ? (room - length) / 2 : Math.min(0, Math.max(room - length, offset));
}
