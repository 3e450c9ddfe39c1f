"""What each reason is about, and against which other cards a rule of thumb really speaks."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from schafkopf.cards import Card
from schafkopf.maxims.card_worth import makes_void
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Statement

Test = Callable[[Spot, Card, Card], bool]
"""Whether the maxim's words hold of the first card and not of the second."""


def _other_suit(spot: Spot, card: Card, other: Card) -> bool:
    return other not in spot.suit_of(card)


def _other_length(spot: Spot, card: Card, other: Card) -> bool:
    return other in spot.side_cards and len(spot.suit_of(other)) != len(spot.suit_of(card))


def _weaker(spot: Spot, card: Card, other: Card) -> bool:
    return len(spot.tracker.higher_out(other)) > len(spot.tracker.higher_out(card))


def _stronger(spot: Spot, card: Card, other: Card) -> bool:
    return spot.order.beats(other, card)


def _lower(spot: Spot, card: Card, other: Card) -> bool:
    return spot.order.beats(card, other)


def _dearer(spot: Spot, card: Card, other: Card) -> bool:
    """The few points of an Ober or Unter are never why it is kept."""
    return other.points > card.points and other.points >= KING_POINTS


def _poorer(spot: Spot, card: Card, other: Card) -> bool:
    return other.points < card.points


def _fat(spot: Spot, card: Card, other: Card) -> bool:
    return other.points >= FAT > card.points


def _trump(spot: Spot, card: Card, other: Card) -> bool:
    return other in spot.trumps


def _takes(spot: Spot, card: Card, other: Card) -> bool:
    return other in spot.takers


def _loses(spot: Spot, card: Card, other: Card) -> bool:
    return other not in spot.takers and not spot.is_ours(other)


def _no_void(spot: Spot, card: Card, other: Card) -> bool:
    return not makes_void(spot, other)


def _any(spot: Spot, card: Card, other: Card) -> bool:
    return True


class Theme(NamedTuple):
    name: str
    """The key of its question in think.yaml, and of its rule of thumb in rule.yaml."""
    reasons: str
    tests: tuple[Test, ...] = ()


_THEMES = (
    Theme(
        "draw", "draw-from-the-top force-out-top-trump tout-trumps-first", (_other_suit, _weaker)
    ),
    Theme("draw", "draw-trumps", (_other_suit, _fat)),
    Theme("draw", "lead-trump-for-declarer trumps-first", (_other_suit,)),
    Theme("run-away", "run-away protect-the-called-card", (_other_suit,)),
    Theme("cash", "cash-after-trumps cash-a-sure-winner cash-top-card cash-top-trump", (_weaker,)),
    Theme("cash", "ace-against-few-trumps tout-best-side-card stronger-lead", (_weaker,)),
    Theme("cash", "trumps-are-yours would-be-trumped", (_other_suit,)),
    Theme("seek", "seek seek-to-trump catch-the-called-card", (_other_suit,)),
    Theme("seek", "seek-with-points", (_other_suit, _poorer)),
    Theme("force", "make-declarer-trump cost-declarer-a-trump", (_other_suit,)),
    Theme("length", "long-suit-through-declarer short-suit-to-declarer", (_other_length,)),
    Theme("length", "tout-lead-long friend-may-trump", (_other_length,)),
    Theme("void", "lead-a-singleton make-a-void", (_other_length,)),
    Theme("void", "discard-for-a-void void-on-a-friends-trick", (_no_void,)),
    Theme("lead-low", "lead-low set-up-a-suit least-to-lose only-trumps-left", (_dearer,)),
    Theme("side-suit", "defenders-lead-side-suits keep-trumps-for-trumping", (_dearer, _trump)),
    Theme("take", "decide-the-game take-with-only-winner tout-break tout-force-high", (_loses,)),
    Theme("take", "take-with-top-of-suit fight-for-the-trick", (_loses, _lower)),
    Theme("take-cheaply", "take-cheaply trump-cheaply tout-take-safely", (_loses, _stronger)),
    Theme("take-cheaply", "must-overtake", (_stronger,)),
    Theme("take-fat", "take-with-points trump-with-points", (_loses, _poorer)),
    Theme("take-high", "take-high secure-the-trick tout-take-high", (_loses, _lower)),
    Theme("take-high", "make-sure-of-the-trick go-high-enough shut-out-fat-cards"),
    Theme("take", "take-and-keep-points", (_loses, _fat)),
    Theme("smear", "smear smear-in-hope bring-points-home save-the-exposed-card", (_poorer,)),
    Theme("give-little", "give-no-points give-few-points give-less hold-points-back", (_dearer,)),
    Theme("give-little", "too-risky-to-smear no-cheap-card", (_dearer,)),
    Theme("keep", "nothing-to-smear keep-for-later keep-the-better-trump withhold"),
    Theme("keep", "tout-keep-stoppers keep-a-winner set-up-a-winner"),
    Theme("wait", "no-need-to-overtake leave-to-those-behind would-be-beaten", (_takes,)),
    Theme("wait", "shed-a-loser save-strength wait-for-a-richer-trick would-be-wasted", (_takes,)),
    Theme("guard", "keep-ten-guarded keep-a-guard keep-a-stopper protect-points", (_dearer,)),
    Theme("wait", "ours-without-help keep-the-top-trump"),
    Theme("points-out", "win-points-still-out"),
    Theme("next-lead", "take-the-lead leave-the-lead"),
    Theme("lie", "allow-for-a-card allow-for-a-void search"),
    Theme("alike", "equal-cards"),
    Theme("decided", "already-decided tout-cannot-take", (_any,)),
    Theme("duck", "bettel-duck bettel-shed-danger duck unload-points", (_takes, _weaker, _poorer)),
    Theme("duck", "duck-with-only-loser stay-out-of-the-trick", (_takes,)),
    Theme("duck", "shed-points shed-a-winner keep-a-way-out shed-points-later avoid-the-blind"),
    Theme("stay-low", "bettel-lead-low bettel-cannot-duck hope-to-be-overtaken", (_stronger,)),
    Theme("stay-low", "lead-to-lose take-fewer-points", (_stronger,)),
    Theme("unload", "take-and-unload bettel-unload bettel-keep-low-cards", (_lower,)),
    Theme("undercut", "bettel-lead-under bettel-stay-low bettel-pass-the-lead", (_stronger,)),
    Theme("undercut", "bettel-leave-him-the-trick leave-him-the-trick keep-a-low-card", (_takes,)),
    Theme("one-trick", "leaster-cheap-trick leaster-last-chance get-the-needed-trick", (_loses,)),
    Theme("one-trick", "leaster-keep-a-winner"),
)
THEMES: Mapping[str, Theme] = {id: theme for theme in _THEMES for id in theme.reasons.split()}
"""By the id of a reason for a card."""

_CARDS_TO_KEEP = ("kept", "low", "guard", "called")


def speaks_against(spot: Spot, reason: Statement, card: Card, other: Card) -> bool:
    """Whether the maxim's `reason` for `card` tells a reader why not to play `other`."""
    for fact in (reason.facts.get(name) for name in _CARDS_TO_KEEP):
        if other == fact or (isinstance(fact, tuple) and other in fact):
            return True
    return any(test(spot, card, other) for test in THEMES[reason.id].tests)
