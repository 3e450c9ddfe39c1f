"""Moves as people type them."""

from dataclasses import replace

from schafkopf.cards import split_codes
from schafkopf.notebook.arguments import check_text
from schafkopf.notebook.errors import IllegalMoveError, SchafkopfError, worded
from schafkopf.rules.actions import Action, Play, action_code, parse_action
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.refusals import Rule
from schafkopf.text.wording import Wording

_MOST_LISTED = 12


def legal_codes(deal: Deal) -> tuple[str, ...]:
    """Empty for a hand that is not known."""
    if deal.to_move is None or deal.hands[deal.to_move] is None:
        return ()
    return tuple(action_code(action, deal.rules.pattern) for action in deal.legal_actions())


def listing(codes: tuple[str, ...]) -> str:
    return ", ".join(codes[:_MOST_LISTED]) + " …" * (len(codes) > _MOST_LISTED)


def after(deal: Deal, text: str, words: Wording) -> Deal:
    """The deal after the move in `text`, or after each of its one-word moves."""
    with worded(words):
        check_text("moves", text)
    codes = split_codes(text)
    is_list = codes and _parsed(codes[0]) and not _parsed(text)
    for code in codes if is_list else [text]:
        action = _parsed(code)
        if action is None:
            why = words("api.unknown-move", move=code[:40])
            raise SchafkopfError(why + _offer(deal, words), "unknown-move")
        deal = _apply(deal, action, words)
    return deal


def _parsed(code: str) -> Action | None:
    try:
        return parse_action(code)
    except ValueError:
        return None


def _apply(deal: Deal, action: Action, words: Wording) -> Deal:
    # As at a real table, nobody has said Kontra if the next card simply falls.
    if isinstance(action, Play):
        deal = deal.without_kontra()
    if refusal := deal.refusal(action):
        raise IllegalMoveError(_refused(deal, action, refusal, words), refusal.id)
    return deal.apply(action)


def _refused(deal: Deal, action: Action, refusal: Statement, words: Wording) -> str:
    why = replace(words, me=deal.to_move).say(refusal)
    if deal.to_move is None:
        return why
    why += _offer(deal, words) * (refusal.id == Rule.NOT_NOW)
    code = action_code(action, deal.rules.pattern)
    return words("api.refused", who=Seat(deal.to_move), move=code, why=why)


def _offer(deal: Deal, words: Wording) -> str:
    legal = legal_codes(deal)
    return " " + words("api.legal", legal=listing(legal)) if legal else ""
