// The page is the start page or, with ?game=SAVE, that game's table.

import { Game } from "./game.js";
import { showStartPage } from "./start.js";
import { reportFailure } from "./notices.js";

addEventListener("unhandledrejection", (event) => {
  if (reportFailure(event.reason)) event.preventDefault();
  if (event.reason?.stale) window.game?.refresh();
});

const name = new URLSearchParams(location.search).get("game");
if (name === null) showStartPage();
else (window.game = new Game(name)).open();
