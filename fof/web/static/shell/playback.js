// Showing frames one after another, with pause and steps: the opponent's moves, or a whole game.

import { el } from "../dom.js";
import { button, select } from "./controls.js";
import { stressed } from "./words.js";

const SPEEDS = { Slow: 1600, Steady: 800, Fast: 300, Rapid: 60 }; // milliseconds for a short line
const LETTERS_A_BEAT = 90;
const MOST_BEATS = 3;

export class Playback {
  position; // the frame on show
  first;
  end; // one past the last frame so far
  paused = false;
  onchange = () => {};
  #game;
  #request;
  #goal = null; // a frame to go to at once
  #stopped = false;
  #wake = () => {};
  #pause = button("Pause", () => this.togglePause(), { key: "Space", class: "pause", repeats: true });

  /** `request` names what the server is asked for each frame. */
  constructor(game, request, { first, end, position }) {
    this.#game = game;
    this.#request = request;
    Object.assign(this, { first, end, position });
  }

  get controls() {
    const speeds = Object.keys(SPEEDS).map((name) => [name, name]);
    return [
      select(speeds, speed(), (name) => localStorage.setItem("speed", name), { "aria-label": "Speed" }),
      button("Back", () => this.step(-1), { key: ",", repeats: true }),
      this.#pause,
      button("Next", () => this.step(1), { key: ".", repeats: true }),
    ];
  }

  togglePause(paused = !this.paused) {
    this.paused = paused;
    this.#pause.firstChild.textContent = paused ? "Play" : "Pause";
    this.wake();
  }

  step(by) {
    this.togglePause(true);
    this.goTo((this.#goal ?? this.position) + by);
  }

  goTo(frame) {
    this.#goal = Math.max(this.first, Math.min(this.end - 1, frame));
    this.wake();
  }

  stop() {
    this.#stopped = true;
    this.wake();
  }

  /** Has `run` look again at what there is to do. */
  wake() {
    this.#wake();
  }

  /** Until it is stopped, or has caught up while `finished()` holds. */
  async run(finished) {
    while (!this.#stopped) {
      if (this.#goal !== null) await this.#jump();
      else if (!this.paused && this.position + 1 < this.end) await this.#play();
      else if (!this.paused && finished()) return;
      else await this.#sleep();
    }
  }

  get #interrupted() {
    return this.#stopped || this.#goal !== null;
  }

  async #jump() {
    const number = this.#goal;
    const { picture, log } = await this.#game.ask(this.#request, { number });
    if (this.#stopped) return;
    if (this.#goal === number) this.#goal = null;
    const stepped = Math.abs(number - this.position) === 1;
    const told = log.entries.findLast((entry) => entry.line.length);
    this.#game.stage.prepare(picture);
    if (number === this.position + 1 && told?.cue) this.#game.stage.board.cue?.(told.cue, SPEEDS.Fast);
    this.#game.paint(picture, stepped ? SPEEDS.Fast : 0);
    this.#game.log.add(log);
    if (told) this.#tell(told, stepped);
    this.#arrive(number);
  }

  /** Each event is told and acted out. The board changes with the last of them. */
  async #play() {
    const [game, number] = [this.#game, Math.max(this.first, this.position + 1)];
    const { picture, log, news } = await game.ask(this.#request, { number });
    if (this.#interrupted) return;
    game.stage.prepare(picture);
    const entries = log.entries.filter((entry) => entry.number >= news);
    game.log.add({ start: log.start, end: news, entries: log.entries.filter((entry) => entry.number < news) });
    const finish = (milliseconds) => {
      game.paint(picture, milliseconds);
      game.log.add(log);
      this.#arrive(number);
    };
    if (!entries.length) finish(0);
    for (const entry of entries) {
      const beat = SPEEDS[speed()];
      if (entry.cue !== null) game.stage.board.cue?.(entry.cue, beat * 0.6);
      if (entry === entries.at(-1)) finish(beat * 0.6);
      else game.log.add({ start: game.log.end, end: entry.number + 1, entries: [entry] });
      if (entry.line.length) this.#tell(entry, true);
      const letters = entry.line.reduce((sum, [text]) => sum + text.length, 0);
      await this.#sleep(beat * Math.min(MOST_BEATS, Math.max(letters ? 1 : 0.5, letters / LETTERS_A_BEAT)));
      while (this.paused && !this.#interrupted && entry !== entries.at(-1)) await this.#sleep();
      if (this.#interrupted) return;
    }
  }

  #tell(entry, look) {
    this.#game.desk.say(el("span", { class: "told" }, stressed(entry.line)));
    this.#game.heading.showPhase(entry.phase); // the board may have gone on into the next
    if (look && entry.spots.length) this.#game.stage.board.focus(entry.spots);
  }

  #arrive(number) {
    this.position = number;
    this.onchange();
  }

  /** For so long or, with no time given, until woken. Only an interruption cuts a timed sleep short. */
  #sleep(milliseconds) {
    return new Promise((resolve) => {
      if (milliseconds !== undefined) setTimeout(resolve, milliseconds);
      this.#wake = () => (milliseconds === undefined || this.#interrupted) && resolve();
    });
  }
}

function speed() {
  const name = localStorage.getItem("speed");
  return name in SPEEDS ? name : "Steady";
}
