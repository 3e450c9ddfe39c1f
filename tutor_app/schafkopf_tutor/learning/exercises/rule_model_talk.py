"""The part of a `RuleModel` for what is said at a Schafkopf table, and written on its sheet."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from schafkopf.cards import Cards
from schafkopf.rules.actions import Action, Announce, Bid, Hold, Pass, Phase, Volunteer
from schafkopf.rules.auction import Auction
from schafkopf.rules.bill import Bill, Line
from schafkopf.rules.calls import call_refusal
from schafkopf.rules.contracts import Contract, Level
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.match import Match
from schafkopf.rules.refusals import Rule
from schafkopf.rules.ruleset import Rules

Wishes = Sequence[Contract | None]
"""The highest game that each seat would play; None for a player who passes."""
Said = tuple[tuple[int, Action], ...]


def at_stake(auction: Auction) -> Level | None:
    """The least that the player to move takes on by staying in, or that the winner must play."""
    if auction.to_move is None:
        return auction.level
    if auction.in_first_round:
        return auction.commitment(auction.to_move)
    return auction.named_level or auction.least_bid


def staying_in(auction: Auction, level: Level) -> Action:
    if auction.in_first_round:
        return Volunteer()
    return Hold() if auction.named_level else Bid(level)


def bid_out(rules: Rules, wishes: Wishes) -> tuple[Auction, Said]:
    """The auction in which everyone stays in, as cheaply as he can, as long as his wish allows."""
    auction, said = Auction(rules), []
    while (seat := auction.to_move) is not None:
        wish, level = wishes[seat], at_stake(auction)
        action: Action = Pass()
        if wish and level and rules.ladder.index(wish.level) >= rules.ladder.index(level):
            action = staying_in(auction, level)
        said.append((seat, action))
        auction = auction.after(action)
    return auction, tuple(said)


def word_refusal(auction: Auction, hand: Cards, action: Action) -> Statement | None:
    """For the player to move, or for the winner of a finished auction."""
    if auction.to_move is not None:
        return auction.refusal(action)
    if isinstance(action, Announce):
        return call_refusal(auction.rules, hand, action, auction.level)
    return Rule.NOT_NOW.refuse()


class TalkRuleModel:
    def ladder(self, rules: Rules) -> tuple[Level, ...]:
        return rules.ladder

    def auction_winner(self, rules: Rules, wishes: Wishes) -> int | None:
        return bid_out(replace(rules, ladder=self.ladder(rules)), wishes)[0].leader

    def least_game(self, auction: Auction) -> Level | None:
        return at_stake(auction)

    def may_say(self, auction: Auction, hand: Cards, action: Action) -> bool:
        return word_refusal(auction, hand, action) is None

    def may_say_kontra(self, deal: Deal, seat: int) -> bool:
        """In a deal from a record, all who were asked since the last card or call have said no."""
        declined = takewhile(lambda move: isinstance(move.action, Pass), reversed(deal.moves))
        return any(move.seat == seat and move.phase is Phase.KONTRA for move in declined)

    def with_doublings(self, lines: tuple[Line, ...], calls: tuple[Line, ...]) -> tuple[Line, ...]:
        return lines + calls

    def deal_bill(self, deal: Deal) -> Bill:
        assert deal.bill is not None
        return deal.bill

    def match_winners(self, match: Match) -> tuple[int, ...]:
        """Nobody, while the match goes on."""
        return leaders(match) if match.is_over else ()

    def next_dealer(self, match: Match) -> int:
        return _player_at(match, match.rules.seats - 1)

    def next_forehand(self, match: Match) -> int:
        return _player_at(match, 0)


def leaders(match: Match) -> tuple[int, ...]:
    totals = match.totals
    return tuple(player for player, total in enumerate(totals) if total == max(totals))


def _player_at(match: Match, seat: int) -> int:
    return next(player for player in range(match.rules.seats) if match.seat_of(player) == seat)
