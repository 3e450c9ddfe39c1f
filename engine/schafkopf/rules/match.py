"""A series of deals: the passing deal, the score sheet, the pot, doublers and the tie-break.

Players keep their numbers for the whole match; seats are counted anew from each deal's forehand.
"""

from dataclasses import dataclass, replace

from schafkopf.rules.bill import Bill
from schafkopf.rules.deal import Deal
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import shuffle


@dataclass(frozen=True)
class Match:
    rules: Rules
    first_forehand: int = 0
    bills: tuple[Bill, ...] = ()

    def seat_of(self, player: int, deal_number: int | None = None) -> int:
        """Where `player` sits in that deal (counted from 0), or in the next one."""
        number = len(self.bills) if deal_number is None else deal_number
        return (player - self.first_forehand - number) % self.rules.seats

    @property
    def games_played(self) -> int:
        return sum(bill.counts_as_game for bill in self.bills)

    @property
    def pot(self) -> int:
        return sum(bill.pot_change for bill in self.bills)

    @property
    def doublers(self) -> int:
        """How many of the coming hands count double."""
        waiting, queued = 0, self.rules.doubled_per_pass
        for bill in self.bills:
            waiting = max(waiting - 1, 0) if bill.counts_as_game else waiting + queued
        return waiting

    @property
    def sheet(self) -> tuple[tuple[int, ...], ...]:
        """Each deal's payout, by player."""
        players = range(self.rules.seats)
        return tuple(
            tuple(bill.payout[self.seat_of(player, number)] for player in players)
            for number, bill in enumerate(self.bills)
        )

    @property
    def totals(self) -> tuple[int, ...]:
        """Each player's score. At the end, what is left in the pot is shared equally."""
        share = self.pot // self.rules.seats if self.is_over else 0
        return tuple(score + share for score in self._scores())

    @property
    def is_over(self) -> bool:
        scores = self._scores()
        return self.games_played >= self.rules.match_length and scores.count(max(scores)) == 1

    def next_deal(self, seed: int) -> Deal:
        if self.is_over:
            raise ValueError("the match is over")
        setup = replace(shuffle(self.rules, seed), pot=self.pot, doubler=self.doublers > 0)
        return Deal.start(setup)

    def after(self, deal: Deal) -> "Match":
        """The match with a finished deal entered on its sheet."""
        bill = deal.bill
        if bill is None:
            raise ValueError("the deal is not finished")
        return replace(self, bills=(*self.bills, bill))

    def _scores(self) -> list[int]:
        sheet = self.sheet
        return [sum(row[player] for row in sheet) for player in range(self.rules.seats)]
