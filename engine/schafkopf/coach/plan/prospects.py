"""In a game for points: the tricks in the hand, where more points can come from, what to fear."""

from collections.abc import Iterator

from schafkopf.cards import Rank, Suit, count_points
from schafkopf.coach.plan.methods import may_run_away
from schafkopf.coach.plan.phrases import MOST_NAMED, say, seats, sentence
from schafkopf.coach.plan.stock import Stock, fat, suits_of
from schafkopf.maxims.guesses import KING_POINTS
from schafkopf.rules.facts import Statement
from schafkopf.rules.order import TRUMP

Clauses = Iterator[Statement]
"""The most telling first."""
_FEW_HIGHER = 2


def tricks(stock: Stock) -> Statement | None:
    losers = _losers(stock) if stock.is_declarer else None
    trumps, winners = _sure(stock) or _best_trump(stock), _winners(stock)
    return sentence(trumps, winners, losers)


def _sure(stock: Stock) -> Statement | None:
    top, sure = stock.trump_tricks, stock.sure
    if top.tricks > len(sure):
        if len(top.cards) > MOST_NAMED:
            return say("sure-count", card=top.cards[0], count=top.tricks)
        return say("sure-among", cards=top.cards, count=top.tricks)
    if len(sure) > MOST_NAMED:
        return say("sure-down-to", card=sure[-1], count=len(sure))
    return say("sure", cards=sure) if sure else None


def _best_trump(stock: Stock) -> Statement | None:
    trumps = stock.live(TRUMP)
    higher = stock.above(trumps[0]) if trumps else ()
    if not 0 < len(higher) <= _FEW_HIGHER or higher == stock.rival_trumps:
        return None
    if stock.is_outranked(trumps[0]):
        return None
    return say("nearly-sure", card=trumps[0], higher=higher)


def _winners(stock: Stock) -> Statement | None:
    cards = stock.winners
    if not cards or not (stock.rival_trumps or stock.may_lead):
        return None
    name = "winners" if stock.rival_trumps else "free-winners"
    if len(cards) > MOST_NAMED:
        return say(f"{name}-in", count=len(cards), suits=suits_of(cards))
    return say(name, cards=cards)


def _losers(stock: Stock) -> Statement | None:
    cards = stock.losers
    if len(cards) > MOST_NAMED:
        return say("losers-in", count=len(cards), suits=suits_of(cards))
    return say("losers", cards=cards) if cards else None


def outlook(stock: Stock, method: Statement) -> Statement | None:
    return sentence(next(_sources(stock, method), None), next(_fears(stock, method), None))


def _sources(stock: Stock, method: Statement) -> Clauses:
    spare = stock.spare_points[:MOST_NAMED]
    if count_points(spare) <= KING_POINTS:
        spare = ()
    if spare and not stock.is_declarer:
        points = count_points(spare)
        if stock.friends and not stock.in_doubt:
            yield say("smear-to", cards=spare, points=points, who=seats(stock.friends))
        yield say("smear", cards=spare, points=points)
    if (cards := stock.runners_up) and stock.is_declarer:
        yield say("set-up", cards=cards, suit=cards[0].suit, top=stock.above(cards[0])[0])
    yield from _catches(stock)
    if stock.trump_tricks.tricks and not stock.is_alone:
        yield say("be-smeared")
    if (own := fat(stock.live(TRUMP))) and stock.is_declarer and _voids(stock):
        yield say("trump-with-points", cards=own)
    if stock.is_alone:
        yield from _own_points(stock)
    if stock.is_declarer and not stock.is_alone:
        if spare and method.id != "rely-on-partner":
            yield say("smear", cards=spare, points=count_points(spare))
        if (called := stock.open_call) and not stock.trumpers(called.suit):
            yield say("called-trick", called=called)
    if not stock.is_alone and not fat(stock.hand) and _is_early(stock):
        yield say("no-points")


def _own_points(stock: Stock) -> Clauses:
    """Of the very cards that the sentence on tricks has named."""
    cards = stock.winners if fat(stock.winners) and _winners(stock) else fat(stock.sure)
    points = count_points(cards)
    if len(cards) > MOST_NAMED:
        yield say("own-points-in", count=len(cards), suits=suits_of(cards), points=points)
    elif cards:
        yield say("own-points", cards=cards, points=points)


def _is_early(stock: Stock) -> bool:
    return 2 * len(stock.view.tricks) < stock.view.rules.hand_size


def _voids(stock: Stock) -> list[Suit]:
    """The suits that the seat could trump. Its own side's called card is no prey."""
    called = stock.open_call
    return [
        suit
        for suit in stock.order.side_suits
        if not stock.held(suit) and stock.against(suit) and not (called and suit is called.suit)
    ]


def _catches(stock: Stock) -> Clauses:
    """The tens and aces of the others that the seat's cards may take."""
    prey = {suit: fat(stock.against(suit)) for suit in _voids(stock)}
    if stock.live(TRUMP) and any(prey.values()):
        suit = max(prey, key=lambda suit: count_points(prey[suit]))
        yield say("catch-by-trumping", suit=suit, cards=prey[suit])
    if stock.is_declaring and stock.sure and (cards := fat(stock.rival_trumps)):
        yield say("catch-trumps", cards=cards)
    for card in stock.winners:
        if card.rank is Rank.ACE and (cards := fat(stock.against(card.suit))):
            yield say("catch-ten", card=card, ten=cards[0])


def _fears(stock: Stock, method: Statement) -> Clauses:
    called = stock.open_call
    is_exposed = called and any(stock.may_trump(seat, called.suit) for seat in stock.rivals)
    if (
        called
        and is_exposed
        and stock.is_declaring
        and _is_early(stock)
        and not may_run_away(stock)
    ):
        yield say("call-trumped", called=called, suit=called.suit)
    if not stock.is_declaring and stock.in_doubt and (card := stock.view.partner_card):
        yield say("sides-unknown", card=card)
    if method.id != "make-trump":
        yield from _side_suit_fears(stock)
    beatable = tuple(card for card in fat(stock.live(TRUMP)) if stock.above(card))
    if beatable and not stock.is_declarer:
        yield say("fat-trumps", cards=beatable)
    higher = stock.above(stock.trumps[0]) if stock.trumps else ()
    if stock.is_declarer and 0 < len(higher) <= MOST_NAMED and method.id != "leave-last":
        yield say("higher-trumps", cards=higher)
    if stock.is_alone and stock.losers:
        yield say("smeared-losers")
    if beatable:
        yield say("fat-trumps", cards=beatable)
    if not stock.is_declaring and stock.winners and stock.rival_trumps and stock.may_lead:
        yield say("late-winners", cards=stock.winners[:MOST_NAMED])


def _side_suit_fears(stock: Stock) -> Clauses:
    for suit in stock.order.side_suits:
        held = stock.held(suit)
        if not fat(held[:1]) or held[0] in (stock.open_call, stock.doomed):
            continue
        higher = stock.above(held[0])
        if not higher and (who := stock.trumpers(suit)) and stock.tracker.out(suit):
            yield say("trumped", who=seats(who), suit=suit, card=held[0])
        elif higher and len(held) == 1:
            yield say("bare-ten", card=held[0], ace=higher[0])
        elif higher and len(held) == 2 and held[1] != stock.doomed and not stock.trumpers(suit):
            yield say("guarded-ten", card=held[0], guard=held[1], ace=higher[0])
