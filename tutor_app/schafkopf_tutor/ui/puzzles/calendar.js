export default function ({ parentElement, data, setTriggerValue }) {
  const calendar = parentElement.querySelector(".calendar");
  if (calendar.shown !== data.html) calendar.innerHTML = calendar.shown = data.html;
  calendar.onclick = (event) => {
    const day = event.target.closest("button")?.dataset.day;
    if (day) setTriggerValue("day", day);
  };
}
