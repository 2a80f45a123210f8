import { html, refocus } from "../../dom.js";
import { send } from "./sending.js";

const WORDS = {
  done: () => "",
  refused: (why) => `Not done: ${why}`,
  unknown: (why) =>
    `${why} It is unknown whether the change was made. Try again: it will not be made twice.`,
  repeat: () => "Your earlier try was made after all. Press again only to make it a second time.",
};

const DOUBLE_PRESS_MS = 500;

// A held Enter would open a dialog, confirm it, and open it again.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

/** One among a dialog's contents. `about` tells it from its like, for those who cannot see. */
export function button(label, about, onclick, classes = "") {
  const name = `${label} ${about}`.trim();
  return html(`button${classes}`, { type: "button", "aria-label": name, onclick }, label);
}

/** One command for all the steps of a Save, so that it is one event. None if there are no steps. */
export function together(steps) {
  return steps.length > 1 ? ["together", steps] : steps[0];
}

/**
 * `buttons` maps a label to a function that returns a command. The first button is the one for
 * Enter. A refusal keeps the dialog open, with what was typed.
 *
 * For buttons among the `contents`, it returns `run(command)`, and `finish(command)`, which also
 * closes it. `follow(draw)` calls that now, and after each event for as long as it is open.
 * `close()` is for when its subject has gone. `primary` is the first of the `buttons`, and
 * `closed` is a signal.
 *
 * A dialog that `stays` is not closed by its buttons, so it must itself ignore a second press.
 */
export function ask(title, contents, buttons, { stays = false } = {}) {
  const refusal = html("p.refusal", { role: "alert" });
  const choices = Object.keys(buttons).map((label, index) =>
    html(`button${index ? "" : ".primary"}`, { value: label, formnovalidate: index > 0 }, label),
  );
  const close = html("button", { type: "button", onclick: () => dialog.close() }, "Close");
  const form = html(
    "form",
    { onsubmit },
    html("h2", title),
    contents,
    refusal,
    html("footer", choices, close),
  );
  const dialog = html("dialog", { "aria-label": title, onclose }, form);
  const closing = new AbortController();
  const opener = document.activeElement;
  let tried = "";
  let pressed = -Infinity;

  /** Enter in a field is a click too, on the first button. */
  function ignoreSecondPress(event) {
    if (!event.target.closest("button")) return;
    const isHasty = event.target !== close && event.timeStamp < pressed + DOUBLE_PRESS_MS;
    if (isHasty || event.detail > 1) {
      event.preventDefault();
      event.stopPropagation();
    } else pressed = event.timeStamp;
  }

  /** A press or a refusal was of other text. A doubt stays, as that command may have been made. */
  function beginAfresh() {
    if (refusal.dataset.outcome === "refused") refusal.textContent = "";
    pressed = -Infinity;
  }

  function onclose() {
    closing.abort();
    dialog.remove();
    if (!opener.isConnected) refocus(document, opener.dataset.key); // an event has redrawn it
  }

  function follow(draw) {
    addEventListener("tablechange", draw, { signal: closing.signal });
    draw();
  }

  /** Returns what to say. A repeat is news only if the first try was made in another dialog. */
  async function attempt(command) {
    const isRetry = tried === JSON.stringify(command);
    tried = JSON.stringify(command);
    const { outcome, refusal: why } = await send(command);
    refusal.dataset.outcome = outcome;
    return outcome === "repeat" && isRetry ? "" : WORDS[outcome](why);
  }

  /** Returns whether it was done. */
  async function run(command) {
    if (form.ariaBusy) return false;
    form.ariaBusy = true;
    refusal.textContent = "";
    if (command) refusal.textContent = await attempt(command);
    form.ariaBusy = null;
    if (refusal.textContent) refusal.scrollIntoView({ block: "nearest" });
    return !refusal.textContent;
  }

  async function finish(command) {
    if ((await run(command)) && !stays) dialog.close();
  }

  function onsubmit(event) {
    event.preventDefault();
    finish(buttons[event.submitter.value]());
  }

  if (stays) {
    form.addEventListener("click", ignoreSecondPress, true);
    form.addEventListener("input", beginAfresh);
  }
  document.body.append(dialog);
  dialog.showModal();
  return { run, finish, follow, close: () => dialog.close(), primary: choices[0], closed: closing.signal };
}
