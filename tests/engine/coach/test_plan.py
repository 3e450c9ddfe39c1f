"""Plans and purposes: true with open cards, worded in both languages, and in line with lessons."""

from functools import cache

import pytest

from schafkopf import maxims
from schafkopf.cards import parse_card
from schafkopf.coach.explain import claims_in
from schafkopf.coach.plan import has_changed, plan, purpose
from schafkopf.rules.actions import Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.setup import shuffle
from schafkopf.text.catalogue import ENGINE_CATALOGUE, LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.games import deal_of, rows
from tests.support.positions import after, dealt, tout_on_lead
from tests.support.situations import CORNERS, in_play

NAMES = ("Anna", "Sepp", "Resi", "Xaver", "Vroni", "Toni")


def human_positions(count):
    for row in rows("human.jsonl")[:: 1000 // count]:
        deal = deal_of(row)
        yield from (deal.rewind(n) for n, move in enumerate(deal.moves) if n % 3 == 0)


def bot_positions(preset, seed):
    deal = Deal.start(shuffle(load_rules(preset), seed))
    while not deal.is_over:
        yield deal
        deal = deal.apply(maxims.advise(deal.view(deal.to_move)).action)


def parts(fact):
    if isinstance(fact, Statement):
        yield fact
        for inner in fact.facts.values():
            yield from parts(inner)


def faults(deal):
    """What is false or cannot be worded, of the mover's plan and the purpose of each card."""
    seat = deal.to_move
    view = deal.view(seat)
    said = [(None, line) for line in plan(view)]
    said += [(Play(card), line) for card in view.legal_cards() if (line := purpose(view, card))]
    for action, line in said:
        yield from (part.key for part in parts(line) if part.key not in ENGINE_CATALOGUE)
        for language in LANGUAGES:
            text = Wording(language, family=deal.rules.family, names=NAMES, me=seat).say(line)
            if not (text[0].isupper() and text.endswith(".")):
                yield text
        claims = claims_in(seat, action, line)
        yield from (claim.statement for claim in claims if not claim.holds(deal))


def test_plans_are_true_in_the_games_of_people():
    deals = [deal for deal in human_positions(20) if deal.phase is Phase.PLAYING]
    assert [fault for deal in deals for fault in faults(deal)] == []
    assert sum(len(claims_in(d.to_move, None, *plan(d.view(d.to_move)))) for d in deals) > 400


@pytest.mark.parametrize("preset", PRESETS)
def test_plans_are_true_in_the_games_of_bots(preset):
    assert [fault for deal in bot_positions(preset, 3) for fault in faults(deal)] == []


@pytest.mark.parametrize("corner", CORNERS)
def test_plans_are_true_under_the_rare_rules(corner):
    deals = in_play(corner, 0)
    assert [fault for deal in deals[::3] for fault in faults(deal)] == []
    assert 2 <= len(plan(deals[0].view(deals[0].to_move))) <= 3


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
    assert ids == ["draw-and-win", "draw", "draw-later", "risk-the-call"]


def test_the_plan_changes_when_the_partner_shows_but_not_with_every_trick():
    start = sauspiel()
    drawn = after(start, "EO,H8,H7,HK")
    shown = after(start, "G7,GA,G9,E8")
    assert not has_changed(plan(start.view(2)), plan(drawn.view(2)))
    assert has_changed(plan(start.view(2)), plan(shown.view(2)))
    assert "You and Xaver need 60" in words(shown, 2)


def test_a_tout_is_planned_in_tricks():
    deal = tout_on_lead()
    assert "every trick" in words(deal, 0)
    assert "One trick for your side beats Anna" in words(deal, 1)


def test_there_is_no_plan_before_the_game_is_known():
    assert plan(dealt().view(0)) == ()
