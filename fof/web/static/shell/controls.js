// Buttons, fields and dialogs.

import { el } from "../dom.js";

/** The second click of a double click is dropped, for by then the button may mean something else. */
export function button(label, act, { key, repeats, ...attributes } = {}) {
  const onclick = (event) => (repeats || event.detail < 2) && act(event);
  return el("button", { type: "button", ...attributes, onclick }, label, key && el("kbd", {}, key));
}

export function field(label, control, note) {
  return el("label", { class: "field" }, el("span", {}, label), control, note && el("small", {}, note));
}

/** `choices` are [value, label]. */
export function select(choices, value, change, attributes = {}) {
  const options = choices.map(([each, label]) => el("option", { value: each, selected: each === value }, label));
  return el("select", { ...attributes, onchange: (event) => change(event.target.value) }, options);
}

export function checkbox(label, checked, change, note) {
  const box = el("input", { type: "checkbox", checked, onchange: (event) => change(event.target.checked) });
  return el("label", { class: "check" }, box, el("span", {}, label, note && el("small", {}, note)));
}

export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return el("form", { onsubmit }, children);
}

export function closeDialog() {
  document.querySelector("dialog[open]")?.close();
}

/** Takes the place of any that is open. Each of `actions` closes it too. */
export function dialog(title, content, { actions = [], close = "Close", wide = false } = {}) {
  closeDialog();
  const element = el(
    "dialog",
    { class: wide && "wide", "aria-label": title, onclose: () => element.remove() },
    el("h2", {}, title),
    el("div", { class: "dialog-body", tabindex: -1, autofocus: true }, content),
    el("footer", { onclick: (event) => event.target.closest("button") && element.close() }, [
      button(close, () => {}, { class: !actions.length && "main" }),
      actions,
    ]),
  );
  document.body.appendChild(element).showModal();
  element.querySelector("input.first")?.focus();
  return element;
}
