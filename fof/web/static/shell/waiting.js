// The moves of the opponent and of the player's staff: played back while the server goes on thinking.

import { el } from "../dom.js";
import { button } from "./controls.js";
import { Playback } from "./playback.js";
import { counted } from "./words.js";

export class Waiting {
  #game;
  #thinking;
  #skipping = false;
  #over = false;
  #progress = el("progress", { "aria-label": "Playback" });
  #status = el("small");
  #recall = button("Take back command", () => this.#game.ask("recall"));

  constructor(game, state) {
    const [first, end] = state.reel;
    this.#game = game;
    this.#thinking = state.busy && !state.die;
    this.start = Math.max(first, Math.min(end, game.seen) - 1);
    this.playback = new Playback(game, "frame", { first, end, position: this.start });
    this.playback.onchange = () => this.#report();
  }

  /** Until the board has caught up, and the game waits for the player. */
  async run() {
    const { playback } = this;
    const skip = button("Skip", () => this.skip(), { class: "main", key: "Esc" });
    this.#game.desk.show(
      "playback",
      "…",
      [playback.controls, skip],
      el("div", { class: "progress" }, this.#status, this.#progress),
      this.#game.onErrand && this.#recall,
    );
    if (!this.#game.stage.board) playback.goTo(playback.position);
    this.#report();
    try {
      await Promise.all([playback.run(() => !this.#thinking), this.#follow()]);
    } finally {
      this.#over = true;
      playback.stop();
    }
    return playback.end;
  }

  skip() {
    this.#skipping = true;
    this.playback.togglePause(false);
    this.playback.goTo(this.playback.end - 1);
  }

  async #follow() {
    const { playback } = this;
    while (this.#thinking && !this.#over) {
      const state = await this.#game.ask("poll", {}, { frames: playback.end });
      this.#game.announce(state);
      [playback.first, playback.end] = state.reel;
      this.#thinking = state.busy && !state.die;
      if (this.#skipping && !playback.paused) playback.goTo(playback.end - 1);
      playback.wake();
      this.#report();
      if (this.#thinking) await new Promise((resolve) => setTimeout(resolve, 250));
    }
  }

  #report() {
    const [shown, made] = [this.playback.position - this.start, this.playback.end - 1 - this.start];
    if (this.#thinking && shown >= made) this.#progress.removeAttribute("value");
    else this.#progress.value = Math.max(0, shown) / Math.max(1, made);
    this.#recall.hidden = !this.#thinking;
    const place = shown > 0 ? `Move ${shown} of ${made}` : shown < 0 ? `${counted(-shown, "move")} back` : "";
    this.#status.textContent = [place, this.#thinking && "Thinking…"].filter(Boolean).join(" · ");
  }
}
