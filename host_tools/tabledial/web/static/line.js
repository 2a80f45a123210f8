// A page's line to the laptop. One that loses the Wi-Fi is told nothing, so it listens for a beat.

const SILENCE_MS = 5000;
const RETRY_MS = 500;

/** A phone `rests` its line while it is out of sight. */
export function keepLine(path, { onNews, onLost, rests = false }) {
  let source = null;
  let timer;

  function open() {
    if (source || (rests && document.hidden)) return;
    source = new EventSource(path);
    source.onmessage = ({ data }) => {
      listen();
      onNews(JSON.parse(data));
    };
    source.onerror = drop;
    listen();
  }

  function listen() {
    clearTimeout(timer);
    timer = setTimeout(drop, SILENCE_MS);
  }

  function drop() {
    if (!source) return;
    source.close();
    source = null;
    clearTimeout(timer);
    timer = setTimeout(open, RETRY_MS);
    onLost();
  }

  document.addEventListener("visibilitychange", () => {
    if (rests && document.hidden) drop();
    else open();
    stayAwake();
  });
  addEventListener("click", stayAwake, { once: true }); // Safari wants a press first
  stayAwake();
  open();
}

/** A browser allows this only on the laptop itself or over HTTPS, and only while it is in sight. */
function stayAwake() {
  navigator.wakeLock?.request("screen").catch(() => {});
}
