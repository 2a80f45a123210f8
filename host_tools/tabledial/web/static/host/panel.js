import { html } from "../dom.js";

export function panel({ door, phones, go_by_place }, command) {
  const button = buttons(command);
  const seated = phones.filter((phone) => phone.player > 1).length;
  const absent = phones.filter((phone) => phone.is_awaited && !phone.is_here && !phone.is_host);
  return [
    door.is_open &&
      html("img", {
        src: `/host/link.svg?${new URLSearchParams({ of: door.link })}`,
        alt: "The link, as a QR code",
      }),
    html(
      "div.room",
      html(
        "header",
        html("h2", door.is_open ? "Scan to join" : "Joining is closed"),
        html("p", `${seated} of ${door.most} phones`),
        button(door.is_open ? "Close joining" : "Open joining", ["joining", !door.is_open]),
        button("New link", ["new link"], { title: "Those who have joined stay" }),
      ),
      door.is_open && html("code", door.link),
      phones.length
        ? html(
            "ul",
            phones.map((phone) => row(phone, go_by_place, button)),
          )
        : html("p.hint", "Each player points a phone's camera at the code, on this same Wi-Fi."),
      go_by_place &&
        absent.length > 0 &&
        html(
          "p.hint",
          "To bid for someone who is away, seal your own bid, hold OK, and pick ",
          absent.map((phone) => `Player ${phone.player}`).join(" or "),
          ".",
        ),
    ),
  ];
}

export function asks({ requests }, command) {
  const button = buttons(command);
  return requests.map(({ tag, name, words }) =>
    html(
      "div",
      html("p", html("b", name), ` asks: ${words}`),
      button("Allow", ["answer", tag, true]),
      button("Refuse", ["answer", tag, false]),
    ),
  );
}

function row(phone, isFreeBid, button) {
  const { id, name, player, is_here, is_covered, is_seated, is_off_stage } = phone;
  const state = is_here ? "here" : is_covered && !isFreeBid ? "away, and you bid" : "away";
  const notes = [player > 0 && `Player ${player}`, state, is_off_stage && "off stage"];
  return html(
    `li${is_here ? ".here" : ""}`,
    { "aria-label": name },
    html("div", html("b", name), html("small", notes.filter(Boolean).join(" · "))),
    !is_here &&
      is_seated &&
      !isFreeBid &&
      button(is_covered ? "Wait for them" : "Bid for them", ["cover", id, !is_covered]),
    button("✕", ["remove", id], { "aria-label": `Remove ${name}`, title: "Remove this phone" }),
  );
}

function buttons(command) {
  return (label, message, attributes = {}) =>
    html(
      "button",
      { ...attributes, "data-key": message.join(), onclick: () => command(...message) },
      label,
    );
}
