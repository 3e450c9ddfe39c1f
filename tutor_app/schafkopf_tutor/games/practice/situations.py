"""Situations that a learner can ask for with one click."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from schafkopf.cards import Cards, parse_cards
from schafkopf.rules.actions import Pass
from schafkopf.rules.calls import PARTNER_TRUMPS
from schafkopf.rules.contracts import JACK_OF_DIAMONDS
from schafkopf.rules.deal import Deal
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH
from schafkopf.rules.game import usual_game
from schafkopf.rules.muss import MUSS_CARD
from schafkopf.rules.ruleset import AllPass, Partnering, Rules
from schafkopf_tutor.games.practice.arrangement import (
    MOST_DEALS,
    Layout,
    as_bid,
    bid_as_wished,
    declared,
    passed_out,
    suit_declarer,
)
from schafkopf_tutor.games.practice.games import Calls, games_at
from schafkopf_tutor.games.practice.hands import gesperrt_hand


class _Request(NamedTuple):
    layout: Layout
    calls: Calls
    seat: int
    """The learner's."""
    rng: Random

    def others(self) -> list[int]:
        seats = [seat for seat in range(self.layout.rules.seats) if seat != self.seat]
        return self.rng.sample(seats, len(seats))


def _declaring(request: _Request, holding: Cards = ()) -> Deal:
    layout, calls, seat, rng = request
    return declared(layout.give(seat, holding), calls, seat, rng)


def _bidding(request: _Request) -> Deal:
    """The auction is still to come, and sound bidding wins it for the learner with this game."""
    layout, calls, seat, rng = request
    for _ in range(MOST_DEALS):
        setup = suit_declarer(layout, calls, seat, rng)[0].filled(rng)
        bid = as_bid(setup)
        is_own = bid.declarer == seat and not bid.is_muss
        if is_own and any(bid.contract == call.contract for call in calls):
            return Deal.start(setup)
    return _declaring(request)


def _defending(request: _Request) -> Deal:
    layout, calls, _, rng = request
    call, (declarer, partner, *_) = _likely(calls, rng), request.others()
    if card := call[0].contract.partner_card:
        layout = layout.give(partner, (card,))
    return declared(layout, call, declarer, rng)


def _partnering(request: _Request, length: int = 1) -> Deal:
    """The learner holds the partner's card, and at least `length` cards of its suit."""
    layout, calls, seat, rng = request
    call, order = _likely(calls, rng), usual_game(layout.rules).order
    card = call[0].contract.partner_card
    assert card is not None
    suit = [other for other in order.members(order.group(card)) if other != card]
    layout = layout.give(seat, (card, *rng.sample(suit, length - 1)))
    return declared(layout, call, request.others()[0], rng)


def _likely(calls: Calls, rng: Random) -> Calls:
    """One of `calls`, by chance; where the cards fix the partner's, nearly always the first."""
    return calls[:1] if calls[0].contract.card in PARTNER_TRUMPS else (rng.choice(calls),)


def _gesperrt(request: _Request) -> Deal:
    """If the learner passes, as he should, another player has a game."""
    layout, _, seat, rng = request
    layout = layout.give(seat, gesperrt_hand(layout.rules, seat, rng))
    return Deal.start(bid_as_wished(layout, rng, lambda bid: bool(bid.auction.volunteers)))


def _muss(request: _Request) -> Deal:
    """All have passed, and the learner holds the Eichel Ober."""
    layout, _, seat, rng = request
    setup = bid_as_wished(layout.give(seat, (MUSS_CARD,)), rng, lambda bid: bid.is_muss)
    deal = Deal.start(setup)
    while not (deal.is_muss or deal.is_over):
        deal = deal.apply(Pass())
    return deal


def _without_sides(request: _Request) -> Deal:
    return passed_out(request.layout, request.rng)


class Situation(NamedTuple):
    id: str
    game: str | None
    """A name in `games_at`; None for the everyday game of a table with a blind."""
    arrange: Callable[[_Request], Deal]
    emblem: str
    """A few cards that stand for it."""
    fits: Callable[[Rules], bool] = lambda _: True
    best_seat: int | None = None

    @property
    def cards(self) -> Cards:
        return parse_cards(self.emblem)

    def deal(self, rules: Rules, seat: int, rng: Random) -> Deal:
        games = games_at(rules)
        calls = games[self.game or next(iter(games))]
        return self.arrange(_Request(Layout.empty(rules), calls, seat, rng))


def _has_partner(rules: Rules) -> bool:
    return rules.partnering is not Partnering.NOBODY


def _has_muss(rules: Rules) -> bool:
    return rules.all_pass is AllPass.MUSS


def _has_choice_to_go_alone(rules: Rules) -> bool:
    return rules.may_go_alone


_SITUATIONS = (
    Situation("worth-sauspiel", "sauspiel", _bidding, "EO HU G9"),
    Situation("called-sow", "sauspiel", _partnering, "EA GA SA"),
    Situation("defend-sauspiel", "sauspiel", _defending, "EZ EK E9"),
    Situation("worth-wenz", "wenz", _bidding, "EU GU HU"),
    Situation("worth-solo", "solo", _bidding, "EO GO HO"),
    Situation("defend-solo", "solo", _defending, "GA SZ SK"),
    Situation(
        "run-away",
        "sauspiel",
        lambda request: _partnering(request, RUNNING_AWAY_LENGTH),
        "GA GK G9 G7",
        fits=lambda rules: rules.may_run_away,
        best_seat=0,
    ),
    Situation("gesperrt", "sauspiel", _gesperrt, "GO HA SA"),
    Situation("defend-wenz", "wenz", _defending, "HA HZ HO"),
    Situation("worth-farbwenz", "farbwenz", _bidding, "EU HU SA"),
    Situation("worth-geier", "geier", _bidding, "EO HO SO"),
    Situation("worth-farbgeier", "farbgeier", _bidding, "EO HO GA"),
    Situation("bettel", "bettel", _declaring, "E9 G9 S9"),
    Situation("ramsch", "ramsch", _without_sides, "H9 GK S9"),
    Situation("muss", "sauspiel", _muss, "EO G9 SK", fits=_has_muss),
    Situation("worth-picking", None, _bidding, "QC QH JS"),
    Situation("partner", None, _partnering, "JH 9D KD", fits=_has_partner),
    Situation("against-picker", None, _defending, "10S KS 8S"),
    Situation("leaster", "leaster", _without_sides, "7C 8H 9S"),
    Situation("alone", "alone", _declaring, "QC QS QH", fits=_has_choice_to_go_alone),
    Situation("under", "call-under", _declaring, "QS JC AH"),
    Situation("call-ten", "call-ten", _declaring, "AC AS AH"),
    Situation("against-loner", "alone", _defending, "QD AC 10C", fits=_has_choice_to_go_alone),
    Situation("own-jack", "jack", lambda it: _declaring(it, (JACK_OF_DIAMONDS,)), "QC JH JD"),
    Situation("own-seven", "call-trump", lambda it: _declaring(it, PARTNER_TRUMPS[:1]), "QC 9D 7D"),
    Situation("call-lower", "call-lower", _declaring, "QH AS 6S"),
)


def situations_at(rules: Rules) -> dict[str, Situation]:
    """By id, the ones for beginners first."""
    games = games_at(rules)
    return {
        it.id: it
        for it in _SITUATIONS
        if (it.game in games if it.game else rules.has_picking) and it.fits(rules)
    }
