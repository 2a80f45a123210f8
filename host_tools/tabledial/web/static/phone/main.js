import { html, redraw } from "../dom.js";
import { open } from "../forms/dialogs.js";
import { chime, seat } from "../forms/seat.js";
import { keepLine } from "../line.js";
import { heading } from "../table/heading.js";
import { panels } from "../table/panels.js";
import { card, party } from "../table/party.js";
import { stage } from "../table/stage.js";
import { story } from "../table/story.js";

const HERE_MS = 1500;
const TRIPS_KEPT = 8;
const TABS = ["Now", "Table", "Story"];

const byId = (id) => document.getElementById(id);
const live = {};
let lastHere = -Infinity;
let trips = []; // the latest times to the laptop and back
let early = null; // what is laid over `live` while a reveal is on its way
let earlyTimer;

const mine = seat({
  onWanted({ isTheirOwn, clearDialogs }) {
    if (isTheirOwn) clearDialogs();
    if (live.seat.is_host) chime();
    turnTo(TABS[0]);
  },
});
const actions = { choose: (who) => open({ form: "forms.menus.character", subject: who }) };
const shown = panels(actions, [
  [byId("mine"), own, ["seat", "own"]],
  [byId("stage"), stage, ["result", "bidding", "turns", "goals"]],
  [byId("where"), heading, ["table"]],
  [byId("party"), party, ["party", "editable"]],
  [byId("story"), story, ["story"]],
]);
byId("stage").before(mine.prompts);
byId("dock").append(mine.home, mine.announced);
new ResizeObserver(([{ target }]) =>
  document.body.style.setProperty("--mine", `${target.offsetHeight}px`),
).observe(byId("mine"));
turnTo(TABS[0]);

keepLine("/phone/live", { onNews, onLost, rests: true });

function onNews(news) {
  byId("down").hidden = true;
  if (performance.now() > lastHere + HERE_MS) sayHere();
  Object.assign(live, news);
  if (!live.table || !live.seat) return;
  if ("upcoming" in news) awaitReveal();
  draw();
  mine.update(news);
  if (news.result && !mine.prompts.querySelector(".wanted")) byId("Now").scrollTo(0, 0);
}

function draw() {
  const now = { story: { entries: [] }, ...live, ...early, link: null, evenings: [] };
  const own = now.party.find((each) => each.who === now.seat.who);
  shown({ ...now, own, editable: now.seat.is_host && !now.bidding });
}

/** The countdown is shorter by this line's delay, so that it ends when everyone's does. */
function awaitReveal() {
  clearTimeout(earlyTimer);
  early = null;
  if (!live.upcoming) return;
  const delay = trips.length > 0 ? Math.min(...trips) / 2 : 0;
  const countdown = Math.max(1, live.bidding.countdown - delay);
  early = { bidding: { ...live.bidding, countdown } };
  earlyTimer = setTimeout(() => {
    early = live.upcoming;
    draw();
  }, countdown);
}

function onLost() {
  byId("down").hidden = document.hidden;
  sayHere();
}

/** A line does not say why it was refused, but this does. */
async function sayHere() {
  const sent = (lastHere = performance.now());
  const reply = await fetch("/phone/here", { method: "POST" }).catch(() => null);
  if (reply?.status === 403) location.reload();
  if (reply?.ok) trips = [...trips, performance.now() - sent].slice(-TRIPS_KEPT);
}

function own({ seat, own }) {
  const opens = { label: "Your sheet", onclick: () => open({ form: "sheet" }) };
  if (own) return card(own, opens);
  return html("button.nobody", { onclick: opens.onclick, "data-key": "sheet" }, html("h1", seat.name));
}

function turnTo(tab) {
  document.body.dataset.tab = tab;
  for (const each of TABS) byId(each).hidden = each !== tab;
  if (tab === TABS[0]) byId(tab).scrollTo(0, 0);
  const button = (each) =>
    html("button", { "data-key": each, "aria-current": each === tab && "page", onclick: () => turnTo(each) }, each);
  redraw(byId("tabs"), TABS.map(button));
}
