"""Duplicate card play of the hard level against the frozen one, or against an arena player.

With --beside, the two hold one seat in turn, and the named player holds all the others.
With --unbound, a coach that heeds no convention plays the same deals too, to show what they cost.
"""

from argparse import ArgumentParser
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from benchmarks import frozen
from schafkopf.coach import assess
from schafkopf.coach.arena import Contest, Referee, Score, duel_of_cards, estimate, shuffled_deal
from schafkopf.coach.players import PLAYERS, SEARCHERS
from schafkopf.coach.startup import load_kernels
from schafkopf.coach.workers import workers
from schafkopf.rules.actions import Pass, Phase
from schafkopf.rules.presets import PRESETS, load_rules

FROZEN, UNBOUND = "frozen", "unbound"
REPORT_EVERY = 50

# The two coaches mostly meet the same positions.
assessed = lru_cache(maxsize=100)(assess)


def hard(view, seed):
    actions = view.legal_actions()
    return assessed(view).action if len(actions) > 1 else actions[0]


def unbound(view, seed):
    actions = view.legal_actions()
    return assessed(view).best.action if len(actions) > 1 else actions[0]


def player_named(name, deal):
    if name == FROZEN:
        return frozen.player_in(deal)
    return {**PLAYERS, "hard": hard, UNBOUND: unbound}[name]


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
        players = (player_named(name, deal) for name in (self.player, self.rival))
        if self.beside is None:
            return duel_of_cards(deal, *players, seed)
        seat = number % deal.rules.seats
        return duel_in_one_seat(deal, seat, *players, PLAYERS[self.beside], seed)

    def report(self, scores):
        won = estimate([100 * score.won for score in scores])
        gain = estimate([score.gain for score in scores])
        share = (
            f"{won.mean:+.1f} ± {won.error:.1f} games won in 100"
            if self.beside
            else f"{won.mean:.1f}% ± {won.error:.1f} won"
        )
        return f"{len(scores)} deals: {share}, payout {gain.mean:+.2f} ± {gain.error:.2f} a seat"


def _scores_in(matches, number):
    return [match.score(number) for match in matches]


def scores_of(matches, deals, jobs=1):
    """For each deal, its score in each match."""
    if jobs == 1:
        yield from map(partial(_scores_in, matches), range(deals))
        return
    # Unpack and compile once, not in every process.
    names = {name for it in matches for name in (it.player, it.rival, it.beside)}
    if FROZEN in names:
        frozen.folder()
    if names & {UNBOUND, *SEARCHERS}:
        load_kernels()
    with workers(jobs) as shared_map:
        yield from shared_map(partial(_scores_in, matches), range(deals))


def gain_of_unbound(pairs):
    gain = estimate([100 * (free.won - bound.won) for bound, free in pairs])
    return f"unbound wins {gain.mean:+.1f} ± {gain.error:.1f} more in 100"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rival", choices=[FROZEN, *PLAYERS])
    parser.add_argument("--player", choices=[FROZEN, *PLAYERS], default="hard")
    parser.add_argument("--beside", choices=list(PLAYERS))
    parser.add_argument("--unbound", action="store_true")
    parser.add_argument("--rules", choices=list(PRESETS), default="schafkopf")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    if given.deals < 2 or given.jobs < 1:
        parser.error("it takes at least two deals and one job")
    match, rows = Match(given.player, given.rival, given.rules, given.seed, given.beside), []
    matches = [match, replace(match, player=UNBOUND)] if given.unbound else [match]
    for row in scores_of(matches, given.deals, given.jobs):
        rows.append(row)
        if len(rows) % REPORT_EVERY == 0 or len(rows) == given.deals:
            report = match.report([row[0] for row in rows])
            print(f"{report}; {gain_of_unbound(rows)}" if given.unbound else report, flush=True)


if __name__ == "__main__":
    main()
