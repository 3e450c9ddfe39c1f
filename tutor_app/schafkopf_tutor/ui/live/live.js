// Keeps a websocket to server/live.py, and has the server draw again whenever it says "look".
const BUSY_MS = 15;
const LEAVING_MS = 1500;
const RETRY_MS = 1000;
const SILENCE_MS = 40000;

// Not during a run, which may be leading to another page: a second request would undo that, or
// cut off its last elements. After a tap on a link, that run has begun before the page hears of it.
function look(live) {
  clearTimeout(live.lookTimer);
  const isRunning = document.querySelector('[data-test-script-state="running"][data-test-connection-state="CONNECTED"]');
  if (isRunning || performance.now() < live.leavingUntil) live.lookTimer = setTimeout(() => look(live), BUSY_MS);
  else live.trigger("look", true);
}

function hangUp(live) {
  clearTimeout(live.socketTimer);
  if (live.socket) Object.assign(live.socket, { onmessage: null, onclose: null }).close();
}

function connect(live) {
  hangUp(live);
  const again = (delay) => {
    clearTimeout(live.socketTimer);
    live.socketTimer = setTimeout(() => connect(live), delay);
  };
  live.socket = new WebSocket(live.address);
  live.socket.onclose = () => again(RETRY_MS);
  live.socket.onmessage = ({ data }) => {
    again(SILENCE_MS);
    if (data === "look") look(live);
  };
  again(SILENCE_MS);
}

function start(parent) {
  const [live, ended] = [{}, new AbortController()];
  // A phone that slept, or changed its network, may hold a dead connection.
  const revive = () => document.hidden || connect(live);
  document.addEventListener("visibilitychange", revive, { signal: ended.signal });
  addEventListener("online", revive, { signal: ended.signal });
  const noteLink = ({ target }) => target.closest("a") && (live.leavingUntil = performance.now() + LEAVING_MS);
  addEventListener("click", noteLink, { signal: ended.signal, capture: true });
  live.stop = () => {
    ended.abort();
    hangUp(live);
    [live.alarm, live.lookTimer].forEach(clearTimeout);
    delete parent.live;
  };
  parent.host.closest(".stElementContainer").style.display = "none";
  return live;
}

export default function ({ parentElement, data, setTriggerValue }) {
  const live = (parentElement.live ??= start(parentElement));
  const address = new URL(`_live?${new URLSearchParams(data.keys.map((key) => ["key", key]))}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  live.trigger = setTriggerValue;
  if (live.address !== address.href) connect(Object.assign(live, { address: address.href }));
  clearTimeout(live.alarm);
  if (data.seconds !== null) live.alarm = setTimeout(() => look(live), data.seconds * 1000);
  return live.stop;
}
