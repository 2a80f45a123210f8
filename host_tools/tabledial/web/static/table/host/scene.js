// The Host's dialogs about the scene being played.

import { html } from "../../dom.js";
import { ask } from "./dialog.js";
import { choice, group, text, tick } from "./fields.js";

const AND = new Intl.ListFormat("en-GB");

/** The keeper is told what was shown here, and refuses if anyone else would leave. */
export function endSceneDialog({ scene: { exits, cleared, survivors }, table }) {
  const fate = (words, names) =>
    names.length > 0 && html("div", html("dt", words), html("dd", AND.format(names)));
  const contents = [
    html("dl.fates", fate("Cleared away", cleared), fate("Kept off stage", survivors)),
    html("p", "The party stays as it is, and so does everyone who is off stage."),
  ];
  ask(table.scene ? `End scene: ${table.scene}` : "End scene", contents, {
    "End the scene": () => ["close_scene", exits],
  });
}

export function groupingDialog({ scene, forms }, at) {
  const { verb, title, prompts, cast: offered } = scene.groupings[at];
  const name = text(prompts[0], "", forms.longest_name);
  const ticks = offered.map(([, each]) => tick(each, true));
  const cast = () => offered.filter((_, at) => ticks[at].read()).map(([who]) => who);
  for (const each of ticks) {
    each.addEventListener("input", () =>
      ticks[0].control.setCustomValidity(cast().length > 1 ? "" : "Tick at least two."),
    );
  }
  ask(title, [name, group(prompts[1], ticks)], {
    [title.split(" ")[0]]: () => [verb, cast(), name.read()],
  });
}

export function goalDialog({ goals: { next, actions }, forms }) {
  const offered = [{ event: null, told: "The next action", goal: next }, ...actions];
  const first = actions.find((each) => each.under_way) ?? offered[0];
  const words = text("Goal", first.goal, forms.longest_goal, false);
  const action = choice(
    "Of",
    first,
    offered.map((each) => [each, each.event ? `${each.event}: ${each.told}` : each.told]),
  );
  action.addEventListener("input", () => words.offer(action.read().goal));
  ask("An action's goal", [words, action], {
    Save: () => ["intent", action.read().event, words.read().trim()],
  });
}
