"""One description of a picture gives both Jupyter's HTML and the plain `repr`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from schafkopf.art import back_svg, card_svg
from schafkopf.cards import Card
from schafkopf.rules.actions import spell_card
from schafkopf.text.wording import Wording

# Styles stand inline and bring their own background: notebooks drop style sheets, and may be dark.
_FELT = (
    "display:inline-flex;flex-direction:column;gap:8px;box-sizing:border-box;max-width:100%;"
    "padding:12px 16px;border-radius:12px;background:#1f5c3f;color:#fbf7ee;"
    "font:14px/1.35 system-ui,sans-serif;overflow-wrap:anywhere"
)
_GOLD = "#ffd666"
_CARD_WIDTH = 62


class Face(NamedTuple):
    card: Card | None
    """None lies face down."""
    caption: str = ""
    marked: bool = False


@dataclass(frozen=True)
class Text:
    text: str
    bold: bool = False

    def plain(self, words: Wording) -> str:
        return self.text

    def html(self, words: Wording) -> str:
        return _box(f"max-width:540px;font-weight:{700 if self.bold else 400}", escape(self.text))


@dataclass(frozen=True)
class Row:
    """Cards side by side, under a label."""

    label: str
    faces: tuple[Face, ...]

    def plain(self, words: Wording) -> str:
        codes = " ".join(spell_card(face.card, words.pattern) for face in self.faces)
        return ": ".join(filter(None, (self.label, codes)))

    def html(self, words: Wording) -> str:
        cards = "".join(_face(face, words) for face in self.faces)
        label = _box("margin-bottom:3px;color:#d3e6d9", escape(self.label)) if self.label else ""
        return _box("", label + _box("display:flex;flex-wrap:wrap;gap:5px", cards))


@dataclass(frozen=True)
class Amounts:
    """Items with their figures, as on a receipt."""

    rows: tuple[tuple[str, str], ...]
    has_total: bool = False

    def plain(self, words: Wording) -> str:
        return "\n".join(f"{amount:>6}  {item}" for item, amount in self.rows)

    def html(self, words: Wording) -> str:
        lines = []
        for number, (item, amount) in enumerate(self.rows, start=1):
            is_total = self.has_total and number == len(self.rows)
            style = "display:flex;justify-content:space-between;gap:24px;padding:2px 0"
            if is_total:
                style += ";border-top:1px solid;font-weight:700"
            lines.append(_box(style, _box("", escape(item)) + _box("flex:none", escape(amount))))
        paper = "padding:6px 12px;border-radius:6px;background:#fbf7ee;color:#26221c"
        return _box(paper, "".join(lines))


Part = Text | Row | Amounts


class Drawable(ABC):
    _words: Wording

    @abstractmethod
    def _parts(self) -> Iterable[Part]: ...

    def __repr__(self) -> str:
        return "\n".join(part.plain(self._words) for part in self._parts())

    def _repr_html_(self) -> str:
        return _box(_FELT, "".join(part.html(self._words) for part in self._parts()))


def _box(style: str, content: str) -> str:
    # The two classes keep MathJax from reading the dollar signs in a name as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{content}</div>'


def _face(face: Face, words: Wording) -> str:
    card = face.card
    svg = card_svg(card, words.pattern, words.language) if card else back_svg()
    name = words.label(card) if card else words("api.face-down")
    code = f' data-card="{card.code(words.pattern)}"' if card else ""
    ring = f"box-shadow:0 0 0 3px {_GOLD}" if face.marked else ""
    image = (
        f'<img src="data:image/svg+xml,{quote(svg, safe=" =:/,")}" alt="{name}" title="{name}"'
        f'{code} style="display:block;width:{_CARD_WIDTH}px;margin:0;border-radius:5px;{ring}">'
    )
    colour = f"color:{_GOLD};font-weight:700" if face.marked else ""
    caption = _box(
        f"margin-top:3px;font-size:12px;text-align:center;{colour}", escape(face.caption)
    )
    return _box(f"width:{_CARD_WIDTH}px", image + (caption if face.caption else ""))
