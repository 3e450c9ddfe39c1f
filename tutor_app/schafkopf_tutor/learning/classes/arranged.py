"""A deal that a teacher has arranged, so that every pupil gets the same cards in the same seat."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.deal import Deal


class ArrangedDeal(NamedTuple):
    deal: Deal
    """As it stands when the pupil sits down."""
    seat: int
    table_name: str = ""
    open_hands: bool = False

    def to_json(self) -> dict[str, Any]:
        return {
            "version": 1,
            "record": write_record(self.deal).to_json(),
            "seat": self.seat,
            "table_name": self.table_name,
            "open_hands": self.open_hands,
        }

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "ArrangedDeal":
        deal = load_deal(parse_record(data["record"]))
        return ArrangedDeal(deal, data["seat"], data["table_name"], data["open_hands"])
