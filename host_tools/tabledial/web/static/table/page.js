// The whole table on one screen. The Host's has their seat too, and a TV's has nothing to press.

import { html } from "../dom.js";
import { acceptRosters, open } from "../forms/dialogs.js";
import { chime, seat } from "../forms/seat.js";
import { chart } from "./chart.js";
import { fit } from "./fit.js";
import { heading, notice } from "./heading.js";
import { panels } from "./panels.js";
import { party } from "./party.js";
import { stage } from "./stage.js";
import { story } from "./story.js";

const LOST = { state: "lost", advice: "Start it again, and this page carries on by itself." };

/** Returns what a line is to call. */
export function tablePage({ isHosts }) {
  const live = { story: { entries: [] }, chart: { lines: [] }, evenings: [] };
  let past = null; // an earlier evening being looked at, in place of the live one
  let asked = "";
  let lookings = 0;

  const cards = html("section.party", { "aria-label": "Characters", "data-detail": "numbers" });
  new ResizeObserver(() => fit(cards)).observe(cards);
  new MutationObserver(() => requestAnimationFrame(() => fit(cards))).observe(cards, {
    childList: true,
  });
  const parts = [
    [html("header.heading"), heading, ["table", "link", "evenings", "past", "lookings"]],
    [html("div.notice", { role: "status" }), notice, ["link", "past"]],
    [html("div.stage", { "aria-live": "polite", tabindex: 0 }), stage, ["result", "bidding", "turns", "goals"]],
    [cards, party, ["party", "editable"]],
    [html("section.story", { "aria-label": "The story", tabindex: 0 }), story, ["story"]],
    [html("section.chart", { "aria-label": "Counts over the evening" }), chart, ["chart"]],
  ];
  const choose = (who) => open({ form: "forms.menus.character", subject: who });
  const show = panels({ lookAt, choose, isHosts }, parts);
  const [header, notes, ...rest] = parts.map(([element]) => element);
  const mine = isHosts && seat({ onWanted: chime });
  const tools = mine && html("nav.toolbar", { "aria-label": "The Host's tools" }, mine.home, mine.announced);
  document.getElementById("table").append(html("div.layout", header, notes, mine.prompts, tools, rest));
  if (isHosts) acceptRosters();

  function onNews(news) {
    Object.assign(live, news);
    if (!live.table || !live.link) return;
    const editable = isHosts && live.link.state === "live" && !live.bidding && !past;
    const looking = past && { ...past.view, evenings: live.evenings, past: past.path };
    show({ ...live, ...looking, editable, lookings });
    if (!mine) return;
    mine.update(news);
    tools.hidden = mine.prompts.hidden = Boolean(past);
    tools.inert = mine.prompts.inert = live.link === LOST;
  }

  /** "journal/number", or "" for the live table. */
  async function lookAt(path) {
    asked = path;
    const reply = path && (await fetch(`/table/evenings/${path}`).catch(() => null));
    const view = reply?.ok && (await reply.json());
    if (asked !== path) return;
    past = view ? { path, view } : null;
    lookings++; // so that a choice that failed springs back
    onNews({});
  }

  return { onNews, onLost: () => onNews({ link: LOST, bidding: null }) };
}
