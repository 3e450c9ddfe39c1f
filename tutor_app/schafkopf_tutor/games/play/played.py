"""A deal as it is saved: its moves, the bots' real reasons, and the help that was used."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Action
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement

Help = Literal["hint", "guard", "undo", "thinking", "open-hands"]


@dataclass(frozen=True)
class PlayedDeal:
    deal: Deal
    reasons: tuple[Statement | None, ...]
    """One for each move; None for a person's, and for those of the set-up."""
    set_up: int = 0
    """How many moves were made before the learner sat down. They cannot be undone."""
    help: frozenset[Help] = frozenset()

    @staticmethod
    def start(deal: Deal) -> "PlayedDeal":
        return PlayedDeal(deal, (None,) * len(deal.moves), set_up=len(deal.moves))

    def after(self, action: Action, reason: Statement | None = None) -> "PlayedDeal":
        return replace(self, deal=self.deal.apply(action), reasons=(*self.reasons, reason))

    def rewind(self, moves: int) -> "PlayedDeal":
        return replace(self, deal=self.deal.rewind(moves), reasons=self.reasons[:moves])

    def with_help(self, kind: Help) -> "PlayedDeal":
        return replace(self, help=self.help | {kind})

    def is_by_person(self, number: int, seat: int) -> bool:
        """Whether that move was made at `seat`, and not by a bot."""
        return self.deal.moves[number].seat == seat and self.reasons[number] is None

    def seen_moves(self, seat: int) -> list[int]:
        """The numbers of the moves that `seat` saw."""
        return [
            number
            for number, move in enumerate(self.deal.moves)
            if self.deal.is_seen_by(move, seat)
        ]

    def to_json(self) -> dict[str, Any]:
        return {
            "version": 1,
            "record": write_record(self.deal).to_json(),
            "reasons": [reason and reason.to_json() for reason in self.reasons],
            "set_up": self.set_up,
            "help": sorted(self.help),
        }

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "PlayedDeal":
        return PlayedDeal(
            load_deal(parse_record(data["record"])),
            tuple(reason and Statement.from_json(reason) for reason in data["reasons"]),
            data["set_up"],
            frozenset(data["help"]),
        )
