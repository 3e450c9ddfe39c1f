import pytest

from schafkopf.coach import Strength, advise, assess
from schafkopf.rules.actions import Announce, Bid, Hold, Pass, Phase
from schafkopf.rules.contracts import Kind
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf.text.catalogue import ENGINE_CATALOGUE, LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.situations import NAMES, in_play, stages


def check_wording(view, reason):
    assert reason.key in ENGINE_CATALOGUE
    for language in LANGUAGES:
        assert "{" not in Wording(language, view.rules.pattern, view.rules.family).say(reason)


def is_true(deal, view, card, reason):
    """Whether an easy bot's reason holds in the real deal."""
    order, cards = view.order, [c for c in view.legal_cards() if c != view.under]
    alike = [c for c in cards if order.is_trump(c) == order.is_trump(card)]
    takers = [c for c in cards if view.trick.add(view.game, c).winner == view.seat]
    is_cheapest = card.points == min(c.points for c in alike)
    match reason.id:
        case "lead-high-trump":
            return view.seat in deal.declarers and order.is_trump(card) and card == alike[0]
        case "lead-an-ace":
            return card.points == 11 and not order.is_trump(card)
        case "lead-cheaply" | "cheapest-side-card":
            return is_cheapest and not order.is_trump(card)
        case "cheapest-trump":
            return is_cheapest and all(map(order.is_trump, cards))
        case "points-to-a-friend":
            friend = view.trick.winner
            return card not in takers and (friend in deal.declarers) == (
                view.seat in deal.declarers
            )
        case "beat-it":
            return card == takers[-1]
        case "stay-under":
            return card not in takers
    return reason.id == "play-low" and card == order.select(cards, order.group(card))[-1]


@pytest.mark.parametrize("name", NAMES)
def test_easy_plays_legal_cards_for_true_reasons(name):
    for deal in (deal for seed in range(3) for deal in in_play(name, seed)):
        view = deal.view(deal.to_move)
        action, reason = advise(view, Strength.EASY)
        assert view.refusal(action) is None
        check_wording(view, reason)
        assert len(view.legal_cards()) == 1 or is_true(deal, view, action.card, reason)


@pytest.mark.parametrize("level", [Strength.EASY, Strength.NORMAL])
def test_only_hard_bids_a_single_game_unasked(level):
    games = 0
    for seed in range(150):
        deal = Deal.start(shuffle(load_rules(), seed))
        while deal.phase in (Phase.AUCTION, Phase.ANNOUNCING):
            action = advise(deal.view(deal.to_move), level).action
            assert not isinstance(action, Bid | Hold)
            assert not isinstance(action, Announce) or action.contract.kind is Kind.SAUSPIEL
            games += action != Pass()
            deal = deal.apply(action)
    assert games > 100


def test_hard_plays_the_coachs_move_with_the_maxim_or_a_figure():
    reasons = set()
    for deal in stages("schafkopf", 0)[:-1] + stages("sheepshead", 1)[:-1]:
        view = deal.view(deal.to_move)
        (action, reason), found = advise(view, Strength.HARD, effort=0.2), assess(view, effort=0.2)
        assert action == found.action
        check_wording(view, reason)
        reasons.add(found.is_by_thumb)
    assert reasons == {True, False}
