// The settings that a new game and a game in progress share.

import { checkbox, field, select } from "./controls.js";
import { capital } from "./words.js";

/** Fields that write into `settings`. A solitaire game has no `opponents`. */
export function seatFields(settings, opponents) {
  const names = [...new Set([...opponents, settings.opponent])].map((name) => [name, capital(name ?? "")]);
  return [
    opponents.length > 0 && field("Opponent", select(names, settings.opponent, (name) => (settings.opponent = name))),
    checkbox(
      "Table dice",
      settings.real_dice,
      (on) => (settings.real_dice = on),
      "You enter real dice and cards, and the log becomes an order sheet.",
    ),
  ];
}
