"""How one party played one deal of a duplicate."""

from typing import Any

from pydantic import BaseModel

from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.deal import Deal


class Result(BaseModel):
    """With all that a comparison shows, so that it need not replay a hundred deals."""

    record: dict[str, Any]
    contract: str | None
    declarer: int | None
    points: int | None
    """The declaring side's."""
    payout: tuple[int, ...]
    """By seat."""

    @staticmethod
    def of(deal: Deal) -> "Result":
        bill = deal.bill
        assert bill is not None
        return Result(
            record=write_record(deal).to_json(),
            contract=deal.contract.code if deal.contract else None,
            declarer=deal.declarer,
            points=bill.points,
            payout=bill.payout,
        )

    @property
    def deal(self) -> Deal:
        return load_deal(parse_record(self.record))
