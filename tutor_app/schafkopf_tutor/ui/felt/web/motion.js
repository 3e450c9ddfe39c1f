const SLIDE = { duration: 280, easing: "cubic-bezier(.2, .7, .3, 1)" };
const SWEEP = { duration: 380, easing: "ease-in" };
const MOVING_CARDS = ".main > .row [data-card], .open-hand [data-card], .laid .card";

function identity(card) {
  return card.dataset.card ?? `face-down/${card.closest(".laid").dataset.from}`;
}

// Where the cards lie now, relative to the table, so that scrolling does not count as movement.
function notePositions(root) {
  const origin = root.getBoundingClientRect();
  const positions = new Map();
  for (const card of root.querySelectorAll(MOVING_CARDS)) {
    const box = card.getBoundingClientRect();
    const [x, y, laid] = [box.x - origin.x, box.y - origin.y, card.closest(".laid")];
    const twice = positions.has(identity(card));
    positions.set(identity(card), { card, x, y, width: box.width, from: laid?.dataset.from, twice });
  }
  return positions;
}

function seatPosition(root, place, width) {
  const origin = root.getBoundingClientRect();
  const box = root.querySelector(`[data-place="${place}"] .plate`).getBoundingClientRect();
  return { x: box.x - origin.x + (box.width - width / 2) / 2, y: box.y - origin.y, width: width / 2 };
}

function offset(from, to) {
  return `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
}

function animate(table, before) {
  const { root } = table;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const after = notePositions(root);
  for (const [id, now] of after) {
    const from = before.get(id) ?? (now.from && seatPosition(root, now.from, now.width));
    if (!from || from.twice || now.twice || (from.x === now.x && from.y === now.y)) continue;
    const start = { transform: offset(from, now), opacity: before.has(id) ? 1 : 0.2 };
    now.card.animate([start, { transform: "none", opacity: 1 }], SLIDE);
  }
  const gone = [...before].filter(([id, old]) => old.from && !after.has(id)).map(([, old]) => old);
  const winner = gone.find((old) => old.card.classList.contains("winner"));
  if (winner && root.querySelector(`[data-place="${winner.from}"]`)) {
    gone.forEach((old) => sweep(root, old, seatPosition(root, winner.from, old.width)));
  }
}

function sweep(root, old, target) {
  const style = `left: ${old.x}px; top: ${old.y}px; width: ${old.width}px`;
  const ghost = el("img", { class: "ghost", src: old.card.pictureSource, alt: "", style });
  root.append(ghost);
  const frames = [{ transform: "none" }, { transform: offset(target, old), opacity: 0 }];
  ghost.animate(frames, SWEEP).onfinish = () => ghost.remove();
}
