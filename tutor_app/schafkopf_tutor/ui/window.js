// The window's own storage outlives a reload and a restart of the server. A new window has none,
// and takes the profile of the window that was used last, as when a link opens in a new tab.
const KEY = "schafkopf-profile";
const SETTLE_MS = 200;

const stored = (storage) => Number(storage.getItem(KEY)) || null;
const noteUse = () => localStorage.setItem(KEY, stored(sessionStorage));
const isRunning = () => document.querySelector('[data-test-script-state="running"]');

// A report sends the values of all widgets along, so those of the earlier profile must be gone.
function whenSettled(memory, act, wasRunning = true) {
  clearTimeout(memory.timer);
  if (!wasRunning && !isRunning()) return act();
  const isStillRunning = Boolean(isRunning());
  memory.timer = setTimeout(() => whenSettled(memory, act, isStillRunning), SETTLE_MS);
}

export default function ({ parentElement, data: { shown, choices }, setStateValue }) {
  const memory = (parentElement.memory ??= {});
  const usedLast = choices.find((id) => id === stored(localStorage)) ?? choices[0];
  const own = choices.length > 1 ? stored(sessionStorage) : null;
  const profile = shown ?? own ?? usedLast;
  sessionStorage.setItem(KEY, profile);
  if (memory.profile !== profile) noteUse();
  memory.profile = profile;

  // Streamlit sends this state again when it reconnects. Setting it costs a run of the page,
  // which an only profile is spared.
  function report() {
    memory.reported = memory.profile;
    setStateValue("profile", memory.profile);
  }
  if (memory.reported !== profile && (choices.length > 1 || memory.reported)) {
    if (shown) whenSettled(memory, report);
    else report();
  }

  const uses = ["focus", "pointerdown"];
  uses.forEach((use) => addEventListener(use, noteUse));
  return () => uses.forEach((use) => removeEventListener(use, noteUse));
}
