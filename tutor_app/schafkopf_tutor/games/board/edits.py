"""Changing the cards or the game under a board's lines. What is still legal stays."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from schafkopf.cards import Card
from schafkopf.rules.actions import (
    Action,
    Announce,
    Bury,
    GiveBack,
    LayUnder,
    Move,
    Offer,
    Phase,
    cards_of,
)
from schafkopf.rules.calls import needs_under
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.games import PUTTING_AWAY, all_passed, announced, ready_to_lead
from schafkopf_tutor.games.board.moves import (
    IN_PLAY,
    OPTIONAL,
    after,
    before,
    line_of,
    replayed,
    settled,
)
from schafkopf_tutor.games.board.tree import Line, Tree


class Loss(NamedTuple):
    """A move that is not possible any more."""

    deal: Deal
    """Where it would have been made."""
    move: Move
    why: Statement
    """Said to its player, as at the table."""


class Edit(NamedTuple):
    board: Board
    kept: int
    dropped: int
    """Cards and Kontras, in all lines together."""
    loss: Loss | None = None
    """The first; in the line that was shown, if that has lost one."""
    put_away: Line = ()
    """What the rules of thumb have buried, laid under or given back for the declarer."""
    lost_auction: bool = False


def swapped_setup(setup: Setup, swaps: Mapping[Card, Card]) -> Setup:
    hands = tuple(hand and tuple(swaps.get(card, card) for card in hand) for hand in setup.hands)
    return replace(setup, hands=hands, blind=tuple(swaps.get(card, card) for card in setup.blind))


def swapped_move(move: Move, swaps: Mapping[Card, Card]) -> Move:
    """A card that was put away or handed over is replaced. One that was played is not."""
    match move.action:
        case Bury(cards):
            return move._replace(action=Bury(tuple(swaps.get(card, card) for card in cards)))
        case LayUnder(Card() as card) | Offer(Card() as card) | GiveBack(Card() as card):
            return move._replace(action=type(move.action)(swaps.get(card, card)))
    return move


def swap(board: Board, one: Card, other: Card) -> Edit:
    """The two cards change places."""
    swaps = {one: other, other: one}
    setup = swapped_setup(board.setup, swaps)
    return _rebuilt(board, setup, lambda line: tuple(swapped_move(it, swaps) for it in line))


def redeal(board: Board, deal: Deal) -> Edit:
    """With the hands of `deal`, which has the moves that are made on `board`."""
    alike = dict(zip(board.made, line_of(deal), strict=True))
    edit = _rebuilt(board, deal.setup, lambda line: tuple(alike.get(it, it) for it in line))
    others = tuple(seat for seat in range(deal.rules.seats) if seat != board.seat)
    return edit._replace(board=replace(edit.board, guessed=others))


def change_game(board: Board, declarer: int, call: Announce) -> Edit:
    """Raises `RuleError` if the cards of `declarer` do not allow `call`."""
    talk, whole = _talk(board.line), replayed(board.setup, board.line)
    deal = announced(board.setup, declarer, call, whole.doubles)
    # The auction tells the coach something about the hands, so it stays if it can.
    bids = tuple(move for move in talk if move.phase not in (Phase.ANNOUNCING, *PUTTING_AWAY))
    with suppress(RuleError):
        deal = replayed(board.setup, (*bids, Move(declarer, Phase.ANNOUNCING, call)))
    ready = ready_to_lead(deal, tuple(move.action for move in talk))
    put_away = tuple(move for move in line_of(ready)[len(line_of(deal)) :] if move not in talk)
    return _under_talk(board, ready)._replace(put_away=put_away)


def pass_out(board: Board) -> Edit:
    """As if all had passed: a Ramsch, a leaster or a Muss."""
    return _under_talk(board, all_passed(board.setup, replayed(board.setup, board.line).doubles))


def reopen(board: Board) -> Edit:
    """Back to the auction, with the same cards."""
    start = Deal.start(replace(board.setup, assignment=None))
    return _under_talk(board, start)._replace(loss=None)


def _talk(line: Line) -> Line:
    return tuple(move for move in line if move.phase not in IN_PLAY)


def _play(line: Line) -> Line:
    return tuple(move for move in line if move.phase in IN_PLAY)


def _under_talk(board: Board, deal: Deal) -> Edit:
    """The cards of all lines with the shown line's game, after what is said in `deal`."""
    old, new = _talk(board.line), _talk(line_of(deal))
    edit = _rebuilt(board, deal.setup, lambda it: new + _play(it) if _talk(it) == old else new)
    return edit._replace(board=edit.board.step_to(len(new) + len(_play(board.made))))


def _rebuilt(board: Board, setup: Setup, changed: Callable[[Line], Line]) -> Edit:
    lines = [board.line, *board.tree.lines()]
    found = [_legal_part(setup, changed(line)) for line in lines]
    (shown, _), *others = found
    tree = Tree.of(line for line, _ in others)
    new = replace(board, setup=setup, tree=tree, line=shown + tree.after(shown).main_line)
    ply = len(_legal_part(setup, changed(board.made))[0])
    kept = _cards_in(tree)
    loss = next((loss for _, loss in found if loss), None)
    lost_auction = board.setup.assignment is None and setup.assignment is not None
    return Edit(new.step_to(ply), kept, _cards_in(board.tree) - kept, loss, (), lost_auction)


def _cards_in(tree: Tree) -> int:
    return sum((move.phase in IN_PLAY) + _cards_in(rest) for move, rest in tree.variations)


def _legal_part(setup: Setup, line: Line) -> tuple[Line, Loss | None]:
    """Up to the first move that is not allowed. A Kontra or an offer is just left out."""
    deal, loss = Deal.start(setup), None
    for move in line:
        try:
            deal = after(deal, _fitted(deal, move))
        except RuleError as error:
            loss = loss or _loss(deal, move, error.why)
            if move.phase not in OPTIONAL:
                break
    return line_of(deal), loss


def _fitted(deal: Deal, move: Move) -> Move:
    """Whether a call goes under, and the order of a bury, follow from the cards."""
    action: Action = move.action
    if isinstance(action, Announce):
        hand = deal.hands[move.seat] or ()
        action = replace(action, under=needs_under(deal.rules, hand, action.contract))
    elif isinstance(action, Bury):
        action = Bury(deal.order.sort(action.cards))
    return move._replace(action=action)


def _loss(deal: Deal, move: Move, refusal: Statement) -> Loss:
    who, now = Seat(move.seat), settled(deal)
    try:
        deal = before(deal, move)
    except RuleError:
        if move.phase is now.phase and now.to_move is not None:
            refusal = Statement("board.lost-turn", who=Seat(now.to_move))
        else:
            refusal = Statement("board.lost-question", who=who)
    else:
        gone = [card for card in cards_of(move.action) if card not in (deal.hands[who] or ())]
        refusal = Statement("board.lost-card", who=who, card=gone[0]) if gone else refusal
    return Loss(deal, move, refusal)
