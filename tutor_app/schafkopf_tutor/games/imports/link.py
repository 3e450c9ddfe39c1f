"""The code in a link that gives a friend the same cards: rules, cards and seat, nothing else."""

import json
from typing import NamedTuple

from schafkopf.cards import ALL_CARDS
from schafkopf.records.completion import completions
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import changed_options, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.imports.codes import decode, encode

PARAMETER = "cards"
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
    return encode(head.encode() + b"\0" + bytes(_BYTES[card] for card in setup.known_cards))


def read_deal_code(code: str) -> Invitation:
    """Raises `RuleError`."""
    return decode(code, _invitation)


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
