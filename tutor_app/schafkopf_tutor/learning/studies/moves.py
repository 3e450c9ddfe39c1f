"""Playing on in a deal cell, by tapping."""

from contextlib import suppress
from dataclasses import replace

from schafkopf.cards import Card, spell
from schafkopf.rules.actions import Action, Pass, Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.rules.refusals import RuleError
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.commands import MakeMove
from schafkopf_tutor.games.play.deck import deck_rows
from schafkopf_tutor.learning.studies.cells import PLAY, DealCell
from schafkopf_tutor.learning.studies.positions import deal_cell, deal_in
from schafkopf_tutor.shared.i18n import seat_names
from schafkopf_tutor.shared.scene import Answer, Choice, Mark, Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import HAND


def at_the_table(cell: DealCell, words: Wording) -> Wording:
    """With the seats counted from forehand, as a deal counts them."""
    return replace(words, names=seat_names(cell.table.seats, cell.seat), me=cell.seat)


def move_scene(cell: DealCell, words: Wording) -> Scene | None:
    """The next move, whoever has it. None if nothing can be tapped."""
    try:
        deal = deal_in(cell)
    except RuleError:
        return None
    if deal.to_move is None:
        return None
    prompt = words("study.next-move", who=Seat(deal.to_move))
    if deal.hands[deal.to_move] is None:
        if deal.phase is not Phase.PLAYING:
            return None
        barred = (card for card in deal.rules.deck if deal.refusal(Play(card)))
        return Scene(rows=deck_rows(deal.rules, dict.fromkeys(barred, "dim"), {}), prompt=prompt)
    view = deal.view(deal.to_move)
    if deal.phase in decision.CARD_PHASES:
        legal = view.legal_cards() or view.hand
        marks: dict[Card, Mark] = {card: "dim" for card in view.hand if card not in legal}
        hand = Row(faces(view.hand, view.order, marks), id=HAND)
        return Scene(rows=(hand,), prompt=prompt, selection=decision.selection(view, words))
    labels = {action: words.say(action_label(view, action)) for action in view.legal_actions()}
    choices = tuple(Choice.of(MakeMove(action), label) for action, label in labels.items())
    return Scene(rows=(Row(faces(view.hand, view.order)),), prompt=prompt, choices=choices)


def after_move(cell: DealCell, answer: Answer) -> DealCell:
    """Nobody says Kontra. Raises `RuleError` for a move that the rules forbid."""
    deal = deal_in(cell)
    return _showing(cell, deal.apply(_action(deal, answer)).without_kontra())


def taken_back(cell: DealCell) -> DealCell:
    """Without its last move. In a deal that cannot be, that is the last card played."""
    with suppress(RuleError):
        deal = deal_in(cell)
        moves = [(move.phase, move.action) for move in deal.moves]
        made = [number for number, it in enumerate(moves) if it != (Phase.KONTRA, Pass())]
        return _showing(cell, deal.rewind(made[-1]).without_kontra()) if made else cell
    return with_play(cell, spell(cell.cards(PLAY)[:-1], cell.table.pattern))


def with_play(cell: DealCell, play: str) -> DealCell:
    talk = {name: it for name, it in cell.talk.items() if name != "asking"}
    return cell.changed(typed={**cell.typed, PLAY: play}, talk=talk)


def _action(deal: Deal, answer: Answer) -> Action:
    if deal.to_move is None or deal.hands[deal.to_move] is None:
        return Play(answer.cards[0])
    return decision.action_of(deal.view(deal.to_move), answer)


def _showing(cell: DealCell, deal: Deal) -> DealCell:
    return deal_cell(deal, cell.seat).changed(id=cell.id)
