// The keeper rolls. The dialog stays open for the next roll, and repeats the stage that it covers.

import { html, redraw } from "../../dom.js";
import { outcome } from "../stage.js";
import { ask, button } from "./dialog.js";
import { text } from "./fields.js";
import { row } from "./lists.js";
import { oddsPanel } from "./odds.js";

let lastTyped = "";

export function rollDialog(live) {
  const dice = text("Dice", lastTyped);
  Object.assign(dice.control, { spellcheck: false, autocapitalize: "off" });
  const odds = oddsPanel();
  const saved = html("ul.rows.saved", { "aria-label": "Saved rolls" });
  const rolled = html("div.rolled", { "aria-live": "polite" });
  let isPrivate = false; // as the last roll was, which Enter repeats
  const buttons = {
    "Roll in the open": () => {
      isPrivate = false;
      return ["roll", dice.read()];
    },
    "Roll in private": () => {
      isPrivate = true;
      lastTyped = ""; // or the room would read it when this is next opened
      return ["private_roll", dice.read()];
    },
  };
  const hint = html("p.hint", "A private roll waits on the Host's handheld, until it is shown.");
  const dialog = ask("Roll dice", [dice, odds, saved, rolled, hint], buttons, { stays: true });
  let shown = live.result?.number;

  function savedRolls({ who, sheet, rolls }) {
    const buttons = rolls.map(({ text, dice, label }, at) => {
      const roll = () => dialog.run(["roll", text, null, who]);
      const each = button(`${label} ${dice}`.trim(), `for ${sheet.name}`, roll);
      each.dataset.key = `roll${who}-${at}`;
      return each;
    });
    return rolls.length > 0 && row(sheet.name, [], buttons);
  }

  dialog.follow(() => redraw(saved, live.party.map(savedRolls)));
  dialog.follow(() => {
    if (live.result?.number === shown) return;
    shown = live.result?.number;
    redraw(rolled, live.result && outcome(live.result, true));
    rolled.scrollIntoView({ block: "nearest" });
  });
  dice.addEventListener("input", () => odds.show((lastTyped = dice.read())));
  dice.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !isPrivate) return;
    event.preventDefault();
    dice.control.form.querySelector('[value="Roll in private"]').click();
  });
  dialog.closed.addEventListener("abort", () => odds.show(""));
  dice.control.select();
  odds.show(lastTyped);
}
