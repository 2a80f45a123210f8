import { html, redraw } from "../dom.js";
import "../presses.js";
import { stayConnected } from "../socket.js";
import { chart } from "./chart.js";
import { fit } from "./fit.js";
import { heading, notice } from "./heading.js";
import { characterDialog } from "./host/character.js";
import { acceptRosters } from "./host/roster.js";
import { toolbar } from "./host/toolbar.js";
import { party } from "./party.js";
import { stage } from "./stage.js";
import { story } from "./story.js";

const LOST = { state: "lost", advice: "Start it again, and this page carries on by itself." };

const live = {};
let past = null; // an earlier evening being looked at, in place of the live one
let asked = "";

const actions = {
  lookAt,
  open: (dialog) => dialog(live),
  edit: (character) => characterDialog(live, character),
};

const cards = html("section.party", { "aria-label": "Characters", "data-detail": "numbers" });
new ResizeObserver(() => fit(cards)).observe(cards);
new MutationObserver(() => requestAnimationFrame(() => fit(cards))).observe(cards, {
  childList: true,
});

// Each panel is drawn again only when something that it shows has changed.
const panels = [
  [html("header.heading"), heading, ["table", "link", "evenings", "past"]],
  [html("div.notice", { role: "status" }), notice, ["link", "past"]],
  [html("div.stage", { "aria-live": "polite" }), stage, ["result", "bidding", "turns", "goals"]],
  [cards, party, ["party", "editable", "sealing"]],
  [
    html("nav.toolbar", { "aria-label": "The Host's tools" }),
    toolbar,
    ["undo", "redo", "bidding", "editable", "past", "scene", "absentees"],
  ],
  [html("section.story", { "aria-label": "The story", tabindex: 0 }), story, ["story"]],
  [html("section.chart", { "aria-label": "Counts over the evening" }), chart, ["chart"]],
].map(([element, draw, needs]) => ({ element, draw, needs, drawn: "" }));

document.getElementById("table").append(
  html(
    "div.layout",
    panels.map((panel) => panel.element),
  ),
);

acceptRosters(live);
stayConnected("/table/live", {
  onNews: update,
  onLost: () => update({ link: LOST, bidding: null }),
});

function update(news) {
  Object.assign(live, news);
  if (!live.table) return;
  const editable = "forms" in live && live.link.state === "live"; // a phone is sent no forms
  const view = past
    ? { ...past.view, link: live.link, evenings: live.evenings, past: past.path, editable: false }
    : { ...live, editable, sealing: live.bidding?.open ?? false };
  const firstCard = cards.firstChild;
  for (const panel of panels) {
    const needed = JSON.stringify(panel.needs.map((name) => view[name]));
    if (needed !== panel.drawn) redraw(panel.element, panel.draw(view, actions));
    panel.drawn = needed;
  }
  if (news.moment) dispatchEvent(new Event("tablechange"));
}

/** "journal/number", or "" for the live table. */
async function lookAt(path) {
  asked = path;
  const reply = path && (await fetch(`/table/evenings/${path}`).catch(() => null));
  const view = reply?.ok && (await reply.json());
  if (asked !== path) return;
  past = view ? { path, view } : null;
  panels[0].drawn = ""; // so that a choice that failed springs back
  update({});
}
