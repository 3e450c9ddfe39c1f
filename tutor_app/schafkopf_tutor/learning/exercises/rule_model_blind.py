"""The part of a `RuleModel` for games with a blind."""

from schafkopf.cards import Card, Cards
from schafkopf.rules.actions import Announce, Kontra, Phase
from schafkopf.rules.bill import Line, price, share_out
from schafkopf.rules.calls import bury_refusal, call_refusal
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf.rules.results import runners, verdict
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.tricks import Trick


class BlindRuleModel:
    def picker_may_call(self, rules: Rules, hand: Cards, call: Announce) -> bool:
        """`hand` includes the blind."""
        return call_refusal(rules, hand, call) is None

    def may_bury(self, game: Game, hand: Cards, cards: Cards) -> bool:
        return bury_refusal(game, hand, cards) is None

    def winner_despite_under(self, game: Game, cards: Cards, under: Card) -> Card:
        trick = Trick(leader=0)
        for card in cards:
            trick = trick.add(game, card, under=card == under)
        return cards[trick.winner]

    def picker_price(self, game: Game, points: int, tricks: int) -> tuple[Line, ...]:
        """What the hand is worth when the picker's side has `points` and `tricks`."""
        return price(game, verdict(game, points, tricks), runners(game, ()))

    def picker_shares(self, value: int, seats: int, side: tuple[int, ...]) -> tuple[int, ...]:
        return share_out(value, seats, side)

    def leaster_winner(self, deal: Deal) -> int | None:
        """Of a finished leaster; None after a tie."""
        assert deal.bill is not None
        return next(iter(deal.bill.winners), None)

    def may_crack(self, deal: Deal, seat: int) -> bool:
        """Whether `seat` was asked for the next crack, in a deal in which all then declined."""
        for move in reversed(deal.moves):
            if move.phase is not Phase.KONTRA or isinstance(move.action, Kontra):
                break
            if move.seat == seat:
                return True
        return False
