"""A puzzle's title, story and idea: its author's, or else worded from its facts."""

from collections.abc import Sequence

from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.solutions.line import ShownLine
from schafkopf_tutor.shared.content.markdown import for_the_page
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.scene import Answer, Row


def title_of(puzzle: Scenario, words: Wording) -> str:
    question = puzzle.question
    if puzzle.title:
        return puzzle.title.worded(words)
    if isinstance(question, ProvedQuestion):
        return words.say(question.title())
    facts, name = question.facts(), question.ask
    name = "on-lead" if name == "legal-cards" and "first" not in facts else name
    key = f"ask-rule.{name}" if f"ask-rule.{name}" in CATALOGUE else "ask-rule.untitled"
    return words(key, **{"game": question.game.contract, **facts})


def story_of(puzzle: Scenario, words: Wording) -> str:
    if puzzle.story:
        return puzzle.story.worded(words)
    return words.say(puzzle.question.story()) if isinstance(puzzle.question, ProvedQuestion) else ""


def history_of(puzzle: Scenario, words: Wording) -> tuple[Row, ...]:
    return puzzle.question.history(words) if isinstance(puzzle.question, ProvedQuestion) else ()


def idea_of(puzzle: Scenario, moves: Sequence[Answer], words: Wording) -> str:
    """Markdown, for a learner who has made these right `moves`."""
    question = puzzle.question
    if puzzle.idea:
        return for_the_page(puzzle.idea.worded(words), puzzle.file)
    if isinstance(question, ProvedQuestion):
        said = list(question.idea(moves))
    else:
        gist = f"theme.{puzzle.theme}-gist"
        said = [_trap(question)]
        if gist in CATALOGUE:
            said.append(Statement(gist))
    return "\n\n".join(map(words.say, said))


def lines_of(puzzle: Scenario, moves: Sequence[Answer]) -> tuple[ShownLine, ...]:
    """What the idea shows as cards."""
    question = puzzle.question
    if not isinstance(question, ProvedQuestion):
        return ()
    return question.lines_after(puzzle.idea.cards) if puzzle.idea else question.shown_lines(moves)


def model_moves(question: Question) -> list[Answer]:
    """Right answers from the first move to the last."""
    moves: list[Answer] = []
    while asked := question.stage(moves):
        moves.append(asked.model_answer)
    return moves


def _trap(question: Question) -> Statement:
    idea = MISCONCEPTIONS[question.traps[0]]
    wrong = question.trapped(idea)
    assert wrong is not None
    why = question.reply_to(idea, wrong)
    assert why is not None
    if label := question.choices().get(wrong.choice or ""):
        return Statement("ask-rule.trap-answer", answer=label, why=why)
    return why
