"""A deal with all its cards, and one seat's view of it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from schafkopf.cards import Card, Cards
from schafkopf.notebook.arguments import check_choice, check_whole_number
from schafkopf.notebook.errors import worded
from schafkopf.notebook.moves import after, legal_codes, listing
from schafkopf.notebook.picture import Drawable, Part, Text
from schafkopf.notebook.pieces import (
    Advice,
    Bill,
    Hand,
    Trick,
    bill_parts,
    card_row,
    trick_result,
    trick_row,
)
from schafkopf.records.summary import summarise
from schafkopf.records.writer import write_record
from schafkopf.rules import deal, table, view
from schafkopf.rules.actions import Phase
from schafkopf.rules.bill import doublings
from schafkopf.rules.facts import Seat
from schafkopf.rules.refusals import Rule, RuleError, problem
from schafkopf.text.moves import question
from schafkopf.text.wording import Wording


@dataclass(frozen=True, repr=False)
class _Position(Drawable):
    """What lies open on the table."""

    _words: Wording
    _state: table.Table

    @property
    def to_move(self) -> int | None:
        """None once the deal is over; in a view also while another seat is asked for a Kontra."""
        return self._state.to_move

    @property
    def is_over(self) -> bool:
        """Whether nothing is left to decide."""
        return self._state.is_over

    @property
    def contract(self) -> str | None:
        """As records spell it; None until a game is announced."""
        return self._state.contract.code if self._state.contract else None

    @property
    def declarer(self) -> int | None:
        """The declarer's or picker's seat, if there is one."""
        return self._state.declarer

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return tuple(Trick(self._words, self._state.rules, each) for each in self._state.tricks)

    @property
    def trick(self) -> Trick:
        """The trick that is being played; empty between two tricks."""
        return Trick(self._words, self._state.rules, self._state.trick)

    def _hand(self, cards: Cards) -> Hand:
        return Hand(self._words, self._state.rules, self._state.order, cards)

    def _heading(self) -> Iterator[Part]:
        state, words = self._state, self._words
        if state.contract is None:
            title = words("cli.passed-out" if state.is_over else "cli.no-game-yet")
        elif state.declarer is None:
            title = words.label(state.contract)
        else:
            title = words("cli.game", game=state.contract, who=Seat(state.declarer))
        yield Text(title, bold=True)
        if state.offerer is not None:
            yield Text(words("api.offerer", who=Seat(state.offerer)))
        if state.is_muss:
            yield Text(words("api.muss"))
        if state.is_over:
            return
        if state.went_under:
            yield Text(words("api.under"))
        said = doublings(state.doubles, state.kontras, state.doubler, blitz=state.blitz)
        yield from (Text(words.say(line.what)) for line in said)

    def _put_away(self, blind: Cards, bury: Cards) -> Iterator[Part]:
        if blind and self._state.declarer is None:
            yield card_row(self._words("api.blind"), blind)
        if bury:
            yield card_row(self._words("api.bury"), bury)

    def _exchanged(self, offered: Card | None, returned: Card | None) -> Iterator[Part]:
        for label, card in (("api.offered", offered), ("api.returned", returned)):
            if card:
                yield card_row(self._words(label), (card,))

    def _centre(self) -> Iterator[Part]:
        state, words = self._state, self._words
        if state.trick.plays:
            yield trick_row(words("api.on-the-table"), state.trick, words)
        elif state.tricks:
            yield trick_row(words("api.last-trick"), state.tricks[-1], words)
            yield Text(trick_result(state.tricks[-1], state.rules, words))


@dataclass(frozen=True, repr=False)
class View(_Position):
    """What one seat knows of a deal, and nothing else."""

    _state: view.View

    @property
    def seat(self) -> int:
        """Whose view this is."""
        return self._state.seat

    @property
    def hand(self) -> Hand:
        """The seat's cards; while doubling, only its first packet."""
        return self._hand(self._state.hand)

    def _parts(self) -> Iterator[Part]:
        seen, words = self._state, self._words
        yield from self._heading()
        yield from self._centre()
        if seen.hand:
            under = (seen.under,) if seen.under else ()
            yield card_row(words("api.own-hand"), seen.hand, marked=under)
        yield from self._put_away(seen.blind, seen.bury)
        yield from self._exchanged(seen.offered, seen.returned)
        yield Text(words.say(question(seen)))


@dataclass(frozen=True, repr=False)
class Deal(_Position):
    """A deal with every known card open. It never changes: `play` gives a new one."""

    _state: deal.Deal

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """For the seat to move; empty if the deal is over, or if that hand is not known."""
        return legal_codes(self._state)

    @property
    def bill(self) -> Bill | None:
        """None until the deal is over, and if it depends on cards that are not known."""
        settled = summarise(self._state).bill if self.is_over else None
        return Bill(self._words, settled) if settled else None

    def hand(self, seat: int) -> Hand:
        """The cards that `seat` still holds."""
        with worded(self._words):
            check_choice("seat", seat, range(self._state.rules.seats))
            cards = self._state.hands[seat]
            if cards is None:
                raise problem("hand-unknown", who=Seat(seat))
        return self._hand(cards)

    def view(self, seat: int) -> View:
        """The deal as `seat` sees it."""
        with worded(self._words):
            check_choice("seat", seat, range(self._state.rules.seats))
            return View(replace(self._words, me=seat), self._state.view(seat))

    def play(self, *moves: str) -> "Deal":
        """The deal after `moves`, such as ``"pass"``, ``"announce wenz"`` or ``"EA E7 EK"``.

        Raises `IllegalMoveError` for a move that the rules forbid.
        """
        state = self._state
        for text in moves:
            state = after(state, text, self._words)
        return Deal(self._words, state)

    def advice(self, *, level: Literal["easy", "normal", "hard"] = "hard", seed: int = 0) -> Advice:
        """The coach's move for the seat to move, from what that seat knows."""
        # The coach brings the search with it, which nothing else here needs.
        from schafkopf.coach.advice import Strength, advise_in_full

        with worded(self._words):
            check_choice("level", level, [strength.value for strength in Strength])
            check_whole_number("seed", seed)
            if self._state.to_move is None:
                raise RuleError(Rule.DEAL_IS_OVER.refuse())
            seen = self._state.view(self._state.to_move)
        advice = advise_in_full(seen, Strength(level), int(seed))
        return Advice(
            self._words, seen, advice.action, advice.reason, advice.sentences, advice.plan
        )

    def record(self) -> str:
        """One line of JSON, without its line end, from which `load` gives this deal back."""
        return json.dumps(write_record(self._state).to_json())

    def _parts(self) -> Iterator[Part]:
        state, words = self._state, self._words
        yield from self._heading()
        if state.is_over:
            settled = summarise(state).bill
            yield from (
                bill_parts(settled, words) if settled else [Text(words("cli.payout-unknown"))]
            )
        else:
            yield from self._centre()
        for seat, cards in enumerate(state.setup.hands if state.is_over else state.hands):
            label = words.label(Seat(seat))
            if state.tricks:
                label = words("api.seat-points", who=Seat(seat), points=state.points[seat])
            if cards is None:
                yield Text(words("api.unknown-hand", label=label))
            else:
                under = (state.under,) if state.under else ()
                yield card_row(label, state.order.sort(cards), marked=under)
        yield from self._put_away(state.setup.blind, state.bury)
        yield from self._exchanged(state.offered, state.returned)
        if state.to_move is not None:
            legal = listing(self.legal_moves)
            key = "cli.to-move" if legal else "cli.to-move-unseen"
            if legal and state.phase is Phase.KONTRA:
                key = "api.asked"
            yield Text(words(key, who=Seat(state.to_move), legal=legal), bold=True)
