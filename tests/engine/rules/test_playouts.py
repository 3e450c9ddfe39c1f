"""Whole matches of random moves, at every preset and at random mixes of its options."""

import json
from functools import cache
from itertools import product
from random import Random

import pytest

from schafkopf.cards import TOTAL_POINTS, count_points
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Phase, action_code, parse_action
from schafkopf.rules.contracts import Kind
from schafkopf.rules.facts import Statement
from schafkopf.rules.match import Match
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.text.catalogue import ENGINE_CATALOGUE, LANGUAGES
from schafkopf.text.moves import action_label, question
from schafkopf.text.wording import Wording
from tests.support.playouts import playout, random_rules, reshuffled

MIXES = {"schafkopf": 6, "sheepshead": 5}
TABLES = [
    *((preset, 0) for preset in PRESETS),
    *((preset, mix + 1) for preset, count in MIXES.items() for mix in range(count)),
]
FIXED = {
    ("schafkopf", 6): {"extra_games": ["hochzeit"], "doubling": True},
    ("sheepshead", 1): {"players": 5, "partner": "jack"},
    ("sheepshead", 2): {"players": 5, "partner": "called-ace", "blitz": True},
    ("sheepshead", 3): {"players": 4, "all_pass": "forced-pick"},
    ("sheepshead", 4): {"players": 3, "all_pass": "doubler"},
}
"""What some mixes must have, so that chance leaves no way to find a partner untried."""
every_table = pytest.mark.parametrize("table", TABLES, ids=lambda table: "{}-{}".format(*table))


@cache
def played(table):
    """The finished match, and each of its deals as a list of stages."""
    preset, mix = table
    rng = Random(f"{preset} {mix}")
    rules = random_rules(rng, preset, **FIXED.get(table, {})) if mix else load_rules(preset)
    match, deals = Match(rules), []
    while not match.is_over:
        deals.append(list(playout(match.next_deal(rng.getrandbits(32)), rng)))
        match = match.after(deals[-1][-1])
    return match, deals


def stages(table):
    return [stage for deal in played(table)[1] for stage in deal]


@every_table
def test_there_is_always_a_legal_move(table):
    for deal in stages(table):
        legal = deal.legal_actions()
        assert bool(legal) != deal.is_over
        for action in legal:
            assert deal.refusal(action) is None
            assert parse_action(action_code(action, deal.rules.pattern)) == action


@every_table
def test_points_total_120(table):
    for *_, deal in played(table)[1]:
        if deal.tricks:
            aside = deal.setup.blind if deal.declarer is None else deal.bury
            assert sum(deal.points) + count_points(aside) == TOTAL_POINTS
            assert sorted([*deal.played, *aside]) == sorted(deal.rules.deck)


@every_table
def test_the_state_keeps_the_hands_of_the_first_lead(table):
    for deal in played(table)[1]:
        lead = next((stage for stage in deal if stage.phase is Phase.PLAYING), deal[-1])
        assert all(stage.opening_hands == lead.hands for stage in deal[deal.index(lead) :])


@every_table
def test_the_partner_is_shown_by_his_card_a_retour_or_his_offer(table):
    for deal in stages(table):
        if deal.is_offer_taken:
            assert deal.partner == deal.shown_partner == deal.offerer
            continue
        holders = [s for s, hand in enumerate(deal.opening_hands) if deal.partner_card in hand]
        assert deal.partner == next((seat for seat in holders if seat != deal.declarer), None)
        is_shown = deal.partner_card in deal.played or deal.partner in deal.kontras
        assert deal.shown_partner == (deal.partner if is_shown else None)


@every_table
def test_payouts_and_pot_total_zero(table):
    match, _ = played(table)
    assert all(sum(bill.payout) + bill.pot_change == 0 for bill in match.bills)
    assert sum(match.totals) == 0
    assert match.games_played >= match.rules.match_length
    assert match.totals.count(max(match.totals)) == 1


@every_table
def test_unseen_cards_change_nothing_for_a_seat(table):
    rng, changed = Random(1), 0
    sample = [rng.choice(stages(table)) for _ in range(40)]
    sample += [deal for deal in stages(table) if deal.phase is Phase.KONTRA][:10]
    for deal in sample:
        seat = rng.choice([deal.to_move or 0, rng.randrange(deal.rules.seats)])
        other = reshuffled(deal, seat, rng)
        changed += other.setup.hands != deal.setup.hands
        assert other.view(seat) == deal.view(seat)
        if deal.to_move == seat:
            assert other.legal_actions() == deal.legal_actions()
    assert changed > len(sample) / 2


@every_table
def test_every_stage_survives_writing_and_reading(table):
    for deal in stages(table):
        line = json.dumps(write_record(deal).to_json())
        assert load_deal(parse_record(json.loads(line))) == deal, line


def statements(deal):
    if bill := deal.bill:
        yield from (bill.result, *bill.notes, *(line.what for line in bill.lines))
    yield question(deal.view(0))
    if deal.to_move is not None:
        view = deal.view(deal.to_move)
        yield question(view)
        for action in view.candidates():
            yield view.refusal(action) or action_label(view, action)


def keys_in(statement):
    inner = [fact for fact in statement.facts.values() if isinstance(fact, Statement)]
    return (statement.key, *(key for fact in inner for key in keys_in(fact)))


@every_table
def test_every_statement_is_worded_in_both_languages_and_decks(table):
    family = played(table)[0].rules.family
    kinds = {keys_in(said): said for deal in stages(table) for said in statements(deal)}
    for keys, said in kinds.items():
        assert all(key in ENGINE_CATALOGUE for key in keys), keys
        assert Statement.from_json(json.loads(json.dumps(said.to_json()))) == said
        for language, pattern, me in product(LANGUAGES, ("german", "french"), (None, 0)):
            text = Wording(language, pattern, family, me=me).say(said)
            assert text[0].isupper(), text
            assert not {"{", "}"} & set(text) and "  " not in text and " ." not in text, text


def test_the_matches_reach_every_phase_and_every_game_but_the_rarest():
    seen = [deal for table in TABLES for deal in stages(table)]
    assert {deal.phase for deal in seen} == set(Phase)
    rare = {Kind.SIE, Kind.MUSS}
    assert {deal.contract.kind for deal in seen if deal.contract} - rare == set(Kind) - rare
    assert any(deal.pot for deal in seen) and any(deal.doubler for deal in seen)
