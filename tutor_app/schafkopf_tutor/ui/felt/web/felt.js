// Where each player sits, clockwise from the bottom.
const PLACES = {
  3: ["bottom", "top-left", "top-right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "left", "top-left", "top-right", "right"],
};

function hasOpenHands(felt) {
  return felt?.players.some((player) => player.cards.some((face) => face.card));
}

function drawSeat(table, player, place) {
  const isOpen = player.cards.some((face) => face.card);
  const turn = player.to_move && el("span", { class: "unseen" }, table.data.labels["to-move"]);
  const plate = el(
    "div",
    { class: classes("plate", player.to_move && "to-move") },
    el("span", { class: "name", title: player.name }, player.name, turn),
    el("span", { class: "score" }, player.score),
  );
  const tags = player.tags.map((tag) => el("span", { class: `tag ${tag.style}` }, tag.text));
  const most = isOpen && ["left", "right"].includes(place) ? { narrow: 5, wide: 12 } : { narrow: 12, wide: 12 };
  const fan = player.cards.length > 0 && drawFan(table, player.cards, null, most);
  const tap = ({ target }) => {
    const code = target.closest("[data-card]")?.dataset.card;
    if (code) clickCard(table, code, player.row);
  };
  const taps = player.row && table.data.live ? { "data-tapped": player.row, onclick: tap } : {};
  return el(
    "div",
    { class: `seat ${place}`, "data-place": place },
    el("div", { class: isOpen ? "open-hand" : "backs", "aria-hidden": !isOpen && "true", ...taps }, fan),
    plate,
    el("div", { class: "tags" }, tags),
    player.says && el("div", { class: "says" }, player.says),
  );
}

function drawTrick(table, felt, places) {
  const count = felt.players.length;
  const inOrder = felt.players.map((_, turn) => (felt.leader + turn) % count);
  const laid = inOrder.map((index) => {
    const { played, name } = felt.players[index];
    const attributes = { "data-from": places[index], role: "group", "aria-label": name };
    return played && el("div", { class: `laid ${places[index]}`, ...attributes }, drawCard(table, played));
  });
  const middle = felt.middle && drawRow(table, felt.middle, "middle");
  return el("div", { class: "trick" }, middle, laid, felt.outcome && drawOutcome(felt.outcome));
}

function drawOutcome({ title, figure, tone }) {
  return el("div", { class: `outcome ${tone}` }, el("span", {}, title), el("b", {}, figure));
}

function drawFelt(table, felt) {
  const places = PLACES[felt.players.length];
  const seats = (...wanted) =>
    places.map((place, i) => wanted.includes(place) && drawSeat(table, felt.players[i], place));
  const corner = (row, kind) => el("div", { class: "corner" }, row && drawRow(table, row, kind));
  return el(
    "div",
    { class: `felt seats-${places.length}` },
    el("div", { class: "far-side" }, seats("top-left", "top", "top-right")),
    el("div", { class: "flank" }, seats("left")),
    drawTrick(table, felt, places),
    el("div", { class: "flank" }, seats("right")),
    el(
      "div",
      { class: "near-side" },
      corner(felt.aside, "aside"),
      seats("bottom"),
      corner(felt.last_trick, "last-trick"),
    ),
  );
}
