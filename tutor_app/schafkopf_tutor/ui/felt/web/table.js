// After an answer the table is locked until the server's reply, so that a double click counts once.
const DOUBLE_CLICK_MS = 500;
const REPLY_OVERDUE_MS = 2500;

function draw(table) {
  const { root, scene } = table;
  const before = notePositions(root);
  for (const { card } of before.values()) card.pictureSource = card.querySelector("img").src;
  const focused = root.getRootNode().activeElement;
  if (focused) table.focusKey = focused.matches(":focus-visible") ? (focused.dataset.key ?? "") : null;
  keepPictures(table);
  const banner = scene.banner.map((text) => el("span", {}, text));
  root.className = classes("table", scene.felt && "with-felt", scene.steady && "steady");
  root.lang = table.data.language;
  root.replaceChildren(
    el(
      "div",
      { class: "main" },
      banner.length > 0 && el("div", { class: "banner" }, banner),
      scene.felt && drawFelt(table, scene.felt),
      scene.rows.map((row) => drawRow(table, row)),
      scene.steady ? drawBar(table, scene) : drawQuestion(table, scene),
      scene.waiting && el("div", { class: "waiting", role: "status" }, scene.waiting),
    ),
    drawSide(table, scene),
  );
  showState(table);
  if (table.hasDrawn) animate(table, before);
  table.hasDrawn = true;
  restoreFocus(table);
  announce(table);
}

// Keyboard players keep their place, even when the card or button that they used is gone.
function restoreFocus(table) {
  const isElsewhere = document.activeElement !== document.body && !table.root.getRootNode().activeElement;
  if (table.focusKey === null || isElsewhere || table.queue.length) return;
  const buttons = [...table.root.querySelectorAll("button:enabled")];
  const same = buttons.find((button) => button.dataset.key === table.focusKey);
  const first = (selector) => buttons.find((button) => button.matches(selector));
  (same ?? first(".choice") ?? first(".card") ?? buttons[0])?.focus({ preventScroll: true });
  table.focusKey = null;
}

function announce(table) {
  const { narration, messages, prompt } = table.scene;
  const first = messages.find(({ tone }) => !narration || !["plain", "good"].includes(tone));
  const text = [narration, first?.text, prompt].filter(Boolean).join(" ");
  if (table.voice.textContent !== text) table.voice.textContent = text;
}

function isBusy(table) {
  return table.queue.length > 0 || table.pending !== null || table.guarded;
}

function showState(table) {
  table.root.dataset.state = isBusy(table) ? "busy" : "ready";
  table.root.toggleAttribute("data-pending", table.pending !== null);
}

function clickCard(table, code, row) {
  const { selection } = table.scene;
  if (!selection) return send(table, { cards: [code], row });
  if (table.queue.length || table.pending) return;
  const others = table.selected.filter((other) => other !== code);
  const wasSelected = others.length < table.selected.length;
  table.selected = wasSelected ? others : [...others, code].slice(-(selection.count ?? Infinity));
  draw(table);
}

function send(table, answer) {
  if (isBusy(table)) return;
  if (table.data.guard) {
    table.guarded = true;
    setTimeout(() => { table.guarded = false; showState(table); }, DOUBLE_CLICK_MS);
  }
  post(table, answer);
}

// The answer is kept until the reply, and is sent again if the server is heard without one.
function post(table, answer) {
  table.pending = answer;
  showState(table);
  table.trigger("answer", { ...answer, turn: table.data.turn, stamp: table.data.stamp });
  clearTimeout(table.replyTimer);
  table.replyTimer = setTimeout(() => table.pending && dispatchEvent(new Event("server-doubted")), REPLY_OVERDUE_MS);
}

function showNext(table) {
  clearTimeout(table.sceneTimer);
  table.scene = table.queue.shift();
  draw(table);
  if (table.queue.length) table.sceneTimer = setTimeout(() => showNext(table), table.scene.pause * 1000);
  else table.whenStill?.(table);
}

function skipAhead(table) {
  table.queue = table.queue.slice(-1);
  if (table.queue.length) showNext(table);
}

// The cards in a scene's rows, named alike in every deck.
function cardIds(data) {
  return JSON.stringify(data?.scenes.at(-1).rows.map((row) => row.cards.map(({ card }) => data.cards[card]?.id)));
}

// A refused selection stays, so that the learner can mend it instead of starting again.
function keptSelection(table, data) {
  if (!data.scenes.at(-1).selection || cardIds(table.data) !== cardIds(data)) return [];
  const codes = new Map(Object.entries(data.cards).map(([code, { id }]) => [id, code]));
  return table.selected.map((code) => codes.get(table.data.cards[code].id));
}

function receive(table, data) {
  const look = (it) => JSON.stringify([it.scenes.at(-1), it.live, it.language, it.deck]);
  const previous = table.data;
  // A server that has forgotten the visit counts the turns from 0 again.
  const isReply = previous !== undefined && data.turn > previous.turn;
  if (previous && !isReply && look(previous) === look(data)) {
    Object.assign(previous, { turn: data.turn, stamp: data.stamp });
    return;
  }
  // An answer to a scene that has changed meanwhile must not be sent again.
  if (table.pending && !isReply) dispatchEvent(new Event("answer-lost"));
  const isReworded = previous && !isReply && (previous.language !== data.language || previous.deck !== data.deck);
  const [earlier, selected] = [table.scene, keptSelection(table, data)];
  Object.assign(table, { data, selected, queue: data.scenes.slice(isReworded ? -1 : 0), pending: null });
  table.whenStill = isReply ? fitHint : !previous && data.live && data.scenes.at(-1).steady ? fitHintSoon : null;
  showNext(table);
  if (isReply) revealFelt(table, earlier);
  if (isReply && !table.queue.length) revealReply(table, earlier);
}

export default function ({ parentElement, data, setTriggerValue }) {
  if (!parentElement.cardTable) {
    const [root, voice] = [el("div"), el("div", { class: "unseen", "aria-live": "polite" })];
    parentElement.append(el("div", { class: "frame" }, root, voice));
    const table = { root, voice, queue: [], selected: [], focusKey: null, pending: null };
    parentElement.cardTable = table;
    parentElement.host.dataset.drawn = "";
    addEventListener("server-heard", () => root.isConnected && table.pending && post(table, table.pending));
  }
  parentElement.cardTable.trigger = setTriggerValue;
  receive(parentElement.cardTable, data);
}
