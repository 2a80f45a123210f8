// A field is a labelled element with `read()`, and `changed()` for whether the Host has touched it.

import { html } from "../../dom.js";

function field(label, control, read) {
  const first = read();
  control.ariaLabel = label; // or a select would have all its options in its name
  const element = html("label", html("span", label), control);
  return Object.assign(element, { read, changed: () => read() !== first });
}

export function text(label, value, longest, required = true) {
  const input = html("input", { value, maxlength: longest, required, autocomplete: "off" });
  return field(label, input, () => input.value);
}

export function number(label, value, [min, max]) {
  const input = html("input", { type: "number", value, min, max, required: true });
  return field(label, input, () => input.valueAsNumber);
}

/** `options` are pairs of a value and its words. */
export function choice(label, value, options) {
  const select = html(
    "select",
    options.map(([each, words]) => html("option", { selected: each === value }, words)),
  );
  return field(label, select, () => options[select.selectedIndex][0]);
}

export function inWords(values) {
  const words = new Map([
    [null, "None"],
    [true, "Yes"],
    [false, "No"],
  ]);
  return values.map((value) => [
    value,
    words.get(value) ?? value[0].toUpperCase() + value.slice(1),
  ]);
}

export function group(legend, ...fields) {
  return html("fieldset", html("legend", legend), html("div.fields", fields));
}

/** By name, the values of those fields that were changed: the rest may have moved on meanwhile. */
export function changes(fields) {
  return Object.entries(fields)
    .filter(([, each]) => each.changed())
    .map(([name, each]) => [name, each.read()]);
}
