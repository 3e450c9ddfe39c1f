"""What speaks against a card that the coach has found poor, in facts that the seat can see."""

from schafkopf.cards import Card
from schafkopf.maxims.card_worth import makes_void
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.view import View

_LIKELY = 0.6
_KING_POINTS = 4


def objection(view: View, card: Card, better: Card) -> Statement:
    """It does not name the `better` card, since the learner tries again."""
    spot = Spot(view, view.legal_cards())
    if not view.trick.plays:
        return _lead(spot, card, better)
    if card in spot.takers:
        return _going_over(spot, card, better)
    if better in spot.takers:
        return _staying_under(spot, card, better)
    return _giving(spot, card, better)


def _say(name: str, card: Card, **facts: Fact) -> Statement:
    return Statement(f"objection.{name}", card=card, **facts)


def _dangers(spot: Spot, card: Card) -> tuple[Seat, ...]:
    """Possible opponents who may still take the trick after `card`."""
    behind = (seat for seat in spot.later if seat in spot.rivals)
    return tuple(Seat(seat) for seat in behind if spot.tracker.threats(spot.after(card), seat))


def _lead(spot: Spot, card: Card, better: Card) -> Statement:
    group, higher = spot.order.group, spot.tracker.higher_out(card)
    is_same_suit, called = group(card) is group(better), spot.open_call
    if called and not is_same_suit:
        if spot.is_declaring and group(card) is called.suit and spot.rival_trumps:
            return _say("seeks-own", card, called=called)
        if not spot.is_declaring and group(better) is called.suit:
            return _say("does-not-seek", card, called=called)
    if card == called and is_same_suit:
        return _say("exposes-called", card, count=len(spot.suit_of(card)))
    if higher and card.points >= FAT > better.points:
        return _say("can-be-caught", card, top=higher[-1])
    if is_same_suit:
        if higher and spot.tracker.is_highest(better):
            return _say("not-the-top", card, top=higher[0])
        return _giving_up(spot, card, better)
    return _trump_lead(spot, card) if group(card) is TRUMP else _side_lead(spot, card, better)


def _trump_lead(spot: Spot, card: Card) -> Statement:
    if not spot.rival_trumps:
        return _say("nothing-to-draw", card)
    if not spot.is_declaring:
        return _say("draws-for-them", card)
    higher = spot.tracker.higher_out(card)
    return _say("loses-the-lead", card, top=higher[0]) if higher else _say("spends-a-trump", card)


def _side_lead(spot: Spot, card: Card, better: Card) -> Statement:
    tracker, declarer = spot.tracker, spot.view.declarer
    if better in spot.trumps and spot.rival_trumps:
        return _say("draws-nothing", card)
    void = tuple(seat for seat in _dangers(spot, card) if tracker.is_void(seat, card.suit))
    if foes := tuple(seat for seat in void if seat in spot.sides.foes(spot.view.seat)):
        return _say("into-a-void", card, who=foes, suit=card.suit)
    if declarer is not None and not spot.is_declaring and _forces(spot, declarer, better):
        return _say("spares-his-trumps", card, who=Seat(declarer))
    if ten := spot.guarded_ten(card):
        return _say("bares-the-ten", card, ten=ten)
    higher = tracker.higher_out(card)
    if higher and tracker.is_highest(better):
        return _say("top-card-waits", card, top=higher[0])
    count, other = len(spot.suit_of(card)), len(spot.suit_of(better))
    if declarer is not None and not spot.is_declaring and better not in spot.trumps:
        who = Seat(declarer)
        is_plentiful = spot.is_single_game and len(tracker.out(card.suit)) > len(spot.later)
        if declarer == spot.later[-1] and count > other:
            return _say("long-up-to-him", card, who=who, count=count, suit=card.suit)
        if declarer != spot.later[-1] and count < other and is_plentiful:
            return _say("short-through-him", card, who=who)
    return _say("other-suit", card, suit=card.suit)


def _forces(spot: Spot, seat: int, card: Card) -> bool:
    """Whether `seat` can only win a lead of `card` by spending a trump."""
    is_void = spot.tracker.is_void
    return card in spot.side_cards and is_void(seat, card.suit) and not is_void(seat, TRUMP)


def _going_over(spot: Spot, card: Card, better: Card) -> Statement:
    dangers, holder = _dangers(spot, card), Seat(spot.trick.winner)
    if better not in spot.takers:
        if holder not in spot.rivals:
            return _say("over-a-friend", card, who=holder)
        if dangers:
            return _say("may-be-beaten", card, who=dangers)
        return _say("spent-on-little", card, points=spot.trick.points)
    if spot.order.beats(card, better):
        name = "fatter-would-do" if better.points >= FAT > card.points else "higher-than-needed"
        return _say(name, card)
    if better.points > card.points and better.points >= _KING_POINTS:
        return _say("brings-less", card, points=card.points)
    return _say("may-be-beaten", card, who=dangers) if dangers else _giving_up(spot, card, better)


def _staying_under(spot: Spot, card: Card, better: Card) -> Statement:
    assert spot.best is not None
    holder = Seat(spot.trick.winner)
    if holder in spot.rivals:
        return _say("lets-it-go", card, best=spot.best, points=spot.trick.points)
    if dangers := _dangers(spot, card):
        return _say("leaves-it-open", card, best=spot.best, who=dangers)
    if better.points > card.points:
        return _say("safe-but-lean", card, points=card.points)
    return _say("leaves-the-lead", card, who=holder)


def _giving(spot: Spot, card: Card, better: Card) -> Statement:
    """Neither card takes the trick."""
    holder, is_safe = Seat(spot.trick.winner), spot.is_ours(card)
    if better.points < min(card.points, FAT) and not is_safe:
        if holder in spot.sides.foes(spot.view.seat):
            return _say("feeds-a-foe", card, points=card.points, who=holder)
        return _say("not-safe", card, points=card.points)
    if card.points < min(better.points, FAT) and (is_safe or spot.chance(card) >= _LIKELY):
        return _say("safe-but-lean" if is_safe else "likely-but-lean", card, points=card.points)
    return _giving_up(spot, card, better)


def _giving_up(spot: Spot, card: Card, better: Card) -> Statement:
    if ten := spot.guarded_ten(card):
        return _say("bares-the-ten", card, ten=ten)
    if spot.trick.plays:
        is_highest = spot.tracker.is_highest
        if makes_void(spot, better) and not makes_void(spot, card):
            return _say("makes-no-void", card)
        if is_highest(card) and (card.points > FAT or not is_highest(better)):
            return _say("gives-up-the-top", card)
    if better.points >= FAT > card.points:
        return _say("points-stay-home", card, points=card.points)
    return _say("keep-it", card)
