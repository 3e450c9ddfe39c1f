"""A match or a practice deal: people move, and the bots answer until a person is due again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from random import Random
from typing import NamedTuple

from schafkopf.coach import Strength, advise, is_ready
from schafkopf.rules.actions import Action, Pass, Phase
from schafkopf.rules.deal import ONLOOKER, SILENT_PHASES, Deal
from schafkopf.rules.flow import might_be_asked
from schafkopf.rules.match import Match
from schafkopf.rules.setup import Setup
from schafkopf.rules.view import View
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.played import Help, PlayedDeal
from schafkopf_tutor.shared.search_pool import POOL

LEARNER = 0
"""The number on the score sheet of one who plays alone."""
SEEDS = 10**9
_SECRET_SEEDS = 2**128
"""Too many for a player to find the others' cards by trying them."""


class Aids(NamedTuple):
    """What is allowed."""

    hints: bool = True
    guard: bool = True
    undo: bool = True


class Sight(Enum):
    OWN = auto()
    WATCHED = auto()
    """Over the player's shoulder."""
    PUBLIC = auto()
    """From behind the player, without his cards."""


@dataclass(frozen=True)
class Sitting:
    """All but `player` and `sight` is shared by everybody in it."""

    agreement: Agreement
    current: PlayedDeal
    earlier: Match
    """The match before the current deal."""
    people: frozenset[int] = frozenset({LEARNER})
    """The players whose moves are waited for. Bots move for the others."""
    aids: Aids = Aids()  # noqa: RUF009 (immutable)
    setups: tuple[Setup, ...] = ()
    """If the deals are fixed: all of them."""
    sealed: Mapping[int, Action] | None = None
    """The answers so far, by seat, while a silent round is open.

    To wait for one seat would tell the others that it may say Kontra or offer a Hochzeit. So all
    who might be asked answer at once, and nothing shows until the round is closed.
    """
    player: int = LEARNER
    """Whose `seat`, `view` and moves these are."""
    sight: Sight = Sight.OWN

    @staticmethod
    def start(agreement: Agreement, deal: Deal) -> "Sitting":
        sitting = Sitting(agreement, PlayedDeal.start(deal), empty_match(agreement))
        return (sitting.with_help("open-hands") if agreement.open_hands else sitting).dealt()

    @staticmethod
    def resume(agreement: Agreement, deals: list[PlayedDeal]) -> "Sitting":
        match = empty_match(agreement)
        for played in deals[:-1]:
            match = match.after(played.deal)
        return Sitting(agreement, deals[-1], match)

    @property
    def deal(self) -> Deal:
        return self.current.deal

    @property
    def number(self) -> int:
        """Of the current deal, from 0."""
        return len(self.earlier.bills)

    @property
    def seat(self) -> int:
        return self.earlier.seat_of(self.player)

    @cached_property
    def view(self) -> View:
        deal, seat = self.deal, self.seat
        if self.sealed is not None and self.sight is Sight.OWN and seat not in self.sealed:
            asked = deal
            while asked.phase in SILENT_PHASES and asked.to_move != seat:
                asked = asked.apply(Pass())
            if asked.phase in SILENT_PHASES and len(asked.legal_actions()) > 1:
                return asked.view(seat)
        view = deal.public_view(seat) if self.sight is Sight.PUBLIC else deal.view(seat)
        if self.sealed is None:
            return view
        phase = Phase.KONTRA if deal.game else Phase.OFFERING
        return replace(view, phase=phase, to_move=None)

    @cached_property
    def match(self) -> Match:
        """The match with the current deal, once that is over."""
        return self.earlier.after(self.deal) if self.deal.is_over else self.earlier

    @property
    def is_shared(self) -> bool:
        """Whether others look on, from whom a seat has secrets."""
        return self.agreement.mode == "party"

    @property
    def is_due(self) -> bool:
        """Whether the player has a decision to make."""
        is_seated = self.sight is Sight.OWN and self.player in self.people
        return is_seated and self.view.to_move == self.seat and not self.agreement.watch

    @property
    def awaited(self) -> frozenset[int]:
        """The people whose answer is missing."""
        if self.sealed is None:
            seats = [self.deal.to_move] if self._needs_answer() else []
        else:
            seats = [seat for seat in might_be_asked(self.deal) if seat not in self.sealed]
        return frozenset(it for it in self.people if self.earlier.seat_of(it) in seats)

    @property
    def is_bots_turn(self) -> bool:
        """With nobody left to see it, the bots do not play on."""
        is_running = bool(self.people) and not (self.agreement.watch or self.deal.is_over)
        return is_running and not self.awaited

    @property
    def is_finished(self) -> bool:
        """Whether a match has had its last deal."""
        return len(self.match.bills) == len(self.setups) if self.setups else self.match.is_over

    @property
    def has_next_deal(self) -> bool:
        return self.agreement.is_match and self.deal.is_over and not self.is_finished

    @property
    def has_hints(self) -> bool:
        return self.agreement.has_aids and self.aids.hints and self.sight is Sight.OWN

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    @property
    def hides_thoughts(self) -> bool:
        """A bot's reason may name hidden cards, and the learner has not yet agreed to see any."""
        is_all_open = self.agreement.open_hands and not self.agreement.rules.has_blind
        return not (is_all_open or "thinking" in self.current.help)

    def move(self, action: Action) -> "Sitting":
        """Raises `RuleError` for a move that is not allowed."""
        if self.sealed is None:
            return self._at(self.current.after(action)).answered()
        return replace(self, sealed={**self.sealed, self.seat: action}).answered()

    def answered(self) -> "Sitting":
        """Nobody is kept from seeing a card while a bot searches: `bot_step` does that apart."""
        sitting = self
        is_slow = self.is_shared and self._bots() is Strength.HARD
        while sitting.is_bots_turn and not (is_slow and sitting.sealed is None):
            sitting = sitting.bot_step()
        return sitting

    def bot_step(self) -> "Sitting":
        if self.sealed is not None:
            return self.close_round()
        return self._at(_bot_move(self.current, self._bots()))

    def close_round(self) -> "Sitting":
        """Whoever has not answered passes, and the first in turn who speaks has the word."""
        silent = {self.earlier.seat_of(player): Pass() for player in self.people}
        played, answers = self.current, {**silent, **(self.sealed or {})}
        while played.deal.phase in SILENT_PHASES:
            if played.deal.to_move in answers:
                played = played.after(answers[played.deal.to_move])
            else:
                # The time that a search takes would tell how many bots are asked.
                played = _bot_move(played, Strength.NORMAL)
            if played.deal.actions[-1] != Pass():
                return self._at(played)
        return replace(self, current=played, sealed=None)

    def step(self) -> "Sitting":
        """While watching: the next move that can be seen."""
        played, seen = self.current, len(self.current.seen_moves(self.seat))
        while not played.deal.is_over and len(played.seen_moves(self.seat)) == seen:
            played = _bot_move(played, self._bots())
        return replace(self, current=played)

    def finish_trick(self) -> "Sitting":
        sitting = self
        while not sitting.deal.is_over and len(sitting.deal.tricks) == len(self.deal.tricks):
            sitting = sitting.step()
        return sitting

    def undo(self) -> "Sitting":
        point = self._undo_point()
        if point is None:
            return self
        played = self.current.with_help("undo")
        if not (self.is_shared and self.deal.moves[point].phase in SILENT_PHASES):
            return replace(self, current=played.rewind(point))
        # Back to the start of the silent round.
        before = (number for number in played.seen_moves(ONLOOKER) if number < point)
        return self._at(played.rewind(max(before, default=-1) + 1))

    def again(self) -> "Sitting":
        """The same cards from the start."""
        played = self.current.rewind(self.current.set_up).with_help("undo")
        return replace(self, current=played).answered()

    def next_deal(self, rng: Random) -> "Sitting":
        played = PlayedDeal.start(deal_for(self.agreement, self.match, rng, self.setups))
        return replace(self, current=played, earlier=self.match).dealt()

    def dealt(self) -> "Sitting":
        """From a fresh deal up to the first decision of a person."""
        return self._at(self.current).answered()

    def with_help(self, kind: Help) -> "Sitting":
        return replace(self, current=self.current.with_help(kind))

    def _at(self, played: PlayedDeal) -> "Sitting":
        opens_round = self.is_shared and might_be_asked(played.deal)
        return replace(self, current=played, sealed={} if opens_round else None)

    def _undo_point(self) -> int | None:
        played, is_hidden = self.current, self.deal.is_over or self.sealed is not None
        if not self.aids.undo or self.sight is not Sight.OWN or (self.is_shared and is_hidden):
            return None
        # To ask for a silent pass back would tell the others of it.
        seen = played.seen_moves(ONLOOKER if self.is_shared else self.seat)
        numbers = [number for number in seen if number >= played.set_up]
        if not self.agreement.watch:
            numbers = [number for number in numbers if played.is_by_person(number, self.seat)]
        return max(numbers, default=None)

    def _needs_answer(self) -> bool:
        """In company even a forced call is waited for, or its speed would show that it was."""
        deal = self.deal
        # In the home game the cards often decide the call, and most hands have no Hochzeit.
        is_fixed = deal.phase is Phase.ANNOUNCING and not deal.rules.may_go_alone
        is_fixed = is_fixed or deal.phase is Phase.OFFERING
        return self.is_shared or not (is_fixed and len(deal.legal_actions()) == 1)

    def _bots(self) -> Strength:
        """The table never waits for the search to compile."""
        level = self.agreement.bots
        return Strength.NORMAL if level is Strength.HARD and not is_ready() else level


def _bot_move(played: PlayedDeal, level: Strength) -> PlayedDeal:
    seat = played.deal.to_move
    assert seat is not None
    view = played.deal.view(seat)
    if level is Strength.HARD:
        with POOL.place():
            advice = advise(view, level)
    else:
        advice = advise(view, level)
    return played.after(advice.action, advice.reason)


def empty_match(agreement: Agreement) -> Match:
    return Match(agreement.rules, first_forehand=(LEARNER - agreement.seat) % agreement.rules.seats)


def deal_for(agreement: Agreement, match: Match, rng: Random, fixed: tuple[Setup, ...]) -> Deal:
    """The next one of the `match`."""
    if fixed:
        return Deal.start(fixed[len(match.bills)])
    if agreement.mode != "party":
        return match.next_deal(rng.randrange(SEEDS))
    return Deal.start(replace(match.next_deal(rng.randrange(_SECRET_SEEDS)).setup, seed=None))


def start_match(agreement: Agreement, rng: Random) -> Sitting:
    return Sitting.start(agreement, deal_for(agreement, empty_match(agreement), rng, ()))
