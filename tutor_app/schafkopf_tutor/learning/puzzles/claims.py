"""What the hints of a puzzle assert, as tests of its cards. A hint without a test is a fault."""

from collections.abc import Iterator, Mapping

from schafkopf.cards import Card, Cards, Rank, Suit
from schafkopf.coach.explain import claims_in
from schafkopf.coach.explain.truth import Check, Truth
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Bury, Play
from schafkopf.rules.contracts import Contract
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP, Group
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.puzzles.kinds.certainty import Deduction
from schafkopf_tutor.learning.puzzles.kinds.endgame import OpenEnding, OpenMove
from schafkopf_tutor.learning.puzzles.kinds.hidden_moves import HiddenCard, HiddenTalk
from schafkopf_tutor.learning.puzzles.story import model_moves


def false_hints(question: Question) -> Iterator[Statement]:
    """Not of a question on the rules, whose hints come from the judge of those rules."""
    if isinstance(question, HiddenTalk):
        yield from (it for it in question.hints() if not _holds(_OF_A_HAND, it, question))
    elif isinstance(question, HiddenCard):
        truth = Truth(question.deal, question.learner, question.best)
        yield from _false_in_play(question, truth)
    elif isinstance(question, OpenEnding):
        moves = model_moves(question)
        for done, move in enumerate(moves):
            asked = question.stage(moves[:done])
            assert isinstance(asked, OpenMove)
            truth = Truth(asked.node.deal, asked.learner, Play(move.cards[0]))
            yield from _false_in_play(asked, truth)
    elif isinstance(question, Deduction):
        truth = Truth(question.deal, question.learner, None)
        clues = (it for it in question.hints() if it.key in _CLUES)
        yield from (it for it in clues if not _holds(_CLUES, it, truth))


def _holds(checks: Mapping[str, Check], hint: Statement, *about: object) -> bool:
    return hint.key in checks and bool(checks[hint.key](*about, **hint.facts))


def _false_in_play(asked: Question, truth: Truth) -> Iterator[Statement]:
    for hint in asked.hints():
        if claims := claims_in(truth.seat, truth.action, hint):
            is_true = all(claim.holds(truth.deal) for claim in claims)
        else:
            is_true = _holds(_IN_PLAY, hint, asked, truth)
        if not is_true:
            yield hint


def _is_missing(asked: OpenMove, t: Truth, missing: int, cards: Cards, **_: object) -> bool:
    left = {*t.deal.trick.cards, *(card for hand in t.deal.hands for card in hand or ())}
    taken = sum(t.deal.points[seat] for seat in t.side)
    is_count = asked.node.goal.need - missing in (taken, t.points_of(t.side))
    return missing > 0 and is_count and set(cards) == {it for it in left if it.points >= FAT}


def _are_out(_: Question, t: Truth, cards: Cards) -> bool:
    trumps = set(t.held(t.others, TRUMP))
    return trumps <= set(cards) <= {*trumps, *t.deal.bury, t.deal.under}


def _has_choice(_: Question, t: Truth) -> bool:
    return len(t.legal) > 1


def _can_be_void(_: Question, t: Truth) -> bool:
    return any(len(t.own(it)) == 1 for it in t.legal)


def _friend_can_trump(_: Question, t: Truth) -> bool:
    suits = {t.deal.trick.led} if t.deal.trick.plays else set(map(t.order.group, t.legal))
    friends = (it for it in t.side if it != t.seat and t.held([it], TRUMP))
    return any(suit and not t.held([it], suit) for it in friends for suit in suits)


_ONLY_ASKING = (
    *("each-card", "keep", "cheaply", "use-now", "shed", "in-the-way", "this-trick", "catch"),
    *("lead", "off-lead", "foes-card", "throw-in", "unblock", "in-time", "set-up"),
)
_IN_PLAY: Mapping[str, Check] = {
    **{f"look.{name}": _has_choice for name in _ONLY_ASKING},
    "look.wait": lambda _, t: any(card.points >= FAT for card in t.legal),
    "look.smear": lambda _, t: any(card.points for card in t.legal),
    "look.void": _can_be_void,
    "look.trumps": lambda _, t: t.held(t.foes, TRUMP),
    "look.friend-trumps": _friend_can_trump,
    "look.friends-card": lambda _, t: len(t.side) > 1,
    "look.apart": lambda _, t: len(t.side) > 1,
    "ask-open.count": _is_missing,
    "ask-open.count-rich": _is_missing,
    "ask-open.not-this": lambda asked, _, card, **__: not asked.node.branches[card].is_won,
    "ask-open.any-card": lambda asked, t, **_: set(t.legal) == set(asked.node.winners),
    "ask-best.unseen": _are_out,
    "ask-best.none-unseen": _are_out,
    "ask-best.think-follow": lambda _, t: t.deal.trick.plays,
    "ask-best.think-lead-declaring": lambda _, t: t.is_declaring and not t.deal.trick.plays,
    "ask-best.think-lead-defending": lambda _, t: not (t.is_declaring or t.deal.trick.plays),
    "ask-best.between": lambda asked, t, cards: (
        set(cards) <= set(t.legal) and sum(asked.accepts(Play(it)) for it in cards) == 1
    ),
}


def _trumps(question: HiddenTalk, cards: Cards) -> int:
    return len(question.seen.order.select(cards, TRUMP))


def _buried(question: HiddenTalk) -> Cards:
    assert isinstance(question.best, Bury)
    return question.best.cards


def _others_buried(question: HiddenTalk) -> list[Cards]:
    others = (it for it in question.candidates.values() if it != question.best)
    return [it.cards for it in others if isinstance(it, Bury)]


def _legal_buries(question: HiddenTalk) -> list[Cards]:
    return [it.cards for it in question.seen.legal_actions() if isinstance(it, Bury)]


def _is_stock(question: HiddenTalk, count: int, fail: Cards) -> bool:
    hand, order = question.seen.hand, question.seen.order
    is_fail = set(fail) == {card for card in hand if not order.is_trump(card)}
    return is_fail and count == len(hand) - len(fail)


def _must_hold(question: HiddenTalk, said: Statement, suit: Suit) -> bool:
    held = set(question.seen.order.select(question.seen.hand, suit))
    is_kept = all(held - set(cards) for cards in _legal_buries(question))
    return is_kept and _holds(_OF_A_HAND, said, question)


def _saves_a_trump(question: HiddenTalk) -> bool:
    own = _trumps(question, _buried(question))
    return any(_trumps(question, cards) > own for cards in _others_buried(question))


def _empties_a_suit(question: HiddenTalk) -> bool:
    hand, order = question.seen.hand, question.seen.order
    suits = (set(order.select(hand, suit)) for suit in order.side_suits)
    return any(cards and cards <= set(_buried(question)) for cards in suits)


def _buries_a_lone_ten(question: HiddenTalk) -> bool:
    tens = (it for it in _buried(question) if it.rank is Rank.TEN and not _trumps(question, (it,)))
    return any(Card(ten.suit, Rank.ACE) not in question.seen.hand for ten in tens)


def _are_trumps(question: HiddenTalk, game: Contract, count: int, total: int) -> bool:
    trumps = Game(question.table, game).order.trumps
    return (count, total) == (len(set(trumps) & set(question.seen.hand)), len(trumps))


_OF_A_HAND: Mapping[str, Check] = {
    "bury.stock": _is_stock,
    "bury.stock-of-trumps": _is_stock,
    "bury.hold-card": _must_hold,
    "bury.trump-must-go": lambda q, said: (
        all(_trumps(q, cards) for cards in _legal_buries(q)) and _holds(_OF_A_HAND, said, q)
    ),
    "bury.hint-trumps": _saves_a_trump,
    "bury.hint-keep-trumps": _saves_a_trump,
    "bury.hint-void": _empties_a_suit,
    "bury.hint-ten": _buries_a_lone_ten,
    "bury.hint-points": lambda q: any(card.points for card in _buried(q)),
    "bury.hint-tricks": _others_buried,
    "ask-best.think-game": lambda q: len(q.candidates) > 1,
    "ask-hidden.trumps-by-game": lambda q, games: all(_holds(_OF_A_HAND, it, q) for it in games),
    "ask-hidden.side-cards-by-game": lambda q: len(q.candidates) > 1,
    "ask-hidden.trumps-in": _are_trumps,
}


def _has_shown_void(t: Truth, who: int, suit: Group, card: Card, number: int) -> bool:
    trick = t.deal.all_tricks[number - 1]
    is_seen = trick.led is suit and t.deal.player_of(card) == who and card in trick.cards
    return is_seen and not t.held([who], suit)


def _has(t: Truth, who: int, cards: Cards, **_: object) -> bool:
    return set(cards) <= set(t.deal.hands[who] or ())


def _lacks_called(t: Truth, who: int, called: Card, **_: object) -> bool:
    return not _has(t, who, (called,))


_CLUES: Mapping[str, Check] = {
    "ask-deduce.who-holds-hint": lambda t, **_: t.game.called,
    "clue.void": _has_shown_void,
    "clue.void-disguised": _has_shown_void,
    "clue.void-in-trumps": _has_shown_void,
    "clue.caller": _lacks_called,
    "clue.kontra": _lacks_called,
    "clue.followed": _lacks_called,
    "clue.led-low": _lacks_called,
    "clue.caller-keeps": lambda t, who, card, **_: _has(t, who, (card,)),
    "clue.so-with": _has,
    "clue.fills": _has,
    "clue.so-buried": lambda t, cards, **_: set(cards) <= set(t.deal.bury),
    "clue.full": lambda t, who, size: len(t.deal.hands[who] or ()) == size,
    "clue.fell": lambda t, cards, number: set(cards) <= set(t.deal.all_tricks[number - 1].cards),
    "clue.own": lambda t, cards: _has(t, t.seat, cards),
}
"""Those of a deduction that say where cards lie. The others say how to go about it."""
