"""A match or a practice deal: the learner moves, and the bots answer until he is due again."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from schafkopf.coach import Strength, advise, is_ready
from schafkopf.rules.actions import Action, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.match import Match
from schafkopf.rules.view import View
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.played import Help, PlayedDeal
from schafkopf_tutor.shared.search_pool import POOL

LEARNER = 0
"""The learner's number on the score sheet."""
SEEDS = 10**9


@dataclass(frozen=True)
class Sitting:
    agreement: Agreement
    current: PlayedDeal
    earlier: Match
    """The match before the current deal."""

    @staticmethod
    def start(agreement: Agreement, deal: Deal) -> "Sitting":
        sitting = Sitting(agreement, PlayedDeal.start(deal), empty_match(agreement))
        return (sitting.with_help("open-hands") if agreement.open_hands else sitting)._answered()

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
        return self.earlier.seat_of(LEARNER)

    @cached_property
    def view(self) -> View:
        return self.deal.view(self.seat)

    @cached_property
    def match(self) -> Match:
        """The match with the current deal, once that is over."""
        return self.earlier.after(self.deal) if self.deal.is_over else self.earlier

    @property
    def has_next_deal(self) -> bool:
        return self.agreement.mode == "match" and self.deal.is_over and not self.match.is_over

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
        return replace(self, current=self.current.after(action))._answered()

    def step(self) -> "Sitting":
        """While watching: the next move that can be seen."""
        played, seen = self.current, len(self.current.seen_moves(self.seat))
        while not played.deal.is_over and len(played.seen_moves(self.seat)) == seen:
            played = self._bot_move(played)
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
        return replace(self, current=self.current.rewind(point).with_help("undo"))

    def again(self) -> "Sitting":
        """The same cards from the start."""
        played = self.current.rewind(self.current.set_up).with_help("undo")
        return replace(self, current=played)._answered()

    def next_deal(self, rng: Random) -> "Sitting":
        played = PlayedDeal.start(self.match.next_deal(rng.randrange(SEEDS)))
        return Sitting(self.agreement, played, self.match)._answered()

    def with_help(self, kind: Help) -> "Sitting":
        return replace(self, current=self.current.with_help(kind))

    def _undo_point(self) -> int | None:
        played = self.current
        numbers = [number for number in played.seen_moves(self.seat) if number >= played.set_up]
        if not self.agreement.watch:
            numbers = [number for number in numbers if played.reasons[number] is None]
        return max(numbers, default=None)

    def _answered(self) -> "Sitting":
        played = self.current
        while not (self.agreement.watch or played.deal.is_over or self._is_asked(played.deal)):
            played = self._bot_move(played)
        return replace(self, current=played)

    def _is_asked(self, deal: Deal) -> bool:
        # In the home game the cards often decide the call, and most hands have no Hochzeit.
        is_fixed = deal.phase is Phase.ANNOUNCING and not deal.rules.may_go_alone
        is_fixed = is_fixed or deal.phase is Phase.OFFERING
        return deal.to_move == self.seat and not (is_fixed and len(deal.legal_actions()) == 1)

    def _bot_move(self, played: PlayedDeal) -> PlayedDeal:
        seat = played.deal.to_move
        assert seat is not None
        view, level = played.deal.view(seat), self.agreement.bots
        if level is Strength.HARD and is_ready():
            with POOL.place():
                advice = advise(view, level)
        else:
            # The table never waits for the search to compile.
            advice = advise(view, Strength.NORMAL if level is Strength.HARD else level)
        return played.after(advice.action, advice.reason)


def empty_match(agreement: Agreement) -> Match:
    return Match(agreement.rules, first_forehand=(LEARNER - agreement.seat) % agreement.rules.seats)


def start_match(agreement: Agreement, rng: Random) -> Sitting:
    return Sitting.start(agreement, empty_match(agreement).next_deal(rng.randrange(SEEDS)))
