"""A table: its rules, and deals, hands and tricks under them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from schafkopf.cards import Cards, Pattern
from schafkopf.notebook.arguments import (
    bad_argument,
    check_choice,
    check_text,
    check_whole_number,
    plain_words,
    read_cards,
    reader_at,
    words_at,
)
from schafkopf.notebook.deals import Deal
from schafkopf.notebook.errors import worded
from schafkopf.notebook.lone_hand import LoneHand, Place
from schafkopf.notebook.picture import Drawable, Part, Text
from schafkopf.notebook.pieces import Trick
from schafkopf.notebook.rows import card_row
from schafkopf.rules import deal
from schafkopf.rules.actions import Announce
from schafkopf.rules.conflicts import option_conflicts
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.muss import never_allowed
from schafkopf.rules.presets import DEFAULT_PRESET, changed_options, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import check_cards, shuffle
from schafkopf.rules.tricks import trick_of
from schafkopf.text.catalogue import Language


class Table(Drawable):
    """A preset such as ``"sheepshead"``, with changed `options` as records name them.

    `language`, `pattern` (the cards drawn) and `names` (by seat) only change what is shown.
    """

    def __init__(
        self,
        rules: str = DEFAULT_PRESET,
        *,
        options: Mapping[str, Any] | None = None,
        language: Language = "en",
        pattern: Pattern | None = None,
        names: Sequence[str] | None = None,
    ) -> None:
        with worded(plain_words(language)):
            check_text("rules", rules)
            if not isinstance(options, Mapping | None):
                raise bad_argument("options", options, Statement("api.expected-mapping"))
            self._rules = load_rules(rules.strip().lower(), options)
            for conflict in option_conflicts(self._rules.options):
                raise RuleError(conflict)
            self._words = words_at(self._rules, language, pattern, names)
            self._read = reader_at(self._rules, self._words)

    @property
    def seats(self) -> int:
        """How many play. Seat 0 is forehand, and the others follow clockwise."""
        return self._rules.seats

    def deal(self, seed: int) -> Deal:
        """Shuffle and deal. A seed gives the same cards as in the app, on every machine."""
        with worded(self._words):
            check_whole_number("seed", seed)
        return Deal(self._words, deal.Deal.start(shuffle(self._rules, int(seed))))

    def hand(
        self,
        cards: str | Iterable[str],
        *,
        contract: str | None = None,
        seat: int | None = None,
        declarer: int | None = None,
        trick: str | Iterable[str] = (),
        called_suit_led: bool = False,
        bury: str | Iterable[str] = (),
    ) -> LoneHand:
        """Any cards, sorted for `contract`, or by the table's everyday trumps.

        The other arguments say where the hand stands, for the questions that it answers.
        """
        with worded(self._words):
            game, held = self._game(contract), self._cards("cards", cards)
            laid, buried = self._cards("trick", trick), self._cards("bury", bury)
            check_cards(self._rules, (*held, *laid, *buried))
            if len(laid) >= self.seats:
                raise RuleError(Statement("api.full-trick", most=self.seats - 1))
            check_choice("seat", seat, (*range(self.seats), None))
            check_choice("declarer", declarer, (*range(self.seats), None))
        seat = len(laid) if seat is None else int(seat)
        place = Place(game if contract else None, seat, declarer, laid, called_suit_led, buried)
        return LoneHand(replace(self._words, me=seat), self._rules, game.order, held, place)

    def trick(
        self, cards: str | Iterable[str], *, contract: str | None = None, leader: int = 0
    ) -> Trick:
        """The trick in which `cards` fall in this order, the first from seat `leader`."""
        with worded(self._words):
            check_choice("leader", leader, range(self.seats))
            played = self._cards("cards", cards)
            if len(played) > self.seats:
                raise RuleError(Statement("api.long-trick", found=len(played), seats=self.seats))
            game = self._game(contract)
            return Trick(self._words, self._rules, game.order, trick_of(game, played, leader))

    def _cards(self, name: str, given: str | Iterable[str]) -> Cards:
        return read_cards(self._rules, self._words, name, given)

    def _game(self, code: str | None) -> Game:
        if code is None:
            return usual_game(self._rules)
        check_text("contract", code)
        contract = self._read.contract(code)
        is_unannounced = contract in (self._rules.usual_contract, self._rules.offered_contract)
        if not is_unannounced and (refusal := never_allowed(self._rules, Announce(contract))):
            raise RuleError(refusal)
        return Game(self._rules, contract)

    def _parts(self) -> Iterator[Part]:
        rules, words = self._rules, self._words
        yield Text(words("api.table", rules=rules.preset, seats=rules.seats), bold=True)
        yield from (Text(f"{name}: {value}") for name, value in changed_options(rules).items())
        yield card_row(words("api.trumps"), usual_game(rules).order.trumps)
