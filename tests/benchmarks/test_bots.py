"""Small seeded samples of the bots' benchmarks."""

from statistics import fmean

import pytest

from benchmarks import bot_contracts, bot_humans, bot_tables
from tests.support.games import rows


def test_the_bots_beat_random_play_on_the_human_deals():
    assert fmean(bot_humans.duplicate_wins(rows("human.jsonl")[:150])) >= 0.7


def test_the_bots_mostly_play_the_humans_card():
    assert fmean(bot_humans.agreements(bot_humans.choices(rows("human.jsonl")[1:400:2]))) >= 0.65


@pytest.mark.parametrize("name", bot_contracts.DEALERS)
@pytest.mark.long
def test_the_bots_earn_more_than_random_play(name):
    assert sum(bot_contracts.gains(name, 6 if "leaster" in name or "ramsch" in name else 12)) > 0


@pytest.mark.parametrize("table", bot_tables.TABLES)
def test_a_table_of_bots_mostly_plays_and_mostly_wins(table):
    deals = bot_tables.self_play(bot_tables.TABLES[table], 60)
    assert bot_tables.passed_out(deals) < 0.4
    assert fmean(won for wins in bot_tables.wins_by_game(deals).values() for won in wins) > 0.55
