"""Many deals that fit what one seat knows, played to the end."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from schafkopf.cards import TOTAL_POINTS
from schafkopf.knowledge.sides import sides
from schafkopf.notebook.answers.phrases import chance, payout
from schafkopf.notebook.arguments import check_range, check_whole_number
from schafkopf.notebook.picture import Bar, Bars, Chart, Column, Drawable, Part, Text
from schafkopf.rules.facts import Seat
from schafkopf.rules.results import points_to_win
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording

USUAL_DEALS = 1000
MOST_DEALS = 100_000
_WIDTH = 10
"""Of a column of the chart, in card points."""


def simulation_of(view: View, words: Wording, deals: int, seed: int) -> "Simulation":
    check_range("deals", deals, 1, MOST_DEALS)
    check_whole_number("seed", seed)
    from schafkopf.coach.values.simulation import simulate

    ends = simulate(view, int(deals), int(seed))
    return Simulation(
        words,
        view,
        tuple((ends["win"] > 0).tolist()),
        tuple(ends["points"].astype(int).tolist()),
        tuple(ends["payout"].tolist()),
    )


@dataclass(frozen=True, repr=False)
class Simulation(Drawable):
    """How each of many deals ends for one seat, when all play as people do."""

    _words: Wording
    _view: View
    _won: tuple[bool, ...]
    _points: tuple[int, ...]
    _payouts: tuple[float, ...]

    @property
    def won(self) -> tuple[bool, ...]:
        """For each deal, whether the seat wins."""
        return self._won

    @property
    def points(self) -> tuple[int, ...]:
        """For each deal, the card points of the seat's side; without sides, its own."""
        return self._points

    @property
    def payouts(self) -> tuple[float, ...]:
        """For each deal, what the seat wins or loses."""
        return self._payouts

    def _parts(self) -> Iterator[Part]:
        words, contract, who = self._words, self._view.contract, Seat(self._view.seat)
        wins, deals = sum(self._won), len(self._won)
        share, mean = chance(wins / deals, words), payout(fmean(self._payouts), words)
        key = "answer.simulated" if contract else "answer.simulated-pick"
        game = words.label(contract) if contract else ""
        yield Text(words(key, game=game, who=who, wins=wins, deals=deals, share=share), bold=True)
        if contract and contract.is_by_tricks:
            yield Bars((Bar(words("answer.won"), wins / deals, share),))
        else:
            has_sides = contract is None or contract.has_sides
            axis = "answer.axis-side" if has_sides else "answer.axis-own"
            yield Chart(words(axis, who=who), self._columns())
        yield Text(words("answer.simulated-note", who=who, mean=mean))

    def _columns(self) -> tuple[Column, ...]:
        """One of them starts at the points that win."""
        view = self._view
        is_declaring = view.game is None or view.seat in sides(view).declarers
        shift, last = points_to_win(is_declaring) % _WIDTH, TOTAL_POINTS // _WIDTH - 1
        places = (min(max(points - shift, 0) // _WIDTH, last) for points in self._points)
        counts = Counter(zip(places, self._won, strict=True))
        starts = [0, *(place * _WIDTH + shift for place in range(1, last + 1)), TOTAL_POINTS + 1]
        return tuple(
            Column(f"{starts[at]}–{starts[at + 1] - 1}", counts[at, True], counts[at, False])
            for at in range(last + 1)
        )
