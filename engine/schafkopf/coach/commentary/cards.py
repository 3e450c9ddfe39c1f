"""Comments on a played card."""

from schafkopf.cards import Card
from schafkopf.knowledge.count import Tracker
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.rules.tricks import Trick
from schafkopf.rules.view import View


def card_comment(before: View, after: View) -> Statement:
    trick = after.trick if after.trick.plays else after.tricks[-1]
    seat, card, under = trick.plays[-1]
    game = after.game
    assert game is not None and trick.led is not None
    facts: dict[str, Fact] = {"who": Seat(seat), "led": trick.led}
    if game.called:
        facts["called"] = game.called
    if card is None or under:
        return Statement("comment.under", **facts)
    facts["card"] = card
    if (best := before.trick.best) and best.card:
        facts.update(best=best.card, holder=Seat(best.seat), points=trick.points)
    return Statement(f"comment.{_choose(before, after, game, trick, card)}", **facts)


def _choose(before: View, after: View, game: Game, trick: Trick, card: Card) -> str:
    seat, is_lead = trick.plays[-1].seat, len(trick.plays) == 1
    if len(before.tricks) == game.rules.hand_size - 1:
        return "last-card"
    if card == game.contract.partner_card:
        if seat == after.declarer:
            return "own-jack"
        is_forced = game.called and not is_lead and not before.called_suit_led
        return "called-falls" if is_forced else "shows-partner"
    if card == game.kept_ace:
        return "kept-ace"
    tracker = Tracker(after)
    ducks = game.contract.is_for_ducking
    if is_lead:
        return _ducking_lead(tracker, card) if ducks else _lead(tracker, game, seat, card)
    follows, takes = game.order.group(card) is trick.led, trick.winner == seat
    if ducks:
        return _ducking_follow(game, card, follows, takes, is_last=not after.trick.plays)
    if takes and before.trick.best:
        if follows:
            return "overtakes-safely" if _is_unbeatable(tracker, card) else "overtakes"
        on_trump = before.trick.best.card and game.order.is_trump(before.trick.best.card)
        return "overtrumps" if on_trump else "trumps"
    if before.trick.best is None:
        return "follows-under" if follows else "trumps" if takes else "discards"
    return _losing_card(tracker, trick, seat, card, follows)


def _is_unbeatable(tracker: Tracker, card: Card) -> bool:
    return tracker.order.is_trump(card) and _is_highest(tracker, card)


def _is_highest(tracker: Tracker, card: Card) -> bool:
    """Among all cards still to come, the onlooker's own included."""
    best = tracker.highest_left(tracker.order.group(card))
    return best is None or tracker.order.beats(card, best)


def _lead(tracker: Tracker, game: Game, seat: int, card: Card) -> str:
    view, sides = tracker.view, tracker.sides
    group = game.order.group(card)
    if group is game.called_group and not view.called_suit_led:
        if group is TRUMP:
            return "first-trump-lead"
        if game.called in view.hand and seat != view.seat:
            return "seeks-your-card"
        if seat == sides.partner:
            return "runs-away"
        if seat == view.declarer:
            return "seeks-own-card"
        return "seeks" if seat in sides.defenders else "seeks-unknown"
    is_unknown = seat not in sides.declarers | sides.defenders
    if group is TRUMP:
        if not tracker.trumps_out and not game.order.select(view.hand, TRUMP):
            return "leads-last-trumps"
        if is_unknown:
            return "leads-trump-unknown"
        if _is_highest(tracker, card):
            return "leads-top-trump"
        return "draws-trumps" if seat in sides.declarers else "leads-trump-defender"
    others = (s for s in range(game.rules.seats) if s != seat)
    if game.order.trumps and any((s, group) in tracker.whereabouts.shown_voids for s in others):
        return "leads-into-void"
    if _is_highest(tracker, card):
        return "leads-top-side"
    return "leads-side-unknown" if is_unknown else "leads-side"


def _losing_card(tracker: Tracker, trick: Trick, seat: int, card: Card, follows: bool) -> str:
    sides = tracker.sides
    is_friend, is_foe = trick.winner in sides.friends(seat), trick.winner in sides.foes(seat)
    if card.points >= FAT and not (tracker.view.contract and tracker.view.contract.tout):
        if is_friend:
            return "smears" if follows else "smears-void"
        if is_foe:
            return "loses-fat" if follows else "loses-fat-void"
        return "fat-unknown" if follows else "fat-unknown-void"
    if not follows:
        return "no-trumps" if trick.led is TRUMP else "discards"
    return "follows-friend" if is_friend else "follows"


def _ducking_lead(tracker: Tracker, card: Card) -> str:
    return "duck-leads-top" if _is_highest(tracker, card) else "duck-leads"


def _ducking_follow(game: Game, card: Card, follows: bool, takes: bool, is_last: bool) -> str:
    if takes:
        return "duck-takes" if is_last else "duck-goes-over"
    is_burden = card.points >= FAT and not game.contract.has_sides
    if follows:
        return "duck-gives-points" if is_burden else "duck-stays-under"
    return "duck-dumps" if is_burden else "duck-sheds"
