// Text from the server, as elements. None of it is ever read as markup.

import { el } from "../dom.js";

export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text) {
  return capital(text) + (/[.?!]$/.test(text) ? "" : ".");
}

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function percent(share) {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share > 0.995 ? ">99%" : `${Math.round(share * 100)}%`;
}

/** What stands between backticks is the name of an order. */
export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

/** A line is a list of [text, stress]. */
export function stressed(line) {
  return line.map(([text, stress]) => (stress ? el("span", { class: stress }, prose(text)) : prose(text)));
}

/** A briefing or a report: a line that is all strong is a heading, and one that is aligned keeps its spaces. */
export function article(lines) {
  const paragraph = (line) => {
    const text = line.map(([run]) => run).join("");
    if (line.every(([, stress]) => stress === "strong") && text.length < 70) return el("h3", {}, text);
    if (text.startsWith("- ")) return el("p", { class: "bullet" }, prose(text.slice(2)));
    return el("p", { class: /^ {2}|\S {3,}\S/.test(text) && "aligned" }, stressed(line));
  };
  return el("div", { class: "article" }, lines.filter((line) => line.length).map(paragraph));
}
