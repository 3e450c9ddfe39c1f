"""Wrong ideas of who has won, of runners, and of the price."""

from schafkopf.cards import TOTAL_POINTS, Cards, Rank
from schafkopf.rules.bill import Line
from schafkopf.rules.game import Game
from schafkopf.rules.results import Runners, Verdict, runner_trumps
from schafkopf_tutor.learning.exercises.rule_model import (
    ENGINE,
    Case,
    Facts,
    Misconception,
    with_rules,
)

_HALF = TOTAL_POINTS // 2
_QUARTER = TOTAL_POINTS // 4


class _WrongResult(Misconception):
    topic = "result"


class SixtyWins(_WrongResult):
    id = "sixty-wins"

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        return super().verdict(game, points + (points == _HALF), tricks)


class DefendersNeed31(_WrongResult):
    id = "defenders-need-31"

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        if game.rules.defenders_schneider_at == _QUARTER - 1:
            game = with_rules(game, defenders_schneider_at=_QUARTER)
        return super().verdict(game, points, tricks)


class ThirtyFreesDeclarers(_WrongResult):
    id = "thirty-frees-declarers"

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        if game.rules.declarers_schneider_at == _QUARTER:
            game = with_rules(game, declarers_schneider_at=_QUARTER - 1)
        return super().verdict(game, points, tricks)


class NoPointsIsSchwarz(_WrongResult):
    id = "no-points-is-schwarz"

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        believed = with_rules(game, schwarz="no-points") if game.rules.schwarz else game
        return super().verdict(believed, points, tricks)


class MostTricksWin(_WrongResult):
    id = "most-tricks-win"

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        right, size = super().verdict(game, points, tricks), game.rules.hand_size
        is_by_points = game.contract.is_played_out and not game.contract.is_by_tricks
        if tricks is None or not is_by_points or 2 * tricks == size:
            return right
        return right if right.won == (2 * tricks > size) else Verdict(not right.won)


class _WrongRunners(Misconception):
    topic = "runners"


class OnlyTheDeclarerRuns(_WrongRunners):
    id = "only-the-declarer-runs"

    def runners(self, game: Game, declarer: Cards, partner: Cards) -> Runners:
        return super().runners(game, declarer, ())

    def evidence(self, case: Case) -> Facts | None:
        return {} if "partners" in case.facts else None


class RunnersSkipGaps(_WrongRunners):
    id = "runners-skip-gaps"

    def runners(self, game: Game, declarer: Cards, partner: Cards) -> Runners:
        run, ranks = super().runners(game, declarer, partner), game.contract.trump_ranks
        held = (c for c in runner_trumps(game) if c in declarer + partner and c.rank in ranks)
        cards = tuple(dict.fromkeys((*run.cards, *held)))
        return run._replace(cards=cards) if run.held else run


class NoRunnersWithout(_WrongRunners):
    id = "no-runners-without"

    def runners(self, game: Game, declarer: Cards, partner: Cards) -> Runners:
        run = super().runners(game, declarer, partner)
        return run if run.held else run._replace(cards=())


class TwoRunnersArePaid(_WrongRunners):
    id = "two-runners-are-paid"

    def runners(self, game: Game, declarer: Cards, partner: Cards) -> Runners:
        return super().runners(game, declarer, partner)._replace(least=2)


class WenzNeedsThreeRunners(_WrongRunners):
    id = "wenz-needs-three-runners"

    def runners(self, game: Game, declarer: Cards, partner: Cards) -> Runners:
        return super().runners(game, declarer, partner)._replace(least=3)


class _ShortRun(_WrongRunners):
    ranks: tuple[Rank, ...]

    def runners(self, game: Game, declarer: Cards, partner: Cards) -> Runners:
        run = super().runners(game, declarer, partner)
        if game.contract.trump_ranks != (Rank.OBER, Rank.UNTER):
            return run
        return run._replace(cards=tuple(card for card in run.cards if card.rank in self.ranks))


class RunnersStopAfterTheOber(_ShortRun):
    id = "runners-stop-after-the-ober"
    ranks = (Rank.OBER,)


class RunnersStopAfterTheUnter(_ShortRun):
    id = "runners-stop-after-the-unter"
    ranks = (Rank.OBER, Rank.UNTER)


class _WrongPrice(Misconception):
    topic = "price"

    def evidence(self, case: Case) -> Facts | None:
        return {"bonus": case.game.rules.tariff.bonus}


class SchwarzReplacesSchneider(_WrongPrice):
    id = "schwarz-replaces-schneider"

    def price(self, game: Game, result: Verdict, run: Runners) -> tuple[Line, ...]:
        return ENGINE.price(
            game, result._replace(schneider=False) if result.schwarz else result, run
        )


class RunnersPayOnce(_WrongPrice):
    id = "runners-pay-once"

    def price(self, game: Game, result: Verdict, run: Runners) -> tuple[Line, ...]:
        once = run._replace(cards=run.cards[:1], least=1) if run.paid else run
        return ENGINE.price(game, result, once)


class LosersRunnersLapse(_WrongPrice):
    id = "losers-runners-lapse"

    def price(self, game: Game, result: Verdict, run: Runners) -> tuple[Line, ...]:
        return ENGINE.price(game, result, run if run.held == result.won else run._replace(cards=()))


class SoloistIsPaidOnce(Misconception):
    id = "soloist-is-paid-once"
    topic = "payout"

    def payout(self, value: int, seats: int, side: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(value if seat in side else -value for seat in range(seats))

    def evidence(self, case: Case) -> Facts | None:
        return {} if case.game.rules.ladder else None
