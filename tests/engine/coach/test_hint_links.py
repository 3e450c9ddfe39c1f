"""A hint ties its card to the plan, and gives nothing that is certain as odds.

No test here rests on a close call of the search: the card is given, or the position is solved.
"""

from dataclasses import replace

import pytest

from schafkopf.cards import parse_card
from schafkopf.coach import assess
from schafkopf.coach.comparison import Bench
from schafkopf.coach.explain import claims_in, hint, why_not
from schafkopf.coach.explain.deeds import deed
from schafkopf.coach.plan import hope_in, plan, plan_beside, purpose
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Statement
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.games import deal_of
from tests.support.hinted import NAMES, SEEKER, recorded, recorded_deal, said, with_figures


def seeker(play):
    return deal_of(hands=SEEKER, contract="sauspiel-G", declarer=1, play=play)


def true_text(deal, code, *statements):
    seat = deal.to_move
    claims = claims_in(seat, Play(parse_card(code)), *statements)
    certain = [it for it in claims if it.certainty == "certain"]
    assert certain and all(it.holds(deal) for it in certain)
    texts = {
        language: " ".join(map(Wording(language, names=NAMES, me=seat).say, statements))
        for language in LANGUAGES
    }
    return texts["en"]


def advising(name, cards, code, losses):
    """The hint for `code`, beside cards that lose these shares of the stake, or else half."""
    found, losses = recorded(name, cards), {code: 0, **losses}
    choices = (
        replace(
            it,
            loss=losses.get(it.action.card.code(), 0.5) * found.stake,
            error=0.002 * found.stake,
            is_close=losses.get(it.action.card.code()) == 0,
            is_equal=False,
        )
        for it in found.choices
    )
    choices = tuple(sorted(choices, key=lambda it: it.loss))
    found = replace(found, action=Play(parse_card(code)), choices=choices, exception=None)
    return true_text(recorded_deal(name, cards), code, *hint(found.view, found).sentences)


@pytest.mark.parametrize(("play", "code"), [("H9 EO GU", "H7"), ("EA HA E9 E7 EO GU", "H7")])
def test_a_thin_trick_is_not_counted_against_the_plan(play, code):
    deal = seeker(play)
    assert purpose(deal.view(deal.to_move), parse_card(code)) is None


def test_a_trick_that_can_be_spared_is_not_called_vital():
    deal = seeker("EA HA E9 E7 EO GU")
    tie = Statement("purpose.cannot-spare", points=5, total=60)
    (claim,) = claims_in(deal.to_move, Play(parse_card("H7")), tie)
    assert not claim.holds(deal)


def test_a_kept_trump_may_win_the_lead_for_seeking():
    deal = seeker("")
    tie = hope_in(plan(deal.view(0)), deal.order, (parse_card("EU"),), is_points=False)
    wanted = "The Eichel Unter may get you the lead, to seek as planned."
    assert true_text(deal, "H9", tie) == wanted


def test_a_reason_that_repeats_the_plan_gets_no_second_tie():
    _, found = with_figures(SEEKER, "", "G7", {})
    given = hint(found.view, found)
    assert given.reason.id == "seek-the-partner" and given.purpose is None


def test_seeking_is_weighed_by_its_cheap_card_and_not_by_the_ten():
    text = advising("human-1801", 16, "S8", {"GZ": 0.17, "G7": 0.24, "SK": 0.07})
    assert "Gras seven" in text and "Played now, the Gras ten" not in text


def test_an_equally_strong_and_cheaper_card_is_named_first_and_called_sound():
    text = advising("human-0993", 16, "EU", {"HU": 0, "H8": 0.035, "G9": 0.09})
    assert text.index("Herz eight") < text.index("Lead the")
    assert "The Herz eight is a sound choice too, as it risks 2 points fewer." in text


def test_a_sow_that_is_staked_has_a_reason_and_no_bare_figure():
    text = advising("human-1884", 16, "SA", {"SZ": 0, "SK": 0.08, "S8": 0.09})
    assert "Schellen king" in text and "%" not in text


def test_a_trump_that_an_opponent_is_known_to_hold_is_named():
    hands = [
        "HA H7 SA G8 EA S8 EK E9",
        "GO EO S9 G9 GZ H9 EU HK",
        "H8 SU S7 E8 HZ SO GU HU",
        "HO E7 SK GA EZ SZ GK G7",
    ]
    play = "HA GO H8 HO EO SU E7 H7 S9 S7 SK SA G8 G9 E8 GA EZ EA GZ HZ SO SZ S8 H9"
    deal = deal_of(hands=hands, contract="sauspiel-S", declarer=1, play=play)
    opening = deed(Bench(assess(deal.view(2))), parse_card("HU"))
    assert "Sepp has the Eichel Unter" in true_text(deal, "HU", opening)


def test_a_trick_that_somebody_has_to_take_is_certain():
    hands = [
        "S8 GZ H8 EK E7 HO HZ E9",
        "S9 G9 HA H9 EA SO GU HK",
        "SA SU EO SK EZ EU SZ S7",
        "H7 GA HU GO E8 GK G8 G7",
    ]
    play = "S8 S9 SA H7 GA GZ G9 SU EO HU H8 HA SK GO EK H9 E8 E7 EA EZ SO EU GK HO"
    deal = deal_of(hands=hands, contract="sauspiel-S", declarer=1, play=play)
    opening = deed(Bench(assess(deal.view(0))), parse_card("E9"))
    assert true_text(deal, "E9", opening).endswith("The opponents get this trick for certain.")


def test_a_ten_never_takes_an_ober_and_the_top_trump_always_gets_home():
    deal, found = with_figures(SEEKER, "H9", "GO", {})
    bench, (ober, top) = Bench(found), map(parse_card, ("HO", "EO"))
    events = (bench.event(ober, "fat_takes_it"), bench.event(ober, "theirs", top))
    assert [true_text(deal, "HO", it.odds).lower() for it in events] == ["never", "never"]
    assert said(found, bench.event(ober, "ours", top).odds).lower() == "for certain"


def test_a_seeker_is_told_when_his_side_certainly_has_none_of_the_suit():
    hands = [
        "GZ GK G9 G7 H9 E8 S8 S7",
        "EO GO HO HA HZ HK G8 SK",
        "SO GU GA EA EZ E9 SZ H8",
        "EU HU SU H7 EK E7 SA S9",
    ]
    deal, found = with_figures(hands, "", "GZ", {})
    text = true_text(deal, "GZ", *hint(found.view, found).sentences)
    assert "nobody else on your side has any Gras" in text and "Why this card?" in text


def test_a_defender_who_leads_another_side_suit_than_planned_keeps_a_method():
    deal = deal_of(hands=SEEKER, contract="solo-H", declarer=1, play="")
    view = deal.view(0)
    methods = [
        plan_beside(view, Play(parse_card(it)))[0].facts.get("method") for it in ("E8", "H9")
    ]
    assert methods[0].id == "long-suit" and methods[1] is None
    hands = [
        "EU H9 GK G9 G7 E8 SZ S7",
        SEEKER[1],
        "SO GU GA GZ EZ E9 S9 S8",
        "HU SU H8 H7 EA EK E7 SA",
    ]
    view = deal_of(hands=hands, contract="solo-H", declarer=1, play="").view(0)
    assert plan_beside(view, Play(parse_card("E8")))[0].facts["method"].id == "side-suits"


def test_that_every_card_paid_the_same_is_said_first_and_once():
    deal, found = with_figures(SEEKER, "H9 EO GU H7 GO SO H8 EU HO S8 HU", "E8", {})
    choices = tuple(replace(it, loss=0, is_equal=True) for it in found.choices)
    found = replace(found, choices=choices, edges=())
    text = true_text(deal, "E8", *hint(found.view, found).sentences)
    reply = said(found, why_not(found.view, found, Play(parse_card("SZ"))))
    assert text.startswith("Every card paid the same") and reply.count("the deals tried") == 1
