"""An entered deal as two scenes: the table, and beside it the question with its answers."""

from collections.abc import Iterable
from dataclasses import replace

from schafkopf.cards import Card
from schafkopf.records.summary import summarise
from schafkopf.rules.actions import Action, Announce, Offer, Pass, Phase, Play, Take
from schafkopf.rules.bill import kontra_name
from schafkopf.rules.calls import announcements
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.text.moves import action_label, question
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.imports.entered_deal import EnteredDeal
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.commands import Button, MakeMove, NameMussSeat
from schafkopf_tutor.games.play.deck import deck_rows
from schafkopf_tutor.games.play.hints import HintState
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.shared.scene import Choice, Mark, Message, Row, Scene
from schafkopf_tutor.shared.scene_builder import view_scene


def gap_scene(entered: EnteredDeal, words: Wording) -> Scene:
    """The deck, for tapping the learner's hand or the blind."""
    rules, is_hand = entered.rules, entered.gap == "hand"
    chosen, size = (entered.hand, rules.hand_size) if is_hand else (entered.blind, rules.blind_size)
    marks: dict[Card, Mark] = {
        card: "chosen" if card in chosen else "dim" for card in entered.cards
    }
    asked = words(f"recall.tap-{entered.gap}", count=size)
    notes = [words("recall.first-packet", count=rules.first_packet)] if rules.doubling else []
    return Scene(
        banner=(asked, f"{len(chosen)}/{size}"),
        rows=deck_rows(rules, marks, {}),
        messages=tuple(map(Message, notes)) if is_hand else (),
        tools=(_undo(words),) if entered.dealt else (),
    )


def table_scene(entered: EnteredDeal, turn_state: TurnState, words: Wording) -> Scene:
    view = entered.deal.view(entered.seat)
    has_ended = bool(view.tricks and not view.trick.plays)
    bids = (move for move in view.moves if move.phase is Phase.AUCTION and not view.game)
    says = {bid.seat: words.say(action_label(view, bid.action)) for bid in bids}
    says.pop(view.seat, None)
    scene = view_scene(view, words, marks=turn_state.marks, says=says, finished_trick=has_ended)
    if view.to_move == view.seat and view.phase in decision.CARD_PHASES:
        return replace(scene, selection=decision.selection(view, words))
    # While others play, the deck shows the hand, and a phone has no room for both.
    rows = () if view.phase in (Phase.PLAYING, Phase.OVER) else scene.rows
    return replace(scene, rows=tuple(replace(row, id="") for row in rows))


def question_scene(entered: EnteredDeal, turn_state: TurnState, words: Wording) -> Scene:
    deal = entered.deal
    if deal.is_over:
        scene = _result(deal, words)
    elif deal.is_muss and deal.declarer is None:
        scene = _muss_seats(entered, words)
    elif deal.to_move == entered.seat:
        scene = _own_turn(entered, turn_state, words)
    else:
        scene = _others_turn(entered, turn_state, words)
    notices = [Message(words.say(turn_state.refusal), "bad")] if turn_state.refusal else []
    return replace(scene, messages=(*notices, *scene.messages), tools=(*scene.tools, _undo(words)))


def _undo(words: Wording) -> Choice:
    return Choice.of(Button.UNDO, words("play.undo"))


def _muss_seats(entered: EnteredDeal, words: Wording) -> Scene:
    others = (seat for seat in range(entered.rules.seats) if seat != entered.seat)
    choices = tuple(Choice.of(NameMussSeat(seat), words.label(Seat(seat))) for seat in others)
    return Scene(banner=(words("recall.ask-muss-seat"),), choices=choices)


def _own_turn(entered: EnteredDeal, turn_state: TurnState, words: Wording) -> Scene:
    view = entered.deal.view(entered.seat)
    hint_state = turn_state.hint_state or HintState(view, None)
    ask = Choice.of(Button.HINT, words("recall.ask-coach"), "chosen")
    scene = Scene(
        banner=(words("recall.own-card" if view.phase is Phase.PLAYING else "recall.own-move"),),
        prompt="" if view.phase is Phase.PLAYING else words.say(question(view)),
        choices=decision.choices(view, words, turn_state.opened, hint_state.hinted),
        tools=(ask,) if hint_state.assessment is None else (),
        messages=tuple(replace(it, tool=None) for it in hint_state.messages(words)),
        sheets=hint_state.sheets(words),
    )
    if view.phase is not Phase.TAKING:
        return scene
    # He takes the card by naming it.
    return replace(
        scene,
        banner=(words("recall.own-take"),),
        rows=_deck(entered, turn_state, words),
        choices=tuple(it for it in scene.choices if it.command != MakeMove(Take())),
    )


def _deck(entered: EnteredDeal, turn_state: TurnState, words: Wording) -> tuple[Row, ...]:
    view = entered.deal.view(entered.seat)
    marks: dict[Card, Mark] = dict.fromkeys((*view.hand, *view.bury, *view.played), "dim")
    marks.update(dict.fromkeys(turn_state.refused, "wrong"))
    return deck_rows(view.rules, marks, dict.fromkeys(view.hand, words.label(Seat(entered.seat))))


def _others_turn(entered: EnteredDeal, turn_state: TurnState, words: Wording) -> Scene:
    deal, mover = entered.deal, Seat(entered.deal.to_move or 0)
    view = deal.view(entered.seat)
    asked = (words(f"recall.ask-{deal.phase}", who=mover, call=kontra_name(len(deal.kontras))),)
    if deal.phase is Phase.PLAYING:
        face_down = Choice.of(MakeMove(Play(None)), words("recall.under"))
        choices = () if deal.refusal(Play(None)) else (face_down,)
        return Scene(banner=asked, rows=_deck(entered, turn_state, words), choices=choices)
    if deal.phase is Phase.GIVING_BACK:
        return Scene(banner=asked, rows=_deck(entered, turn_state, words))
    if deal.phase in (Phase.OFFERING, Phase.TAKING):
        return Scene(banner=asked, choices=_offered(deal, (Offer(None), Take(), Pass()), words))
    if deal.phase is Phase.ANNOUNCING and deal.rules.has_picking:
        return Scene(banner=asked, choices=_calls(deal, words))
    if deal.phase is Phase.AUCTION and deal.rules.has_picking:
        return Scene(banner=asked, choices=_offered(deal, deal.auction.candidates(), words))
    # Without a call or a card, the choices do not depend on the hand.
    stand_in = replace(view, seat=mover, to_move=mover, hand=())
    return Scene(banner=asked, choices=decision.choices(stand_in, words, turn_state.opened, None))


def _calls(deal: Deal, words: Wording) -> tuple[Choice, ...]:
    contracts = [call.contract for call in announcements(deal.rules, ())]
    calls = (Announce(contract, under) for under in (False, True) for contract in contracts)
    return _offered(deal, calls, words)


def _offered(deal: Deal, actions: Iterable[Action], words: Wording) -> tuple[Choice, ...]:
    return tuple(
        Choice.of(MakeMove(action), words.say(action_label(deal, action)))
        for action in actions
        if not deal.refusal(action)
    )


def _result(deal: Deal, words: Wording) -> Scene:
    bill = summarise(deal).bill
    said = (Message(words.say(bill.result)),) if bill else ()
    return Scene(banner=(words("recall.over"),), messages=said)
