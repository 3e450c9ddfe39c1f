"""The rest of a deal after one card of the learner's, and what becomes of each card in it."""

from functools import cached_property
from typing import NamedTuple

from schafkopf.cards import Card, Cards
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf_tutor.learning.puzzles.lines import Goal
from schafkopf_tutor.learning.puzzles.sides import side_of


def say(name: str, /, **facts: Fact) -> Statement:
    return Statement(f"solution.{name}", **facts)


def joined(first: Statement, *rest: Statement) -> Statement:
    return say("and-then", first=first, second=joined(*rest)) if rest else first


class ShownLine(NamedTuple):
    """The tricks from `start` to `end`, which a solution shows as cards."""

    start: Deal
    end: Deal
    caption: Statement


class Round(NamedTuple):
    """A finished trick."""

    number: int
    cards: dict[int, Card]
    """By seat, in the order played."""
    winner: Seat
    points: int

    @property
    def best(self) -> Card:
        return self.cards[self.winner]

    @property
    def leader(self) -> Seat:
        return Seat(next(iter(self.cards)))

    @property
    def lead(self) -> Card:
        return self.cards[self.leader]


class Line:
    """From the learner's turn in `start` to `end`. The others play their best in it."""

    def __init__(self, start: Deal, end: Deal) -> None:
        self.start, self.end, self.order = start, end, start.order
        self.seat = Seat(start.to_move or 0)
        self.side = side_of(start, self.seat)
        self.rounds = [
            Round(
                number,
                {laid.seat: laid.card for laid in trick.plays if laid.card},
                Seat(trick.winner),
                trick.points,
            )
            for number, trick in enumerate(end.tricks, start=1)
        ][len(start.tricks) :]
        self.now = self.rounds[0]
        self.card = self.now.cards[self.seat]

    @cached_property
    def owners(self) -> dict[Card, Seat]:
        return {card: Seat(seat) for it in self.rounds for seat, card in it.cards.items()}

    @property
    def points(self) -> int:
        """Of the learner's side, at the end."""
        return Goal(self.seat, self.side, need=0).points(self.end)

    @property
    def goes_over(self) -> bool:
        """Whether the learner's card holds the open trick when it is played."""
        assert self.start.game is not None
        return self.start.trick.add(self.start.game, self.card).winner == self.seat

    def shown(self) -> ShownLine:
        return ShownLine(self.start, self.end, say("line", card=self.card, points=self.points))

    def round_of(self, card: Card) -> Round:
        return next(it for it in self.rounds if card in it.cards.values())

    def hand(self, seat: int, at: Round) -> Cards:
        """Before the seat plays to that trick."""
        return tuple(it.cards[seat] for it in self.rounds if it.number >= at.number)

    def options(self, seat: int, at: Round) -> Cards:
        """The seat's cards of the suit led to that trick, or its hand if it has none."""
        hand = self.order.sort(self.hand(seat, at))
        return self.order.select(hand, self.order.group(at.lead)) or hand

    def is_ours(self, played: Round) -> bool:
        return played.winner in self.side

    def wins(self, card: Card) -> bool:
        return self.round_of(card).best == card

    def gets(self, card: Card) -> bool:
        """Whether the card ends up with the learner's side."""
        return self.is_ours(self.round_of(card))

    def after_the_trick(self) -> Deal:
        return self.before(self.now.number + 1)

    def before(self, number: int) -> Deal:
        """The deal when that later trick is about to be led."""
        deal = self.start
        cards = [card for it in self.rounds if it.number < number for card in it.cards.values()]
        for card in cards[len(deal.trick.plays) :]:
            deal = deal.apply(Play(card)).without_kontra()
        return deal

    def takings(self) -> Statement:
        """The tricks that the learner's side takes."""
        won = filter(self.is_ours, self.rounds)
        tricks = tuple(say("taking", best=it.best, points=it.points) for it in won)
        return say("takings" if tricks else "no-takings", card=self.card, tricks=tricks)

    def outcome(self) -> Statement:
        """What happens in the open trick."""
        now, low = self.now, self.holder_before(self.now.best)
        whose = "own" if now.winner == self.seat else "friend" if self.is_ours(now) else "foe"
        name = f"{whose}-trumps" if self.is_trumped(now) else f"{whose}-takes"
        if now.best in self.start.trick.cards:
            name = f"{whose}-keeps"
        told = say(name, who=now.winner, best=now.best, points=now.points)
        if name == "foe-trumps":
            before = list(now.cards)[: list(now.cards).index(now.winner)]
            friends = (it for it in before if it in self.side and it != self.seat)
            if friend := [it for it in friends if self.trumps_now(it)]:
                facts: dict[str, Fact] = {"friend": Seat(friend[-1]), "low": now.cards[friend[-1]]}
                told = say("foe-overtrumps", **facts, **told.facts)
        elif name.endswith("-trumps") and low and self.order.is_trump(low):
            told = say(f"{whose}-overtrumps", low=low, **told.facts)
        return self._with_doubt(told, now)

    @property
    def is_granted(self) -> bool:
        """Whether the open trick goes as it does only because somebody holds back."""
        return self.outcome().id == "declined"

    def trumps_now(self, seat: int) -> bool:
        """Whether the seat plays a trump to a side suit in the open trick."""
        return self.order.is_trump(self.now.cards[seat]) and not self.order.is_trump(self.now.lead)

    def fate(self, card: Card) -> Statement:
        played, owner = self.round_of(card), self.owners[card]
        facts: dict[str, Fact] = {
            "card": card,
            "owner": owner,
            "number": played.number,
            "who": played.winner,
            "best": played.best,
            "points": played.points,
        }
        if played.best != card:
            return say(self._loss(card, played), **facts)
        others = (it for it in played.cards.values() if it != card)
        rich = self.order.sort(it for it in others if it.points >= FAT)
        name = "trumps" if self.is_trumped(played) else "takes"
        name += "-rich" if rich else ""
        return self._with_doubt(say(name, rich=rich, suit=played.lead.suit, **facts), played)

    def is_forced(self, card: Card) -> bool:
        """Whether the card is its owner's only one of the suit led, though he has others."""
        played, owner = self.round_of(card), self.owners[card]
        hand, led = self.hand(owner, played), self.order.group(played.lead)
        return owner != played.leader and self.order.select(hand, led) == (card,) != hand

    def is_drawn(self, card: Card) -> bool:
        """Whether its owner has to follow suit, and has no lower card to do it with."""
        played, owner = self.round_of(card), self.owners[card]
        alike = self.order.select(self.hand(owner, played), self.order.group(played.lead))
        return owner != played.leader and self.order.sort(alike)[-1:] == (card,)

    def is_brought_out(self, card: Card) -> bool:
        """Whether it is drawn, or is the least with which its owner can beat the other side."""
        played, owner = self.round_of(card), self.owners[card]
        held = self.holder_before(card)
        if held is None or self.is_drawn(card):
            return held is not None
        able = self.order.select(self.hand(owner, played), self.order.group(card))
        over = self.order.sort(it for it in able if self.order.beats(it, held))
        return over[-1:] == (card,) and not self.are_allies(owner, self.owners[held])

    def holder_before(self, card: Card) -> Card | None:
        """The card that holds the trick when this one is played to it."""
        cards, held = list(self.round_of(card).cards.values()), None
        for it in cards[: cards.index(card)]:
            held = it if held is None or self.order.beats(it, held) else held
        return held

    def pulled(self, played: Round) -> Cards:
        """The other side's trumps in a trick."""
        theirs = (card for seat, card in played.cards.items() if seat not in self.side)
        return self.order.sort(filter(self.order.is_trump, theirs))

    def forced_fate(self, card: Card) -> Statement:
        """The fate, and that the owner has no choice in it, if that is so."""
        played, owner = self.round_of(card), self.owners[card]
        if self.wins(card) or not self.is_forced(card):
            return self.fate(card)
        facts: dict[str, Fact] = {"owner": owner, "who": played.winner, "best": played.best}
        return say("must-follow", card=card, number=played.number, **facts)

    def _loss(self, card: Card, played: Round) -> str:
        order, group = self.order, self.order.group(card)
        if self.are_allies(self.owners[card], played.winner):
            return "comes-home" if card.points >= FAT else "adds-little"
        if group is order.group(played.best):
            return "falls"
        if group is not order.group(played.lead):
            return "thrown"
        is_top = order.sort(order.select(played.cards.values(), group))[0] == card
        return "is-trumped" if is_top else "follows"

    def are_allies(self, seat: int, other: int) -> bool:
        return (seat in self.side) == (other in self.side)

    def is_trumped(self, played: Round) -> bool:
        return self.order.group(played.best) is TRUMP is not self.order.group(played.lead)

    def _with_doubt(self, told: Statement, played: Round) -> Statement:
        """A card that wins only because an opponent lets it must not pass for a sure trick."""
        seats = list(played.cards)
        for seat in seats[seats.index(played.winner) + 1 :]:
            has_played = played is self.now and played.cards[seat] in self.start.trick.cards
            if has_played or seat == self.seat or self.are_allies(seat, played.winner):
                continue
            able = self.options(seat, played)
            if over := [it for it in able if self.order.beats(it, played.best)]:
                later, why = self.round_of(over[-1]), say("gains-nothing")
                if later.best == over[-1]:
                    why = say("saves-it", over=later.best, number=later.number, points=later.points)
                return say("declined", told=told, who=Seat(seat), over=over[-1], why=why)
        return told
