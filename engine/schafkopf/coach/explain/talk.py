"""What makes one move better than another before the play: bids, calls, the bury, doubling."""

from collections.abc import Iterator

from schafkopf.cards import Card, Cards, Rank, Suit, count_points
from schafkopf.coach.assessment import Choice
from schafkopf.coach.comparison.odds import odds, tenths
from schafkopf.coach.explain.phrases import named, swapped
from schafkopf.coach.talk_assessment import TalkAssessment
from schafkopf.maxims.bid_conventions import broken_by
from schafkopf.maxims.bury import kept_cards
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.hands import Holding
from schafkopf.maxims.prospects import holding_in
from schafkopf.maxims.standards import least_trumps
from schafkopf.rules.actions import Announce, Bury, GiveBack, LayUnder, Pass, Phase, Pick
from schafkopf.rules.calls import PARTNER_TRUMPS
from schafkopf.rules.contracts import JACK_OF_DIAMONDS, Contract, Goal
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.muss import faces_muss
from schafkopf.rules.ruleset import Partnering
from schafkopf.rules.view import View

Reason = tuple[str, dict[str, Fact]]
_EVEN = 0.5
_TOP_TRUMPS = 4
_SAFER = 0.03
_PARTNERS_CARDS = {Partnering.JACK: JACK_OF_DIAMONDS, Partnering.LOW_TRUMP: PARTNER_TRUMPS[0]}
_TEMPTING = 1.2
"""Times the payout of the coach's game."""


def talk_finding(assessment: TalkAssessment, worse: Choice) -> Reason | None:
    view, chosen = assessment.view, assessment.chosen
    found: Iterator[Reason] = iter(())
    match chosen.action, worse.action:
        case Bury(good), Bury(bad):
            found = _burying(view, good, bad)
        case LayUnder(card), LayUnder(other) if card and other:
            found = _laying_under(view, (card, other))
        case Announce(good_game), Announce(bad_game):
            found = _games(view, chosen, worse, good_game, bad_game)
        case Pick(), Pick():
            found = _blitzing(view, chosen)
        case GiveBack(card), GiveBack(other) if card and other:
            found = _giving_back(view, card, other)
        case _ if view.phase in (Phase.OFFERING, Phase.TAKING):
            found = _exchanging(view, chosen, worse)
        case _ if view.phase is not Phase.AUCTION:
            found = _doubling(view, chosen)
        case _ if Pass() in (chosen.action, worse.action):
            found = _bidding(assessment, chosen, worse)
        case _ if chosen.plan and worse.plan:
            found = _games(view, chosen, worse, chosen.plan, worse.plan)
    return next(found, None)


def departure(assessment: TalkAssessment) -> Statement | None:
    """Which rule of the course the coach leaves, and the cards that make the exception."""
    view, aim, usual = assessment.view, assessment.aim, assessment.usual_aim
    if aim == usual:
        return None
    game = aim.contract if isinstance(aim, Announce) else None
    is_alone = game is not None and game.is_alone
    is_bolder = usual == Pass() or (is_alone and assessment.broken is not None)
    winners = _winners(view, game) if is_bolder else ()
    about: dict[str, Fact] = {"cards": winners, **({"plan": game} if game else {})}
    if assessment.broken:
        rule = yardstick(assessment.broken)
        if winners:
            return Statement("choice.winners-make-the-exception", rule=rule, **about)
        return Statement("choice.exception", rule=rule)
    if winners:
        return Statement("choice.winners-tip-it", **about)
    if assessment.is_by_thumb:
        return None
    return Statement("choice.beyond-the-count", usual=named(view, assessment.by_thumb.action))


def temptation(assessment: TalkAssessment) -> Statement | None:
    """On a single game whose figures look better than those of the coach's choice."""
    view, aim = assessment.view, assessment.aim
    prospects = {Announce(it.contract): it for it in assessment.prospects}
    own = prospects[aim].payout if isinstance(aim, Announce) and aim in prospects else 0.0
    best = next(iter(assessment.prospects), None)
    if best is None or not best.contract.is_alone or best.payout <= _TEMPTING * max(own, 0):
        return None
    if aim == Announce(best.contract) or (aim == Pass() and best.payout < assessment.chosen.payout):
        return None
    facts: dict[str, Fact] = {"rival": best.contract}
    if name := broken_by(view, Announce(best.contract)):
        return Statement("choice.tempting-against-the-rule", rule=yardstick(name), **facts)
    return Statement("choice.tempting", **facts)


def yardstick(convention: str) -> Statement:
    return Statement(f"yardstick.{convention}")


def _winners(view: View, game: Contract | None) -> Cards:
    """The seat's cards that stand in an unbroken row from the top of trumps or of a side suit."""
    if (known := game or view.contract) and known.is_for_ducking:
        return ()
    hand = view.hand_before_trick
    holding = holding_in(view.rules, hand, game) if game else Holding(view.order, hand)
    return holding.winners


def _wins(choice: Choice) -> Statement:
    return odds(choice.win, "win", choice.action, *filter(None, [choice.plan]))


def _missing(view: View, holding: Holding) -> Cards:
    seen = (*holding.trumps, *view.played, *view.bury)
    return tuple(card for card in holding.order.trumps[:_TOP_TRUMPS] if card not in seen)


def _doubling(view: View, chosen: Choice) -> Iterator[Reason]:
    if view.contract and view.contract.goal is Goal.NO_TRICK:
        return
    holding = Holding(view.order, view.hand_before_trick)
    trumps = holding.describe_trumps()
    hand = Statement("hint.whole-hand", trumps=trumps)
    if view.phase is Phase.DOUBLING:
        hand = Statement("hint.first-cards", trumps=trumps, count=len(view.hand))
    facts: dict[str, Fact] = {"hand": hand, "often": _wins(chosen)}
    if chosen.action != Pass():
        if chosen.payout > 0 and holding.trumps:
            yield "double-as-favourite", facts
    elif chosen.win < _EVEN:
        yield "do-not-double-a-loss", facts
    else:
        yield "too-slim-to-double", facts


def _blitzing(view: View, chosen: Choice) -> Iterator[Reason]:
    """A pick against a blitz: the same game, at other stakes."""
    trumps = Holding(view.order, view.hand).describe_trumps()
    hand = Statement("hint.whole-hand", trumps=trumps)
    facts: dict[str, Fact] = {"hand": hand, "often": _wins(chosen)}
    if chosen.action != Pick():
        yield "double-as-favourite", facts
    else:
        yield "do-not-double-a-loss" if chosen.win < _EVEN else "too-slim-to-double", facts


def _bidding(assessment: TalkAssessment, chosen: Choice, worse: Choice) -> Iterator[Reason]:
    view = assessment.view
    bid = worse if chosen.action == Pass() else chosen
    plan = bid.plan
    if plan and plan.goal is Goal.NO_TRICK:
        yield from _bettel(view, bid, plan, is_advised=bid is chosen)
        return
    holding = holding_in(view.rules, view.hand, plan) if plan else Holding(view.order, view.hand)
    game = Statement("hint.as-picker")
    if plan:
        game = Statement("hint.in-game", game=plan.level if plan.called else plan)
    facts: dict[str, Fact] = {"game": game, "often": _wins(bid)}
    if plan:
        facts["plan"] = plan
    facts["trumps"] = holding.describe_trumps()
    may_be_forced = faces_muss(view.rules, view.hand) and not view.auction.volunteers
    if bid is chosen:
        if holding.aces:
            yield "trumps-and-aces", facts | {"aces": holding.aces}
        elif holding.voids and plan:
            yield "trumps-and-a-void", facts | {"suits": holding.voids}
        else:
            yield "enough-trumps", facts
    elif bid.action not in assessment.unsound:
        if card := _partners_card(view):
            yield "better-off-as-partner", facts | {"card": card}
        yield "better-off-in-a-muss" if may_be_forced else "better-off-passing", facts
    else:
        facts["verdict"] = Statement("hint.losses-dearer" if bid.win > _EVEN else "hint.too-seldom")
        count = len(holding.trumps)
        is_short = 2 * count < len(view.hand) < len(holding.order.trumps)
        is_short |= plan is not None and count < least_trumps(view.rules, plan)
        if is_short or not holding.trumps:
            yield "too-few-trumps", facts
        elif len(missing := _missing(view, holding)) > 1:
            yield "top-trumps-missing", facts | {"missing": missing}
        elif holding.losers:
            yield "too-many-losers", facts | {"losers": holding.losers}
        else:
            yield "does-not-pay", facts


def _partners_card(view: View) -> Card | None:
    """The card in the hand that finds any picker's partner, while somebody may still pick."""
    card = _PARTNERS_CARDS.get(view.rules.partnering)
    return card if card in view.hand and view.seat < view.rules.seats - 1 else None


def _bettel(view: View, choice: Choice, bettel: Contract, is_advised: bool) -> Iterator[Reason]:
    if is_advised:
        if choice.win > _EVEN:
            yield "low-enough-for-a-bettel", {"often": _wins(choice)}
        return
    holding = holding_in(view.rules, view.hand, bettel)
    suits = (Holding(holding.order, cards) for cards in holding.suits.values())
    weakest = max(suits, key=Holding.bettel_gaps)
    if weakest.bettel_gaps() and choice.win <= _EVEN:
        card = next(cards[0] for cards in weakest.suits.values() if cards)
        yield "too-high-for-a-bettel", {"card": card, "seldom": _wins(choice)}


def _games(
    view: View, chosen: Choice, worse: Choice, good: Contract, bad: Contract
) -> Iterator[Reason]:
    if good.called and bad.called:
        if not good.definition.is_forced:
            yield from _calls(view, good.called.suit, bad.called.suit)
        return
    facts: dict[str, Fact] = {"often": _wins(chosen), "seldom": _wins(worse)}
    # Two chances that are worded alike would show no difference.
    is_safer = chosen.win > worse.win + _SAFER and tenths(chosen.win) > tenths(worse.win)
    if good.goal is Goal.NO_TRICK:
        yield from _bettel(view, chosen, good, is_advised=True)
    elif bad.goal is Goal.NO_TRICK:
        yield from _bettel(view, worse, bad, is_advised=False)
    elif good.has_partner and not bad.has_partner:
        if is_safer:
            yield "take-a-partner", facts
    elif bad.has_partner and not good.has_partner:
        kept = (
            kept_cards(Game(view.rules, good), view.hand) if view.rules.has_picking else view.hand
        )
        trumps = holding_in(view.rules, kept, good).describe_trumps()
        if chosen.win > _EVEN:
            yield "alone-pays-more", facts | {"trumps": trumps, "plan": good}
    elif bad.tout and not good.tout:
        if is_safer:
            yield "tout-too-risky", facts
    elif good.tout and not bad.tout:
        if chosen.win > _EVEN:
            yield "tout-pays-double", facts
    elif is_safer:
        first, second = (holding_in(view.rules, view.hand, game) for game in (good, bad))
        facts |= {"game": good, "rival": bad}
        if len(_unheld(first)) < len(_unheld(second)):
            out = {"few": len(_unheld(first)), "many": len(_unheld(second))}
            yield "fewer-trumps-against-you", facts | out
        elif len(first.losers) < len(second.losers):
            yield "fewer-losers", facts | {"few": len(first.losers), "many": len(second.losers)}


def _unheld(holding: Holding) -> Cards:
    return tuple(card for card in holding.order.trumps if card not in holding.trumps)


def _calls(view: View, suit: Suit, rival: Suit) -> Iterator[Reason]:
    own, other = (view.order.select(view.hand, each) for each in (suit, rival))
    facts: dict[str, Fact] = {"suit": suit, "rival": rival}
    if 0 < len(other) <= view.rules.blind_size and own:
        can_empty = len(own) > view.rules.blind_size
        if can_empty or count_points(other) > count_points(own):
            yield "call-and-bury-the-other", facts | {"cards": other}
    if 0 < len(own) < len(other):
        yield "call-the-shorter-suit", facts | {"few": len(own), "many": len(other)}
    if own and count_points(own) > count_points(other) and not view.rules.has_picking:
        yield "call-where-your-points-are", facts | {"card": own[0]}
    if own and other and other[-1].points >= FAT > own[-1].points:
        yield "call-with-a-cheap-card", facts | {"card": own[-1], "dear": other[-1]}


def _burying(view: View, good: Cards, bad: Cards) -> Iterator[Reason]:
    first, second = (
        Holding(view.order, tuple(card for card in view.hand if card not in cards))
        for cards in (good, bad)
    )
    spent, saved = swapped(good, bad)
    if len(first.trumps) > len(second.trumps):
        yield "bury-no-trump", {"kept": tuple(card for card in saved if card in first.trumps)}
    suits = tuple(suit for suit in first.voids if suit not in second.voids)
    if len(first.voids) > len(second.voids) and first.trumps:
        yield "bury-a-whole-suit", {"suits": suits}
    if count_points(good) > count_points(bad) + 1:
        points = {"many": count_points(good), "few": count_points(bad)}
        yield "bury-more-points", {"rival": bad, **points}
    aces = tuple(card for card in first.aces if card not in second.aces)
    if len(first.aces) > len(second.aces):
        yield "keep-an-ace", {"kept": aces}
    elif aces and (buried := [card for card in second.aces if card not in first.aces]):
        few, many = (len(view.order.select(view.hand, ace.suit)) for ace in (aces[0], buried[0]))
        if few < many:
            yield "keep-the-safer-ace", {"kept": aces[0], "card": buried[0]}
    if len(saved) == 1 and view.order.beats(saved[0], spent[0]):
        yield "keep-the-stronger-card", {"kept": saved[0], "card": spent[0]}


def _exchanging(view: View, chosen: Choice, worse: Choice) -> Iterator[Reason]:
    """An offer may end in any game, so only a taker's chance is that of a Hochzeit."""
    is_declined = chosen.action == Pass()
    if view.phase is Phase.OFFERING:
        yield "keep-the-trump" if is_declined else "offer-the-trump", {}
        return
    taking = worse if is_declined else chosen
    facts: dict[str, Fact] = {"trumps": Holding(view.order, view.hand).describe_trumps()}
    facts["often"] = _wins(taking)
    if is_declined and taking.payout < 0:
        yield "too-weak-to-take", facts
    elif not is_declined and taking.payout > 0:
        yield "strong-enough-to-take", facts


def _giving_back(view: View, card: Card, other: Card) -> Iterator[Reason]:
    holding = Holding(view.order, view.hand)
    own, rival = (len(holding.suits[each.suit]) for each in (card, other))
    if other in holding.aces and card not in holding.aces:
        yield "give-back-no-ace", {"kept": other}
    if own == 1 < rival:
        yield "give-back-a-whole-suit", {"card": card, "suit": card.suit}
    if card.points >= FAT > other.points and card in holding.losers:
        yield "give-back-points", {"card": card, "points": card.points}


def _laying_under(view: View, cards: Cards) -> Iterator[Reason]:
    (card, other), order = cards, view.order
    is_winner = order.is_trump(other) or other.rank is Rank.ACE
    is_weaker = order.beats(other, card) or not order.is_trump(card)
    # An ace or a ten is laid under for its points: it might win a trick as well as `other`.
    if is_winner and is_weaker and card.points < other.points + FAT:
        yield "under-never-wins", {"kept": other}
    if card.points > other.points + 1:
        yield "under-brings-points", {"card": card, "points": card.points}
