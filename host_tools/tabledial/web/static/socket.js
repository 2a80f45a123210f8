const RETRY_MS = 500;

/** A WebSocket that comes back by itself. Returns a function that sends, if it is open. */
export function stayConnected(path, { onNews, onLost }) {
  let socket;
  function open() {
    socket = new WebSocket(`ws://${location.host}${path}`);
    socket.onmessage = (message) => onNews(JSON.parse(message.data));
    socket.onclose = () => {
      onLost();
      setTimeout(open, RETRY_MS);
    };
  }
  open();
  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
