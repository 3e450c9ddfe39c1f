"""Wrong ideas of Sheepshead's cards: what is trump, what wins, and what may be played."""

from schafkopf.cards import Card, Cards, Rank, Suit
from schafkopf.rules.contracts import JACK_OF_DIAMONDS, Contract, Kind
from schafkopf.rules.duties import Turn, legal_cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.order import TRUMP, CardOrder, card_order
from schafkopf.rules.ruleset import Family
from schafkopf_tutor.learning.exercises.rule_model import Case, Facts, Misconception, with_rules


class AmericanMisconception(Misconception):
    """Held about Sheepshead or the home game. It has no reply at a Schafkopf table."""

    section = "misconception-sheepshead"

    def reply(self, case: Case) -> Statement | None:
        return super().reply(case) if case.game.rules.family is Family.AMERICAN else None


class _WrongOrder(AmericanMisconception):
    topic = "american-order"

    def believed(self, game: Game) -> CardOrder:
        raise NotImplementedError

    def order(self, game: Game) -> CardOrder:
        return self.believed(game) if game.rules.family is Family.AMERICAN else game.order

    def evidence(self, case: Case) -> Facts | None:
        return case.regrouped(self.order(case.game))


class AceBeatsTheCalledTen(_WrongOrder):
    id = "ace-beats-the-called-ten"

    def believed(self, game: Game) -> CardOrder:
        return usual_game(game.rules).order if game.kept_ace else game.order

    def evidence(self, case: Case) -> Facts | None:
        ace, ten = case.game.kept_ace, case.game.called
        return {"kept": ace, "called": ten} if ace and ten and ace in case.cards else None


class JacksOnTop(_WrongOrder):
    id = "jacks-on-top"

    def believed(self, game: Game) -> CardOrder:
        trumps = sorted(game.order.trumps, key=lambda card: card.rank is not Rank.UNTER)
        return CardOrder(tuple(trumps), game.order.side_suits)

    def evidence(self, case: Case) -> Facts | None:
        firsts = {card.rank: card for card in reversed(case.cards)}
        queen, jack = firsts.get(Rank.OBER), firsts.get(Rank.UNTER)
        return {"high": queen, "low": jack} if queen and jack else None


class OnlyDiamondsAreTrump(_WrongOrder):
    id = "only-diamonds-are-trump"

    def believed(self, game: Game) -> CardOrder:
        deck = sorted(game.rules.deck)
        suits = {suit: tuple(card for card in deck if card.suit is suit) for suit in Suit}
        return CardOrder(game.order.sort(suits.pop(Suit.SCHELLEN)), suits)


class HeartsAreTrump(_WrongOrder):
    id = "hearts-are-trump"

    def believed(self, game: Game) -> CardOrder:
        return card_order(game.rules.deck, Contract(Kind.SAUSPIEL))


class _WrongDuty(AmericanMisconception):
    topic = "american-play"


def _holds_called_card(turn: Turn) -> bool:
    return turn.game.rules.family is Family.AMERICAN and turn.game.called in turn.hand


class PartnerMayRunAway(_WrongDuty):
    id = "partner-may-run-away"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        if _holds_called_card(turn) and turn.game.called_group is not TRUMP:
            turn = turn._replace(game=with_rules(turn.game, may_run_away=True))
        return legal_cards(turn)


class CalledCardIsFree(_WrongDuty):
    id = "called-card-is-free"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        is_free = turn.called_suit_led or _holds_called_card(turn)
        return legal_cards(turn._replace(called_suit_led=is_free))


class JackHasDuties(_WrongDuty):
    id = "jack-has-duties"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        if turn.game.contract.kind is Kind.JACK and not turn.is_declarer:
            called = Contract(Kind.CALL, card=JACK_OF_DIAMONDS)
            turn = turn._replace(game=Game(turn.game.rules, called))
        return legal_cards(turn)


class UnderCardKeepsItsSuit(_WrongDuty):
    id = "under-card-keeps-its-suit"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        return legal_cards(turn._replace(under=None))

    def winner_despite_under(self, game: Game, cards: Cards, under: Card) -> Card:
        return self.winner(game, cards)


class NoHoldCard(AmericanMisconception):
    id = "no-hold-card"
    topic = "hold-card"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        return legal_cards(turn._replace(is_declarer=False))

    def may_bury(self, game: Game, hand: Cards, cards: Cards) -> bool:
        free = usual_game(game.rules) if game.has_hold_card else game
        return super().may_bury(free, hand, cards)
