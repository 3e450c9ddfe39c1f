"""The words that ``docs/contributors/sentences.md`` rules out, and those that need explaining."""

import re
from functools import cache

import pytest

from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.course.routes import routes
from schafkopf_tutor.learning.reference.glossary import terms
from schafkopf_tutor.shared.content.files import read_document, shipped, yaml_files
from schafkopf_tutor.shared.i18n import CATALOGUE

NOT_BAVARIAN = (
    r"Mitspieler|bedien|kassier|\b(über|ab)?(ge)?trumpf(t|te|en)\b"
    r"|\bschl[aä]g(t|en)\b(?!.* (vor|fehl|zurück)\b)"
)
LAYING = r"\b(dazu|hinein|drauf)?(ge)?leg(e?n|s?t)?\b"
OF_A_CARD = r"\b(Karte|Trumpf|Rufsau|Farbe|Augen|Stichs?)\b|\{(card|called)|(?-i:\{[A-Z\d])"
NOT_INTO_A_TRICK = r"\b(ab|weg|beiseite|jedes Legen)\b"
ONLY_WHERE_EXPLAINED = r"\bfat(ter|test)?\b|\bcash|\bfett|(?-i:\bVollen?\b)|Ruffarbe"
TERMS_OF_ART = {
    "en": "fat cards?|cash\\w*|blanks?|voids?|s(?:ch)?mear\\w*|shed\\w*|seek\\w*|runners?|gesperrt"
    "|schneider|declarer|defenders?|picker|fail|hold card|leasters?|forehand|tout",
    "de": "Vollen?|Spatz(?:en)?|frei|schmier\\w*|abspatz\\w*|Ruffarbe|Rufsau|blanke?"
    "|Laufenden?|gesperrt|Schneider|Spielmacher|Gegenspieler|Picker|Fehl|Haltekarte|Vorhand|Tout",
}
BUILDS_ON = {
    "get-better": "from-scratch",
    "house-rules": "from-scratch",
    "knows-schafkopf": "from-scratch",
    "knows-sheepshead": "sheepshead",
}
LESSONS = {it["id"]: it for it in (read_document(f).data for f in yaml_files(shipped("lessons")))}


def texts(node, language):
    if isinstance(node, dict):
        for key, value in node.items():
            if key == language:
                yield " ".join(value.split())
            else:
                yield from texts(value, language)
    elif isinstance(node, list):
        for item in node:
            yield from texts(item, language)


@cache
def met_in_any_order():
    files = (it for it in yaml_files(shipped("scenarios")) if " de: " in it.read_text("utf-8"))
    puzzles = [read_document(file).data for file in files]
    return [*puzzles, *(CATALOGUE.entry(key) for key in CATALOGUE)]


def using(words, among):
    return [text for text in among if re.search(words, text, re.IGNORECASE)]


@pytest.fixture(scope="module")
def german():
    """Every sentence by itself."""
    written = texts([*LESSONS.values(), *met_in_any_order()], "de")
    everything = (*written, *(term.de for term in terms().values()))
    return [sentence for text in everything for sentence in re.split(r"(?<=[.?!]) ", text)]


def test_the_german_is_that_of_a_bavarian_table(german):
    assert using(NOT_BAVARIAN, german) == []


def test_legen_is_doubling_and_never_playing_a_card(german):
    laid = using(OF_A_CARD, using(LAYING, german))
    assert [it for it in laid if not re.search(NOT_INTO_A_TRICK, it)] == []


@pytest.mark.parametrize("language", TERMS_OF_ART)
def test_a_text_that_may_be_read_first_uses_plain_words(language):
    shown = (re.sub(r"\{.*?\}", "", it) for it in texts(met_in_any_order(), language))
    assert using(ONLY_WHERE_EXPLAINED, shown) == []


def cells_along(route_id):
    (route,) = (it for it in routes() if it.id == route_id)
    if route_id in BUILDS_ON:
        yield from cells_along(BUILDS_ON[route_id])
    tracked = (it.id for it in all_lessons() if it.track in route.tracks)
    for id in (*route.lessons, *tracked):
        yield from ((f"{id}/{cell['id']}", cell) for cell in LESSONS[id]["cells"])


@pytest.mark.parametrize("language", TERMS_OF_ART)
@pytest.mark.parametrize("route_id", [route.id for route in routes()])
def test_a_term_of_art_is_linked_to_the_glossary_where_a_route_first_uses_it(route_id, language):
    cells = [(at, " ".join(texts(cell, language))) for at, cell in cells_along(route_id)]
    unexplained = []
    for term in TERMS_OF_ART[language].split("|"):
        word = re.compile(rf"(?<!term:)\b{term}\b", re.IGNORECASE)
        at, text = next((cell for cell in cells if word.search(cell[1])), (None, ""))
        if at and not any(map(word.search, re.findall(r"\[([^]]*)\]\(term:", text))):
            unexplained.append((at, word.search(text)[0]))
    assert unexplained == []
