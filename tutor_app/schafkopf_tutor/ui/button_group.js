export default function ({ parentElement, data, setTriggerValue }) {
  const group = parentElement.querySelector("div");
  group.className = data.css;
  if (group.shown !== data.html) {
    const hadFocus = group.contains(document.activeElement);
    group.innerHTML = group.shown = data.html;
    if (hadFocus) group.querySelector('[tabindex="0"]')?.focus({ preventScroll: true });
  }
  group.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const buttons = [...group.querySelectorAll("button")];
    if (!step) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target) + step]?.focus();
  };
  group.onclick = (event) => {
    const value = event.target.closest("button")?.value;
    if (value) setTriggerValue("pressed", value);
  };
}
