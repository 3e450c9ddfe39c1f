"""What a player can do, and how it is written down."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from schafkopf.cards import Card, Cards, Pattern, parse_card, parse_cards, spell
from schafkopf.rules.contracts import LEVELS_BY_CODE, Contract, Level, parse_contract

UNSEEN = "??"
"""How a face-down card is written by someone who did not see it."""


class Phase(StrEnum):
    DOUBLING = "doubling"
    OFFERING = "offering"
    """Everyone is asked, whatever he holds, so that being asked gives nothing away."""
    AUCTION = "auction"
    """Volunteering and bidding, or picking."""
    TAKING = "taking"
    """Who takes the offered trump."""
    GIVING_BACK = "giving-back"
    ANNOUNCING = "announcing"
    """The declarer names the game, or the picker calls."""
    BURYING = "burying"
    UNDER = "under"
    KONTRA = "kontra"
    """Kontra and Retour, or cracking."""
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Pass:
    """No to whatever is asked: a double, a game, the blind, a bid or a Kontra."""


@dataclass(frozen=True, slots=True)
class Double:
    pass


@dataclass(frozen=True, slots=True)
class Offer:
    """Offering one's only trump for a Hochzeit."""

    card: Card | None
    """None for those who did not see it."""


@dataclass(frozen=True, slots=True)
class Take:
    """Taking the offered trump."""


@dataclass(frozen=True, slots=True)
class GiveBack:
    card: Card | None


@dataclass(frozen=True, slots=True)
class Volunteer:
    """Saying "I want to play"."""


@dataclass(frozen=True, slots=True)
class Pick:
    blitz: Cards = ()
    """The two queens that the picker shows before he sees the blind, to double the hand."""


BLITZES = {"black": Pick(parse_cards("QC QS")), "red": Pick(parse_cards("QH QD"))}


@dataclass(frozen=True, slots=True)
class Bid:
    level: Level


@dataclass(frozen=True, slots=True)
class Hold:
    """Saying "I play myself"."""


@dataclass(frozen=True, slots=True)
class Announce:
    contract: Contract
    under: bool = False


@dataclass(frozen=True, slots=True)
class Bury:
    cards: Cards
    """Empty for those who did not see them."""


@dataclass(frozen=True, slots=True)
class LayUnder:
    card: Card | None


@dataclass(frozen=True, slots=True)
class Kontra:
    """The next doubling call: Kontra, Retour and so on, or a crack and a recrack."""


@dataclass(frozen=True, slots=True)
class Play:
    card: Card | None
    """None for the under card, to those who did not see it."""


Action = (
    Pass
    | Double
    | Volunteer
    | Pick
    | Bid
    | Hold
    | Announce
    | Bury
    | LayUnder
    | Offer
    | Take
    | GiveBack
    | Kontra
    | Play
)


class Move(NamedTuple):
    seat: int
    phase: Phase
    action: Action


_WORDS: dict[str, Action] = {
    "pass": Pass(),
    "double": Double(),
    "play": Volunteer(),
    "pick": Pick(),
    "hold": Hold(),
    "take": Take(),
    "kontra": Kontra(),
    **{f"blitz {colour}": pick for colour, pick in BLITZES.items()},
}
_CODES = {action: word for word, action in _WORDS.items()}


def spell_card(card: Card | None, pattern: Pattern) -> str:
    return card.code(pattern) if card else UNSEEN


def read_card(code: str) -> Card | None:
    return None if code.strip() == UNSEEN else parse_card(code)


def action_code(action: Action, pattern: Pattern = "german") -> str:
    match action:
        case Play(card):
            return spell_card(card, pattern)
        case Bid(level):
            return f"bid {level.code}"
        case Announce(contract, under):
            return f"announce {contract.code}" + (" under" if under else "")
        case Bury(cards):
            return f"bury {spell(cards, pattern)}".strip()
        case LayUnder(card):
            return f"under {spell_card(card, pattern)}"
        case Offer(card):
            return f"offer {spell_card(card, pattern)}"
        case GiveBack(card):
            return f"return {spell_card(card, pattern)}"
    return _CODES[action]


def cards_of(action: Action | None) -> Cards:
    match action:
        case Play(Card() as card) | LayUnder(Card() as card):
            return (card,)
        case Offer(Card() as card) | GiveBack(Card() as card):
            return (card,)
        case Bury(cards):
            return cards
    return ()


def parse_action(code: str) -> Action:
    """The reverse of `action_code`. Raises `ValueError` for anything else."""
    match code.lower().split():
        case [word] if word in _WORDS:
            return _WORDS[word]
        case ["blitz", colour] if colour in BLITZES:
            return BLITZES[colour]
        case ["bid", level] if level in LEVELS_BY_CODE:
            return Bid(LEVELS_BY_CODE[level])
        case ["announce", contract, *rest] if rest in ([], ["under"]):
            return Announce(parse_contract(contract), under=bool(rest))
        case ["bury", *cards]:
            return Bury(parse_cards(" ".join(cards)))
        case ["under", card]:
            return LayUnder(read_card(card))
        case ["offer", card]:
            return Offer(read_card(card))
        case ["return", card]:
            return GiveBack(read_card(card))
        case [card]:
            return Play(read_card(card))
    raise ValueError(f"{code[:40]!r} is not a move")
