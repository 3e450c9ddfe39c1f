"""The far end of `benchmarks.frozen`: answers each line of JSON with one.

This runs on the engine of the frozen commit, so the names that it imports are those of that commit.
"""

import json
import sys
from time import process_time

from schafkopf.records.loading import load_deal
from schafkopf.search.encoding import encode

from schafkopf.coach.players import hard
from schafkopf.records.record import parse_record
from schafkopf.search.rollouts import position_of
from schafkopf.search.solver import solve, solve_positions


def card(deal, seed):
    return hard(deal.view(deal.to_move), seed).card.code()


def solving_time(deal):
    started = process_time()
    solve(deal)
    return process_time() - started


def payout_time(deal, copies):
    code, cards = encode(deal.game), deal.view(deal.to_move).legal_cards()
    positions, started = position_of(deal).repeat(copies), process_time()
    solve_positions(code, positions, cards)
    return (process_time() - started) / copies


if __name__ == "__main__":
    answers = {answer.__name__: answer for answer in (card, solving_time, payout_time)}
    for line in sys.stdin:
        question, record, arguments = json.loads(line)
        deal = load_deal(parse_record(record)).without_kontra()
        print(json.dumps(answers[question](deal, *arguments)), flush=True)
