"""The board while its cards are moved between the hands, or its game is changed."""

from schafkopf.cards import Card
from schafkopf.rules.actions import Announce
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.ruleset import AllPass
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.board.commands import ChooseDeclarer, Tool
from schafkopf_tutor.games.board.comments import told
from schafkopf_tutor.games.board.desk import Desk
from schafkopf_tutor.games.board.games import assigned
from schafkopf_tutor.games.board.reports import reports
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.commands import MakeMove
from schafkopf_tutor.shared.scene import Choice, Mark, Message, Row, Scene, faces


def cards_scene(desk: Desk, words: Wording, has_coach: bool) -> Scene:
    board, deal = desk.board, desk.board.deal
    marks: dict[Card, Mark] = {desk.picked: "chosen"} if desk.picked else {}
    hands = [(words.label(Seat(seat)), deal.hands[seat] or ()) for seat in _seats(desk)]
    if deal.bury:
        hands.append((words("seating.bury"), deal.bury))
    elif deal.declarer is None:
        hands.append((words("seating.blind"), deal.setup.blind))
    rows = tuple(
        Row(faces(deal.order.sort(cards), deal.order, marks), label, f"place-{number}", small=True)
        for number, (label, cards) in enumerate(hands)
        if cards
    )
    choices = [Choice.of(Tool.DONE, words("board.done"), "chosen")]
    if has_coach and not deal.is_over:
        choices.append(Choice.of(Tool.REDEAL, words("board.redeal", who=Seat(board.seat))))
    if desk.picked:
        prompt = words("board.swap-with", card=desk.picked)
    else:
        prompt = words("board.step-back" if deal.is_over and deal.tricks else "board.pick")
    return Scene(rows=rows, prompt=prompt, choices=tuple(choices), messages=reports(desk, words))


def game_scene(desk: Desk, words: Wording) -> Scene:
    board, rules = desk.board, desk.board.setup.rules
    view, who = assigned(board.setup, desk.declarer).view(desk.declarer), Seat(desk.declarer)
    games = decision.choices(view, words, desk.opened, None)
    if rules.offered_contract and not desk.opened:
        offered = rules.offered_contract
        games += (Choice.of(MakeMove(Announce(offered)), words.label(offered)),)
    seats = tuple(
        Choice.of(ChooseDeclarer(it), words.label(Seat(it)), "chosen" if it == who else None)
        for it in _seats(desk)
    )
    others = [Choice.of(Tool.DONE, words("board.keep-game"), "chosen")]
    if board.setup.assignment:
        others.insert(0, Choice.of(Tool.REOPEN, words("board.reopen")))
    if rules.all_pass_contract or rules.all_pass is AllPass.MUSS:
        game = rules.all_pass_contract or Statement("seating.muss")
        others.insert(0, Choice.of(Tool.PASS_OUT, words("board.pass-out", game=game)))
    refusal = [Message(told(who, desk.refusal, words), "bad")] if desk.refusal else []
    order = board.deal.order
    return Scene(
        rows=(Row(faces(order.sort(view.hand), order), words("board.as-dealt", who=who)),),
        prompt=words("board.which-game"),
        choices=seats,
        tools=(*games, *others),
        messages=tuple(refusal),
    )


def _seats(desk: Desk) -> list[int]:
    count = desk.board.setup.rules.seats
    return [(desk.board.seat + step) % count for step in range(count)]
