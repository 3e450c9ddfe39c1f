"""Scenes as the browser gets them, and its answers as Python gets them."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from schafkopf.art import back_svg, card_svg
from schafkopf.cards import Card, Pattern
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.scene import Answer, Choice, Row, Scene

_LABELS = ("trump", "face-down", "to-move", "skip", "right", "wrong", "missed", "hint", "winner")


def payload(scenes: Sequence[Scene], words: Wording) -> dict[str, Any]:
    """Only cards that are face up in one of the scenes get their name and picture sent."""
    shown: set[Card] = set()

    def plain(value: Any) -> Any:
        if isinstance(value, Card):
            shown.add(value)
            return value.code(words.pattern)
        if isinstance(value, tuple):
            return [plain(item) for item in value]
        if isinstance(value, Choice):
            return {"id": value.id, "label": value.label, "mark": value.mark}
        if is_dataclass(value):
            return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
        return value

    return {
        "scenes": [plain(scene) for scene in scenes],
        "cards": {
            card.code(words.pattern): {
                "id": card.code("german"),
                "name": words.label(card),
                "svg": _picture(card, words.pattern, words.language),
            }
            for card in sorted(shown)
        },
        "back": back_svg(),
        "labels": {name: words(f"table.{name}") for name in _LABELS},
        "language": words.language,
        "deck": words.pattern,
    }


def read_answer(event: Mapping[str, Any], scene: Scene, pattern: Pattern) -> Answer | None:
    """The answer in `event`, or None if `scene` did not offer it."""
    if choice := event.get("choice"):
        return next((button.answer for button in scene.buttons if button.id == choice), None)
    hands = (Row(it.cards, id=it.row) for it in (scene.felt.players if scene.felt else ()))
    rows = [row for row in (*scene.rows, *hands) if row.id and event.get("row") in (None, row.id)]
    clickable = {f.card.code(pattern): f.card for row in rows for f in row.cards if f.card}
    codes = event.get("cards")
    if not rows or not isinstance(codes, list) or not all(str(c) in clickable for c in codes):
        return None
    cards = tuple(dict.fromkeys(clickable[code] for code in codes))
    needed = scene.selection.count if scene.selection else 1
    return Answer(cards=cards, row=event.get("row")) if needed in (None, len(cards)) else None


@cache
def _picture(card: Card, pattern: Pattern, language: Language) -> str:
    return card_svg(card, pattern, language)
