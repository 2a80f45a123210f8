// A press lands only on what was there when the finger first went down. So the rest of a double
// click or tap is dropped if the first has put something else under it, or if it would act again.

const CONTROLS = "a, button, input, label, select, summary, textarea";
const DOUBLE_TAP_MS = 350; // a phone's browser does not count taps

let first = null;
let isSecond = false;

function controlOf({ target }) {
  const control = target.closest(CONTROLS) ?? target;
  return control.closest("label") ?? control; // a label passes its click to its field
}

function noteTouch(event) {
  const { left, top, right, bottom } = controlOf(event).getBoundingClientRect();
  const isThere = first && first.x >= left && first.x <= right && first.y >= top && first.y <= bottom;
  isSecond = event.pointerType === "touch" && isThere && event.timeStamp < first.at + DOUBLE_TAP_MS;
}

function guard(event) {
  const pressed = controlOf(event);
  if (!event.detail) return; // by the keyboard
  if (event.detail < 2 && !isSecond) {
    if (event.type === "mousedown") {
      first = { pressed, x: event.clientX, y: event.clientY, at: event.timeStamp };
    }
  } else if (pressed !== first?.pressed || "acts" in pressed.dataset) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

addEventListener("pointerdown", noteTouch, true);
addEventListener("mousedown", guard, true);
addEventListener("click", guard, true);

// A held Enter would open a dialog, confirm it, and open it again.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
