"""Small positions, written out."""

from schafkopf.cards import parse_card, parse_cards
from schafkopf.rules.actions import Pass, Phase, parse_action
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.duties import Turn, card_refusal
from schafkopf.rules.game import Game
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import Setup
from tests.support.games import deal_of

HANDS = (
    "EO GO HA HZ G7 E7 SA S7",
    "HO EU HK EA EZ GK S8 S9",
    "SO GU H9 GA GZ G9 G8 SK",
    "HU SU H8 H7 EK E9 E8 SZ",
)
"""Seat 0 can call the Gras sow, of which suit seat 2 holds four, or the Eichel sow of seat 1."""
FIVE_HANDS = (
    "QC QS AD 10D 7S 7C",
    "QH JC KD AC 10C 8H",
    "QD JS 9D AS 10S 9H",
    "JH JD 8D KC KS AH",
    "7D 9C 8C 9S 10H KH",
)
BLIND = "8S 7H"


def dealt(hands=HANDS, preset="schafkopf", blind="", pot=0, **options):
    rules = load_rules(preset, options)
    return Deal.start(Setup(rules, tuple(map(parse_cards, hands)), parse_cards(blind), pot))


def sheepshead(**options):
    return dealt(FIVE_HANDS, "sheepshead", BLIND, **options)


def bidding(hand, seat=0, preset="schafkopf", **options):
    """The view of `seat`, who holds `hand`, when all before him have passed in the auction."""
    rules, own = load_rules(preset, options), parse_cards(hand)
    rest, size = tuple(card for card in rules.deck if card not in own), rules.hand_size
    hands = [rest[other * size : (other + 1) * size] for other in range(rules.seats - 1)]
    blind = rest[len(hands) * size :]
    hands.insert(seat, own)
    deal = Deal.start(Setup(rules, tuple(hands), blind))
    while (deal.phase, deal.to_move) != (Phase.AUCTION, seat):
        deal = deal.apply(Pass())
    return deal.view(seat)


def after(deal, moves):
    """`moves` are action codes, separated by commas."""
    return deal.apply_all(parse_action(code) for code in moves.split(",") if code)


def refusal_of(deal, move):
    refusal = deal.refusal(parse_action(move))
    return refusal and refusal.id


def judge(contract, hand, card, led=None, preset="schafkopf", options=None, **turn):
    """The refusal of `card` from `hand`, when the card `led` lies on the table."""
    game = Game(load_rules(preset, options), parse_contract(contract))
    group = game.order.group(parse_card(led)) if led else None
    return card_refusal(Turn(game, parse_cards(hand), group, **turn), parse_card(card))


def tout_on_lead():
    """Any high trump wins this Herz Solo Tout; leading the Herz seven loses it at once."""
    hands = [
        "EO GO HO SO EU GU HU H7",
        "SU HA EA EZ EK E9 E8 E7",
        "HZ HK GA GZ GK G9 G8 G7",
        "H9 H8 SA SZ SK S9 S8 S7",
    ]
    return deal_of(hands=hands, contract="solo-H-tout", declarer=0, options={"max_kontras": 0})
