"""The study that a tab has open. Every change is made at once, to the study as it is stored."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import streamlit as st

from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.learning.studies.calls import Style
from schafkopf_tutor.learning.studies.cells import Cell
from schafkopf_tutor.learning.studies.study import Json, Study, edited, read_study
from schafkopf_tutor.store.studies import Studies
from schafkopf_tutor.ui.position_tools import BACK
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

STUDY = "study"
"""The query parameter that names the open study."""


class Removed(NamedTuple):
    cell: Cell
    place: int


@dataclass
class Attention:
    """What this tab is busy with in one study."""

    editing: str | None = None
    adding_after: str | None = None
    removed: list[Removed] = field(default_factory=list)
    focus: str | None = None
    """The key of the element that is to get the keyboard."""


def style_of(visit: Visit) -> Style:
    return Style(visit.language, visit.settings.deck)


def tell(visit: Visit, what: Statement) -> None:
    st.toast(as_text(visit.words.say(what)), duration="long")


def go_to(key: str | None) -> None:
    """To one of the learner's studies, or to their list. A reload then copies nothing again."""
    back = {BACK: st.query_params[BACK]} if BACK in st.query_params else {}
    st.query_params.from_dict({STUDY: key, **back} if key else {})


@guarded
def keep(visit: Visit, study: Study, key: str = "") -> None:
    """Makes it one of the learner's, and opens it."""
    try:
        go_to(Studies(visit.progress).add(study.to_json(), visit.now(), key))
    except RuleError as error:
        tell(visit, error.why)


@dataclass(frozen=True)
class OpenStudy:
    visit: Visit
    key: str
    study: Study
    """As this tab has drawn it."""

    @staticmethod
    def open(visit: Visit, key: str) -> "OpenStudy":
        """Raises `RuleError`."""
        data = Studies(visit.progress).get(key) if key.isalnum() else None
        if data is None:
            raise RuleError(Statement("study.not-here"))
        return OpenStudy(visit, key, read_study(data))

    @property
    def attention(self) -> Attention:
        attention: Attention = st.session_state.setdefault(f"study/{self.key}", Attention())
        return attention

    def widget(self, cell: Cell, name: str) -> str:
        """The key of one of a cell's elements."""
        return f"study-{name}-{self.key}-{cell.id}"

    @guarded
    def change(self, change: Callable[[Study], Study]) -> None:
        def changed(data: Json | None) -> Json:
            # A study that another tab has deleted comes back with the change.
            return change(self.study if data is None else read_study(data)).to_json()

        try:
            Studies(self.visit.progress).change(self.key, changed, self.visit.now())
        except RuleError as error:
            tell(self.visit, error.why)

    def edit(self, before: Cell, after: Cell) -> None:
        def change(study: Study) -> Study:
            study, twin = edited(study, before, after, Random())
            if twin:
                self.attention.editing = twin
                tell(self.visit, Statement("study.both-kept"))
            return study

        self.change(change)

    def add(self, cell: Cell, is_blank: bool) -> None:
        """A blank cell opens its editor."""
        attention, cell = self.attention, self.study.named(cell, Random())

        def change(study: Study) -> Study:
            above = study.place_of(attention.adding_after)
            study = study.added(cell, None if above is None else above + 1)
            attention.adding_after = None
            attention.editing = cell.id if is_blank else None
            attention.focus = self.widget(cell, "editor" if attention.editing else "head")
            return study

        self.change(change)

    def toggle(self, cell: Cell) -> None:
        """Opens the cell's editor, or closes it."""
        attention = self.attention
        attention.editing = None if attention.editing == cell.id else cell.id
        attention.focus = self.widget(cell, "editor" if attention.editing else "edit")

    def add_after(self, cell: Cell) -> None:
        attention = self.attention
        attention.adding_after = None if attention.adding_after == cell.id else cell.id
        attention.focus = "study-adder" if attention.adding_after else None

    def move(self, cell: Cell, step: int) -> None:
        self.change(lambda study: study.moved(cell.id, step))
        self.attention.focus = self.widget(cell, "up" if step < 0 else "down")

    def remove(self, cell: Cell) -> None:
        def change(study: Study) -> Study:
            if (place := study.place_of(cell.id)) is not None:
                self.attention.removed.append(Removed(study.cells[place], place))
                self.attention.focus = "study-undo"
            return study.without(cell.id)

        self.change(change)

    def undo(self) -> None:
        removed = self.attention.removed

        def change(study: Study) -> Study:
            cell, place = removed[-1]
            if study.place_of(cell.id) is not None:
                cell = study.named(cell, Random())
            study = study.added(cell, place)
            removed.pop()
            self.attention.focus = self.widget(cell, "head")
            return study

        if removed:
            self.change(change)
