"""The coach's move before the first card.

It is that of the rules of thumb, unless that is unsound or another gains clearly. A doubt is
settled on fresh deals, both among people and among strong players.
"""

from dataclasses import replace
from math import isnan

import numpy as np

from schafkopf import maxims
from schafkopf.coach.assessment import Choice, Departure
from schafkopf.coach.grades import NOISE
from schafkopf.coach.talk_assessment import Prospect, TalkAssessment
from schafkopf.coach.values.games import by_move, try_aims
from schafkopf.coach.values.outcomes import Study, compare, gap, mean
from schafkopf.maxims.bid_conventions import (
    aims,
    bid_conventions,
    broken_by,
)
from schafkopf.maxims.bids import usual_aim
from schafkopf.maxims.conventions import Convention
from schafkopf.rules.actions import Action, Announce, Kontra, Offer, Pass, Phase
from schafkopf.rules.view import View
from schafkopf.search.kernels.layout import HUMAN, STRONG, Array

KONTRA_CHANCE = 0.6
"""The least chance of winning with which the coach says Kontra or Retour."""
_CLEAR_GAIN, _FINE_GAIN = 0.15, 0.03
"""Shares of the stake: what it takes to overrule the course, and to differ in a detail."""
_PEOPLES_DEALS, _STRONG_DEALS = (1, 2), (1, 3)
"""Seeds that no caller can give. They are fixed, so that a doubt ends alike for every caller."""


class _Look:
    """One sample of deals, with every aim tried in it."""

    def __init__(self, study: Study) -> None:
        self.study, self.view = study, study.belief.view
        _, self.weights, self.outcomes = study.trials[0]

    def _own(self, aim: Action, name: str) -> tuple[float, float]:
        """The mean and its error, over the deals in which the seat gets its way."""
        tried = self.outcomes[aim]
        own = ~np.isnan(tried["win"])
        if not own.any():
            return np.nan, np.nan
        values: Array = tried[name][own]
        shares = self.weights[: len(tried)][own]
        shares = shares / shares.sum()
        middle = float(shares @ values)
        return middle, float(np.linalg.norm(shares * (values - middle)))

    def is_sound(self, aim: Action, errors: float = 0) -> bool:
        """Whether it is no needless risk, with so many standard `errors` in its favour."""
        if aim == Pass() or isinstance(aim, Offer) or Pass() not in self.outcomes:
            return True
        payout, error = self._own(aim, "payout")
        win, doubt = self._own(aim, "win")
        is_thin = aim == Kontra() and win + errors * doubt < KONTRA_CHANCE
        return payout + errors * error > 0 and not is_thin

    def merit(self, aim: Action) -> tuple[int, float]:
        return len(self.outcomes[aim]), mean(self.outcomes[aim]["payout"], self.weights)

    def gain(self, aim: Action, usual: Action) -> tuple[float, float]:
        return gap(self.outcomes[aim], self.outcomes[usual], self.weights)

    def bar(self, aim: Action, usual: Action) -> float:
        """The gain that it takes to prefer `aim`."""
        stake = max(mean(abs(self.outcomes[it]["payout"]), self.weights) for it in (aim, usual))
        is_detail = Pass() not in (aim, usual) and not broken_by(self.view, aim)
        return stake * (_FINE_GAIN if is_detail else _CLEAR_GAIN)

    def may_beat(self, aim: Action, usual: Action) -> bool:
        gain, error = self.gain(aim, usual)
        is_tried = len(self.outcomes[aim]) == len(self.weights)
        return is_tried and gain + NOISE * error > self.bar(aim, usual)

    def beats(self, aim: Action, usual: Action) -> bool:
        gain, error = self.gain(aim, usual)
        return gain > max(NOISE * error, self.bar(aim, usual))

    def prospects(self) -> tuple[Prospect, ...]:
        games = (aim for aim in self.outcomes if isinstance(aim, Announce))
        found = [
            Prospect(aim.contract, self._own(aim, "win")[0], self._own(aim, "payout")[0])
            for aim in (games if self.view.rules.ladder else ())
        ]
        return tuple(sorted((it for it in found if not isnan(it.win)), key=lambda it: -it.payout))


def assess_talk(view: View, rng: np.random.Generator, effort: float) -> TalkAssessment:
    by_thumb = maxims.advise(view)
    usual = usual_aim(view, by_thumb.action)
    look, aim, gains = _choose(view, rng, effort, usual)
    study = by_move(look.study, aim)
    aim_of = {it: it for it in view.legal_actions()}
    aim_of |= {action: Announce(game) for action, game in study.plans.items()}
    fitting = [action for action, its_aim in aim_of.items() if its_aim == aim]
    action = by_thumb.action if by_thumb.action in fitting else fitting[0]
    conventions = _as_moves(bid_conventions(view), aim_of)
    exception = None
    if conventions and action not in conventions[0].actions:
        if gains:
            exception = Departure(conventions[0], by_thumb.action, *gains)
        else:
            conventions = ()
    choices, stake = compare(study)
    found = TalkAssessment(
        view=view,
        choices=choices,
        action=action,
        by_thumb=by_thumb,
        is_exact=False,
        stake=stake,
        belief=study.belief,
        conventions=conventions,
        exception=exception,
        aim=aim,
        usual_aim=usual,
        broken=broken_by(view, aim),
        prospects=look.prospects(),
        unsound=frozenset(move for move, it in aim_of.items() if not look.is_sound(it)),
    )

    def judged(choice: Choice) -> Choice:
        """What was not shown to be better than the coach's move, or worse than it, is close."""
        is_spared = choice.action == by_thumb.action and not gains
        is_close = choice.is_close or choice.loss <= found.chosen.loss or is_spared
        return replace(choice, is_close=is_close)

    return replace(found, choices=tuple(map(judged, choices)))


def _choose(
    view: View, rng: np.random.Generator, effort: float, usual: Action
) -> tuple[_Look, Action, tuple[float, float] | None]:
    """The deals to quote, the aim, and its gains over `usual` if both kinds of play confirm it."""
    first = _Look(try_aims(view, rng, effort, [usual], HUMAN))
    # Two players who trust their own cards could otherwise double each other for ever.
    has_doubled = view.phase is Phase.KONTRA and view.seat in view.kontras
    hopefuls = (aim for aim in aims(view) if aim != usual and first.is_sound(aim, NOISE))
    rivals = [aim for aim in hopefuls if first.may_beat(aim, usual)]
    if has_doubled or (not rivals and first.is_sound(usual, -NOISE)):
        return first, usual, None

    def fresh(seed: tuple[int, ...], style: int, *seeded: Action) -> _Look:
        return _Look(try_aims(view, np.random.default_rng([*seed, 1]), effort, seeded, style))

    people = fresh(_PEOPLES_DEALS, HUMAN, usual, *rivals)
    winners = [aim for aim in rivals if people.is_sound(aim) and people.beats(aim, usual)]
    if winners:
        best = max(winners, key=people.merit)
        strong = fresh(_STRONG_DEALS, STRONG, usual, best)
        if strong.is_sound(best) and strong.beats(best, usual):
            return people, best, (people.gain(best, usual)[0], strong.gain(best, usual)[0])
    if people.is_sound(usual):
        return people, usual, None
    safe = (aim for aim in aims(view) if people.is_sound(aim) and not broken_by(view, aim))
    return people, max(safe, key=people.merit, default=Pass()), None


def _as_moves(
    conventions: tuple[Convention, ...], aim_of: dict[Action, Action]
) -> tuple[Convention, ...]:
    """The first convention that tells the seat's moves apart."""
    for name, kept in conventions:
        moves = frozenset(move for move, aim in aim_of.items() if aim in kept)
        if 0 < len(moves) < len(aim_of):
            return (Convention(name, moves),)
    return ()
