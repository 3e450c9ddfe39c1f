// A linked term explains itself beside the word, so that the learner keeps his place.
const MARGIN = 8;

export default function ({ data }) {
  const box = Object.assign(document.createElement("div"), { className: "term", popover: "auto" });
  const close = () => box.hidePopover();

  function open(event) {
    const link = event.target.closest?.('[data-testid="stMarkdownContainer"] a[href*="?term="][title]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const text = Object.assign(document.createElement("p"), { textContent: link.title });
    const more = Object.assign(document.createElement("a"), { href: link.href, target: "_blank", textContent: data.more });
    box.replaceChildren(text, more);
    document.querySelector(".stApp").append(box);
    box.showPopover({ source: link });
    const word = link.getBoundingClientRect();
    const fitsBelow = word.bottom + box.offsetHeight + 2 * MARGIN < innerHeight;
    box.style.top = `${fitsBelow ? word.bottom + MARGIN : word.top - box.offsetHeight - MARGIN}px`;
    box.style.left = `${Math.max(MARGIN, Math.min(word.left, innerWidth - box.offsetWidth - MARGIN))}px`;
  }

  document.addEventListener("click", open);
  document.addEventListener("scroll", close, true);
  return () => {
    document.removeEventListener("click", open);
    document.removeEventListener("scroll", close, true);
    box.remove();
  };
}
