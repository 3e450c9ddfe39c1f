"""Moves as the board counts them: to say no Kontra, or to offer no Hochzeit, is not a move.

So cards follow one another without a question in between, and a Kontra is one more variation.
"""

from collections.abc import Iterator
from functools import lru_cache

from schafkopf.rules.actions import Action, Move, Pass, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import Rule, RuleError
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.board.tree import Line

OPTIONAL = (Phase.KONTRA, Phase.OFFERING)
IN_PLAY = (Phase.PLAYING, Phase.KONTRA)


def is_silent(move: Move) -> bool:
    return move.phase in OPTIONAL and move.action == Pass()


def line_of(deal: Deal) -> Line:
    return tuple(move for move in deal.moves if not is_silent(move))


def settled(deal: Deal) -> Deal:
    """At the next decision that nobody can leave out."""
    return deal.without_offer().without_kontra()


def questions(deal: Deal) -> Iterator[Deal]:
    """Each decision at which the next move can be made. The last is the `settled` one."""
    yield deal
    while deal.phase in OPTIONAL:
        deal = deal.apply(Pass())
        yield deal


def optional_moves(deal: Deal) -> Line:
    """The Kontras and offers that can be made now."""
    asked = (it for it in questions(deal) if it.phase in OPTIONAL)
    return tuple(move_at(it, act) for it in asked for act in it.legal_actions() if act != Pass())


def move_at(deal: Deal, action: Action) -> Move:
    if deal.to_move is None:
        raise RuleError(Rule.DEAL_IS_OVER.refuse())
    return Move(deal.to_move, deal.phase, action)


def before(deal: Deal, move: Move) -> Deal:
    """At the decision that `move` answers. Raises `RuleError` if its player is not asked."""
    for asked in questions(deal):
        if (asked.to_move, asked.phase) == (move.seat, move.phase):
            return asked
    raise RuleError(Rule.NOT_NOW.refuse())


def after(deal: Deal, move: Move) -> Deal:
    """Raises `RuleError`."""
    return before(deal, move).apply(move.action)


# Each click asks for the same line, or for one that is a move longer.
@lru_cache(maxsize=1024)
def replayed(setup: Setup, line: Line) -> Deal:
    """Raises `RuleError`."""
    return after(replayed(setup, line[:-1]), line[-1]) if line else Deal.start(setup)
