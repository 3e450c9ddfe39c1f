"""Sheepshead habits at a Schafkopf table. They reply only where a question names them as traps."""

from schafkopf.cards import Suit
from schafkopf.rules.contracts import Contract, Kind
from schafkopf.rules.game import Game
from schafkopf.rules.order import CardOrder, card_order
from schafkopf_tutor.learning.exercises.rule_model import Case, Facts, Misconception


class _SheepsheadHabit(Misconception):
    section = "misconception-sheepshead"
    topic = "sheepshead-habit"


class DiamondsAreTrump(_SheepsheadHabit):
    id = "diamonds-are-trump"

    def order(self, game: Game) -> CardOrder:
        if game.contract.kind is not Kind.SAUSPIEL:
            return game.order
        return card_order(game.rules.deck, Contract(Kind.SOLO, Suit.SCHELLEN))

    def evidence(self, case: Case) -> Facts | None:
        return case.regrouped(self.order(case.game))


class DeclarerTakesTwoShares(_SheepsheadHabit):
    id = "declarer-takes-two-shares"

    def payout(self, value: int, seats: int, side: tuple[int, ...]) -> tuple[int, ...]:
        first = side[0] if len(side) > 1 else None
        shares = enumerate(super().payout(value, seats, side))
        return tuple(share * (2 if seat == first else 1) for seat, share in shares)
