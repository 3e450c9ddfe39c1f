"""Wherever the learner is a sentence's subject, its verb is "bist" and "are", not "ist" and "is".

Many sentences are only ever said of others, so the templates are watched while they are used.
"""

import re
from random import Random

import pytest

from schafkopf.rules.facts import Seat
from schafkopf.rules.presets import PRESETS
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import PLACEHOLDER, Wording
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.recap import real_reasons, trick_history
from schafkopf_tutor.games.play.scenes import SittingScenes
from schafkopf_tutor.games.play.sitting import start_match
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.exercises.check import question_faults, wordings
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.puzzles.story import idea_of, model_moves, story_of, title_of
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names

DEALS, PUZZLES = 2, 20
NO_VERBS = "mit|nicht|jetzt|selbst|erst|zuerst|zuletzt|statt|seit|damit|vielleicht|insgesamt"
THIRD_PERSON = {
    "en": r"(?:is|was|has|does|(?!as\b)[a-z]+s)\b",
    "de": rf"(?!(?:{NO_VERBS})\b)(?:ist|[a-zäöüß]*[^s\W]te?|kann|muss|darf|will|soll|war|wird)\b",
}


def disagrees(template, name, language, with_others=False):
    """Whether `template` is wrong when the fact `name` is "you", alone or among other players."""
    subject, verb = re.escape(f"{{{name}}}"), THIRD_PERSON[language]
    if language == "en":
        return bool(re.search(rf"{subject} {verb}|\b(?i:is|was|has|does) {subject}", template))
    for clause in re.split(r"[.!?:;] | · ", template):
        forms = [
            it.split("|") for of, it in PLACEHOLDER.findall(clause) if of == name and "|" in it
        ]
        fixed = PLACEHOLDER.sub("", clause[:1].lower() + clause[1:])
        lacks_a_form = with_others and any(len(it) < 4 for it in forms)
        if re.search(subject, clause) and (
            lacks_a_form or (not forms and re.search(rf"\b{verb}", fixed))
        ):
            return True
    return False


@pytest.fixture
def wrong(monkeypatch):
    """Gathers each template that is worded with a verb that does not agree."""
    found, fill = set(), Wording._fill

    def watched(words, template, facts, capital):
        for name, fact in facts.items():
            players = [it for it in (fact if type(fact) is tuple else [fact]) if type(it) is Seat]
            if words.me in players and disagrees(template, name, words.language, len(players) > 1):
                found.add(template)
        return fill(words, template, facts, capital)

    monkeypatch.setattr(Wording, "_fill", watched)
    return found


@pytest.mark.parametrize(
    ("language", "template", "who", "is_wrong"),
    [
        ("de", "{who} ist dran.", Seat(0), True),
        ("de", "{who} ist dran.", Seat(1), False),
        ("de", "Hat {who} gelegt?", Seat(0), True),
        ("de", "{who} {who:ist|bist} dran. Dann führt {who}.", Seat(0), True),
        ("de", "{who} {who:ist|bist|sind} frei.", (Seat(0), Seat(1)), True),
        ("de", "{who} {who:ist|bist|sind|seid} frei.", (Seat(0), Seat(1)), False),
        ("en", "{who} leads.", Seat(0), True),
        ("en", "What does {who} pay?", Seat(0), True),
        ("en", "{who} {who:leads|lead}.", Seat(0), False),
    ],
)
def test_a_wrong_verb_is_noticed(wrong, language, template, who, is_wrong):
    Wording(language, me=0).fill(template, who=who)
    assert bool(wrong) == is_wrong


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_label_that_the_browser_puts_after_a_name_has_no_verb(language):
    label = Wording(language, catalogue=CATALOGUE)("table.to-move")
    assert not disagrees(f"{{who}} {label}", "who", language)


@pytest.mark.parametrize("preset", PRESETS)
def test_at_the_table(wrong, preset):
    for seed in range(DEALS):
        rng = Random(seed)
        agreement = Agreement(mode="match", preset=preset, seat=seed % 3, watch=bool(seed % 2))
        sitting, rules = start_match(agreement, rng), agreement.rules
        names = seat_names(rules.seats, agreement.seat)
        readers = [
            Wording(language, rules.pattern, rules.family, names, agreement.seat, CATALOGUE)
            for language in LANGUAGES
        ]
        while not sitting.deal.is_over:
            for words in readers:
                SittingScenes(sitting, words).scene(TurnState())
            move = rng.choice(sitting.deal.legal_actions())
            sitting = sitting.finish_trick() if agreement.watch else sitting.move(move)
        for words in readers:
            scenes = SittingScenes(sitting, words)
            assert scenes.lead_in(-1, "normal") and scenes.scene(TurnState()).messages
            assert real_reasons(sitting.current, words) and trick_history(sitting.view, words)
    assert wrong == set()


def test_in_lessons(wrong):
    """One question of each kind in each lesson."""
    for lesson in all_lessons():
        asked = {cell.question.ask: cell.question for cell in lesson.cells if cell.role == "ask"}
        for question in asked.values():
            assert list(question_faults(question)) == []
    assert wrong == set()


def test_in_puzzles(wrong):
    puzzles = all_puzzles().puzzles
    for puzzle in map(puzzles.get, Random(0).sample(sorted(puzzles), PUZZLES)):
        assert list(question_faults(puzzle.question)) == []
        for words in wordings(puzzle.question):
            moves = model_moves(puzzle.question)
            assert title_of(puzzle, words) + story_of(puzzle, words) + idea_of(puzzle, moves, words)
    assert wrong == set()
