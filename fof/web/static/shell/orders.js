// Turning clicks into orders. The server says what each spot would mean; no rule is known here.

import { menuItem, notNow, popUp } from "./menu.js";
import { notify } from "./notices.js";

const MOST_NEARBY = 12;

export class Orders {
  question = null; // null while the player is not being asked
  advice = null; // a hint, or what the commander proposes
  cursor = null; // the spot that the keyboard has come to
  #game;
  #choices = new Map(); // by spot
  #earlier = new Map(); // by spot: what could be picked in place of the last pick

  constructor(game) {
    this.#game = game;
  }

  pose(question, advice = null) {
    Object.assign(this, { question, advice, cursor: null });
    this.#choices = bySpot(question?.choices ?? []);
    this.#earlier = bySpot(question?.earlier ?? []);
  }

  get picks() {
    return this.question?.picks ?? [];
  }

  /** The choice last clicked, with the picks that came before it and the other orders for its spot. */
  get picked() {
    const { question, picks } = this;
    const [pending] = question?.unconfirmed ?? [];
    if (!pending && !picks.length) return null;
    const among = pending ? question.choices : question.earlier;
    const choice = among.find((each) => each.action === (pending ?? picks.at(-1)));
    const others = among.filter((each) => each.spot && each.spot === choice.spot && each !== choice);
    return { choice, others, before: pending ? picks : picks.slice(0, -1) };
  }

  get companions() {
    return this.question.earlier.filter((each) => this.question.companions.includes(each.action));
  }

  /** The spots to turn the map to when the question comes up. None, if it is about the whole board. */
  get whereItIs() {
    const { subjects, choices } = this.question;
    const spots = [...this.#choices.keys()];
    if (spots.length > MOST_NEARBY) return subjects;
    if (subjects.length) return [...subjects, ...spots];
    return choices.some((each) => each.declines) ? [] : spots.slice(0, 1);
  }

  get marks() {
    const question = this.question;
    if (!question) return undefined;
    const mark = (choices) => {
      const [main] = meant(choices);
      return { label: main.label, hostile: main.hostile };
    };
    const waiting = question.unconfirmed.length > 0;
    const choices = new Map(waiting ? [] : [...this.#choices].map(([spot, each]) => [spot, mark(each)]));
    const selected = new Set([...question.subjects, this.picked?.choice.spot].filter(Boolean));
    for (const { spot, target } of this.companions) {
      if (question.party.includes(target)) selected.add(spot);
      else if (spot && !choices.has(spot)) choices.set(spot, { label: "", hostile: false });
    }
    return { choices, selected, hinted: new Set(this.cursor ? [this.cursor] : this.advice?.spots) };
  }

  hover(spot) {
    const actions = meant(this.#choices.get(spot) ?? []).map((each) => each.action);
    this.#game.lens.look(spot, actions, this.picks);
  }

  click(spot, event) {
    const { question, picked } = this;
    if (!question || !spot) return;
    const asksForMenu = event.type === "contextmenu" || event.button === 2;
    const at = { x: event.clientX, y: event.clientY };
    const companion = this.companions.find((each) => each.spot === spot);
    if (event.detail > 1 && !asksForMenu) {
      if (spot === picked?.choice.spot && !question.unconfirmed.length) this.takeStack();
    } else if (question.unconfirmed.length && spot === picked.choice.spot && !picked.choice.usual) this.confirm();
    else if (this.#choices.has(spot))
      this.#choose(this.#choices.get(spot), this.picks, asksForMenu, at, event.shiftKey);
    else if (companion && !asksForMenu) this.toggleCompanion(companion.target);
    else if (spot === picked?.choice.spot && !asksForMenu) this.back();
    else if (this.#earlier.has(spot)) this.#choose(this.#earlier.get(spot), this.picks.slice(0, -1), asksForMenu, at);
    else this.#explain(spot, at);
  }

  /** From a button or a menu, where the player has read what it does. */
  take(choice, before = this.picks) {
    this.#pick([...before, choice.action], { confirmed: true });
  }

  confirm() {
    const { choice, before } = this.picked;
    this.take(choice, before);
  }

  back() {
    if (this.picked) this.#game.send("pick", { picks: this.picked.before });
  }

  toggleCompanion(name) {
    const party = this.question.party;
    const changed = party.includes(name) ? party.filter((each) => each !== name) : [...party, name];
    this.#game.send("pick", { picks: this.picks, party: changed });
  }

  takeStack() {
    const all = this.companions.map((each) => each.target);
    if (all.length)
      this.#game.send("pick", { picks: this.picks, party: this.question.party.length < all.length ? all : [] });
  }

  /** Moves the keyboard's cursor to the next spot that may be clicked, or the one before. */
  step(by) {
    const spots = [...this.#choices.keys()];
    if (!spots.length) return;
    const index = spots.indexOf(this.cursor);
    this.cursor = spots.at(index < 0 ? Math.min(0, by) : (index + by) % spots.length);
    this.#game.mark();
    this.#game.locate(this.cursor);
    this.hover(this.cursor);
  }

  clickCursor() {
    const { x, y } = this.#game.locate(this.cursor) ?? { x: 0, y: 0 };
    this.click(this.cursor, { clientX: x, clientY: y });
  }

  /** Buttons for some choices, with their captions, and for a spot the orders that it lacks. */
  async buttons(choices, before, spot = "") {
    const question = this.question;
    const actions = choices.map((each) => each.action);
    const menu = await this.#game.ask("menu", { picks: before, spot, actions });
    if (!menu || question !== this.question) return null;
    return [choices.map((each) => this.button(each, before, menu.captions[each.action])), notNow(menu.unavailable)];
  }

  button(choice, before, caption = choice) {
    const lens = this.#game.lens;
    return menuItem(caption, () => this.take(choice, before), {
      title: this.question.verbs[choice.kind].replaceAll("`", ""),
      "data-action": choice.action,
      onmouseenter: () => lens.look(null, [choice.action], before),
      onmouseleave: () => lens.hide(),
    });
  }

  async #choose(choices, before, asksForMenu, at, wholeStack = false) {
    const plain = meant(choices);
    if (plain.length === 1 && !asksForMenu) {
      await this.#pick([...before, plain[0].action]);
      if (wholeStack && this.question) this.takeStack();
      return;
    }
    const buttons = await this.buttons(choices, before, choices[0].spot);
    if (buttons) popUp(at, buttons);
  }

  #pick(picks, more = {}) {
    const goesOn = picks.length > this.picks.length;
    return this.#game.send("pick", { picks, party: goesOn ? this.question.party : [], ...more });
  }

  async #explain(spot, at) {
    const request = { picks: this.picks, spot };
    const [seen, menu] = await Promise.all([this.#game.ask("look", request), this.#game.ask("menu", request)]);
    if (seen?.why_not) notify(seen.why_not);
    if (menu?.unavailable.length) popUp(at, notNow(menu.unavailable, true));
  }
}

function bySpot(choices) {
  const groups = new Map();
  for (const choice of choices) {
    if (choice.spot) groups.set(choice.spot, [...(groups.get(choice.spot) ?? []), choice]);
  }
  return groups;
}

/** Those of a spot's choices that a plain click may mean. */
function meant(choices) {
  const usual = choices.filter((each) => each.usual);
  const major = choices.filter((each) => !each.minor);
  return usual.length ? usual : major.length ? major : choices;
}
