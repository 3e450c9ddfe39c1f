"""What a bury leaves of the picker's hand, and how two buries differ."""

from collections.abc import Iterator

from schafkopf.cards import Cards, Rank, count_points
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.hands import Holding
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.view import View


def _say(name: str, /, **facts: Fact) -> Statement:
    return Statement(f"bury.{name}", **facts)


class Remainder(Holding):
    """The hand without the buried `cards`."""

    def __init__(self, view: View, cards: Cards = ()) -> None:
        assert view.game is not None
        self.view, self.game = view, view.game
        self.cards, self.points = view.order.sort(cards), count_points(cards)
        super().__init__(view.order, tuple(card for card in view.hand if card not in cards))
        self.fail = tuple(card for held in self.suits.values() for card in held)

    def result(self) -> Statement:
        name = "leaves" if self.fail else "leaves-trumps"
        count = len(self.trumps)
        return _say(name, cards=self.cards, points=self.points, count=count, fail=self.fail)


def bury_hints(best: Remainder, rival: Remainder) -> tuple[Statement, ...]:
    """What there is to choose from, and then what sets the best bury apart."""
    whole = Remainder(best.view)
    return (_stock(whole), _clue(whole, best, rival))


def _stock(whole: Remainder) -> Statement:
    game, fail = whole.game, whole.fail
    said = _say("stock" if fail else "stock-of-trumps", count=len(whole.trumps), fail=fail)
    spare = len(fail)
    if game.has_hold_card and game.called and whole.suits.get(game.called.suit):
        said, spare = _say("hold-card", said=said, suit=game.called.suit), spare - 1
    return _say("trump-must-go", said=said) if spare < game.rules.blind_size else said


def _clue(whole: Remainder, best: Remainder, rival: Remainder) -> Statement:
    if len(best.trumps) > len(rival.trumps) and rival.points > best.points:
        return _say("hint-trumps")
    if len(best.voids) > len(whole.voids):
        return _say("hint-void")
    if any(card.points == FAT and card in whole.losers for card in best.cards):
        return _say("hint-ten")
    if len(best.trumps) > len(rival.trumps):
        return _say("hint-keep-trumps")
    return _say("hint-points" if best.points > rival.points else "hint-tricks")


def bury_fault(poor: Remainder, best: Remainder) -> Statement:
    """It does not name the best bury, so that one can try again."""
    if len(poor.trumps) < len(best.trumps):
        trumps = tuple(card for card in poor.cards if card in best.trumps)
        return _say("costs-a-trump", cards=trumps, count=len(poor.trumps))
    if aces := tuple(card for card in best.aces if card in poor.cards and card.rank is Rank.ACE):
        return _say("costs-an-ace", cards=aces)
    if len(poor.voids) < len(best.voids):
        return _say("makes-no-void", cards=poor.cards, fail=poor.fail)
    if poor.points < best.points:
        return _say("saves-little", cards=poor.cards, points=poor.points)
    return poor.result()


def bury_causes(best: Remainder, rival: Remainder) -> Iterator[Statement]:
    """What the best bury has over its rival, and what it gives up for that."""
    kept = tuple(card for card in rival.cards if card not in best.cards)
    instead = tuple(card for card in best.cards if card not in rival.cards)
    yield _say("choice", kept=kept, instead=instead)
    if len(best.trumps) > len(rival.trumps):
        trumps = tuple(card for card in kept if card in best.trumps)
        yield _say("more-trumps", kept=trumps, count=len(best.trumps), fewer=len(rival.trumps))
    suit = best.game.called_group
    if losers := tuple(it for it in instead if it in rival.losers and it.suit is not suit):
        yield _say("loser", cards=losers)
    if len(best.voids) > len(rival.voids):
        yield _say("more-voids", suits=tuple(it for it in best.voids if it not in rival.voids))
    if aces := tuple(card for card in kept if card in best.aces):
        yield _say("keeps-an-ace", cards=aces)
    if extra := rival.points - best.points:
        yield _say("outweighs" if extra > 0 else "more-points", extra=abs(extra))
