"""What a seat can know at any moment of the play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import dropwhile

from schafkopf.cards import Card, Cards
from schafkopf.coach.comparison.odds import odds
from schafkopf.coach.explain.claims import Claim, claims_in
from schafkopf.knowledge.count import Tracker
from schafkopf.knowledge.whereabouts import ASIDE
from schafkopf.maxims.guesses import FAT, Guesses
from schafkopf.rules.bill import kontra_name
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.muss import shown_cards
from schafkopf.rules.order import TRUMP
from schafkopf.rules.results import points_to_win
from schafkopf.rules.view import View

_PROBABLE = 0.6
Lines = Iterator[Statement]


@dataclass(frozen=True)
class Known:
    trumps_out: Cards = ()
    highest: Cards = ()
    lines: tuple[Statement, ...] = ()
    """Trumps, points, voids, and who the partner is."""
    claims: tuple[Claim, ...] = ()


def known(view: View, partners: Mapping[int, float] | None = None) -> Known:
    """`partners` are an assessment's. Without them, the partner is guessed by rules of thumb."""
    if view.game is None:
        return Known()
    tracker = Tracker(view)
    lines = (*_trumps(tracker), *_points(tracker), *_voids(tracker), *_muss(view))
    lines += tuple(_partner(tracker, partners))
    highest = tuple(filter(None, map(tracker.highest_left, view.order.groups)))
    return Known(tracker.trumps_out, highest, lines, claims_in(view.seat, None, *lines))


def _say(name: str, **facts: Fact) -> Statement:
    return Statement(f"known.{name}", **facts)


def _seats(seats: set[int]) -> tuple[Seat, ...]:
    return tuple(map(Seat, sorted(seats)))


def _trumps(tracker: Tracker) -> Lines:
    out, view = tracker.trumps_out, tracker.view
    own = len(tracker.possible(view.seat, TRUMP))
    if out:
        may_lie_aside = not tracker.whereabouts.possible[ASIDE].isdisjoint(out)
        yield _say("trumps-at-most" if may_lie_aside else "trumps", count=len(out), own=own)
    elif view.order.trumps:
        yield _say("no-trumps")
    if shown := tuple(queen for queen in view.blitz if queen in out):
        yield _say("blitz", who=Seat(view.declarer or 0), queens=shown)


def _points(tracker: Tracker) -> Lines:
    view, sides = tracker.view, tracker.sides
    contract = view.turn.game.contract
    if contract.is_by_tricks or not view.tricks:
        return
    loose = [s for s in range(view.rules.seats) if s not in sides.declarers | sides.defenders]
    each = tuple(
        _say("seat-points", who=Seat(seat), points=view.points[seat])
        for seat in loose
        if view.points[seat] or not contract.has_sides
    )
    if not contract.has_sides:
        yield _say("points-each", each=each)
        return
    is_declaring = view.seat in sides.declarers
    ours, theirs = tracker.declarers_points, tracker.defenders_points
    if not is_declaring:
        ours, theirs = theirs, ours
    has_seen_all = not view.rules.has_blind or (
        view.seat == view.declarer and bool(view.tricks_won(view.seat))
    )
    name = "points" if has_seen_all and not each else "points-at-least"
    yield _say(name, ours=ours, theirs=theirs, target=points_to_win(is_declaring))
    if each:
        yield _say("points-undecided", each=each)


def _voids(tracker: Tracker) -> Lines:
    view = tracker.view
    if gone := tuple(suit for suit in view.order.side_suits if not tracker.out(suit)):
        yield _say("suits-gone", suits=gone)
    for seat, size in tracker.whereabouts.sizes.items():
        if seat != ASIDE and size:
            suits = tuple(
                g for g in view.order.groups if tracker.out(g) and tracker.is_void(seat, g)
            )
            if suits:
                yield _say("void", who=Seat(seat), suits=suits)


def _muss(view: View) -> Lines:
    if view.is_muss and view.game and view.declarer is not None and view.declarer != view.seat:
        shown = shown_cards(view.rules, view.game.called)
        if cards := tuple(card for card in shown if card not in view.played):
            yield _say("muss", who=Seat(view.declarer), cards=cards)


def _partner(tracker: Tracker, partners: Mapping[int, float] | None) -> Lines:
    view, sides = tracker.view, tracker.sides
    if view.is_offer_taken:
        yield from _exchange(view)
    card = view.partner_card
    if card is None or view.declarer is None:
        return
    others = set(range(view.rules.seats)) - sides.declarers - sides.defenders
    if sides.partner is not None:
        yield _proof(view, Seat(sides.partner), card)
    elif not others:
        yield _say("no-partner", who=Seat(view.declarer))
    else:
        may_be_alone = not set(tracker.whereabouts.places(card)) <= others
        key = "partner-open-or-none" if may_be_alone else "partner-open"
        yield _say(key, who=_seats(others), card=card)
        if doublers := set(view.kontras[::2]) - {view.seat}:
            yield _say("not-partner", who=_seats(doublers), call=kontra_name(0))
        yield from _guess(tracker, others, partners)


def _exchange(view: View) -> Lines:
    assert view.offerer is not None and view.declarer is not None
    yield _say("open-partner", who=Seat(view.offerer), declarer=Seat(view.declarer))
    for card, holder in ((view.offered, view.declarer), (view.returned, view.offerer)):
        if card and holder != view.seat and card not in view.played:
            yield _say("got-from-you", who=Seat(holder), card=card)


def _proof(view: View, who: Seat, card: Card) -> Statement:
    if who == view.seat:
        return _say("you-are-partner", card=card, who=Seat(view.declarer or 0))
    if view.player_of(card) == who:
        return _say("partner-played", who=who, card=card)
    if who in view.kontras:
        return _say("partner-said", who=who, call=kontra_name(1))
    first = next((trick for trick in view.tricks if trick.led is card.suit), None)
    if view.rules.may_run_away and first and first.leader == who:
        return _say("partner-ran", who=who, card=card)
    return _say("partner-left", who=who, card=card)


def _guess(tracker: Tracker, seats: set[int], partners: Mapping[int, float] | None) -> Lines:
    view, guesses = tracker.view, Guesses(tracker)
    is_declaring = view.seat in tracker.sides.declarers
    by_thumb = {s: guesses.friend(s) if is_declaring else 1 - guesses.friend(s) for s in seats}
    chances = partners or by_thumb
    who = Seat(max(sorted(seats), key=lambda seat: chances.get(seat, 0)))
    signs = list(_signs(guesses, view, who))
    if chances.get(who, 0) < _PROBABLE or not (signs or partners):
        return
    evidence = _say("signs", signs=tuple(signs)) if signs else _say("by-the-play")
    if partners:
        often = odds(chances[who], "partner", None, who)
        yield _say("likely-partner", who=who, often=often, evidence=evidence)
    else:
        yield _say("probable-partner", who=who, evidence=evidence)


def _signs(guesses: Guesses, view: View, who: Seat) -> Lines:
    """What `who` did that a partner would, and what the other candidates did that he would not."""
    if "led-trump" in guesses.signs[who]:
        yield _say("led-trump", who=who)
    for trick in view.all_tricks:
        given = dropwhile(lambda laid: laid.seat != view.declarer, trick.plays)
        for seat, card, _ in given if trick.winner == view.declarer else ():
            if seat == who and card and card.points >= FAT:
                yield _say("smeared", who=who, card=card, declarer=Seat(trick.winner))
    for seat, signs in guesses.signs.items():
        if seat != who and "led-side-suit" in signs:
            yield _say("led-side-suit", who=Seat(seat))
