"""Trying a question out as every learner would meet it."""

from collections.abc import Iterator
from itertools import product

from schafkopf.cards import Card, Pattern
from schafkopf.rules.facts import Statement
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Quote, TemplateError, Wording
from schafkopf_tutor.learning.exercises.question import NONE, Question
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.scene import Answer, Scene

_PATTERNS: tuple[Pattern, ...] = ("german", "french")


def wordings(question: Question) -> list[Wording]:
    """Both languages with both decks."""
    table, seat = question.table, question.learner
    names = seat_names(table.seats, seat)
    return [
        Wording(language, pattern, table.family, names, seat, CATALOGUE)
        for language, pattern in product(LANGUAGES, _PATTERNS)
    ]


def likely_answers(question: Question, scene: Scene) -> list[Answer]:
    """Every single click, the solution with one slip, and what each misconception leads to."""
    answers = [Answer(choice.id) for choice in scene.choices]
    cards, right = _offered_cards(scene), question.solution.cards
    if question.shape == "order":
        slips = (
            (*right[:at], right[at + 1], right[at], *right[at + 2 :])
            for at in range(len(right) - 1)
        )
        answers += [Answer(cards=slip) for slip in slips]
    else:
        answers += [Answer(cards=(card,)) for card in cards]
    if question.shape == "cards":
        answers += [Answer(cards=tuple(sorted({*right} ^ {card}))) for card in cards]
    return answers + list(filter(None, map(question.trapped, question.misconceptions())))


def question_faults(question: Question) -> Iterator[Statement]:
    """Nothing, if the solution can be given and every sentence can be worded."""
    moves: list[Answer] = []
    while asked := question.stage(moves):
        yield from _move_faults(asked)
        moves.append(asked.model_answer)
    yield from question.doubts()


def _move_faults(question: Question) -> Iterator[Statement]:
    everyone = wordings(question)
    try:
        scene = question.scene(everyone[0])
        if not _is_offered(question.solution, scene):
            yield Statement("content.unanswerable")
        said = [question.prompt(), *question.hints(), *question.explanation()]
        for answer in likely_answers(question, scene):
            reply = question.judge(answer).reply
            said += [reply] if reply else question.explanation_after(answer)
        keys = (each.key for each in said if not isinstance(each, Quote))
        for key in dict.fromkeys(key for key in keys if key not in CATALOGUE):
            yield Statement("content.unworded", name=key)
        for words in everyone:
            question.solved_scene(words)
            for statement in said:
                words.say(statement)
    except TemplateError as error:
        yield Statement("content.unworded", name=str(error))


def _offered_cards(scene: Scene) -> list[Card]:
    return [face.card for row in scene.rows if row.id for face in row.cards if face.card]


def _is_offered(answer: Answer, scene: Scene) -> bool:
    if answer.cards:
        return set(answer.cards) <= set(_offered_cards(scene))
    return (answer.choice or NONE) in (choice.id for choice in scene.choices)
