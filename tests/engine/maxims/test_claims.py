"""Whatever a reason states as certain is checked against the real deal."""

from functools import cached_property

from schafkopf.cards import count_points
from schafkopf.rules.actions import Pass, Phase, Play
from schafkopf.rules.order import TRUMP
from tests.benchmarks.arena import bot
from tests.support.advised import parts, sample


class Truth:
    """A position seen with open cards."""

    def __init__(self, deal, action):
        self.deal, self.action, self.seat, self.order = deal, action, deal.to_move, deal.order
        self.hand = deal.hands[self.seat]
        self.card = getattr(action, "card", None)
        seats = range(deal.rules.seats)
        declaring = self.seat in deal.declarers
        self.side = {seat for seat in seats if (seat in deal.declarers) == declaring}
        self.foes, self.others = set(seats) - self.side, set(seats) - {self.seat}
        self.later = [
            (self.seat + n) % len(seats) for n in seats[1 : len(seats) - len(deal.trick.plays)]
        ]

    def held(self, seats, group):
        cards = (card for seat in seats for card in self.deal.hands[seat])
        return self.order.select((card for card in cards if card != self.deal.under), group)

    def own(self, card=None):
        return self.order.sort(self.held([self.seat], self.order.group(card or self.card)))

    def is_top(self, card, seats):
        return not any(self.order.beats(c, card) for c in self.held(seats, self.order.group(card)))

    def is_unplayed(self, card):
        return card not in (*self.deal.view(self.seat).played, *self.hand)

    @cached_property
    def legal(self):
        return [play.card for play in self.deal.legal_actions() if play.card != self.deal.under]

    @cached_property
    def takers(self):
        trick, game = self.deal.trick, self.deal.game
        return self.order.sort(c for c in self.legal if trick.add(game, c).winner == self.seat)

    @cached_property
    def endings(self):
        """Every way in which the trick can be finished."""
        deals, done = [self.deal.apply(self.action)], len(self.deal.tricks)
        while len(deals[0].tricks) == done:
            deals = [skip_kontras(deal) for deal in deals]
            deals = [deal.apply(action) for deal in deals for action in telling_plays(deal)]
        return [deal.tricks[-1] for deal in deals]

    def is_ours(self, points=0):
        return all(t.winner in self.side and t.points >= points for t in self.endings)

    def reaches(self, total):
        bury = count_points(self.deal.bury) * (self.deal.declarer in self.side)
        return self.is_ours(total - bury - sum(self.deal.points[seat] for seat in self.side))

    def cannot_beat(self, seats):
        return all(trick.winner not in seats for trick in self.endings)


def skip_kontras(deal):
    while deal.phase is Phase.KONTRA:
        deal = deal.apply(Pass())
    return deal


def telling_plays(deal):
    """The highest, the lowest and the cheapest card: no other ends the trick worse or better."""
    cards = deal.order.sort(play.card for play in deal.legal_actions())
    return map(Play, {cards[0], cards[-1], min(cards, key=lambda card: card.points)})


def holds_for_us(t, who):
    return who in t.side and who == t.deal.trick.winner


CLAIMS = {
    "partner-holds": holds_for_us,
    "friend-holds": holds_for_us,
    "nobody-behind": lambda t: not t.later,
    "only-friends-behind": lambda t: set(t.later) <= t.side,
    "no-higher-trump": lambda t: t.order.is_trump(t.card) and t.is_top(t.card, t.others),
    "top-trump": lambda t, best: t.is_top(best, {t.seat, *t.others}),
    "cannot-be-beaten": lambda t, best, who: t.cannot_beat(who),
    "at-stake": lambda t, points: all(trick.points >= points for trick in t.endings),
    "brings": lambda t, points: t.is_ours() and [e.points for e in t.endings] == [points],
    "brings-at-least": lambda t, points: t.is_ours(points),
    "reaches-win": lambda t, total: t.reaches(total) and total >= 60 + (t.seat in t.deal.declarers),
    "escapes-schneider": Truth.reaches,
    "reaches-schneider": Truth.reaches,
    "trumps-out": lambda t, count: len(t.held(t.others, TRUMP)) == count,
    "trumps-unseen": lambda t, count: len(t.held(t.others, TRUMP)) <= count,
    "last-card": lambda t, card: t.hand == (card,),
    "only-trump": lambda t, card: t.own() == (card,) and t.deal.trick.led is TRUMP,
    "only-of-suit": lambda t, card, suit: t.own() == (card,) and t.deal.trick.led is suit,
    "only-free-card": lambda t, card, bound, suit: t.legal == [card] and bound in t.hand,
    "called-card-must-fall": lambda t, card, suit: t.legal == [t.deal.game.called],
    "draw-from-the-top": lambda t, card, out: t.is_top(card, t.others),
    "cash-top-trump": lambda t, card: t.is_top(card, t.others),
    "cash-top-card": lambda t, card, suit: t.is_top(card, t.others),
    "cash-a-sure-winner": lambda t, card, suit: t.is_top(card, t.others) and t.is_ours(),
    "cash-after-trumps": lambda t, card, suit: not t.held(t.foes, TRUMP) and t.is_ours(),
    "trumps-are-yours": lambda t, card: not t.held(t.foes, TRUMP) and t.is_ours(),
    "draw-trumps": lambda t, card, top, out: t.is_unplayed(top) and t.order.beats(top, card),
    "force-out-top-trump": lambda t, card, top, kept: all(
        other == top or t.order.beats(kept, other) for other in t.held(t.others, TRUMP)
    ),
    "lead-trump-for-declarer": lambda t, card, who: who in t.side,
    "make-declarer-trump": lambda t, card, who, suit: not t.held([who], suit),
    "lead-a-singleton": lambda t, card, suit: t.own() == (card,) and t.held([t.seat], TRUMP),
    "discard-for-a-void": lambda t, card, suit: t.own() == (card,) and not t.takers,
    "void-on-a-friends-trick": lambda t, card, suit, ally: t.own() == (card,),
    "lead-low": lambda t, card: t.own()[-1] == card,
    "short-suit-to-declarer": lambda t, card, who: t.later[-1] == who,
    "long-suit-through-declarer": lambda t, card, who, count, suit: len(t.own()) == count,
    "take-with-top-of-suit": lambda t, card, **_: t.is_top(card, {t.seat, *t.others}),
    "take-cheaply": lambda t, card, **_: t.takers[-1] == card,
    "trump-cheaply": lambda t, card, **_: t.takers[-1] == card,
    "take-with-only-winner": lambda t, card, **_: t.takers == (card,),
    "must-overtake": lambda t, card, **_: len(t.takers) == len(t.legal) and t.takers[-1] == card,
    "decide-the-game": lambda t, card, **_: t.is_ours() and card in t.takers,
    "give-no-points": lambda t, card: not t.takers and not card.points,
    "give-few-points": lambda t, card, points: (
        not t.takers and points == card.points == min(other.points for other in t.legal)
    ),
    "nothing-to-smear": lambda t, **_: all(card.points < 10 for card in t.legal),
    "keep-ten-guarded": lambda t, card, guard, ten: t.own(ten) == (ten, guard) and card != ten,
    "keep-the-better-trump": lambda t, card, kept: not t.takers and kept.points < card.points,
    "unload-points": lambda t, **_: t.cannot_beat([t.seat]),
    "duck": lambda t, **_: t.cannot_beat([t.seat]),
    "take-and-unload": lambda t, **_: len(t.takers) == len(t.legal),
    "lead-to-lose": lambda t, card, higher: t.is_unplayed(higher) and t.order.beats(higher, card),
    "tout-take-safely": lambda t, card: t.is_ours(),
    "tout-break": lambda t, card, who: t.cannot_beat([who]),
    "bettel-unload": lambda t, card, who: t.cannot_beat([who]),
    "bettel-duck": lambda t, **_: t.cannot_beat([t.seat]),
    "bury-points": lambda t, points: count_points(t.action.cards) == points,
    "bury-for-a-void": lambda t, cards, suits, gain: all(
        set(t.held([t.seat], suit)) <= set(cards) for suit in suits
    ),
}


def test_every_certain_claim_is_true():
    checked = set()
    for deal, advice in sample():
        truth = Truth(deal, advice.action)
        for part in parts(advice.reason):
            if part.id in CLAIMS:
                assert CLAIMS[part.id](truth, **part.facts), (part, deal.setup, deal.actions)
                checked.add(part.id)
    assert checked == set(CLAIMS)


def test_a_reason_names_the_card_that_is_played():
    for _, advice in sample():
        if isinstance(advice.action, Play):
            assert advice.reason.facts["card"] == advice.action.card


def test_what_is_called_probable_mostly_happens():
    from_here = [
        (deal, a) for deal, a in sample() if any(p.id == "probably-ours" for p in parts(a.reason))
    ]
    won = 0
    for deal, advice in from_here:
        side, done = Truth(deal, advice.action).side, len(deal.tricks)
        while len(deal.tricks) == done:
            deal = deal.apply(bot(deal.view(deal.to_move)))
        won += deal.tricks[-1].winner in side
    assert won > 0.7 * len(from_here) > 100
