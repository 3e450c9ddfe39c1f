"""The difference between two leads, in a game of points."""

from schafkopf.coach.comparison.pair import Difference, Pair
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP


def compare_leads(it: Pair) -> Difference:
    tactic, objection = _called_suit(it) or _by_suit(it)
    return Difference(tactic, _plain_fault(it) or objection)


def _plain_fault(it: Pair) -> Statement | None:
    """What is wrong with the worse lead, whatever the better one does."""
    spot, called = it.spot, it.spot.open_call
    opens_call = called and not it.is_same_suit and spot.order.group(it.other) is called.suit
    if called and opens_call and spot.is_declaring and spot.rival_trumps:
        return it.fault("seeks-own", called=called)
    if it.keeps_fat and it.above:
        return it.fault("can-be-caught", top=it.above[-1])
    return None


def _called_suit(it: Pair) -> Difference | None:
    spot, called = it.spot, it.spot.open_call
    if called is None or it.card == called or spot.order.group(it.card) is not called.suit:
        return None
    if called in it.view.hand:
        tactic = it.tactic("running-away", called=called)
        if it.other == called:
            return Difference(tactic, it.fault("exposes-called", count=len(spot.suit_of(called))))
        return Difference(tactic, _by_suit(it).objection)
    if spot.is_declaring or it.is_same_suit:
        return None
    tactic = it.tactic("seeking", called=called)
    return Difference(tactic, it.fault("does-not-seek", called=called))


def _by_suit(it: Pair) -> Difference:
    if it.is_same_suit:
        return _same_suit(it)
    return _trump(it) if it.card in it.spot.trumps else _side_suit(it)


def _same_suit(it: Pair) -> Difference:
    tactic = it.tactic("which-trump" if it.card in it.spot.trumps else "which-lead")
    called = it.spot.open_call
    if called and called.suit is it.spot.order.group(it.card) and not it.spot.is_declaring:
        # The called card takes the trick unless it is trumped, so only the points differ.
        if it.card.points == it.other.points:
            return Difference(tactic, it.fault("keep-it"))
        name = "seeks-too-cheaply" if it.card.points > it.other.points else "seeks-too-dearly"
        return Difference(tactic, it.fault(name, called=called, points=it.other.points))
    if between := [top for top in it.above if it.spot.order.beats(it.card, top)]:
        return Difference(tactic, it.fault("not-the-top", top=between[0]))
    if ten := it.spot.guarded_ten(it.other):
        return Difference(tactic, it.fault("bares-the-ten", ten=ten))
    if it.adds_fat:
        return Difference(tactic, it.fault("points-stay-home", points=it.other.points))
    return Difference(tactic, it.fault("keep-it"))


def _trump(it: Pair) -> Difference:
    foes = tuple(Seat(seat) for seat in sorted(it.foes) if it.has(seat, TRUMP))
    theme = "drawing-trumps" if it.spot.is_declaring else "trump-in-defence"
    objection = it.fault("draws-nothing") if it.spot.rival_trumps else _side_fault(it)
    return Difference(it.tactic(theme, who=foes) if foes else None, objection)


def _side_suit(it: Pair) -> Difference:
    suit, is_trump = it.card.suit, it.other in it.spot.trumps
    objection = _trump_fault(it) if is_trump else _side_fault(it)
    if friends := _trumpers(it, it.friends):
        return Difference(it.tactic("letting-a-friend-trump", who=friends, suit=suit), objection)
    if foes := _trumpers(it, it.foes):
        return Difference(it.tactic("forcing", who=foes, suit=suit), objection)
    if it.tracker.is_highest(it.card):
        return Difference(it.tactic("cashing", suit=suit), objection)
    if is_trump:
        return Difference(it.tactic("keeping-trumps", suit=suit), objection)
    return Difference(it.tactic("which-lead"), objection)


def _trumpers(it: Pair, seats: frozenset[int]) -> tuple[Seat, ...]:
    """Those who lack the suit of the better card, but not trumps."""
    found = (seat for seat in seats if not it.has(seat, it.card.suit) and it.has(seat, TRUMP))
    return tuple(map(Seat, sorted(found)))


def _trump_fault(it: Pair) -> Statement:
    if not it.spot.rival_trumps:
        return it.fault("nothing-to-draw")
    if not it.spot.is_declaring:
        return it.fault("draws-for-them")
    if it.above:
        return it.fault("loses-the-lead", top=it.above[0])
    return it.fault("spends-a-trump" if it.tracker.is_highest(it.other) else "keep-it")


def _side_fault(it: Pair) -> Statement:
    spot, suit, declarer = it.spot, it.other.suit, it.view.declarer
    if void := tuple(seat for seat in it.dangers if seat in it.foes and not it.has(seat, suit)):
        return it.fault("into-a-void", who=void, suit=suit)
    is_side = it.card in spot.side_cards
    if is_side and declarer in _trumpers(it, it.foes) and it.has(declarer, suit):
        return it.fault("spares-his-trumps", who=Seat(declarer))
    if ten := spot.guarded_ten(it.other):
        return it.fault("bares-the-ten", ten=ten)
    if is_side and it.above and it.tracker.is_highest(it.card):
        return it.fault("top-card-waits", top=it.above[0])
    if is_side and declarer in it.foes:
        count, instead = len(spot.suit_of(it.other)), len(spot.suit_of(it.card))
        is_plentiful = spot.is_single_game and len(it.tracker.out(suit)) > len(spot.later)
        if declarer == spot.later[-1] and count > instead:
            return it.fault("long-up-to-him", who=Seat(declarer), count=count, suit=suit)
        if declarer != spot.later[-1] and count < instead and is_plentiful:
            return it.fault("short-through-him", who=Seat(declarer))
    return it.fault("other-suit", suit=suit)
