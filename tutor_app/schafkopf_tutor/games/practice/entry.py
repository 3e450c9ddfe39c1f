"""Cards that the learner enters himself. What he typed is kept as it is, mistakes included."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from schafkopf.cards import Card, Cards, Pattern
from schafkopf.records.typed_cards import TypedCard, typed_cards
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.games.practice.arrangement import Layout

BLIND, BURY, TRICK = "blind", "bury", "trick"
MAX_TYPED = 300
_QUOTED = 30


@dataclass(frozen=True)
class Entry:
    """A place is the blind, or a hand: ``0`` the learner's, ``1`` the next to his left …

    The seats in its statements are counted from the learner too.
    """

    rules: Rules
    typed: Mapping[str, str]
    pattern: Pattern | None = None
    """The deck that the learner sees, if it is not the table's own."""
    rooms: Mapping[str, int] | None = None
    """Other places than those of a whole deal, such as `TRICK`, and how many cards each takes."""

    @property
    def places(self) -> tuple[str, ...]:
        if self.rooms:
            return tuple(self.rooms)
        seats = tuple(map(str, range(self.rules.seats)))
        return (*seats, BLIND) if self.rules.has_blind else seats

    def room(self, place: str) -> int:
        if self.rooms:
            return self.rooms[place]
        return self.rules.blind_size if place == BLIND else self.rules.hand_size

    def cards(self, place: str) -> Cards:
        """Those that could be read, belong to the deck and stand in no earlier place."""
        return tuple(card for card, holder in self.holders.items() if holder == place)

    @cached_property
    def holders(self) -> Mapping[Card, str]:
        holders: dict[Card, str] = {}
        for place in self.places:
            for _, card, _ in self._pieces(place):
                if card and card in self.rules.deck:
                    holders.setdefault(card, place)
        return holders

    def mistakes(self, place: str) -> list[Statement]:
        if len(self.typed.get(place, "")) > MAX_TYPED:
            return [_mistake("too-long", place, most=MAX_TYPED)]
        found, seen = [], set()
        for text, card, doubt in self._pieces(place):
            if doubt:
                found.append(_mistake("doubt", place, why=doubt))
            elif card is None:
                found.append(_mistake("no-card", place, code=text[:_QUOTED]))
            elif card not in self.rules.deck:
                found.append(_mistake("not-in-deck", place, card=card))
            elif self.holders[card] != place:
                other = place_name(self.holders[card])
                found.append(_mistake("elsewhere", place, card=card, other=other))
            elif card in seen:
                found.append(_mistake("twice", place, card=card))
            seen.add(card)
        if (count := len(self.cards(place))) > self.room(place):
            found.append(_mistake("too-many", place, count=count, most=self.room(place)))
        return found

    def tapped(self, card: Card, place: str) -> "Entry":
        """A card that is entered is taken out; any other goes to `place`, if that has room."""
        typed = dict(self.typed)
        if card in self.holders:
            for other in self.places:
                pieces = self._pieces(other)
                if any(it.card == card for it in pieces):
                    typed[other] = " ".join(it.text for it in pieces if it.card != card)
        elif len(self.cards(place)) < self.room(place):
            typed[place] = f"{typed.get(place, '')} {card.code(self._seen)}".strip()
        return replace(self, typed=typed)

    def next_open(self, place: str) -> str:
        """`place` while it has room, and then the next that has. A trick or a bury is chosen."""
        if not {TRICK, BURY}.isdisjoint(self.places):
            return place
        at = self.places.index(place)
        around = self.places[at:] + self.places[:at]
        return next((it for it in around if len(self.cards(it)) < self.room(it)), place)

    def layout(self, seat: int) -> Layout:
        """With the learner at `seat`. Only for an entry without mistakes."""
        seats = self.rules.seats
        hands = tuple(self.cards(str((at - seat) % seats)) for at in range(seats))
        return Layout(self.rules, hands, self.cards(BLIND))

    @property
    def _seen(self) -> Pattern:
        return self.pattern or self.rules.pattern

    def _pieces(self, place: str) -> list[TypedCard]:
        texts = {at: self.typed.get(at, "")[:MAX_TYPED] for at in self.places}
        return typed_cards(texts[place], self._seen, beside=", ".join(texts.values()))


def place_name(place: str) -> Statement:
    if not place.isdecimal():
        return Statement(f"practice.the-{place}")
    return Statement("practice.own-hand" if place == "0" else "practice.hand", who=Seat(int(place)))


def _mistake(name: str, place: str, **facts: Fact) -> Statement:
    return Statement(f"practice.typed-{name}", place=place_name(place), **facts)
