export default function ({ parentElement, data, setTriggerValue }) {
  const group = parentElement.querySelector("div");
  group.className = data.css;
  if (group.shown !== data.html) group.innerHTML = group.shown = data.html;
  group.onclick = (event) => {
    const value = event.target.closest("button")?.value;
    if (value) setTriggerValue("pressed", value);
  };
}
