"""The Plotly figures of the progress page."""

from collections.abc import Mapping, Sequence
from datetime import tzinfo
from html import escape

from schafkopf.text.formats import percent
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.phrases import day_name, game_name
from schafkopf_tutor.games.analysis.plots import (
    GOLD,
    GREEN,
    ORANGE,
    RED,
    SAND,
    Figure,
    figure,
    per_cent,
)
from schafkopf_tutor.learning.puzzles.themes import GameName
from schafkopf_tutor.learning.statistics.mastery import Mastery
from schafkopf_tutor.learning.statistics.ratings import Rated
from schafkopf_tutor.learning.statistics.totals import Dealt, Record, Stretch

_HEIGHT, _ROW = 240, 42
_FEW = 12
"""Up to so many, each has its own tick."""


def loss_chart(found: Sequence[Stretch], words: Wording, zone: tzinfo | None) -> Figure:
    def hover(it: Stretch) -> str:
        key = "progress.loss-one" if it.first == it.last else "progress.loss-several"
        day = day_name(it.until.astimezone(zone).date(), words)
        return words(
            key, first=it.first, last=it.last, day=day, loss=percent(it.loss, words.language)
        )

    losses = [100 * it.loss for it in found]
    line = _line([it.last for it in found], losses, list(map(hover, found)))
    x = _counting(words("progress.loss-axis"), found[-1].last)
    return figure(
        words, [line], _HEIGHT, x, {"range": [0, 1.1 * max(*losses, 5)], **per_cent(words)}
    )


def rating_chart(histories: Mapping[GameName, Sequence[Rated]], words: Wording) -> Figure:
    lines = []
    for (game, history), colour in zip(histories.items(), (GREEN, GOLD), strict=False):
        hovers = [f"{day_name(it.day, words)}: {it.rating}" for it in history]
        line = _line([it.puzzles for it in history], [it.rating for it in history], hovers, colour)
        lines.append(line | {"name": f"{game.title()}: {history[-1].rating}"})
    most = max(history[-1].puzzles for history in histories.values())
    x = _counting(words("progress.rating-axis"), most)
    return figure(words, lines, _HEIGHT + 20, x, {"tickformat": "d"})


def results_chart(found: Sequence[Record], words: Wording) -> Figure:
    won = _bars([it.won for it in found], GREEN) | {"name": words("replay.won")}
    lost = _bars([it.lost for it in found], RED) | {"name": words("replay.lost")}
    labels = [game_name(it.game, it.role, words) for it in found]
    totals = [it.won + it.lost for it in found]
    notes = [words("progress.won-of", won=it.won, of=it.won + it.lost) for it in found]
    return _rows(words, [won, lost], labels, notes, max(totals))


def mistakes_chart(counts: Mapping[str, int], words: Wording) -> Figure:
    labels = [words(f"progress.kind-{lesson}") for lesson in counts]
    notes = [f"{count} ×" for count in counts.values()]
    return _rows(words, [_bars(list(counts.values()), ORANGE)], labels, notes, max(counts.values()))


def mastery_chart(found: Sequence[Mastery], titles: Sequence[str], words: Wording) -> Figure:
    shares = [it.share for it in found]
    bars = _bars(shares, [GOLD if it.is_due else GREEN for it in found])
    rest = _bars([1 - share for share in shares], "rgba(136,136,136,0.2)")
    due = f"{words('progress.due')} · "
    notes = [(due if it.is_due else "") + percent(it.share, words.language) for it in found]
    return _rows(words, [bars, rest], titles, notes, 1)


def trumps_chart(dealt: Dealt, words: Wording) -> Figure:
    shares = {
        "yours": ([count / dealt.hands for count in dealt.counts], GREEN),
        "odds": (list(map(float, dealt.chances)), SAND),
    }
    traces = [
        {
            "type": "bar",
            "name": words(f"progress.trumps-{name}"),
            "x": list(range(len(values))),
            "y": [100 * value for value in values],
            "marker": {"color": colour},
            "yhoverformat": ".1f",
        }
        for name, (values, colour) in shares.items()
    ]
    x = {"title": {"text": words("progress.trumps-axis")}, "type": "category"}
    return figure(words, traces, _HEIGHT + 20, x, per_cent(words), hovermode="x unified")


def _counting(title: str, most: int) -> Figure:
    axis: Figure = {"title": {"text": title}, "showgrid": False, "tickformat": "d"}
    return axis | {"dtick": 1} if most <= _FEW else axis


def _line(
    x: Sequence[int], y: Sequence[float], hovers: Sequence[str], colour: str = GREEN
) -> Figure:
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "x": list(x),
        "y": list(y),
        "hovertext": list(hovers),
        "hoverinfo": "text",
        "cliponaxis": False,
        "line": {"color": colour, "width": 2.5},
        "marker": {"size": 8},
    }


def _bars(lengths: Sequence[float], colour: str | list[str]) -> Figure:
    return {
        "type": "bar",
        "orientation": "h",
        "x": list(lengths),
        "y": list(range(len(lengths))),
        "width": 0.3,
        "marker": {"color": colour},
        "hoverinfo": "skip",
    }


def _rows(
    words: Wording, traces: list[Figure], labels: Sequence[str], notes: Sequence[str], most: float
) -> Figure:
    """Each bar has its words above it, since a phone has no room beside it."""
    # Traces are drawn faster than an annotation for each text.
    above = [_texts(labels, 0, "right"), _texts(notes, most, "left")]
    height = _ROW * len(labels) + 12 + 30 * ("name" in traces[0])
    x = {"visible": False, "range": [0, most]}
    y = {"visible": False, "range": [len(labels) - 0.7, -0.7]}
    return figure(words, traces + above, height, x, y, barmode="stack")


def _texts(texts: Sequence[str], x: float, side: str) -> Figure:
    return {
        "type": "scatter",
        "mode": "text",
        "x": [x] * len(texts),
        "y": [row - 0.2 for row in range(len(texts))],
        "text": [escape(text, False) for text in texts],
        "textposition": f"top {side}",
        "textfont": {"size": 14},
        "hoverinfo": "skip",
        "cliponaxis": False,
        "showlegend": False,
    }
