import { html } from "../dom.js";

const LINKS = {
  live: ["●", "Live"],
  waiting: ["○", "No handheld"],
  "cut off": ["◐", "Cut off from the keeper"],
  behind: ["◐", "Out of date"],
  lost: ["○", "Tabledial has stopped"],
  past: ["◷", "Looking back"],
};
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function heading({ table, link, evenings, past }, { lookAt, isHosts }) {
  return [
    html("h1", table.name || table.title),
    html(
      "p.where",
      html("span", `Evening ${table.evening}`),
      table.scene && html("span.scene", table.scene),
      table.subtitle && html("span", table.subtitle),
      table.is_locked && html("span", "Host's lock on"),
    ),
    evenings.length > 0 && eveningPicker(evenings, past, lookAt),
    isHosts && html("a", { href: "/table", target: "_blank" }, "For a TV"),
    link && linkState(past && link.state === "live" ? "past" : link.state),
  ];
}

function linkState(state) {
  const [mark, words] = LINKS[state];
  return html("p.link", { "data-state": state }, html("span", { "aria-hidden": "true" }, mark), ` ${words}`);
}

export function notice({ link, past }, { lookAt }) {
  if (past) {
    return html(
      "p",
      "A past evening, as it ended. ",
      html("button", { onclick: () => lookAt("") }, "Back to tonight"),
    );
  }
  const { advice } = link;
  return (
    advice &&
    html(
      "p",
      advice.split("`").map((part, index) => (index % 2 ? html("code", part) : part)),
    )
  );
}

function eveningPicker(evenings, past, lookAt) {
  const tables = [...new Set(evenings.map((evening) => evening.table))];
  const option = ({ journal, number, synced, left }) => {
    const value = `${journal}/${number}`;
    const date = DATES.format(new Date(synced));
    const name = left ? `A branch left in evening ${number}` : `Evening ${number}`;
    return html("option", { value, selected: value === past }, `${name}, ${date}`);
  };
  return html(
    "select",
    {
      "aria-label": "Evening",
      "data-key": "evening",
      onchange: (event) => lookAt(event.target.value),
    },
    html("option", { value: "" }, "Tonight"),
    tables.map((table) =>
      html(
        "optgroup",
        { label: table },
        evenings.filter((evening) => evening.table === table).map(option),
      ),
    ),
  );
}
