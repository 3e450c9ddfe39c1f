"""How a deal moves on, from the first packet to the last trick. Moves come already judged."""

from dataclasses import replace
from typing import TypeVar

from schafkopf.cards import Card, Cards
from schafkopf.rules.actions import (
    Action,
    Announce,
    Bury,
    Double,
    GiveBack,
    Kontra,
    LayUnder,
    Move,
    Offer,
    Phase,
    Pick,
    Play,
    Take,
)
from schafkopf.rules.contracts import Contract, KontraRound, Step
from schafkopf.rules.game import Game, sie_cards
from schafkopf.rules.muss import MUSS_CARD
from schafkopf.rules.ruleset import AllPass
from schafkopf.rules.state import State
from schafkopf.rules.tricks import Trick

S = TypeVar("S", bound=State)

_PHASES = {Step.BURY: Phase.BURYING, Step.UNDER: Phase.UNDER, Step.GIVE_BACK: Phase.GIVING_BACK}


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
            return _start_game(state.changed(went_under=under), contract)
        case Bury(cards):
            state = _with_hands(state.changed(bury=cards), _without(state, seat, cards))
            return _next_step(state, after=Step.BURY)
        case LayUnder(card):
            return _next_step(state.changed(under=card), after=Step.UNDER)
        case Offer(card):
            auction = state.auction.after_offer(seat)
            return _ask_for_bids(state.changed(auction=auction, offered=card))
        case Take():
            return _offer_taken(state, seat)
        case GiveBack(card):
            state = _handed_over(state.changed(returned=card), card, seat, state.offerer)
            return _next_step(state, after=Step.GIVE_BACK)
        case Kontra():
            if len(state.kontras) % 2 == 1:
                state = _shown_as_declaring(state, seat)
            return _open_kontra_round(state.changed(kontras=(*state.kontras, seat)))
        case Pick(blitz):
            state = state.changed(blitz=blitz)
        case Double():
            state = state.changed(doubles=(*state.doubles, seat))
    if phase is Phase.KONTRA:
        return _ask(state, state.still_to_ask)
    if phase is Phase.TAKING:
        return _ask_to_take(state, after=seat)
    if phase is Phase.AUCTION:
        auction = state.auction.after(action)
        state = state.changed(auction=auction, to_move=auction.to_move)
        if auction.to_move is not None:
            return state
        if auction.leader is None and auction.offerer is not None:
            return _ask_to_take(state, after=auction.offerer)
        return _won_by(state, auction.leader)
    if seat < state.rules.seats - 1:
        return state.changed(to_move=seat + 1)
    return _ask_for_bids(state) if phase is Phase.OFFERING else _open_auction(state)


def _open_auction(state: S) -> S:
    if contract := state.rules.shown_contract:
        sie = set(sie_cards(state.rules))
        for seat, hand in enumerate(state.hands):
            if hand and set(hand) == sie:
                return _start_game(state.changed(declarer=seat), contract)
    if state.rules.offered_contract:
        return state.changed(phase=Phase.OFFERING, to_move=0)
    return _ask_for_bids(state)


def _ask_for_bids(state: S) -> S:
    return state.changed(phase=Phase.AUCTION, to_move=state.auction.to_move)


def _ask_to_take(state: S, after: int) -> S:
    seat = (after + 1) % state.rules.seats
    if seat != state.offerer:
        return state.changed(phase=Phase.TAKING, to_move=seat)
    # The offer has lapsed, and no longer binds anyone to a single game.
    return _all_passed(state.changed(auction=replace(state.auction, height=0)))


def _offer_taken(state: S, taker: int) -> S:
    contract, offerer = state.rules.offered_contract, state.offerer
    assert contract is not None
    state = _handed_over(state, state.offered, offerer, taker)
    game = Game(state.rules, contract)
    return _next_step(
        state.changed(game=game, declarer=taker, partner=offerer, shown_partner=offerer)
    )


def _handed_over(state: S, card: Card | None, giver: int | None, receiver: int | None) -> S:
    assert giver is not None and receiver is not None
    cards = (card,) if card else ()
    hands = list(_without(state, giver, cards))
    if (hand := hands[receiver]) is not None:
        hands[receiver] = hand + cards
    return _with_hands(state, tuple(hands))


def _won_by(state: S, declarer: int | None) -> S:
    if declarer is None:
        return _all_passed(state)
    hands = tuple(
        hand + state.setup.blind if hand and seat == declarer else hand
        for seat, hand in enumerate(state.hands)
    )
    state = _with_hands(state, hands)
    return state.changed(declarer=declarer, phase=Phase.ANNOUNCING, to_move=declarer)


def _all_passed(state: S) -> S:
    if state.rules.all_pass is AllPass.MUSS:
        return _open_muss(state)
    contract = state.rules.all_pass_contract
    return _start_game(state, contract) if contract else _finish(state)


def _open_muss(state: S) -> S:
    """Nobody is to move if it is not known who holds the card."""
    holders = (seat for seat, hand in enumerate(state.hands) if hand and MUSS_CARD in hand)
    seat = next(holders, state.setup.muss_seat)
    return state.changed(is_muss=True, declarer=seat, phase=Phase.ANNOUNCING, to_move=seat)


def _start_game(state: S, contract: Contract) -> S:
    card = contract.partner_card
    holders = (seat for seat, hand in enumerate(state.hands) if hand and card in hand)
    partner = next((seat for seat in holders if seat != state.declarer), None)
    state = state.changed(game=Game(state.rules, contract), partner=partner)
    return _next_step(state) if contract.is_played_out else _finish(state)


def _next_step(state: S, after: Step | None = None) -> S:
    """On to the declarer's next step before the first lead, or past the last one."""
    assert state.contract is not None
    steps = state.contract.definition.steps
    for step in steps[steps.index(after) + 1 :] if after else steps:
        if step is not Step.UNDER or state.went_under:
            return state.changed(phase=_PHASES[step], to_move=state.declarer)
    return _open_kontra_round(state) if _kontra_comes_first(state) else _resume_play(state)


def _with_hands(state: S, hands: tuple[Cards | None, ...]) -> S:
    """Cards have changed places before the first lead."""
    return state.changed(hands=hands, opening_hands=hands)


def _shown_as_declaring(state: S, seat: int) -> S:
    return state if seat == state.declarer else state.changed(partner=seat, shown_partner=seat)


def _has_cracking(state: State) -> bool:
    contract = state.contract
    return contract is not None and contract.definition.kontra_round is KontraRound.CRACKING


def _kontra_comes_first(state: State) -> bool:
    assignment = state.setup.assignment
    return _has_cracking(state) or bool(assignment and assignment.kontra_before_lead)


def might_be_asked(state: State) -> tuple[int, ...]:
    """For all that an onlooker knows, who is asked in the silent round that begins here."""
    if state.phase is Phase.OFFERING:
        return tuple(range(state.rules.seats))
    # Nobody is asked to crack if only the secret partner sits behind the picker.
    is_before_lead = state.phase is Phase.PLAYING and not (state.tricks or state.trick.plays)
    is_skipped = is_before_lead and _has_cracking(state) and not state.kontras
    if not (state.phase is Phase.KONTRA or is_skipped):
        return ()
    declaring = (state.declarer, state.shown_partner)
    if len(state.kontras) % 2 == 0:
        return tuple(seat for seat in _kontra_order(state) if seat not in declaring)
    is_secret = state.partner_card is not None and state.shown_partner is None
    return tuple(
        seat
        for seat in _kontra_order(state)
        if seat in declaring or (is_secret and seat not in state.kontras)
    )


def _kontra_order(state: State) -> list[int]:
    """The seats that have the word in the next round, if they are on the right side."""
    assert state.game is not None
    limit, said = state.game.max_kontras, len(state.kontras)
    declarer = state.declarer
    if declarer is None or state.is_muss or (limit is not None and said >= limit):
        return []
    seats = list(range(state.rules.seats))
    if not _has_cracking(state):
        return seats
    return sorted(seats, key=lambda s: s != declarer) if said % 2 else seats[declarer + 1 :]


def _open_kontra_round(state: S) -> S:
    seats, answering = _kontra_order(state), len(state.kontras) % 2 == 1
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
    if card and card == game.contract.partner_card:
        state = _shown_as_declaring(state, seat)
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
