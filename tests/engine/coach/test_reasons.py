"""A reason for a card says what the card does, and gives a cause, a convention or a layout."""

from dataclasses import replace
from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest

from benchmarks.explanations import real_positions
from schafkopf.cards import parse_card
from schafkopf.coach import assess
from schafkopf.coach.assessment import Departure
from schafkopf.coach.comparison import Bench, Trial, finding
from schafkopf.coach.explain import hint, is_as_good, layout_against, why_not
from schafkopf.coach.explain.conventions import left
from schafkopf.coach.explain.deeds import deed
from schafkopf.coach.explain.themes import THEMES
from schafkopf.maxims.conventions import card_conventions
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.advised import parts
from tests.support.games import deal_of
from tests.support.hinted import SEEKER, hinted, recorded, said, with_figures

ABOUT_POINTS = {"bring-points-home", "hold-points-back", "give-less", "add-more"}
ABOUT_POINTS |= {"keep-points-out", "only-hope", "points-safer-now", "points-would-be-beaten"}


@cache
def sample():
    return [assess(it.view(it.to_move), effort=0.3) for it in real_positions(25, Random(4))]


def what_it_does(found, code):
    return said(found, deed(Bench(found), parse_card(code)))


def play(code):
    return Play(parse_card(code))


def test_neighbours_differ_by_their_points_alone():
    found = recorded("human-0321", 2)
    for card, other in permutations(map(parse_card, ("HZ", "HK"))):
        cause = finding(Trial(Bench(found), card, other))
        assert cause is None or cause.name in ABOUT_POINTS
    assert "10 points" in what_it_does(found, "HZ") and "4 points" in what_it_does(found, "HK")


def test_a_card_given_to_a_seat_of_unknown_side_says_so():
    found = recorded("human-0614", 2)
    for code in ("HA", "HZ", "H9"):
        text = what_it_does(found, code)
        assert "not know yet whether Sepp" in text or "Sepp is probably" in text


def test_trumping_a_ten_is_said_first():
    found = recorded("human-0879", 21)
    assert what_it_does(found, "HA").startswith("Trump the Gras ten with the Herz sow.")
    assert what_it_does(found, "EZ").count("10 points") == 1
    reason = said(found, hint(found.view, found).reason)
    assert what_it_does(found, found.action.card.code()) in reason


def test_a_trick_is_called_safe_only_if_nobody_can_take_it_away():
    calls = set()
    for found in sample():
        bench = Bench(found)
        for card in bench.spot.cards:
            ids = {part.id for part in parts(deed(bench, card))}
            is_called_safe = bool(ids & {"sure", "unbeatable", "friend-keeps-it"})
            assert not is_called_safe or found[Play(card)].trick == pytest.approx(1)
            calls.add(is_called_safe)
    assert calls == {True, False}


def test_a_difference_that_the_gain_outlives_is_no_cause():
    found = recorded("human-0321", 2)
    trial = Trial(Bench(found), parse_card("HZ"), parse_card("HO"))
    numbers = np.arange(len(trial.bench.weights))
    trial.gain = trial.payout_gain = np.where(numbers % 2, 0.0, 1.0)
    assert trial.is_cause(numbers % 2 == 0)
    assert trial.is_main_cause(numbers % 10 < 8) and not trial.is_main_cause(numbers % 10 < 3)
    assert not trial.is_cause(numbers % 2 == 1) and not trial.is_cause(numbers % 3 == 0)


def test_every_cause_has_its_question_and_its_words():
    names = set()
    for found in sample():
        for choice in found.choices:
            answer = why_not(found.view, found, choice.action)
            assert all(said(found, answer, language) for language in LANGUAGES)
            names |= {answer.id} if answer.key.startswith("finding.") else set()
    assert len(names) > 6 and names <= set(THEMES)


def test_equal_cards_come_first():
    deal = deal_of(hands=SEEKER, contract="sauspiel-G", declarer=1, play="H9 EO GU")
    found = assess(deal.view(3), effort=0.2)
    given = hint(found.view, replace(found, action=play("H7")))
    first = said(found, given.sentences[0])
    assert first.startswith(("The Herz eight", "The Herz Unter", "The Schellen Unter", "All"))
    assert " as good as " in first or "equally good" in first


def test_cards_that_are_only_about_equal_are_told_why():
    found = recorded("sheepshead-0058", 16)
    choices = tuple(replace(it, loss=0, is_close=True, is_equal=False) for it in found.choices)
    found = replace(
        found, choices=choices, conventions=(), exception=None, gifts={}, dominated=frozenset()
    )
    given = hint(found.view, found)
    assert given.reason.id == "equal-cards"
    assert [remark.key.partition(".")[0] for remark in given.remarks] == ["same"]
    assert all(said(found, given.remarks[0], language) for language in LANGUAGES)


def test_an_exception_names_what_is_unusual_about_the_hand():
    hands = ["EU H9 GZ E7 EA E8 SZ S7", SEEKER[1], "SO GU GA GK G7 E9 S9 S8"]
    hands.append("HU SU H8 H7 G9 EK EZ SA")
    view = deal_of(hands=hands, contract="sauspiel-G", declarer=1).view(0)
    bench = Bench(assess(view, effort=0.1))
    remark = left(bench, card_conventions(view)[0], parse_card("EA"), parse_card("GZ"))
    assert Wording().say(remark) == (
        "Your only card of the called suit is the Gras ten,"
        " so this is an exception to the rule “defenders lead the called suit”."
    )


def test_a_layout_is_a_deal_that_fits_and_shows_what_it_says():
    shown = 0
    for found in sample():
        worst, seat = found.choices[-1].action, found.view.seat
        if is_as_good(found, worst) or not (layout := layout_against(found, worst.card)):
            continue
        deal, wrong, right, _ = layout.example
        assert deal.view(seat) == found.view and 0 < layout.chance <= 1 + 1e-9
        assert wrong.bill.payout[seat] < right.bill.payout[seat]
        assert layout.trick in (*wrong.tricks, *right.tricks)
        for who, cards, void in layout.holdings:
            assert set(cards) <= set(deal.hands[who])
            assert not (void and deal.order.select(deal.hands[who], void))
        for language in LANGUAGES:
            text = said(found, layout.caption, language)
            for card in (found.action.card, worst.card):
                name = said(found, Statement("hint.and-not", other=card), language)
                assert name.rstrip("?:").split()[-1] in text
        shown += 1
    assert shown >= 8


def test_a_layout_tells_a_step_that_its_deal_shows():
    told = set()
    for found in sample():
        for other in (it.action.card for it in found.choices if not is_as_good(found, it.action)):
            if not (layout := layout_against(found, other)):
                continue
            story, card = layout.caption.facts["story"], found.action.card
            right, wrong = (
                {it.best.card for it in end.tricks}
                for end in (layout.example.right, layout.example.wrong)
            )
            assert layout.has_cause == (story.id not in ("ends-worse", "changes-sides"))
            if story.id == "changes-sides":
                declarers, prey = layout.example.deal.declarers, story.facts["prey"]
                takers = [
                    next(it.winner for it in end.tricks if prey in it.cards) in declarers
                    for end in (layout.example.right, layout.example.wrong)
                ]
                assert takers[0] == (found.view.seat in declarers) != takers[1]
            if story.id == "needed-later":
                assert other in right and card not in wrong
                assert not found.view.order.beats(card, other)
            if story.id == "does-not-hold":
                assert card in right and other not in wrong
            told.add(story.id)
    assert {"needed-later", "does-not-hold", "goes-too-soon"} <= told


@pytest.mark.parametrize(
    ("name", "cards", "wanted"),
    [
        ("human-1975", 13, "an opponent has to spend the Eichel Ober or the Gras Ober"),
        ("human-0616", 12, "too few trumps to draw theirs with the Eichel Ober"),
        ("human-0616", 12, "An opponent trumps the Schellen king"),
        ("human-0494", 12, "The usual lead, the Herz nine, does nearly as well"),
        ("human-0736", 12, "If you lead the Herz Ober, a card such as the Gras Ober can beat it"),
        ("human-0763", 22, "kept, the Gras nine later wins a trick"),
        ("human-0413", 10, "For the Eichel king, now or later makes little difference"),
        ("human-1259", 12, "As planned, you attack the Gras sow"),
        ("human-0117", 17, "if you play the Herz nine and wait, the Herz Unter wins a trick only"),
    ],
)
def test_a_hint_gives_the_cause_that_a_player_asks_for(name, cards, wanted):
    assert wanted in hinted(name, cards)


def test_neighbouring_trumps_are_called_equally_strong():
    found = recorded("human-1812", 14)
    assert "the two are equally strong" in said(found, why_not(found.view, found, play("SO")))


@pytest.mark.parametrize(
    ("name", "cards", "wanted", "unwanted"),
    [
        ("human-1186", 10, "your only Eichel card", "Herz ten"),
        ("human-0957", 0, "you still have the Eichel Ober", "Herz sow"),
        ("human-1389", 0, "Played now, the Herz Ober", "3 more points"),
        ("human-0514", 8, "Defenders do not lead trump", "Played now, the Eichel ten"),
        ("human-1720", 10, "10 points on the table", "Eichel ten"),
        ("human-0643", 1, "waiting is no safer", "It can go like this"),
        ("human-0747", 16, "Draw trumps first", "later trick"),
        ("human-1015", 16, "draws a round of trumps", "get the trick and the lead"),
    ],
)
def test_a_hint_is_about_the_real_choice(name, cards, wanted, unwanted):
    assert wanted in hinted(name, cards) and unwanted not in hinted(name, cards)


@pytest.mark.parametrize(
    ("name", "cards", "wanted"),
    [
        ("human-0099", 1, "Keep the Eichel Unter, the stronger card"),
        ("human-1432", 5, "The Herz king would put 4 more points at risk"),
        ("human-0625", 19, "The Eichel Unter is high enough"),
        ("human-0584", 0, "your only Schellen card"),
        ("human-0554", 16, "So stake it now"),
    ],
)
def test_a_close_choice_gets_the_plain_reason_of_a_club_player(name, cards, wanted):
    assert wanted in hinted(name, cards)


@pytest.mark.parametrize(
    ("name", "cards", "wanted", "unwanted"),
    [
        ("human-1921", 15, "would win the game at once, with 67 points", "1 more point"),
        ("human-1459", 20, "the chances of Schneider", "sure to win"),
        ("human-1950", 27, "Every card paid the same", "a trick of your side"),
        ("human-0767", 17, "Resi is probably with you", "do not know yet"),
        ("human-1200", 14, "but Sepp may still beat it", "stays with the opponents"),
        ("human-0541", 12, "can beat it", "so low"),
        ("human-0546", 12, "Lead the Gras ten", "costs Anna a trump"),
    ],
)
def test_a_hint_fits_the_score_and_its_own_figures(name, cards, wanted, unwanted):
    assert wanted in hinted(name, cards) and unwanted not in hinted(name, cards)


def test_a_plan_gives_no_advice_where_the_result_stands():
    found = recorded("human-1240", 27)
    assert [said(found, line) for line in hint(found.view, found).plan] == [
        "You will hardly get out of Schneider any more."
    ]


def test_staying_under_is_not_blamed_if_a_card_that_stays_under_is_as_good():
    found = recorded("human-0922", 6)
    assert is_as_good(found, play("G7")) and "stay under" not in hinted("human-0922", 6)


def test_two_chances_that_are_compared_lie_at_least_two_tenths_apart():
    compared = 0
    for found in sample():
        for choice in found.choices:
            facts = why_not(found.view, found, choice.action).facts
            if {"often", "seldom"} <= set(facts):
                often = facts["often"].facts.get("tenths", 10)
                seldom = facts["seldom"].facts.get("tenths", 0)
                assert often - seldom >= 2
                compared += 1
    assert compared > 10


def test_no_layout_speaks_against_the_advised_card_or_a_forbidden_one():
    found = recorded("human-0879", 21)
    assert layout_against(found, found.action.card) is None
    with pytest.raises(RuleError):
        layout_against(found, parse_card("EO"))


def on_lead_against_the_gras_sow(action, losses):
    _, found = with_figures(SEEKER, "", action, losses, error=0.01)
    return replace(found, conventions=card_conventions(found.view))


def test_a_kept_convention_is_the_reason_and_a_rival_is_neither_worse_nor_as_good():
    found = on_lead_against_the_gras_sow("G7", {"EA": 0, "G7": 0.03, "S7": 0.03})
    given = hint(found.view, found)
    assert given.equal is None
    assert "leads the called suit to force out the Gras sow" in said(found, given.reason)
    for code, pays in (("EA", "a little more"), ("S7", "about as much")):
        answer = said(found, why_not(found.view, found, play(code)))
        assert pays in answer and "your side counts on the rule" in answer
        assert "as good" not in answer and not is_as_good(found, play(code))


def test_an_exception_names_the_convention_and_argues_against_its_card():
    found = on_lead_against_the_gras_sow("EA", {"EA": 0, "G7": 0.2})
    found = replace(found, exception=Departure(found.convention, play("G7"), 5, 5))
    given = hint(found.view, found)
    names = {parse_card("GK"): "Gras king", parse_card("G7"): "Gras seven"}
    assert names[given.layout.other] in said(found, given.reason)
    assert "exception to the rule “defenders lead the called suit”" in said(found, given.remarks[0])


def test_a_retired_reason_in_a_saved_game_keeps_its_words():
    def chance(name):
        return {"statement": {"key": f"chance.{name}", "facts": {}}}

    cards = {"card": {"card": "HZ"}, "other": {"card": "HK"}, "third": {"card": "GU"}}
    opening = {"statement": {"key": "hint.play", "facts": {"move": cards["card"]}}}
    facts = {**cards, "opening": opening, "often": chance("always"), "seldom": chance("never")}
    saved = Statement.from_json({"key": "finding.set-up-a-winner", "facts": facts})
    assert Wording().say(saved).endswith("after the Herz king, in no deal tried.")
