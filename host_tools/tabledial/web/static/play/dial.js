// Turning the knob by dragging round it, or with a wheel or a touchpad.

export const DEGREES_A_CLICK = 18;
const PIXELS_A_CLICK = 40;
const DEAD_CENTRE = 0.08; // of the dial's width, where a tremor would be half a turn

export function turnByDragging(dial, turn) {
  let angle = null;
  let carried = 0;

  function angleOf({ clientX, clientY }) {
    const box = dial.getBoundingClientRect();
    const x = clientX - box.left - box.width / 2;
    const y = clientY - box.top - box.height / 2;
    return Math.hypot(x, y) < DEAD_CENTRE * box.width ? null : (Math.atan2(y, x) * 180) / Math.PI;
  }

  dial.addEventListener("pointerdown", (event) => {
    if (event.button || event.target.closest("button")) return;
    dial.setPointerCapture(event.pointerId);
    [angle, carried] = [angleOf(event), 0];
  });

  dial.addEventListener("pointermove", (event) => {
    if (!dial.hasPointerCapture(event.pointerId)) return;
    const before = angle;
    angle = angleOf(event);
    if (before === null || angle === null) return;
    carried += ((angle - before + 540) % 360) - 180;
    const clicks = Math.trunc(carried / DEGREES_A_CLICK);
    carried -= clicks * DEGREES_A_CLICK;
    if (clicks) turn(clicks);
  });
}

/** A wheel's notch is one click, however far it would scroll. A touchpad's crumbs add up. */
export function turnByWheel(element, turn) {
  let carried = 0;
  function onWheel(event) {
    if (event.ctrlKey) return; // a pinch to zoom
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    carried += event.deltaY * (inPixels ? 1 : PIXELS_A_CLICK);
    if (Math.abs(carried) >= PIXELS_A_CLICK) {
      turn(Math.sign(carried));
      carried = 0;
    }
  }
  element.addEventListener("wheel", onWheel, { passive: false });
}
