"""A study's question as one that a lesson or a puzzle can ask."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from pydantic import ValidationError

from schafkopf.cards import TOTAL_POINTS, Cards
from schafkopf.notebook.answers.prices import WON
from schafkopf.records.lone_hand import first_bid, first_trick
from schafkopf.records.typed_cards import typed_cards
from schafkopf.rules.actions import Phase
from schafkopf.rules.contracts import Goal
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.report import Ending, point_ranges
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.games.board.dealer import board_of
from schafkopf_tutor.games.practice.entry import BURY, TRICK
from schafkopf_tutor.learning.exercises import question as course
from schafkopf_tutor.learning.exercises.check import question_faults
from schafkopf_tutor.learning.exercises.decision import Proved
from schafkopf_tutor.learning.exercises.kinds import KINDS
from schafkopf_tutor.learning.exercises.position_fields import decision_fields, position_fields
from schafkopf_tutor.learning.puzzles.kinds.endgame import OpenEnding
from schafkopf_tutor.learning.puzzles.kinds.hidden_moves import HiddenCard
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion, as_written
from schafkopf_tutor.learning.puzzles.sides import declarers_tricks
from schafkopf_tutor.learning.studies.calls import fitted
from schafkopf_tutor.learning.studies.cells import OWN, CardsCell, DealCell, HandCell, Question
from schafkopf_tutor.learning.studies.positions import deal_in

Fields = dict[str, Any]
_KINDS: dict[str, type[course.Question]] = dict(KINDS)
_KINDS |= {"hidden-card": HiddenCard, "open-ending": OpenEnding}
_ONE_TRICK = 10
"""The card points of the trick that loses a Tout or a Bettel."""


def exercise_for(
    question: Question, cell: CardsCell, is_puzzle: bool
) -> tuple[Fields, course.Question] | None:
    """As a file writes it, and as it is read. None if no kind can fairly ask it of these cards."""
    table = {"rules": cell.rules, "options": cell.options, "contract": cell.contract}
    with suppress(RuleError):
        for fields in _candidates(fitted(question, cell), cell, is_puzzle):
            written = as_written({"ask": fields["ask"], **table, **fields}, cell.table.pattern)
            if found := _proved(written):
                return found
    return None


def _proved(written: Fields) -> tuple[Fields, course.Question] | None:
    kind = _KINDS[written["ask"]]
    try:
        asked = kind.model_validate(written)
    except ValidationError:
        return None
    if isinstance(asked, Proved | ProvedQuestion):
        proof = asked.fresh_proof() if isinstance(asked, ProvedQuestion) else asked.study()
        if proof is None:
            return None
        written = {**written, "proof": as_written(proof, asked.table.pattern)}
        asked = kind.model_validate(written)
    return None if any(question_faults(asked)) else (written, asked)


def _candidates(question: Question, cell: CardsCell, is_puzzle: bool) -> Iterator[Fields]:
    match question.ask:
        case "legal" if isinstance(cell, HandCell):
            is_caller = cell.game and cell.declarer == 0 and cell.game.called not in cell.cards(OWN)
            yield {
                "ask": "legal-cards",
                "hand": cell.cards(OWN),
                "trick": cell.cards(TRICK),
                "called_suit_led": cell.called_suit_led,
                "declarer": 0 if is_caller else None,
            }
        case "legal":
            yield {"ask": "legal-cards", **position_fields(_whole(cell).without_kontra())}
        case "taker":
            yield {"ask": "trick-winner", **_trick(cell)}
        case "bids":
            who = question.who if isinstance(cell, DealCell) else 0
            hand = {"hand": cell.cards(str(who)), "contract": None}
            if not is_puzzle:
                yield {"ask": "best-bid", **hand, "seat": cell.seat_of(who)}
            if not cell.table.has_picking:
                yield {"ask": "callable-sows", **hand}
        case "runners" if cell.game:
            yield {"ask": "runners", **_side(question, cell, cell.game)}
        case "price" if cell.game:
            yield from _prices(question, cell, cell.game)
        case "advice" | "values":
            deal = _whole(cell)
            if not is_puzzle:
                yield from filter(None, [decision_fields(deal)])
            elif deal.phase is Phase.PLAYING:
                yield {"ask": "hidden-card", **position_fields(deal)}
        case "solve" if is_puzzle:
            yield {"ask": "open-ending", **position_fields(_whole(cell).without_kontra())}


def _whole(cell: CardsCell) -> Deal:
    """A question names all hands. Those that the cell leaves open are dealt to fit."""
    seat = cell.seat_of(0)
    if isinstance(cell, DealCell):
        deal = deal_in(cell)
    elif cell.game is None:
        return first_bid(cell.table, cell.cards(OWN), seat)
    else:
        declarer = None if cell.declarer is None else cell.seat_of(cell.declarer)
        bury = cell.cards(BURY) if BURY in cell.rooms else ()
        deal = first_trick(cell.game, cell.cards(OWN), seat, declarer, cell.cards(TRICK), bury)
    is_needed = deal.phase is Phase.PLAYING and not deal.setup.is_complete
    return board_of(Moment(deal, deal.to_move or 0), Random(0)).deal if is_needed else deal


def _trick(cell: CardsCell) -> Fields:
    if not isinstance(cell, DealCell):
        return {"trick": cell.cards(TRICK)}
    deal = deal_in(cell)
    trick = deal.trick if deal.trick.plays else deal.tricks[-1]
    under = tuple(laid.card for laid in trick.plays if laid.under and laid.card)
    return {"trick": trick.cards, "under": under}


def _side(question: Question, cell: CardsCell, game: Game) -> Fields:
    if isinstance(cell, DealCell):
        deal = deal_in(cell)
        hand = deal.opening_hands[deal.declarer or 0] or ()
        given = () if deal.partner is None else deal.opening_hands[deal.partner] or ()
    else:
        hand = cell.cards(OWN)
        given = tuple(it.card for it in typed_cards(question.partner) if it.card)
    return {"hand": hand, "partner": _partners_hand(game, hand, given)}


def _partners_hand(game: Game, hand: Cards, given: Cards) -> Cards:
    """The called card and the lowest of the rest make it whole, so the runners stay as they are."""
    if not game.contract.has_partner:
        return ()
    rest = (card for card in reversed(game.order.sort(game.rules.deck)) if card not in hand)
    cards = dict.fromkeys((*filter(None, [game.called]), *given, *rest))
    return tuple(cards)[: game.rules.hand_size]


def _prices(question: Question, cell: CardsCell, game: Game) -> Iterator[Fields]:
    deal = deal_in(cell) if isinstance(cell, DealCell) else None
    points, tricks = _result(game, question.ending or WON)
    if deal and deal.bill and deal.bill.points is not None and question.ending is None:
        points, tricks = deal.bill.points, declarers_tricks(deal)
    result = {"points": points, "tricks": tricks}
    kontras = len(deal.kontras) if deal else question.kontras
    if game.rules.has_blind:
        held = (*deal.declarers_cards, *deal.bury) if deal else cell.cards(OWN)
        is_alone = deal is None or deal.partner is None
        yield {
            "ask": "share",
            **result,
            "cracks": kontras,
            "own_jack": is_alone and game.contract.definition.partner_card in held,
            "doubler": bool(deal and deal.doubler),
            "blitz": bool(deal and deal.blitz),
        }
    elif not (deal and deal.doubler):
        calls = {"kontras": kontras, "doubles": len(deal.doubles) if deal else question.doubles}
        yield {"ask": "price", **_side(question, cell, game), **result, **calls}


def _result(game: Game, ending: str) -> tuple[int, int]:
    """Points and tricks of the declaring side that give `ending`."""
    size, goal = game.rules.hand_size, game.contract.goal
    if goal is Goal.NO_TRICK:
        return (0, 0) if ending == WON else (_ONE_TRICK, 1)
    if goal is Goal.EVERY_TRICK and ending != WON:
        return TOTAL_POINTS - _ONE_TRICK, size - 1
    if goal is Goal.EVERY_TRICK or ending == Ending.WON_SCHWARZ:
        return TOTAL_POINTS, size
    if ending == Ending.LOST_SCHWARZ:
        return 0, 0
    span = point_ranges(game.rules)[Ending(ending)]
    points = span[len(span) // 2]
    return points, min(max(round(points * size / TOTAL_POINTS), 1), size - 1)
