"""Rule puzzles: moments at which a known misconception gives another answer than the rules."""

from collections.abc import Iterator, Mapping
from functools import partial

from schafkopf.rules.actions import Phase
from schafkopf.rules.view import View
from schafkopf_tutor.learning.exercises.position_fields import position_fields
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.puzzles.miner.finds import (
    Fields,
    Find,
    Moments,
    Prospect,
    asked_in,
    tried,
    turns,
)
from schafkopf_tutor.learning.puzzles.sides import declarers_tricks

_TRAPS: Mapping[str, Mapping[str, int]] = {
    "trump-order": {
        "king-above-ten": 700,
        "unter-above-ober": 700,
        "jacks-on-top": 700,
        "sow-is-the-top-trump": 700,
        "suit-before-rank": 800,
        "ober-is-always-trump": 850,
        "herz-is-always-trump": 850,
        "trump-suit-goes-first": 950,
    },
    "following-suit": {"trump-follows-its-suit": 850, "only-diamonds-are-trump": 750},
    "calling-a-sow": {"trump-counts-for-the-call": 950, "call-any-missing-ace": 950},
    "the-called-card": {
        "sow-may-hide": 850,
        "called-card-is-free": 1000,
        "sow-may-be-discarded": 1100,
        "partner-may-run-away": 1250,
    },
    "running-away": {
        "run-away-with-fewer": 1050,
        "no-running-away": 1150,
        "sow-stays-bound": 1400,
        "trumps-count-for-running": 1400,
        "four-let-you-withhold": 1400,
    },
    "hold-card": {"no-hold-card": 1100},
    "under-and-ten": {
        "no-ace-means-alone": 1300,
        "under-card-keeps-its-suit": 1400,
        "ace-beats-the-called-ten": 1450,
    },
    "counting-runners": {
        "runners-skip-gaps": 800,
        "two-runners-are-paid": 900,
        "only-the-declarer-runs": 950,
        "runners-stop-after-the-ober": 1050,
        "wenz-needs-three-runners": 1100,
        "no-runners-without": 1150,
        "losers-runners-lapse": 1200,
    },
    "settling-up": {
        "partners-share-equally": 800,
        "soloist-is-paid-once": 850,
        "sixty-wins": 1050,
        "schwarz-replaces-schneider": 1100,
        "defenders-need-31": 1250,
        "thirty-frees-declarers": 1250,
        "no-points-is-schwarz": 1400,
        "no-points-is-a-no-tricker": 1400,
    },
}
"""By theme, each with an estimate of how hard it is to see through."""
_RATED = {trap: (theme, it) for theme, traps in _TRAPS.items() for trap, it in traps.items()}
_EXTRA = {"who-takes-it": -120, "winning-cards": 180, "price": 150, "payout": 220}
_ANOTHER_TRAP, _MOST_TRAPS = 110, 3
_LAST_TRICK_ASKED = 4


def prospects(moments: Moments) -> Iterator[Prospect]:
    for fields, origin in (*_in_play(moments), *_around_the_play(moments)):
        question: Question | None = tried(fields)
        if question is None:
            continue
        rated = (idea for idea in question.misconceptions() if idea.id in _RATED)
        wrong = {idea.id: question.trapped(idea) for idea in rated}
        traps = [trap for trap in _RATED if wrong.get(trap)]
        if traps:
            trap = max(traps, key=lambda it: _RATED[it][1])
            (theme, rating), motif = _RATED[trap], f"{question.ask} {trap}"
            others = min(len({wrong[it] for it in traps}), _MOST_TRAPS) - 1
            rating += _EXTRA.get(question.ask, 0) + _ANOTHER_TRAP * others
            find = Find({**fields, "traps": [trap]}, (theme,), rating, motif, origin)
            yield Prospect(theme, motif, partial(_same, find))


def _same(find: Find) -> Find:
    return find


def _in_play(moments: Moments) -> Iterator[tuple[Fields, None]]:
    for deal, view in turns(moments):
        if len(deal.tricks) >= _LAST_TRICK_ASKED:
            return
        if _has_a_catch(view):
            yield asked_in(deal, "legal-cards"), None
        if deal.went_under:
            continue
        # While the call binds somebody, only ``legal-cards`` has replies that are always true.
        is_free = deal.called_suit_led or not deal.rules.has_picking
        is_last = len(deal.trick.plays) == deal.rules.seats - 1
        if is_last and is_free and deal.order.trumps[0] not in deal.trick.cards:
            yield asked_in(deal, "winning-cards"), None
        if deal.tricks and not deal.trick.plays:
            yield asked_in(deal, "who-takes-it", seat=(view.seat + 1) % deal.rules.seats), None


def _has_a_catch(view: View) -> bool:
    """The call may bind the player, or a trump of his shows the suit led."""
    called = view.game and view.game.called
    is_bound = called in view.hand or bool(view.bury and called and not view.called_suit_led)
    return is_bound or any(c.suit is view.trick.led and view.order.is_trump(c) for c in view.hand)


def _around_the_play(moments: Moments) -> Iterator[tuple[Fields, Fields]]:
    end = moments[-1]
    if end.declarer is None or not end.bill or not any(it.phase is Phase.PLAYING for it in moments):
        return
    origin = position_fields(end)
    game = {"rules": end.rules.preset, "contract": origin.pop("contract")}
    hands, blind = end.setup.hands, end.setup.blind
    hand, dealt = (*(hands[end.declarer] or ()), *blind), {"hands": hands, "blind": blind}
    result = {"points": end.bill.points, "tricks": declarers_tricks(end)}
    del origin["doubles"]
    if blind:
        yield {"ask": "callable-cards", "rules": end.rules.preset, "hand": hand}, dealt
        yield {"ask": "bury", **game, "hand": hand}, {**dealt, "declarer": end.declarer}
        yield {"ask": "share", **game, **result}, origin
        return
    if end.game and end.game.called:
        yield {"ask": "callable-sows", "hand": hand}, dealt
    side = {**game, "hand": hand, "partner": None if end.partner is None else hands[end.partner]}
    yield {"ask": "runners", **side}, origin
    for ask in ("price", "payout"):
        yield {"ask": ask, **side, **result, "kontras": len(end.kontras)}, origin
