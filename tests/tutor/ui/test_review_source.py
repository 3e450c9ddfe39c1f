"""The review of a deal from a log tells who played, when, and what was paid."""

from datetime import timedelta

from streamlit.testing.v1 import AppTest

from schafkopf.records.replay import load_deal
from schafkopf.rules.presets import load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.stored import load_stored, store_brought
from schafkopf_tutor.games.analysis.walk import Walk
from schafkopf_tutor.games.imports.shelf import read_shelf
from schafkopf_tutor.games.imports.source import Source
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.games import Games
from tests.support.logs import HEAD, logged
from tests.support.playouts import random_deal

NAMES = ("Anna", "**Jörg**", "Gast", "<b>Dora</b>")
PRICE = "Das Rufspiel kostet 7 Punkte. 1 mal aufgedoppelt 14 Punkte. Für Bock 9999 Punkte."
RULES = load_rules("schafkopf", {"max_kontras": 0})


def sauspiel():
    return random_deal(
        RULES, 1, lambda it: it.is_over and it.contract and it.contract.kind == "sauspiel"
    )


def item():
    return read_shelf(HEAD + logged(sauspiel(), 3, NAMES, PRICE)).items[0]


def test_a_stored_deal_keeps_its_logs_names_number_date_and_bill(database, learner, now):
    games, entry = Games(database, learner), item().entry
    key = store_brought(games, load_deal(entry.record), 2, now, source=Source.of(entry))
    bare = load_deal(entry.record.model_copy(update={"options": {}}))
    assert store_brought(games, bare, 2, now + timedelta(1)) == key
    stored = load_stored(games, key)
    words = stored.source.naming(Wording("de", me=2, catalogue=CATALOGUE))
    assert stored.source.title(words) == "Spiel 3 vom 1. Feb. 2025"
    assert stored.deal.bill == load_deal(entry.record).bill
    walk = Walk(stored)
    walk.step = walk.end
    ending = str(walk.scene(words, is_open=False))
    assert all(it in ending for it in ("Anna", "**Jörg**", "<b>Dora</b>", "Jemand hat gelegt"))
    assert "Sepp" not in ending


def test_the_list_of_a_logs_deals_gives_number_and_date():
    assert item().title(Wording(catalogue=CATALOGUE)).startswith("Deal 3 of 1 Feb 2025 · ")


def heading(source, words):
    from schafkopf_tutor.ui.review.source import show_source

    show_source(source, 1, words)


def test_the_review_warns_of_a_bill_that_was_not_the_one_paid():
    page = AppTest.from_function(
        heading, args=(Source.of(item().entry), Wording(catalogue=CATALOGUE))
    )
    page.run(timeout=60)
    assert page.markdown[0].value == r"Deal 3 of 1 Feb 2025 · You played as \*\*Jörg\*\*"
    assert "the game cost 9999" in page.warning[0].value
    assert "1 double" in page.caption[0].value
