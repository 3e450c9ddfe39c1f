"""The parts of a hint for a card: which cards are equal, what this one does, and why."""

from functools import cached_property
from typing import NamedTuple

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.comparison import finding
from schafkopf.coach.comparison.odds import odds, only, tenths
from schafkopf.coach.explain import conventions, think
from schafkopf.coach.explain.deeds import deed, lead, trick_odds
from schafkopf.coach.explain.layouts import Layout, layout_of
from schafkopf.coach.explain.phrases import cost, in_turn
from schafkopf.coach.explain.rivals import CLEAR, COSTLY, SLIGHT, Rivals, card_of
from schafkopf.coach.explain.sameness import (
    argument,
    better_spent_later,
    costs_a_top_trump,
    plain_reason,
    sameness,
    shape,
    stake_it,
)
from schafkopf.coach.explain.themes import THEMES, speaks_against
from schafkopf.coach.explain.ties import Tie, are_twins, equal_cards, tie_remark
from schafkopf.coach.plan import planned_leads
from schafkopf.maxims.clauses import score
from schafkopf.maxims.conventions import Convention
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Fact, Statement

_AT_TIMES_PLAYED, _OFTEN_PLAYED = 0.05, 0.25
_RARE, _EVEN, _LIKELY, _NEARLY_SURE = 0.2, 0.5, 0.65, 0.85
_ALL_BUT_SURE = 0.95
_CLOSE_CHANCES = 0.06
_ON_ITS_OWN_POINTS = (
    "points-safer-now",
    "bring-points-home",
    "save-the-exposed-card",
    "only-hope",
    "lost-later",
    "use-it-now",
    "no-safer-later",
    "shed-a-loser",
)
_AGAINST_THE_OUTLOOK = (
    "give-up-the-trick",
    "fight-for-the-trick",
    "fight-for-the-points",
    "too-low",
    "less-safe",
    "points-safer-now",
    "bring-points-home",
    "loses-the-lead",
    "give-less",
    "hand-over-less",
    "no-safer-later",
    "as-strong-but-dearer",
    "add-more",
    "as-strong-but-richer",
    "use-it-now",
)
"""These leave out the better card's chance of the trick, because a hint has just given it."""


class Grounds(NamedTuple):
    reason: Statement
    rival: Choice | None = None
    """The worse card that the reason names."""


class CardExplainer:
    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.view, self.chosen = assessment, assessment.view, assessment.chosen
        self.rivals = rivals = Rivals(assessment)
        self.card, self.bench = rivals.card, rivals.bench
        self.ties, self.worse = rivals.ties, rivals.worse
        self.equals = [card_of(it) for it in self.ties]
        self._layouts: dict[Choice, Layout | None] = {}

    @property
    def think(self) -> Statement:
        if len(self.assessment.choices) == 1:
            return Statement("think.forced")
        return think.about_cards(self.bench.spot, self._point)

    @property
    def _point(self) -> Statement:
        """The plain reason within the reason, or else the reason itself."""
        why = self.reason.facts.get("why")
        return why if isinstance(why, Statement) and why.id in THEMES else self.reason

    @property
    def equal(self) -> Statement | None:
        is_said = self.reason.id in ("equal-cards", "slight-difference", "already-decided")
        if is_said:
            return None
        said = [equal_cards(self.assessment, self.ties)] if self.ties else []
        if usual := self._planned_is_close():
            said.append(usual)
        elif near := self._cheap_and_unnamed() or self._passed_over():
            said.append(Statement("hint.nearly-as-good", others=(card_of(near),)))
        return in_turn(*said) if said else None

    def _passed_over(self) -> Choice | None:
        """A card that many people would play, if it is close and the hint is silent on it."""
        if self._this_card or self.assessment.exception or not self.worse:
            return None
        named = (self._grounds.rival, self._close_cheap_card, *self._planned[:1])
        # Twins share their appeal, and what is said of one holds of the other.
        tracker, spoken_of = self.bench.spot.tracker, [card_of(it) for it in named if it]
        popular = (it for it in self.worse if self.rivals.appeal[card_of(it)] >= _OFTEN_PLAYED)
        for choice in popular:
            is_sound = not (
                self.assessment.is_needless(choice.action)
                or self.assessment.broken_by(choice.action)
            )
            is_named = any(are_twins(tracker, card_of(choice), it) for it in spoken_of)
            if is_sound and self.rivals.is_close(choice) and not (is_named or choice in named):
                return choice
        return None

    @property
    def reason(self) -> Statement:
        return self._grounds.reason

    @property
    def is_against_the_plan(self) -> bool:
        """Whether the reason argues against the leads that the plan asks for."""
        rival, planned = self._grounds.rival, self._planned
        return rival in planned and self.rivals.loses(
            planned[0], CLEAR if rival is planned[0] else COSTLY
        )

    def is_clearly_better_than(self, cards: Cards) -> bool:
        return all(self.rivals.is_clearly_worse(self.assessment[Play(it)]) for it in cards)

    @property
    def layout(self) -> Layout | None:
        rival = self._grounds.rival
        is_wanted = self.assessment.exception or self.reason.id == "likely-layout"
        layout = self._layout(rival) if rival and is_wanted else None
        return layout if layout and layout.has_cause else None

    def remarks(self) -> tuple[Statement, ...]:
        if exception := self.assessment.exception:
            usual = card_of(self.rivals.ranked[0])
            return (conventions.left(self.bench, exception.convention, self.card, usual),)
        if remark := self._win_put_off():
            return (remark,)
        if remark := self._hidden_chance():
            return (remark,)
        if self.reason.id in ("equal-cards", "slight-difference"):
            remark = self._sameness()
        else:
            remark = self._this_card
            if not remark and self.reason.id not in _ON_ITS_OWN_POINTS:
                remark = self._lost_anyway() or self._this_discard() or self._not_lower()
        return (remark,) if remark else ()

    def _hidden_chance(self) -> Statement | None:
        """Where the card wins far more often than one that is as good with open cards."""
        rival = self._grounds.rival
        if not rival or self.reason.id == "search":
            return None
        figure = cost(self.assessment, rival)
        return figure if figure.id == "wins-while-hidden" else None

    def _win_put_off(self) -> Statement | None:
        """Another card would decide the game in this trick."""
        spot = self.bench.spot
        if not spot.trick.plays or spot.game.contract.is_by_tricks or self.view.declarer is None:
            return None
        scores = {card: score(spot, card) for card in spot.cards}
        winning = [card for card, worth in scores.items() if worth.id == "reaches-win"]
        if not winning or self.card in winning:
            return None
        other = next(it for it in self.assessment.choices if card_of(it) in winning)
        is_for_more = self.chosen.win > _NEARLY_SURE and self.chosen.schneider > other.schneider
        name = "win-or-schneider" if is_for_more else "win-at-once"
        total = scores[card_of(other)].facts["total"]
        return Statement(f"hint.{name}", card=self.card, other=card_of(other), total=total)

    def _sameness(self) -> Statement | None:
        """Against the card that tempts most. Twins have had their why."""
        twins = self.reason.facts.get("twins")
        if isinstance(twins, Statement) and twins.id in ("won-anyway", "lost-anyway"):
            return None
        if self._wins_the_game(self.card):
            return None
        others = [it for it in self.worse if self.rivals.is_close(it)]
        others += (it for it, kind in self.ties.items() if kind is not Tie.TWINS)
        if cheap := self._close_cheap_card:
            others = [cheap]
        others = [it for it in others if self.view.under not in (self.card, card_of(it))]
        if not others:
            return None
        trial = self.rivals.trial(max(others, key=self.rivals.precedence))
        return plain_reason(trial) or sameness(trial)

    @cached_property
    def _this_card(self) -> Statement | None:
        """A convention leaves open which of its cards to play."""
        if self._convention is None:
            return None
        opening = Statement("hint.this-card")
        within = (it for it in self.rivals.ranked if it.action in self._convention.actions)
        if self._convention.name == "give-no-points":
            within = (it for it in within if card_of(it).points <= self.card.points)
        for rival in self.rivals.foremost(list(within)):
            is_likely = self.rivals.temptation(rival) >= _OFTEN_PLAYED
            is_asked = self.rivals.temptation(rival) >= _AT_TIMES_PLAYED and self.rivals.loses(
                rival, COSTLY
            )
            if not (is_likely or is_asked):
                continue
            if self.rivals.is_clearly_worse(rival) and (
                grounds := self._with_a_cause(opening, [rival])
            ):
                return grounds.reason
            if plain := argument(self.rivals.trial(rival), self.equals):
                return in_turn(opening, plain)
        return None

    def _this_discard(self) -> Statement | None:
        """The reason tells why not to take the trick, which leaves open what to throw."""
        rival, spot = self._grounds.rival, self.bench.spot
        if self.card in spot.takers or not rival or card_of(rival) not in spot.takers:
            return None
        under = (it for it in self.rivals.ranked if card_of(it) not in spot.takers)
        asked = (it for it in under if card_of(it).points < FAT and self.rivals.loses(it, COSTLY))
        found = next(filter(None, (shape(self.rivals.trial(it)) for it in asked)), None)
        return None if found and found.id == self._point.id else found

    def _not_lower(self) -> Statement | None:
        """The reason tells why not to go higher, which leaves open why to go so high."""
        rival, beats = self._grounds.rival, self.view.order.beats
        if not (rival and self.view.trick.plays and beats(card_of(rival), self.card)):
            return None
        others = map(self.rivals.trial, (*self.ties, *self.rivals.ranked))
        lower = [it for it in others if it.is_higher and not it.are_neighbours]
        if lower and self.is_clearly_better_than(tuple(it.other for it in lower)):
            return costs_a_top_trump(lower[0])
        return None

    def _planned_is_close(self) -> Statement | None:
        is_usual = self._convention or self.assessment.exception
        if not self._planned or self.is_against_the_plan or is_usual:
            return None
        return Statement("hint.usual-is-close", usual=card_of(self._planned[0]))

    def _cheap_and_unnamed(self) -> Choice | None:
        cheap = self._close_cheap_card
        is_named = cheap in (*self.ties, self._grounds.rival)
        return None if is_named or self.assessment.exception else cheap

    @cached_property
    def _close_cheap_card(self) -> Choice | None:
        """One that does nearly as well as a risked ten or ace."""
        if not self._risks_points or self._convention:
            return None
        cheap = (it for it in (*self.ties, *self.worse) if card_of(it).points < FAT)
        near = [it for it in cheap if not self.rivals.loses(it, CLEAR)]
        return min(near, key=lambda it: card_of(it).points, default=None)

    def _lost_anyway(self) -> Statement | None:
        """Why a ten or an ace is risked where a cheap card could go."""
        if not self._risks_points:
            return None
        cheap = min(self.bench.spot.cards, key=lambda it: it.points)
        kept = self.bench.event(cheap, "theirs", self.card)
        if cheap.points >= FAT or kept.chance < _LIKELY:
            return None
        now, later = tenths(self.bench.trick_chance(self.card)), 10 - tenths(kept.chance)
        if now == later and (gamble := stake_it(self.bench, self.card)):
            return gamble
        name = "stake-it-now" if now > later else "lost-later"
        return Statement(f"hint.{name}", card=self.card, often=kept.odds)

    @cached_property
    def _risks_points(self) -> bool:
        contract = self.bench.spot.game.contract
        if contract.is_by_tricks or contract.is_for_ducking or self.card == self.view.under:
            return False
        return self.card.points >= FAT and self.bench.trick_chance(self.card) < _EVEN

    def why_not(self, choice: Choice) -> Statement:
        assessment = self.assessment
        if kind := self.ties.get(choice):
            return tie_remark(assessment, kind, [choice])
        if gift := assessment.gifts.get(choice.action):
            return gift.reason
        if convention := assessment.broken_by(choice.action):
            opening = self._against_a_convention(choice, convention)
            return conventions.kept(self.bench, convention, self.card, opening)
        figure = cost(assessment, choice)
        if found := finding(self.rivals.trial(choice)):
            if found.name in _AGAINST_THE_OUTLOOK:
                often = trick_odds(self.bench, self.card)
                figure = in_turn(figure, Statement("deed.instead", card=self.card, often=often))
            return self._say(found.name, choice, figure, **found.facts)
        if self.rivals.has_edge(choice):
            return figure
        if not (self.rivals.loses(choice, CLEAR) or assessment.is_needless(choice.action)):
            return Statement("hint.slightly-worse", card=self.card, other=card_of(choice))
        if (layout := self._layout(choice)) and layout.has_cause:
            return Statement("finding.likely-layout", opening=figure, layout=layout.caption)
        return self._bare_figure(choice)

    def _bare_figure(self, rival: Choice) -> Statement:
        figure = cost(self.assessment, rival)
        if not self.rivals.trial(rival).are_neighbours:
            return Statement("hint.no-single-cause", figure=figure)
        return Statement("hint.same-strength", figure=figure, card=self.card, other=card_of(rival))

    def _against_a_convention(self, choice: Choice, convention: Convention) -> Statement:
        if self.rivals.loses(choice, SLIGHT):
            return cost(self.assessment, choice)
        pays = "pays-more" if self.chosen.loss - choice.loss > self.chosen.error else "pays-alike"
        is_alone = self.bench.spot.is_declarer and self.bench.spot.is_single_game
        return in_turn(
            Statement(f"hint.{pays}", other=card_of(choice), card=self.card),
            Statement(
                "hint.rule-stands" if is_alone else "hint.partner-counts",
                rule=conventions.rule(convention),
            ),
        )

    def _layout(self, rival: Choice) -> Layout | None:
        if rival not in self._layouts:
            self._layouts[rival] = layout_of(self.rivals.trial(rival))
        return self._layouts[rival]

    def _say(self, name: str, rival: Choice, opening: Statement, **facts: Fact) -> Statement:
        cards = {"card": self.card, "other": card_of(rival)}
        return Statement(f"finding.{name}", opening=opening, **cards, **facts)

    @cached_property
    def _convention(self) -> Convention | None:
        assessment = self.assessment
        kept = (it for it in assessment.conventions if assessment.action in it.actions)
        return None if assessment.exception else next(kept, None)

    @cached_property
    def _planned(self) -> list[Choice]:
        """The worse leads that the plan asks for, unless it asks for a good one too."""
        cards = planned_leads(self.view)
        if any(card_of(it) in cards for it in (self.chosen, *self.ties)):
            return []
        return [it for it in self.worse if card_of(it) in cards]

    @cached_property
    def _maxim(self) -> Statement | None:
        """In a Tout or when ducking, the rule of thumb's words if they rule out the rival."""
        assessment, contract = self.assessment, self.bench.spot.game.contract
        if not (assessment.is_by_thumb and (contract.is_by_tricks or contract.is_for_ducking)):
            return None
        maxim, rivals = assessment.by_thumb.reason, map(card_of, self.rivals.ranked[:1])
        fits = all(speaks_against(self.bench.spot, maxim, self.card, other) for other in rivals)
        return maxim if fits and (self.worse or maxim.id == "already-decided") else None

    @cached_property
    def _grounds(self) -> Grounds:
        assessment = self.assessment
        if len(assessment.choices) == 1:
            return Grounds(assessment.by_thumb.reason)
        if self._maxim:
            return Grounds(self._maxim)
        opening = deed(self.bench, self.card)
        if self._convention:
            if not self.view.trick.plays and self.card.points < FAT:
                # Such a lead is not after the trick, so its chance would only distract.
                opening = lead(self.bench.spot, self.card)
            return Grounds(conventions.kept(self.bench, self._convention, self.card, opening))
        if not self.worse:
            twins = equal_cards(assessment, self.ties)
            return Grounds(Statement("finding.equal-cards", opening=opening, twins=twins))
        planned = [] if assessment.exception else self._planned
        if planned and self.rivals.loses(planned[0], COSTLY):
            return self._with_a_cause(opening, planned[:2]) or self._uncaused(opening, planned[0])
        tempting = [*planned[:1], *self.rivals.foremost(self.rivals.ranked)]
        for rival in tempting:
            if grounds := self._against(opening, rival):
                return grounds
        worse = next((it for it in tempting if not self.rivals.is_close(it)), None)
        if worse and (assessment.exception or not self.rivals.is_outshone(worse)):
            return self._uncaused(opening, worse)
        if any(map(self.rivals.is_clearly_worse, self.worse)):
            return self._among_close_cards(opening)
        return Grounds(Statement("finding.slight-difference", opening=opening))

    def _against(self, opening: Statement, rival: Choice) -> Grounds | None:
        """A cause, or else a plain reason."""
        if self._wins_the_game(self.card) and not self._wins_the_game(card_of(rival)):
            return Grounds(self._won_now(opening, rival), rival)
        if self.rivals.is_worth_a_reason(rival) and (
            grounds := self._with_a_cause(opening, [rival])
        ):
            return grounds
        return None if self._lost_anyway() else self._plainly(opening, rival)

    def _won_now(self, opening: Statement, rival: Choice) -> Statement:
        """Where the other card wins too in the end, it is Schneider that tells them apart."""
        good, bad = self.chosen.schneider, rival.schneider
        if rival.win < _ALL_BUT_SURE or tenths(good) - tenths(bad) < 2:
            return self._say("wins-now", rival, opening)
        often = odds(good, "schneider", self.chosen.action)
        seldom = only(odds(bad, "schneider", rival.action))
        return self._say("wins-for-schneider", rival, opening, often=often, seldom=seldom)

    def _plainly(self, opening: Statement, rival: Choice) -> Grounds | None:
        """An exception needs more than a plain reason."""
        why = None if self.assessment.exception else argument(self.rivals.trial(rival), self.equals)
        return Grounds(Statement("finding.plain", opening=opening, why=why), rival) if why else None

    def _wins_the_game(self, card: Card) -> bool:
        """In the open trick, and for certain."""
        contract = self.bench.spot.game.contract
        is_for_points = contract.has_sides and not contract.is_by_tricks
        return is_for_points and score(self.bench.spot, card).id == "reaches-win"

    def _among_close_cards(self, opening: Statement) -> Grounds:
        """Some cards are clearly worse, but the real choice lies among those that are not."""
        near = [it for it in self.worse if self.rivals.is_close(it)]
        said = [equal_cards(self.assessment, self.ties)] if self.ties else []
        if near and set(self.ties.values()) <= {Tie.TWINS}:
            said.append(Statement("hint.nearly-as-good", others=tuple(map(card_of, near))))
        if not said:
            rival = self.worse[0]
            return self._with_a_cause(opening, [rival]) or self._uncaused(opening, rival)
        return Grounds(Statement("finding.equal-cards", opening=opening, twins=in_turn(*said)))

    def _with_a_cause(self, opening: Statement, rivals: list[Choice]) -> Grounds | None:
        for rival in rivals:
            if found := finding(self.rivals.trial(rival), self.equals):
                return Grounds(self._say(found.name, rival, opening, **found.facts), rival)
        return None

    def _uncaused(self, opening: Statement, rival: Choice) -> Grounds:
        """A layout is given only if it shows how the card leads to the loss."""
        if risk := self._lost_anyway():
            return Grounds(Statement("finding.lost-later", opening=opening, risk=risk), rival)
        if grounds := self._plainly(opening, rival):
            return grounds
        if self.rivals.has_edge(rival):
            figure = cost(self.assessment, rival)
            return Grounds(Statement("finding.search", opening=opening, figure=figure), rival)
        layout = self._layout(rival)
        if layout and layout.has_cause and (layout.chance >= _RARE or self.assessment.exception):
            shown = Statement("finding.likely-layout", opening=opening, layout=layout.caption)
            return Grounds(shown, rival)
        if not self.assessment.exception and (why := better_spent_later(self.rivals.trial(rival))):
            return Grounds(Statement("finding.plain", opening=opening, why=why), rival)
        chances = ("win", "schneider", "schneidered")
        gap = max(abs(getattr(self.chosen, it) - getattr(rival, it)) for it in chances)
        is_close = gap < _CLOSE_CHANCES or self.rivals.trial(rival).are_alike
        if is_close and not self.assessment.exception:
            close = Statement("finding.close-call", opening=opening, other=card_of(rival))
            return Grounds(close, rival)
        figure = self._bare_figure(rival)
        return Grounds(Statement("finding.search", opening=opening, figure=figure), rival)
