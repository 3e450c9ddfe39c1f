"""A graded decision on the table: its marks on the cards, and what the coach says of it."""

import re
from dataclasses import replace

from schafkopf.cards import Card
from schafkopf.coach.explain import is_as_good
from schafkopf.coach.review import Decision, Grade
from schafkopf.rules.actions import Pass, Phase, Play, cards_of
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.phrases import with_cost
from schafkopf_tutor.games.play.hints import HintState, Step, hint_of, objection_to
from schafkopf_tutor.games.play.layout import layout_rows
from schafkopf_tutor.games.play.story import Beat
from schafkopf_tutor.shared.scene import Mark, Message, Sheet, Tone

_TONES: dict[Grade, Tone] = {Grade.GOOD: "good", Grade.INACCURACY: "hint"}


def marks(decision: Decision) -> dict[Card, Mark]:
    made = cards_of(decision.action)
    if decision.is_good:
        return dict.fromkeys(made, "chosen" if decision.is_forced else "right")
    best = cards_of(decision.best)
    return {card: "hint" if card in best else "wrong" for card in (*made, *best)}


def messages(decision: Decision, words: Wording) -> tuple[Message, ...]:
    if decision.is_forced:
        return (Message(words("replay.forced")),)
    title, tone = f"{words(f'grade.{decision.grade}')}.", _TONES.get(decision.grade, "bad")
    advice = words.say(hint_of(decision.assessment).reason)
    if decision.action == decision.best:
        return (Message(words("replay.coach-agrees"), tone, title, quote=advice),)
    objection, layout = objection_to(decision.assessment, decision.action)
    text = words.say(objection)
    if not decision.is_good:
        text = with_cost(text, decision.loss, words)
    elif not is_as_good(decision.assessment, decision.action):
        text += " " + words("replay.too-little")
    # The objection often ends with the very reason for the coach's move.
    opening, *reasons = re.split(r"(?<=\.) ", advice)
    unsaid = [sentence for sentence in reasons if sentence not in text]
    is_said = bool(reasons) and not unsaid
    coach = Message(" ".join((opening, *unsaid)), title=words("replay.coach"))
    verdict = Message(text, tone, title)
    said = (verdict,) if is_said else (verdict, coach)
    if layout is None or decision.is_good:
        return said
    caption, rows = words.say(layout.caption), layout_rows(decision.view, layout, words)
    if caption in text:
        return (replace(verdict, rows=rows), *said[1:])
    return (*said, Message(caption, rows=rows))


def options(decision: Decision, words: Wording, may_ask: bool = False) -> tuple[Sheet, ...]:
    """The coach's figures. Of the many buries, only the best few and the one made.

    If one `may_ask`, each has its "why not?".
    """
    if decision.is_forced:
        return ()
    found = decision.assessment
    kept = (decision.action, decision.best)
    most = len(found.view.hand) if found.view.phase is Phase.PLAYING else 4
    few = tuple(it for at, it in enumerate(found.choices) if at < most or it.action in kept)
    sheets = HintState(found.view, replace(found, choices=few), Step.OPTIONS).sheets(words)
    return tuple(replace(it, tools=it.tools if may_ask else (), quiet=True) for it in sheets)


def table_talk(beats: list[Beat], words: Wording) -> dict[int, str]:
    """What the others last said, until a card is played."""
    if any(isinstance(beat.move.action, Play) for beat in beats):
        return {}
    return {
        beat.move.seat: words.say(action_label(beat.before, beat.move.action))
        for beat in beats
        if beat.move.seat != words.me
        and (beat.move.phase, beat.move.action) != (Phase.DOUBLING, Pass())
    }
