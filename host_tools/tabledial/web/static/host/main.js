import { redraw } from "../dom.js";
import { Handheld } from "../play/handheld.js";
import { listenToKeyboard } from "../play/keyboard.js";
import { DARK_FACE, gatherTouches } from "../play/touches.js";
import { stayConnected } from "../socket.js";
import { asks, panel } from "./panel.js";

const byId = (id) => document.getElementById(id);
const live = {};

const send = stayConnected("/host/live", { onNews, onLost });
const handheld = new Handheld(0, 1, gatherTouches(send));
byId("handhelds").append(handheld.element);
handheld.pickUp();
listenToKeyboard([handheld]);

function onNews(news) {
  Object.assign(live, news);
  byId("phones").inert = false;
  if ("face" in news) {
    handheld.showFace(news.face ?? DARK_FACE);
    byId("handhelds").classList.toggle("stopped", !news.face);
    byId("on-a-phone").hidden = Boolean(news.face);
  }
  if (news.door || news.phones || news.requests || "go_by_place" in news) {
    redraw(byId("phones"), panel(live, command));
    redraw(byId("asks"), asks(live, command));
    document.title = live.requests.length > 0 ? "A phone asks…" : "Tabledial";
  }
}

function onLost() {
  byId("handhelds").classList.add("stopped");
  byId("phones").inert = true;
  redraw(byId("asks"));
}

/** The keyboard goes back to the handheld, or Enter would press the button again. */
function command(...message) {
  send(message);
  handheld.pickUp();
}
