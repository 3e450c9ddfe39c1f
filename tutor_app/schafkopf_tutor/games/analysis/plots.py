"""What the Plotly figures of reviews and progress share. Font colours are left to the theme."""

from typing import Any

from schafkopf.text import formats
from schafkopf.text.wording import Wording

Figure = dict[str, Any]

GREEN, SAND, GOLD, ORANGE, RED = "#2f9663", "#b3a78c", "#d9a520", "#e0712c", "#cf4436"
"""All stand out against the light and the dark page."""
_CLEAR, _GRID = "rgba(0,0,0,0)", "rgba(136,136,136,0.25)"


def figure(
    words: Wording, traces: list[Figure], height: int, x: Figure, y: Figure, **layout: Any
) -> Figure:
    # A chart that can be dragged would catch the finger that scrolls the page.
    still = {"fixedrange": True, "automargin": True, "gridcolor": _GRID, "zeroline": False}
    plain = {
        "height": height,
        "margin": {"l": 0, "r": 8, "t": 8, "b": 0},
        "paper_bgcolor": _CLEAR,
        "plot_bgcolor": _CLEAR,
        "separators": "".join(formats.separators(words.language)),
        "dragmode": False,
        "showlegend": any("name" in trace for trace in traces),
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"},
        "barcornerradius": 4,
        "xaxis": still | x,
        "yaxis": still | y,
    }
    return {"data": traces, "layout": plain | layout}


def per_cent(words: Wording) -> Figure:
    """For an axis."""
    return {"ticksuffix": formats.percent_sign(words.language)}
