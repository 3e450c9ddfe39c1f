// Gives the keyboard to the first control in the element `key`, once the page has drawn it.
// A phone would raise its keyboard over the cards that are to be tapped.
const isTouched = matchMedia("(pointer: coarse)").matches;
const control = ":is(textarea, input, button):not(:disabled)";
let tries = 0;
const timer = setInterval(() => {
  const box = document.querySelector(`.st-key-${key}`);
  const cell = box?.closest('[class*="st-key-study-cell-"]');
  const target = box?.querySelector(control) ?? (tries > 5 && cell?.querySelector(control));
  if (target || ++tries > 40) clearInterval(timer);
  if (!target) return;
  if (!isTouched || target.matches("textarea")) target.focus({ preventScroll: true });
  const shown = cell ?? box;
  shown.scrollIntoView({ block: shown.offsetHeight > innerHeight ? "start" : "nearest" });
}, 50);
