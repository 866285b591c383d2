// A game's page: it sends what the player does, and hands each part of the answer to whatever shows it.

import { el, fill } from "../dom.js";
import { ask, Refusal, Unreachable } from "./api.js";
import { button } from "./controls.js";
import { Desk } from "./desk.js";
import { Heading } from "./heading.js";
import { listenToKeys } from "./keys.js";
import { Lens } from "./lens.js";
import { Log } from "./log.js";
import { closeMenu } from "./menu.js";
import { dismissNotice, notify } from "./notices.js";
import { Orders } from "./orders.js";
import { Panels } from "./panels.js";
import { showVerdict } from "./review.js";
import { Staff } from "./staff.js";
import { Stage } from "./stage.js";
import { Waiting } from "./waiting.js";

const GLIDE_MS = 220;
const MOST_TOLD_AT_ONCE = 5; // the results of an order; more are played back
const RETRY_MS = 2000;

export class Game {
  state = null; // the server's last word
  seen = 0; // frames
  onErrand = false;
  waiting = null; // while the opponent's moves are played back
  replay = null;
  #working = false;
  #catchingUp = false;

  constructor(name) {
    this.name = name;
    const report = {
      click: (spot, event) => this.orders.click(spot, event),
      hover: (spot) => (this.orders.question || this.state?.verdict) && !this.replay && this.orders.hover(spot),
    };
    this.orders = new Orders(this);
    this.staff = new Staff(this);
    this.heading = new Heading(this);
    this.desk = new Desk(this);
    this.lens = new Lens(this);
    this.stage = new Stage(report);
    this.panels = new Panels(report);
    this.log = new Log(
      (spots) => this.stage.board.focus(spots),
      (number) => this.ask("earlier", { number }),
    );
  }

  async open(settings = null) {
    let state;
    try {
      state = await this.ask("open", { settings });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.staff.cannotOpen(error);
      return;
    }
    await this.stage.load(state.heading.kind);
    this.stage.element.append(this.lens.element);
    const side = el("aside", { class: "side" }, this.desk.element, this.panels.element, this.log.element);
    fill(document.body, el("div", { class: "game" }, this.heading.element, this.desk.bar, this.stage.element, side));
    this.heading.name(state.heading);
    this.log.showSheets(state.real_dice);
    listenToKeys(this);
    document.addEventListener("visibilitychange", () => document.hidden || this.replay || this.refresh());
    const draft = JSON.parse(sessionStorage.getItem(`draft ${this.name}`));
    await this.#work(async () => state);
    if (draft?.picks.length && draft.revision === this.state?.revision) {
      await this.send("pick", { picks: draft.picks, party: draft.party });
    }
  }

  /** Tells the server what the page has already. */
  ask(what, request = {}, known = {}) {
    const has = { revision: this.state?.revision, chapter: this.stage.chapter, told: this.log.end, frames: this.seen };
    return ask(what, { name: this.name, known: { ...has, ...known }, ...request });
  }

  /** For a request that may change the game. One at a time: a click in the meantime is dropped. */
  send(what, request) {
    return this.#work(() => {
      dismissNotice();
      return this.ask(what, request);
    });
  }

  command(name, fields = {}) {
    if (!this.#working) this.onErrand = name === "auto" || name === "consent";
    return this.send("command", { command: { do: name, ...fields } });
  }

  /** Catches up with another tab, or the terminal. */
  refresh(settings = null) {
    return this.#work(async () => {
      const state = await this.ask("open", { settings }, { told: 0 });
      const same = !settings && state.revision === this.state?.revision && !state.busy && !this.state.die;
      return same && (this.orders.question || document.body.dataset.mode === "over") ? null : state;
    });
  }

  undo() {
    if (this.orders.picked) this.orders.back();
    else this.command("undo");
  }

  async hint() {
    if (this.orders.picked) await this.send("pick", { picks: [] });
    const question = this.orders.question;
    const advice = this.state.proposal ?? (await this.ask("hint"));
    if (question !== this.orders.question) return;
    this.orders.pose(question, advice);
    this.#ask();
    this.stage.board.focus(advice.spots);
  }

  follow() {
    const advice = this.orders.advice;
    if (advice === this.state.proposal) this.command("consent");
    else this.command("order", { line: advice.actions.join(" ") });
  }

  /** Plays the latest moves again, from the last one backwards. */
  async stepBack() {
    if (this.#working || this.state.reel[1] - this.state.reel[0] < 2) return;
    await this.#work(async () => ({ ...this.state, notice: "", rewind: true }));
  }

  paint(picture, milliseconds) {
    this.stage.draw(picture, milliseconds);
    this.panels.draw(picture.panels, this.stage.board);
    this.heading.draw(picture);
    if (!this.orders.question) this.mark();
  }

  mark() {
    const marks = this.orders.marks;
    this.stage.mark(marks);
    this.panels.mark(marks);
  }

  locate(spot) {
    return this.stage.board.locate(spot) ?? this.panels.locate(spot);
  }

  announce({ notice, save_error: saveError }) {
    if (notice) notify(notice);
    this.heading.warn(saveError && `Not saved: ${saveError}`);
  }

  /** No question stands while something else has the board. */
  putAside() {
    closeMenu();
    this.lens.hide();
    this.orders.pose(null);
    this.mark();
  }

  async #work(fetchState) {
    if (this.#working) return;
    this.#working = true;
    document.body.setAttribute("aria-busy", true);
    let behind = false;
    try {
      const state = await fetchState();
      if (state) await this.#receive(state);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(error.message);
      if (error instanceof Unreachable) this.#reconnect();
      else behind = error.stale;
    } finally {
      this.#working = false;
      document.body.setAttribute("aria-busy", false);
    }
    if (behind && !this.#catchingUp) {
      this.#catchingUp = true;
      await this.refresh().finally(() => (this.#catchingUp = false));
    }
  }

  #halt(mode, words) {
    this.putAside();
    this.desk.show(
      mode,
      words,
      button("Try again", () => this.refresh()),
    );
  }

  #reconnect() {
    this.#halt("lost", "The server has stopped. Every order is saved: this page goes on once it is back.");
    setTimeout(() => document.body.dataset.mode === "lost" && this.refresh(), RETRY_MS);
  }

  async #receive(state) {
    const firstChapter = this.stage.chapter;
    this.seen = state.seen ?? this.seen;
    this.announce(state);
    while (this.#needsPlayback(state)) {
      this.putAside();
      this.waiting = new Waiting(this, state);
      if (state.rewind) this.waiting.playback.step(-1);
      this.seen = await this.waiting.run().finally(() => (this.waiting = null));
      state = await this.ask("poll");
      this.announce(state);
    }
    const before = this.state;
    [this.state, this.seen] = [state, state.reel[1]];
    await this.#present(state, before);
    if (state.question && firstChapter !== null && this.stage.chapter !== firstChapter) await this.staff.briefing();
  }

  #needsPlayback({ busy, die, reel, log, rewind }) {
    const unseen = reel[1] - this.seen;
    if (rewind || (busy && !die) || unseen > 1) return true;
    const told = log.entries.filter((entry) => entry.line.length).length;
    return unseen === 1 && !die && this.stage.board !== null && told > MOST_TOLD_AT_ONCE;
  }

  async #present(state, before) {
    const { picture, question, die, log, verdict } = state;
    closeMenu();
    this.lens.hide();
    this.orders.pose(question ?? null, state.proposal);
    if (die) {
      this.paint((await this.ask("frame", { number: state.reel[1] - 1 })).picture, 0);
      this.log.add(log);
      this.desk.askForDie(die);
      return;
    }
    this.stage.prepare(picture);
    const news = before && log.start > 0 ? log.entries.filter((entry) => entry.cue !== null) : [];
    for (const entry of news.slice(-MOST_TOLD_AT_ONCE * 4)) this.stage.board.cue?.(entry.cue, GLIDE_MS);
    this.paint(picture, before ? GLIDE_MS : 0);
    this.log.add(log);
    if (verdict) return showVerdict(this, verdict, before !== null && !before.verdict);
    if (!question) return this.#halt("halted", "The game has halted in the opponent's turn.");
    const { picks, party } = question;
    sessionStorage.setItem(`draft ${this.name}`, JSON.stringify({ revision: state.revision, picks, party }));
    this.#ask();
    const spots = picks.length || before?.revision === state.revision ? [] : this.orders.whereItIs;
    if (spots.length) this.stage.board.focus(spots);
  }

  #ask() {
    this.mark();
    this.desk.ask(this.state);
  }
}
