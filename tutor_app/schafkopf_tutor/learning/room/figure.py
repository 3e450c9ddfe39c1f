"""A scene as a still picture in HTML. It is measured in ems, so it fits a page or a wall."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element

from schafkopf.art import back_svg, card_svg
from schafkopf.cards import Card, Pattern, parse_card
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.shared.html import chips, svg_address, tag
from schafkopf_tutor.shared.scene import Answer, Face, Felt, Player, Row, Scene, Sheet

_PLACES = {
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
    5: ("bottom", "left", "top-left", "top-right", "right"),
}
_SIGNS = {"right": "✓", "wrong": "✕", "missed": "!", "hint": "★"}
_BACK = "back"


def style(*names: str) -> str:
    """The figure's own, and these further style sheets of this folder."""
    folder = files(__package__)
    return "\n".join((folder / f"{it}.css").read_text("utf-8") for it in ("figure", *names))


def pictures(page: Element, language: Language) -> str:
    """Styles that give the cards in `page` their pictures, so that each is sent only once."""
    names = sorted({name for it in page.iter() if (name := it.get("data-picture"))})
    return "\n".join(_picture(name, language) for name in names)


def figure(scene: Scene, words: Wording) -> Element:
    """The cards of `scene`, without its prompt, choices and messages."""
    earlier = [it for it in scene.rows if it.small and not it.id] if scene.felt else []
    now = (_row(it, words) for it in scene.rows if it not in earlier)
    felt = [_felt(scene.felt, words)] if scene.felt else []
    past = [tag("div", *(_row(it, words) for it in earlier), css="earlier")] if earlier else []
    return tag(
        "figure",
        tag("figcaption", *(tag("span", it) for it in scene.banner)),
        tag(
            "div",
            *past,
            tag("div", *felt, *now, *map(_sheet, scene.sheets), css="now"),
            css="cards",
        ),
    )


def has_cards(scene: Scene) -> bool:
    return bool(scene.felt or scene.rows or scene.sheets)


def answer_label(question: Question, answer: Answer, words: Wording) -> Element:
    """Its words, or its cards."""
    if label := question.choices().get(answer.choice or ""):
        return tag("span", words.say(label), css="answer")
    if not answer.cards:
        return tag("span", words("exercise.none"), css="answer")
    if question.shape == "card":
        return tag("span", words.label(answer.cards[0]), css="answer")
    cards = answer.cards if question.shape == "order" else question.game.order.sort(answer.cards)
    return tag("span", *chips(words, cards), css="answer")


def _card(face: Face, words: Wording) -> Element:
    card: Card | None = face.card
    name = words.label(card) if card else words("table.face-down")
    code = f"{words.pattern}-{card.code('german')}" if card else _BACK
    parts = [tag("span", css="picture", role="img", **{"aria-label": name, "data-picture": code})]
    if face.trump:
        parts.append(tag("span", "T", css="trump-sign", title=words("table.trump")))
    if face.mark in _SIGNS:
        parts.append(tag("span", _SIGNS[face.mark], css="mark-sign"))
    if face.note:
        parts.append(tag("span", face.note, css="note"))
    return tag("span", *parts, css=f"card {face.mark or ''}".strip())


def _fan(cards: Iterable[Face], words: Wording) -> Element:
    return tag("span", *(_card(it, words) for it in cards), css="fan")


def _row(row: Row, words: Wording) -> Element:
    css = "row small" if row.small else "row"
    return tag("div", tag("div", row.label, css="label"), _fan(row.cards, words), css=css)


def _sheet(sheet: Sheet) -> Element:
    lines = [(sheet.head, "th"), *((it, "td") for it in sheet.lines), (sheet.total, "th")]
    rows = (tag("tr", *(tag(name, it) for it in cells)) for cells, name in lines if cells)
    return tag("table", tag("caption", sheet.title), *rows)


def _felt(felt: Felt, words: Wording) -> Element:
    places = _PLACES[len(felt.players)]
    seats = (_seat(it, place, words) for it, place in zip(felt.players, places, strict=True))
    middle = [_row(felt.middle, words)] if felt.middle else []
    trick = tag("div", *middle, *_laid(felt, words), css="trick")
    corners = (
        tag("div", _row(row, words), css=f"corner {name}")
        for name, row in (("aside", felt.aside), ("last-trick", felt.last_trick))
        if row
    )
    return tag("div", *seats, trick, *corners, css=f"felt seats-{len(places)}")


def _laid(felt: Felt, words: Wording) -> Iterator[Element]:
    """Numbered, since a still picture does not show which card came first."""
    count = len(felt.players)
    for turn in range(count):
        at = (felt.leader + turn) % count
        if played := felt.players[at].played:
            card = _card(played, words)
            card.append(tag("span", str(turn + 1), css="turn"))
            yield tag("div", card, css=f"laid {_PLACES[count][at]}")


def _seat(player: Player, place: str, words: Wording) -> Element:
    is_open = any(it.card for it in player.cards)
    plate = tag("div", tag("b", player.name), tag("small", player.score), css="plate")
    if player.to_move:
        plate.set("class", "plate to-move")
    return tag(
        "div",
        *([_fan(player.cards, words)] if is_open else []),
        plate,
        tag("div", *(tag("span", it.text, css=it.style) for it in player.tags), css="tags"),
        tag("div", player.says, css="says"),
        css=f"seat {place}",
    )


@cache
def _picture(name: str, language: Language) -> str:
    svg = back_svg()
    if name != _BACK:
        pattern: Pattern = "french" if name.startswith("french") else "german"
        svg = card_svg(parse_card(name.partition("-")[2]), pattern, language)
    return f'[data-picture="{name}"] {{ content: url("{svg_address(svg)}"); }}'
