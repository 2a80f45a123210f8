import { html } from "../../dom.js";
import { absenteesDialog } from "./absentees.js";
import { countersDialog } from "./counters.js";
import { ask, together } from "./dialog.js";
import { encountersDialog } from "./encounters.js";
import { choice, group, text } from "./fields.js";
import { rollDialog } from "./roll.js";
import { endSceneDialog, goalDialog, groupingDialog } from "./scene.js";

export function toolbar(view, { edit, open }) {
  const { editable, past, bidding, undo, redo, forms, scene, absentees } = view;
  if (past || !forms) return null;
  const button = (label, onclick, possible = true) =>
    html("button", { "data-key": label, onclick, disabled: !editable || !possible }, label);
  // A handheld takes nothing while bids are sealed, and little while terms are confirmed.
  return [
    bidding && button("Cancel the round", () => open(cancelDialog)),
    button("Undo", () => open(undoDialog), Boolean(undo) && !bidding?.open),
    redo && editable && button("Redo", () => open(redoDialog)),
    button("Roll dice", () => open(rollDialog), !bidding),
    button("Note", () => open(noteDialog), !bidding?.open),
    button("Goal", () => open(goalDialog), !bidding?.open),
    button("Add a character", () => edit(null), !bidding),
    button("Encounters", () => open(encountersDialog), !bidding),
    button("Bring back", () => open(absenteesDialog), !bidding && absentees.length > 0),
    scene.groupings.map(({ title, cast }, at) =>
      button(title, () => open((live) => groupingDialog(live, at)), !bidding && cast.length > 1),
    ),
    button("End scene", () => open(endSceneDialog), !bidding),
    button("Scene and rules", () => open(tableDialog), !bidding),
    button("Counters", () => open(countersDialog), !bidding),
    button("New evening", () => open(eveningDialog), !bidding),
  ];
}

/** It closes once the round has moved on, so that it cannot land on the next. */
function cancelDialog(live) {
  const { bidding, undo } = live;
  const buttons = bidding.open ? { "Bid again": () => ["cancel"] } : {};
  const advice =
    "Sealed bids are thrown away unseen, and cost nothing. What has been revealed stays spent.";
  buttons["Call it off"] = () => ["abandon"];
  const dialog = ask("Cancel the round", html("p", advice), buttons);
  dialog.follow(() => live.undo?.number !== undo?.number && dialog.close());
}

function undoDialog({ undo }) {
  const buttons = { Undo: () => ["undo", undo.number, false] };
  if (undo.in_action) buttons["Undo the whole action"] = () => ["undo", undo.number, true];
  ask("Undo", html("p", undo.text), buttons);
}

function redoDialog({ redo }) {
  ask("Redo", html("p", redo.text), { Redo: () => ["redo", redo.number] });
}

function noteDialog({ forms, party }) {
  const words = text("Note", "", forms.longest_note);
  const about = choice("About", null, [
    [null, "The table"],
    ...party.map(({ who, sheet }) => [who, sheet.name]),
  ]);
  const hint = html("p.hint", "Everyone reads it, unless it is about a foe.");
  ask("Add a note", [html("div.fields.identity", words, about), hint], {
    Add: () => ["note", about.read(), words.read()],
  });
}

function tableDialog({ forms, table }) {
  const title = (verb, label, value) => [[verb], text(label, value, forms.longest_title, false)];
  const chosen = ({ command, label, value, options }) => [command, choice(label, value, options)];
  const titles = [
    title("name_scene", "The scene's name", table.scene),
    title("name_table", "The table's name", table.name),
  ];
  const [settings, rules] = [forms.settings.map(chosen), forms.rules.map(chosen)];
  const fields = (asked) => asked.map(([, field]) => field);
  const contents = [
    html("div.fields.halves", fields(titles)),
    html("div.fields.identity", fields(settings)),
    html("div.listed", group("House rules", fields(rules))),
  ];
  const steps = () =>
    [...titles, ...settings, ...rules]
      .filter(([, field]) => field.changed())
      .map(([command, field]) => [...command, field.read()]);
  ask("Scene and rules", contents, { Save: () => together(steps()) });
}

function eveningDialog({ table }) {
  const advice =
    "The party stays as it is, and nothing is restored. Undo cannot reach an earlier evening.";
  ask("New evening", html("p", advice), {
    [`Begin evening ${table.evening + 1}`]: () => ["new_evening", table.evening + 1],
  });
}
