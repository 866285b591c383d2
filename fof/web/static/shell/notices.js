// A line that shows for a while at the top of the board: a refusal, or news.

import { el } from "../dom.js";
import { Refusal } from "./api.js";
import { prose, sentence } from "./words.js";

const LEAST_MS = 3500;
const MS_A_LETTER = 45;

let shown = null;

export function notify(text) {
  dismissNotice();
  const notice = el("div", { class: "notice", role: "alert" }, prose(sentence(text)));
  shown = (document.querySelector("dialog[open]") ?? document.body).appendChild(notice);
  setTimeout(() => notice.remove(), LEAST_MS + MS_A_LETTER * text.length);
}

export function dismissNotice() {
  shown?.remove();
}

/** True if it was a refusal, which needs no more said. */
export function reportFailure(error) {
  notify(error instanceof Refusal ? error.message : "The page has failed. Reload it: every order is saved.");
  return error instanceof Refusal;
}
