"""Widgets that show one thing of a cell, and store it as soon as it is changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import streamlit as st

from schafkopf_tutor.learning.studies.cells import LONGEST_LINE, Cell
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.studies.open_study import OpenStudy

T = TypeVar("T")


def bound(key: str, stored: T, on_change: Callable[[T], None]) -> dict[str, Any]:
    """A widget's key and callback. It follows what is stored, which another tab may change."""
    # Setting it every time would wipe what is being typed.
    if key not in st.session_state or st.session_state[key] != stored:
        st.session_state[key] = stored
    return {"key": key, "on_change": guarded(lambda: on_change(st.session_state[key]))}


@dataclass(frozen=True)
class Fields:
    """Without a `change`, a widget sets the field of the cell that has its name."""

    opened: OpenStudy
    cell: Cell

    def line(
        self,
        name: str,
        label: str,
        stored: str,
        change: Callable[[str], Cell] | None = None,
        longest: int = LONGEST_LINE,
    ) -> None:
        st.text_input(label, max_chars=longest, **self._bound(name, stored, change))

    def paragraphs(self, name: str, label: str, stored: str, longest: int) -> None:
        st.text_area(label, max_chars=longest, **self._bound(name, stored, None))

    def switch(self, name: str, label: str, stored: bool) -> None:
        st.checkbox(label, **self._bound(name, stored, None))

    def select(
        self,
        name: str,
        label: str,
        labels: Mapping[T, str],
        stored: T,
        change: Callable[[T], Cell] | None = None,
    ) -> None:
        widget = self._bound(name, stored, change)
        st.selectbox(label, labels, format_func=labels.__getitem__, filter_mode=None, **widget)

    def _bound(self, name: str, stored: T, change: Callable[[T], Cell] | None) -> dict[str, Any]:
        def store(value: T) -> None:
            self.opened.edit(
                self.cell, change(value) if change else self.cell.changed(**{name: value})
            )

        return bound(self.opened.widget(self.cell, name), stored, store)
