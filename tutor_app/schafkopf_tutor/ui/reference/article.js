export default function ({ parentElement, data, setTriggerValue }) {
  const article = parentElement.querySelector(".article");
  if (article.shown !== data.html) article.innerHTML = article.shown = data.html;
  article.onclick = (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // The browser does not look for a fragment inside a shadow root.
    const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
    if (link.hash) return article.querySelector(link.hash).scrollIntoView({ behavior });
    setTriggerValue("follow", link.search);
    document.querySelector('[data-testid="stMain"]').scrollTo(0, 0);
  };
}
