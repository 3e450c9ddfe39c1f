"""What the course and the cheat sheets teach about bidding, picking, calling and Kontra.

In an auction, a convention is about the game that a player has in mind. So it lists *aims*: the
announcement of each game that a bid may lead to, and otherwise the moves themselves.
"""

from collections.abc import Callable, Iterable, Iterator

from schafkopf.cards import LONG_DECK, Rank
from schafkopf.maxims.conventions import Convention
from schafkopf.maxims.hands import Holding
from schafkopf.maxims.prospects import holding_in
from schafkopf.maxims.stakes import has_trumps_to_double
from schafkopf.maxims.standards import least_trumps
from schafkopf.rules.actions import Action, Announce, Bid, Pass, Phase
from schafkopf.rules.calls import announcements, call_refusal
from schafkopf.rules.contracts import Contract, Level
from schafkopf.rules.view import View

_HIGH_TRUMPS = 3
_SOUND_SAUSPIEL, _SOUND_PICK = 5, 4
_PICKERS_HAND = 6
"""The course counts the trumps of a pick for this many cards."""

Test = Callable[[Action], bool]


def least_level(view: View, bid: Action) -> Level:
    """The lowest game to which `bid` binds the seat."""
    if isinstance(bid, Bid):
        return bid.level
    return view.auction.named_level or view.auction.commitment(view.seat)


def bids_for_games(view: View) -> bool:
    return view.phase is Phase.AUCTION and not view.rules.has_picking


def aims(view: View) -> tuple[Action, ...]:
    legal, rules = view.legal_actions(), view.rules
    if not bids_for_games(view) or legal == (Pass(),):
        return legal
    levels = (least_level(view, action) for action in legal if action != Pass())
    least = min(levels, key=rules.ladder.index)
    calls = announcements(rules, view.hand)
    games = (call for call in calls if not call_refusal(rules, view.hand, call, least))
    return (*(action for action in legal if action == Pass()), *games)


def bid_conventions(view: View) -> tuple[Convention, ...]:
    """Those that bear on the seat's decision, each with the `aims` that keep it."""
    found, possible = [], aims(view)
    for name, keeps in _taught(view, possible):
        kept = frozenset(filter(keeps, possible))
        if 0 < len(kept) < len(possible):
            found.append(Convention(name, kept))
    return tuple(found)


def broken_by(view: View, aim: Action) -> str | None:
    """The name of a convention that `aim` does not keep."""
    return next((it.name for it in bid_conventions(view) if aim not in it.actions), None)


def _taught(view: View, possible: Iterable[Action]) -> Iterator[tuple[str, Test]]:
    holding = Holding(view.order, view.hand_before_trick)
    games = [aim.contract for aim in possible if isinstance(aim, Announce)]
    if view.phase is Phase.KONTRA:
        if view.contract and not view.contract.is_by_tricks and not has_trumps_to_double(holding):
            yield "kontra-needs-high-trumps", _passes
    elif view.rules.has_picking:
        is_usual = view.rules.hand_size == _PICKERS_HAND and not view.rules.double_on_the_bump
        if view.phase is Phase.AUCTION and is_usual:
            yield from _picking(holding)
    elif view.phase is Phase.AUCTION:
        yield from _enough_trumps(view, games)
        if view.rules.deck == LONG_DECK and _is_sound(holding) and any(g.called for g in games):
            yield "play-five-good-trumps", _plays
    elif view.phase is Phase.ANNOUNCING and not view.is_muss:
        if view.auction.level == view.rules.ladder[0] and any(game.called for game in games):
            yield from _enough_trumps(view, [game for game in games if not game.called])
        yield from _calling(holding, games)


def _passes(aim: Action) -> bool:
    return aim == Pass()


def _plays(aim: Action) -> bool:
    return aim != Pass()


def _avoids(games: Iterable[Contract]) -> Test:
    shunned = set(map(Announce, games))
    return lambda aim: aim not in shunned


def _enough_trumps(view: View, games: Iterable[Contract]) -> Iterator[tuple[str, Test]]:
    short: dict[str, list[Contract]] = {}
    for game in games:
        if len(holding_in(view.rules, view.hand, game).trumps) < least_trumps(view.rules, game):
            name = "solo-needs-six" if game.suit else "wenz-needs-two"
            short.setdefault("sauspiel-needs-four" if game.called else name, []).append(game)
    return ((name, _avoids(each)) for name, each in short.items())


def _is_sound(holding: Holding) -> bool:
    trumps, has_help = holding.trumps, bool(holding.aces or holding.voids)
    is_long = len(trumps) >= _SOUND_SAUSPIEL
    return is_long and has_help and trumps[0] in holding.order.trumps[:_HIGH_TRUMPS]


def _calling(holding: Holding, games: Iterable[Contract]) -> Iterator[tuple[str, Test]]:
    lengths = {game: len(holding.suits[game.called.suit]) for game in games if game.called}
    longer = (game for game, length in lengths.items() if length > min(lengths.values()))
    yield "call-the-shortest-suit", _avoids(longer)


def _picking(holding: Holding) -> Iterator[tuple[str, Test]]:
    count, has_queen = len(holding.trumps), any(it.rank is Rank.OBER for it in holding.trumps)
    if count > _SOUND_PICK or (count == _SOUND_PICK and has_queen):
        yield "pick-four-with-a-queen", _plays
    elif count < _SOUND_PICK and not has_queen:
        yield "pick-needs-trumps", _passes


NAMES = (
    "sauspiel-needs-four",
    "play-five-good-trumps",
    "solo-needs-six",
    "wenz-needs-two",
    "call-the-shortest-suit",
    "kontra-needs-high-trumps",
    "pick-four-with-a-queen",
    "pick-needs-trumps",
)
