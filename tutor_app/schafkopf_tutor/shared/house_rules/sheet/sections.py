"""The prose of a rule sheet: those sentences that are true of one table."""

from typing import NamedTuple

from schafkopf.cards import LONG_DECK, Cards
from schafkopf.rules.calls import PARTNER_TRUMPS
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Fact, Statement, in_words
from schafkopf.rules.game import sie_cards
from schafkopf.rules.ruleset import AllPass, Partnering, Rules
from schafkopf_tutor.shared.house_rules.sheet.prices import value_of

_SHEEPSHEAD_PARTNERINGS = (Partnering.CALLED_ACE, Partnering.JACK)


class Item(NamedTuple):
    """One paragraph."""

    sentences: tuple[Statement, ...]
    cards: Cards = ()
    """Drawn after the sentences."""


class Section(NamedTuple):
    title: Statement
    items: tuple[Item, ...]


def _say(name: str, **facts: Fact) -> Statement:
    return Statement(f"sheet.{name}", **facts)


def _item(*sentences: str | Statement | None, cards: Cards = ()) -> Item:
    return Item(tuple(_say(it) if isinstance(it, str) else it for it in sentences if it), cards)


def _section(name: str, *items: Item | None) -> Section:
    return Section(_say(f"{name}-title"), tuple(item for item in items if item))


def _if(applies: object, name: str) -> str | None:
    return name if applies else None


def sections(rules: Rules) -> tuple[Section, ...]:
    """In the order in which a deal runs."""
    middle = _auction_sections(rules) if rules.ladder else _picking_sections(rules)
    match = _item(
        _say("match", games=rules.match_length),
        _if(rules.may_throw_in, "match-passed"),
        "match-tie",
    )
    return (_basics(rules), *middle, _section("match", match))


def _basics(rules: Rules) -> Section:
    missing = any(card not in rules.deck for card in LONG_DECK)
    extra = tuple(card for card in rules.deck if card not in LONG_DECK)
    if not rules.has_blind:
        how = "deal-packets"
    else:
        how = "deal-around-blind" if rules.partnering in _SHEEPSHEAD_PARTNERINGS else "deal-blind"
    deck = "deck-short" if missing else "deck-extra" if extra else "deck-long"
    blind = in_words(rules.blind_size)
    return _section(
        "basics",
        _item(_say(deck, count=len(rules.deck)), cards=extra),
        _item(_say(how, hand=rules.hand_size, packet=rules.first_packet, blind=blind)),
        _item("order-of-play"),
        _item("following", _if(rules.ladder, "last-trick")),
    )


def _auction_sections(rules: Rules) -> tuple[Section, ...]:
    first, second, third, fourth = rules.ladder[:4]
    sie = "sie" if len(rules.deck) == len(LONG_DECK) else "sie-short"
    has_bettel = any(level.definition.goal is Goal.NO_TRICK for level in rules.ladder)
    assert rules.shown_contract is not None
    sie_value = value_of(rules, rules.shown_contract, with_runners=True)
    return (
        _section(
            "auction",
            _item(_say("volunteer", first=first, second=second, third=third, fourth=fourth)),
            _item("contest"),
            _item("announce"),
            _all_pass(rules),
            _item("hochzeit") if rules.offered_contract else None,
        ),
        _section(
            "sow",
            _item("sow-call"),
            _item(
                "sow-duties",
                _if(rules.withhold_sow, "sow-withhold"),
                "sow-discard",
                "sow-run-away" if rules.may_run_away else "sow-no-running",
            ),
        ),
        _section(
            "single",
            _item("single", _if(has_bettel, "bettel")),
            _item("tout-not-bettel" if has_bettel else "tout"),
            _item(_say(sie, count=len(sie_cards(rules)), value=sie_value)),
        ),
        _section(
            "stakes",
            _item(_say("runners", bonus=rules.tariff.bonus)),
            _item(_say("doubling", packet=rules.first_packet), "doubling-counts")
            if rules.doubling
            else None,
            _kontra(rules.max_kontras),
        ),
    )


def _kontra(most: int | None) -> Item:
    if most == 0:
        return _item("kontra-none")
    if most == 1:
        return _item("kontra", "retour-none")
    if most == 2:
        return _item("kontra", "retour", "retour-last")
    more = _say("kontra-limit", most=most) if most else _say("kontra-unlimited")
    return _item("kontra", "retour", more)


def _all_pass(rules: Rules) -> Item:
    tariff = rules.tariff
    match rules.all_pass:
        case AllPass.THROW_IN:
            return _item("throw-in", _if(rules.doubling, "doubles-lapse"))
        case AllPass.POT:
            return _item(_say("pot", stake=tariff.partner), _if(rules.doubling, "doubles-lapse"))
        case AllPass.RAMSCH:
            return _item(_say("ramsch", price=tariff.bonus))
        case AllPass.MUSS:
            return _item("muss", _if(rules.max_kontras != 0, "muss-no-kontra"))
        case AllPass.BOCK:
            return _item("bock", _if(rules.doubling, "doubles-lapse"))
        case AllPass.LEASTER:
            trick = "leaster-trick" if rules.leaster_needs_trick else "leaster-no-trick"
            return _item(_say("leaster", price=tariff.single), trick, "leaster-tie")
        case AllPass.DOUBLER:
            return _item("doubler")
        case AllPass.FORCED_PICK:
            return _item("forced-pick")


def _picking_sections(rules: Rules) -> tuple[Section, ...]:
    bury = "bury-needs-trick" if rules.bury_needs_trick else "bury-counts"
    burying = _item(_say("bury", count=in_words(rules.blind_size)), bury)
    blitz = _item("blitz") if rules.may_blitz else None
    picking = _section("pick", _item("pick"), blitz, burying, _all_pass(rules))
    partner = _section("partner", *_partner(rules))
    if rules.max_kontras == 0:
        return (picking, partner)
    has_partner = rules.partnering is not Partnering.NOBODY
    return (
        picking,
        partner,
        _section("crack", _item("crack", "recrack" if has_partner else "recrack-alone")),
    )


def _partner(rules: Rules) -> tuple[Item, ...]:
    duties = _item("partner-duties")
    match rules.partnering:
        case Partnering.CALLED_ACE:
            under = "under-only-aces" if rules.under_only_aces else "under"
            return (
                _item("call-ace", "call-or-alone"),
                _item("hold-card"),
                _item(under, "under-card"),
                _item("call-ten"),
                duties,
            )
        case Partnering.HIGHEST_MISSING:
            return (
                _item("call-ace", "must-call"),
                _item("call-highest"),
                _item("hold-card"),
                duties,
            )
        case Partnering.JACK:
            return (_item("jack"), _item("jack-alone"))
        case Partnering.LOW_TRUMP:
            first, *others = PARTNER_TRUMPS
            return (
                _item(_say("low-trump", card=first), cards=tuple(others)),
                _item("low-trump-announced", "never-alone"),
                _item("low-trump-duty"),
            )
    return (_item(_say("no-partner", count=in_words(rules.seats - 1))),)
