"""The boxes of the progress page."""

from typing import Any

import streamlit as st
from plotly import graph_objects  # type: ignore[import-untyped]

from schafkopf_tutor.games.analysis.plots import Figure


def panel(place: Any, name: str, title: str) -> Any:
    box = place.container(key=f"panel-{name}", border=True, height="stretch", gap="xsmall")
    box.subheader(title, anchor=False)
    return box


def plot(figure: Figure, title: str) -> None:
    st.plotly_chart(
        unchecked(figure), config={"displayModeBar": False}, alt=title, key=f"plot-{title}"
    )


def unchecked(figure: Figure) -> Any:
    """Plotly's check of every label would take as long as the rest of the page. A test does it."""
    return graph_objects.Figure(figure, _validate=False)
