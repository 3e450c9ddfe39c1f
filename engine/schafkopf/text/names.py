"""What cards, suits and games are called, in each language and for each deck."""

from schafkopf.cards import Card, Pattern, Rank, Suit
from schafkopf.rules.contracts import JACK_OF_DIAMONDS, Contract, Kind, Level
from schafkopf.rules.order import TRUMP, Group
from schafkopf.text.catalogue import Language
from schafkopf.text.grammar import Noun, inflect

_BAVARIAN_SUITS = ("Eichel", "Gras", "Herz", "Schellen")
_SUITS = {
    ("en", "german"): _BAVARIAN_SUITS,
    ("de", "german"): _BAVARIAN_SUITS,
    ("en", "french"): ("clubs", "spades", "hearts", "diamonds"),
    ("de", "french"): ("Kreuz", "Pik", "Herz", "Karo"),
}


def _english(*words: str) -> tuple[Noun, ...]:
    named = (*words, "nine", "eight", "seven")
    return (
        *(Noun(word, plural=f"{word}s" if word.islower() else word) for word in named),
        Noun("six", plural="sixes"),
        Noun("five", plural="fives"),
    )


def _german(ace: Noun, ober: Noun, unter: Noun) -> tuple[Noun, ...]:
    numbers = ("Neun", "Acht", "Sieben", "Sechs", "Fünf")
    plurals = ("Neuner", "Achter", "Siebener", "Sechser", "Fünfer")
    return (
        ace,
        Noun("Zehn", "f", "Zehner"),
        Noun("König", "m", "Könige"),
        ober,
        unter,
        *(Noun(word, "f", many) for word, many in zip(numbers, plurals, strict=True)),
    )


_RANKS = {
    ("en", "german"): _english("sow", "ten", "king", "Ober", "Unter"),
    ("en", "french"): _english("ace", "ten", "king", "queen", "jack"),
    ("de", "german"): _german(
        Noun("Sau", "f", "Sauen"), Noun("Ober", "m", "Ober"), Noun("Unter", "m", "Unter")
    ),
    ("de", "french"): _german(
        Noun("Ass", "n", "Asse"), Noun("Dame", "f", "Damen"), Noun("Bube", "m", "Buben", weak=True)
    ),
}


def _alike(name: Noun) -> dict[Language, Noun]:
    return {"en": name, "de": name}


_GAMES: dict[Kind, dict[Language, Noun]] = {
    Kind.SAUSPIEL: _alike(Noun("Sauspiel", "n")),
    Kind.BETTEL: _alike(Noun("Bettel", "m")),
    Kind.FARBGEIER: _alike(Noun("Farbgeier", "m")),
    Kind.FARBWENZ: _alike(Noun("Farbwenz", "m")),
    Kind.GEIER: _alike(Noun("Geier", "m")),
    Kind.WENZ: _alike(Noun("Wenz", "m")),
    Kind.SOLO: _alike(Noun("Solo", "n")),
    Kind.SIE: _alike(Noun("Sie", "m")),
    Kind.RAMSCH: _alike(Noun("Ramsch", "m")),
    Kind.HOCHZEIT: _alike(Noun("Hochzeit", "f")),
    Kind.MUSS: {"en": Noun("Muss"), "de": Noun("Muss-Spiel", "n")},
    Kind.CALL: {"en": Noun("partner game"), "de": Noun("Partnerspiel")},
    Kind.JACK: {"en": Noun("jack-of-diamonds game"), "de": Noun("Spiel mit dem Karo-Buben")},
    Kind.ALONE: {"en": Noun("game alone"), "de": Noun("Alleinspiel")},
    Kind.LEASTER: {"en": Noun("leaster"), "de": Noun("Leaster", "m")},
}
_UNTER_GAME = {"en": "Schellen Unter game", "de": "Spiel mit dem Schellen-Unter"}


def suit_name(group: Group, language: Language, pattern: Pattern, singular: bool = False) -> str:
    """`singular` gives the form that goes before a noun: "a spade lead"."""
    if group is TRUMP:
        return "Trumpf" if language == "de" else "trump"
    name = _SUITS[language, pattern][group - Suit.EICHEL]
    return name.removesuffix("s") if singular and name.islower() else name


def rank_name(rank: Rank, language: Language, pattern: Pattern) -> Noun:
    return _RANKS[language, pattern][rank - Rank.ACE]


def card_name(card: Card, language: Language, pattern: Pattern) -> Noun:
    rank, suit = rank_name(card.rank, language, pattern), suit_name(card.suit, language, pattern)
    if language == "de":
        return rank._replace(word=f"{suit}-{rank.word}")
    return Noun(f"{rank.word} of {suit}" if pattern == "french" else f"{suit} {rank.word}")


def called_name(card: Card, language: Language, pattern: Pattern) -> Noun:
    """A called card by its rank alone: "called sow", "Rufsau"."""
    rank = rank_name(card.rank, language, pattern)
    if language == "en":
        return Noun(f"called {rank.word}")
    return rank._replace(word="Rufsau" if rank.word == "Sau" else f"Ruf-{rank.word}")


def level_name(level: Level, language: Language) -> Noun:
    name = _GAMES[level.kind][language]
    return name._replace(word=f"{name.word} Tout") if level.tout else name


def contract_name(contract: Contract, language: Language, pattern: Pattern) -> Noun:
    game = level_name(contract.level, language)
    if contract.definition.partner_card == JACK_OF_DIAMONDS and pattern == "german":
        return Noun(_UNTER_GAME[language])
    if contract.called:
        called = inflect(card_name(contract.called, language, pattern), language, "the", case=2)
        return game._replace(word=f"{game.word} {'mit' if language == 'de' else 'with'} {called}")
    if contract.suit is None:
        return game
    suit = suit_name(contract.suit, language, pattern, singular=True)
    kind = game.word.removeprefix("Farb")
    joint = "-" if language == "de" else " "
    return game._replace(word=suit + joint + kind[0].upper() + kind[1:])
