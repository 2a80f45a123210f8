// The computer's keyboard plays the handheld that was last picked up.

const KEYS = {
  b: "blood",
  s: "sweat",
  t: "tears",
  r: "roll",
  enter: "ok",
  " ": "ok",
  backspace: "back",
  escape: "back",
};
const TURNS = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };

export function listenToKeyboard(handhelds) {
  const releases = new Map();

  addEventListener("keydown", (event) => {
    const name = event.key.toLowerCase();
    const handheld = handhelds.find((each) => each.isInHand());
    if (!handheld || !isForHandheld(event)) return;
    if (name in KEYS) {
      if (!event.repeat) {
        handheld.setKey(KEYS[name], true);
        releases.set(event.code, () => handheld.setKey(KEYS[name], false));
      }
    } else if (name in TURNS) handheld.turn(TURNS[name]);
    else if (/^\d$/.test(name)) handhelds[name - 1]?.pickUp();
    else return;
    event.preventDefault();
  });

  addEventListener("keyup", (event) => {
    releases.get(event.code)?.();
    releases.delete(event.code);
  });

  // A dialog hands the focus back to the button that opened it, which would then take the keys.
  addEventListener("formclosed", () => {
    if (!document.querySelector("dialog")) handhelds.find((each) => each.isInHand())?.pickUp();
  });

  addEventListener("blur", () => {
    releases.forEach((release) => release());
    releases.clear();
  });
}

function isForHandheld({ target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || target.closest("dialog, select, .prompts")) return false;
  if (target.closest("#table") && key.startsWith("Arrow")) return false;
  return !(target.closest("button, a") && (key === "Enter" || key === " "));
}
