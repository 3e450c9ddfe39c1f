"""The Hochzeit: its steps, its secrets, its bill and its record."""

from random import Random

import numpy as np
import pytest

from schafkopf.cards import parse_card
from schafkopf.coach import Strength, advise, assess
from schafkopf.coach.commentary import comment
from schafkopf.coach.explain import known
from schafkopf.coach.explain.hints import hint, why_not
from schafkopf.knowledge.sides import sides
from schafkopf.knowledge.whereabouts import Whereabouts
from schafkopf.records.completion import completions
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.summary import summarise
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Phase, action_code, parse_action
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.search.sampler import Sampler
from schafkopf.search.worlds import rebuild
from schafkopf.text.moves import question
from schafkopf.text.wording import Wording
from tests.support.playouts import playout, random_deal

HANDS = [
    "EO GO SO EU HK H8 SA G9",
    "GU SU HA H7 EZ E8 GK S8",
    "HO EA EK E7 GZ G8 SK S9",
    "HU HZ H9 E9 GA G7 SZ S7",
]
OFFER = "pass, pass, offer HO"
NO_BIDS = f"{OFFER}, pass, pass, pass"
TAKEN = f"{NO_BIDS}, pass, take"
EXCHANGED = f"{TAKEN}, return G9"


def loaded(hands=HANDS, options=None, **fields):
    options = {"extra_games": ["hochzeit"], **(options or {})}
    return load_deal(parse_record({"options": options, "hands": hands, **fields}))


def after(moves, **fields):
    actions = [parse_action(code) for code in moves.split(",") if code]
    return loaded(asking=0, **fields).apply_all(actions)


def finished(deal):
    while not deal.is_over:
        deal = deal.apply(advise(deal.view(deal.to_move), Strength.NORMAL).action)
    return deal


def test_the_others_bid_from_forehand_and_are_asked_clockwise_from_the_offerer():
    asked = [(move.seat, move.phase) for move in after(EXCHANGED).moves[3:]]
    assert asked == [
        *((seat, Phase.AUCTION) for seat in (0, 1, 3)),
        *((seat, Phase.TAKING) for seat in (3, 0)),
        (0, Phase.GIVING_BACK),
    ]


@pytest.mark.parametrize(
    ("moves", "move", "rule"),
    [
        ("", "offer EO", "offer-needs-one-trump"),
        ("pass, pass", "offer EA", "offer-needs-one-trump"),
        (f"{OFFER}, play, pass, pass", "announce sauspiel-G", "game-too-low"),
        (f"{OFFER}, play, pass, pass", "announce hochzeit", "game-must-be-offered"),
        (f"{OFFER}, play, play, pass", "bid wenz", "bid-too-low"),
        (f"{OFFER}, play, play, pass", "pass", "must-bid"),
        (TAKEN, "return HO", "give-back-no-trump"),
        (TAKEN, "return EA", "not-in-hand"),
    ],
)
def test_what_is_forbidden(moves, move, rule):
    assert after(moves).refusal(parse_action(move)).id == rule


def test_a_hand_of_trumps_cannot_take():
    hands = [HANDS[2], "EO GO SO EU HK H8 GU SU", None, None]
    deal = loaded(hands, offered="HO", auction="pass pass pass", asking=1)
    assert [action_code(action) for action in deal.legal_actions()] == ["pass"]


@pytest.mark.parametrize(("all_pass", "game"), [("throw-in", None), ("ramsch", "ramsch")])
def test_if_nobody_takes_all_have_passed(all_pass, game):
    deal = after(f"{NO_BIDS}, pass, pass, pass", options={"all_pass": all_pass})
    assert (deal.contract and deal.contract.code) == game
    assert deal.hands == deal.setup.hands


def test_it_is_paid_as_a_sauspiel_with_the_runners_after_the_exchange_and_the_pot_stays():
    bill = finished(after(EXCHANGED, options={"all_pass": "pot"}, pot=40)).bill
    assert bill.declarers == (0, 2) and bill.pot_change == 0
    value = 10 + 50 + 10 * sum(line.what.id in ("schneider", "schwarz") for line in bill.lines)
    assert bill.payout == (value, -value, value, -value)


def test_nobody_can_tell_who_could_have_offered():
    without = [HANDS[0], HANDS[1], "HO HU EK E7 GZ G8 SK S9", "EA HZ H9 E9 GA G7 SZ S7"]
    for count in range(5):
        moves = ",".join(["pass"] * count)
        assert after(moves).view(0) == after(moves, hands=without).view(0)
    assert after(moves).view(0).moves == ()


def test_only_the_partners_know_the_two_cards():
    deal, offered, returned = after(EXCHANGED), parse_card("HO"), parse_card("G9")
    for seat in (1, 3):
        view = deal.view(seat)
        assert view == after(f"{TAKEN}, return SA").view(seat)
        assert view.offered is None and "offer ??" in [action_code(m.action) for m in view.moves]
        assert sides(view).declarers == {0, 2}
    assert Whereabouts(deal.view(2)).places(offered) == (0,)
    assert Whereabouts(deal.view(0)).places(returned) == (2,)
    assert after(f"{NO_BIDS}, pass").view(0).offered is None


@pytest.mark.parametrize("seed", range(8))
def test_every_stage_has_a_record_and_worlds_that_give_the_same_view(seed):
    options = {"extra_games": ["hochzeit", "bettel"], "doubling": seed % 2 == 1}
    rules = load_rules("kurz" if seed > 5 else "schafkopf", options)
    start = random_deal(rules, seed, lambda deal: deal.offerer is not None).rewind(0)
    offered = random_deal(rules, seed, lambda deal: deal.offerer is not None)
    early = [start.apply_all(offered.actions[:n]) for n in range(len(offered.moves))]
    for number, deal in enumerate([*early, *playout(offered, Random(seed))]):
        assert load_deal(parse_record(write_record(deal).to_json())) == deal
        if deal.phase is not Phase.KONTRA and len(deal.tricks) < 3:
            view = deal.view(number % 4)
            for world in Sampler(view).draw(2, np.random.default_rng(seed))[0]:
                assert rebuild(view, world).view(view.seat) == view


@pytest.mark.parametrize("seat", range(4))
def test_one_known_hand_and_the_play_give_the_bill(seat):
    deal = finished(after(EXCHANGED))
    fields = write_record(deal).to_json()
    fields["hands"] = [hand if at == seat else None for at, hand in enumerate(HANDS)]
    if seat not in deal.declarers:
        fields |= {"offered": "??", "returned": "??"}
    partial = load_deal(parse_record(fields))
    assert summarise(partial).payout == deal.bill.payout
    assert (len(completions(partial)) == 1) == (seat in deal.declarers)


def test_a_record_needs_no_auction():
    short = loaded(contract="hochzeit", declarer=0, offered="HO", returned="G9")
    assert short == after(EXCHANGED)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"offered": None}, "missing-field"),
        ({"returned": None, "play": "EO"}, "missing-field"),
        ({"offered": "HU"}, "offer-needs-one-trump"),
        ({"returned": "EO"}, "give-back-no-trump"),
        ({"declarer": 2}, "auction-disagrees"),
        ({"options": {"extra_games": []}}, "game-not-played"),
        ({"hands": [HANDS[0], None, None, None], "offerer": 2, "offered": "??"}, "missing-field"),
        (
            {"hands": [HANDS[0], None, None, None], "offerer": 2, "play": "EO GU HU"},
            "offerer-had-one-trump",
        ),
    ],
)
def test_a_faulty_record_names_its_fault(changes, code):
    fields = {"contract": "hochzeit", "declarer": 0, "offered": "HO", "returned": "G9"}
    with pytest.raises(RuleError) as caught:
        loaded(**(fields | changes))
    assert caught.value.code == code


def test_the_coach_plays_it_and_says_only_what_is_true():
    deal = after("pass, pass")
    while len(deal.tricks) < 2:
        view = deal.view(deal.to_move)
        assessment = assess(view, effort=0.05)
        told = hint(view, assessment)
        said = [question(view), told.think, told.reason, *told.remarks]
        said += [why_not(view, assessment, action) for action in view.legal_actions()]
        said += known(view).lines if view.game else ()
        assert all(claim.holds(deal) for claim in told.claims if claim.certainty == "certain")
        # The first hand is strong enough for a Solo, which would come first.
        action = parse_action("pass") if deal.phase is Phase.AUCTION else told.action
        before, deal = deal, deal.apply(action)
        if before.phase is not Phase.KONTRA:
            said += [comment(before.view(seat), deal.view(seat)) for seat in range(4)]
        for language in ("en", "de"):
            assert all(Wording(language, me=view.seat).say(it).endswith((".", "?")) for it in said)
    assert deal.declarers == (0, 2)
    assert assessment.partners == {2: 1.0}
