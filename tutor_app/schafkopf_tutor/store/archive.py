"""All of one learner's progress as plain data, without the ids of any one database."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, NaiveDatetime

from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.store.reviews import VERSION as REVIEW_VERSION
from schafkopf_tutor.store.reviews import Summary

Json = dict[str, Any]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Hidden = Literal["removed", "copy"]
"""Why a deal counts only on the score sheet of its match. A copy is listed in another branch."""


class Row(BaseModel):
    """Its fields are the columns of a table. Times are in UTC."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class AttemptRow(Row):
    source: str
    item: str
    cell: str
    answer: str
    correct: bool
    hints: Count
    misconception: str | None
    at: NaiveDatetime
    day: date


class BookmarkRow(Row):
    key: str
    data: Json


class OwnTableRow(Row):
    name: str
    preset: str
    options: Json


class StudyRow(Row):
    key: Annotated[str, Field(pattern="^[a-z0-9]{0,20}$")]
    data: Json
    saved_at: NaiveDatetime


class ReviewRow(Row):
    version: Count
    at: NaiveDatetime
    manner: str
    contract: str
    role: str
    payout: int | None
    decisions: Count
    mistakes: Count
    loss: FiniteFloat
    pack: str
    trumps: Count | None


class MistakeRow(Row):
    key: str
    at: NaiveDatetime
    manner: str
    lesson: str
    data: Json


class DealRow(Row):
    number: Count
    data: Json
    saved_at: NaiveDatetime
    # These two could be worked out again, but that takes seconds for each deal.
    reviews: list[ReviewRow] = []
    mistakes: list[MistakeRow] = []

    @property
    def record(self) -> Json:
        record: Json = self.data.get("record", {})
        return record

    @property
    def is_over(self) -> bool:
        try:
            return load_deal(parse_record(self.record)).is_over
        except RuleError:
            return False

    @property
    def hidden(self) -> Hidden | None:
        return self.data.get("hidden")

    def hide(self, why: Hidden) -> "DealRow":
        summary = ReviewRow(version=REVIEW_VERSION, **Summary(self.saved_at, manner="")._asdict())
        changes = {"data": {**self.data, "hidden": why}, "reviews": [summary], "mistakes": []}
        return self.model_copy(update=changes)

    def unhide(self) -> "DealRow":
        data = {name: value for name, value in self.data.items() if name != "hidden"}
        return self.model_copy(update={"data": data, "reviews": []})

    def equals(self, other: "DealRow | None") -> bool:
        """In its moves and the help that was taken."""
        if other is None or other.number != self.number:
            return False
        return all(self.data.get(name) == other.data.get(name) for name in ("record", "help"))


class SittingRow(Row):
    plan: Json
    revision: Count
    started_at: NaiveDatetime
    deals: Annotated[list[DealRow], Field(min_length=1)]

    @property
    def advance(self) -> tuple[int, int, datetime]:
        last = max(self.deals, key=lambda deal: deal.number)
        return last.number, self.revision, last.saved_at

    def deal(self, number: int) -> DealRow | None:
        return next((deal for deal in self.deals if deal.number == number), None)

    def lists(self, deal: DealRow) -> bool:
        """Whether the list of games shows this deal of it, at the latest after its review."""
        if deal.reviews:
            return any(review.manner for review in deal.reviews)
        return not deal.hidden and (self.plan.get("mode") == "brought" or deal.is_over)


@dataclass(frozen=True)
class Archive:
    """A long past does not fit into memory, so its rows come one by one."""

    settings: Json = field(default_factory=dict)
    attempts: Iterable[AttemptRow] = ()
    bookmarks: Iterable[BookmarkRow] = ()
    own_tables: Iterable[OwnTableRow] = ()
    sittings: Iterable[SittingRow] = ()
    studies: Iterable[StudyRow] = ()


LISTS: dict[str, type[Row]] = {
    "attempts": AttemptRow,
    "bookmarks": BookmarkRow,
    "own_tables": OwnTableRow,
    "sittings": SittingRow,
    "studies": StudyRow,
}
"""The fields of an archive that hold rows."""
