// A roster is read on the desktop and shown here. Only Load sends anything to the handheld.

import { html, redraw } from "../../dom.js";
import { ask } from "./dialog.js";
import { group, lines, text } from "./fields.js";
import { row } from "./lists.js";

const PAUSE_MS = 250; // in typing, before the file is read again
const LONGEST_PICKS = 600;

export function chooseRoster(live) {
  const onchange = ({ target }) => rosterDialog(live, target.files[0]);
  html("input", { type: "file", onchange }).click();
}

/** A file dropped anywhere on the Host's page is a roster. Left alone, it would replace the page. */
export function acceptRosters(live) {
  const hasFile = (event) => live.forms && event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (hasFile(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    for (const file of event.dataTransfer.files) rosterDialog(live, file);
  });
}

function rosterDialog({ forms }, file) {
  const encounter = text("Prepare in an encounter", "", forms.longest_name, false);
  const only = lines("Take only these, one a line", "Ghoul x3", LONGEST_PICKS);
  const picker = html("select", { "aria-label": "Pick from the file", onchange: pick });
  const findings = html("div.findings", { "aria-live": "polite" }, html("p.empty", "Reading…"));
  const choices = [encounter, html("label", html("span", "Pick from the file"), picker)];
  let command = null;
  let timer;
  let isReading = false;
  let isWanted = false; // Load was pressed meanwhile

  const contents = [html("div.fields.halves", choices), only, findings];
  const { primary, follow } = ask(file.name, contents, { Load: () => command });

  function pick() {
    only.control.value = [...only.read(), picker.value].join("\n");
    picker.selectedIndex = 0;
    choiceChanged(0);
  }

  function choiceChanged(ms) {
    primary.disabled = true;
    isWanted = false;
    readSoon(ms);
  }

  /** News can come at any moment, so it leaves Load enabled, and a press waits for the reading. */
  function holdPress(event) {
    isWanted = isReading;
    if (isReading) event.preventDefault();
  }

  function readSoon(ms) {
    isReading = true;
    clearTimeout(timer);
    const mine = (timer = setTimeout(async () => {
      const query = [["name", file.name], ["encounter", encounter.read().trim()]];
      query.push(...only.read().map((each) => ["only", each]));
      const found = await read(file, new URLSearchParams(query), forms.largest_roster);
      if (mine === timer) show(found);
    }, ms));
  }

  function show({ problems, names = [], groups = [], remarks = [], ...rest }) {
    command = rest.command;
    isReading = false;
    primary.disabled = !command;
    if (picker.length < 2) {
      redraw(picker, ["…", ...names].map((name) => html("option", { value: name }, name)));
    }
    const members = (each) => each.members.map(({ name, particulars }) => row(name, particulars));
    redraw(
      findings,
      problems.map((problem) => html("p.problem", problem)),
      remarks.map((remark) => html("p.caution", remark)),
      groups.map((each) => html("div.listed", group(each.title, html("ul.rows", members(each))))),
    );
    if (isWanted && command) primary.click();
    isWanted = false;
  }

  for (const each of [encounter, only]) {
    each.addEventListener("input", () => choiceChanged(PAUSE_MS));
  }
  primary.disabled = true;
  primary.addEventListener("click", holdPress);
  follow(() => readSoon(0)); // what a row does depends on who is at the table
}

async function read(file, query, largest) {
  const failure = (problem) => ({ problems: [problem] });
  if (file.size > largest) {
    return failure(`${file.name} is over ${largest / 1e6} MB. Save only the characters.`);
  }
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) return failure(`${file.name} is a folder, or has changed. Give the file again.`);
  const reply = await fetch(`/table/roster?${query}`, { method: "POST", body }).catch(() => null);
  return reply?.ok ? reply.json() : failure((await reply?.text()) ?? "Tabledial has stopped.");
}
