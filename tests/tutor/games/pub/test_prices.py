from random import Random

import pytest

from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.pub.prices import headline, price_keys, price_scene, tapped_bill
from schafkopf_tutor.games.pub.report_keys import report_of, taps_of
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.keypad import read_taps
from tests.support.playouts import random_deal, random_rules
from tests.support.reports import report_of as told


def words_at(rules, language="en"):
    return Wording(language, rules.pattern, rules.family, catalogue=CATALOGUE)


def priced(rules, **taps):
    words = words_at(rules)
    pressed = read_taps(price_keys(rules, words), {name: [str(it)] for name, it in taps.items()})
    bill = tapped_bill(rules, pressed)
    return headline(bill, words), price_scene(rules, report_of(pressed), bill, words)


def test_a_bill_is_itemised_at_the_own_tables_prices():
    rules = load_rules("wirtshaus", {"tariff": {"single": 30}})
    said, scene = priced(rules, game="solo", ending="lost-schneider", runners=4, kontras=1)
    assert said == "It costs 110\nDeclarer −330 · each defender +110"
    assert scene.sheets[0].lines == (
        ("Solo", "30"),
        ("Schneider: the losers have 29 points or fewer", "+ 5"),
        ("4 runners", "+ 20"),
        ("Someone said Kontra", "× 2"),
    )


def test_sheepshead_multiplies_the_bump_a_crack_a_blitz_and_a_doubler():
    options = {"double_on_the_bump": True, "cracking": True, "blitz": True, "all_pass": "doubler"}
    said, _ = priced(
        load_rules("sheepshead", options), ending="lost", kontras=1, blitz=1, doubler=1
    )
    assert said == "It costs 16\nPicker −32 · partner −16 · each opponent +16"


def test_what_was_tapped_for_another_game_does_not_count():
    said, _ = priced(load_rules(), game="wenz", ending="won", runners=9, doubles=2)
    assert said.startswith("It costs 50\n")


@pytest.mark.parametrize("preset", PRESETS)
def test_whatever_can_be_tapped_has_a_price_and_its_words(preset, monkeypatch):
    asked, template = set(), type(CATALOGUE).template

    def noting(catalogue, key, *rest):
        asked.add(key)
        return template(catalogue, key, *rest)

    monkeypatch.setattr(type(CATALOGUE), "template", noting)
    rng = Random(preset)
    for language in ("en", "de") * 5:
        rules = random_rules(rng, preset)
        words = words_at(rules, language)
        groups = price_keys(rules, words)
        for _ in range(20):
            shuffled = rng.sample(groups, len(groups))
            pressed = read_taps(groups, {it.name: [rng.choice(it.keys).value] for it in shuffled})
            bill = tapped_bill(rules, pressed)
            price_scene(rules, report_of(pressed), bill, words)
            assert sum(bill.payout) == 0 and headline(bill, words)
    assert [key for key in asked if key not in CATALOGUE] == []


@pytest.mark.parametrize("preset", PRESETS)
def test_a_played_game_can_be_tapped(preset):
    for seed in range(25):
        rules = random_rules(Random(seed), preset)
        report, _ = told(random_deal(rules, seed, lambda deal: deal.is_over and deal.game))
        if report.kontras <= 6:
            pressed = read_taps(price_keys(rules, words_at(rules)), taps_of(report))
            assert report_of(pressed) == report
