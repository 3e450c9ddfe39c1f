"""Who has won a game with two sides, by how much, and with how many runners."""

from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from schafkopf.cards import TOTAL_POINTS, Card, Cards
from schafkopf.rules.contracts import Goal
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import Rules

WINNING_POINTS = 61
_USUAL_LEAST_RUNNERS = 3


class Verdict(NamedTuple):
    won: bool
    """By the declaring side."""
    schneider: bool = False
    schwarz: bool = False


def points_to_win(is_declaring: bool) -> int:
    return WINNING_POINTS if is_declaring else TOTAL_POINTS - WINNING_POINTS + 1


def schneider_limit(rules: Rules, declarers_won: bool) -> int | None:
    """The losing side is Schneider with this many points or fewer; None if it never is."""
    return rules.defenders_schneider_at if declarers_won else rules.declarers_schneider_at


def verdict(game: Game, points: int, tricks: int) -> Verdict:
    """The result when the declaring side has `points` in `tricks` tricks."""
    rules = game.rules
    match game.contract.goal:
        case Goal.SHOWN_HAND:
            return Verdict(won=True)
        case Goal.NO_TRICK:
            return Verdict(won=tricks == 0)
        case Goal.EVERY_TRICK:
            return Verdict(won=tricks == rules.hand_size)
    won = points >= WINNING_POINTS
    if won:
        points, tricks = TOTAL_POINTS - points, rules.hand_size - tricks
    limit = schneider_limit(rules, won)
    schwarz = {"no-trick": tricks == 0, "no-points": points == 0, None: False}[rules.schwarz]
    return Verdict(won, schneider=limit is not None and points <= limit, schwarz=schwarz)


class Runners(NamedTuple):
    cards: Cards
    """The unbroken run from the top trump, as far as it counts."""
    held: bool
    """True if the declaring side has them ("with"), False if the defenders do ("without")."""
    least: int
    """The length from which the run is paid."""

    @property
    def paid(self) -> int:
        return len(self.cards) if len(self.cards) >= self.least else 0


def runner_trumps(game: Game) -> Cards:
    """The trumps that can be runners, from the top; none in a game without runners."""
    trumps = game.order.trumps[: game.contract.definition.price.most_runners]
    return trumps if game.contract.is_played_out else trumps[: game.rules.hand_size]


def least_runners(game: Game) -> int:
    if least := game.rules.billing.least_runners:
        return least
    few_trumps = game.contract.definition.price.has_wenz_runners
    return game.rules.wenz_runners if few_trumps else _USUAL_LEAST_RUNNERS


def runners(game: Game, declarers_cards: Collection[Card]) -> Runners:
    """The runners when the declaring side was dealt `declarers_cards`."""
    trumps = runner_trumps(game)
    held = bool(trumps) and trumps[0] in declarers_cards
    run = takewhile(lambda card: (card in declarers_cards) == held, trumps)
    return Runners(tuple(run), held, least_runners(game))
