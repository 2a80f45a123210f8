import { html, redraw } from "../dom.js";
import { Handheld } from "../play/handheld.js";
import { listenToKeyboard } from "../play/keyboard.js";
import { DARK_FACE, gatherTouches } from "../play/touches.js";
import { keepLine } from "./line.js";
import { HOST, picker } from "./picker.js";

// In milliseconds. A buzz can be heard, so none depends on what is dialled.
const BUZZES = { turn: 6, key: 14, awaited: [70, 60, 70] };

const live = {};
let isLost = false;
let isPicking = false;

const send = keepLine({ onNews, onLost });
const touch = gatherTouches(send);
const handheld = new Handheld(0, 1, (message) => {
  if (message.at(-1) !== false) buzz(message[0]);
  touch(message);
});

const name = html("button.name", { onclick: () => showPicker(true) });
const choices = html("section.sheet.picker", { "aria-label": "Characters", hidden: true });
const banner = html("div.banner", { role: "status" });
const frame = html("div.frame");
const table = html(
  "section.sheet.public",
  { hidden: true },
  frame,
  html("button", { onclick: () => showTable(false) }, "Back to my handheld"),
);
const controls = html(
  "div.controls",
  html("header.bar", name, html("button.to-table", { onclick: () => showTable(true) }, "Table")),
  handheld.element,
);
const root = document.getElementById("phone");
root.append(controls, choices, table, banner);
handheld.pickUp();
listenToKeyboard([handheld]);
// A step in the history takes the phone's own Back, which a thumb at the edge can set off.
addEventListener("pointerup", () => history.state || history.pushState("seated", ""));
addEventListener("popstate", showHandheld);
addEventListener("gesturestart", (event) => event.preventDefault()); // Safari's pinch
// Or Chrome waits 100 ms to see if the touch is a gesture, and holds the new screen back meanwhile.
for (const control of handheld.element.querySelectorAll(".key, .dial"))
  control.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

function onNews(news) {
  const before = live.seat;
  Object.assign(live, news);
  if ("face" in news) handheld.showFace(news.face ?? DARK_FACE);
  if (isLost) {
    isLost = false;
    frame.replaceChildren(); // its own line may have died unnoticed
    showTable(!table.hidden);
  }
  if (news.seat || news.cast) showSeat(before);
}

function onLost() {
  isLost = true;
  showBanner();
}

function showSeat(before) {
  const { seat } = live;
  name.disabled = seat.is_host;
  name.classList.toggle("awaited", seat.is_awaited);
  const notes = [seat.player > 0 && `Player ${seat.player}`, seat.absence];
  const note = seat.is_awaited ? "Your bid" : notes.filter(Boolean).join(" · ");
  redraw(name, html("b", seat.name), note && html("small", note));
  if (seat.is_awaited && !before?.is_awaited) {
    buzz("awaited");
    showHandheld();
  }
  if (part(seat) === part(before)) showPicker(isPicking);
  else showPicker(!part(seat) && Boolean(before || !isContent()));
  showBanner();
}

/** Whom the phone has to play, or 0. Someone who is only away is expected back. */
function part(seat) {
  if (!seat) return null;
  if (seat.is_host) return HOST;
  return seat.absence === "retired" ? 0 : seat.who;
}

/** With no character, as for free bids alone. It is not asked again after a reload. */
function isContent() {
  return sessionStorage.getItem("nobody") !== null;
}

function pick(who) {
  if (who !== live.seat.who) return send(["pick", who]);
  if (!part(live.seat)) sessionStorage.setItem("nobody", "");
  showPicker(false);
}

function showHandheld() {
  showTable(false);
  showPicker(false);
}

function showPicker(isShown) {
  isPicking = isShown && Boolean(live.seat);
  if (isPicking) redraw(choices, picker(live, pick));
  choices.hidden = !isPicking;
  controls.inert = isPicking || !table.hidden;
}

function showTable(isShown) {
  if (isShown && !frame.firstChild)
    frame.append(html("iframe", { title: "The table", src: "/table" }));
  table.hidden = !isShown;
  controls.inert = isPicking || isShown;
}

function showBanner() {
  const { asking, notice, name: asker } = live.seat ?? {};
  const dismiss = (label) => html("button", { onclick: () => send(["never mind"]) }, label);
  root.classList.toggle("lost", isLost);
  if (isLost) redraw(banner, html("p", "Finding the table again… Your seat is kept."));
  else if (asking)
    redraw(banner, html("p", `${asker} asks the Host: ${asking}`), dismiss("Never mind"));
  else redraw(banner, notice && [html("p", notice), dismiss("Close")]);
}

function buzz(reason) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZES[reason]);
}
