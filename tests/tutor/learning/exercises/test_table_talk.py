"""The questions on the auction, Kontra, whole bills and the match, and their misconceptions."""

# ruff: noqa: E501 (a table reads best with one line to a row)

from itertools import product
from random import Random

import pytest
from pydantic import ValidationError

from schafkopf.rules.presets import load_rules
from schafkopf_tutor.learning.exercises.check import question_faults, wordings
from schafkopf_tutor.learning.exercises.drills import deal_question
from schafkopf_tutor.learning.exercises.kinds import KINDS, parse_question
from schafkopf_tutor.learning.exercises.kinds.talk.auction import games_at
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.rule_model import ENGINE
from schafkopf_tutor.learning.exercises.situation import Setting
from schafkopf_tutor.shared.content.causes import first_cause
from schafkopf_tutor.shared.scene import Answer
from tests.support.questions import HANDS, SOLO, answer_of, ask, legal

PUB = {"rules": "wirtshaus"}
TOUT = {**SOLO, "contract": "solo-H-tout", "points": 120}
PAIR = {"hand": "EO HO EU HA H9 H7 G7 SK", "partner": "SO SU EZ E7 GA G9 S9 S8"}
EIGHT = ["10 10 -10 -10"] * 8
JUNGFRAU = "HU SO H8 H9 HZ SU HK H7 E8 E9 EA EK HO EO GU GO S8 S9 S7 SA EU SK GA HA G7 GZ EZ G9 GK SZ G8 E7"
MARCH = "EO H7 H8 H9 GO HK HZ SU HO E7 E8 E9 SO G7 G8 G9 EU S7 S8 S9 GU EK GK SK HU EZ GZ SZ HA EA GA SA"
WON = "G9 G7 GA G8 SZ S9 H9 S7 SU H7 EO HA EA EK GO E7 HZ HO S8 H8 SO EZ GU EU E9 E8 GK HU GZ HK SK SA"
LOST = "E9 EZ SU S7 GZ G8 GA H7 E8 GO S9 EK HO EO HK SA H8 H9 SK GU HA EU HU SZ G7 G9 EA GK HZ S8 SO E7"
ALONE = "HU EU E8 E9 EK EZ H7 EO GK HA G9 GA SK GO S7 SZ GU HO H8 GZ E7 G8 G7 SO SU HZ S9 HK EA SA H9 S8"


def wishes(text, **fields):
    return ask("who-plays", wishes=text, **fields)


def kontra(seat, play, **fields):
    return ask("may-kontra", hands=HANDS, declarer=2, seat=seat, play=play, **fields)


def ramsch(kind, play):
    return ask(kind, contract="ramsch", options={"all_pass": "ramsch"}, play=play)


def pot(play, declarer, **fields):
    return ask(
        "settle", options={"all_pass": "pot"}, pot=40, play=play, declarer=declarer, **fields
    )


# fmt: off
EXAMPLES = {
    # The question, the wrong answer, the right answer, and words of the reply.
    "suits-rank-games": (wishes("solo-S solo-E solo-G pass"), "seat-1", "seat-0", "every suit"),
    "equal-bid-is-enough": (ask("may-say", said="play play pass pass wenz hold", word="wenz"), "yes", "no", "speaks earlier"),
    "wenz-beats-solo": (wishes("pass solo-S wenz pass"), "seat-2", "seat-1", "above a Wenz"),
    "solo-beats-wenz-tout": (wishes("wenz-tout solo-E pass pass"), "seat-1", "seat-0", "any Tout"),
    "farbwenz-beats-wenz": (wishes("wenz wenz-E pass pass", **PUB), "seat-1", "seat-0", "below the plain"),
    "first-to-speak-plays": (wishes("sauspiel pass pass wenz"), "seat-0", "seat-3", "has a Wenz"),
    "every-volunteer-starts-low": (ask("least-game", said="play play"), "sauspiel", "solo", "Only the first"),
    "holding-needs-more": (ask("least-game", said="play play pass pass wenz"), "solo", "wenz", "before Sepp"),
    "volunteer-may-back-out": (ask("may-say", said="play play pass pass", word="pass"), "yes", "no", "a Wenz at least"),
    "single-game-needs-trumps": (ask("may-say", said="play pass pass pass", hand="EA EZ GA GZ HA HZ SA SZ", word="wenz"), "no", "yes", "allowed"),
    "partner-may-say-kontra": (kontra(0, "E9"), "yes", "no", "Gras sow"),
    "kontra-until-own-card": (kontra(3, "E9 EK"), "yes", "no", "Eichel king"),
    "only-the-declarer-answers": (kontra(0, "E9", kontras=[1]), "no", "yes", "partner may"),
    "passed-deals-count": (ask("match-winner", sheet=[*EIGHT[:6], "passed", "150 -50 -50 -50"]), "seat-0", "go-on", "Only 7"),
    "match-may-be-drawn": (ask("match-winner", sheet=EIGHT), "draw", "go-on", "You and Sepp"),
    "same-dealer-again": (ask("next-deal", dealer=2, passed=True), "seat-2", "seat-3", "Resi does not"),
    "dealer-leads": (ask("next-deal", dealer=3, role="forehand"), "seat-0", "seat-1", "new dealer"),
    "only-the-base-is-doubled": (ask("price", points=70, kontras=1, **SOLO), "130", "160", "only the 50"),
    "doubles-add-up": (ask("price", points=70, kontras=2, **PAIR), "30", "40", "four times"),
    "kontra-needs-61": (ask("payout", points=60, kontras=1, **PAIR), "20", "-20", "still need 61"),
    "tout-pays-schwarz": (ask("price", tricks=8, **TOUT), "200", "160", "no Schneider"),
    "each-loser-pays-both": (ask("payout", points=70, whose="defender", **PAIR), "-20", "-10", "once"),
    "points-win-a-tout": (ask("payout", tricks=7, **TOUT), "480", "-480", "every trick"),
    "empty-trick-spares-bettel": (ask("result", contract="bettel", points=0, tricks=1, **PUB), "won", "lost", "counts tricks"),
    "durchmarsch-loses": (ramsch("ramsch-loser", MARCH), "seat-0", "three", "Durchmarsch"),
    "most-tricks-lose-ramsch": (ramsch("ramsch-loser", JUNGFRAU), "seat-1", "seat-0", "most points"),
    "jungfrau-changes-nothing": ({**ramsch("settle", JUNGFRAU), "traps": "jungfrau-changes-nothing"}, "-30", "-60", "Jungfrau"),
    "doubles-multiply-the-pot": (pot(WON, 0, kontras=[1]), "60", "40", "just 40"),
    "losers-leave-the-pot": (pot(LOST, 2), "-10", "-30", "double the pot"),
    "single-game-takes-the-pot": (pot(ALONE, 0, contract="solo-E"), "190", "150", "Eichel Solo"),
    "unter-is-always-trump": (ask("trumps", contract="geier", cards="EO GU", **PUB), "EO GU", "EO", "Gras Unter"),
    "trump-picture-stays-high": (ask("order", contract="wenz-G", cards="GK GO", **PUB), "GO GK", "GK GO", "king beats"),
    "bettel-ten-stays-high": (ask("order", contract="bettel", cards="GZ GU", **PUB), "GZ GU", "GU GZ", "Unter beats"),
    "three-may-run-in-short-deck": (ask("may-run-away", rules="kurz", hand="GA GK G9"), "yes", "no", "long deck"),
    "sow-always-falls": (legal("GA GK G9 G8 S7", "G7", **PUB), "GA", "GA GK G9 G8", "4 Gras"),
    "usual-prices-everywhere": (ask("price", points=70, **SOLO, **PUB), "80", "35", "single game 20"),
    "usual-schneider-everywhere": (ask("result", points=30, **PUB), "lost-schneider", "lost", "Schneider with 30"),
    "empty-trick-always-saves": (ask("result", points=120, tricks=7, **PUB), "won-schneider", "won-schwarz", "takes points"),
}
# fmt: on


@pytest.mark.parametrize(
    "name", [name for name, idea in MISCONCEPTIONS.items() if idea.section == "misconception-talk"]
)
def test_the_mistake_gets_its_own_reply(name):
    fields, wrong, right, expected = EXAMPLES[name]
    question = parse_question({**fields, "traps": name})
    assert question.judge(answer_of(question, right)).correct
    judgement = question.judge(answer_of(question, wrong))
    assert judgement.misconception == name
    assert question.shape != "choice" or wrong in question.choices()
    assert expected in wordings(question)[0].say(judgement.reply)


GAMES = {
    "who-plays": ["schafkopf sauspiel", "wirtshaus sauspiel", "kurz sauspiel"],
    "least-game": ["schafkopf sauspiel", "wirtshaus sauspiel"],
    "may-say": ["schafkopf sauspiel", "kurz sauspiel"],
    "may-kontra": ["schafkopf sauspiel-G", "wirtshaus bettel", "kurz ramsch", "kurz wenz-tout"],
    "ramsch-loser": ["kurz ramsch"],
    "settle": ["kurz ramsch", "wirtshaus sauspiel-E", "wirtshaus geier-H"],
    "next-deal": ["schafkopf sauspiel", "kurz sauspiel", "sheepshead sauspiel"],
    "match-winner": ["schafkopf sauspiel", "wirtshaus sauspiel", "kurz sauspiel"],
    "final-score": ["wirtshaus sauspiel"],
    "payout": ["wirtshaus bettel", "kurz sie", "wirtshaus wenz-G-tout", "kurz geier"],
}


@pytest.mark.parametrize("kind", GAMES)
def test_dealt_questions_are_sound_and_can_be_stored(kind):
    rng = Random(kind)
    for game in GAMES[kind] * 3:
        rules, contract = game.split()
        question = deal_question(kind, [Setting(rules=rules, contract=contract)], None, rng)
        assert list(question_faults(question)) == [], question.written()
        assert parse_question(question.written()).fingerprint == question.fingerprint
        for choice in question.choices():
            judgement = question.judge(Answer(choice))
            assert judgement.correct == (judgement.reply is None)


@pytest.mark.parametrize("kind", ["who-plays", "least-game", "may-say", "may-kontra", "settle"])
def test_nothing_is_dealt_at_a_table_with_a_blind(kind):
    setting = {"ask": kind, "rules": "sheepshead"}
    with pytest.raises(ValidationError):
        parse_question(
            {**setting, **KINDS[kind].dealt(Setting(rules="sheepshead").game, Random(1))}
        )


def test_every_auction_goes_to_the_highest_wish_and_then_to_the_earliest():
    rules = load_rules()
    games = [None, *(games_at(level)[0] for level in rules.ladder)]
    for heights in product(range(len(games)), repeat=rules.seats):
        winner = heights.index(max(heights)) if any(heights) else None
        assert ENGINE.auction_winner(rules, [games[height] for height in heights]) == winner


@pytest.mark.parametrize(
    ("fields", "answer"),
    [
        (kontra(1, "E9", kontras=[1, 2]), "no"),
        (kontra(3, "E9", kontras=[1, 2], **PUB), "yes"),
        (kontra(1, "E9", options={"max_kontras": 0}), "no"),
        (ask("price", contract="sie", hand="EO GO HO SO EU GU HU SU"), "520"),
        (ask("price", contract="sie", rules="kurz", hand="EO GO HO SO EU GU", doubles=1), "880"),
        (ask("settle", doubles=[1], **PUB), "-10"),
        (ramsch("settle", MARCH), "30"),
        (ask("final-score", sheet=["passed", *EIGHT[:7], "150 -50 -50 -50"], **PUB), "220"),
    ],
)
def test_answers(fields, answer):
    assert parse_question(fields).solution.choice == answer


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        (wishes("wenz pass pass"), "each of the 4 seats"),
        (wishes("geier pass pass pass"), "cannot play a Geier"),
        (ask("least-game", said="play plya"), "“play”"),
        (ask("least-game", said="play play pass pass pass"), "Word 5: You cannot pass"),
        (ask("least-game", said="pass pass pass pass"), "nobody is to speak"),
        (ask("may-say", said="play", word="pass"), "always allowed"),
        (ask("may-say", said="play play pass pass", word="solo-H"), "a rank such as"),
        (ask("match-winner", sheet=["10 10 10 -10"]), "sum to zero"),
        (ask("match-winner", sheet=[*EIGHT[:7], "30 -10 -10 -10", "passed"]), "is over before"),
        (ask("next-deal", dealer=1, passed=True, rules="kurz"), "plays the deal"),
        (ask("price", points=70, doubles=1, **SOLO), "without “doubling”"),
        (
            ramsch("settle", MARCH.replace("HA", "XX").replace("SU", "HA").replace("XX", "SU")),
            "a Sie",
        ),
        (ramsch("settle", "EO H7"), "32 cards"),
    ],
)
def test_an_author_is_told_what_is_wrong(fields, reason):
    with pytest.raises(ValidationError) as raised:
        parse_question(fields)
    words = wordings(parse_question(wishes("pass pass pass pass")))[0]
    assert reason in words.say(first_cause(raised.value).why)
