// Gives the keyboard to the first control in the element `key`, or else in its cell.
const control = ":is(textarea, input, button):not(:disabled)";
// A phone would raise its keyboard over the cards that are to be tapped.
const isTouched = matchMedia("(pointer: coarse)").matches;
let tries = 0;
const timer = setInterval(() => {
  if (++tries > 200) clearInterval(timer);
  const box = document.querySelector(`.st-key-${key}`);
  // A widget's code is loaded when it is first needed.
  if (!box || box.querySelector('[data-testid="stSkeleton"]')) return;
  const cell = box.closest('[class*="st-key-study-cell-"]') ?? box;
  const target = box.querySelector(control) ?? cell.querySelector(control);
  if (!target) return;
  clearInterval(timer);
  if (!isTouched || target.matches("textarea")) target.focus({ preventScroll: true });
  cell.scrollIntoView({ block: cell.offsetHeight > innerHeight ? "start" : "nearest" });
}, 50);
