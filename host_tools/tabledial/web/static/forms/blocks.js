// How each kind of block in a form is drawn. tabledial/forms/form.py makes them.

import { html, svg } from "../dom.js";
import { card } from "../table/party.js";
import { outcome } from "../table/stage.js";

const classes = (look = "") => look.split(" ").map((each) => `.${each}`).join("");

/** `note(element, block)` is called for each control. */
export function drawBlocks(blocks = [], note, inFooter = []) {
  const within = (block) => drawBlocks(block.blocks, note);
  const control = (block, element) => (note(element, block), element);
  const button = (block, attributes) =>
    control(
      block,
      html(
        `button${classes(block.look)}`,
        { type: "button", "data-key": block.key, "aria-description": block.hint, ...attributes },
        html("span", block.label),
        block.hint && html("small", block.hint),
      ),
    );
  const field = (block, element) => {
    Object.assign(element, { name: block.name, ariaLabel: block.label });
    return html("label", { "data-key": block.label }, html("span", block.label), control(block, element));
  };

  const kinds = {
    words: ({ words, look }) => html(`p${classes(look)}`, words),
    group: (block) =>
      html(
        `div.group${classes(block.look)}`,
        { role: block.label && "group", "aria-label": block.label, "data-key": block.label },
        block.label && html("p.legend", { "aria-hidden": "true" }, block.label),
        html("div.inside", within(block)),
      ),
    fold: (block) =>
      html("details", html("summary", block.label), html("div.inside", within(block))),
    row: (block) =>
      html(
        "div.row",
        { role: "group", "aria-label": block.label, "data-key": block.label },
        html("div", html("h3", block.label), block.words && html("p", block.words)),
        block.blocks && html("div.inside", within(block)),
      ),
    footer(block) {
      const buttons = within(block);
      const main = buttons.find((each) => each.matches(".main")) ?? buttons[0];
      main.type = "submit";
      main.classList.add("main");
      return html("footer", { "data-key": "footer" }, buttons, inFooter);
    },
    button: (block) =>
      button(block, { "aria-label": block.name, disabled: block.disabled, "data-acts": "stamp" in block }),
    switch: (block) => button(block, { "aria-label": block.label, "aria-pressed": `${block.on ?? false}` }),
    text: (block) => field(block, html("input", { autocomplete: "off", ...block.attributes })),
    number: (block) => field(block, html("input", { type: "number", ...block.attributes })),
    textarea: (block) => field(block, html("textarea", block.attributes)),
    select: (block) =>
      field(
        block,
        html(
          "select",
          block.attributes.options.map(([, words]) => html("option", words)),
        ),
      ),
    odds: (block) => control(block, html("section.odds", { "aria-label": "Odds", "data-key": "odds", "data-own": true })),
    result: ({ result }) => result && html("div.rolled", { "aria-live": "polite" }, outcome(result)),
    card: (block) => card(block.card),
    code: ({ rows, link }) => html("div.code", code(rows), html("code", link)),
  };
  return blocks.map((block) => kinds[block.is](block));
}

function code(rows) {
  const dots = rows.flatMap((row, y) => [...row].map((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const box = { viewBox: `0 0 ${rows.length} ${rows.length}`, "shape-rendering": "crispEdges" };
  return svg("svg", { ...box, role: "img", "aria-label": "The link, as a QR code" }, svg("path", { d: dots.join("") }));
}

export function readField(field, { is, attributes }) {
  if (is === "select") return attributes.options[field.selectedIndex]?.[0] ?? null;
  return is === "number" ? (field.value === "" ? null : field.valueAsNumber) : field.value;
}

/** Only if it differs, so that the caret stays where it is. */
export function writeField(field, block, value) {
  if (block.is === "select") {
    const values = block.attributes.options.map(([each]) => each);
    field.selectedIndex = values.indexOf(values.includes(value) ? value : block.value);
  } else if (readField(field, block) !== value) {
    // What was about to be typed over still is. A number's field does not tell what is selected.
    const isSelected = block.is === "number" || field.selectionStart !== field.selectionEnd;
    field.value = value ?? "";
    if (isSelected && field === document.activeElement) field.select();
  }
}
