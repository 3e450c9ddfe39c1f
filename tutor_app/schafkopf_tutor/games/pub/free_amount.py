"""An amount that no rule of the table gives: a penalty, or a game that the app does not know."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from schafkopf.rules.bill import Bill
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError

MOST_DIGITS = 5


class FreeAmount(BaseModel):
    model_config = ConfigDict(frozen=True)

    payers: tuple[int, ...]
    receivers: tuple[int, ...]
    amount: Annotated[int, Field(gt=0, lt=10**MOST_DIGITS)]

    def bill(self, players: tuple[int, ...]) -> Bill:
        """Each payer pays each receiver; sides of one size pay in pairs, as in a Sauspiel.

        `players` are those who were dealt in, by seat. Raises `RuleError` if it names others.
        """
        named = (*self.payers, *self.receivers)
        if not (self.payers and self.receivers) or len(set(named) & set(players)) < len(named):
            raise RuleError(Statement("report.impossible"))
        paying, receiving = len(self.payers), len(self.receivers)
        paid, received = (1, 1) if paying == receiving else (receiving, paying)
        shares = dict.fromkeys(self.payers, -paid) | dict.fromkeys(self.receivers, received)
        payout = tuple(self.amount * shares.get(player, 0) for player in players)
        return Bill(result=Statement("evening.free"), payout=payout)
