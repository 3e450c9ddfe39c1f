"""Wrong ideas of who takes a trick, and of which cards may be played."""

from schafkopf.cards import Card, Cards
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH, Turn, legal_cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.rules.tricks import trick_of
from schafkopf_tutor.learning.exercises.rule_model import (
    Case,
    Facts,
    Misconception,
    called_cards,
    with_rules,
)


class LedSuitAlwaysWins(Misconception):
    id = "led-suit-always-wins"
    topic = "trick"

    def winner(self, game: Game, trick: Cards) -> Card:
        return game.order.sort(game.order.select(trick, game.order.group(trick[0])))[0]


class HighestCardWins(Misconception):
    id = "highest-card-wins"
    topic = "trick"

    def winner(self, game: Game, trick: Cards) -> Card:
        if game.order.select(trick, TRUMP):
            return super().winner(game, trick)
        return min(trick, key=lambda card: game.order.members(card.suit).index(card))

    def evidence(self, case: Case) -> Facts | None:
        return None if case.cards[0].suit is case.facts["led"] else {"card": case.cards[0]}


class _WrongDuty(Misconception):
    topic = "play"


class _WrongPartnersDuty(_WrongDuty):
    def evidence(self, case: Case) -> Facts | None:
        called, group = case.game.called, case.game.called_group
        found = super().evidence(case)
        return {**found, "called": called, "suit": group} if found and called and group else None


class _WrongRunAway(_WrongDuty):
    def reply(self, case: Case) -> Statement | None:
        return super().reply(case) if case.game.rules.may_run_away else None


def _unbound(turn: Turn) -> Cards:
    """What following suit alone would allow the partner. A picker keeps his own duties."""
    return legal_cards(turn._replace(called_suit_led=True) if called_cards(turn) else turn)


def _is_sought(turn: Turn) -> bool:
    return turn.led is not None and turn.led is turn.game.called_group


class TrumpFollowsItsSuit(_WrongDuty):
    id = "trump-follows-its-suit"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        printed = tuple(card for card in turn.hand if card.suit is turn.led)
        is_bound = _is_sought(turn) and called_cards(turn) and not turn.called_suit_led
        return printed if printed and not is_bound else legal_cards(turn)

    def evidence(self, case: Case) -> Facts | None:
        order, led = case.game.order, case.facts.get("led")
        return case.first(lambda card: card.suit is led and order.is_trump(card))


class FourLetYouWithhold(_WrongRunAway):
    id = "four-let-you-withhold"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        lenient = with_rules(turn.game, withhold_sow=True)
        return legal_cards(turn._replace(game=lenient))


class SowMayHide(_WrongPartnersDuty):
    id = "sow-may-hide"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        return _unbound(turn) if _is_sought(turn) else legal_cards(turn)


class SowMayBeDiscarded(_WrongPartnersDuty):
    id = "sow-may-be-discarded"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        return _unbound(turn) if lying and not _is_sought(turn) else legal_cards(turn)


class TrumpsCountForRunning(_WrongRunAway):
    id = "trumps-count-for-running"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        printed = [card for card in turn.hand if card.suit is turn.game.called_group]
        may_run = not lying and len(printed) >= RUNNING_AWAY_LENGTH
        return turn.hand if may_run else legal_cards(turn)

    def evidence(self, case: Case) -> Facts | None:
        game = case.game
        return case.first(lambda card: card.suit is game.called_group and game.order.is_trump(card))


class RunAwayWithFewer(_WrongRunAway):
    id = "run-away-with-fewer"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        return legal_cards(turn) if lying else turn.hand


class NoRunningAway(_WrongDuty):
    id = "no-running-away"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        strict = with_rules(turn.game, may_run_away=False)
        return legal_cards(turn._replace(game=strict))

    def evidence(self, case: Case) -> Facts | None:
        game = case.game
        return case.first(lambda c: game.order.group(c) is game.called_group and c != game.called)


class SowMayNotBeLed(_WrongDuty):
    id = "sow-may-not-be-led"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        legal = legal_cards(turn)
        return tuple(card for card in legal if lying or card != turn.game.called) or legal


class SowStaysBound(_WrongPartnersDuty):
    id = "sow-stays-bound"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        return legal_cards(turn._replace(called_suit_led=False) if called_cards(turn) else turn)


class MustTrump(_WrongDuty):
    id = "must-trump"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        legal = legal_cards(turn)
        return (turn.game.order.select(legal, TRUMP) if lying else ()) or legal


class MustOvertake(_WrongDuty):
    id = "must-overtake"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        legal, order, trick = legal_cards(turn), turn.game.order, trick_of(turn.game, lying)
        if trick.led is None:
            return legal
        best = lying[trick.winner]
        return tuple(c for c in order.select(legal, trick.led) if order.beats(c, best)) or legal


class MayAlwaysTrump(_WrongDuty):
    id = "may-always-trump"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        trumps = () if turn.led in (None, TRUMP) else turn.game.order.select(turn.hand, TRUMP)
        return (*legal_cards(turn), *(card for card in trumps if card != turn.under))
