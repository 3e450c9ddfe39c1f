"""The odds worth knowing at a table, each with what it means there."""

from collections.abc import Container
from fractions import Fraction
from typing import NamedTuple

from schafkopf.cards import Card, Cards, Rank, Suit
from schafkopf.knowledge import odds
from schafkopf.rules.game import usual_game
from schafkopf.rules.ruleset import Rules
from schafkopf.text import formats
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording


class Bar(NamedTuple):
    label: str
    chance: Fraction
    stressed: bool
    """The sentence beside the chart is about this bar."""


class Chart(NamedTuple):
    id: str
    title: str
    axis: str
    meaning: str
    bars: tuple[Bar, ...]


def charts(words: Wording, rules: Rules) -> tuple[Chart, ...]:
    return _picking(words, rules) if rules.has_picking else _bidding(words, rules)


def percent(chance: Fraction, language: Language, sign: bool = True) -> str:
    places = 2 if 100 * chance < 1 else 1
    if sign:
        return formats.percent(float(chance), language, places)
    return formats.number(float(100 * chance), language, places)


def _bidding(words: Wording, rules: Rules) -> tuple[Chart, ...]:
    trumps, unter = odds.trumps_in_hand(rules), odds.in_hand(rules, _all(Rank.UNTER))
    suit = len(usual_game(rules).order.side_suits[Suit.EICHEL])
    follow = {held: odds.all_follow(rules, suit - held) for held in (1, 2, 3)}
    together = odds.in_one_hand(rules, 2)
    split = (
        Bar(words("odds.apart"), 1 - together, False),
        Bar(words("odds.together"), together, True),
    )
    return (
        _chart(
            words,
            "trumps",
            _counts(trumps, range(5, len(trumps))),
            usual=trumps[3] + trumps[4],
            many=odds.at_least(5, trumps),
            sie=formats.number(float(1 / odds.sie(rules)), words.language),
        ),
        _chart(
            words,
            "follow",
            tuple(Bar(str(held), chance, held == 1) for held, chance in follow.items()),
            one=follow[1],
            three=follow[3],
        ),
        _chart(words, "unter", _counts(unter, (2, 3, 4)), many=odds.at_least(2, unter)),
        _chart(words, "split", split, together=together),
    )


def _picking(words: Wording, rules: Rules) -> tuple[Chart, ...]:
    trumps, queens = odds.trumps_in_hand(rules), _all(Rank.OBER)
    held_queens = odds.in_hand(rules, queens)
    gains = tuple(
        odds.at_least(1, odds.trumps_in_blind(rules, held)) for held in range(len(trumps))
    )
    return (
        _chart(
            words,
            "pick",
            _counts(trumps, range(4, len(trumps))),
            mean=formats.number(float(odds.mean(trumps)), words.language, 1),
            usual=trumps[2] + trumps[3],
            many=odds.at_least(4, trumps),
        ),
        _chart(
            words,
            "queens",
            _counts(held_queens, range(1, len(held_queens))),
            some=odds.at_least(1, held_queens),
            black=odds.in_hand(rules, queens[:2])[2],
        ),
        _chart(
            words,
            "blind",
            _counts(gains, (4,)),
            gain=gains[4],
            points=formats.number(float(odds.mean_blind_points(rules)), words.language, 1),
        ),
    )


def _all(rank: Rank) -> Cards:
    return tuple(Card(suit, rank) for suit in Suit)


def _counts(chances: tuple[Fraction, ...], stressed: Container[int]) -> tuple[Bar, ...]:
    return tuple(Bar(str(count), it, count in stressed) for count, it in enumerate(chances))


def _chart(words: Wording, id: str, bars: tuple[Bar, ...], **figures: Fraction | str) -> Chart:
    facts = {
        name: value if isinstance(value, str) else percent(value, words.language)
        for name, value in figures.items()
    }
    title, axis = words(f"odds.{id}-title"), words(f"odds.{id}-axis")
    return Chart(id, title, axis, words(f"odds.{id}", **facts), bars)
