// The odds of what is being typed. The server reads the dice and works out every figure.

import { html, redraw, svg } from "../dom.js";
import { LINE_DOWN } from "./sending.js";

const PAUSE_MS = 120; // in typing, before the odds are asked for
const HINT = "Such as d20+5 adv, 4d6kh3, 6d10>=8 or 2d6+1 # Longsword.";

const shows = new WeakMap();

/** It takes the earlier odds away at once, and stops any work on them. */
export function showOdds(element, text) {
  if (!shows.has(element)) shows.set(element, oddsPanel(element));
  shows.get(element)(text);
}

function oddsPanel(element) {
  const words = html("div", { role: "status" });
  const drawing = html("div");
  let asking = new AbortController();
  let isUnfolded = false;
  let shown = null;

  function show(text) {
    if (text === shown) return;
    shown = text;
    asking.abort();
    const { signal } = (asking = new AbortController());
    redraw(words, html("p.hint", text.trim() ? "Working out the odds…" : HINT));
    redraw(drawing);
    if (!text.trim()) return;
    setTimeout(async () => {
      const answer = await oddsOf(text, signal);
      if (!signal.aborted) draw(answer);
    }, PAUSE_MS);
  }

  function draw({ slip, understood, lack, chart }) {
    redraw(
      words,
      slip && html("p.slip", slip.before, html("mark", slip.letter), slip.after),
      slip && html("p.cause", slip.cause),
      understood && html("p.understood", html("b", understood), " ", html("span", chart?.mean)),
      lack && html("p.caution", lack),
    );
    if (!chart) return;
    const ontoggle = ({ target }) => (isUnfolded = target.open);
    const folded = [html("summary", "Every total"), table(chart)];
    redraw(drawing, plot(chart), html("details", { open: isUnfolded, ontoggle }, folded));
  }

  element.append(words, drawing);
  addEventListener("formclosed", () => element.isConnected || asking.abort());
  return show;
}

async function oddsOf(body, signal) {
  try {
    const reply = await fetch("/seat/odds", { method: "POST", body, signal });
    return reply.ok ? await reply.json() : { lack: await reply.text() };
  } catch {
    return { lack: LINE_DOWN };
  }
}

/** One total is read out, and it and all above it are lit. An unseen slider is for the keyboard. */
function plot({ bars, ends, bar_width, mean_place }) {
  const columns = bars.map(({ place, height }) =>
    svg("rect", { x: place - 0.4 * bar_width, y: 1 - height, width: 0.8 * bar_width, height }),
  );
  const stairs = bars.map((bar) => `V${1 - bar.at_least_height}H${bar.place + bar_width / 2}`);
  const reading = html("p.reading");
  const slider = html("input.spoken", {
    type: "range",
    max: bars.length - 1,
    "aria-label": "Total",
    oninput: (event) => {
      event.stopPropagation(); // it is no field of the form
      pick(slider.valueAsNumber);
    },
  });

  function pick(index) {
    const { total, chance, at_least } = bars[index];
    redraw(reading, html("b", total), `: ${chance}, `, html("span", `at least ${at_least}`));
    Object.assign(slider, { value: index, ariaValueText: reading.textContent });
    columns.forEach((column, at) => column.classList.toggle("lit", at >= index));
  }

  function pickNear(place) {
    const distances = bars.map((bar) => Math.abs(bar.place - place));
    pick(distances.indexOf(Math.min(...distances)));
  }

  function point({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    pickNear((clientX - left) / width);
  }

  pickNear(mean_place);
  return html(
    "figure",
    svg(
      "svg",
      {
        viewBox: "0 0 1 1",
        preserveAspectRatio: "none",
        "aria-hidden": "true",
        onpointerdown: point,
        onpointermove: point,
      },
      columns,
      svg("path.at-least", { d: `M0 0${stairs.join("")}` }),
      svg("path.mean", { d: `M${mean_place} 0V1` }),
    ),
    slider,
    html("figcaption", html("p", ends[0]), reading, html("p", ends[1])),
  );
}

function table({ bars }) {
  const row = (cell, texts) =>
    html(
      "tr",
      texts.map((text) => html(cell, text)),
    );
  return html(
    "div.totals",
    { tabindex: 0, role: "group", "aria-label": "Every total" },
    html(
      "table",
      html("thead", row("th", ["Total", "Chance", "At least"])),
      html(
        "tbody",
        bars.map((bar) => row("td", [bar.total, bar.chance, bar.at_least])),
      ),
    ),
  );
}
