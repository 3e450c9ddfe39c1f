// A tap changes the keys at once. The server hears of it only when every group has its count.
const REPLY_OVERDUE_MS = 2500;

const takesOne = (group) => String(group.counts) === "1";

// As `read_taps` in shared/keypad.py. Gives each group that is shown, with its values.
function pressedKeys(groups, taps) {
  const [byName, shown] = [{}, new Map()];
  const holds = ([name, values]) => byName[name]?.some((value) => values.includes(value));
  for (const group of groups) {
    if (!Object.entries(group.when).every(holds)) continue;
    const taken = group.without.flatMap((name) => byName[name] ?? []);
    const offered = group.keys.map((key) => key.value).filter((value) => !taken.includes(value));
    let values = (taps[group.name] ?? []).filter((value) => offered.includes(value));
    if (group.pattern) values = (taps[group.name] ?? []).filter((it) => RegExp(`^${group.pattern}$`).test(it));
    if (!values.length && takesOne(group) && !group.missing) values = offered.slice(0, 1);
    byName[group.name] = values;
    shown.set(group, { offered, values });
  }
  return shown;
}

function whatIsMissing(shown, texts) {
  const [group, state] = [...shown].find(([it, { values }]) => !it.counts.includes(values.length)) ?? [];
  if (!group) return "";
  if (group.counts.includes(1)) return group.missing;
  const count = state.values.length;
  const wanted = group.counts.find((it) => it > count);
  const tally = `${count} / ${wanted ?? group.counts.at(-1)} ${group.missing}`;
  return wanted ? tally : `${tally}\n${texts.tooMany}`;
}

function drawKey(pad, group, key) {
  const suit = pad.data.suits[key.suit];
  const sign = suit && el("img", { src: `data:image/svg+xml,${encodeURIComponent(suit.svg)}`, alt: "", draggable: "false" });
  const attributes = {
    type: "button",
    class: classes("key", key.tone, suit && "card"),
    style: [suit && `--ink: ${suit.ink}`, key.column && `grid-column-start: ${key.column}`].filter(Boolean).join(";"),
    value: key.value,
    onclick: () => tap(pad, group, key.value),
  };
  // A card's index is a picture of its name, so the styles draw it and nothing reads it out.
  if (suit) return el("button", { ...attributes, "aria-label": key.note, "data-index": key.label }, sign);
  return el("button", attributes, el("span", {}, key.label), key.note && el("small", {}, key.note));
}

function drawField(pad, group) {
  const field = el("input", {
    inputmode: "numeric",
    autocomplete: "off",
    oninput: () => change(pad, { ...pad.taps, [group.name]: [field.value.trim()] }),
    onkeydown: ({ key }) => key === "Enter" && press(pad),
  });
  return el("label", { class: "group", "data-group": group.name }, el("div", { class: "label" }, group.label), field);
}

function drawGroup(pad, group) {
  if (group.pattern) return drawField(pad, group);
  const columns = group.columns || group.keys.length;
  const keys = { class: classes("keys", columns > 4 && "crowded"), style: `--columns: ${columns}` };
  return el(
    "div",
    { class: "group", role: "toolbar", "aria-label": group.label, "data-group": group.name, onkeydown: moveFocus },
    el("div", { class: "label", "aria-hidden": "true" }, group.label),
    el("div", keys, group.keys.map((key) => drawKey(pad, group, key))),
  );
}

// Tab reaches one key of each group, and the arrow keys the others.
function moveFocus({ key, target, currentTarget }) {
  const keys = [...currentTarget.querySelectorAll("button:enabled")];
  const [along, down] = [{ ArrowLeft: -1, ArrowRight: 1 }[key], { ArrowUp: -1, ArrowDown: 1 }[key]];
  if (!along && !down) return;
  const distance = (it) => Math.hypot(it.offsetLeft - target.offsetLeft, it.offsetTop - target.offsetTop);
  const beyond = keys.filter((it) => Math.sign(it.offsetTop - target.offsetTop) === down);
  const next = along ? keys.at((keys.indexOf(target) + along) % keys.length) : beyond.sort((a, b) => distance(a) - distance(b))[0];
  next?.focus();
}

function paintGroup(box, state, [typed = ""] = []) {
  box.hidden = !state;
  if (!state) return;
  const field = box.querySelector("input");
  if (field && field.value.trim() !== typed) field.value = typed;
  const keys = [...box.querySelectorAll("button")];
  for (const key of keys) {
    key.disabled = !state.offered.includes(key.value);
    key.setAttribute("aria-pressed", state.values.includes(key.value));
  }
  const stop = box.querySelector(":focus") ?? box.querySelector("[aria-pressed=true]") ?? box.querySelector(":enabled");
  for (const key of keys) key.tabIndex = key === stop ? 0 : -1;
}

const isPending = (pad) => pad.sent !== null && pad.sent.id !== pad.data.heard;
const isEntering = (pad) => Boolean(pad.sent?.is_entered);

function paint(pad) {
  const { texts } = pad.data;
  const shown = pressedKeys(pad.groups, pad.taps);
  for (const [group, box] of pad.boxes) paintGroup(box, shown.get(group), pad.taps[group.name]);
  const missing = whatIsMissing(shown, texts);
  // The page's styles hide or fade the answer by this.
  pad.host.dataset.keypad = missing ? "incomplete" : isPending(pad) ? "pending" : "answered";
  const said = missing || (isPending(pad) ? texts.wait : texts.summary);
  if (pad.summary.textContent !== said) pad.summary.textContent = said;
  pad.button.textContent = texts.enter || texts.clear;
  pad.button.hidden = !pad.button.textContent;
  pad.button.className = texts.enter ? "enter" : "clear";
  pad.button.setAttribute("aria-disabled", Boolean(texts.enter && (missing || isEntering(pad))));
}

function change(pad, taps, isEntered = false) {
  if (isEntering(pad)) return;
  Object.assign(pad, { taps, isTouched: true });
  if (!whatIsMissing(pressedKeys(pad.groups, taps), pad.data.texts)) {
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    pad.sent = { id, taps, is_entered: isEntered };
    post(pad);
  }
  keep(pad);
  paint(pad);
}

// A phone may load the page anew whenever it was locked, so the tab keeps each page's taps.
function keep({ slot, data, isTouched, taps, sent }) {
  if (isTouched) sessionStorage.setItem(slot, JSON.stringify({ key: data.key, taps, sent }));
  else sessionStorage.removeItem(slot);
}

function restore(pad) {
  const { key, taps, sent } = JSON.parse(sessionStorage.getItem(pad.slot)) ?? {};
  if (key !== pad.data.key) return;
  Object.assign(pad, { taps, sent, isTouched: true });
  if (isPending(pad)) post(pad);
}

function post(pad) {
  pad.trigger("message", pad.sent);
  clearTimeout(pad.replyTimer);
  pad.replyTimer = setTimeout(() => isPending(pad) && dispatchEvent(new Event("server-doubted")), REPLY_OVERDUE_MS);
}

function tap(pad, group, value) {
  const { values } = pressedKeys(pad.groups, pad.taps).get(group);
  const toggled = values.includes(value) ? values.filter((it) => it !== value) : [...values, value];
  change(pad, { ...pad.taps, [group.name]: takesOne(group) ? [value] : toggled });
}

function press(pad) {
  if (pad.data.texts.enter) return change(pad, pad.taps, true);
  const emptied = pad.groups.filter((group) => !takesOne(group)).map((group) => [group.name, []]);
  change(pad, { ...pad.taps, ...Object.fromEntries(emptied) });
}

function start(parent) {
  const pad = { host: parent.host, slot: `keypad${location.pathname}`, sent: null, isTouched: false };
  pad.keys = el("div", { class: "groups" });
  pad.summary = el("div", { class: "summary", role: "status" });
  pad.button = el("button", { type: "button", onclick: () => press(pad) });
  pad.root = el("div", { class: "keypad" }, pad.keys, el("div", { class: "foot" }, pad.summary, pad.button));
  pad.keys.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.target.matches("button") && event.preventDefault());
  pad.keys.addEventListener("focusin", () => paint(pad));
  parent.append(pad.root);
  addEventListener("server-heard", () => pad.root.isConnected && isPending(pad) && post(pad));
  return pad;
}

export default function ({ parentElement, data, setTriggerValue }) {
  const isNew = !parentElement.keypad;
  const pad = (parentElement.keypad ??= start(parentElement));
  Object.assign(pad, { data, trigger: setTriggerValue });
  if (isNew) restore(pad);
  pad.root.lang = data.language;
  const look = JSON.stringify([data.groups, data.suits]);
  if (look !== pad.look) {
    Object.assign(pad, { look, groups: data.groups });
    pad.boxes = new Map(data.groups.map((group) => [group, drawGroup(pad, group)]));
    pad.keys.replaceChildren(...pad.boxes.values());
  }
  if (isEntering(pad) && !isPending(pad)) Object.assign(pad, { sent: null, isTouched: false });
  if (!pad.isTouched) pad.taps = data.taps;
  keep(pad);
  paint(pad);
}
