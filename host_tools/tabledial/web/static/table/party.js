import { html, svg, times } from "../dom.js";

const CHIPS_A_STACK = 10;
const PENCIL = "M3 17l1-4L14 3l3 3L7 16zM12 5l3 3";
let lastHeld = new Map();

export function party({ party, editable, sealing, past }, { edit }) {
  const before = past ? new Map() : lastHeld;
  if (!past)
    lastHeld = new Map(party.map(({ who, chips }) => [who, chips?.map((each) => each.held)]));
  if (!party.length) {
    return html(
      "p.empty",
      "Nobody is at the table yet. Make a party on the handheld, add a character here, or drop in a roster.",
    );
  }
  return party.map((each) => card(each, before.get(each.who), editable && edit, sealing));
}

function card(character, before, edit, sealing) {
  const { who, sheet, side, tag, notes = [], out } = character;
  const { marks, chips, badges, figures, entries, asides, counters } = character;
  const button = {
    "aria-label": `Edit ${sheet.name}`,
    "data-key": `edit${who}`,
    disabled: sealing,
    onclick: () => edit(character),
  };
  const pencil = svg("svg", { viewBox: "0 0 20 20" }, svg("path", { d: PENCIL }));
  return html(
    `article.card${sheet.party ? ".ours" : ""}${out ? ".out" : ""}`,
    { "aria-label": sheet.name },
    html(
      "header",
      html("h3", sheet.name),
      marks && daggers(marks),
      tag && html("p.tag", tag),
      edit && html("button.edit", button, pencil),
    ),
    html("p.notes", [sheet.kind, side, ...notes].filter(Boolean).join(" · ")),
    sheet.note && html("p.note", { title: sheet.note }, sheet.note),
    chips &&
      html(
        "div.humours",
        chips.map((each, index) => stacks(each, before?.[index])),
      ),
    figures?.length > 0 && html("dl.figures", figures.map(entry)),
    entries?.length > 0 && html("dl.entries", entries.map(entry)),
    counters.length > 0 && html("dl.counters", counters.map(counter)),
    asides?.length > 0 && html("dl.asides", asides.map(entry)),
    badges && html("footer", badges.map(badge)),
  );
}

function entry([name, value]) {
  return html("div", html("dt", name), html("dd", value));
}

function counter({ name, held, maximum }) {
  return html(
    `div${held ? "" : ".none"}`,
    { title: `${name} ${held} of ${maximum}`, "--share": `${(100 * held) / maximum}%` },
    html("dt", name),
    html("dd", held, html("span", `/${maximum}`)),
  );
}

function stacks({ name, held, maximum, caption }, before = held) {
  function chip(index) {
    if (index >= held) return html(index < before ? "i.spent" : "i");
    return html(index === held - 1 || (index + 1) % CHIPS_A_STACK === 0 ? "i.chip.top" : "i.chip");
  }
  const stack = (first) =>
    html(
      "div.stack",
      times(Math.min(CHIPS_A_STACK, maximum - first), (index) => chip(first + index)),
    );
  const change = held - before;
  return html(
    `div.humour.${name.toLowerCase()}`,
    {
      role: "img",
      "aria-label": `${name} ${held} of ${maximum}, ${caption}`,
      "--share": `${(100 * held) / maximum}%`,
    },
    html(
      "div.stacks",
      times(Math.ceil(maximum / CHIPS_A_STACK), (index) => stack(index * CHIPS_A_STACK)),
    ),
    html(
      "p.held",
      held,
      change !== 0 && html("span.change", change > 0 ? `+${change}` : `−${-change}`),
    ),
    html("p.name", name),
    html("p.approach", caption),
  );
}

function daggers({ name, taken, most }) {
  const label = `${taken} of ${most} ${name}`;
  const marks = times(most, (index) => (index < taken ? html("i.taken", "†") : html("i")));
  return html("p.wounds", { role: "img", "aria-label": label, title: label }, marks);
}

function badge(words) {
  return html("span.badge", words);
}
