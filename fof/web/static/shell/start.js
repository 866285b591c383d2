// The start page: the games and saves on the left, and what is chosen among them on the right.

import { el, fill } from "../dom.js";
import { addressOf, ask } from "./api.js";
import { button } from "./controls.js";
import { NewGame } from "./new-game.js";
import { capital, counted } from "./words.js";

const MOST_RECENT = 3;

export async function showStartPage() {
  const shelf = await ask("shelf");
  const main = el("main", { class: "start-main" });
  const tabs = [];
  const tab = (title, note, show) => {
    const element = button([el("b", {}, title), el("small", {}, note)], () => {
      for (const each of tabs) each.setAttribute("aria-current", each === element);
      fill(main, show());
    });
    tabs.push(element);
    return element;
  };
  const games = shelf.games.map((game) => {
    const scenarios = shelf.scenarios.filter((each) => each.game === game.id);
    return tab(game.title, contents(scenarios), () => new NewGame(scenarios, game.first, shelf).element);
  });
  const recent = shelf.saves.filter((save) => !save.error && !save.result).slice(0, MOST_RECENT);
  const nav = el(
    "nav",
    { class: "start-nav" },
    el("h1", {}, el("img", { src: "/static/icon.svg", alt: "" }), "fof"),
    el("p", {}, "Board wargames with the rules enforced, and someone to play against."),
    recent.length > 0 && [el("h2", {}, "Carry on"), recent.map(recentSave)],
    el("h2", {}, "New game"),
    games,
    el("h2", {}, "Your folder"),
    tab("Saved games", counted(shelf.saves.length, "game"), () => savedGames(shelf.saves)),
    tab("Edited scenarios", counted(shelf.edited.length, "scenario"), () => editedScenarios(shelf)),
  );
  fill(document.body, el("div", { class: "start" }, nav, main));
  games[0].click();
}

function contents(scenarios) {
  const campaigns = scenarios.filter((each) => each.parts.length).length;
  return counted(scenarios.length - campaigns, "scenario") + (campaigns ? `, ${counted(campaigns, "campaign")}` : "");
}

function standing(save) {
  return save.result ?? `Turn ${save.turn}, ${save.phase}`;
}

function recentSave(save) {
  return el("a", { href: addressOf(save.name) }, el("b", {}, save.title), el("small", {}, standing(save)));
}

function savedGames(saves) {
  const when = (save) => new Date(save.played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const row = (save) =>
    el(
      "tr",
      {},
      el("td", {}, save.error ? save.name : el("a", { href: addressOf(save.name) }, save.name)),
      save.error
        ? el("td", { colspan: 3, class: "faint" }, `Cannot be opened: ${save.error}`)
        : [save.title, save.side.toUpperCase(), standing(save)].map((text) => el("td", {}, text)),
      el("td", {}, when(save)),
    );
  const header = ["Save", "Scenario", "Side", "Stands at", "Last played"].map((text) => el("th", {}, text));
  return el(
    "section",
    { class: "sheet" },
    el("h2", {}, "Saved games"),
    el("p", {}, "Every order is saved. The terminal opens these too: ", el("code", {}, "fof play SAVE"), "."),
    saves.length > 0 && el("table", {}, el("tr", {}, header), saves.map(row)),
  );
}

function editedScenarios(shelf) {
  const sound = shelf.edited.find((each) => !each.error);
  if (sound) return new NewGame(shelf.edited, sound.id, shelf).element;
  return el(
    "section",
    { class: "sheet" },
    el("h2", {}, "Edited scenarios"),
    el("p", {}, "To correct or change a scenario, copy it into your folder, edit its files, and reload this page:"),
    el("p", {}, el("code", {}, `fof export SCENARIO ${shelf.scenarios_folder}/NAME`)),
    shelf.edited.map((each) => el("p", { class: "aligned" }, el("b", {}, `${capital(each.title)}: `), each.error)),
  );
}
