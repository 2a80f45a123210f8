// What one seat is offered and asked, on a phone or on the Host's page.

import { html } from "../dom.js";
import "../presses.js";
import { clearDialogs, open, refreshDialogs } from "./dialogs.js";
import { Panel } from "./panel.js";

const BUZZ_MS = [120, 80, 120];
const host = { open: (address) => open(address) };

/** `onWanted` is called when somebody has begun to wait for this seat. */
export function seat({ onWanted }) {
  const home = new Panel({ form: "home" }, host);
  const prompts = html("div.prompts");
  const announced = html("p.spoken", { role: "status" });
  const title = document.title;
  let panels = new Map();

  function showPrompts(drawn) {
    const before = panels;
    panels = new Map(drawn.map(({ name }) => [name, before.get(name) ?? new Panel({ form: `prompt ${name}` }, host)]));
    for (const [name, { element }] of before) if (!panels.has(name)) element.remove();
    drawn.forEach((each, at) => {
      const panel = panels.get(each.name);
      if (prompts.children[at] !== panel.element) prompts.insertBefore(panel.element, prompts.children[at] ?? null);
      panel.element.classList.toggle("wanted", each.wanted);
      panel.element.ariaLabel = each.title || null;
      panel.show(each);
    });
    if (drawn[0] && !before.has(drawn[0].name)) prompts.firstChild.scrollIntoView({ block: "nearest" });
    const fresh = drawn.find((each) => each.wanted && !before.has(each.name));
    const isWanted = drawn.some((each) => each.wanted);
    document.title = isWanted ? `● ${title}` : title;
    if (!isWanted) announced.textContent = "";
    if (!fresh) return;
    announced.textContent = fresh.title || "Somebody is waiting for you.";
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
    onWanted({ isTheirOwn: /^(bid|ask)/.test(fresh.name), clearDialogs });
  }

  function update(news) {
    if (news.home) home.show(news.home);
    if (news.prompts) showPrompts(news.prompts);
    if (news.turn) refreshDialogs();
  }

  return { home: home.element, prompts, announced, update };
}

/** For the Host, as neither a laptop nor an iPhone can vibrate. */
export function chime() {
  if (!navigator.userActivation?.hasBeenActive) return;
  const sound = new AudioContext();
  const [tone, volume] = [new OscillatorNode(sound, { frequency: 660 }), new GainNode(sound, { gain: 0.08 })];
  volume.gain.exponentialRampToValueAtTime(0.001, 0.4);
  tone.connect(volume).connect(sound.destination);
  tone.onended = () => sound.close();
  tone.start();
  tone.stop(0.4);
}
