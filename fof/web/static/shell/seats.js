// The settings that a new game and a game in progress share.

import { el } from "../dom.js";
import { checkbox, field, select } from "./controls.js";
import { capital } from "./words.js";

/** Fields that write into `settings`. `opponents` has a note for each name, or is null in a solitaire game. */
export function seatFields(settings, opponents) {
  const about = "You enter real dice and cards, and the log becomes an order sheet.";
  return [
    opponents && opponentField(settings, opponents),
    checkbox("Table dice", settings.real_dice, (on) => (settings.real_dice = on), about),
  ];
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
