"""What a hint for a card says around its reason."""

from functools import cached_property

from schafkopf.coach.assessment import Choice
from schafkopf.coach.comparison.trial import Trial
from schafkopf.coach.explain import conventions
from schafkopf.coach.explain.grounds import Case
from schafkopf.coach.explain.phrases import cost, in_turn
from schafkopf.coach.explain.questions import questions
from schafkopf.coach.explain.rivals import AT_TIMES_PLAYED, COSTLY, OFTEN_PLAYED, card_of
from schafkopf.coach.explain.sameness import (
    argument,
    better_spent_later,
    costs_a_top_trump,
    lost_later,
    no_richer_later,
    plain_reason,
    sameness,
    shape,
    thriftier,
)
from schafkopf.coach.explain.themes import THEMES
from schafkopf.coach.explain.ties import Tie, equal_cards
from schafkopf.maxims.clauses import score
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Statement

_NEARLY_SURE = 0.85
_ON_EQUAL_CARDS = ("equal-cards", "slight-difference", "already-decided", "give-little-anyway")
_ON_ITS_OWN_POINTS = (
    "points-safer-now",
    "bring-points-home",
    "lesser-risk",
    "save-the-exposed-card",
    "only-hope",
    "lost-later",
    "use-it-now",
    "no-safer-later",
    "shed-a-loser",
)


class Remarks:
    def __init__(self, case: Case) -> None:
        self.case, self.assessment, self.view = case, case.assessment, case.view
        self.rivals, self.bench, self.card = case.rivals, case.bench, case.card
        self.chosen, self.ties, self.worse = case.chosen, case.ties, case.worse

    def before(self) -> Statement | None:
        """Which cards are as good, or nearly, unless the reason says so."""
        if self.case.reason.id in _ON_EQUAL_CARDS:
            return None
        said = [equal_cards(self.assessment, self.ties)] if self.ties else []
        if usual := self._planned_is_close():
            said.append(usual)
        elif near := self._cheap_and_unnamed() or self._close_question():
            said.append(Statement("hint.nearly-as-good", others=(card_of(near),)))
        return in_turn(*said) if said else None

    @cached_property
    def _questions(self) -> list[list[Choice]]:
        """The kinds of play on which the reason is silent, within the convention that it keeps."""
        case, convention = self.case, self.case.convention
        if self.assessment.exception:
            return []
        named = {*self.ties, case.grounds.rival, self._within[1], *case.planned[:1]}
        kinds = (
            [
                self.assessment[it]
                for it in map(Play, cards)
                if not convention or it in convention.actions
            ]
            for cards in questions(self.rivals)
        )
        return [it for it in kinds if it and named.isdisjoint(it)]

    def _close_question(self) -> Choice | None:
        if self.case.reason.id == "close-call":
            return None
        asked = (it for kind in self._questions for it in kind if self._is_sound(it))
        return next(filter(self.rivals.is_close, asked), None)

    def _is_sound(self, choice: Choice) -> bool:
        action = choice.action
        is_faulty = self.assessment.is_needless(action) or self.assessment.broken_by(action)
        return not (is_faulty or self.rivals.is_wasteful(choice))

    def _answer(self) -> Statement | None:
        """What is wrong with a kind of play that is clearly worse, and has had no word yet."""
        for kind in self._questions:
            trial = self.rivals.trial(kind[0])
            if trial.are_alike or any(map(self.rivals.is_close, kind)):
                continue
            is_staked = self.case.lost_anyway() or self.case.reason.id in _ON_ITS_OWN_POINTS
            if trial.adds_fat and is_staked and not self.bench.spot.is_ours(trial.other):
                continue
            if grounds := self.case.with_a_cause(Statement("hint.this-card"), kind[0]):
                if grounds.reason.id == self.case.reason.id:
                    continue  # The reason speaks against this card too.
                return grounds.reason
            if why := argument(trial, self.case.equals) or better_spent_later(trial):
                return why
            if (
                self.rivals.loses(kind[0], COSTLY)
                and self.rivals.temptation(kind[0]) >= OFTEN_PLAYED
            ):
                return cost(self.assessment, kind[0])
        return None

    def _not_saved(self) -> Statement | None:
        """The reason tells why to take a thin trick, which leaves open why with the top trump."""
        spot, rival = self.bench.spot, self.case.grounds.rival
        tops = tuple(filter(spot.tracker.is_highest, spot.trumps))
        is_thin = spot.trick.plays and spot.trick.points < FAT
        if not (rival and tops == (self.card,) and is_thin):
            return None
        if THEMES.get(self.case.point.id) != "take":
            return None
        return no_richer_later(self.rivals.trial(rival))

    def _planned_is_close(self) -> Statement | None:
        is_usual = self.case.convention or self.assessment.exception
        if not self.case.planned or self.case.is_against_the_plan or is_usual:
            return None
        usual = self.case.planned[0]
        is_close = self.rivals.is_close(usual)
        return Statement("hint.usual-is-close", usual=card_of(usual)) if is_close else None

    def _cheap_and_unnamed(self) -> Choice | None:
        cheap = self._close_cheap_card
        is_named = cheap in (*self.ties, self.case.grounds.rival)
        return None if is_named or self.assessment.exception else cheap

    @cached_property
    def _close_cheap_card(self) -> Choice | None:
        """One that does nearly as well as a risked ten or ace."""
        if not self.case.risks_points or self.case.convention:
            return None
        cheap = (it for it in (*self.ties, *self.worse) if card_of(it).points < FAT)
        near = [it for it in cheap if self.rivals.is_close(it)]
        return min(near, key=lambda it: card_of(it).points, default=None)

    def after(self) -> tuple[Statement, ...]:
        """At most one answer to a question that the reason leaves open."""
        if exception := self.assessment.exception:
            usual = card_of(self.rivals.ranked[0])
            return (conventions.left(self.bench, exception.convention, self.card, usual),)
        if remark := self._win_put_off():
            return (remark,)
        if remark := self._hidden_chance():
            return (remark,)
        if self.case.reason.id in ("equal-cards", "slight-difference"):
            remark = self._sameness()
        elif self.case.reason.id == "close-call" and (rival := self.case.grounds.rival):
            remark = self._hardly_matters(self.rivals.trial(rival))
        else:
            remark = self._this_card or self._answer() or self._not_saved()
            if not remark and self.case.reason.id not in _ON_ITS_OWN_POINTS:
                remark = self.case.lost_anyway() or self._this_discard() or self._not_lower()
        return (remark,) if remark else ()

    def _hidden_chance(self) -> Statement | None:
        """Where the card wins far more often than one that is as good with open cards."""
        rival = self.case.grounds.rival
        if not rival or self.case.reason.id == "search":
            return None
        figure = cost(self.assessment, rival)
        return figure if figure.id == "wins-while-hidden" else None

    def _win_put_off(self) -> Statement | None:
        """Another card would decide the game in this trick."""
        spot = self.bench.spot
        if spot.game.contract.is_by_tricks or self.view.declarer is None:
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
        twins = self.case.reason.facts.get("twins")
        if isinstance(twins, Statement) and twins.id in ("won-anyway", "lost-anyway", "all-yours"):
            cheap = self._close_cheap_card
            return thriftier(self.rivals.trial(cheap)) if cheap else None
        if self.case.wins_the_game(self.card):
            return None
        others = [it for it in self.worse if self.rivals.is_close(it)]
        others += (it for it, kind in self.ties.items() if kind not in (Tie.TWINS, Tie.UNSURE))
        if cheap := self._close_cheap_card:
            others = [cheap]
        others = [it for it in others if self.view.under not in (self.card, card_of(it))]
        if not others:
            return None
        trial = self.rivals.trial(max(others, key=self.rivals.precedence))
        return plain_reason(trial) or self._hardly_matters(trial)

    def _hardly_matters(self, trial: Trial) -> Statement | None:
        """Points that are put at risk need their reason first."""
        if trial.adds_fat and (lost := self.case.lost_anyway()):
            return lost
        return lost_later(trial) or thriftier(trial) or sameness(trial)

    @property
    def _this_card(self) -> Statement | None:
        return self._within[0]

    @cached_property
    def _within(self) -> tuple[Statement | None, Choice | None]:
        """A convention leaves open which of its cards to play: why this one, and against which."""
        if self.case.convention is None:
            return None, None
        opening = Statement("hint.this-card")
        within = (it for it in self.rivals.ranked if it.action in self.case.convention.actions)
        if self.case.convention.name == "give-no-points":
            within = (it for it in within if card_of(it).points <= self.card.points)
        for rival in self.rivals.foremost(list(within)):
            is_likely = self.rivals.temptation(rival) >= OFTEN_PLAYED
            is_asked = self.rivals.temptation(rival) >= AT_TIMES_PLAYED and self.rivals.loses(
                rival, COSTLY
            )
            if not (is_likely or is_asked):
                continue
            if self.rivals.is_clearly_worse(rival) and (
                grounds := self.case.with_a_cause(opening, rival)
            ):
                return grounds.reason, rival
            if plain := argument(self.rivals.trial(rival), self.case.equals):
                return in_turn(opening, plain), rival
        catch = self._richer_catch() if self.case.convention.name == "seek" else None
        return catch and in_turn(opening, catch), None

    def _richer_catch(self) -> Statement | None:
        """Why to seek with a ten."""
        cheap = self.bench.spot.cheapest(self.bench.spot.suit_of(self.card))
        if not cheap.points < FAT <= self.card.points or cheap in self.case.equals:
            return None
        extra = self.card.points - cheap.points
        return Statement("same.richer-catch", card=self.card, other=cheap, extra=extra)

    def _this_discard(self) -> Statement | None:
        """The reason tells why not to take the trick, which leaves open what to throw."""
        rival, spot = self.case.grounds.rival, self.bench.spot
        if self.card in spot.takers or not rival or card_of(rival) not in spot.takers:
            return None
        under = (it for it in self.rivals.ranked if card_of(it) not in spot.takers)
        asked = (it for it in under if card_of(it).points < FAT and self.rivals.loses(it, COSTLY))
        found = next(filter(None, (shape(self.rivals.trial(it)) for it in asked)), None)
        return None if found and THEMES[found.id] == THEMES.get(self.case.point.id) else found

    def _not_lower(self) -> Statement | None:
        """The reason tells why not to go higher, which leaves open why to go so high."""
        rival, beats = self.case.grounds.rival, self.view.order.beats
        if not (rival and self.view.trick.plays and beats(card_of(rival), self.card)):
            return None
        others = map(self.rivals.trial, (*self.ties, *self.rivals.ranked))
        lower = [it for it in others if it.is_same_suit and it.is_higher and not it.are_neighbours]
        if lower and self.case.is_clearly_better_than(tuple(it.other for it in lower)):
            return costs_a_top_trump(lower[0])
        return None
