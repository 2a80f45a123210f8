import { html } from "../../dom.js";
import { heldFields } from "./counters.js";
import { ask, button, together } from "./dialog.js";
import { changes, choice, group, number } from "./fields.js";
import { sheetForm } from "./sheet.js";

const NO_OR_YES = [
  [false, "No"],
  [true, "Yes"],
];

/** With no character, it adds one. */
export function characterDialog({ forms }, character) {
  if (!character) {
    const sheet = sheetForm(forms, Object.values(forms.usual)[0], (kind) => forms.usual[kind]);
    return ask("Add a character", sheet.contents, { Add: () => ["add", sheet.changes()] });
  }
  const { who, sheet: was } = character;
  const sheet = formOf(forms, character);
  const counts = countFields(forms.counts, character, sheet.fields);
  const held = heldFields(character.counters, sheet.fields.maxima);

  // The sheet goes first, as it sets the limits of the counts.
  function save() {
    const corrected = changes(counts);
    const correcting = Object.keys(corrected).length > 0 && ["correct", who, corrected];
    const steps = [editing(character, sheet), correcting].filter(Boolean);
    const holding = changes(held);
    return Object.keys(holding).length > 0 ? ["hold", who, holding, steps] : together(steps);
  }

  const contents = [
    forms.counts.length > 0 && group("Counts", Object.values(counts)),
    character.counters.length > 0 && group("Counters", Object.values(held)),
    sheet.contents,
  ];
  return ask(was.name, contents, {
    Save: save,
    "Send away": () => ["leave", who, "away", save()],
    Retire: () => ["leave", who, "retired", save()],
  });
}

/** Counts are corrected on stage alone. */
export function offStageDialog({ forms }, character) {
  const sheet = formOf(forms, character);
  ask(character.sheet.name, sheet.contents, { Save: () => editing(character, sheet) });
}

function formOf(forms, { who, sheet, moved_by_kind, hides_note }) {
  const known = { ...sheet };
  const form = sheetForm(forms, known, (kind) => ({ ...known, ...moved_by_kind[kind] }));
  if (!hides_note) return form;

  // The room may be looking, so a foe's note is fetched only when it is asked for.
  const { note } = form.fields;
  const show = button("Show", "what is noted", async () => {
    const reply = await fetch(`/table/notes/${who}`, { method: "POST" }).catch(() => null);
    if (!reply?.ok) return void (note.control.placeholder = "It could not be read.");
    known.note = await reply.json();
    note.offer(known.note);
    Object.assign(note.control, { placeholder: "", readOnly: false });
    note.control.focus();
    show.remove();
  });
  Object.assign(note.control, { placeholder: "Hidden from the room", readOnly: true });
  const pair = html("div.secret");
  note.replaceWith(pair);
  pair.append(note, show);
  return form;
}

/** The command, if the form has been changed. */
function editing({ who }, form) {
  const edited = form.changes();
  const names = Object.keys(edited);
  const seen = names.map((name) => [name, form.fields[name].seen?.()]);
  return names.length > 0 && ["edit", who, edited, Object.fromEntries(seen)];
}

/**
 * A count is a flag, or runs from `low` to `high` or to a `field` of the sheet, with `plus[n]` more
 * while the count `by` is n. One that is left alone shows how it is trimmed.
 */
function countFields(declared, { counts, sheet }, form) {
  const input = ({ name, label, is_flag, low, high }) =>
    is_flag ? choice(label, counts[name] > 0, NO_OR_YES) : number(label, counts[name], [low, high]);
  const fields = Object.fromEntries(declared.map((each) => [each.name, input(each)]));

  function limit({ name, low, field, by, plus = [0] }) {
    const high = (form[field]?.read() || sheet[field]) + (plus[fields[by]?.read()] ?? plus[0]);
    fields[name].limit([low, high]);
    fields[name].offer(Math.min(counts[name], high));
  }
  function follow() {
    declared.filter((each) => each.field && !each.by).forEach(limit);
    declared.filter((each) => each.by).forEach(limit);
  }
  for (const each of Object.values({ ...form, ...fields })) each.addEventListener("input", follow);
  follow();
  return fields;
}
