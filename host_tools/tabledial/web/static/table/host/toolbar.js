import { html } from "../../dom.js";
import { ask } from "./dialog.js";
import { changes, choice, group, inWords, text } from "./fields.js";

export function toolbar({ editable, past, bidding, undo }, { edit, open }) {
  if (past) return null;
  const button = (label, onclick, possible = true) =>
    html("button", { "data-key": label, onclick, disabled: !editable || !possible }, label);
  return [
    bidding && button("Cancel the round", () => open(cancelDialog)),
    button("Undo", () => open(undoDialog), undo),
    button("Note", () => open(noteDialog)),
    button("Add a character", () => edit(null)),
    button("Scene and rules", () => open(tableDialog)),
    button("New evening", () => open(eveningDialog)),
  ];
}

function cancelDialog({ bidding }) {
  const buttons = bidding.open ? { "Bid again": () => [["cancel"]] } : {};
  const advice =
    "Sealed bids are thrown away unseen, and cost nothing. What has been revealed stays spent.";
  ask("Cancel the round", html("p", advice), { ...buttons, "Call it off": () => [["abandon"]] });
}

function undoDialog({ undo }) {
  const buttons = { Undo: () => [["undo", undo.number, false]] };
  if (undo.in_action) buttons["Undo the whole action"] = () => [["undo", undo.number, true]];
  ask("Undo", html("p", undo.text), buttons);
}

function noteDialog({ limits, party }) {
  const words = text("Note", "", limits.longest.note);
  const about = choice("About", null, [
    [null, "The table"],
    ...party.map(({ who, sheet }) => [who, sheet.name]),
  ]);
  ask("Add a note", html("div.fields.identity", words, about), {
    Add: () => [["note", about.read(), words.read()]],
  });
}

function tableDialog({ limits, table }) {
  const settings = {
    game: choice("Game", table.game, Object.entries(limits.games)),
    scene: choice("Scene", table.scene, inWords(limits.scenes)),
  };
  const rules = Object.fromEntries(
    limits.house.map(({ rule, label, choices }) => [
      rule,
      choice(label, table.house[rule], inWords(choices)),
    ]),
  );
  const contents = [
    html("div.fields.identity", Object.values(settings)),
    html("div.listed", group("House rules", Object.values(rules))),
  ];
  const save = () => [...changes(settings), ...changes(rules).map((rule) => ["house", ...rule])];
  ask("Scene and rules", contents, { Save: save });
}

function eveningDialog({ table }) {
  const advice =
    "The party stays as it is, and nothing is restored. Undo cannot reach an earlier evening.";
  ask("New evening", html("p", advice), {
    [`Begin evening ${table.evening + 1}`]: () => [["new_evening"]],
  });
}
