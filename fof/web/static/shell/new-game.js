// Choosing a scenario, a side and the rules, beside the briefing.

import { el, fill } from "../dom.js";
import { addressOf, ask } from "./api.js";
import { button, checkbox, dialog, field, select } from "./controls.js";
import { askedFor, diceCup } from "./dice.js";
import { seatFields } from "./seats.js";
import { article, capital } from "./words.js";

export class NewGame {
  #shelf;
  #wish;
  #asking = 0;
  #beginning = false;
  #list = el("div", { class: "scenarios" });
  #briefing = el("section", { class: "sheet" });
  #form = el("aside", { class: "wishes" });

  constructor(scenarios, first, shelf) {
    this.#shelf = shelf;
    const group = ([title, members]) => [el("h2", {}, title), members.map((each) => this.#row(each))];
    fill(this.#list, grouped(scenarios, first).map(group));
    this.element = el("div", { class: "new-game" }, this.#list, this.#briefing, this.#form);
    this.#choose(scenarios.find((each) => each.id === first));
  }

  #row(scenario) {
    const label = scenario.parts?.length ? el("b", {}, "The whole campaign") : scenario.title;
    return button(label, () => this.#choose(scenario), { "data-scenario": scenario.id, title: scenario.id });
  }

  #choose(scenario) {
    for (const row of this.#list.querySelectorAll("button")) {
      row.setAttribute("aria-current", row.dataset.scenario === scenario.id);
    }
    const settings = this.#wish?.settings ?? { opponent: this.#shelf.usual_opponent, real_dice: false };
    this.#wish = { scenario: scenario.id, side: null, options: {}, seed: null, settings };
    fill(this.#form);
    fill(this.#briefing, el("h2", {}, scenario.title), el("p", { class: "aligned" }, scenario.error));
    this.#asking += 1;
    if (!scenario.error) this.#brief(scenario);
  }

  async #brief(scenario) {
    const asking = ++this.#asking;
    const brief = await ask("brief", this.#wish);
    if (asking !== this.#asking) return;
    const change = (key, value, into = this.#wish) => {
      into[key] = value;
      this.#brief(scenario);
    };
    const sides = Object.entries(brief.sides);
    const side = ([id, name]) => button(name, () => change("side", id), { "aria-pressed": String(id === brief.side) });
    const seed = el("input", { type: "number", min: 0, max: 2 ** 53, placeholder: "any", value: this.#wish.seed });
    seed.onchange = () => (this.#wish.seed = seed.value && seed.validity.valid ? Number(seed.value) : null);
    fill(this.#briefing, [
      el("h2", {}, scenario.title),
      el("p", { class: "lead" }, scenario.summary),
      article(brief.briefing),
    ]);
    fill(
      this.#form,
      el(
        "div",
        { class: "fields" },
        sides.length > 1 && [el("h2", {}, "Your side"), el("div", { class: "switch" }, sides.map(side))],
        brief.options.length > 0 && el("h2", {}, "Optional rules"),
        brief.options.map((each) => optionField(each, (value) => change(each.name, value, this.#wish.options))),
        el("h2", {}, "The table"),
        seatFields(this.#wish.settings, sides.length > 1 ? this.#shelf.opponents : null),
        field("Seed", seed, "The same seed and orders give the same game."),
      ),
      button("Start the game", () => this.#begin([], false), { class: "main begin" }),
    );
  }

  /** With table dice, the set-up is tried again with one more real die or card each time. */
  async #begin(luck, computerSetsUp) {
    if (this.#beginning) return;
    this.#beginning = true;
    const request = { ...this.#wish, luck, computer_sets_up: computerSetsUp };
    const { name, die } = await ask("begin", request).finally(() => (this.#beginning = false));
    if (name) {
      this.#beginning = true; // until the page has gone
      window.addEventListener("pageshow", () => location.reload());
      location.assign(addressOf(name));
      return;
    }
    const any = () => die.outcomes[Math.floor(Math.random() * die.outcomes.length)];
    const give = (outcome, theRestToo) => this.#begin([...luck, outcome ?? any()], theRestToo);
    dialog("Setting up", [el("p", {}, askedFor(die)), diceCup(die, give)], { close: "Cancel" });
  }
}

/** Each campaign with its missions, and the rest together. What a newcomer should play comes first. */
function grouped(scenarios, first) {
  const missions = (campaign) =>
    campaign.parts.flatMap((part) => scenarios.filter((each) => each.id === `${campaign.game}/${part}`));
  const campaigns = scenarios
    .filter((each) => each.parts?.length)
    .map((each) => [each.title, [each, ...missions(each)]]);
  const rest = scenarios.filter((each) => !campaigns.some(([, members]) => members.includes(each)));
  rest.sort((one, other) => (other.id === first) - (one.id === first));
  const leads = ([, members]) => members.some((each) => each.id === first);
  const groups = [["Scenarios", rest], ...campaigns].filter(([, members]) => members.length);
  return groups.sort((one, other) => leads(other) - leads(one));
}

function optionField({ label, note, value, choices }, change) {
  if (typeof value === "boolean") return checkbox(label, value, change, note);
  if (choices.length)
    return field(
      label,
      select(
        choices.map((each) => [each, capital(each)]),
        value,
        change,
      ),
      note,
    );
  const type = typeof value === "number" ? "number" : "text";
  return field(label, el("input", { type, value, step: "any", onchange: (event) => change(event.target.value) }), note);
}
