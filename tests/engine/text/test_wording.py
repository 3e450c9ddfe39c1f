import pytest

from schafkopf.cards import Suit, parse_card, parse_cards
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.ruleset import Family
from schafkopf.text.wording import TemplateError, Wording

NAMES = ("Toni", "Sepp", "Resi", "Xaver")


def fill(language, pattern, template, fact):
    return Wording(language, pattern, names=NAMES, me=0).fill(template, it=fact)


@pytest.mark.parametrize(
    ("language", "pattern", "template", "fact", "text"),
    [
        ("en", "german", "{it}", parse_card("EO"), "The Eichel Ober"),
        ("en", "french", "See {it}.", parse_card("EO"), "See the queen of clubs."),
        ("de", "german", "mit {it:dat}", parse_card("GA"), "mit der Gras-Sau"),
        ("de", "french", "mit {it:dat}", parse_card("GA"), "mit dem Pik-Ass"),
        ("de", "french", "für {it:acc}", parse_card("SU"), "für den Karo-Buben"),
        ("de", "french", "Ja. {it:pron}", parse_card("EO"), "Ja. Sie"),
        ("en", "german", "- {it:or,bare}", parse_cards("E7 G7"), "- Eichel seven or Gras seven"),
        ("en", "german", "{it:is|are}", parse_cards("E7"), "is"),
        ("en", "french", "a {it:adj} lead", Suit.GRAS, "a spade lead"),
        ("de", "french", "kein {it}", TRUMP, "kein Trumpf"),
        ("en", "german", "play {it:a}", parse_contract("solo-E"), "play an Eichel Solo"),
        (
            "de",
            "german",
            "für {it:a,acc}",
            parse_contract("wenz-G-tout"),
            "für einen Gras-Wenz Tout",
        ),
        ("de", "german", "{it}", parse_contract("sauspiel-G"), "Sauspiel mit der Gras-Sau"),
        ("en", "german", "{it} {it:wins|win}", Seat(0), "You win"),
        ("en", "german", "{it:poss} lead", Seat(1), "Sepp’s lead"),
        ("de", "german", "{it} {it:ist|bist|sind|seid}", (Seat(2), Seat(0)), "Du und Resi seid"),
        ("de", "german", "{it} {it:ist|bist|sind|seid}", (Seat(2), Seat(1)), "Resi und Sepp sind"),
        ("de", "german", "Sauspiel: {it} {it:ruft|rufst}", Seat(0), "Sauspiel: Du rufst"),
        ("de", "german", "Er meint: {it:acc}", Seat(0), "Er meint: dich"),
        ("en", "german", "Sauspiel: {it} {it:calls|call}", Seat(0), "Sauspiel: you call"),
        ("en", "german", "{it} {it:trick|tricks}", 0, "0 tricks"),
        ("en", "german", "{it:signed}", -10, "−10"),
        ("de", "french", "mit {unter:pl,dat} und {ober:a,dat}", 0, "mit Buben und einer Dame"),
        ("en", "german", "{it}", "{EO} *as typed*", "{EO} *as typed*"),
    ],
)
def test_placeholders(language, pattern, template, fact, text):
    assert fill(language, pattern, template, fact) == text


@pytest.mark.parametrize("template", ["{other}", "{it:genitive}"])
def test_a_bad_placeholder_is_an_error(template):
    with pytest.raises(TemplateError):
        fill("en", "german", template, 1)


def test_sheepshead_has_its_own_words():
    facts = {"call": Statement("call.kontra"), "who": Seat(2)}
    assert Wording()("bill.kontra", **facts) == "Kontra from seat 2"
    assert Wording(family=Family.AMERICAN)("bill.kontra", **facts) == "Crack from seat 2"


def test_you_and_a_partner_have_won_in_natural_german():
    words = Wording("de", names=NAMES, me=0)
    said = words("result.points-won", who=(Seat(1), Seat(0)), points=70, others=50)
    assert said == "Du und Sepp habt mit 70 zu 50 Augen gewonnen."


def test_german_capitalises_a_whole_sentence_after_a_colon():
    assert fill("de", "german", "Zug 3: {it}", Statement("result.bettel-won", who=Seat(0))) == (
        "Zug 3: Du hast keinen Stich gemacht und gewinnst den Bettel."
    )
    assert fill("de", "german", "Du hast: {it}", Statement("clause.no-trump")).endswith(
        "keinen Trumpf"
    )


def test_a_label_has_no_article():
    assert Wording(pattern="french").label(parse_card("GZ")) == "Ten of spades"


def test_a_saved_reason_outlives_its_text():
    assert Wording()("refusal.long-forgotten") == "long forgotten"


def test_a_name_after_a_whole_sentence_starts_with_a_capital():
    said = Wording().fill("{first} {EO} wins.", first=Statement("result.throw-in"))
    assert said.endswith("deals. The Eichel Ober wins.")
