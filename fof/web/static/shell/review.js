// After the game: the verdict, the replay, the score over time, and the dice.

import { el, fill } from "../dom.js";
import { luckTable, scoreChart } from "./charts.js";
import { button, closeDialog, dialog } from "./controls.js";
import { Playback } from "./playback.js";
import { article } from "./words.js";

export function showVerdict(game, { headline, reason, debriefing }, justNow) {
  const report = () => showLuck(game, headline, [el("p", { class: "lead" }, reason), article(debriefing)]);
  game.desk.show(
    "over",
    [el("b", {}, headline), reason.startsWith(headline) ? reason.slice(headline.length) : `. ${reason}`],
    [
      button("Report, score and dice", report),
      el(
        "span",
        { class: "last" },
        button("Replay", () => showReplay(game), { class: "main" }),
      ),
    ],
  );
  if (justNow) report();
}

export async function showLuck(game, title = "Score and dice", opening = []) {
  const chart = el("div", {}, el("p", { class: "faint" }, "Playing the game through…"));
  const luck = el("div");
  const replay = button("Replay", () => showReplay(game), { class: "main" });
  dialog(title, [opening, el("h3", {}, "The score"), chart, el("h3", {}, "Luck"), luck], {
    wide: true,
    actions: [replay],
  });
  const review = await game.ask("review");
  fill(luck, luckTable(review.luck));
  const jump = (frame) => {
    closeDialog();
    showReplay(game, frame);
  };
  fill(chart, scoreChart(await game.ask("scores"), review.marks, jump));
}

export async function showReplay(game, from = 0) {
  const { frames, marks } = await game.ask("review");
  if (game.replay || game.waiting) return;
  const playback = (game.replay = new Playback(game, "replay", { first: 0, end: frames, position: from }));
  const slider = el("input", { type: "range", max: frames - 1, value: from, list: "turns", "aria-label": "Replay" });
  const turns = marks.filter((mark, index) => mark.turn !== marks[index - 1]?.turn);
  const status = el("small");
  slider.oninput = () => {
    playback.togglePause(true);
    playback.goTo(Number(slider.value));
  };
  slider.onpointerup = () => slider.blur();
  playback.onchange = () => {
    if (!slider.matches(":active")) slider.value = playback.position;
    status.textContent = `Event ${playback.position} of ${frames - 1}`;
    if (playback.position === frames - 1) playback.togglePause(true);
  };
  game.putAside();
  game.desk.show(
    "replay",
    "The game as you saw it, from the start.",
    [playback.controls, button("Leave", () => playback.stop(), { class: "main", key: "Esc" })],
    el("div", { class: "progress" }, status, slider),
    el(
      "datalist",
      { id: "turns" },
      turns.map((mark) => el("option", { value: mark.frame })),
    ),
  );
  playback.togglePause(true);
  playback.goTo(from);
  try {
    await playback.run(() => false);
  } finally {
    game.replay = null;
    await game.refresh();
  }
}
