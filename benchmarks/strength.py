"""Duplicate card play of the hard level against the frozen one, or against an arena player.

With --beside, the two hold one seat in turn, and the named player holds all the others.
"""

from argparse import ArgumentParser
from dataclasses import dataclass

from benchmarks import frozen
from schafkopf.coach.arena import Contest, Referee, Score, duel_of_cards, estimate, shuffled_deal
from schafkopf.coach.players import PLAYERS, SEARCHERS
from schafkopf.coach.startup import load_kernels
from schafkopf.coach.workers import workers
from schafkopf.rules.actions import Pass, Phase
from schafkopf.rules.presets import PRESETS, load_rules

FROZEN = "frozen"
REPORT_EVERY = 50


def duel_in_one_seat(deal, seat, player, rival, others, seed):
    """How much more often `player` wins in `seat` than `rival` does, and how much more it gets."""
    referee = Referee(deal, seed)

    def passes(view, seed):
        return Pass()

    def bill(guest):
        return referee.bill(
            lambda view: (
                passes if view.phase is Phase.KONTRA else guest if view.seat == seat else others
            )
        )

    own, other = bill(player), bill(rival)
    won = (seat in own.winners) - (seat in other.winners)
    return Score(won, own.payout[seat] - other.payout[seat])


@dataclass(frozen=True)
class Match:
    player: str
    rival: str
    rules: str
    seed: int
    beside: str | None = None

    def deal(self, number):
        return shuffled_deal(load_rules(self.rules), Contest.CARDS, f"{self.seed} {number}")

    def score(self, number):
        deal, seed = self.deal(number), f"{self.seed} {number}"
        players = (
            frozen.player_in(deal) if name == FROZEN else PLAYERS[name]
            for name in (self.player, self.rival)
        )
        if self.beside is None:
            return duel_of_cards(deal, *players, seed)
        seat = number % deal.rules.seats
        return duel_in_one_seat(deal, seat, *players, PLAYERS[self.beside], seed)

    def scores(self, deals, jobs=1):
        if jobs == 1:
            yield from map(self.score, range(deals))
            return
        # Unpack and compile once, not in every process.
        names = {self.player, self.rival, self.beside}
        if FROZEN in names:
            frozen.folder()
        if names & set(SEARCHERS):
            load_kernels()
        with workers(jobs) as shared_map:
            yield from shared_map(self.score, range(deals))

    def report(self, scores):
        won = estimate([100 * score.won for score in scores])
        gain = estimate([score.gain for score in scores])
        share = (
            f"{won.mean:+.1f} ± {won.error:.1f} games won in 100"
            if self.beside
            else f"{won.mean:.1f}% ± {won.error:.1f} won"
        )
        return f"{len(scores)} deals: {share}, payout {gain.mean:+.2f} ± {gain.error:.2f} a seat"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rival", choices=[FROZEN, *PLAYERS])
    parser.add_argument("--player", choices=[FROZEN, *PLAYERS], default="hard")
    parser.add_argument("--beside", choices=list(PLAYERS))
    parser.add_argument("--rules", choices=list(PRESETS), default="schafkopf")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    if given.deals < 2 or given.jobs < 1:
        parser.error("it takes at least two deals and one job")
    match, scores = Match(given.player, given.rival, given.rules, given.seed, given.beside), []
    for score in match.scores(given.deals, given.jobs):
        scores.append(score)
        if len(scores) % REPORT_EVERY == 0 or len(scores) == given.deals:
            print(match.report(scores), flush=True)


if __name__ == "__main__":
    main()
