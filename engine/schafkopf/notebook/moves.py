"""Moves as people type them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from schafkopf.notebook.arguments import check_text, reader_at
from schafkopf.notebook.errors import IllegalMoveError, SchafkopfError, worded
from schafkopf.records.fields import FieldReader
from schafkopf.records.spoken import is_foreign_game
from schafkopf.records.typed_cards import typed_cards
from schafkopf.rules.actions import (
    Action,
    Announce,
    Bury,
    GiveBack,
    LayUnder,
    Offer,
    Play,
    action_code,
    parse_action,
)
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.muss import as_announced
from schafkopf.rules.refusals import Rule, RuleError, problem
from schafkopf.text.wording import Wording

_MOST_LISTED = 12
_VERBS = ("announce", "bid", "blitz", "bury", "offer", "return", "under")
_UNDER = re.compile(r" under$", re.I)


def legal_codes(deal: Deal) -> tuple[str, ...]:
    """Empty for a hand that is not known."""
    if deal.to_move is None or deal.hands[deal.to_move] is None:
        return ()
    return tuple(action_code(action, deal.rules.pattern) for action in deal.legal_actions())


def listing(codes: tuple[str, ...]) -> str:
    return ", ".join(codes[:_MOST_LISTED]) + (" …" if len(codes) > _MOST_LISTED else "")


def after(deal: Deal, text: str, words: Wording) -> Deal:
    """The deal after the move in `text`, or after each of its cards and one-word moves."""
    with worded(words):
        check_text("moves", text)
        for typed, action in _moves(text, reader_at(deal.rules, words)):
            if action is None:
                why = words("api.unknown-move", move=typed[:40])
                raise SchafkopfError(why + _offer(deal, words), "unknown-move")
            deal = _apply(deal, action, words)
    return deal


def _moves(text: str, read: FieldReader) -> Iterator[tuple[str, Action | None]]:
    """Each move as it was typed, and what it means, if anything."""
    verb, _, rest = " ".join(text.split()).partition(" ")
    pieces = typed_cards(text, read.pattern)
    if verb.lower() in _VERBS or not pieces:
        yield text, _with_verb(verb.lower(), rest, read)
        return
    for piece in pieces:
        if piece.doubt:
            raise RuleError(piece.doubt)
        yield piece.text, Play(piece.card) if piece.card else _parsed(piece.text)


def _with_verb(verb: str, rest: str, read: FieldReader) -> Action | None:
    try:
        match verb:
            case "bury":
                return Bury(read.cards(verb, rest))
            case "under":
                return LayUnder(read.laid_card(verb, rest))
            case "offer":
                return Offer(read.laid_card(verb, rest))
            case "return":
                return GiveBack(read.laid_card(verb, rest))
            case "bid" if is_foreign_game(rest):
                raise problem("foreign-game", name=rest[:40])
            case "announce":
                contract = _UNDER.sub("", rest)
                return Announce(read.contract(contract), under=contract != rest)
    except RuleError as error:
        if error.code not in ("unknown-card", "unknown-contract"):
            raise
    return _parsed(f"{verb} {rest}")


def _parsed(code: str) -> Action | None:
    try:
        return parse_action(code)
    except ValueError:
        return None


def _apply(deal: Deal, action: Action, words: Wording) -> Deal:
    # As at a real table, nobody has said Kontra if the next card simply falls.
    if isinstance(action, Play):
        deal = deal.without_kontra()
    if isinstance(action, Announce) and deal.is_muss:
        action = replace(action, contract=as_announced(deal.rules, action.contract))
    if refusal := deal.refusal(action):
        raise IllegalMoveError(_refused(deal, action, refusal, words), refusal.id)
    return deal.apply(action)


def _refused(deal: Deal, action: Action, refusal: Statement, words: Wording) -> str:
    why = replace(words, me=deal.to_move).say(refusal)
    if deal.to_move is None:
        return why
    if refusal.id == Rule.NOT_NOW:
        why += _offer(deal, words)
    code = action_code(action, deal.rules.pattern)
    return words("api.refused", who=Seat(deal.to_move), move=code, why=why)


def _offer(deal: Deal, words: Wording) -> str:
    legal = legal_codes(deal)
    return " " + words("api.legal", legal=listing(legal)) if legal else ""
