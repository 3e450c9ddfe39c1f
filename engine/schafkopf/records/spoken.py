"""Games as German players name them: "Mit der Grün-Ass", "Schelln-Wenz", "Herzsolo Tout"."""

import re
import unicodedata
from contextlib import suppress
from typing import Any

from schafkopf.cards import Card, Rank, Suit
from schafkopf.rules.contracts import (
    DEFINITIONS,
    Contract,
    Kind,
    UnknownContractError,
    parse_contract,
)
from schafkopf.rules.refusals import problem

_LONGEST_NAME = 60
_SOWS = {
    "alten?|oiden?": Suit.EICHEL,
    "blauen?": Suit.GRAS,
    "kugel|pumpe|bumbe?l": Suit.SCHELLEN,
}
_MARRIAGE = "hochzeit|heirat|marriage"
_MEANINGS: dict[str, Suit | Rank | Kind | str | None] = {
    **_SOWS,
    "eiche?l": Suit.EICHEL,
    # The umlaut may be spelled out, or garbled by an earlier editor.
    "gras|gr.{1,3}?n|laub|blatt": Suit.GRAS,
    "herz|rot": Suit.HERZ,
    "schell(?:e?n)?": Suit.SCHELLEN,
    "rufspiel|sauspiel|sau|ass?": Kind.SAUSPIEL,
    "farbwenz": Kind.FARBWENZ,
    "farbgeier": Kind.FARBGEIER,
    "(?:farb)?solo": Kind.SOLO,
    "wenz": Kind.WENZ,
    "geier": Kind.GEIER,
    "bettel": Kind.BETTEL,
    "ramsch": Kind.RAMSCH,
    "sie": Kind.SIE,
    _MARRIAGE: Kind.HOCHZEIT,
    "tout": "tout",
    "muss(?:-?spiel)?": "muss",
    "zehn(?:er)?|10": Rank.TEN,
    "k(?:ö|oe)nig": Rank.KING,
    r"mit|auf|der|die|das|de[nm]|ein(?:en)?|[\W_]": None,
}
_WORD = re.compile("|".join(f"({words})" for words in _MEANINGS))
_BY_GROUP = dict(enumerate(_MEANINGS.values(), start=1))
_WITH_SUIT = {game.suitless: kind for kind, game in DEFINITIONS.items() if game.suitless}
_FOREIGN_GAMES = re.compile(
    r"brett|ouvert|offen|schieber|habicht|spatz|k[öo]e?nig|keni"
    r"|eisenbahner|rufsolo|haxn|null|grand|mittler|schwanzer|moster"
)
"""Games, and variants of ours, that other tables play."""


def is_foreign_game(name: str) -> bool:
    return bool(_FOREIGN_GAMES.search(name[:_LONGEST_NAME].casefold()))


def names_an_offered_game(name: str) -> bool:
    """Whatever else it says, such as who the partner is."""
    return bool(re.search(_MARRIAGE, name[:_LONGEST_NAME].casefold()))


def parse_game(name: str) -> Contract:
    """Raises `RuleError` unless every word is known, and together they name one game."""
    name = name.strip()[:_LONGEST_NAME]
    with suppress(UnknownContractError):
        if (coded := parse_contract(name)).definition.pattern == "french":
            raise problem("needs-a-record", name=name)
        return coded
    text = unicodedata.normalize("NFC", name).casefold()
    found = [word for word in _WORD.finditer(text) if word.lastindex]
    meanings = [_BY_GROUP[word.lastindex or 0] for word in found]
    suits = {it for it in meanings if isinstance(it, Suit)}
    kinds = {it for it in meanings if isinstance(it, Kind)}
    if not kinds and any((word.lastindex or 0) <= len(_SOWS) for word in found):
        kinds = {Kind.SAUSPIEL}
    ranks = {it for it in meanings if isinstance(it, Rank)}
    if "muss" in meanings and not kinds:
        kinds = {Kind.SAUSPIEL}
    if suits:
        kinds = {_WITH_SUIT.get(kind, kind) for kind in kinds}
    if "".join(word[0] for word in found) != text or len(kinds) != 1 or len(suits) > 1:
        raise problem("foreign-game", name=name)
    is_call = kinds == {Kind.SAUSPIEL} and suits and "tout" not in meanings
    if is_call and "muss" in meanings and len(ranks) <= 1:
        return Contract(Kind.MUSS, card=Card(suits.pop(), next(iter(ranks), Rank.ACE)))
    if ranks:
        raise problem("foreign-game", name=name)
    contract = Contract(kinds.pop(), next(iter(suits), None), "tout" in meanings)
    definition = contract.definition
    if definition.names_suit and not suits:
        raise problem("game-needs-suit", name=name)
    has_stray_suit = suits and not definition.names_suit
    if has_stray_suit or (contract.tout and not definition.has_tout):
        raise problem("foreign-game", name=name)
    return contract


def options_for(contract: Contract, is_short: bool) -> dict[str, Any]:
    """The least that must change at the default table for this game to be played there."""
    options: dict[str, Any] = {"deck": "short"} if is_short else {}
    if contract.definition.is_extra:
        options["extra_games"] = [contract.kind.value]
    if not contract.has_sides or contract.definition.is_forced:
        options["all_pass"] = contract.kind.value
    return options
