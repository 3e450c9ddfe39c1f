"""All of one learner's progress as plain data, without the ids of any one database."""

from datetime import date, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, FiniteFloat, NaiveDatetime

from schafkopf_tutor.progress.settings import Settings

Json = dict[str, Any]
Count = Annotated[int, Field(ge=0, lt=2**31)]


def _readable(settings: Json) -> Json:
    Settings.model_validate(settings)
    return settings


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


class SittingRow(Row):
    plan: Json
    revision: Count
    started_at: NaiveDatetime
    deals: Annotated[list[DealRow], Field(min_length=1)]

    @property
    def advance(self) -> tuple[int, datetime]:
        return self.revision, max(deal.saved_at for deal in self.deals)


class Archive(Row):
    settings: Annotated[Json, AfterValidator(_readable)] = {}
    attempts: list[AttemptRow] = []
    bookmarks: list[BookmarkRow] = []
    own_tables: list[OwnTableRow] = []
    sittings: list[SittingRow] = []

    @property
    def deal_count(self) -> int:
        return sum(len(sitting.deals) for sitting in self.sittings)
