"""A whole game on one line: its name, who plays it, and every card in the order played."""

import re
from collections import Counter

from schafkopf.cards import LONG_DECK, SHORT_DECK, Card, Cards, spell
from schafkopf.records.entry import Entry
from schafkopf.records.hochzeit import undo_exchange
from schafkopf.records.record import Record
from schafkopf.records.replay import load_deal, play_card
from schafkopf.records.spoken import options_for, parse_game
from schafkopf.records.typed_cards import typed_cards
from schafkopf.rules.contracts import Contract
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.presets import DEFAULT_PRESET, load_rules
from schafkopf.rules.refusals import RuleError, problem
from schafkopf.rules.tricks import Trick

_SEATS = ("0", "1", "2", "3")
_NAME = r'\s*+(?P<game>[^\W\d_][^":{}]{0,60}?)'
_SHAPES = (
    re.compile(_NAME + r"[\s,]von\s++(?P<seat>\d{1,9}+)[\s:,;]*+(?P<cards>[^\"]*+)", re.I),
    re.compile(_NAME + r"(?:\svon\s(?P<seat>[^:\"]{1,40}+))?:(?P<cards>[^\"]*+)", re.I),
)
_PARTNERS = re.compile(
    r"(?:(?:mit|und)\s++(?P<seat>\d{1,9}+)[\s:,;]*+)?"
    r"(?:(?P<offered>[^:]{1,30}?)\sgegen\s(?P<returned>[^:]{1,30}+):)?(?P<cards>.*+)",
    re.I | re.S,
)
"""What may follow the seat of a Hochzeit."""
_LOOKED_AT = 400
_QUOTED = 30
_A_TRICK = 4


def holds_cards(text: str) -> bool:
    # No card has fewer than two characters, and a file may have millions of short lines.
    if len(text) < 2 * _A_TRICK:
        return False
    return sum(bool(it.card or it.doubt) for it in typed_cards(text[:_LOOKED_AT])) >= _A_TRICK


def cards_in(line: int, text: str) -> Cards:
    cards = []
    for typed in typed_cards(text):
        if typed.doubt:
            raise RuleError(typed.doubt)
        if typed.card is None:
            raise problem("not-a-card", line=line, value=typed.text[:_QUOTED])
        cards.append(typed.card)
    return tuple(cards)


def read_one_line(number: int, line: str) -> Entry | None:
    """None for a line that is not meant as such a game."""
    found = next(filter(None, (shape.fullmatch(line) for shape in _SHAPES)), None)
    if not found or not holds_cards(found["cards"]):
        return None
    try:
        contract = parse_game(found["game"])
        seat = _declarer(contract, found["seat"])
        if contract.definition.is_offered:
            return Entry(number, record=_hochzeit(number, contract, seat, found["cards"]))
        play = cards_in(number, found["cards"])
        return Entry(number, record=_played(_dealt(contract, seat, play), play))
    except RuleError as error:
        return Entry(number, error=error)


def _declarer(contract: Contract, seat: str | None) -> int | None:
    if not contract.has_sides:
        if seat is not None:
            raise problem("ramsch-has-no-declarer")
        return None
    if seat is None or seat.strip() not in _SEATS:
        raise problem("declarer-needed")
    return int(seat)


def _dealt(contract: Contract, declarer: int | None, play: Cards) -> Record:
    """With the hands as they were at the first lead."""
    deck = SHORT_DECK if set(play) <= set(SHORT_DECK) else LONG_DECK
    _check_deck(play, deck)
    options = options_for(contract, deck is SHORT_DECK)
    hands = _hands(Game(load_rules(DEFAULT_PRESET, options), contract), play)
    return Record(options=options, hands=hands, contract=contract.code, declarer=declarer)


def _hochzeit(line: int, contract: Contract, seat: int | None, text: str) -> Record:
    told = _PARTNERS.fullmatch(text)
    assert told and seat is not None
    partner = _declarer(contract, told["seat"]) if told["seat"] else None
    play = cards_in(line, told["cards"])
    exchange = cards_in(line, f"{told['offered']}, {told['returned']}") if told["offered"] else ()
    return _played(undo_exchange(_dealt(contract, seat, play), seat, partner, exchange), play)


def _played(start: Record, play: Cards) -> Record:
    deal = load_deal(start)
    for count, card in enumerate(() if deal.is_over else play, start=1):
        deal = play_card(deal, card, Statement("problem.at-card", number=count, card=card))
    return start.model_copy(update={"play": spell(deal.played)})


def _check_deck(play: Cards, deck: Cards) -> None:
    """With one card lost, all later ones would go to the wrong players."""
    for card, count in Counter(play).items():
        if card not in deck:
            raise problem("not-in-deck", card=card)
        if count > 1:
            raise problem("played-twice", card=card)
    if missing := [card for card in deck if card not in play]:
        raise problem("cards-missing", found=len(play), size=len(deck), missing=spell(missing))


def _hands(game: Game, play: Cards) -> tuple[str, ...]:
    hands: list[list[Card]] = [[] for _ in _SEATS]
    trick = Trick(leader=0)
    for card in play:
        trick = trick.add(game, card)
        hands[trick.plays[-1].seat].append(card)
        if len(trick.plays) == len(hands):
            trick = Trick(trick.winner)
    return tuple(spell(game.order.sort(hand)) for hand in hands)
