// A dead connection can look open for minutes, so a tap that starts no run is followed by a ping.
// A card table asks for one by the event "server-doubted"; "server-heard" tells it of the echo.
const DOUBT_MS = 2500;
const PING_MS = 1500;
const PINGS_BEFORE_NOTICE = 2;
const NOTICE_MS = 8000;
const CONTROLS = "button, a, label, [role=option]";
const TEXT_FIELDS = ".stTextInput input, .stTextArea textarea";

const app = () => document.querySelector('[data-testid="stApp"]');
const isConnected = () => app().dataset.testConnectionState === "CONNECTED";
const isRunning = () => app().dataset.testScriptState === "running";

function say(watch, name) {
  const { notice, text, reload, texts } = watch;
  clearTimeout(watch.noticeTimer);
  watch.isLost = name === "lost";
  notice.hidden = !name;
  text.textContent = name ? texts[name] : "";
  reload.textContent = texts.reload;
  reload.hidden = !watch.isLost;
  if (name === "tap-again") watch.noticeTimer = setTimeout(() => say(watch, null), NOTICE_MS);
}

// Streamlit's own dialog is in English only, and tells a learner to type a command.
function closeStreamlitDialog() {
  const dialog = document.querySelector('[data-testid="stDialog"]');
  if (dialog?.textContent.startsWith("Connection error")) dialog.querySelector("button").click();
}

function ping(watch, unanswered = 0) {
  clearTimeout(watch.pingTimer);
  // A server that is busy with this page answers only when it is done.
  const isBusy = isConnected() && isRunning();
  if (unanswered >= PINGS_BEFORE_NOTICE && !isBusy && !watch.isLost) say(watch, "lost");
  if (!isConnected()) closeStreamlitDialog();
  else if (!isBusy) watch.trigger("ping", Date.now());
  const delay = isConnected() ? PING_MS : PING_MS / 4;
  watch.pingTimer = setTimeout(() => ping(watch, isBusy ? 0 : unanswered + 1), delay);
}

// A field sends its text when it is left. One that was disabled by the lost connection never is.
function sendTypedText() {
  for (const field of document.querySelectorAll(TEXT_FIELDS)) field.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
}

function endDoubt(watch) {
  clearTimeout(watch.pingTimer);
  if (watch.wasCut) sendTypedText();
  if (watch.wasCut && watch.hasOpenTap) say(watch, "tap-again");
  else if (watch.isLost) say(watch, null);
  Object.assign(watch, { wasCut: false, hasOpenTap: false, pingTimer: null });
}

function doubt(watch, delay) {
  watch.pingTimer ??= setTimeout(() => ping(watch), delay);
}

function noteTap(watch, { target, isTrusted }) {
  if (!isTrusted || !target.closest(CONTROLS)) return;
  watch.hasOpenTap = true;
  doubt(watch, DOUBT_MS);
}

function noteState(watch) {
  if (!isConnected()) {
    watch.wasCut = true;
    doubt(watch, 0);
  } else if (isRunning() && !watch.wasCut) {
    endDoubt(watch);
  }
}

function start(parent) {
  const [notice, text, reload] = ["div", "span", "button"].map((tag) => document.createElement(tag));
  Object.assign(notice, { className: "notice", role: "alert", hidden: true });
  reload.addEventListener("click", () => location.reload());
  notice.append(text, reload);
  parent.append(notice);
  const watch = { notice, text, reload };
  const whileShown = (act) => (event) => notice.isConnected && act(watch, event);
  const attributeFilter = ["data-test-connection-state", "data-test-script-state"];
  new MutationObserver(whileShown(noteState)).observe(app(), { attributeFilter });
  addEventListener("click", whileShown(noteTap), true);
  addEventListener("server-doubted", whileShown(() => doubt(watch, 0)));
  addEventListener("answer-lost", () => (watch.hasOpenTap ||= watch.wasCut));
  return watch;
}

export default function ({ parentElement, data, setTriggerValue }) {
  const watch = (parentElement.watch ??= start(parentElement));
  Object.assign(watch, { texts: data, trigger: setTriggerValue });
  // An earlier echo comes again whenever the component is drawn.
  if (!data.echo || data.echo === watch.echo) return;
  watch.echo = data.echo;
  endDoubt(watch);
  dispatchEvent(new Event("server-heard"));
}
