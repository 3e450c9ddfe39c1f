function drawButton(table, choice, kind) {
  return el(
    "button",
    {
      type: "button",
      class: classes(kind, choice.mark),
      "data-choice": choice.id,
      "data-key": `choice/${choice.id}`,
      disabled: !table.data.live && "",
      // A tool that leads nowhere keeps its place and the keyboard's focus.
      "aria-disabled": kind === "tool" && choice.mark === "dim" && "true",
      onclick: () => send(table, { choice: choice.id }),
    },
    MARK_SIGNS[choice.mark] && el("span", { "aria-label": table.data.labels[choice.mark] }, `${MARK_SIGNS[choice.mark]} `),
    choice.label,
  );
}

function drawConfirm(table, selection) {
  const isComplete = selection.count === null || selection.count === table.selected.length;
  return el(
    "button",
    {
      type: "button",
      class: "choice confirm",
      "data-confirm": "",
      "data-key": "confirm",
      disabled: !isComplete && "",
      onclick: () => send(table, { cards: table.selected }),
    },
    selection.confirm,
  );
}

function drawQuestion(table, scene) {
  const buttons = [
    ...scene.choices.map((choice) => drawButton(table, choice, "choice")),
    scene.selection && table.data.live && drawConfirm(table, scene.selection),
  ].filter(Boolean);
  return [
    scene.prompt && el("p", { class: "prompt" }, scene.prompt),
    buttons.length > 0 && el("div", { class: "choices", onkeydown: moveFocus }, buttons),
  ];
}

function drawMessage(table, message) {
  const tool = message.tool ? [" ", drawButton(table, message.tool, "link")] : [];
  return el(
    "div",
    { class: `message ${message.tone}` },
    message.title && el("strong", {}, `${message.title} `),
    message.text,
    message.rows.length === 0 && tool,
    message.quote && el("blockquote", {}, message.quote),
    message.rows.length > 0 && [el("div", { class: "rows" }, message.rows.map((row) => drawRow(table, row))), ...tool],
  );
}

function drawSheet(table, sheet) {
  const tool = (at) => (sheet.tools[at] ? drawButton(table, sheet.tools[at], "link") : "");
  const withTool = (cells, at) => (sheet.tools.length ? [...cells, tool(at)] : cells);
  const line = (cells, tag) => el("tr", {}, cells.map((cell) => el(cell ? tag : "td", {}, cell)));
  return el(
    "table",
    { class: "sheet" },
    el("caption", {}, sheet.title),
    sheet.head.length > 0 && el("thead", {}, line(withTool(sheet.head), "th")),
    el("tbody", {}, sheet.lines.map((cells, at) => line(withTool(cells, at), "td"))),
    sheet.total.length > 0 && el("tfoot", {}, line(sheet.total, "td")),
  );
}

function drawTools(table, scene) {
  const skip = { type: "button", class: "tool", "data-skip": "", onclick: () => skipAhead(table) };
  const tools = table.queue.length
    ? [el("button", skip, table.data.labels.skip)]
    : scene.tools.map((tool) => drawButton(table, tool, "tool"));
  return tools.length > 0 && el("div", { class: "tools" }, tools);
}

// Beneath the hand, a long question would push the coach off a phone's screen.
function hasMenu({ steady, choices, selection, felt }) {
  const isBare = () => !felt.last_trick && !hasOpenHands(felt) && !felt.players.some((player) => player.played);
  return steady && (choices.length > 2 || selection) && isBare();
}

function drawBar(table, scene) {
  const [question, tools] = [drawQuestion(table, scene), drawTools(table, scene)];
  if (!hasMenu(scene)) return el("div", { class: "bar" }, question, tools);
  return [el("div", { class: "menu" }, question), el("div", { class: "bar" }, tools)];
}

function drawSide(table, scene) {
  return el(
    "div",
    { class: "side" },
    !scene.steady && drawTools(table, scene),
    scene.messages.map((message) => drawMessage(table, message)),
    scene.sheets.map((sheet) => drawSheet(table, sheet)),
  );
}
