"""Where the unseen cards are, step by step, as a player at the table would reason."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from schafkopf.cards import Card, Cards
from schafkopf.knowledge.whereabouts import ASIDE, Whereabouts
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.muss import MUSS_CARD, shown_cards
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.view import View

Chain = tuple[Statement, ...]


def say(name: str, /, **facts: Fact) -> Statement:
    return Statement(f"clue.{name}", **facts)


def joined(chains: Iterable[Chain]) -> Chain:
    """Each step once, where it is first needed."""
    steps: list[Statement] = []
    for chain in chains:
        steps += (step for step in chain if step not in steps)
    return tuple(steps)


class Clues:
    """It may find less than `Whereabouts` does, but never more."""

    def __init__(self, view: View) -> None:
        self.view, self.order, self.where = view, view.order, Whereabouts(view)
        self.tricks = tuple(enumerate(view.all_tricks, start=1))
        self.sizes = {place: size for place, size in self.where.sizes.items() if size}
        self.against: dict[tuple[int, Card], Chain] = {}
        """Why a card is not in a place."""
        self.placed: dict[Card, tuple[int, Chain]] = {}
        self._fillings: dict[int, Chain] = {}
        self._read_voids()
        self._read_blitz()
        self._read_muss()
        self._read_call()
        while self._place_cards() or self._fill_a_hand() or self._close_a_hand():
            pass

    def open_to(self, place: int) -> Cards:
        return tuple(card for card in self.where.unseen if (place, card) not in self.against)

    def places(self, card: Card) -> tuple[int, ...]:
        return tuple(place for place in self.sizes if (place, card) not in self.against)

    def held_by(self, place: int) -> Cards:
        return self.order.sort(card for card, (at, _) in self.placed.items() if at == place)

    def why_there(self, cards: Cards) -> Chain:
        """For cards of one place. Filling its hand may explain them all at once."""
        chain, place = joined(self.placed[card][1] for card in cards), self.placed[cards[0]][0]
        return min(chain, self._fillings.get(place, chain), key=len)

    def why_not(self, place: int, cards: Iterable[Card]) -> Chain:
        return joined(self.against[place, card] for card in cards)

    @property
    def is_complete(self) -> bool:
        """It has found all that the engine knows."""
        return all(set(self.open_to(at)) == self.where.possible[at] for at in self.sizes)

    @cached_property
    def shown_voids(self) -> dict[tuple[int, Group], Statement]:
        found: dict[tuple[int, Group], Statement] = {}
        for number, trick in self.tricks:
            for seat, card, _ in trick.plays:
                if card and trick.led and self.order.group(card) is not trick.led:
                    name = "void-disguised" if card.suit is trick.led else "void"
                    name = "void-in-trumps" if trick.led is TRUMP else name
                    clue = say(name, who=Seat(seat), suit=trick.led, card=card, number=number)
                    found.setdefault((seat, trick.led), clue)
        return found

    def _rule_out(self, place: int, cards: Iterable[Card], *chain: Statement) -> None:
        for card in cards:
            self.against.setdefault((place, card), chain)

    def _place(self, place: int, cards: Cards, *chain: Statement) -> None:
        for card in cards:
            self.placed.setdefault(card, (place, chain))
        for other in self.sizes.keys() - {place}:
            self._rule_out(other, cards, *chain)

    def _read_voids(self) -> None:
        for (seat, group), clue in self.shown_voids.items():
            self._rule_out(seat, self.order.members(group), clue)

    def _read_blitz(self) -> None:
        picker = Seat(self.view.declarer or 0)
        queens = tuple(queen for queen in self.view.blitz if queen in self.where.unseen)
        for place in self.sizes.keys() - {picker, ASIDE}:
            self._rule_out(place, queens, say("blitz", who=picker, queens=self.view.blitz))

    def _read_muss(self) -> None:
        view, declarer = self.view, self.view.declarer
        if not view.is_muss or declarer is None:
            return
        called = view.game.called if view.game else None
        for card in (it for it in shown_cards(view.rules, called) if it in self.where.unseen):
            clue = say("muss", who=Seat(declarer))
            if called and card != MUSS_CARD:
                clue = say("muss-call", who=Seat(declarer), called=called, card=card)
            self._place(declarer, (card,), clue)

    def _read_call(self) -> None:
        view, caller = self.view, self.view.declarer
        called = view.game.called if view.game else None
        if called is None or caller is None:
            return
        if called in self.where.unseen:
            for place in (caller, ASIDE):
                self._rule_out(place, [called], say("caller", who=Seat(caller), called=called))
            for seat, clue in self._not_the_partner(called):
                self._rule_out(seat, [called], clue)
            for seat in set(view.kontras[1::2]) - {caller}:
                self._place(seat, (called,), say("retour", who=Seat(seat), called=called))
        left = self.order.select(self.open_to(caller), called.suit)
        if self.where.caller_has_suit and len(left) == 1:
            clue = say("caller-keeps", who=Seat(caller), suit=called.suit, card=left[0])
            self._place(caller, left, clue)

    def _not_the_partner(self, called: Card) -> Iterator[tuple[int, Statement]]:
        view = self.view
        for seat in view.kontras[::2]:
            yield seat, say("kontra", who=Seat(seat), called=called)
        number, trick = next((it for it in self.tricks if it[1].led is called.suit), (0, None))
        if trick is None or view.rules.withhold_sow:
            return
        facts: dict[str, Fact] = {"suit": called.suit, "called": called, "number": number}
        for seat, _, _ in trick.plays[1:]:
            yield seat, say("followed", who=Seat(seat), **facts)
        leader = Seat(trick.leader)
        if not view.rules.may_run_away:
            yield leader, say("led-low", who=leader, **facts)
        elif trick is view.trick:
            unseen = self.order.select(self.where.unseen, called.suit)
            most = 1 + len(unseen) - self.where.caller_has_suit
            if most < RUNNING_AWAY_LENGTH:
                name = "too-short-beside-caller" if self.where.caller_has_suit else "too-short"
                yield leader, say(name, who=leader, most=most, **facts)

    def _place_cards(self) -> bool:
        """Cards with one place left. Those with the same reasons are named together."""

        def reasons(card: Card) -> Chain:
            return joined(self.against.get((place, card), ()) for place in self.sizes)

        lone = [c for c in self.where.unseen if c not in self.placed and len(self.places(c)) == 1]
        if not lone:
            return False
        (place,), why = self.places(lone[0]), reasons(lone[0])
        cards = tuple(c for c in lone if self.places(c) == (place,) and reasons(c) == why)
        clue = say("so-buried" if place == ASIDE else "so-with", who=Seat(place), cards=cards)
        self._place(place, cards, *why, clue)
        return True

    def _fill_a_hand(self) -> bool:
        """A player who has as many cards as are open to him holds them all."""
        for place, size in self.sizes.items():
            cards = self.open_to(place)
            if place != ASIDE and len(cards) == size > len(self.held_by(place)):
                why = self.why_not(place, (c for c in self.where.unseen if c not in cards))
                self._fillings[place] = (
                    *why,
                    say("fills", who=Seat(place), cards=cards, size=size),
                )
                self._place(place, cards, *self._fillings[place])
                return True
        return False

    def _close_a_hand(self) -> bool:
        """A player whose cards are all known holds no others."""
        for place, size in self.sizes.items():
            held, cards = self.held_by(place), self.open_to(place)
            if place != ASIDE and len(held) == size < len(cards):
                clue = say("full", who=Seat(place), size=size)
                self._rule_out(place, set(cards) - set(held), *self.why_there(held), clue)
                return True
        return False
