import { html } from "../dom.js";

export function story({ story: { entries, earlier } }) {
  return [
    html("h2", "The story so far"),
    entries.length ? html("ol", entries.map(entry)) : html("p.empty", "Nothing has happened yet."),
    earlier > 0 &&
      html(
        "p.empty",
        `${earlier.toLocaleString()} earlier events are in `,
        html("code", "tabledial log"),
        ".",
      ),
  ];
}

function entry({ number, sentences: [first, ...rest], undone, goal, sender }) {
  return html(
    "li",
    html("span.number", number),
    html(
      "div",
      goal && html("p.goal", goal),
      undone ? html("p.undone", html("s", first), " (undone)") : html("p", first),
      !undone && rest.map((sentence) => html("p.more", sentence)),
      !undone && sender && html("p.more.sender", `${sender} sent this.`),
    ),
  );
}
