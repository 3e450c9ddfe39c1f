"""The runners of a declaring side, and what its game would cost."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from schafkopf.cards import Cards
from schafkopf.coach.review import filled_in
from schafkopf.notebook.arguments import check_choice, check_range
from schafkopf.notebook.picture import Drawable, Face, Part, Row, Text
from schafkopf.notebook.pieces import Bill
from schafkopf.notebook.rows import codes
from schafkopf.rules import results
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.refusals import RuleError, problem
from schafkopf.rules.report import (
    Ending,
    Report,
    endings,
    most_doubles,
    most_kontras,
    settle_report,
)
from schafkopf.text.wording import Wording

WON = Ending.WON.value


class Calls(NamedTuple):
    doubles: int = 0
    kontras: int = 0
    blitz: bool = False


def endings_of(game: Game) -> dict[str, Ending]:
    """By the names that the API takes. A Tout is plainly won or lost."""
    fitting = (it for it in endings(game) if it.is_tout == game.contract.tout)
    return {ending.value.removeprefix("tout-"): ending for ending in fitting}


@dataclass(frozen=True)
class Side:
    """The declaring side, as far as it is known."""

    game: Game
    declarer: int
    cards: Cards
    is_whole: bool
    """No other card is the side's."""
    partner: int | None = None

    def __post_init__(self) -> None:
        if not self.game.contract.has_sides:
            raise RuleError(Statement("answer.no-sides", game=self.game.contract))

    @property
    def run(self) -> results.Runners:
        return results.runners(self.game, self.cards)

    @property
    def doubt(self) -> tuple[Statement, ...]:
        is_open = not self.is_whole and self.run.cards
        return (Statement("answer.partner-unknown"),) if is_open else ()

    def runners(self, words: Wording) -> "Runners":
        if not results.runner_trumps(self.game):
            raise RuleError(Statement("answer.no-runners", game=self.game.contract))
        return Runners(words, self)

    def price(
        self, ending: str, calls: Calls, words: Wording, pot: int = 0, doubler: bool = False
    ) -> Bill:
        game, rules, known = self.game, self.game.rules, endings_of(self.game)
        check_choice("ending", ending, known)
        check_range("doubles", calls.doubles, 0, most_doubles(rules))
        check_range("kontras", calls.kontras, 0, most_kontras(game))
        # A picker who holds the partner's card is paid as if he had gone alone.
        is_alone = self.is_whole and self.partner is None and self._has_own_partner_card
        kind = rules.lone_contract.kind if is_alone else game.contract.kind
        paid = self.run.paid if game.contract.is_played_out else 0
        report = Report(kind, known[ending], paid, *calls)
        partner = (self.declarer + 1) % rules.seats if self.partner is None else self.partner
        bill = settle_report(
            rules, report, (self.declarer, partner)[: report.side_size], pot, doubler
        )
        if report.side_size > 1 and self.partner is None:
            words = self._by_roles(words, partner)
        result = Statement("answer.supposed", result=bill.result)
        return Bill(words, replace(bill, result=result, notes=(*bill.notes, *self.doubt)))

    @property
    def _has_own_partner_card(self) -> bool:
        return self.game.contract.definition.partner_card in self.cards

    def _by_roles(self, words: Wording, partner: int) -> Wording:
        """Nobody knows where the partner sits, so the others go without their names."""
        roles = {self.declarer: words.label(Seat(self.declarer)), partner: words("answer.partner")}
        seats = range(self.game.rules.seats)
        names = tuple(roles.get(seat, words("answer.defender")) for seat in seats)
        return replace(words, names=names, me=words.me if words.me == self.declarer else None)


def side_in(deal: Deal) -> Side:
    deal = filled_in(deal)
    if deal.game is None:
        raise RuleError(Statement("answer.needs-game"))
    declarer, contract = deal.declarer or 0, deal.game.contract
    is_needed = contract.has_sides and results.runner_trumps(deal.game)
    if is_needed and deal.hands[declarer] is None:
        raise problem("hand-unknown", who=Seat(declarer))
    cards = (*deal.declarers_cards, *deal.bury)
    knows_partner = deal.partner is not None and deal.hands[deal.partner] is not None
    is_whole = knows_partner or not contract.has_partner or contract.partner_card in cards
    return Side(deal.game, declarer, cards, is_whole, deal.partner)


@dataclass(frozen=True, repr=False)
class Runners(Drawable):
    """The unbroken run from the top trump that one side holds."""

    _words: Wording
    _side: Side

    @property
    def cards(self) -> tuple[str, ...]:
        """From the top, also if they are too few to be paid."""
        return codes(self._side.game.rules, self._side.run.cards)

    @property
    def held(self) -> bool:
        """True if the declaring side has them, False if the defenders do."""
        return self._side.run.held

    @property
    def paid(self) -> int:
        """How many count in the bill."""
        return self._side.run.paid

    def _parts(self) -> Iterator[Part]:
        words, run, game = self._words, self._side.run, self._side.game
        key = "answer.runners-with" if run.held else "answer.runners-without"
        yield Text(words(key if run.paid else "answer.runners-none", count=run.paid), bold=True)
        top = results.runner_trumps(game)[: len(run.cards) + 1]
        faces = (Face(it, marked=it in run.cards, dim=it not in self._side.cards) for it in top)
        yield Row(words("answer.top-trumps"), tuple(faces))
        if run.paid:
            bonus = game.rules.tariff.bonus
            yield Text(words("answer.runners-add", bonus=bonus, total=bonus * run.paid))
        else:
            yield Text(words("answer.runners-short", count=len(run.cards), least=run.least))
        yield from (Text(words.say(doubt)) for doubt in self._side.doubt)
