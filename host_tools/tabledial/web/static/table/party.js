import { html, times } from "../dom.js";

const CHIPS_A_STACK = 10;
let lastHeld = new Map();

export function party({ party, editable, past }, { choose }) {
  const before = past ? new Map() : lastHeld;
  if (!past)
    lastHeld = new Map(party.map(({ who, chips }) => [who, chips?.map((each) => each.held)]));
  if (!party.length) return html("p.empty", "Nobody is at the table yet.");
  return party.map((each) => {
    const opens = editable && { label: each.name, onclick: () => choose(each.who) };
    return card(each, opens, before.get(each.who));
  });
}

/** With `opens`, the whole card is a button. */
export function card(character, opens, before) {
  const { who, name, kind, is_party, side, note, tag, notes = [], out } = character;
  const { marks, chips, badges, figures, entries, asides, counters } = character;
  return html(
    `article.card${is_party ? ".ours" : ""}${out ? ".out" : ""}`,
    { "aria-label": name },
    html("header", html("h3", name), marks && daggers(marks), tag && html("p.tag", tag)),
    html("p.notes", [kind, side, ...notes].filter(Boolean).join(" · ")),
    note && html("p.note", { title: note }, note),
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
    opens && html("button.whole", { "aria-label": opens.label, "data-key": `card${who}`, onclick: opens.onclick }),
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
