"""No word of a lesson or a written puzzle disagrees with the cards that the reader has chosen."""

import re

import pytest
from pydantic import BaseModel

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.library import shipped_lessons
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.shared.content.fields import Text
from schafkopf_tutor.shared.content.files import read_files, shipped, yaml_files

# Sauspiel and Rufsau are the game's own terms, with either deck.
FOREIGN = {
    ("en", "german"): "aces?|queens?|jacks?|clubs?|spades?|hearts|diamonds?|black|red",
    ("de", "german"): "Ass|Assen?|Damen?|Buben?|Kreuz|Pik|Karo|schwarze[nrs]?|rote[nrs]?",
    ("en", "french"): "sows?|Obers?|Unters?|Eichel|Gras|Herz|Schellen|acorns?|bells?",
    ("de", "french"): "Sau|Sauen|Obern?|Untern|(?<=[\\w,][ -])(?-i:Unter)|Eichel|Gras|Schellen",
}
EXPLAIN_THE_NAMES = {
    "cards-and-points": {"suits", "values"},
    "winning-and-schneider": {"schneider"},
    "from-schafkopf": {"diamonds"},
    "from-sheepshead": {"new-faces"},
}
"""The cells whose `say` translates a word of the other deck."""
# Right for one deck at most: die Sau but das Ass, der Ober but die Dame, a sow but an ace.
FIXED_ARTICLE = re.compile(
    r"(?i)\b(an?|(d(er|ie|as|en|em)|([dkms]?ein|dies|welch|jed)(e[mnrs]?)?)( \w+e[nrs]?)?)"
    r" \[?\{(ace|ober)(:(?!pl|a\b|the)[^}]*)?\}"
)
PUZZLES = read_files(yaml_files(shipped("scenarios") / "schafkopf"), Scenario).by_id
LESSONS = shipped_lessons().by_id


def texts(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, BaseModel):
        yield from texts(tuple(getattr(value, name) for name in type(value).model_fields))
    elif isinstance(value, tuple):
        for item in value:
            yield from texts(item)


def foreign_words(said, words):
    shown = re.sub(r"\(term:.*?\)", "", said)
    return re.findall(rf"(?i)\b(?:{FOREIGN[words.language, words.pattern]})\b", shown)


def disagreements(text):
    for language, pattern in FOREIGN:
        if language in text.versions:
            words = Wording(language, pattern)
            yield from foreign_words(text.worded(words), words)
    for template in text.versions.values():
        yield from (found[0] for found in FIXED_ARTICLE.finditer(template))


@pytest.mark.parametrize(
    ("written", "found"),
    [
        ({"en": "The two black queens win."}, ["black", "queens"]),
        ({"en": "Seek the [sow](term:sow)."}, ["sow"]),
        ({"de": "Unter Gleichen sticht der Unter."}, ["Unter"]),
        ({"de": "Spiel deine hohe {ace}."}, ["deine hohe {ace}"]),
        ({"en": "Call a {ace}."}, ["a {ace}"]),
        ({"en": "Call {ace:a}, and keep the [{ober:pl}](term:ober)."}, []),
    ],
)
def test_the_search_finds_fixed_words(written, found):
    assert list(disagreements(Text(**written))) == found


@pytest.mark.parametrize("id", LESSONS)
def test_a_lessons_texts_follow_the_deck(id):
    lesson = LESSONS[id]
    excused = [cell.say for cell in lesson.cells if cell.id in EXPLAIN_THE_NAMES.get(id, ())]
    checked = (text for text in texts(lesson) if text not in excused)
    assert [word for text in checked for word in disagreements(text)] == []


def test_the_written_puzzles_texts_follow_the_deck():
    found = {id: [w for it in texts(PUZZLES[id]) for w in disagreements(it)] for id in PUZZLES}
    assert found and {id: words for id, words in found.items() if words} == {}


def test_what_the_engine_says_in_a_lesson_follows_the_deck():
    found = set()
    for question in (each for it in LESSONS.values() for each in it.questions):
        asked = question.stage([])
        statements = (asked.prompt(), *asked.hints(), *asked.explanation())
        for words in wordings(asked):
            said = (words.label(asked.game.contract), *map(words.say, statements))
            found.update(it for it in said if foreign_words(it, words))
    assert found == set()
