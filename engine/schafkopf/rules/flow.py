"""How a deal moves on, from the first packet to the last trick. Moves come already judged."""

from typing import TypeVar

from schafkopf.cards import Card, Cards
from schafkopf.rules.actions import (
    Action,
    Announce,
    Bury,
    Double,
    Kontra,
    LayUnder,
    Move,
    Phase,
    Play,
)
from schafkopf.rules.contracts import Contract, Kind
from schafkopf.rules.game import Game, sie_cards
from schafkopf.rules.ruleset import AllPass
from schafkopf.rules.state import State
from schafkopf.rules.tricks import Trick

S = TypeVar("S", bound=State)

_ALL_PASS_GAMES = {AllPass.RAMSCH: Kind.RAMSCH, AllPass.LEASTER: Kind.LEASTER}


def begin(state: S) -> S:
    if assignment := state.setup.assignment:
        return _won_by(state.changed(doubles=assignment.doubles), assignment.declarer)
    return state if state.rules.doubling else _open_auction(state)


def advance(state: S, action: Action) -> S:
    seat, phase = state.to_move, state.phase
    assert seat is not None
    state = state.changed(moves=(*state.moves, Move(seat, phase, action)))
    match action:
        case Play(card):
            return _play(state, seat, card)
        case Announce(contract, under):
            state = state.changed(game=Game(state.rules, contract), went_under=under)
            if contract.kind is Kind.SIE:
                return _finish(state)
            return state.changed(phase=Phase.BURYING) if state.rules.blind_size else _ready(state)
        case Bury(cards):
            state = state.changed(bury=cards, hands=_without(state, seat, cards))
            return state.changed(phase=Phase.UNDER) if state.went_under else _ready(state)
        case LayUnder(card):
            return _ready(state.changed(under=card))
        case Kontra():
            return _open_kontra_round(state.changed(kontras=(*state.kontras, seat)))
        case Double():
            state = state.changed(doubles=(*state.doubles, seat))
    if phase is Phase.KONTRA:
        return _ask(state, state.still_to_ask)
    if phase is Phase.AUCTION:
        auction = state.auction.after(action)
        state = state.changed(auction=auction, to_move=auction.to_move)
        return _won_by(state, auction.leader) if auction.to_move is None else state
    is_last = seat == state.rules.seats - 1
    return _open_auction(state) if is_last else state.changed(to_move=seat + 1)


def _open_auction(state: S) -> S:
    sie = set(sie_cards(state.rules))
    for seat, hand in enumerate(state.hands):
        if hand and set(hand) == sie:
            game = Game(state.rules, Contract(Kind.SIE))
            return _finish(state.changed(declarer=seat, game=game))
    return state.changed(phase=Phase.AUCTION, to_move=0)


def _won_by(state: S, declarer: int | None) -> S:
    if declarer is None:
        kind = _ALL_PASS_GAMES.get(state.rules.all_pass)
        if kind is None:
            return _finish(state)
        return _resume_play(state.changed(game=Game(state.rules, Contract(kind))))
    hands = tuple(
        hand + state.setup.blind if hand and seat == declarer else hand
        for seat, hand in enumerate(state.hands)
    )
    return state.changed(declarer=declarer, hands=hands, phase=Phase.ANNOUNCING, to_move=declarer)


def _kontra_comes_first(state: State) -> bool:
    assignment = state.setup.assignment
    return bool(state.rules.blind_size or (assignment and assignment.kontra_before_lead))


def _ready(state: S) -> S:
    return _open_kontra_round(state) if _kontra_comes_first(state) else _resume_play(state)


def _open_kontra_round(state: S) -> S:
    limit, said = state.rules.max_kontras, len(state.kontras)
    declarer = state.declarer
    if declarer is None or (limit is not None and said >= limit):
        return _ask(state, ())
    seats = list(range(state.rules.seats))
    answering = said % 2 == 1
    if state.rules.blind_size:
        seats = sorted(seats, key=lambda s: s != declarer) if answering else seats[declarer + 1 :]
    return _ask(state, tuple(seat for seat in seats if answering in _sides_open_to(state, seat)))


def _sides_open_to(state: State, seat: int) -> tuple[bool, ...]:
    """True for the declaring side, False for the other; both if unknown hands leave it open."""
    if seat in state.declarers:
        return (True,)
    partner_unknown = state.partner_card and state.partner is None
    if partner_unknown and state.hands[seat] is None and seat not in state.kontras:
        return (True, False)
    return (False,)


def _ask(state: S, seats: tuple[int, ...]) -> S:
    if not seats:
        return _resume_play(state.changed(still_to_ask=()))
    return state.changed(phase=Phase.KONTRA, to_move=seats[0], still_to_ask=seats[1:])


def _resume_play(state: S) -> S:
    seat = (state.trick.leader + len(state.trick.plays)) % state.rules.seats
    return state.changed(phase=Phase.PLAYING, to_move=seat)


def _play(state: S, seat: int, card: Card | None) -> S:
    game = state.game
    assert game is not None
    is_under = state.went_under and seat == state.declarer and card in (None, state.under)
    trick = state.trick.add(game, state.under if is_under else card, is_under)
    hands = _without(state, seat, (card,) if card else ())
    if len(trick.plays) < state.rules.seats:
        state = state.changed(trick=trick, hands=hands, to_move=(seat + 1) % state.rules.seats)
        is_opening_lead = not state.tricks and len(trick.plays) == 1
        if is_opening_lead and not _kontra_comes_first(state):
            return _open_kontra_round(state)
        return state
    state = state.changed(
        hands=hands,
        tricks=(*state.tricks, trick),
        trick=Trick(trick.winner),
        to_move=trick.winner,
        called_suit_led=state.called_suit_led or trick.led is game.called_group,
    )
    return _finish(state) if len(state.tricks) == state.rules.hand_size else state


def _without(state: State, seat: int, cards: Cards) -> tuple[Cards | None, ...]:
    hands, hand = state.hands, state.hands[seat]
    if hand is None:
        return hands
    return (*hands[:seat], tuple([card for card in hand if card not in cards]), *hands[seat + 1 :])


def _finish(state: S) -> S:
    return state.changed(phase=Phase.OVER, to_move=None)
