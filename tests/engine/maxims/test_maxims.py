"""Single positions, with the move and the words that a teacher would expect."""

from dataclasses import replace

import pytest

from schafkopf.cards import parse_cards
from schafkopf.maxims import advise, is_worth
from schafkopf.rules.actions import action_code, parse_action
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import Assignment, Setup, shuffle
from schafkopf.text.wording import Wording
from tests.support.games import deal_of
from tests.support.positions import after

NAMES = ("Sepp", "Resi", "Toni", "Vroni", "Karl")


def position(contract, declarer, seat, hand, play, rules="schafkopf", **fields):
    hands = [hand if other == seat else None for other in range(load_rules(rules).seats)]
    record = {"rules": rules, "contract": contract, "declarer": declarer, "hands": hands}
    return deal_of(record, play=play, **fields).view(seat)


def outcome(view):
    """The move and the maxim, once its reason has been worded in both languages."""
    action, reason = advise(view)
    for language in ("en", "de"):
        assert Wording(language, me=view.seat).say(reason).endswith(".")
    return action_code(action, view.rules.pattern), reason.id


@pytest.mark.parametrize(
    ("contract", "declarer", "seat", "hand", "play", "expected"),
    [
        ("sauspiel-G", 0, 0, "EO GO SU HA H9 G7 EA S8", "", ("EO", "draw-from-the-top")),
        ("sauspiel-G", 1, 0, "SU H7 GA GK G9 G8 E7 S8", "", ("G8", "run-away")),
        ("sauspiel-G", 1, 0, "SU H7 GK G8 EK E7 S9 S8", "", ("G8", "seek")),
        ("sauspiel-G", 1, 0, "SO H7 GA G8 EK E7 S9 S8", "", ("SO", "lead-trump-for-declarer")),
        ("sauspiel-G", 1, 2, "SO H7 GA G8 EK E7 S9 S8", "G9 G7", ("GA", "called-card-must-fall")),
        ("sauspiel-G", 3, 3, "EO GO SU HA H9 G7 S9 S8", "EA EK E7", ("HA", "trump-with-points")),
        ("solo-H", 0, 2, "GZ G7 EK E8 E7 SK S9 S8", "SO EO", ("GZ", "smear")),
        ("solo-H", 0, 1, "GZ G7 EK E8 E7 SK S9 S8", "EO", ("E7", "keep-ten-guarded")),
        ("wenz", 2, 0, "GA G7 EK E8 HO SK S9 S8", "", ("GA", "ace-against-few-trumps")),
    ],
)
def test_card_play(contract, declarer, seat, hand, play, expected):
    move, maxim = outcome(position(contract, declarer, seat, hand, play))
    assert (move, maxim) == expected


def test_a_smear_says_whose_trick_it_is_and_why_it_is_safe():
    view = position("solo-H", 0, 2, "GZ G7 EK E8 E7 SK S9 S8", "SO EO")
    assert Wording(names=NAMES, me=2).say(advise(view).reason) == (
        "Smear the Gras ten. Resi is on your side and holds the trick. The Eichel Ober is the "
        "highest trump left. That brings home at least 16 points."
    )


def test_whoever_smeared_to_the_declarer_is_taken_for_the_partner():
    play = "EO H7 H8 EZ E7 E8 EA E9 S7 SA"
    view = position("sauspiel-G", 0, 0, "EO GO SU H9 G7 E7 SZ S9", play)
    reason = advise(view).reason
    assert "Vroni holds the trick and gave you points before" in Wording(names=NAMES).say(reason)
    assert "Vroni hat den Stich und hat dir schon" in Wording("de", names=NAMES).say(reason)


def test_the_sow_is_withheld_from_a_player_who_must_be_void():
    hand = "SU H7 GA GK G9 G8 E7 S8"
    view = position("sauspiel-G", 2, 1, hand, "G7", rules="wirtshaus")
    assert outcome(view) == ("G8", "withhold")


def test_the_bettel_player_is_left_with_the_trick():
    view = position("bettel", 0, 1, "GA G8 G7 EK E8 HO SK S9", "G9", rules="wirtshaus")
    assert outcome(view) == ("G8", "bettel-leave-him-the-trick")


def test_a_partner_left_with_the_called_suit_must_lead_the_called_card():
    play = "QC 7D 8D 9D KD QS 10D AD JD JH QH JS JC 7H 8H QD 9H KH 10H AH"
    view = position("call-AC", 1, 0, "QC QS QH QD AC 7C", play, rules="sheepshead")
    assert outcome(view) == ("AC", "only-lead-of-called-suit")


def test_nobody_doubles_twice_on_the_same_cards():
    hands = [None, None, "EO GO HO EU HA HZ EA SA", None]
    game = {"contract": "sauspiel-G", "declarer": 0, "options": {"max_kontras": None}}
    deal = deal_of(game, hands=hands, play="SU", kontras=[2, 0], asking=2)
    assert outcome(deal.view(2)) == ("pass", "said-it-once")


def test_nobody_outbids_a_solo_tout():
    moves = ["play", "play", "play", "pass", "bid solo-tout", "hold"]
    deal = Deal.start(shuffle(load_rules(), 0)).apply_all(map(parse_action, moves))
    assert outcome(deal.view(1)) == ("pass", "nothing-ranks-higher")


def test_the_picker_buries_points_and_keeps_one_cheap_hold_card():
    hands = (parse_cards("QC QH JS 9D 10C 7C"), None, None, None, None)
    setup = Setup(load_rules("sheepshead"), hands, parse_cards("10S 8D"))
    deal = Deal.start(replace(setup, assignment=Assignment(0)))
    assert outcome(deal.view(0))[0] == "announce call-AC"
    assert outcome(deal.apply(advise(deal.view(0)).action).view(0))[0] == "bury 10C 10S"


@pytest.mark.parametrize(
    ("preset", "hand", "contract", "expected"),
    [
        ("schafkopf", "GO SU HK H9 H7 EA G8 G7", "sauspiel-G", True),
        ("schafkopf", "GO SU HK H9 H7 EA G8 G7", "sauspiel-E", False),
        ("schafkopf", "SU HK H9 H7 E9 G8 G7 S7", "sauspiel-G", False),
        ("schafkopf", "EO GO SU GA GK G8 EA S7", "solo-G", True),
        ("schafkopf", "EO GO SU GA GK G8 EA S7", "solo-G-tout", False),
        ("schafkopf", "EO GO HO SO EU GA GK EA", "solo-G-tout", True),
        ("schafkopf", "EU GU EA EZ E9 GA GZ S7", "wenz", True),
        ("schafkopf", "EU GU EA EZ E9 GA GZ S7", "geier", False),
        ("wirtshaus", "E7 E9 EU G7 G8 GZ H7 H9", "bettel", True),
        ("wirtshaus", "EA E9 EU G7 G8 GZ H7 SK", "bettel", False),
        ("sheepshead", "QH JD 9D 7D 8C 7S", "call-AC", True),
        ("sheepshead", "JH 9D 7D 8C 7S 9H", "call-AC", False),
    ],
)
def test_what_a_hand_is_worth(preset, hand, contract, expected):
    assert is_worth(load_rules(preset), parse_cards(hand), parse_contract(contract), 0) is expected


HOCHZEIT = {"extra_games": ["hochzeit", "geier", "bettel"], "doubling": False}
ALL_PASS = "pass,pass,pass,pass"


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("EO H7 EA E9 E7 SA S9 S7", ("announce sauspiel-G", "muss-without-the-suit")),
        ("EO HO EA E8 GA G9 SA S9", ("announce muss-EZ", "muss-ten")),
        ("EO H7 EA EZ GA GZ SA SZ", ("announce muss-EK", "muss-king")),
    ],
)
def test_what_a_gesperrt_hand_calls_in_a_muss(hand, expected):
    rules, own = load_rules("schafkopf", {"all_pass": "muss"}), parse_cards(hand)
    rest = tuple(card for card in rules.deck if card not in own)
    deal = Deal.start(Setup(rules, (own, rest[:8], rest[8:16], rest[16:])))
    assert outcome(after(deal, ALL_PASS).view(0)) == expected


@pytest.mark.parametrize(
    ("preset", "options", "seed", "moves", "expected"),
    [
        ("wirtshaus", HOCHZEIT, 202, "pass,pass,pass", ("pass", "play-rather-than-offer")),
        (
            "wirtshaus",
            HOCHZEIT,
            27,
            "pass,offer GO,pass,pass,pass,take",
            ("return EZ", "give-back-a-spare-card"),
        ),
        (
            "wirtshaus",
            HOCHZEIT,
            59,
            f"pass,pass,offer GU,{ALL_PASS},take",
            ("return E7", "give-back-a-loser"),
        ),
        (
            "kurz",
            {"extra_games": ["hochzeit"]},
            27,
            f"{ALL_PASS},pass,offer HK,{ALL_PASS},pass",
            ("pass", "nothing-to-give-back"),
        ),
        (
            "sheepshead",
            {"under": "only-aces"},
            12,
            "pick",
            ("announce alone", "alone-for-want-of-a-call"),
        ),
    ],
)
def test_rare_decisions_before_the_play(preset, options, seed, moves, expected):
    deal = after(Deal.start(shuffle(load_rules(preset, options), seed)), moves)
    assert outcome(deal.view(deal.to_move)) == expected
