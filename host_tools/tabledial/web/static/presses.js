// A press lands only on what was there when the finger first went down. So the rest of a double
// click is dropped if the first has put something else under it.

const CONTROLS = "a, button, input, label, select, summary";

let first = null;

function guard(event) {
  const control = event.target.closest(CONTROLS) ?? event.target;
  const pressed = control.closest("label") ?? control; // a label passes its click to its field
  if (event.detail < 2) {
    if (event.type === "mousedown") first = pressed;
  } else if (pressed !== first) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

addEventListener("mousedown", guard, true);
addEventListener("click", guard, true);
