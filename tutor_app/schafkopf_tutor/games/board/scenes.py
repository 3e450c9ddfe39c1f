"""The board on the felt: all hands open, and beneath it the hand that is to move."""

from dataclasses import replace

from schafkopf.records.summary import summarise
from schafkopf.rules.actions import Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.text.moves import action_label, question
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.phrases import move_name
from schafkopf_tutor.games.board import comments, edit_scenes, values
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.commands import Interject, Tool
from schafkopf_tutor.games.board.desk import Desk, steps
from schafkopf_tutor.games.board.moves import before, optional_moves, settled
from schafkopf_tutor.games.board.reports import reports
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.settlement import bill_sheet
from schafkopf_tutor.shared.scene import Choice, Message, Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import HAND, view_scene
from schafkopf_tutor.shared.search_pool import assessed


def board_scene(desk: Desk, words: Wording, has_coach: bool) -> Scene:
    """Without the coach it has no values and no advice."""
    board, deal = desk.board, settled(desk.board.deal)
    table = _open_table(board, deal, words)
    if desk.mode == "cards":
        return replace(edit_scenes.cards_scene(desk, words, has_coach), banner=table.banner)
    if desk.mode == "game":
        return replace(edit_scenes.game_scene(desk, words), banner=table.banner)
    said = reports(desk, words)
    if has_coach and not (desk.doubted or said):
        said += comments.last_move(board, words)
    scene = replace(
        table, tools=_tools(board, words), messages=said, waiting=words("coach.thinking")
    )
    return _ending(scene, deal, words) if deal.is_over else _turn(scene, desk, words, has_coach)


def _open_table(board: Board, deal: Deal, words: Wording) -> Scene:
    view = replace(
        deal.view(board.seat),
        tricks=deal.tricks,
        trick=deal.trick,
        bury=deal.bury,
        shown_partner=deal.partner,
        offered=deal.offered,
        returned=deal.returned,
    )
    is_between = bool(deal.tricks) and not deal.trick.plays
    scene = view_scene(view, words, says=_talk(board, words), finished_trick=is_between)
    assert scene.felt is not None
    seats = [(board.seat + step) % deal.rules.seats for step in range(deal.rules.seats)]
    notes = {deal.under: words("seating.under-note")} if deal.under else {}
    is_tapped = not deal.is_over and deal.phase is not Phase.BURYING
    players = tuple(
        replace(
            player,
            cards=faces(deal.order.sort(deal.hands[seat] or ()), deal.order, notes=notes),
            to_move=seat == deal.to_move,
            row=f"seat-{seat}" if is_tapped else "",
        )
        for seat, player in zip(seats, scene.felt.players, strict=True)
    )
    felt = replace(scene.felt, players=players)
    if deal.rules.has_blind and deal.declarer is None:
        blind = Row(faces(deal.setup.blind, deal.order), words("seating.blind"))
        felt = replace(felt, aside=blind) if deal.game else replace(felt, middle=blind)
    guessed = [words("board.partly-guessed")] if board.guessed else []
    return Scene((*scene.banner, *guessed), felt)


def _talk(board: Board, words: Wording) -> dict[int, str]:
    """What each has said last, during the auction."""
    if board.deal.phase is not Phase.AUCTION:
        return {}
    return {
        move.seat: words.say(action_label(board.deal, move.action))
        for move in board.made
        if move.phase is Phase.AUCTION
    }


def _tools(board: Board, words: Wording) -> tuple[Choice, ...]:
    arrows = (
        Choice.of(tool, words(f"board.{tool.id}"), "dim" if target == board.ply else None)
        for tool, target in steps(board).items()
    )
    return (*arrows, *(Choice.of(it, words(f"board.{it.id}")) for it in (Tool.CARDS, Tool.GAME)))


def _turn(scene: Scene, desk: Desk, words: Wording, has_coach: bool) -> Scene:
    deal = settled(desk.board.deal)
    assert deal.to_move is not None
    view, who = deal.view(deal.to_move), Seat(deal.to_move)
    found = assessed(view) if has_coach else None
    badges = values.badges(deal, found, words) if found else {}
    is_card = view.phase is Phase.PLAYING
    cards = tuple(
        replace(
            face,
            mark="dim" if is_card and face.card not in view.legal_cards() else None,
            values=badges.get(face.card, ()) if face.card else (),
        )
        for face in view_scene(view, words).rows[0].cards
    )
    hand = Row(
        cards,
        words("board.to-move", who=who),
        id=HAND if view.phase in decision.CARD_PHASES else "",
        legend=values.legend(deal, words) if badges else (),
    )
    said = scene.messages
    if desk.refusal:
        said = (Message(comments.told(who, desk.refusal, words), "bad"), *said)
    if found and desk.doubted:
        said += comments.why_not(deal, found, desk.doubted, words)
    elif found:
        said += comments.advice(deal, found, words)
    hinted = found.action if found and len(found.choices) > 1 else None
    return replace(
        scene,
        rows=(hand,),
        prompt="" if is_card else comments.told(who, question(view), words),
        choices=decision.choices(view, words, desk.opened, hinted),
        # After the arrows, which would else move from under a finger that steps through a line.
        tools=(*scene.tools, *_calls(desk.board, words)),
        selection=decision.selection(view, words),
        messages=said,
        sheets=comments.options(deal, found, words) if found else (),
    )


def _calls(board: Board, words: Wording) -> list[Choice]:
    calls = []
    for move in optional_moves(board.deal):
        name = move_name(before(board.deal, move), move.action, words)
        label = words("board.says", who=Seat(move.seat), move=name)
        calls.append(Choice.of(Interject(move), label))
    return calls


def _ending(scene: Scene, deal: Deal, words: Wording) -> Scene:
    bill = summarise(deal).bill
    assert bill is not None
    result = (Message(words.say(it)) for it in (bill.result, *bill.notes))
    return replace(
        scene,
        prompt=words("replay.end"),
        messages=(*scene.messages, *result),
        sheets=(bill_sheet(bill, words),) if bill.lines else (),
    )
