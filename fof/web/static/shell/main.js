// The page is the start page or, with ?game=SAVE, that game's table.

import { Game } from "./game.js";
import { showStartPage } from "./start.js";
import { reportFailure } from "./notices.js";

window.addEventListener("unhandledrejection", (event) => reportFailure(event.reason) && event.preventDefault());

const name = new URLSearchParams(location.search).get("game");
if (name === null) showStartPage();
else (window.game = new Game(name)).open();
