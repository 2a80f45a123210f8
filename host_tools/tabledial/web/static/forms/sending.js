// A press has a tag, by which the keeper knows a repeat. One whose outcome is unknown keeps its
// tag, even through a reload, to be sent under again.

export const LINE_DOWN = "The line to the laptop is down.";

const PATIENCE_MS = 6000; // for a form; a press may wait a minute for a real handheld

let spare = null; // the latest tag, once its press has been answered

export const hex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** The keeper takes a sender's earlier tags for done, so none may follow one that is in doubt. */
function nextTag() {
  const [sender, boot, counter] = spare?.split(".") ?? [`pg${hex(3)}`, hex(3), 0];
  spare = null;
  return [sender, boot, Number(counter) + 1].join(".");
}

/** Returns the answer, or null if none came. */
export async function post(path, asked) {
  const sent = { method: "POST", body: JSON.stringify(asked), signal: AbortSignal.timeout(PATIENCE_MS) };
  const reply = await fetch(path, sent).catch(() => null);
  return reply?.ok ? reply.json().catch(() => null) : null;
}

async function attempt(body, tag) {
  try {
    const reply = await fetch(`/seat/press?tag=${tag}`, { method: "POST", body });
    if (reply.ok) return await reply.json();
    return { outcome: reply.status < 500 ? "unsent" : "unknown", refusal: `${reply.statusText}.` };
  } catch {
    return { outcome: "unknown", refusal: LINE_DOWN };
  }
}

/** Returns the `outcome`, "done", "repeat", "refused" or "unknown", and any `refusal`. */
export async function send(press, stamp) {
  const name = press.form.startsWith("prompt bid") ? press.form : JSON.stringify(press); // no bid is stored
  const inDoubt = sessionStorage.getItem(name);
  const tag = inDoubt ?? nextTag();
  sessionStorage.setItem(name, tag);
  let { outcome, refusal } = await attempt(JSON.stringify({ ...press, stamp }), tag);
  if (outcome === "unsent") outcome = inDoubt ? "unknown" : "refused";
  if (outcome !== "unknown") {
    sessionStorage.removeItem(name);
    spare = tag;
  }
  return { outcome, refusal };
}
