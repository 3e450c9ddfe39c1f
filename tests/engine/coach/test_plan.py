"""Plans and purposes: true with open cards, worded in both languages, and in line with lessons."""

from functools import cache
from random import Random

import pytest

from benchmarks.plans import bot_stages, claims_at, said_at, stages_of
from schafkopf.cards import parse_card
from schafkopf.coach.explain import claims_in
from schafkopf.coach.plan import has_changed, plan, plan_beside, purpose
from schafkopf.rules.actions import Phase, Play
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import PRESETS
from schafkopf.text.catalogue import ENGINE_CATALOGUE, LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.games import deal_of, rows
from tests.support.hinted import recorded_deal
from tests.support.playouts import reshuffled
from tests.support.positions import after, dealt, tout_on_lead
from tests.support.situations import CORNERS, in_play

NAMES = ("Anna", "Sepp", "Resi", "Xaver", "Vroni", "Toni")


def parts(fact):
    if isinstance(fact, Statement):
        yield fact
        for inner in fact.facts.values():
            yield from parts(inner)


def faults(deal):
    """What is false or cannot be worded, of the mover's plan and the purpose of each card."""
    seat = deal.to_move
    view = deal.view(seat)
    whole = plan(view)
    beside = (line for it in view.legal_actions() for line in plan_beside(view, it))
    for action, line in (*said_at(deal), *((None, it) for it in beside if it not in whole)):
        yield from (part.key for part in parts(line) if part.key not in ENGINE_CATALOGUE)
        for language in LANGUAGES:
            text = Wording(language, family=deal.rules.family, names=NAMES, me=seat).say(line)
            if not (text[0].isupper() and text.endswith(".")):
                yield text
        claims = claims_in(seat, action, line)
        yield from (claim.statement for claim in claims if not claim.holds(deal))


def test_plans_are_true_in_the_games_of_people():
    games = [stages_of(deal_of(row)) for row in rows("human.jsonl")[::60]]
    deals = [deal for game in games for deal in game[::3] if deal.phase is Phase.PLAYING]
    assert [fault for deal in deals for fault in faults(deal)] == []
    assert sum(len(claims_at(deal)) for deal in deals) > 400


@pytest.mark.parametrize("preset", PRESETS)
def test_plans_are_true_in_the_games_of_bots(preset):
    assert [fault for deal in bot_stages(preset, 3)[:-1] for fault in faults(deal)] == []


@pytest.mark.parametrize("corner", CORNERS)
def test_plans_are_true_under_the_rare_rules(corner):
    deals = in_play(corner, 0)
    assert [fault for deal in deals[::3] for fault in faults(deal)] == []
    assert 2 <= len(plan(deals[0].view(deals[0].to_move))) <= 3


@pytest.mark.parametrize("name", ["schafkopf", "sheepshead", "jack", "hochzeit"])
def test_plans_hold_however_the_unseen_cards_lie(name):
    rng = Random(1)
    for deal in in_play(name, 1)[::4]:
        other = reshuffled(deal, deal.to_move, rng)
        assert said_at(other) == said_at(deal)
        assert all(claim.holds(other) for claim in claims_at(deal))


@cache
def sauspiel():
    """Seat 0 calls the Gras sow, which seat 1 holds. Seat 2 has Gras, and seat 3 has none."""
    hands = [
        "EO GO EU HA H9 G7 SA S7",
        "HO GU H8 GA G8 EZ S8 S9",
        "SO H7 GZ GK G9 EA E7 SK",
        "HU SU HZ HK EK E9 E8 SZ",
    ]
    return deal_of(hands=hands, contract="sauspiel-G", declarer=0, options={"max_kontras": 0})


def words(deal, seat):
    return " ".join(map(Wording(names=NAMES, me=seat).say, plan(deal.view(seat))))


@pytest.mark.parametrize(
    ("seat", "wanted"),
    [
        (
            0,
            ["61 points", "lead trumps", "and the Gras Ober are sure", "not lead Gras"],
        ),
        (1, ["You and Anna need 61", "play a trump", "Eichel ten can add 10 points"]),
        (2, ["60 points", "seek the Gras sow", "cannot be sure who is with you"]),
        (3, ["60 points", "keep a trump to take the Gras sow"]),
    ],
)
def test_each_role_gets_the_plan_of_its_lesson(seat, wanted):
    text = words(sauspiel(), seat)
    assert [phrase for phrase in wanted if phrase not in text] == []


def test_a_purpose_says_whether_the_card_follows_the_plan():
    view = sauspiel().view(0)
    ids = [purpose(view, parse_card(code)).id for code in ("EO", "H9", "SA", "G7")]
    assert ids == ["draw", "draw", "draw-later", "risk-the-call"]


def test_the_plan_changes_when_the_partner_shows_but_not_with_every_trick():
    start = sauspiel()
    drawn = after(start, "EO,H8,H7,HK")
    shown = after(start, "G7,GA,G9,E8")
    assert not has_changed(plan(start.view(2)), plan(drawn.view(2)))
    assert has_changed(plan(start.view(2)), plan(shown.view(2)))
    assert "You and Xaver need 60" in words(shown, 2)


def ids_beside(deal, code):
    lines = plan_beside(deal.view(deal.to_move), Play(parse_card(code)))
    return {part.id for line in lines for part in parts(line)}


@pytest.mark.parametrize(
    ("play", "part", "fitting", "defying"),
    [
        ("", "draw", "H9", "SA"),
        ("", "call-trumped", "EO", "G7"),
        ("H9,HO,H7,HK", "lead-trumps", "GU", "S9"),
        ("H9,H8,SO,HK", "seek", "G9", "EA"),
        ("H9,H8,SO,HK", "smear", "G9", "GZ"),
    ],
)
def test_a_plan_leaves_out_what_the_advised_card_goes_against(play, part, fitting, defying):
    deal = after(sauspiel(), play) if play else sauspiel()
    assert {part, "aim"} <= ids_beside(deal, fitting)
    assert part not in ids_beside(deal, defying)


def wenz(play):
    hands = ["GU HU SA GA GZ G9 SK S8", "EU EA SO SU EK E9 HA H9", "HZ E8 S7 EZ GK GO G8 G7"]
    hands.append("SZ EO S9 E7 HK HO H8 H7")
    return deal_of(hands=hands, contract="wenz", declarer=0, play=play)


def test_the_points_of_the_top_cards_are_those_of_the_cards_named():
    text = words(wenz("GU EU HZ SZ EA E8 EO HU SA SO S7 S9"), 0)
    assert "take your 4 top cards in Gras and Schellen" in text
    assert "4 top cards in Gras and Schellen carry 25 of" in text


def test_a_long_suit_under_its_ace_is_to_be_set_up_and_is_not_weak():
    hands = ["EU HU SU GZ GK GO G8 EZ", "GU GA HA SK S7 EA EK E9", "G9 H8 SA SZ S8 EO E8 E7"]
    hands.append("G7 HZ HK HO H9 H7 SO S9")
    deal = deal_of(hands=hands, contract="wenz", declarer=0, play="EU GU G9 G7")
    text = words(deal, 0)
    assert "Drive out the Gras sow" in text and "the Eichel ten is your weak card" in text
    assert purpose(deal.view(0), parse_card("G8")).id == "set-up"


def test_a_seat_that_cannot_get_the_lead_is_not_told_what_to_lead():
    hands = ["EU GA GZ GK HA HZ SA SZ", "GU GO G9 HK HO SK SO S9", "HU G8 G7 H9 H8 H7 S8 S7"]
    hands.append("SU EA EZ EK EO E9 E8 E7")
    deal = deal_of(hands=hands, contract="wenz", declarer=0, play="EU GU HU SU")
    assert "when you have the lead" in words(deal, 0)
    assert "add points to your side’s tricks" in words(deal, 3)


@pytest.mark.parametrize(
    ("name", "cards", "untrue"),
    [
        ("human-1050", 10, Statement("plan.long-suit", who=0)),
        ("human-0513", 16, Statement("plan.hold-suits", who=1)),
        ("human-1442", 15, Statement("plan.free-winners", cards=(parse_card("G7"),))),
        ("human-0071", 27, Statement("plan.support")),
    ],
)
def test_the_checks_refuse_advice_that_the_play_so_far_rules_out(name, cards, untrue):
    deal = recorded_deal(name, cards)
    assert [claim.holds(deal) for claim in claims_in(deal.to_move, None, untrue)] == [False]
    assert list(faults(deal)) == []


@pytest.mark.parametrize(
    ("name", "cards", "unwanted"),
    [
        ("human-1050", 10, "long suit"),
        ("human-0513", 16, "few trumps"),
        ("human-1442", 15, "Gras"),
        ("human-1579", 21, "the longer you wait"),
        ("human-1688", 26, "nothing at all"),
        ("human-0071", 27, "leading that suit"),
        ("human-1950", 27, "can add"),
    ],
)
def test_a_plan_heeds_shown_voids_and_the_open_trick(name, cards, unwanted):
    deal = recorded_deal(name, cards)
    text = words(deal, deal.to_move)
    assert text and unwanted not in text


def test_a_tout_is_planned_in_tricks():
    deal = tout_on_lead()
    assert "every trick" in words(deal, 0)
    assert "One trick for your side beats Anna" in words(deal, 1)


def test_there_is_no_plan_before_the_game_is_known():
    assert plan(dealt().view(0)) == ()
