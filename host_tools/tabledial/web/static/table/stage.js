// What is happening now: the latest result, the round being bid, and whose turn it is.

import { html } from "../dom.js";
import { die } from "./dice.js";

let newest = null;

export function stage({ result, bidding, turns, goals }) {
  if (bidding?.countdown) return [countdown(bidding.countdown), round(bidding)];
  const isNews = result?.number !== newest;
  newest = result?.number;
  const worthKeeping = result && (!bidding || result.hands.length > 0);
  return [
    goals.now && html("p.goal", goals.now),
    worthKeeping && outcome(result, isNews),
    bidding && round(bidding),
    goals.next && html("p.goal", html("span", "Next "), goals.next),
    turns && order(turns),
  ];
}

export function outcome({ headline, hands, details = [], consequences = [], sender }, isNews) {
  return html(
    `section.result${isNews ? ".news" : ""}`,
    { "aria-label": "Latest result" },
    headline && html("h2", headline),
    hands.length > 0 && html("div.hands", { "data-count": hands.length }, hands.map(hand)),
    details.length > 0 && html("p.details", details.join(" ")),
    consequences.length > 0 &&
      html(
        "ul.consequences",
        consequences.map((text) => html("li", text)),
      ),
    sender && html("p.details.sender", `${sender} sent this.`),
  );
}

function hand({ name, detail, dice, total, sum, wins }) {
  return html(
    `div.hand${wins ? ".wins" : ""}`,
    html(
      "div.about",
      html("h3", name, wins && html("span.crown", "✓ wins")),
      detail && html("p.detail", detail),
      sum && html("p.sum", sum),
      dice && html("div.dice", dice.map(die)),
    ),
    html(`p.total${typeof total === "string" ? ".word" : ""}`, total),
  );
}

function round({ title, open, seats }) {
  const seat = ({ name, detail, sealed }) =>
    html(
      `li.seat${sealed ? ".sealed" : ""}`,
      open && html("i.wax", { "aria-hidden": "true" }, sealed ? "✓" : "?"),
      html("div", html("h3", name), detail && html("p.detail", detail)),
      open && html("p.state", sealed ? "Sealed" : "Choosing…"),
    );
  return html(
    "section.round",
    { "aria-label": "Bidding" },
    html("h2", title),
    html("ul", seats.map(seat)),
  );
}

function countdown(ms) {
  const beats = [3, 2, 1].map((beat, index) => html("span", { "--index": index }, beat));
  return html(
    "div.countdown",
    { role: "timer", "aria-label": "Revealing", "--beat": `${ms / 3}ms` },
    beats,
  );
}

function order({ title, seats }) {
  const seat = ({ name, now }) => html("li", { "aria-current": now && "step" }, now && "▶ ", name);
  return html(
    "section.turns",
    { "aria-label": "Turn order" },
    html("h2", title),
    html("ol", seats.map(seat)),
  );
}
