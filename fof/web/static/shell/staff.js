// The menus, and the dialogs that they open.

import { el, fill } from "../dom.js";
import { addressOf, ask } from "./api.js";
import { button, checkbox, closeDialog, dialog, field, form, select } from "./controls.js";
import { showKeys } from "./keys.js";
import { menuItem, popUp } from "./menu.js";
import { showLuck, showReplay } from "./review.js";
import { opponentField, seatFields } from "./seats.js";
import { article, capital, counted, sentence } from "./words.js";

const MOST_NAMED = 8;
const ANSWERS = { ask: "Ask me", always: "Always", never: "Never", commander: "Staff decides" };

export class Staff {
  #game;

  constructor(game) {
    this.#game = game;
  }

  async staffMenu(at) {
    const game = this.#game;
    const papers = await game.ask("papers");
    const disabled = !game.orders.question;
    const item = (title, note, act) => menuItem({ title, note }, act, { disabled });
    const handOver = (span) => {
      const go = () => game.command("auto", { names: [span] });
      if (span !== "game") return item(`Finish this ${span} for me`, "", go);
      const warning = "Your staff plays to the end, and asks nothing.";
      return item("Finish the game for me…", "", () => confirm("Hand over the game", warning, "Hand it over", go));
    };
    popUp(
      at,
      papers.spans.map(handOver),
      el("hr"),
      Object.keys(papers.formations).length > 0 &&
        item("Delegate formations…", papers.delegated.join(", "), () => this.#delegation(papers)),
      papers.topics.length > 0 && item("Standing answers…", "", () => this.#standing(papers)),
      el("hr"),
      menuItem({ title: "Order of battle" }, () => dialog("Order of battle", article(papers.forces), { wide: true })),
      item("List every choice", "", () => this.choices()),
      item("Type an order…", "", () => this.typeOrder()),
    );
  }

  async gameMenu(at) {
    const game = this.#game;
    const papers = await game.ask("papers");
    const item = (title, act, enabled = true) => menuItem({ title }, act, { disabled: !enabled });
    const playing = Boolean(game.orders.question);
    const idle = !game.waiting && !game.replay;
    const resign = () => confirm("Resign", "You lose the game.", "Resign", () => game.command("resign"));
    popUp(
      at,
      item("Step back through the last moves", () => game.stepBack(), playing),
      item("Replay from the start", () => showReplay(game), idle),
      item("Score and dice", () => showLuck(game), idle),
      item("Go back to a turn…", () => this.#checkpoints(papers), papers.checkpoints.length > 0),
      el("hr"),
      item("Settings…", () => this.#settings(papers), playing),
      item("Mouse and keys", showKeys),
      el("hr"),
      papers.armistice && item("Offer an armistice…", () => this.#armistice(), playing),
      item("Resign…", resign, playing),
      el("p", { class: "faint" }, `Saved as ${game.name}`),
    );
  }

  async briefing() {
    dialog("Briefing", article(await this.#game.ask("briefing")), { wide: true });
  }

  async choices() {
    const { orders } = this.#game;
    const buttons = await orders.buttons(orders.question.choices, orders.picks);
    const onclick = (event) => event.target.closest("button") && closeDialog();
    if (buttons) dialog("Every choice", el("div", { class: "orders columns", onclick }, buttons), { wide: true });
  }

  typeOrder() {
    const line = el("input", { class: "first", maxlength: 400, spellcheck: "false", autocomplete: "off" });
    const send = () => {
      closeDialog();
      this.#game.command("order", { line: [...this.#game.orders.picks, line.value].join(" ") });
    };
    const verbs = new Set(this.#game.orders.question.choices.map((choice) => choice.kind));
    dialog("Type an order", form(send, field("As in the terminal", line, `On offer: ${[...verbs].join(", ")}`)), {
      close: "Cancel",
      actions: [button("Give the order", send, { class: "main" })],
    });
  }

  /** In place of the page. A save that names code or a file as its opponent needs another. */
  async cannotOpen(refusal) {
    const { opponents, usual_opponent: usual } = await ask("shelf");
    const settings = { opponent: usual };
    fill(
      document.body,
      el(
        "section",
        { class: "sheet alone" },
        el("h2", {}, "This game cannot be opened"),
        el("p", { class: "aligned" }, sentence(refusal.message)),
        refusal.message.includes("--opponent") && [
          el("p", {}, "The browser opens no code and no weights file. You can play on against another."),
          opponentField(settings, opponents),
          button("Play on", () => this.#game.open(settings), { class: "main" }),
        ],
        el(
          "div",
          { class: "row" },
          button("Try again", () => this.#game.open()),
          el("a", { href: "/" }, "The start page"),
        ),
      ),
    );
  }

  #delegation({ formations, delegated }) {
    const chosen = new Set(delegated);
    const members = (units) => (units.length > MOST_NAMED ? counted(units.length, "unit") : units.join(", "));
    const box = ([name, units]) =>
      checkbox(name, chosen.has(name), (on) => (on ? chosen.add(name) : chosen.delete(name)), members(units));
    const about = "Your staff commands the formations that you tick, attacks included, until you take them back.";
    const largestFirst = Object.entries(formations).sort(([, one], [, other]) => other.length - one.length);
    const forPhase = () => chosen.size && this.#game.command("auto", { names: [...chosen] });
    dialog("Delegate formations", [el("p", {}, about), el("div", { class: "columns" }, largestFirst.map(box))], {
      wide: true,
      close: "Cancel",
      actions: [
        button("For this phase only", forPhase),
        button("Delegate", () => this.#game.command("delegate", { names: [...chosen] }), { class: "main" }),
      ],
    });
  }

  #standing({ topics }) {
    const answers = {};
    const row = ({ topic, about, answer }) =>
      field(
        capital(about),
        select(Object.entries(ANSWERS), answer, (value) => (answers[topic] = value)),
      );
    dialog("Standing answers", el("div", { class: "standing" }, topics.map(row)), {
      close: "Cancel",
      actions: [button("Keep these", () => this.#game.command("standing", { answers }), { class: "main" })],
    });
  }

  #checkpoints({ checkpoints }) {
    const branch = async (number) => location.assign(addressOf((await this.#game.ask("branch", { number })).name));
    dialog("Go back to a turn", [
      el("p", {}, "A new game goes on from there. This one stays as it is."),
      el(
        "div",
        { class: "orders" },
        checkpoints.map(([number, title]) => menuItem({ title }, () => branch(number))),
      ),
    ]);
  }

  #settings({ settings, opponents }) {
    const changed = { ...settings };
    const keep = async () => {
      await this.#game.refresh(changed);
      this.#game.log.showSheets(changed.real_dice);
    };
    dialog(
      "Settings",
      el("div", { class: "fields" }, seatFields(changed, this.#game.heading.solitaire ? null : opponents)),
      {
        close: "Cancel",
        actions: [button("Keep these", keep, { class: "main" })],
      },
    );
  }

  #armistice() {
    const points = el("input", { type: "number", class: "first", value: 0, min: -999, max: 999 });
    const offer = () => this.#game.command("armistice", { points: Math.trunc(points.value) });
    const about =
      "The game ends on its points. The enemy accepts if that is no worse than it expects from fighting on.";
    dialog(
      "Offer an armistice",
      [el("p", {}, about), field("Points that you claim", points, "Below zero, you concede them.")],
      {
        close: "Cancel",
        actions: [button("Offer it", offer, { class: "main" })],
      },
    );
  }
}

function confirm(title, warning, label, act) {
  dialog(title, el("p", {}, warning), { close: "Cancel", actions: [button(label, act, { class: "main" })] });
}
