"""The coach at the learner's elbow, for one decision: hint steps, "why not?" and the guard."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache

from schafkopf import maxims
from schafkopf.coach import Assessment, has_failed, is_ready
from schafkopf.coach.explain import Hint, Layout, hint, is_as_good, layout_against, why_not
from schafkopf.coach.explain.phrases import named
from schafkopf.coach.grades import is_blunder, is_plain_gift
from schafkopf.rules.actions import Action, Pass, Phase, Play
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf.text.formats import number, percent
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.commands import Button, WhyNot
from schafkopf_tutor.games.play.layout import layout_rows
from schafkopf_tutor.games.play.prospects import game_rows
from schafkopf_tutor.shared.scene import Choice, Message, Sheet
from schafkopf_tutor.shared.search_pool import KEPT_POSITIONS, assessed


# A page is drawn many times for one decision, and an explanation plays hundreds of deals.
@lru_cache(maxsize=KEPT_POSITIONS)
def hint_of(assessment: Assessment) -> Hint:
    return hint(assessment.view, assessment)


@lru_cache(maxsize=KEPT_POSITIONS)
def objection_to(assessment: Assessment, action: Action) -> tuple[Statement, Layout | None]:
    """What is wrong with `action`, and the layout that shows it. A gift is wrong in any."""
    said, layout = why_not(assessment.view, assessment, action), None
    needs_example = not (is_as_good(assessment, action) or action in assessment.gifts)
    if needs_example and isinstance(action, Play) and action.card:
        layout = layout_against(assessment, action.card)
    return said, layout


class Step(IntEnum):
    NONE = 0
    THINK = 1
    MOVE = 2
    OPTIONS = 3


@dataclass(frozen=True)
class HintState:
    view: View
    assessment: Assessment | None
    """None for a forced move, and while the search is not ready."""
    step: Step = Step.NONE
    doubted: Action | None = None
    """The move about which the learner has asked "why not?"."""

    @staticmethod
    def of(view: View) -> "HintState":
        if not is_ready() or len(view.legal_actions()) < 2:
            return HintState(view, None)
        return HintState(view, assessed(view))

    def at(self, step: Step) -> "HintState":
        """Without the search there is just one step."""
        return replace(self, step=min(step, Step.OPTIONS) if self.assessment else Step.MOVE)

    def next_step(self) -> "HintState":
        return self.at(Step(min(self.step + 1, Step.OPTIONS)))

    def objects_to(self, action: Action) -> bool:
        found = self.assessment
        return found is not None and (is_blunder(found, action) or is_plain_gift(found, action))

    def warning(self, action: Action) -> Statement:
        """What the guard asks. Only for a gift does it give the better card away."""
        move = action_label(self.view, action)
        if self.assessment and (gift := self.assessment.gifts.get(action)):
            return Statement("coach.stopped-gift", move=move, why=gift.reason)
        return Statement("coach.stopped", move=move)

    @property
    def advised(self) -> Action:
        return self.assessment.action if self.assessment else maxims.advise(self.view).action

    @property
    def hinted(self) -> Action | None:
        return None if self.step < Step.MOVE else self.advised

    @property
    def layout(self) -> Layout | None:
        """That of the doubted card, or else the hint's own."""
        if self.assessment is None:
            return None
        if self.doubted is None:
            return hint_of(self.assessment).layout
        return objection_to(self.assessment, self.doubted)[1]

    def tools(self, words: Wording) -> tuple[Choice, ...]:
        is_last = self.step is (Step.OPTIONS if self.assessment else Step.MOVE)
        label = words(f"coach.after-{self.step.name.lower()}") if not is_last else ""
        return (Choice.of(Button.HINT, label),) if label else ()

    def messages(self, words: Wording) -> tuple[Message, ...]:
        if self.step is Step.NONE:
            return ()
        title = words("coach.hint")
        if self.assessment is None:
            said = [maxims.advise(self.view).reason]
            if len(self.view.legal_actions()) > 1:
                said.append(Statement("coach.without" if has_failed() else "coach.warming"))
            return (Message(" ".join(map(words.say, said)), "hint", title),)
        if self.step is Step.THINK:
            think = hint_of(self.assessment).think
            return (Message(words.say(think), "hint", words("coach.think")),)
        if self.doubted is None:
            return self._advice(self.assessment, words)
        risk, layout = objection_to(self.assessment, self.doubted)
        asked = words("hint.and-not", other=named(self.view, self.doubted))
        text = words.say(risk)
        caption = words.say(layout.caption) if layout else ""
        message = Message(text, "hint", asked, quote="" if caption in text else caption)
        return (self._shown(message, layout, words),)

    def _advice(self, assessment: Assessment, words: Wording) -> tuple[Message, ...]:
        given = hint_of(assessment)
        text = "\n".join(map(words.say, filter(None, (given.equal, given.reason))))
        more = "\n".join(map(words.say, filter(None, (given.purpose, *given.remarks))))
        advice, layout = Message(text, "hint", words("coach.hint"), quote=more), given.layout
        if layout is None:
            return (replace(advice, rows=game_rows(assessment, given.reason, words)),)
        if words.say(layout.caption) in f"{text} {more}":
            return (self._shown(advice, layout, words),)
        asked = words("hint.and-not", other=layout.other)
        return advice, self._shown(Message(words.say(layout.caption), title=asked), layout, words)

    def _shown(self, message: Message, layout: Layout | None, words: Wording) -> Message:
        if layout is None:
            return message
        whole = Choice.of(Button.EXAMPLE, words("coach.example"))
        return replace(message, rows=layout_rows(self.view, layout, words), tool=whole)

    def sheets(self, words: Wording) -> tuple[Sheet, ...]:
        assessment = self.assessment
        if assessment is None or self.step is not Step.OPTIONS:
            return ()
        options = sorted(assessment.choices, key=lambda each: each.action != assessment.action)
        lines = tuple(
            (
                _sign(assessment, option.action) + self._name(option.action, words),
                "–" if self._plays_no_game(option.action) else percent(option.win, words.language),
                number(option.payout, words.language, 1, signed=True),
            )
            for option in options
        )
        why = words("coach.why-not")
        tools = (Choice.of(WhyNot(each.action), why) for each in options[1:])
        title = "coach.options-exact" if assessment.is_exact else "coach.options"
        head = ("", words("coach.win"), words("coach.average"))
        return (Sheet(words(title), lines, head, tools=(None, *tools)),)

    def _plays_no_game(self, action: Action) -> bool:
        """After a pass the chance is that of someone else's game, and would mislead."""
        return action == Pass() and self.view.phase is Phase.AUCTION

    def _name(self, action: Action, words: Wording) -> str:
        if isinstance(action, Play) and action.card:
            return words.label(action.card)
        return words.say(action_label(self.view, action))


def _sign(assessment: Assessment, action: Action) -> str:
    if action == assessment.action:
        return "★ "
    return "☆ " if is_as_good(assessment, action) else ""
