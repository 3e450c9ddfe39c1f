"""Bots in all seats: how often they pass out, play and win. Optional argument: deals each."""

import sys
from collections import defaultdict
from statistics import fmean

from benchmarks.arena import bot, mean_and_error, play_out
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.setup import shuffle

DEALS = 1000
TABLES = {
    **{preset: load_rules(preset) for preset in PRESETS},
    "sheepshead, jack and cracking": load_rules(
        "sheepshead", {"partner": "jack", "cracking": True}
    ),
}


def self_play(rules, deals):
    return [play_out(Deal.start(shuffle(rules, seed)), bot) for seed in range(deals)]


def passed_out(deals):
    return fmean(deal.declarer is None for deal in deals)


def wins_by_game(deals):
    """For each kind of game, whether its declarers won."""
    wins = defaultdict(list)
    for deal in deals:
        if deal.declarer is not None:
            name = "tout" if deal.contract.tout else deal.contract.kind.value
            wins[name].append(deal.declarer in deal.bill.winners)
    return wins


def doubling_payouts(deals):
    """For each kind of doubling call, what the player who made it was paid."""
    payouts = defaultdict(list)
    for deal in deals:
        calls = [("double", seat) for seat in deal.doubles]
        calls += [("retour" if n % 2 else "kontra", seat) for n, seat in enumerate(deal.kontras)]
        for name, seat in calls:
            payouts[name].append(deal.bill.payout[seat])
    return payouts


if __name__ == "__main__":
    for table, rules in TABLES.items():
        deals = self_play(rules, int(sys.argv[1]) if sys.argv[1:] else DEALS)
        print(f"{table}: all pass in {passed_out(deals):.0%}")
        for game, wins in sorted(wins_by_game(deals).items()):
            print(f"  {game:10}{len(wins) / len(deals):6.1%} of deals, {fmean(wins):.0%} won")
        for call, paid in doubling_payouts(deals).items():
            mean, error = mean_and_error(paid) if len(paid) > 1 else (paid[0], float("nan"))
            print(f"  {call:10}{len(paid):6} times, paid {mean:+.1f} ± {error:.1f}")
