"""A whole deal around a lone hand or trick: other hands, and the tricks that came before."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from schafkopf.cards import Card
from schafkopf.maxims import advise
from schafkopf.rules.actions import Announce, GiveBack, Pass, Phase, Play, cards_of
from schafkopf.rules.calls import needs_under
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH
from schafkopf.rules.exchange import trumps_in
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.muss import shown_cards
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import shuffled
from schafkopf_tutor.games.analysis.position import Sketch
from schafkopf_tutor.games.board.edits import swapped_setup
from schafkopf_tutor.games.board.games import all_passed, announced, assigned, ready_to_lead
from schafkopf_tutor.games.practice.arrangement import Layout, suit_declarer
from schafkopf_tutor.games.practice.games import games_at

_TRIES = 400
_CAREFUL_TRIES = 30
"""So many give the declarer a hand that is worth his game."""
_FIRST_WORDS = (Phase.DOUBLING, Phase.OFFERING, Phase.AUCTION)


def deal_around(sketch: Sketch, rng: Random) -> tuple[Deal, int]:
    """With the seat that holds the hand. Raises `RuleError` if none is found."""
    for earlier in _earlier_tricks(sketch) if sketch.contract or sketch.trick else ():
        for number in range(_TRIES):
            with suppress(RuleError):
                return _attempt(sketch, earlier, number < _CAREFUL_TRIES, rng)
    if sketch.trick:
        raise _no_deal()
    # Also for a game that the hand may not announce, which is what some lessons are about.
    return _before_the_game(sketch, rng), sketch.seat


def _earlier_tricks(sketch: Sketch) -> list[int]:
    """How many may have been played, the likeliest first."""
    size = sketch.rules.hand_size
    if not sketch.hand:
        return [0, size // 2, size - 1]
    # Where a short hand cannot be the end of a deal, it can still be a part of a longer one.
    played = max(size - len(sketch.hand), 0)
    return sorted({played, min(played, int(sketch.called_suit_led))}, reverse=True)


def _no_deal() -> RuleError:
    return RuleError(Statement("board.no-deal"))


def _layout(sketch: Sketch, seat: int) -> Layout:
    size = sketch.rules.hand_size
    layout = Layout.empty(sketch.rules).give(seat, sketch.hand[:size])
    return replace(layout, blind=sketch.hand[size:])


def _before_the_game(sketch: Sketch, rng: Random) -> Deal:
    layout = _layout(sketch, sketch.seat)
    if layout.blind or sketch.declarer == 0:
        return assigned(layout.filled(rng), sketch.seat)
    deal = Deal.start(layout.filled(rng))
    while deal.phase is Phase.DOUBLING and len(sketch.hand) > sketch.rules.first_packet:
        deal = deal.apply(Pass())
    while not deal.is_over and deal.to_move != sketch.seat and deal.phase in _FIRST_WORDS:
        deal = deal.apply(Pass())
    return deal


def _attempt(sketch: Sketch, earlier: int, is_careful: bool, rng: Random) -> tuple[Deal, int]:
    rules, hand, kept = sketch.rules, sketch.hand, (*sketch.hand, *sketch.trick)
    leader = rng.randrange(rules.seats) if earlier else 0
    seat = (leader + len(sketch.trick)) % rules.seats if earlier or sketch.trick else sketch.seat
    layout = _layout(sketch, seat)
    for number, card in enumerate(sketch.trick):
        layout = layout.give((leader + number) % rules.seats, (card,))
    layout = _able_to_run_away(sketch, layout, rng)
    if not earlier and sketch.trick:
        layout = _with_voids(sketch, layout, rng)
    deal = _with_game(sketch, layout, seat, is_careful, rng)
    if layout.blind or deal.is_over:
        return deal, seat
    if deal.phase is Phase.BURYING:
        buries = (advise(deal.view(deal.declarer or 0)).action, *deal.legal_actions())
        deal = ready_to_lead(deal, tuple(it for it in buries if not set(cards_of(it)) & set(kept)))
    deal = ready_to_lead(deal)
    while len(deal.tricks) < earlier:
        deal = deal.without_kontra()
        deal = deal.apply(Play(_spare_card(deal, sketch, rng)))
    has_call = hand and sketch.contract and sketch.contract.called
    if has_call and deal.called_suit_led != sketch.called_suit_led:
        raise _no_deal()
    if deal.trick.leader != leader or not set(hand) <= set(deal.hands[seat] or ()):
        raise _no_deal()
    for card in sketch.trick:
        deal = deal.without_kontra().apply(Play(card))
    return deal, seat


def _game(sketch: Sketch) -> Game:
    return Game(sketch.rules, sketch.contract or sketch.rules.usual_contract)


def _with_voids(sketch: Sketch, layout: Layout, rng: Random) -> Layout:
    """Whoever does not follow in the first trick gets no card that would. Chance seldom does so."""
    group = _game(sketch).order.group
    led = group(sketch.trick[0])
    for seat, card in enumerate(sketch.trick):
        if group(card) is not led:
            others = tuple(it for it in shuffled(layout.free, rng) if group(it) is not led)
            layout = layout.give(seat, others[: sketch.rules.hand_size - len(layout.hands[seat])])
    return layout


def _able_to_run_away(sketch: Sketch, layout: Layout, rng: Random) -> Layout:
    """A called card that has outlived a lead of its suit stood in a long holding."""
    game = _game(sketch)
    holders = (seat for seat, hand in enumerate(layout.hands) if game.called in hand)
    seat = next(holders, None)
    if seat is None or game.called_group is None or not sketch.called_suit_led:
        return layout
    hand, free = layout.hands[seat], game.order.select(layout.free, game.called_group)
    lacking = RUNNING_AWAY_LENGTH - len(game.order.select(hand, game.called_group))
    return layout.give(seat, shuffled(free, rng)[: max(lacking, 0)])


def _with_game(sketch: Sketch, layout: Layout, seat: int, is_careful: bool, rng: Random) -> Deal:
    rules, contract = sketch.rules, sketch.contract or _everyday_game(sketch, rng)
    if not contract.has_sides:
        return assigned(layout.filled(rng), None)
    others = [it for it in range(rules.seats) if it != seat or not sketch.hand]
    counted = 0 if layout.blind else sketch.declarer
    declarer = rng.choice(others) if counted is None else (seat + counted) % rules.seats
    if contract.definition.is_forced:
        return _muss(layout, declarer, contract, rng)
    if contract.definition.is_offered:
        return _after_exchange(layout, declarer, contract, rng)
    if is_careful:
        layout, _ = suit_declarer(layout, (Announce(contract),), declarer, rng)
    setup = layout.filled(rng)
    cards = (*(setup.hands[declarer] or ()), *setup.blind)
    return announced(setup, declarer, Announce(contract, needs_under(rules, cards, contract)))


def _muss(layout: Layout, declarer: int, contract: Contract, rng: Random) -> Deal:
    """Only a hand that can call no sow may call a ten or a king, so he gets trumps."""
    rules = layout.rules
    wanted = (*shown_cards(rules, contract.called), *shuffled(trumps_in(rules, rules.deck), rng))
    free = tuple(card for card in dict.fromkeys(wanted) if card in layout.free)
    layout = layout.give(declarer, free[: rules.hand_size - len(layout.hands[declarer])])
    return all_passed(layout.filled(rng)).apply(Announce(contract))


def _after_exchange(layout: Layout, taker: int, contract: Contract, rng: Random) -> Deal:
    """A Hochzeit in which the cards of `layout` are where they lie at the first lead."""
    rules = layout.rules
    offerer = rng.choice([seat for seat in range(rules.seats) if seat != taker])
    plain = tuple(card for card in shuffled(layout.free, rng) if not trumps_in(rules, (card,)))
    layout = layout.give(offerer, plain[: rules.hand_size - len(layout.hands[offerer])])
    setup = layout.filled(rng)
    trumps = trumps_in(rules, setup.hands[taker] or ())
    if not trumps:
        raise _no_deal()
    offered, returned = trumps[-1], rng.choice(setup.hands[offerer] or ())
    dealt = swapped_setup(setup, {offered: returned, returned: offered})
    return announced(dealt, taker, Announce(contract)).apply(GiveBack(returned))


def _everyday_game(sketch: Sketch, rng: Random) -> Contract:
    everyday = [call.contract for call in next(iter(games_at(sketch.rules).values()))]
    # A called card among the lesson's would bring duties that the lesson does not have.
    free = [it for it in everyday if it.called not in (*sketch.hand, *sketch.trick)]
    return rng.choice(free or everyday)


def _spare_card(deal: Deal, sketch: Sketch, rng: Random) -> Card:
    """The rule of thumb's, unless the sketch needs that card, or the called suit led or not."""
    view, kept = deal.view(deal.to_move or 0), {*sketch.hand, *sketch.trick}
    called = view.turn.game.called_group
    cards = shuffled(tuple(card for card in view.legal_cards() if card not in kept), rng)
    if called and sketch.contract and not (view.called_suit_led or view.trick.plays):
        fitting = (it for it in cards if (view.order.group(it) is called) == sketch.called_suit_led)
        cards = tuple(fitting) or (cards if sketch.called_suit_led else ())
    if not cards:
        raise _no_deal()
    usual = advise(view).action if len(cards) > 1 else None
    return next((card for card in cards if Play(card) == usual), cards[0])
