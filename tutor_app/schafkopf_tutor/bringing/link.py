"""The code in a link that gives a friend the same cards: rules, cards and seat, nothing else."""

import json
import re
import zlib
from base64 import b32decode, b32encode
from typing import NamedTuple

from schafkopf.cards import ALL_CARDS
from schafkopf.records.completion import completions
from schafkopf.rules.deal import Deal
from schafkopf.rules.dealing import Setup
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import changed_options, load_rules
from schafkopf.rules.refusals import RuleError

PARAMETER = "cards"
VERSION = 1
# Chat programs take the punctuation after a link for part of it.
_CODE = re.compile(r"(\d{1,4})-([a-z2-7]{1,2000})[\W_]*", re.IGNORECASE | re.ASCII)
_IN_ADDRESS = re.compile(rf"[?&]{PARAMETER}=([^&\s]+)")
_LONGEST_MESSAGE = 2000
_CHECK_BYTES = 4
_BYTES = {card: 16 * card.suit + card.rank for card in ALL_CARDS}
_CARDS = {byte: card for card, byte in _BYTES.items()}


class Invitation(NamedTuple):
    setup: Setup
    seat: int


def invitation_to(deal: Deal, seat: int) -> Invitation | None:
    """None before the deal is over, and if it is not certain how the cards lay."""
    try:
        fitting = completions(deal) if deal.is_over else []
    except RuleError:
        return None
    if len(fitting) != 1:
        return None
    whole = fitting[0].setup
    return Invitation(Setup(whole.rules, whole.hands, whole.blind), seat)


def link_code(invitation: Invitation) -> str:
    setup, seat = invitation
    head = json.dumps(
        [seat, setup.rules.preset, changed_options(setup.rules)], separators=(",", ":")
    )
    body = head.encode() + b"\0" + bytes(_BYTES[card] for card in setup.known_cards)
    return f"{VERSION}-{b32encode(body + _check(body)).decode().rstrip('=').lower()}"


def code_in(text: str) -> str | None:
    """The code in a pasted link, whichever installation its address names."""
    found = _IN_ADDRESS.search(text[:_LONGEST_MESSAGE])
    return found[1] if found else None


def read_code(code: str) -> Invitation:
    """Raises `RuleError`."""
    found = _CODE.fullmatch("".join(code.split()))
    if found and int(found[1]) > VERSION:
        raise RuleError(Statement("sharing.newer"))
    try:
        if found and int(found[1]) == VERSION:
            data = b32decode(found[2] + "=" * (-len(found[2]) % 8), casefold=True)
            body, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
            if check == _check(body):
                return _invitation(body)
    except RuleError:
        # It is whole, so its rules are ones that a later version has added.
        raise RuleError(Statement("sharing.newer")) from None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise RuleError(Statement("sharing.mangled"))


def _invitation(body: bytes) -> Invitation:
    head, _, rest = body.partition(b"\0")
    seat, preset, options = json.loads(head)
    rules, cards = load_rules(preset, options), tuple(_CARDS[byte] for byte in rest)
    if len(cards) != len(rules.deck):
        raise ValueError("not a whole deck")
    size = rules.hand_size
    hands = tuple(cards[at * size : (at + 1) * size] for at in range(rules.seats))
    setup = Setup(rules, hands, cards[rules.seats * size :])
    return Invitation(setup, range(rules.seats).index(seat))


def _check(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECK_BYTES)
