"""What a convention is for, said of the card that keeps it."""

from collections.abc import Iterator

from schafkopf.cards import Card
from schafkopf.coach.comparison.odds import only, tenths
from schafkopf.coach.comparison.trial import Bench
from schafkopf.coach.explain.ties import pay_alike
from schafkopf.maxims.conventions import Convention
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.leads import FEW_TRUMPS
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP

_WEAK, _STRONG = 3, 5
"""Trumps in a hand."""
_THIN = 15
"""The points of the called card and a king."""
_SELDOM, _EVEN = 0.25, 0.5


def rule(convention: Convention) -> Statement:
    """Its name in a few words."""
    return Statement(f"rule.{convention.name}")


def left(bench: Bench, convention: Convention, card: Card, usual: Card) -> Statement:
    """That the coach leaves `convention` for `card`, and what is unusual here, if anything is."""
    name, facts = next(_unusual(bench, convention.name, card, usual), ("exception", {}))
    return Statement(f"hint.{name}", rule=rule(convention), usual=usual, **facts)


def _unusual(
    bench: Bench, name: str, card: Card, usual: Card
) -> Iterator[tuple[str, dict[str, Fact]]]:
    """Why what the convention is for does not work here. The plainest comes first."""
    spot = bench.spot
    count, is_top = len(spot.trumps), spot.tracker.is_highest
    has_few_trumps = len(spot.order.trumps) <= FEW_TRUMPS
    match name:
        case "lead-trump" if all(it.points >= FAT and not is_top(it) for it in spot.trumps):
            yield "exception-only-fat-trumps", {}
        # A partner leads even a single trump.
        case "lead-trump" if spot.is_declarer and count <= _WEAK and not has_few_trumps:
            yield "exception-few-trumps", {"count": count}
        case "lead-a-side-suit":
            if count >= _STRONG:
                yield "exception-many-trumps", {"count": count}
            if all(it.points >= FAT and not is_top(it) for it in spot.side_cards):
                yield "exception-only-tens", {}
            if is_top(card):
                yield "exception-top-trump", {}
        case "seek":
            if usual.points >= FAT and spot.suit_of(usual) == (usual,):
                yield "exception-bare-ten", {}
            if (caught := bench.event(usual, "friend_trumps", usual)).chance < _SELDOM:
                yield "exception-seldom-caught", {"seldom": only(caught.odds)}
        case "ace-against-few-trumps":
            if (trumped := bench.event(usual, "trumped", usual)).chance > _SELDOM:
                yield "exception-trumped", {"often": trumped.odds}
        case "trump-the-called-card":
            if (called := _run_away(spot)) and not spot.is_ours(card):
                yield "exception-ran-away", {"called": called}
            if bench.trick_chance(card) > _EVEN:
                yield "exception-caught-anyway", {"often": bench.event(card, "ours", card).odds}
            if (lost := bench.event(usual, "theirs", usual)).chance > _EVEN:
                yield "exception-overtrumped", {"often": lost.odds}
            if (kept := bench.event(card, "wins", usual)).chance > _EVEN:
                yield "exception-dear-trump", {"often": kept.odds}
            if lost.chance > _SELDOM:
                yield "exception-overtrumped", {"often": lost.odds}
            if not spot.later and spot.trick.points <= _THIN:
                yield "exception-thin-trick", {"points": spot.trick.points}


def _run_away(spot: Spot) -> Card | None:
    """The called card, if its suit is led and it cannot fall in this trick."""
    called = spot.open_call
    if called is None or called in spot.trick.cards:
        return None
    return None if any(spot.tracker.may_hold(seat, called) for seat in spot.later) else called


def kept(
    bench: Bench, convention: Convention, card: Card, opening: Statement, is_reply: bool = False
) -> Statement:
    """After `opening`, why one plays as `card` does. A reply has given the figures already."""
    spot, case = bench.spot, _case(bench.spot, convention.name, card)
    declarer, called = spot.view.declarer, spot.open_call
    assert declarer is not None
    facts: dict[str, Fact] = {"opening": opening, "card": card, "who": Seat(declarer)}
    if called:
        facts |= {"called": called, "suit": called.suit}
    if convention.name == "give-no-points":
        dear = tuple(it for it in spot.cards if it.points >= FAT)
        if pay_alike(bench.assessment) and not is_reply:
            case = "give-little-anyway"
        elif any(tenths(bench.event(card, "ours", it).chance) for it in dear):
            facts["dear"] = dear
        else:
            case = "give-little"
    return Statement(f"convention.{case}", **facts)


def _friends_lack(spot: Spot, called: Card) -> bool:
    """All that is out of its suit is the called card, and one that the caller must have."""
    is_bound = spot.tracker.whereabouts.caller_has_suit and not spot.view.went_under
    return len(spot.tracker.out(called.suit)) <= 1 + is_bound


def _has_a_side_winner(spot: Spot) -> bool:
    """Or a card that will be one once the top card of its suit is gone."""
    return any(len(spot.tracker.higher_out(it)) <= 1 for it in spot.side_cards)


def _case(spot: Spot, name: str, card: Card) -> str:
    called = spot.open_call
    if called in spot.view.hand and called and called in spot.suit_of(card) and card != called:
        return "run-away" if not spot.trick.plays else name
    match name:
        case "lead-trump" if not spot.is_declarer:
            assert spot.view.declarer is not None
            if spot.tracker.is_void(spot.view.declarer, TRUMP):
                return "lead-trump-instead"
            is_secret = called is not None and spot.view.shown_partner is None
            return "lead-trump-as-a-sign" if is_secret else "lead-trump-as-partner"
        case "lead-trump" if spot.is_single_game and not _has_a_side_winner(spot):
            return "lead-trump-alone"
        case "give-no-points" if card.points > spot.cheapest(spot.cards).points:
            return "keep-the-points"
        case "trump-the-called-card" if _run_away(spot):
            return "trump-the-called-suit"
        case "seek" if called and _friends_lack(spot, called):
            return "seek-for-a-void"
        case "seek" if spot.sides.partner is None:
            return "seek-the-partner"
        case "suit-by-declarers-seat" if card.points > FAT:
            return "ace-against-a-solo"
        case "suit-by-declarers-seat" if len(spot.suit_of(card)) == len(spot.side_cards):
            return "lead-a-side-suit"
        case "suit-by-declarers-seat":
            return "long-suit" if spot.view.declarer == spot.later[0] else "short-suit"
    return name
