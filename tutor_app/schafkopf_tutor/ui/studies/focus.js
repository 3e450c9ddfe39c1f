// Gives the keyboard to the first control in the element `key`, once the page has drawn it.
const control = ":is(textarea, input, button):not(:disabled)";
let tries = 0;
const timer = setInterval(() => {
  const box = document.querySelector(`.st-key-${key}`);
  const cell = box?.closest('[class*="st-key-study-cell-"]');
  const target = box?.querySelector(control) ?? (tries > 5 && cell?.querySelector(control));
  if (target || ++tries > 40) clearInterval(timer);
  if (!target) return;
  target.focus({ preventScroll: true });
  (cell ?? box).scrollIntoView({ block: "nearest" });
}, 50);
