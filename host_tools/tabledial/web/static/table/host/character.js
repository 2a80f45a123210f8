import { html, times } from "../../dom.js";
import { ask } from "./dialog.js";
import { changes, choice, group, inWords, number, text } from "./fields.js";

/** With no character, it adds one. */
export function characterDialog({ limits, table }, character) {
  if (!character) {
    const sheet = sheetForm(limits, table.game, Object.values(limits.kinds)[0].usual);
    return ask("Add a character", sheet.contents, { Add: () => [["add", sheet.read()]] });
  }
  const { who } = character;
  const sheet = sheetForm(limits, table.game, character.sheet);
  const counts = character.humours ? countFields(limits, character) : {};

  function save() {
    const isNew = ([name, value]) =>
      JSON.stringify(value) !== JSON.stringify(character.sheet[name]);
    const parts = { correct: changes(counts), edit: Object.entries(sheet.read()).filter(isNew) };
    return Object.entries(parts)
      .filter(([, entries]) => entries.length)
      .map(([verb, entries]) => [verb, who, Object.fromEntries(entries)]);
  }

  const contents = [character.humours && group("Counts", Object.values(counts)), sheet.contents];
  return ask(character.sheet.name, contents, { Save: save, Retire: () => [["retire", who]] });
}

function countFields(limits, { counts, spans }) {
  const count = (name, label) => [name, number(label, counts[name], spans[name])];
  return Object.fromEntries([
    ...limits.humours.map((humour) => count(humour.toLowerCase(), humour)),
    count("wounds", "Wounds"),
    ["slowed", choice("Slowed", counts.slowed > 0, inWords([false, true]))],
    count("reputation_lost", "Reputation lost"),
  ]);
}

/** Only the fields of the game being played are shown, and the others are kept as they are. */
function sheetForm(limits, game, sheet) {
  const plain = {
    name: text("Name", sheet.name, limits.longest.name),
    kind: choice("Kind", sheet.kind, inWords(Object.keys(limits.kinds))),
    pool: number("Pool", sheet.pool, limits.kinds[sheet.kind].pool),
    wound_limit: number("Out at Wounds", sheet.wound_limit, limits.kinds[sheet.kind].wound_limit),
    weapon: choice("Weapon", sheet.weapon, inWords(limits.gear)),
    armour: choice("Armour against", sheet.armour, inWords(limits.gear)),
    temperament: choice("Bids by itself", sheet.temperament, inWords(limits.temperaments)),
  };
  const ratings = limits.approaches.map((name, at) =>
    number(name, sheet.ratings[at], limits.rating),
  );
  const values = limits.values.map((name, at) => number(name, sheet.values[at], limits.value));
  const traits = times(limits.most_traits, (at) => {
    const [name, rung] = sheet.traits[at] ?? ["", 0];
    return [
      text(`Trait ${at + 1}`, name, limits.longest.trait, false),
      choice(`Rung ${at + 1}`, rung, limits.rungs),
    ];
  });

  plain.kind.control.addEventListener("change", () => {
    const kind = limits.kinds[plain.kind.read()];
    for (const name of ["pool", "wound_limit"]) {
      const [min, max] = kind[name];
      Object.assign(plain[name].control, { min, max, value: kind.usual[name] });
    }
    ratings.forEach((rating, at) => (rating.control.value = kind.usual.ratings[at]));
  });

  const { name, kind, ...gear } = plain;
  const forGame = {
    tears: group("Sheet", ratings, Object.values(gear)),
    steel: html("div.paired", group("Traits", traits)),
    bits: group("Values", values),
  };
  const readAll = (fields) => fields.map((each) => each.read());
  return {
    contents: [html("div.fields.identity", name, kind), forGame[game]],
    read: () => ({
      ...Object.fromEntries(Object.entries(plain).map(([key, each]) => [key, each.read()])),
      ratings: readAll(ratings),
      values: readAll(values),
      traits: traits.map(readAll).filter(([trait]) => trait.trim()),
    }),
  };
}
