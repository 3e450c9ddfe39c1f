"""Which game a hand may announce, whom it may call, and what it may bury."""

from schafkopf.cards import Card, Cards, Rank, Suit, parse_cards
from schafkopf.rules import exchange
from schafkopf.rules.actions import Announce
from schafkopf.rules.contracts import Contract, Level, Named, contracts_at
from schafkopf.rules.facts import Fact, Statement, in_words
from schafkopf.rules.game import Game, sie_cards, usual_game
from schafkopf.rules.refusals import Rule
from schafkopf.rules.ruleset import Partnering, Rules

PARTNER_TRUMPS = parse_cards("7D 8D 9D KD 10D AD JD JH JS JC QD")
"""In the home game for four, the first of these that the picker lacks is the partner's."""


def announcements(rules: Rules, hand: Cards) -> tuple[Announce, ...]:
    """All that might be announced with `hand` at this table, allowed or not."""
    levels = [Level(kind) for kind in rules.games] if rules.has_picking else rules.ladder
    contracts = [contract for level in levels for contract in _choices(rules, level)]
    return tuple(Announce(contract, needs_under(rules, hand, contract)) for contract in contracts)


def _choices(rules: Rules, level: Level) -> tuple[Contract, ...]:
    if level.definition.named is Named.CARD:
        return tuple(Contract(level.kind, card=card) for card in _callable_cards(rules))
    return contracts_at(level)


def needs_under(rules: Rules, hand: Cards, contract: Contract) -> bool:
    if rules.partnering is not Partnering.CALLED_ACE or contract.card is None:
        return False
    return not usual_game(rules).order.select(hand, contract.card.suit)


def is_gesperrt(rules: Rules, hand: Cards) -> bool:
    """Whether the hand can call no sow."""
    calls = (Announce(rules.calling(sow)) for sow in _callable_cards(rules))
    return all(_hand_refusal(rules, hand, call) for call in calls)


def table_refusal(rules: Rules, call: Announce, least: Level | None = None) -> Statement | None:
    """What forbids an announcement whatever the hand. `least` is what the auction demands."""
    contract = call.contract
    if not _is_played(rules, contract):
        return Rule.GAME_NOT_PLAYED.refuse(game=contract)
    if contract.definition.is_offered:
        return exchange.not_biddable(rules, contract.level)
    ladder = rules.ladder
    if least and contract.level in ladder[: ladder.index(least)]:
        return Rule.GAME_TOO_LOW.refuse(game=contract, level=least)
    called = contract.called
    if called and rules.partnering is not Partnering.LOW_TRUMP:
        if usual_game(rules).order.is_trump(called):
            return refuse_call(Rule.CALLED_CARD_IS_TRUMP, called)
        if called not in _callable_cards(rules):
            return _must_be_ace(rules, called)
    may_go_under = called and called.rank is Rank.ACE and rules.partnering is Partnering.CALLED_ACE
    return Rule.UNDER_NOT_NEEDED.refuse() if call.under and not may_go_under else None


def call_refusal(
    rules: Rules, hand: Cards, call: Announce, least: Level | None = None
) -> Statement | None:
    """The rule that forbids announcing `call` with `hand` (the blind included), or None."""
    refusal = _hand_refusal(rules, hand, call, least)
    if refusal is None or "instead" not in refusal.facts:
        return refusal
    cards = _partner_cards(rules, hand)
    instead = Statement("refusal.call-one-of" if cards else "refusal.call-nobody", cards=cards)
    return Statement(refusal.key, **{**refusal.facts, "instead": instead})


def refuse_call(rule: Rule, called: Card, **facts: Fact) -> Statement:
    """Refuse a called card. Where the hand is known, `call_refusal` adds which to call instead."""
    return rule.refuse(called=called, instead=Statement("refusal.call-another"), **facts)


def _must_be_ace(rules: Rules, called: Card) -> Statement:
    return refuse_call(
        Rule.CALL_MUST_BE_ACE, called, exception=Statement(f"refusal.lower-{rules.partnering}")
    )


def _hand_refusal(
    rules: Rules, hand: Cards, call: Announce, least: Level | None = None
) -> Statement | None:
    if refusal := table_refusal(rules, call, least):
        return refusal
    contract, called = call.contract, call.contract.called
    if not contract.is_played_out and set(hand) != set(sie_cards(rules)):
        return Rule.SIE_NEEDS_THE_CARDS.refuse(cards=sie_cards(rules))
    is_forbidden_alone = contract.is_alone and not rules.may_go_alone
    if is_forbidden_alone and (possible := _partner_cards(rules, hand)):
        return Rule.MUST_CALL.refuse(cards=possible)
    if called is None:
        return None
    if called in hand:
        return refuse_call(Rule.CALLED_CARD_IS_OWN, called)
    if rules.partnering is Partnering.LOW_TRUMP:
        due = next(card for card in PARTNER_TRUMPS if card not in hand)
        return None if called == due else Rule.CALL_IS_FIXED.refuse(due=due)
    suits = _side_suits_held(rules, hand)
    if rules.partnering is Partnering.CALLED_ACE:
        return _ace_call_refusal(rules, suits, called, call.under)
    if called.suit not in suits:
        return refuse_call(Rule.CALL_NEEDS_THE_SUIT, called, suit=called.suit)
    if called.rank is not Rank.ACE and _missing_aces(suits):
        return _must_be_ace(rules, called)
    suit = usual_game(rules).order.members(called.suit)
    due = next(card for card in suit if card not in hand)
    return None if called == due else Rule.CALL_MUST_BE_HIGHEST.refuse(due=due, suit=called.suit)


def bury_size_refusal(rules: Rules, cards: Cards) -> Statement | None:
    if len(set(cards)) == len(cards) == rules.blind_size:
        return None
    return Rule.BURY_TWO.refuse(count=in_words(rules.blind_size))


def bury_refusal(game: Game, hand: Cards, cards: Cards) -> Statement | None:
    if refusal := bury_size_refusal(game.rules, cards):
        return refusal
    for card in cards:
        if card not in hand:
            return Rule.NOT_IN_HAND.refuse(card=card)
    if game.called is None:
        return None
    if game.kept_ace and game.kept_ace in cards:
        return Rule.BURY_KEEPS_ACE.refuse(ace=game.kept_ace, called=game.called)
    held = game.order.select(hand, game.called.suit)
    if game.has_hold_card and held and set(held) <= set(cards):
        return Rule.BURY_KEEPS_HOLD_CARD.refuse(
            called=game.called, suit=game.called.suit, cards=game.order.sort(held)
        )
    return None


def _ace_call_refusal(
    rules: Rules, suits: dict[Suit, Cards], called: Card, under: bool
) -> Statement | None:
    missing = _missing_aces(suits)
    all_aces = len(suits) == len(usual_game(rules).order.side_suits) and not missing
    if called.rank is Rank.TEN:
        return None if all_aces else _must_be_ace(rules, called)
    if called in missing:
        return Rule.UNDER_NOT_NEEDED.refuse() if under else None
    if missing:
        return refuse_call(Rule.CALL_NEEDS_THE_SUIT, called, suit=called.suit)
    if rules.under_only_aces and any(len(cards) > 1 for cards in suits.values()):
        return Rule.UNDER_ONLY_ACES.refuse()
    return None if under else Rule.MUST_GO_UNDER.refuse(called=called, suit=called.suit)


def _partner_cards(rules: Rules, hand: Cards) -> Cards:
    """The cards that `hand` may call."""
    calls = ((call, call.contract.called) for call in announcements(rules, hand))
    return tuple(card for call, card in calls if card and not _hand_refusal(rules, hand, call))


def _side_suits_held(rules: Rules, hand: Cards) -> dict[Suit, Cards]:
    order = usual_game(rules).order
    return {suit: cards for suit in order.side_suits if (cards := order.select(hand, suit))}


def _missing_aces(suits: dict[Suit, Cards]) -> Cards:
    """The aces of the suits that the hand holds without them."""
    aces = (Card(suit, Rank.ACE) for suit in suits)
    return tuple(ace for ace in aces if ace not in suits[ace.suit])


def _callable_cards(rules: Rules) -> Cards:
    suits = usual_game(rules).order.side_suits.values()
    match rules.partnering:
        case Partnering.SOW:
            return tuple(cards[0] for cards in suits)
        case Partnering.CALLED_ACE:
            return tuple(cards[place] for place in (0, 1) for cards in suits)
        case Partnering.HIGHEST_MISSING:
            return tuple(card for cards in suits for card in cards)
        case Partnering.LOW_TRUMP:
            return PARTNER_TRUMPS
    return ()


def _is_played(rules: Rules, contract: Contract) -> bool:
    definition = contract.definition
    if contract.kind not in rules.games or (contract.tout and not definition.has_tout):
        return False
    if definition.named is not Named.CARD:
        return contract in contracts_at(contract.level)
    return contract.card in (
        PARTNER_TRUMPS if rules.partnering is Partnering.LOW_TRUMP else rules.deck
    )
