"""What the coach says on the board. It speaks to whoever moves, as a hint or a review would."""

from dataclasses import replace

from schafkopf.coach import Assessment
from schafkopf.coach.review import Decision
from schafkopf.rules.actions import Action, Move, Phase, Play, cards_of
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis import verdicts
from schafkopf_tutor.games.analysis.phrases import move_name
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.moves import before
from schafkopf_tutor.games.board.values import solved, with_open_cards
from schafkopf_tutor.games.play.hints import hint_of
from schafkopf_tutor.shared.i18n import STAND_IN
from schafkopf_tutor.shared.scene import Message, Sheet
from schafkopf_tutor.shared.search_pool import assessed


def said_to(seat: int, text: str, words: Wording) -> str:
    """`text` calls `seat` "you", and so has another name for the learner."""
    if seat == words.me:
        return text
    key = "board.to-other-about-you" if STAND_IN in text else "board.to-other"
    return words(key, who=Seat(seat), text=text, stand_in=STAND_IN)


def told(seat: int, statement: Statement, words: Wording) -> str:
    return said_to(seat, replace(words, me=seat).say(statement), words)


def last_move(board: Board, words: Wording) -> tuple[Message, ...]:
    """Its grade, unless it was forced, or is a game that was given without an auction."""
    if not board.ply or (board.ply == 1 and _is_given(board)):
        return ()
    move = board.made[-1]
    deal = before(board.step_to(board.ply - 1).deal, move)
    if len(deal.legal_actions()) < 2:
        return ()
    decision = Decision(assessed(deal.view(move.seat)), move.action)
    title = _title("board.last-move", deal, move, decision, words)
    if decision.action == decision.best:
        return (Message(words("board.coach-agrees"), "good", title, quiet=True),)
    verdict = verdicts.messages(decision, replace(words, me=move.seat))[0]
    return (Message(said_to(move.seat, verdict.text, words), verdict.tone, title, quiet=True),)


def _is_given(board: Board) -> bool:
    return board.setup.assignment is not None and board.made[0].phase is Phase.ANNOUNCING


def _title(key: str, deal: Deal, move: Move, decision: Decision, words: Wording) -> str:
    name, grade = move_name(deal, move.action, words), words(f"grade.{decision.grade}")
    return words(key, who=Seat(move.seat), move=name, grade=grade)


def advice(deal: Deal, found: Assessment, words: Wording) -> tuple[Message, ...]:
    seat = found.view.seat
    if len(found.choices) < 2:
        return (Message(words("board.forced", who=Seat(seat))),)
    hint, own = hint_of(found), replace(words, me=seat)
    text = " ".join(map(own.say, filter(None, (hint.equal, hint.reason))))
    key = "board.coach-to-other-about-you" if STAND_IN in text else "board.coach-to-other"
    title = words("replay.coach" if seat == words.me else key, who=Seat(seat), stand_in=STAND_IN)
    message = Message(text, title=title)
    return (message, *_really(deal, found.action, words, only_if_worse=True))


def why_not(deal: Deal, found: Assessment, action: Action, words: Wording) -> tuple[Message, ...]:
    seat, decision = found.view.seat, Decision(found, action)
    title = _title("board.why-not", deal, Move(seat, deal.phase, action), decision, words)
    verdict, *others = (
        replace(it, text=said_to(seat, it.text, words))
        for it in verdicts.messages(decision, replace(words, me=seat))
        if it.title != words("replay.coach")
    )
    return (replace(verdict, title=title), *others, *_really(deal, action, words))


def _really(
    deal: Deal, action: Action, words: Wording, only_if_worse: bool = False
) -> tuple[Message, ...]:
    if not (isinstance(action, Play) and action.card):
        return ()
    statement = with_open_cards(deal, action.card)
    if only_if_worse and statement.id.endswith("-best"):
        return ()
    text = words.say(statement)
    if only_if_worse:
        text += " " + words("board.cannot-know", who=Seat(deal.to_move or 0))
    return (Message(text, "plan", words("board.really"), quiet=True),)


def options(deal: Deal, found: Assessment, words: Wording) -> tuple[Sheet, ...]:
    """The table of a hint, with a column for the open cards."""
    who, values = Seat(found.view.seat), solved(deal)
    sheets = verdicts.options(Decision(found, found.action), replace(words, me=who), may_ask=True)
    head = ("", words("board.column-win"), words("coach.average"))
    sheets = tuple(replace(it, title=words("board.options", who=who), head=head) for it in sheets)
    if not (sheets and values):
        return sheets
    actions = sorted((it.action for it in found.choices), key=lambda it: it != found.action)
    figures = (str(values[cards_of(it)[0]].figure) for it in actions)
    pairs = zip(sheets[0].lines, figures, strict=True)
    lines = tuple((name, figure, *rest) for (name, *rest), figure in pairs)
    return (replace(sheets[0], lines=lines, head=("", words("board.column-open"), *head[1:])),)
