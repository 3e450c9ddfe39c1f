"""One description of a picture gives Jupyter's HTML, Markdown and the plain `repr`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from schafkopf.art import back_svg, card_svg
from schafkopf.cards import Card
from schafkopf.rules.actions import spell_card
from schafkopf.text.markdown import as_markdown
from schafkopf.text.wording import Wording

# Styles stand inline and bring their own background: notebooks drop style sheets, and may be dark.
_FELT = (
    "display:inline-flex;flex-direction:column;gap:8px;box-sizing:border-box;max-width:100%;"
    "padding:12px 16px;border-radius:12px;background:#1f5c3f;color:#fbf7ee;"
    "font:14px/1.35 system-ui,sans-serif;overflow-wrap:anywhere"
)
_PAPER = "padding:6px 12px;border-radius:6px;background:#fbf7ee;color:#26221c"
_GOLD, _WON, _LOST = "#ffd666", "#2f9663", "#cf4436"
_CHART_HEIGHT = 110
_PLAIN_BAR = 16
_CARD_WIDTH = 62


class Face(NamedTuple):
    card: Card | None
    """None lies face down."""
    caption: str = ""
    marked: bool = False
    dim: bool = False


@dataclass(frozen=True)
class Text:
    text: str
    bold: bool = False
    code: str = ""
    """Follows the text, for a programmer: how to write the moves that it speaks of."""

    def plain(self, words: Wording) -> str:
        return f"{self.text} {self.code}" if self.code else self.text

    def markdown(self, words: Wording) -> str:
        return f"**{as_markdown(self.text)}**" if self.bold else as_markdown(self.text)

    def html(self, words: Wording) -> str:
        code = f' <div data-code style="display:inline">{escape(self.code)}</div>'
        text = escape(self.text) + (code if self.code else "")
        return _box(f"max-width:540px;font-weight:{700 if self.bold else 400}", text)


@dataclass(frozen=True)
class Row:
    """Cards side by side, under a label."""

    label: str
    faces: tuple[Face, ...]

    def plain(self, words: Wording) -> str:
        codes = " ".join(spell_card(face.card, words.pattern) for face in self.faces)
        return ": ".join(filter(None, (self.label, codes)))

    def markdown(self, words: Wording) -> str:
        names = ", ".join(_name(face.card, words) for face in self.faces)
        return as_markdown(": ".join(filter(None, (self.label, names))))

    def html(self, words: Wording) -> str:
        # On a narrow screen the cards overlap, as in a hand. The last one shows whole.
        cards = "".join(
            _face(it, words, at == len(self.faces)) for at, it in enumerate(self.faces, 1)
        )
        label = _box("margin-bottom:3px;color:#d3e6d9", escape(self.label)) if self.label else ""
        return _box("", label + _box("display:flex;gap:5px", cards))


@dataclass(frozen=True)
class Amounts:
    """Items with their figures, as on a receipt."""

    rows: tuple[tuple[str, str], ...]
    has_total: bool = False

    def plain(self, words: Wording) -> str:
        return "\n".join(f"{amount:>6}  {item}" for item, amount in self.rows)

    def markdown(self, words: Wording) -> str:
        return _table(("", ""), self.rows)

    def html(self, words: Wording) -> str:
        lines = []
        for number, (item, amount) in enumerate(self.rows, start=1):
            is_total = self.has_total and number == len(self.rows)
            style = "display:flex;justify-content:space-between;gap:24px;padding:2px 0"
            if is_total:
                style += ";border-top:1px solid;font-weight:700"
            lines.append(_box(style, _box("", escape(item)) + _box("flex:none", escape(amount))))
        return _box(_PAPER, "".join(lines))


@dataclass(frozen=True)
class Grid:
    """Figures under their headings. Each row starts with its label."""

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def plain(self, words: Wording) -> str:
        lines = (self.head, *self.rows)
        first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
        return "\n".join(
            "  ".join((label.ljust(first), *map(str.rjust, figures, widths))).rstrip()
            for label, *figures in lines
        )

    def markdown(self, words: Wording) -> str:
        return _table(self.head, self.rows)

    def html(self, words: Wording) -> str:
        head = _grid_row(self.head, "columnheader", "font-size:12px;font-weight:700")
        rows = (_grid_row(row, "cell", "border-top:1px solid #8884") for row in self.rows)
        columns = f"grid-template-columns:minmax(0,1fr) repeat({len(self.head) - 1},auto)"
        return _box(f"{_PAPER};display:grid;{columns}", head + "".join(rows), role="table")


class Bar(NamedTuple):
    label: str
    share: float
    figure: str


@dataclass(frozen=True)
class Bars:
    """Chances, each as a bar beneath its label."""

    bars: tuple[Bar, ...]

    def plain(self, words: Wording) -> str:
        return "\n".join(f"{bar.label}: {bar.figure}" for bar in self.bars)

    def markdown(self, words: Wording) -> str:
        return "\n".join(f"- {as_markdown(f'{it.label}: {it.figure}')}" for it in self.bars)

    def html(self, words: Wording) -> str:
        spread = "display:flex;justify-content:space-between;gap:16px;margin-top:4px"
        lines = (
            _box(
                spread, _box("", escape(label)) + _box("flex:none;font-weight:700", escape(figure))
            )
            + _box(
                "margin:2px 0 6px;border-radius:4px;background:#8884",
                _box(f"width:{share:.0%};height:8px;border-radius:4px;background:{_WON}", ""),
            )
            for label, share, figure in self.bars
        )
        return _box(_PAPER, "".join(lines))


class Column(NamedTuple):
    label: str
    won: int
    lost: int

    @property
    def height(self) -> int:
        return self.won + self.lost


@dataclass(frozen=True)
class Chart:
    """How many deals fall into each class, the won ones green and the lost ones red."""

    axis: str
    columns: tuple[Column, ...]

    def plain(self, words: Wording) -> str:
        bars = (f"{it.label:>7} {it.height:>5} {self._bar(it, '#')}" for it in self.columns)
        return "\n".join((self.axis, *map(str.rstrip, bars)))

    def markdown(self, words: Wording) -> str:
        rows = ((it.label, f"{self._bar(it, '█')} {it.height}") for it in self.columns if it.height)
        return _table(("", self.axis), rows)

    def html(self, words: Wording) -> str:
        style = "display:flex;align-items:end;gap:2px;font-size:10px;text-align:center"
        columns = _box(f"{style};overflow-wrap:normal", "".join(map(self._column, self.columns)))
        legend = escape(f"{self.axis} ({words('answer.colours')})")
        axis = _box("margin-top:2px;font-size:12px;text-align:center", legend)
        return _box(_PAPER, columns + axis, role="figure")

    def _bar(self, column: Column, sign: str) -> str:
        return sign * round(_PLAIN_BAR * column.height / self._top)

    @property
    def _top(self) -> int:
        return max(column.height for column in self.columns)

    def _column(self, column: Column) -> str:
        bars = (
            _box(f"height:{_CHART_HEIGHT * count / self._top:.1f}px;background:{colour}", "")
            for count, colour in ((column.won, _WON), (column.lost, _LOST))
        )
        # Two lines, or twelve labels would not fit on a phone.
        label = escape(column.label).replace("–", "–\n")
        foot = _box("border-top:1px solid #888;white-space:pre-line", label)
        return _box(
            "flex:1 1 40px;min-width:0", _box("", str(column.height or "")) + "".join(bars) + foot
        )


Part = Text | Row | Amounts | Grid | Bars | Chart


class Drawable(ABC):
    _words: Wording

    @abstractmethod
    def _parts(self) -> Iterable[Part]: ...

    def __repr__(self) -> str:
        return "\n".join(part.plain(self._words) for part in self._parts())

    def _repr_markdown_(self) -> str:
        return "\n\n".join(part.markdown(self._words) for part in self._parts())

    def _repr_html_(self) -> str:
        return _box(_FELT, "".join(part.html(self._words) for part in self._parts()))


def _table(head: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    first, *others = (" | ".join(map(as_markdown, row)) for row in (head, *rows))
    rule = " | ".join("--:" if at else "---" for at in range(len(head)))
    return "\n".join(f"| {line} |" for line in (first, rule, *others))


def _name(card: Card | None, words: Wording) -> str:
    return words.label(card) if card else words("api.face-down")


def _grid_row(cells: tuple[str, ...], role: str, style: str) -> str:
    label, *figures = map(escape, cells)
    figure = f"{style};padding:2px 0 2px 10px;text-align:right"
    boxes = (
        _box(f"{style};padding:2px 0", label, role),
        *(_box(figure, it, role) for it in figures),
    )
    return _box("display:contents", "".join(boxes), "row")


def _box(style: str, content: str, role: str = "") -> str:
    named = f' role="{role}"' if role else ""
    # The two classes keep MathJax from reading the dollar signs in a name as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore"{named} style="{style}">{content}</div>'


def _face(face: Face, words: Wording, is_last: bool) -> str:
    card = face.card
    svg = card_svg(card, words.pattern, words.language) if card else back_svg()
    name = _name(card, words)
    code = f' data-card="{card.code(words.pattern)}"' if card else ""
    ring = f"box-shadow:0 0 0 3px {_GOLD}" if face.marked else "box-shadow:-1px 0 2px #0005"
    shade = f"brightness({0.6 if face.dim else 1})"
    image = (
        f'<img src="data:image/svg+xml,{quote(svg, safe=" =:/,")}" alt="{name}" title="{name}"'
        f'{code} style="display:block;width:{_CARD_WIDTH}px;max-width:none;margin:0;'
        f'border-radius:5px;filter:{shade};{ring}">'
    )
    weight = "font-weight:700" if face.marked else ""
    caption = _box(
        f"margin-top:3px;font-size:12px;text-align:center;{weight}", escape(face.caption)
    )
    room = f"flex:0 {int(not is_last)} auto;width:{_CARD_WIDTH}px;min-width:0"
    return _box(room, image + (caption if face.caption else ""))
