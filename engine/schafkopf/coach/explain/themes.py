"""What each reason for a card is about, and against which cards a rule of thumb really speaks."""

from collections.abc import Callable, Mapping

from schafkopf.cards import Card
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Statement

_REASONS = {
    "draw": (
        "lead-trump",
        "lead-trump-as-partner",
        "lead-trump-as-a-sign",
        "lead-trump-instead",
        "lead-trump-alone",
        "trumps-first",
        "draw-before-the-winner",
        "too-few-to-draw",
        "outranked",
        "free-round",
        "last-trump",
        "tout-trumps-first",
    ),
    "run-away": ("run-away", "spare-the-called-suit"),
    "cash": (
        "ace-against-few-trumps",
        "ace-against-a-solo",
        "would-be-trumped",
        "likelier-trumped",
        "tout-best-side-card",
    ),
    "seek": ("seek", "seek-the-partner", "seek-for-a-void", "seldom-caught"),
    "force": ("cost-declarer-a-trump",),
    "length": ("long-suit", "short-suit", "friend-trumps", "tout-lead-long"),
    "void": ("make-a-void", "void", "free-to-smear"),
    "side-suit": ("lead-a-side-suit", "keep-trumps-for-trumping"),
    "take": (
        "fight-for-the-trick",
        "fight-for-the-points",
        "contest",
        "trump-the-called-card",
        "trump-the-called-suit",
        "give-up-the-trick",
        "tout-break",
        "tout-force-high",
    ),
    "win": ("wins-now", "wins-for-schneider"),
    "take-cheaply": ("not-needed-here", "high-enough", "tout-take-safely"),
    "take-high": (
        "too-low",
        "less-safe",
        "force-out-a-top-trump",
        "spare-a-top-trump",
        "shut-out-fat-cards",
        "tout-take-high",
    ),
    "points": (
        "smear",
        "give-no-points",
        "keep-the-points",
        "give-little",
        "give-little-anyway",
        "bring-points-home",
        "lesser-risk",
        "points-safer-now",
        "hold-points-back",
        "points-would-be-beaten",
        "keep-points-out",
        "only-hope",
        "lost-later",
        "save-the-exposed-card",
        "give-less",
        "stake-less",
        "hand-over-less",
        "no-safer-later",
        "as-strong-but-dearer",
        "add-more",
        "as-strong-but-richer",
        "risk-less",
        "rich-trick",
        "middle-course",
    ),
    "keep": (
        "keep-a-winner",
        "keep-the-stronger",
        "keep-the-top",
        "friend-takes-it",
        "forces-a-trump",
        "keep-the-trump",
        "drive-out",
        "tout-keep-stoppers",
    ),
    "wait": (
        "wait-for-a-richer-trick",
        "better-spent-later",
        "would-be-wasted",
        "would-fall-to-a-friend",
        "use-it-now",
        "shed-a-loser",
    ),
    "guard": ("keep-a-guard", "keep-a-stopper", "guard"),
    "next-lead": ("lead-next", "loses-the-lead", "leave-the-lead"),
    "lie": ("likely-layout", "search", "plain"),
    "alike": ("equal-cards", "slight-difference", "close-call"),
    "decided": ("already-decided", "tout-cannot-take"),
    "duck": (
        "bettel-duck",
        "bettel-shed-danger",
        "duck",
        "duck-with-only-loser",
        "unload-points",
        "stay-out-of-the-trick",
        "shed-points",
        "shed-points-elsewhere",
        "shed-a-winner",
        "keep-a-way-out",
    ),
    "stay-low": ("bettel-lead-low", "bettel-cannot-duck", "hope-to-be-overtaken", "lead-to-lose"),
    "lead-low": ("least-to-lose",),
    "unload": ("take-and-unload", "take-it-while-cheap", "bettel-unload", "bettel-keep-low-cards"),
    "undercut": (
        "bettel-lead-under",
        "bettel-stay-low",
        "bettel-pass-the-lead",
        "bettel-leave-him-the-trick",
        "leave-him-the-trick",
        "keep-a-low-card",
    ),
    "one-trick": (
        "leaster-cheap-trick",
        "leaster-last-chance",
        "leaster-keep-a-winner",
        "get-the-needed-trick",
    ),
}
THEMES: Mapping[str, str] = {id: theme for theme, ids in _REASONS.items() for id in ids}
"""By the id of a hint's reason, the key of its question in think.yaml."""

Test = Callable[[Spot, Card, Card], bool]
"""Whether a maxim's words hold of the first card and not of the second."""


def _other_suit(spot: Spot, card: Card, other: Card) -> bool:
    return other not in spot.suit_of(card)


def _weaker(spot: Spot, card: Card, other: Card) -> bool:
    return len(spot.tracker.higher_out(other)) > len(spot.tracker.higher_out(card))


def _stronger(spot: Spot, card: Card, other: Card) -> bool:
    return _weaker(spot, other, card)


def _poorer(spot: Spot, card: Card, other: Card) -> bool:
    return other.points < card.points


def _takes(spot: Spot, card: Card, other: Card) -> bool:
    return other in spot.takers and card not in spot.takers


def _loses(spot: Spot, card: Card, other: Card) -> bool:
    return _takes(spot, other, card)


_TESTS: Mapping[str, tuple[Test, ...]] = {
    "draw": (_other_suit, _weaker),
    "cash": (_weaker,),
    "length": (_other_suit,),
    "take": (_loses,),
    "take-cheaply": (_loses, _stronger),
    "take-high": (_loses, _weaker),
    "keep": (_stronger,),
    "duck": (_takes, _weaker, _poorer),
    "stay-low": (_stronger,),
    "unload": (_weaker,),
    "undercut": (_takes, _stronger),
    "one-trick": (_loses,),
}


def speaks_against(spot: Spot, maxim: Statement, card: Card, other: Card) -> bool:
    """Whether a maxim for a Tout or for ducking tells a reader why not to play `other`."""
    tests = _TESTS.get(THEMES[maxim.id], ())
    return other == maxim.facts.get("kept") or any(test(spot, card, other) for test in tests)
