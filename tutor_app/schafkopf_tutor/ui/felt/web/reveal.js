// Scrolling, so that what has just appeared is seen.
const FIRST_FIT_MS = 400;

// Where the hint stands beneath the hand, as much of it as fits is shown together with the felt.
function fitHint({ root, scene }) {
  const hints = [...root.querySelectorAll(".message.hint")];
  const [felt, hint] = [root.querySelector(".felt"), scene.steady ? hints[0] : hints.at(-1)];
  if (!felt || !hint || scene.sheets.length || scene.messages.some((it) => it.quiet)) return;
  if (hint.getBoundingClientRect().top < felt.getBoundingClientRect().bottom) return;
  const top = (scene.steady && root.querySelector(".banner")) || felt;
  hint.scrollIntoView({ block: "nearest" });
  if (top.getBoundingClientRect().top < 0) top.scrollIntoView();
}

// A page scrolls to its top when a deal begins, so this waits its turn, but not for a finger's.
function fitHintSoon(table) {
  const timer = setTimeout(() => fitHint(table), FIRST_FIT_MS);
  for (const input of ["pointerdown", "wheel"]) addEventListener(input, () => clearTimeout(timer), { once: true });
}

// Beneath a tall table, a reply or a new row to choose from would otherwise appear off the screen.
function revealReply(table, earlier) {
  const { root, scene } = table;
  const isNew = ({ text, tone, quiet }) => !quiet && tone !== "plain" && !earlier.messages.some((old) => old.text === text);
  const newRow = scene.rows.findLast(({ id }) => id && !earlier.rows.some((old) => old.id === id));
  const reply =
    root.querySelectorAll(".message")[scene.messages.findIndex(isNew)] ??
    (newRow && root.querySelector(`[data-row="${newRow.id}"]`));
  if (reply?.matches(".hint") && !scene.felt) reply.scrollIntoView({ block: "nearest" });
  if (reply?.getBoundingClientRect().top > innerHeight - 60) reply.scrollIntoView({ block: "nearest" });
  const hasOptions = ({ sheets }) => sheets.some((sheet) => sheet.tools.length && !sheet.quiet);
  if (hasOptions(scene) && !hasOptions(earlier)) root.querySelector(".sheet tbody tr:nth-child(2)")?.scrollIntoView({ block: "nearest" });
}

// From far down a list of options, the moves that follow would play above the screen.
function revealFelt(table, earlier) {
  const isDue = table.queue.length > 0 || (hasOpenHands(table.scene.felt) && !hasOpenHands(earlier.felt));
  if (isDue && table.root.querySelector(".felt")?.getBoundingClientRect().top < 0) table.root.scrollIntoView();
}
