"""Odds as Plotly bar charts that need no hovering: each bar carries its figure."""

from typing import Any

from schafkopf.text.catalogue import Language
from schafkopf_tutor.learning.reference.odds import Chart, percent

# Both stand out against the light and the dark page.
_STRESSED, _PLAIN = "#2f9663", "#b3a78c"
_HEADROOM = 1.16
_MOST_BARS_WITH_SIGN = 7
"""On a phone, more bars leave no room for a per cent sign on each."""


def bar_chart(chart: Chart, language: Language) -> dict[str, Any]:
    """A Plotly figure. Font colours are left to the page's theme."""
    heights = [float(100 * bar.chance) for bar in chart.bars]
    sign = len(chart.bars) <= _MOST_BARS_WITH_SIGN
    bars = {
        "type": "bar",
        "x": [bar.label for bar in chart.bars],
        "y": heights,
        "text": [percent(bar.chance, language, sign) for bar in chart.bars],
        "textposition": "outside",
        "textfont": {"size": 13},
        "constraintext": "none",
        "cliponaxis": False,
        "marker": {"color": [_STRESSED if bar.stressed else _PLAIN for bar in chart.bars]},
    }
    layout = {
        "height": 250,
        "margin": {"l": 0, "r": 0, "t": 4, "b": 0},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "bargap": 0.2 if len(heights) > 3 else 0.5,
        "barcornerradius": 4,
        "xaxis": {
            "type": "category",
            "title": {"text": chart.axis, "standoff": 12},
            "tickfont": {"size": 14},
        },
        "yaxis": {"visible": False, "range": [0, _HEADROOM * max(heights)]},
    }
    return {"data": [bars], "layout": layout}
