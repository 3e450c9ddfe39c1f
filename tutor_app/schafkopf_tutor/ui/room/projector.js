// A clicker's second impulse must not give the solution away.
const DOUBLE_PRESS_MS = 700;
const ONWARD_KEYS = ["ArrowRight", "PageDown"];
const BACK_KEYS = ["ArrowLeft", "PageUp"];

// Gives a pane the largest type in which nothing is cut off.
function fit(pane) {
  const content = pane.firstElementChild;
  const box = getComputedStyle(pane);
  const height = pane.clientHeight - parseFloat(box.paddingTop) - parseFloat(box.paddingBottom);
  let [small, large] = [0.3, Number(box.getPropertyValue("--largest"))];
  for (let step = 0; step < 8; step += 1) {
    const size = (small + large) / 2;
    content.style.fontSize = `${size}em`;
    const fits = content.offsetHeight <= height && content.scrollWidth <= content.clientWidth;
    [small, large] = fits ? [size, large] : [small, size];
  }
  content.style.fontSize = `${small}em`;
}

function start(parent) {
  const root = parent.querySelector(".projector");
  const screen = { root, parts: {}, pressedAt: -Infinity, ended: new AbortController() };
  const { signal } = screen.ended;
  screen.fit = () => [...root.querySelectorAll(".pane")].filter((pane) => pane.clientHeight).forEach(fit);
  root.addEventListener("click", (event) => {
    const action = event.target.closest("button")?.dataset.action;
    event.target.closest("[popover]")?.hidePopover();
    if (action === "full-screen") toggleFullScreen();
    else if (action && event.timeStamp - screen.pressedAt > DOUBLE_PRESS_MS) {
      screen.pressedAt = event.timeStamp;
      screen.trigger("press", action);
    }
  }, { signal });
  addEventListener("keydown", (event) => {
    const role = ONWARD_KEYS.includes(event.key) ? "onward" : BACK_KEYS.includes(event.key) && "back";
    if (role && !event.repeat) root.querySelector(`button.${role}`)?.click();
  }, { signal });
  addEventListener("resize", screen.fit, { signal });
  for (const type of ["load", "toggle"]) root.addEventListener(type, screen.fit, { signal, capture: true });
  document.fonts.ready.then(screen.fit);
  return screen;
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

export default function ({ parentElement, data, setTriggerValue }) {
  const screen = (parentElement.screen ??= start(parentElement));
  screen.trigger = setTriggerValue;
  screen.root.lang = data.language;
  const hadFocus = screen.root.querySelector(".tools").contains(parentElement.activeElement);
  // A vote changes only the count, and the rest must not flicker.
  const changed = Object.keys(data.parts).filter((name) => data.parts[name] !== screen.parts[name]);
  for (const name of changed) screen.root.querySelector(`[data-part="${name}"]`).innerHTML = data.parts[name];
  screen.parts = data.parts;
  if (changed.some((name) => name !== "status")) screen.fit();
  if (hadFocus && changed.includes("tools")) screen.root.querySelector(".tools > :last-child").focus();
  return () => {
    screen.ended.abort();
    delete parentElement.screen;
  };
}
