"""Whether hints are true, fair, named, tied to their plan and quick, in real games and self-play.

Takes the number of real positions, 10,000 if none is given.
"""

import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random
from statistics import fmean
from time import process_time

import numpy as np

from benchmarks.bot_contracts import DEALERS
from schafkopf import maxims
from schafkopf.coach import assess
from schafkopf.coach.explain import Certainty, claims_in, hint, is_as_good, known, why_not
from schafkopf.coach.explain.links import is_a_count, is_linked
from schafkopf.coach.explain.ties import are_all_equal
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.actions import Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.setup import shuffle
from schafkopf.search.sampler import Sampler
from schafkopf.search.worlds import rebuild
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.games import deal_of, rows

SHEEPSHEAD_SHARE = 0.15
SAMPLED_DEALS = 3
ENDING_TRICKS = 2
"""With this many tricks left, every deal that fits is checked. So it is with few deals that fit."""
FEW_DEALS = 30
KINDS = {
    "equal-cards": "all equal",
    "slight-difference": "slight",
    "slightly-worse": "slight",
    "close-call": "slight",
    "plain": "plain reason",
    "likely-layout": "layout",
    "search": "figure only",
    "no-single-cause": "figure only",
    "same-strength": "figure only",
}
DECIDED = ("for-won", "for-lost", "for-schwarz", "for-trick", "ramsch-decided")
NEED_NO_TIE = ("all cards equal", "game decided")


def has_choice(deal):
    return len(deal.legal_actions()) > 1


def recorded(name, size, rng):
    """Unforced decisions, each at most once, drawn evenly from all games of a file."""
    games = rows(name)
    plies = [(n, ply) for n, row in enumerate(games) for ply in range(len(row["play"].split()))]
    rng.shuffle(plies)
    deals = (deal_of(games[n], play=" ".join(games[n]["play"].split()[:ply])) for n, ply in plies)
    return islice(filter(has_choice, deals), size)


def real_positions(size, rng):
    sheepshead = round(size * SHEEPSHEAD_SHARE)
    yield from recorded("human.jsonl", size - sheepshead, rng)
    yield from recorded("sheepshead.jsonl", sheepshead, rng)


def self_play(size, rng, share=0.2):
    """Decisions of every kind: each preset in turn, and a deal for one of the rarer games."""

    def starts():
        for _ in count():
            for preset in PRESETS:
                yield Deal.start(shuffle(load_rules(preset), rng.getrandbits(32)))
            for dealer in rng.sample(list(DEALERS.values()), 3):
                yield dealer(rng.randrange(1000))

    def stages():
        for deal in starts():
            while not deal.is_over:
                if has_choice(deal) and rng.random() < share:
                    yield deal
                deal = deal.apply(maxims.advise(deal.view(deal.to_move)).action)

    return islice(stages(), size)


def fitting_deals(view, rng):
    """Unweighted, since a certain claim must hold in unlikely deals too."""
    sampler = Sampler(view)
    is_ending = (
        view.rules.hand_size - len(view.tricks) <= ENDING_TRICKS and not view.rules.blind_size
    )
    if is_ending or sampler.count <= FEW_DEALS:
        return [rebuild(view, world) for world in sampler.every()], True
    worlds, _ = sampler.draw(SAMPLED_DEALS, np.random.default_rng(rng.getrandbits(32)))
    return [rebuild(view, world) for world in worlds], False


def kind_of(reason):
    if reason.key.startswith("convention."):
        return "convention"
    return KINDS.get(reason.id, "cause")


def link_of(found, given):
    """How a hint for a card is tied to its plan. The first two kinds need no tie."""
    if are_all_equal(found):
        return "all cards equal"
    if not given.plan or given.plan[0].id in DECIDED:
        return "game decided"
    if given.purpose:
        is_count = is_a_count(given.purpose)
        return "by the points that it needs" if is_count else "by its method or cards"
    if found.exception:
        return "by the rule that the card leaves"
    return "in the reason" if is_linked(given.sentences, given.plan) else "not tied"


@dataclass
class Tally:
    afresh: int
    reasons: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)
    false: list = field(default_factory=list)
    changed: list = field(default_factory=list)
    chances: dict = field(default_factory=lambda: defaultdict(list))
    kinds: dict = field(default_factory=lambda: defaultdict(Counter))
    words: list = field(default_factory=list)
    seconds: list = field(default_factory=list)

    def examine(self, deal, rng):
        view, started = deal.view(deal.to_move), process_time()
        found, assessed = assess(view), process_time()
        given = hint(view, found)
        self.seconds.append((process_time() - started, process_time() - assessed))
        doubted = rng.choice([each for each in found.choices if each is not found.chosen])
        answer, panel = why_not(view, found, doubted.action), known(view, found.partners)
        for language in LANGUAGES:
            words = Wording(language, view.rules.pattern, view.rules.family, me=view.seat)
            for statement in (given.think, *given.plan, *given.sentences, answer, *panel.lines):
                assert statement.key in words.catalogue and words.say(statement)
        self.reasons[given.reason.id] += 1
        if view.phase is Phase.PLAYING:
            self._count_causes(found, given, doubted, answer)
        claims = (*given.claims, *claims_in(view.seat, given.action, answer), *panel.claims)
        others, is_all = fitting_deals(view, rng)
        self.counts["positions checked in every deal that fits"] += is_all
        self._check(claims, deal, others)
        self._check_fairness(given, deal, others, rng)

    def _count_causes(self, found, given, doubted, answer):
        self.kinds["hints"][kind_of(given.reason)] += 1
        link = link_of(found, given)
        self.kinds["need no tie" if link in NEED_NO_TIE else "to be tied to the plan"][link] += 1
        if not is_as_good(found, doubted.action):
            self.kinds["why-nots of a worse card"][kind_of(answer)] += 1
        if found.exception:
            self.kinds["exceptions to a convention"][kind_of(given.reason)] += 1
        self.words.append(sum(len(Wording().say(each).split()) for each in given.sentences))

    def _check_fairness(self, given, deal, others, rng):
        """A hint sees only the view. So all views are compared, and some hints asked for afresh."""
        views = [other.view(deal.to_move) for other in others]
        is_same = all(view == deal.view(deal.to_move) for view in views)
        if self.reasons.total() % self.afresh == 0:
            self.counts["hints asked afresh with other hidden cards"] += 1
            view = rng.choice(views)
            is_same &= hint(view, assess(view)) == given
        if not is_same:
            self.changed.append(deal)

    def _check(self, claims, deal, others):
        for claim in claims:
            if claim.certainty is Certainty.CERTAIN:
                self.counts["certain claims"] += 1
                self.counts["checks of certain claims"] += 1 + len(others)
                self.false += [(claim, each) for each in (deal, *others) if not claim.holds(each)][
                    :1
                ]
            elif (happened := claim.holds(deal)) is not None:
                group = "probably" if claim.chance is None else min(int(5 * claim.chance), 4)
                self.chances[group].append((claim.chance, happened))

    def report(self, title):
        size, (top, most) = self.reasons.total(), self.reasons.most_common(1)[0]
        print(f"{title}: {size} unforced positions")
        print(f"  false certain claims: {len(self.false)}; hints that changed: {len(self.changed)}")
        print(f"  named: {1 - self.reasons['search'] / size:.1%}, by {len(self.reasons)} reasons")
        print(f"  most frequent: {top}, {most / size:.1%}")
        print("  " + "; ".join(f"{name}: {number}" for name, number in self.counts.items()))
        for name, kinds in self.kinds.items():
            shares = (f"{kind} {n / kinds.total():.1%}" for kind, n in kinds.most_common())
            print(f"  {kinds.total()} {name}: {', '.join(shares)}")
        median, long = np.percentile(self.words, (50, 95))
        print(f"  words in a hint for a card: median {median:.0f}, 95th percentile {long:.0f}")
        times = 1000 * np.percentile(self.seconds, (50, 95), axis=0).T
        for name, (median, slow) in zip(("a hint", "explaining"), times, strict=True):
            print(f"  CPU time of {name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms")
        for group, pairs in sorted(self.chances.items(), key=str):
            stated, happened = zip(*pairs, strict=True)
            said = group if group == "probably" else f"{fmean(stated):.0%}"
            print(f"  said {said}: {fmean(happened):.0%} of {len(pairs)} in the real deal")
        for claim, deal in self.false[:10]:
            print("  FALSE", claim.statement, deal.setup.hands, deal.actions)


def measure(deals, rng, afresh=10):
    tally = Tally(afresh)
    for deal in deals:
        tally.examine(deal, rng)
    return tally


if __name__ == "__main__":
    size, rng = int(sys.argv[1]) if sys.argv[1:] else 10_000, Random(0)
    load_kernels()
    measure(real_positions(size, rng), rng).report("real")
    measure(self_play(max(300, size // 5), rng), rng).report("self-play, all presets")
