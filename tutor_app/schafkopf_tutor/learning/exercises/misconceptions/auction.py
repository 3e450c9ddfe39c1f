"""Wrong ideas of the auction, of Kontra, and of how a match runs."""

from dataclasses import replace

from schafkopf.cards import Cards, Suit
from schafkopf.rules.actions import Action, Announce, Bid, Pass, Play
from schafkopf.rules.auction import Auction
from schafkopf.rules.contracts import Kind, Level
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf.rules.match import Match
from schafkopf.rules.order import TRUMP
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Case, Facts, Misconception
from schafkopf_tutor.learning.exercises.rule_model_talk import Wishes, leaders


class _WrongTalk(Misconception):
    section = "misconception-talk"


class _WrongAuction(_WrongTalk):
    topic = "auction"


def _highest(rules: Rules, wishes: Wishes) -> list[int]:
    """The seats that share the highest rank."""
    heights = {seat: rules.ladder.index(wish.level) for seat, wish in enumerate(wishes) if wish}
    return [seat for seat, height in heights.items() if height == max(heights.values())]


class SuitsRankGames(_WrongAuction):
    id = "suits-rank-games"

    def auction_winner(self, rules: Rules, wishes: Wishes) -> int | None:
        suits = {seat: wish.suit or Suit.EICHEL for seat, wish in enumerate(wishes) if wish}
        return min(_highest(rules, wishes), key=suits.__getitem__, default=None)


class EqualBidIsEnough(_WrongAuction):
    id = "equal-bid-is-enough"

    def auction_winner(self, rules: Rules, wishes: Wishes) -> int | None:
        return max(_highest(rules, wishes), default=None)

    def least_game(self, auction: Auction) -> Level | None:
        is_naming = auction.to_move is not None and not (auction.in_first_round or auction.named)
        return auction.level if is_naming else super().least_game(auction)

    def may_say(self, auction: Auction, hand: Cards, action: Action) -> bool:
        is_equal = isinstance(action, Bid) and action.level == auction.level
        return is_equal or super().may_say(auction, hand, action)


class _WrongLadder(_WrongAuction):
    raised: Level
    above: Level

    def ladder(self, rules: Rules) -> tuple[Level, ...]:
        others = [level for level in rules.ladder if level != self.raised]
        if self.raised in rules.ladder:
            others.insert(others.index(self.above) + 1, self.raised)
        return tuple(others)

    def auction_winner(self, rules: Rules, wishes: Wishes) -> int | None:
        # Its reply names these two games, so it must not fire for those in between.
        is_duel = {self.raised, self.above} <= {wish.level for wish in wishes if wish}
        if is_duel:
            return super().auction_winner(rules, wishes)
        return ENGINE.auction_winner(rules, wishes)


class WenzBeatsSolo(_WrongLadder):
    id = "wenz-beats-solo"
    raised, above = Level(Kind.WENZ), Level(Kind.SOLO)


class SoloBeatsWenzTout(_WrongLadder):
    id = "solo-beats-wenz-tout"
    raised, above = Level(Kind.SOLO), Level(Kind.WENZ, tout=True)


class FarbwenzBeatsWenz(_WrongLadder):
    id = "farbwenz-beats-wenz"
    raised, above = Level(Kind.FARBWENZ), Level(Kind.WENZ)


class FirstToSpeakPlays(_WrongAuction):
    id = "first-to-speak-plays"

    def auction_winner(self, rules: Rules, wishes: Wishes) -> int | None:
        return next((seat for seat, wish in enumerate(wishes) if wish), None)


class EveryVolunteerStartsLow(_WrongAuction):
    id = "every-volunteer-starts-low"

    def least_game(self, auction: Auction) -> Level | None:
        return auction.rules.ladder[0] if auction.in_first_round else super().least_game(auction)


class HoldingNeedsMore(_WrongAuction):
    id = "holding-needs-more"

    def least_game(self, auction: Auction) -> Level | None:
        higher = auction.rules.ladder[auction.named + 1 :] if auction.named else ()
        return higher[0] if higher else super().least_game(auction)

    def auction_winner(self, rules: Rules, wishes: Wishes) -> int | None:
        """Of two equal games the later player names his, and the earlier cannot go higher."""
        return max(_highest(rules, wishes)[:2], default=None)

    def evidence(self, case: Case) -> Facts | None:
        return {} if "rival" in case.facts else None


class VolunteerMayBackOut(_WrongAuction):
    id = "volunteer-may-back-out"

    def may_say(self, auction: Auction, hand: Cards, action: Action) -> bool:
        return action == Pass() or super().may_say(auction, hand, action)


class SingleGameNeedsTrumps(_WrongAuction):
    id = "single-game-needs-trumps"

    def may_say(self, auction: Auction, hand: Cards, action: Action) -> bool:
        if isinstance(action, Announce) and not action.contract.called:
            order = Game(auction.rules, action.contract).order
            if order.trumps and len(order.select(hand, TRUMP)) < 2:
                return False
        return super().may_say(auction, hand, action)


class _WrongKontra(_WrongTalk):
    topic = "kontra"


class PartnerMaySayKontra(_WrongKontra):
    id = "partner-may-say-kontra"

    def may_say_kontra(self, deal: Deal, seat: int) -> bool:
        if seat == deal.partner and not deal.kontras:
            seat = next(other for other in range(deal.rules.seats) if other not in deal.declarers)
        return super().may_say_kontra(deal, seat)


class KontraUntilOwnCard(_WrongKontra):
    id = "kontra-until-own-card"

    def may_say_kontra(self, deal: Deal, seat: int) -> bool:
        plays = [at for at, move in enumerate(deal.moves) if isinstance(move.action, Play)]
        if 1 < len(plays) <= seat:
            deal = deal.rewind(plays[1])
        return super().may_say_kontra(deal, seat)


class OnlyTheDeclarerAnswers(_WrongKontra):
    id = "only-the-declarer-answers"

    def may_say_kontra(self, deal: Deal, seat: int) -> bool:
        return seat != deal.partner and super().may_say_kontra(deal, seat)


class _WrongMatch(_WrongTalk):
    topic = "match"


class PassedDealsCount(_WrongMatch):
    id = "passed-deals-count"

    def match_winners(self, match: Match) -> tuple[int, ...]:
        bills = tuple(replace(bill, counts_as_game=True) for bill in match.bills)
        return super().match_winners(replace(match, bills=bills))


class MatchMayBeDrawn(_WrongMatch):
    id = "match-may-be-drawn"

    def match_winners(self, match: Match) -> tuple[int, ...]:
        return leaders(match) if match.games_played >= match.rules.match_length else ()


class SameDealerAgain(_WrongMatch):
    id = "same-dealer-again"

    def next_dealer(self, match: Match) -> int:
        played = tuple(bill for bill in match.bills if bill.counts_as_game)
        return super().next_dealer(replace(match, bills=played))


class DealerLeads(_WrongMatch):
    id = "dealer-leads"

    def next_forehand(self, match: Match) -> int:
        return self.next_dealer(match)
