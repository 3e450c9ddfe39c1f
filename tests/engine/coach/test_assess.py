from dataclasses import replace
from random import Random

import pytest

from schafkopf.cards import LONG_DECK, parse_card
from schafkopf.coach import assess, counterexample
from schafkopf.rules.actions import Kontra, Pass, Phase, Pick, Play, Volunteer, parse_action
from schafkopf.rules.contracts import Kind
from schafkopf.rules.refusals import RuleError
from schafkopf.search.sampler import Sampler
from tests.support.games import deal_of, rows
from tests.support.playouts import reshuffled
from tests.support.positions import HANDS, after, dealt, sheepshead
from tests.support.situations import NAMES, in_play, stages

QUICK = 0.05
STRONG = (
    "EO GO HO EU HA HZ HK EA",
    "SO GU H9 EZ EK GA S9 S8",
    "HU H8 E9 E8 GZ GK SA S7",
    "SU H7 E7 G9 G8 G7 SZ SK",
)


def to_move(deal):
    return deal.view(deal.to_move)


def decisions(name):
    """All talk, and every fifth card."""
    deals = enumerate(stages(name, 0)[:-1])
    return [deal for n, deal in deals if deal.phase is not Phase.PLAYING or n % 5 == 0]


@pytest.mark.parametrize("name", NAMES)
def test_every_legal_action_is_valued_from_the_view_alone(name):
    for deal in decisions(name):
        view = to_move(deal)
        found = assess(view, effort=QUICK)
        assert sorted(map(repr, view.legal_actions())) == sorted(
            repr(choice.action) for choice in found.choices
        )
        assert (found.best.loss, found.best.is_close) == (0, True)
        for choice in found.choices:
            assert choice.payout == pytest.approx(found.best.payout - choice.loss)
            assert 0 <= choice.schneider <= 1 and 0 <= choice.win <= 1 and choice.error >= 0
        if view.phase is not Phase.PLAYING:
            assert found.chosen.is_close and found.action not in found.unsound
        elif not found.conventions:
            assert found.chosen.is_close or found.is_needless(found.best.action)
        else:
            assert (found.action in found.convention.actions) != bool(found.exception)
        other = reshuffled(deal, view.seat, Random(0), tries=2)
        assert assess(other.view(view.seat), effort=QUICK) == found


def test_the_error_says_how_much_other_seeds_differ():
    view = to_move(deal_of(hands=list(HANDS), contract="sauspiel-G", declarer=0))
    runs = [assess(view, seed, effort=0.3) for seed in range(-10, 10)]
    best, worst = runs[0].best.action, runs[0].choices[-1].action
    gaps = [run[best].payout - run[worst].payout for run in runs]
    spread = (sum((gap - sum(gaps) / 20) ** 2 for gap in gaps) / 19) ** 0.5
    assert 0.5 < spread / runs[0][worst].error < 2


def test_cards_that_nothing_tells_apart_are_equal():
    hands = [HANDS[2], HANDS[1], HANDS[0], HANDS[3]]
    found = assess(to_move(deal_of(hands=hands, contract="solo-H", declarer=2)), effort=0.2)
    nine, eight, ten = (found[parse_action(code)] for code in ("G9", "G8", "GZ"))
    assert replace(nine, action=eight.action) == eight
    assert ten.payout != eight.payout


@pytest.mark.parametrize("preset", ["schafkopf", "kurz", "home-3"])
def test_endings_are_exact_and_the_same_for_every_seed(preset):
    deal = next(deals[-7] for n in range(9) if (deals := in_play(preset, n))[0].declarers)
    found = assess(view := to_move(deal))
    assert found.is_exact and found.samples == Sampler(view).count
    assert {choice.error for choice in found.choices} == {0}
    again = assess(view, seed=7)
    for choice in found.choices:
        other = again[choice.action]
        assert (other.payout, other.win) == (choice.payout, choice.win)


def test_a_strong_hand_plays_alone_and_a_weak_one_passes():
    found = assess(to_move(dealt(STRONG)))
    assert (found.action, found.chosen.plan.kind) == (Volunteer(), Kind.SOLO)
    assert found.chosen.win > 0.8
    assert assess(to_move(after(dealt(STRONG), "pass,pass,pass"))).action == Pass()


def test_it_dares_a_tout_that_can_hardly_fail():
    hands = ("EO GO HO SO EU HA HZ EA", "GU HK H9 EZ EK GA S9 S8", *STRONG[2:])
    found = assess(to_move(after(dealt(hands), "play,pass,pass,pass")))
    assert found.action == parse_action("announce solo-H-tout")
    assert found.chosen.win > 0.99


def test_kontra_doubles_the_stake_and_is_said_with_the_better_cards():
    deal = deal_of(hands=list(STRONG), contract="solo-H", declarer=3, play="EO", asking=0)
    found = assess(to_move(deal))
    assert found.action == Kontra()
    assert found[Kontra()].payout == pytest.approx(2 * found[Pass()].payout, rel=0.05)


def test_a_pot_raises_what_a_good_sauspiel_is_worth():
    call = parse_action("announce sauspiel-G")
    view = to_move(after(dealt(preset="wirtshaus"), "pass,pass,pass,pass,play,pass,pass,pass"))
    plain, rich = (assess(replace(view, pot=pot))[call] for pot in (0, 80))
    assert rich.payout - plain.payout == pytest.approx(40 * (2 * plain.win - 1), abs=8)


def test_the_picker_picks_and_buries_no_queen():
    assert assess(to_move(sheepshead())).action == Pick()
    found = assess(to_move(after(sheepshead(), "pick,announce call-AC")))
    assert found[parse_action("bury QC QS")].win < found.chosen.win - 0.2


@pytest.mark.parametrize("name", ["schafkopf", "under", "leaster"])
def test_a_counterexample_is_a_real_deal_in_which_the_card_pays_less(name):
    shown = 0
    for deal in (deal for seed in range(2) for deal in in_play(name, seed)[::4]):
        found = assess(view := to_move(deal), effort=0.2)
        worst = found.choices[-1]
        assert counterexample(found, found.action.card) is None
        if not worst.is_close and (example := counterexample(found, worst.action.card)):
            assert example.deal.view(view.seat) == view
            for end, action in ((example.right, found.action), (example.wrong, worst.action)):
                assert end.actions[: len(example.deal.moves) + 1] == (*example.deal.actions, action)
            assert example.right.bill.payout[view.seat] > example.wrong.bill.payout[view.seat]
            shown += 1
    assert shown


def test_bad_requests_are_refused():
    deal = deal_of(hands=list(HANDS), contract="sauspiel-G", declarer=0)
    with pytest.raises(RuleError, match="not-now"):
        assess(deal.view(1))
    with pytest.raises(ValueError, match="effort"):
        assess(deal.view(0), effort=0)
    found = assess(deal.view(0), effort=1e-9)
    assert isinstance(found.action, Play)
    with pytest.raises(RuleError, match="not-in-hand"):
        counterexample(found, parse_card("SO"))


def test_a_record_that_no_deal_fits_is_refused():
    # Nobody follows the trump lead, though ten trumps are out.
    hands = [HANDS[0], None, None, None]
    deal = deal_of(hands=hands, contract="solo-H", declarer=0, play="EO E8 E9 EK")
    with pytest.raises(RuleError, match="no-deal-fits"):
        assess(deal.view(0))


def test_the_other_hands_may_be_unknown():
    for row in rows("sheepshead.jsonl")[:12]:
        cut = {**row, "play": " ".join(row["play"].split()[:13])}
        deal = deal_of(cut)
        hands = [hand if seat == deal.to_move else None for seat, hand in enumerate(row["hands"])]
        blanked = deal_of(cut, hands=hands)
        assert assess(to_move(blanked), effort=QUICK) == assess(to_move(deal), effort=QUICK)


@pytest.mark.parametrize("hand", ["HU SU H9 H7 EK E8 G9 S8", "EO GO EK E9 GK G8 S9 S7"])
def test_a_hopeless_sauspiel_is_no_cheap_way_out(hand):
    rest = [card.code() for card in LONG_DECK if card.code() not in hand.split()]
    others = [" ".join(rest[at : at + 8]) for at in (0, 8, 16)]
    deal = deal_of(hands=[others[0], hand, *others[1:]]).apply(Pass())
    assert [(it.action == Pass(), it.is_close) for it in assess(deal.view(1)).choices] == [
        (True, True),
        (False, False),
    ]
