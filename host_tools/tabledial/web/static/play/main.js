import { hex } from "../forms/sending.js";
import { keepLine } from "../line.js";
import { tablePage } from "../table/page.js";
import { Handheld } from "./handheld.js";
import { listenToKeyboard } from "./keyboard.js";

const MOST_ACROSS = 4;

const root = document.getElementById("handhelds");
const handhelds = [];

const table = tablePage({ isHosts: true });
const query = `?page=${hex(6)}`;
const touches = [];
let sending = Promise.resolve();

keepLine(`/handhelds/live${query}`, {
  onNews(news) {
    table.onNews(news);
    root.classList.remove("stopped");
    if (news.wiring && !isLaidOutFor(news.wiring)) layOut(news.wiring);
    handhelds.forEach((handheld, place) => {
      if (news.wiring) handheld.showWiring(news.wiring[place], news.wiring[place - 1]);
      if (news[`face${place}`]) handheld.showFace(news[`face${place}`]);
    });
  },
  onLost() {
    table.onLost();
    root.classList.add("stopped");
  },
});

/** In order, so each request waits for the last, and takes whatever has gathered meanwhile. */
function send(touch) {
  if (touches.push(touch) > 1) return;
  sending = sending.then(() => {
    const body = JSON.stringify(touches.splice(0));
    return fetch(`/handhelds/touches${query}`, { method: "POST", body }).catch(() => {});
  });
}

function isLaidOutFor(wiring) {
  const wasByRadio = document.body.classList.contains("radio");
  return wiring.length === handhelds.length && wasByRadio === "away" in wiring[0];
}

function layOut(wiring) {
  const count = wiring.length;
  const byRadio = document.body.classList.toggle("radio", "away" in wiring[0]);
  handhelds.length = 0;
  for (let place = 0; place < count; place++) {
    handhelds.push(new Handheld(place, count, send, byRadio));
  }
  root.replaceChildren(...handhelds.map((handheld) => handheld.element));
  const rows = Math.ceil(count / MOST_ACROSS);
  root.style.setProperty("--rows", rows);
  root.style.setProperty("--across", Math.ceil(count / rows));
  document.body.classList.toggle("chain", count > 1);
  handhelds[0].pickUp();
}

listenToKeyboard(handhelds);
