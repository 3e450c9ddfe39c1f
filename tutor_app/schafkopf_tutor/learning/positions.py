"""The position that a question shows, for the analysis board and for studies."""

from schafkopf.cards import Cards
from schafkopf.rules.contracts import Contract
from schafkopf_tutor.games.analysis.position import Moment, Position, Sketch
from schafkopf_tutor.learning.course.cell import Cell
from schafkopf_tutor.learning.exercises.hand_decision import TalkDecision
from schafkopf_tutor.learning.exercises.kinds.basis.played_out import PlayedOut
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
from schafkopf_tutor.learning.exercises.kinds.cards.order import AboutCards
from schafkopf_tutor.learning.exercises.kinds.tactics.guided import GuidedDeal
from schafkopf_tutor.learning.exercises.kinds.tricks.turn import AboutTurn
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.situation import Setting
from schafkopf_tutor.shared.content.fields import ANY_SAUSPIEL


def position_of(question: Question) -> Position | None:
    """None for a question without cards. It may hold hidden hands, and so give the answer away."""
    if isinstance(question, TalkDecision):
        return Moment(question.deal, question.learner)
    if isinstance(question, GuidedDeal):
        return Moment(question.end, question.learner)
    if isinstance(question, PlayedOut):
        return Moment(question.deal, question.learner) if question.play else None
    if isinstance(question, InDeal) and question.hands:
        return Moment(question.deal, question.learner)
    rules, contract = question.table, _named_game(question)
    if isinstance(question, AboutTurn):
        declarer, was_led = 0 if question.turn.is_declarer else None, question.called_suit_led
        return Sketch(rules, question.hand, question.trick, contract, declarer, was_led)
    shown: dict[str, Cards] = {name: getattr(question, name) for name in question.card_fields}
    if trick := shown.get("trick"):
        return Sketch(rules, trick=trick, contract=contract)
    if hand := shown.get("hand"):
        # A question about a hand alone is the declarer's, or comes before any game.
        return Sketch(rules, hand, contract=contract, declarer=0 if contract else None)
    declarer = question.declarer if isinstance(question, AboutCards) else None
    return _row_position(question, shown.get("cards", ()), declarer)


def shown_position(cell: Cell) -> Position | None:
    """The first whole hand among the rows that a cell shows. Other rows only list cards."""
    hands = (row.cards for row in cell.show if len(row.cards) == cell.table.hand_size)
    return _row_position(cell, next(hands, ()))


def _row_position(setting: Setting, cards: Cards, declarer: int | None = None) -> Position | None:
    """Of a row of cards, if they fit into one hand."""
    fits = 0 < len(cards) <= setting.table.hand_size
    return Sketch(setting.table, cards, (), _named_game(setting), declarer) if fits else None


def _named_game(setting: Setting) -> Contract | None:
    return None if setting.contract == ANY_SAUSPIEL else setting.contract
