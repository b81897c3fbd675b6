// The form controls that dialogs are made of.

import { h, text } from "./dom.js";

/** @import { Key } from "./i18n.js" */

/** @typedef {{ [Name in Key]: `${Name}.note` extends Key ? Name : never }[Key]} Explained A key with a note. */

/**
 * A row of radio buttons, with a sentence under it about the chosen one.
 * @template {string} Value
 * @param {object} field
 * @param {Key} field.label
 * @param {{ value: Value, label: Node | string, note?: () => string }[]} field.options
 * @param {string} field.value
 * @param {(value: Value) => void} field.onChange
 */
export function choice({ label, options, value, onChange }) {
  const note = h("p", { class: "note", id: `${label}-note` });
  const describe = () => {
    note.textContent = options.find((option) => option.value === value)?.note?.() ?? "";
  };
  const radios = options.map((option) => {
    const onchange = () => {
      value = option.value;
      describe();
      onChange(option.value);
    };
    const attributes = { type: "radio", name: label, "aria-describedby": note.id, onchange };
    const radio = h("input", {
      ...attributes,
      value: option.value,
      checked: option.value === value,
    });
    return h("label", {}, radio, h("span", {}, option.label));
  });
  describe();
  return h(
    "fieldset",
    {},
    h("legend", {}, text(label)),
    h("div", { class: "segments" }, ...radios),
    note,
  );
}

/**
 * A switch, whose sentence is the message `${label}.note`.
 * @param {Explained} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, checked, onChange) {
  const name = h("strong", { id: `${label}-name` }, text(label));
  const note = h("span", { class: "note", id: `${label}-note` }, text(`${label}.note`));
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    "aria-labelledby": name.id,
    "aria-describedby": note.id,
    checked,
  });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "toggle" }, h("span", { class: "words" }, name, note), input);
}

/**
 * Folds away what few people need.
 * @param {Key} label
 * @param {import("./dom.js").Child[]} content
 */
export const fold = (label, ...content) =>
  h("details", {}, h("summary", {}, text(label)), h("div", {}, ...content));

/**
 * @param {import("./dom.js").Attributes} attributes
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function select(attributes, options, value, onChange) {
  const control = h(
    "select",
    attributes,
    ...options.map(([option, label]) =>
      h("option", { value: option, selected: option === value }, label),
    ),
  );
  control.addEventListener("change", () => onChange(control.value));
  return control;
}
