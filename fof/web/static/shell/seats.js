// The settings that a new game and a game in progress share.

import { el } from "../dom.js";
import { checkbox, field, select } from "./controls.js";
import { capital } from "./words.js";

const NO_LIMIT = 3600; // seconds
const THINKING_TIMES = [1, 3, 10, 30, NO_LIMIT];

/** Fields that write into `settings`. `opponents` has a note for each name, or is null in a solitaire game. */
export function seatFields(settings, opponents) {
  const about = "You enter real dice and cards, and the log becomes an order sheet.";
  return [
    opponents && opponentField(settings, opponents),
    opponents && thinkingField(settings),
    checkbox("Table dice", settings.real_dice, (on) => (settings.real_dice = on), about),
  ];
}

function thinkingField(settings) {
  const chosen = settings.think ?? NO_LIMIT;
  const times = [...new Set([...THINKING_TIMES, chosen])].sort((a, b) => a - b);
  const options = times.map((time) => [String(time), time === NO_LIMIT ? "No limit" : `${time} s a turn`]);
  const choose = (time) => (settings.think = Number(time));
  return field("Thinking time", select(options, String(chosen), choose), "The most that Hard may search.");
}

export function opponentField(settings, opponents) {
  const note = el("span", {}, opponents[settings.opponent]);
  const choose = (name) => {
    settings.opponent = name;
    note.textContent = opponents[name];
  };
  const names = Object.keys(opponents).map((name) => [name, capital(name)]);
  return field("Opponent", select(names, settings.opponent, choose), note);
}
