"""A deal with all its cards, and one seat's view of it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from schafkopf.cards import Card, Cards
from schafkopf.notebook.answers.bids import Bids
from schafkopf.notebook.answers.holders import Holders, holders_for
from schafkopf.notebook.answers.legal import Legal, in_play
from schafkopf.notebook.answers.odds import Odds
from schafkopf.notebook.answers.prices import WON, Calls, Runners, side_in
from schafkopf.notebook.answers.review import Review, review_of
from schafkopf.notebook.answers.simulation import USUAL_DEALS, Simulation, simulation_of
from schafkopf.notebook.answers.solution import Solution, solution_of
from schafkopf.notebook.answers.values import Values, advice_for, values_of
from schafkopf.notebook.arguments import check_choice
from schafkopf.notebook.errors import worded
from schafkopf.notebook.lone_hand import LoneHand, Place
from schafkopf.notebook.moves import after, legal_codes, listing
from schafkopf.notebook.picture import Drawable, Part, Text
from schafkopf.notebook.pieces import Advice, Bill, Hand, Trick, bill_parts
from schafkopf.notebook.rows import card_row, trick_result, trick_row
from schafkopf.notebook.taker import Taker
from schafkopf.records.summary import summarise
from schafkopf.records.writer import write_record
from schafkopf.rules import deal, table, view
from schafkopf.rules.actions import Phase
from schafkopf.rules.bill import doublings
from schafkopf.rules.facts import Seat
from schafkopf.rules.game import usual_game
from schafkopf.rules.refusals import Rule, RuleError, problem
from schafkopf.rules.tricks import Trick as PlayedTrick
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
        return tuple(map(self._drawn, self._state.tricks))

    @property
    def trick(self) -> Trick:
        """The trick that is being played; empty between two tricks."""
        return self._drawn(self._state.trick)

    def _drawn(self, trick: PlayedTrick) -> Trick:
        return Trick(self._words, self._state.rules, self._state.order, trick)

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
            return View(replace(self._words, me=seat), _view(self._state, seat))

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
        with worded(self._words):
            return advice_for(_movers_view(self._state), self._words, level, seed)

    def legal(self) -> Legal:
        """Which cards the seat to move may play, and why not the others."""
        with worded(self._words):
            seen = _movers_view(in_play(self._state))
        return Legal(self._words, seen.turn, seen.trick, seen.seat)

    def taker(self) -> Taker:
        """Who holds the open trick and why; between two tricks, who took the last."""
        is_between = self._state.tricks and not self._state.trick.plays
        return (self.tricks[-1] if is_between else self.trick).taker()

    def values(self) -> Values:
        """What each move is worth to the seat to move, from what that seat knows."""
        with worded(self._words):
            return values_of(_movers_view(self._state), self._words)

    def solve(self) -> Solution:
        """What each card brings when all play best with open cards, and the best line."""
        with worded(self._words):
            return solution_of(self._state, self._words)

    def odds(self, seat: int) -> Holders | Odds:
        """Who probably holds the cards that `seat` has not seen; before a game, its hand's odds."""
        if self._state.game is None:
            return self._dealt(seat).odds()
        with worded(self._words):
            return holders_for(_view(in_play(self._state), seat), self._words)

    def simulate(self, seat: int, *, deals: int = USUAL_DEALS, seed: int = 0) -> Simulation:
        """Deal the cards that `seat` has not seen many times, and play on from here."""
        if self._state.game is None:
            return self._dealt(seat).simulate(deals=deals, seed=seed)
        with worded(self._words):
            return simulation_of(_view(in_play(self._state), seat), self._words, deals, seed)

    def bids(self, seat: int) -> Bids:
        """What `seat` could bid with its cards as dealt, if the earlier seats have passed."""
        return self._dealt(seat).bids()

    def runners(self) -> Runners:
        """Those of the declaring side, from the hands that are known."""
        with worded(self._words):
            return side_in(self._state).runners(self._words)

    def price(self, ending: str | None = None) -> Bill:
        """The bill for this `ending`, with the calls so far. Without one: as played, or if won."""
        state = self._state
        if ending is None and (bill := self.bill):
            return bill
        with worded(self._words):
            calls = Calls(len(state.doubles), len(state.kontras), bool(state.blitz))
            return side_in(state).price(ending or WON, calls, self._words, state.pot, state.doubler)

    def review(self, seat: int) -> Review:
        """The grades of that seat's decisions so far, from what it could know."""
        with worded(self._words):
            check_choice("seat", seat, range(self._state.rules.seats))
            return review_of(self._state, seat, self._words)

    def record(self) -> str:
        """One line of JSON, without its line end, from which `load` gives this deal back."""
        return json.dumps(write_record(self._state).to_json())

    def _dealt(self, seat: int) -> LoneHand:
        rules = self._state.rules
        with worded(self._words):
            cards = self._state.setup.hands[_view(self._state, seat).seat] or ()
        order, words = usual_game(rules).order, replace(self._words, me=seat)
        return LoneHand(words, rules, order, cards, Place(None, seat))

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
            yield self._next_move(Seat(state.to_move))

    def _next_move(self, who: Seat) -> Text:
        words, legal = self._words, listing(self.legal_moves)
        if not legal:
            return Text(words("api.to-move-unseen", who=who), bold=True)
        if self._state.phase is Phase.KONTRA:
            return Text(words("api.asked", who=who), True, words("api.legal-or-card", legal=legal))
        return Text(words("api.to-move", who=who), True, words("api.legal", legal=legal))


def _movers_view(state: deal.Deal) -> view.View:
    if state.to_move is None:
        raise RuleError(Rule.DEAL_IS_OVER.refuse())
    return state.view(state.to_move)


def _view(state: deal.Deal, seat: int) -> view.View:
    check_choice("seat", seat, range(state.rules.seats))
    return state.view(seat)
