"""A game's cards and rules, translated for the kernels and back."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from schafkopf.cards import TOTAL_POINTS, Card, Cards, Rank
from schafkopf.rules.bill import price, total
from schafkopf.rules.contracts import Goal
from schafkopf.rules.game import Game
from schafkopf.rules.results import (
    WINNING_POINTS,
    Runners,
    Verdict,
    least_runners,
    runner_trumps,
)
from schafkopf.rules.table import Table
from schafkopf.search.kernels import layout
from schafkopf.search.kernels.layout import GAME, UNSEEN_UNDER, Array, Record

_AIMS = {
    Goal.POINTS: layout.POINTS,
    Goal.SHOWN_HAND: layout.POINTS,
    Goal.EVERY_TRICK: layout.TOUT,
    Goal.NO_TRICK: layout.BETTEL,
    Goal.NOT_MOST_POINTS: layout.RAMSCH,
    Goal.FEWEST_POINTS: layout.LEASTER,
}


class Encoding:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.deck = game.order.sort(game.rules.deck)
        self.place = game.order.place
        self.record: Record = np.zeros(1, GAME)[0]
        self._describe_play()
        self._describe_grades()
        self._describe_prices()

    def mask(self, cards: Iterable[Card | None]) -> int:
        return sum(1 << self.place(card) for card in cards if card)

    def cards(self, mask: int) -> Cards:
        return tuple(card for place, card in enumerate(self.deck) if int(mask) >> place & 1)

    def places(self, cards: Iterable[Card]) -> Array:
        return np.array([self.place(card) for card in cards], np.int64)

    def history(self, table: Table) -> Array:
        """The cards played so far."""
        plays = (laid for trick in (*table.tricks, table.trick) for laid in trick.plays)
        places = [UNSEEN_UNDER if laid.under else self.place(laid.card) for laid in plays]  # type: ignore[arg-type]
        return np.array(places, np.int64)

    def translate(self, masks: Array, source: "Encoding") -> Array:
        """A copy of `masks`, which are in the order of `source`, in this game's order."""
        shifts: dict[int, int] = {}
        for place, card in enumerate(source.deck):
            shift = self.place(card) - place
            shifts[shift] = shifts.get(shift, 0) | 1 << place
        result = np.zeros_like(masks)
        for shift, cards in shifts.items():
            result |= (masks & cards) << shift if shift >= 0 else (masks & cards) >> -shift
        return result

    def _describe_play(self) -> None:
        game, rules, order = self.game, self.game.rules, self.game.order
        contract, group = game.contract, game.called_group
        fields = {
            "seats": rules.seats,
            "hand_size": rules.hand_size,
            "aim": _AIMS[contract.goal],
            "deck": self.mask(self.deck),
            "trumps": self.mask(order.trumps),
            "fat": self.mask(card for card in self.deck if card.rank <= Rank.TEN),
            "courts": self.mask(c for c in order.trumps if c.rank in (Rank.OBER, Rank.UNTER)),
            "has_blind": rules.has_blind,
            "partner_card": self.mask([contract.partner_card]),
            "called": self.mask([game.called]),
            "called_suit": self.mask(order.members(group) if group else ()),
            "kept_ace": self.mask([game.kept_ace]),
            "may_run_away": rules.may_run_away,
            "may_withhold": rules.withhold_sow,
            "has_hold_card": game.has_hold_card,
            "needs_trick": (
                rules.bury_needs_trick if contract.has_sides else rules.leaster_needs_trick
            ),
            "price": game.base_price,
        }
        for name, value in fields.items():
            self.record[name] = value
        for place, card in enumerate(self.deck):
            self.record["points"][place] = card.points
            self.record["group"][place] = self.mask(order.members(order.group(card)))

    def _describe_grades(self) -> None:
        rules = self.game.rules
        steps = {layout.WON: (rules.hand_size, True)}
        if self.record["aim"] == layout.POINTS:
            steps[layout.WON] = (WINNING_POINTS, False)
            steps[layout.WON_SCHNEIDER] = (TOTAL_POINTS - rules.defenders_schneider_at, False)
            if rules.declarers_schneider_at is not None:
                steps[layout.LOST] = (rules.declarers_schneider_at + 1, False)
            if rules.schwarz:
                by_tricks = rules.schwarz == "no-trick"
                steps[layout.LOST_SCHNEIDER] = (1, by_tricks)
                everything = rules.hand_size if by_tricks else TOTAL_POINTS
                steps[layout.WON_SCHWARZ] = (everything, by_tricks)
        self.record["worst_grade"], self.record["best_grade"] = min(steps) - 1, max(steps)
        for grade, (need, by_tricks) in steps.items():
            self.record["needs"][grade], self.record["by_tricks"][grade] = need, by_tricks

    def _describe_prices(self) -> None:
        game, record = self.game, self.record
        trumps = runner_trumps(game)
        record["runners"] = len(trumps)
        for grade in range(record["worst_grade"], record["best_grade"] + 1):
            beyond = max(grade - layout.WON, layout.LOST - grade)
            result = Verdict(grade >= layout.WON, schneider=beyond > 0, schwarz=beyond > 1)
            for length in range(len(trumps) + 1):
                run = Runners(trumps[:length], True, least_runners(game))
                record["prices"][grade, length] = total(price(game, result, run))


encode = lru_cache(maxsize=256)(Encoding)
