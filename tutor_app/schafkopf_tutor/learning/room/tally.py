"""The votes on a slide as the bars of a chart."""

from collections import Counter
from typing import NamedTuple

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.question import NONE
from schafkopf_tutor.learning.room.slide import Slide
from schafkopf_tutor.shared.scene import Answer

MOST_BARS = 6


class Bar(NamedTuple):
    answer: Answer | None
    """None for all the answers that have no bar of their own."""
    votes: int
    is_right: bool = False


def is_right(slide: Slide, answer: Answer) -> bool:
    return slide.asked.fits(answer, slide.asked.solution)


def right_answers(slide: Slide, words: Wording) -> list[Answer]:
    """The recommended one first. Where a single tap answers, all that count as right."""
    asked, scene = slide.asked, slide.scene(words)
    best = asked.model_answer
    best = best if best.cards or best.choice else Answer(NONE)
    taps = [Answer(it.id) for it in scene.choices if asked.shape == "choice"]
    if asked.shape == "card":
        taps = [
            Answer(cards=(it.card,)) for row in scene.rows if row.id for it in row.cards if it.card
        ]
    return [best, *(it for it in taps if it != best and is_right(slide, it))]


def open_bars(slide: Slide, votes: Counter[str]) -> list[Bar]:
    """Nothing about them depends on the solution, not even their order."""
    choices = slide.asked.choices()
    if slide.asked.shape == "choice" and len(choices) <= MOST_BARS:
        return [Bar(Answer(id), votes[slide.vote(Answer(id))]) for id in choices]
    ranked = sorted(votes.items(), key=lambda it: (-it[1], it[0]))
    return _shortened([Bar(slide.answer(vote), count) for vote, count in ranked])


def solved_bars(slide: Slide, votes: Counter[str], words: Wording) -> list[Bar]:
    """The same bars, and one for the recommended answer if it has none."""
    own = [it.answer for it in open_bars(slide, votes) if it.answer]
    shown = dict.fromkeys(map(slide.vote, (*own, right_answers(slide, words)[0])))
    answers = {vote: slide.answer(vote) for vote in shown}
    bars = [Bar(it, votes[vote], is_right(slide, it)) for vote, it in answers.items()]
    rest = votes.total() - sum(it.votes for it in bars)
    return [*bars, Bar(None, rest)] if rest else bars


def right_votes(slide: Slide, votes: Counter[str]) -> int:
    return sum(count for vote, count in votes.items() if is_right(slide, slide.answer(vote)))


def _shortened(bars: list[Bar]) -> list[Bar]:
    if len(bars) <= MOST_BARS:
        return bars
    kept, rest = bars[: MOST_BARS - 1], bars[MOST_BARS - 1 :]
    return [*kept, Bar(None, sum(it.votes for it in rest))]
