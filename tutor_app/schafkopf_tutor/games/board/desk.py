"""A board with what is open around it, and how each tap changes the two."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from schafkopf.cards import Card
from schafkopf.rules.actions import Action, Announce
from schafkopf.rules.contracts import Level
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.board import edits
from schafkopf_tutor.games.board.board import Board, size_refusal
from schafkopf_tutor.games.board.commands import ChooseDeclarer, Interject, Tool
from schafkopf_tutor.games.board.dealer import likely_deals
from schafkopf_tutor.games.board.edits import Edit
from schafkopf_tutor.games.board.moves import move_at, settled
from schafkopf_tutor.games.board.tree import Line
from schafkopf_tutor.games.play.commands import Button, MakeMove, OpenLevel, WhyNot
from schafkopf_tutor.games.play.decision import CARD_PHASES, action_of
from schafkopf_tutor.shared.scene import Answer


@dataclass(frozen=True)
class Desk:
    """Only the board is worth keeping, and it is in the page's address."""

    board: Board
    mode: Literal["moves", "cards", "game"] = "moves"
    picked: Card | None = None
    """The card that is to change places."""
    declarer: int = 0
    """Whose games are offered."""
    opened: Level | None = None
    doubted: Action | None = None
    refusal: Statement | None = None
    """As said to the player to move, or to `declarer`."""
    notice: Statement | None = None
    edit: Edit | None = None
    earlier: Board | None = None
    """Before the last change that lost something."""

    def go(self, line: Line) -> "Desk":
        try:
            return Desk(self.board.at(line))
        except RuleError as error:
            return Desk(self.board, notice=error.why)

    def answered(self, answer: Answer, rng: Random) -> "Desk":
        board, calm = self.board, replace(self, refusal=None, notice=None, doubted=None)
        match answer.command:
            case Tool() as tool:
                return self._use(tool, rng)
            case OpenLevel(level):
                return replace(calm, opened=level)
            case Button.CLOSE_LEVEL:
                return replace(calm, opened=None)
            case ChooseDeclarer(seat):
                return replace(calm, declarer=seat, opened=None)
            case WhyNot(action):
                return replace(calm, doubted=action)
            case Interject(move):
                return self.go((*board.made, move))
            case MakeMove(Announce() as call) if self.mode == "game":
                try:
                    return self._edited(edits.change_game(board, self.declarer, call))
                except RuleError as error:
                    return replace(calm, refusal=error.why)
        return calm._pick(answer.cards[0]) if self.mode == "cards" else calm._move(answer)

    def _use(self, tool: Tool, rng: Random) -> "Desk":
        board = self.board
        if tool in (targets := steps(board)):
            return Desk(board.step_to(targets[tool]))
        match tool:
            case Tool.CARDS:
                return Desk(board, "cards")
            case Tool.GAME:
                declarer = board.deal.declarer
                return Desk(board, "game", declarer=board.seat if declarer is None else declarer)
            case Tool.UNDO:
                return Desk(self.earlier or board, self.mode)
            case Tool.REDEAL:
                deal = next(likely_deals(settled(board.deal).view(board.seat), rng))
                return replace(self._edited(edits.redeal(board, deal)), mode=self.mode)
            case Tool.PASS_OUT:
                return self._edited(edits.pass_out(board))
            case Tool.REOPEN:
                return self._edited(edits.reopen(board))
            case Tool.PRUNE if board.ply:
                pruned = board.pruned()
                notice = Statement("board.pruned", count=board.tree.size - pruned.tree.size)
                return Desk(pruned, notice=notice, earlier=board)
            case Tool.PROMOTE:
                return Desk(board.promoted())
        return Desk(board)

    def _edited(self, edit: Edit) -> "Desk":
        if refusal := size_refusal(edit.board.tree):
            return Desk(self.board, notice=refusal)
        return Desk(edit.board, edit=edit, earlier=self.board)

    def _pick(self, card: Card) -> "Desk":
        if self.picked is None or place_of(self.board, card) == place_of(self.board, self.picked):
            return replace(self, picked=None if card == self.picked else card)
        notice = Statement("board.swapped", cards=(self.picked, card))
        edited = self._edited(edits.swap(self.board, self.picked, card))
        return replace(edited, mode="cards", notice=notice)

    def _move(self, answer: Answer) -> "Desk":
        deal = settled(self.board.deal)
        assert deal.to_move is not None
        view = deal.view(deal.to_move)
        if answer.cards and not (view.phase in CARD_PHASES and answer.cards[0] in view.hand):
            key = "board.not-his-turn" if view.phase in CARD_PHASES else "board.not-yet"
            return replace(
                self, notice=Statement(key, who=Seat(view.seat)), earlier=None, edit=None
            )
        action = action_of(view, answer)
        if refusal := view.refusal(action):
            return replace(self, refusal=refusal)
        return self.go((*self.board.made, move_at(deal, action)))


def steps(board: Board) -> dict[Tool, int]:
    """Where each arrow leads."""
    end = len(board.line)
    return {
        Tool.START: 0,
        Tool.BACK: max(board.ply - 1, 0),
        Tool.FORWARD: min(board.ply + 1, end),
        Tool.END: end,
    }


def place_of(board: Board, card: Card) -> int | None:
    """The seat that holds `card`; None for the blind and the bury."""
    return next((seat for seat, hand in enumerate(board.deal.hands) if card in (hand or ())), None)
