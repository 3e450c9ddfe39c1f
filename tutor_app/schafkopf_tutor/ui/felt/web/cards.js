const MARK_SIGNS = { right: "✓", wrong: "✕", missed: "!", hint: "★" };

// Pictures are moved from one drawing to the next, since a fresh image would flicker.
function picture(table, code) {
  const spare = table.sparePictures.get(code)?.pop();
  const svg = code ? table.data.cards[code].svg : table.data.back;
  if (spare?.svg === svg) return spare;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return Object.assign(el("img", { src, alt: "", draggable: "false", decoding: "sync" }), { svg });
}

function keepPictures(table) {
  table.sparePictures = new Map();
  for (const image of table.root.querySelectorAll(".card > img")) {
    const code = image.parentElement.dataset.card ?? null;
    table.sparePictures.set(code, [...(table.sparePictures.get(code) ?? []), image]);
  }
}

function spokenName(table, face) {
  const { cards, labels } = table.data;
  const name = face.card ? cards[face.card].name : labels["face-down"];
  const values = face.values.map((value) => value.meaning);
  return [name, face.trump && labels.trump, labels[face.mark], face.note, ...values].filter(Boolean).join(", ");
}

// The style writes the figure, since the card's spoken name says it in full.
function drawValue({ kind, text, is_best }) {
  return el("span", { class: classes("value", kind, is_best && "best"), "data-text": text });
}

function drawLegend(legend) {
  return el("div", { class: "legend" }, legend.map((it) => el("p", {}, el("span", { class: `value ${it.kind}` }, it.text), " ", it.meaning)));
}

function drawCard(table, face, rowId) {
  const clickable = rowId && face.card && table.data.live;
  const selection = clickable && table.scene.selection;
  const place = selection ? table.selected.indexOf(face.card) : -1;
  const note = place >= 0 && selection.ordered ? String(place + 1) : face.note;
  const name = spokenName(table, face);
  const role = clickable
    ? {
        type: "button",
        "data-key": `${rowId}/${face.card}`,
        "aria-pressed": selection ? String(place >= 0) : null,
        onclick: () => clickCard(table, face.card, rowId),
      }
    : { role: "img" };
  return el(
    clickable ? "button" : "span",
    {
      class: classes("card", face.mark, place >= 0 && "selected", face.trump && "trump"),
      "data-card": face.card,
      "aria-label": name,
      title: name,
      ...role,
    },
    picture(table, face.card),
    face.trump && el("span", { class: "trump-sign" }, "T"),
    MARK_SIGNS[face.mark] && el("span", { class: "mark-sign" }, MARK_SIGNS[face.mark]),
    face.values.length > 0 && el("span", { class: "values" }, face.values.map(drawValue)),
    note && el("span", { class: "note" }, note),
  );
}

// Cards overlap as far as they must, and break into even lines when there are too many.
function columns(count, most) {
  const perLine = Math.ceil(count / Math.ceil(count / most));
  return `${perLine > 1 ? `repeat(${perLine - 1}, minmax(0, var(--step)))` : ""} var(--card)`;
}

function drawFan(table, faces, rowId, most = { narrow: 10, wide: 16 }) {
  const count = Math.max(faces.length, 1);
  const style = `--narrow: ${columns(count, most.narrow)}; --wide: ${columns(count, most.wide)}`;
  const cards = faces.map((face) => drawCard(table, face, rowId));
  return el("div", { class: "fan", style, onkeydown: moveFocus }, cards);
}

function drawRow(table, row, kind) {
  return el(
    "div",
    {
      class: classes("row", kind, row.small && "small"),
      role: "group",
      "aria-label": row.label || null,
      "data-row": row.id || null,
    },
    row.label && el("div", { class: "row-label", "aria-hidden": "true" }, row.label),
    drawFan(table, row.cards, row.id),
    row.legend.length > 0 && drawLegend(row.legend),
  );
}

function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target);
  if (!step || at < 0) return;
  event.preventDefault();
  buttons.at((at + step) % buttons.length).focus();
}
