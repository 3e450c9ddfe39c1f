"""The coach's bidding against the reference's, when the reference plays all cards.

It is ``arena hard reference --contest bidding``, but also compares the win chance that the coach
states for each game it announces with what then happens. Arguments: a preset, and how many deals.
"""

import sys
from collections import defaultdict
from statistics import fmean

from schafkopf.coach import assess
from schafkopf.coach.arena import Contest, Referee, estimate, shuffled_deal
from schafkopf.coach.players import reference
from schafkopf.rules.actions import Phase
from schafkopf.rules.presets import load_rules

BINS = (0.6, 0.7, 0.8, 0.9)
DECLARING = (Phase.ANNOUNCING, Phase.BURYING, Phase.UNDER)


def one_deal(referee, seats):
    """The coach's mean gain over the seats, and each stated chance with its outcome."""
    chances, gains, stated = {}, [], []

    def coach(view, seed):
        found = assess(view, seed)
        if view.phase in DECLARING:
            chances[view.seat] = found.chosen.win
        return found.action

    def among_references(seat):
        return lambda v: coach if v.seat == seat and v.phase is not Phase.PLAYING else reference

    usual = referee.bill(among_references(None))
    for seat in range(seats):
        bill = referee.bill(among_references(seat))
        gains.append(bill.payout[seat] - usual.payout[seat])
        stated += [(chances[seat], seat in bill.winners)] if seat in chances else []
    return fmean(gains), stated


def measure(preset, deals, seed=0):
    rules, gains, stated = load_rules(preset), [], []
    for name in (f"{seed} {number}" for number in range(deals)):
        referee = Referee(shuffled_deal(rules, Contest.BIDDING, name), name)
        gain, chances = one_deal(referee, rules.seats)
        gains.append(gain)
        stated += chances
    return gains, stated


if __name__ == "__main__":
    preset = sys.argv[1] if sys.argv[1:] else "schafkopf"
    gains, stated = measure(preset, int(sys.argv[2]) if sys.argv[2:] else 2000)
    print("{}, {} deals: {:+.3f} ± {:.3f} a seat".format(preset, len(gains), *estimate(gains)))
    bins = defaultdict(list)
    for chance, won in stated:
        bins[sum(chance >= edge for edge in BINS)].append((chance, won))
    for _, games in sorted(bins.items()):
        chances, outcomes = zip(*games, strict=True)
        won, error = estimate(outcomes) if len(games) > 1 else (outcomes[0], 0)
        print(f"stated {fmean(chances):.1%}, won {won:.1%} ± {error:.1%}, {len(games)} games")
