import { html, redraw } from "../dom.js";

const lobby = document.querySelector("main");

async function join(query = "") {
  redraw(lobby, html("h1", "Joining…"));
  const reply = await fetch(`/join${query}`, { method: "POST" }).catch(() => null);
  if (reply?.status === 403) return location.replace("/");
  const { refusal, is_full } = reply?.ok ? await reply.json() : { refusal: "No answer." };
  if (!refusal) return location.replace("/");
  redraw(
    lobby,
    html("h1", refusal),
    html("p", is_full ? "The Host can remove a phone to make room." : "Ask the Host."),
    html("button", { onclick: () => join() }, "Try again"),
    is_full && html("button", { onclick: () => join("?host") }, "I am the Host"),
  );
}

join();
