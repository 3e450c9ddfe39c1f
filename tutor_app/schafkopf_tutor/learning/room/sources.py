"""Slides from a lesson, a puzzle, a position, or a question that a teacher has just typed."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from pydantic import ValidationError

from schafkopf.coach import has_failed, is_ready
from schafkopf.maxims import advise
from schafkopf.records.lone_hand import first_bid
from schafkopf.rules.actions import Pass, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.presets import changed_options
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View
from schafkopf.text.catalogue import Language
from schafkopf_tutor.games.analysis.position import Moment, Position, Sketch
from schafkopf_tutor.learning.course.cell import AskCell, DrillCell
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.exercises.thumb import by_thumb
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.story import model_moves
from schafkopf_tutor.learning.room.move import graded_move
from schafkopf_tutor.learning.room.slide import CellSlide, MoveSlide, PuzzleSlide, Slide
from schafkopf_tutor.shared.content.causes import first_cause


def asking_cells(lesson: Lesson) -> list[AskCell | DrillCell]:
    return [cell for cell in lesson.cells if isinstance(cell, AskCell | DrillCell)]


def cell_slides(lesson: Lesson, cell: AskCell | DrillCell, rng: Random) -> Iterator[Slide]:
    """A guided deal gives one for each step, and a drill deals a fresh question."""
    if isinstance(cell, AskCell):
        question = cell.question
    elif dealt := cell.deal(rng.randrange(len(cell.exposes) or 1), rng):
        question = dealt
    else:
        raise RuleError(Statement("content.drill-deals-nothing"))
    steps = len(model_moves(question))
    for step in range(steps):
        yield CellSlide(
            file=lesson.file,
            step=step,
            question=question,
            title=cell.title or lesson.title,
            say=cell.say if step == 0 else None,
            show=cell.show,
            then=cell.then if step == steps - 1 else None,
        )


def puzzle_slide(puzzle: Scenario) -> Slide:
    """Of an ending, it asks for the first card."""
    return PuzzleSlide(file=puzzle.file, puzzle=puzzle)


def typed_slide(text: str, right: str, wrong: Sequence[str], language: Language) -> Slide:
    """Raises `RuleError`."""
    if not (text.strip() and right.strip() and wrong):
        raise refusal("needs-answers")
    question = {"ask": "multiple-choice", "text": text, "right": right, "wrong": list(wrong)}
    return _slide_asking(question, language)


def position_slide(position: Position) -> Slide:
    """Raises `RuleError`."""
    if isinstance(position, Moment):
        return _move_slide(position.deal)
    if position.contract is None and not position.trick:
        return _move_slide(first_bid(position.rules, position.hand, seat=0))
    return _slide_asking(_rule_question(position))


def deal_slides(moment: Moment, count: int) -> Iterator[Slide]:
    """The next decisions of its seat. After each, the deal goes on with the coach's move."""
    deal = first_choice(moment).deal
    for _ in range(count):
        slide = _move_slide(deal)
        yield slide
        deal = first_choice(Moment(deal.apply(slide.whole.best), moment.seat)).deal
        if deal.is_over:
            return


def first_choice(moment: Moment) -> Moment:
    """The rules of thumb play on until its seat has something to decide."""
    deal, seat = moment.deal, moment.seat
    while not deal.is_over and not (deal.to_move == seat and _is_worth_asking(deal.view(seat))):
        deal = by_thumb(deal)
    return Moment(deal, seat)


def _is_worth_asking(view: View) -> bool:
    """Most hands never think of a Kontra."""
    if view.phase is Phase.KONTRA:
        return advise(view).action != Pass()
    return len(view.legal_actions()) > 1


def refusal(name: str, **facts: Fact) -> RuleError:
    return RuleError(Statement(f"room.{name}", **facts))


def _move_slide(deal: Deal) -> MoveSlide:
    if deal.to_move is None:
        raise refusal("deal-is-over")
    if deal.hands[deal.to_move] is None:
        raise refusal("hand-unknown")
    if len(deal.legal_actions()) < 2:
        raise refusal("no-choice")
    if not is_ready():
        raise refusal("coach-failed" if has_failed() else "coach-not-ready")
    return MoveSlide(move=graded_move(deal).written())


def _rule_question(sketch: Sketch) -> dict[str, object]:
    """Without the rest of the deal there is no best move, so it asks about the rules."""
    rules = sketch.rules
    setting = {
        "rules": rules.preset,
        "options": changed_options(rules),
        "contract": sketch.contract,
    }
    if len(sketch.trick) == rules.seats:
        return {**setting, "ask": "trick-winner", "trick": sketch.trick}
    if not (sketch.hand and sketch.trick):
        return {**setting, "ask": "trumps", "cards": sketch.hand or sketch.trick}
    return {
        **setting,
        "ask": "legal-cards",
        "hand": sketch.hand,
        "trick": sketch.trick,
        "called_suit_led": sketch.called_suit_led,
        "declarer": 0 if sketch.declarer == 0 else None,
    }


def _slide_asking(question: Mapping[str, object], language: Language | None = None) -> Slide:
    try:
        return CellSlide.model_validate({"question": question}, context=language)
    except ValidationError as error:
        raise RuleError(first_cause(error).why) from None
