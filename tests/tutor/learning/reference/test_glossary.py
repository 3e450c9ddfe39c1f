import re
from importlib.resources import files
from xml.etree.ElementTree import tostring

import pytest
import yaml

from schafkopf.cards import count_points
from schafkopf.rules.calls import is_gesperrt
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.game import Game, sie_cards
from schafkopf.rules.order import TRUMP
from schafkopf.rules.presets import load_rules
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.entries import by_topic, entries
from schafkopf_tutor.learning.reference.glossary import explain, has_term, term_link, terms
from schafkopf_tutor.learning.reference.history import history
from schafkopf_tutor.learning.reference.search import search
from schafkopf_tutor.shared.i18n import CATALOGUE

ENGLISH, GERMAN = (Wording(language, catalogue=CATALOGUE) for language in LANGUAGES)
LINKED_IDS = """
eichel gras herz schellen sow ten ober unter card-points trump side-suit long-deck short-deck
der-alte der-blaue der-rote der-runde die-alte die-blaue die-kugel fat-cards blanks trick lead
follow-suit trump-in overtake discard dealer forehand last-seat void singleton last-trick smear
shed draw-trumps guarded-ten auction pass volunteer hold game-rank declarer defender throw-in
kontra retour doubling sauspiel calling called-sow partner gesperrt seek running-away withholding
single-game solo wenz tout sie farbwenz geier farbgeier bettel ramsch jungfrau durchmarsch
hochzeit winning schneider out-of-schneider schwarz runners with-and-without tariff pot match
sheepshead-trumps fail blind pick picker opponent bury called-ace hold-card under called-ten alone
jack-partner leaster doubler no-tricker bump crack recrack home-game sixes seven-partner
skat doppelkopf euchre king boss walk long-suit finesse called-suit schieber forced-game
bettel-brett bock black-queens granny-hand around-the-corner blitz forced-pick moster cutthroat
mauer renege cut misdeal table-talk kibitzer claim post-mortem stand-in
"""


def found(query, words=ENGLISH):
    return [term.id for term in search(query, words)]


def test_no_id_that_a_link_may_hold_disappears():
    assert set(LINKED_IDS.split()) <= set(terms())


def test_no_id_stands_twice():
    text = (files("schafkopf_tutor.learning.reference") / "terms.yaml").read_text("utf-8")
    topics = next(value for key, value in yaml.compose(text).value if key.value == "topics")
    assert sum(len(topic.value) for _, topic in topics.value) == len(terms())


def test_lessons_can_check_explain_and_link_a_term():
    assert has_term("running-away") and not has_term("running")
    assert term_link("running-away") == "/lookup?term=running-away"
    assert "Die Asse und die Zehner" in explain("fat-cards", Wording("de", "french"))
    with pytest.raises(KeyError):
        term_link("running")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pattern", ["german", "french"])
def test_every_term_has_a_name_and_one_or_two_sentences(language, pattern):
    for id, term in terms().items():
        text = explain(id, Wording(language, pattern))
        assert term.name[language] and "{" not in text and not text[0].islower(), id
        assert text.endswith((".", "“.")) and text.count(". ") <= 1, id
        assert all(has_term(other) and other != id for other in term.see), id


@pytest.mark.parametrize(
    ("id", "preset", "contract", "group"),
    [
        ("trump", "schafkopf", "sauspiel-G", TRUMP),
        ("side-suit", "schafkopf", "sauspiel-G", None),
        ("short-deck", "kurz", "sauspiel-G", None),
        ("wenz", "schafkopf", "wenz", TRUMP),
        ("geier", "wirtshaus", "geier", TRUMP),
        ("bettel", "wirtshaus", "bettel", None),
        ("sheepshead-trumps", "sheepshead", "alone", TRUMP),
        ("fail", "sheepshead", "alone", None),
    ],
)
def test_a_pictured_order_is_the_engine_s(id, preset, contract, group):
    cards, order = terms()[id].cards, Game(load_rules(preset), parse_contract(contract)).order
    assert cards == order.members(group or cards[0].suit)


def test_the_other_pictures_and_figures_are_true():
    rules = load_rules()
    assert is_gesperrt(rules, terms()["gesperrt"].cards)
    assert terms()["sie"].cards == sie_cards(rules)
    assert set(terms()["sixes"].cards) == set(load_rules("home-5").deck) - set(rules.deck)
    assert f"hold {4 * count_points(terms()['fat-cards'].cards)} of" in explain(
        "fat-cards", ENGLISH
    )


def test_every_name_of_a_term_finds_it():
    for id, term in terms().items():
        for name in (*term.name.values(), *term.talk, *term.also):
            assert id in found(name)[:2], name
        for name in term.name.values():
            assert found(name)[0] == id, name


@pytest.mark.parametrize(
    ("id", "queries"),
    [
        ("gras", ["Grün", "GRUEN", "grun", "gru\u0308n", "Laub", "spades"]),
        ("kontra", ["Stoß", "stoss", "STOSS", "Spritze", "contra"]),
        ("bury", ["drücken", "druecken", "drucken", "drükken"]),
        ("schneider", ["Schnieder", "shneider", "schnei"]),
        ("wenz", ["wnez", "Wens", " wenz? "]),
        ("running-away", ["davon laufen", "davonlafen", "runing away"]),
        ("smear", ["schmear", "schmiern"]),
        ("die-kugel", ["Pumpe", "Bumbl", "schellensau", "Schellen Sau"]),
        ("volunteer", ["i dad", "moechte"]),
        ("retour", ["Re"]),
        ("sow", ["Sau", "ace", "Ass"]),
        ("leaster", ["leester"]),
        ("mauer", ["mauer", "Mauern", "mauerer", "mauers"]),
        ("renege", ["renege", "reneged", "revoke", "falsch zugeben"]),
        ("blind", ["kitty"]),
        ("discard", ["sluff", "throw off"]),
        ("der-alte", ["Q♣", "QC", "EO", "Alter"]),
        ("jack-partner", ["J♦"]),
        ("ten", ["Th", "10♥"]),
    ],
)
def test_a_search_forgives(id, queries):
    assert {query: found(query)[:1] for query in queries} == {query: [id] for query in queries}


def test_a_card_finds_its_rank_and_suit_and_a_doubtful_name_both_cards():
    assert found("Herz Sau")[:2] == ["sow", "herz"]
    assert {"der-blaue", "die-blaue"} <= set(found("Blaue")[:3])


def test_a_word_of_an_explanation_is_found_after_the_names():
    assert {"pot", "doubling", "crack"} <= set(found("Hausregel", GERMAN))
    assert found("Tout")[:2] == ["tout", "game-rank"]


@pytest.mark.parametrize("query", ["", "  ", "?!", "xylophone", "(.*", "z" * 100_000], ids=len)
def test_nonsense_finds_nothing(query):
    assert found(query) == []


def test_a_term_shows_its_own_game_s_cards_unless_a_deck_was_chosen():
    def codes(own_decks):
        drawn = entries(GERMAN, [terms()["die-blaue"], terms()["jack-partner"]], own_decks)
        return [image.get("data-card") for image in drawn.iter("img")]

    assert (codes(True), codes(False)) == (["GA", "JD"], ["GA", "SU"])


@pytest.mark.parametrize("words", [ENGLISH, GERMAN])
def test_the_pages_use_only_texts_that_exist(words, monkeypatch):
    asked, template = set(), CATALOGUE.template
    monkeypatch.setattr(CATALOGUE, "template", lambda k, *a: asked.add(k) or template(k, *a))
    parts = [*by_topic(words, terms().values(), own_decks=True), *history(words)]
    html = "".join(tostring(part, encoding="unicode") for part in parts)
    assert set(re.findall('id="term-(.*?)"', html)) == set(terms())
    assert all(key in CATALOGUE for key in asked)
    assert {key for key in CATALOGUE if key.startswith("history.")} <= asked
