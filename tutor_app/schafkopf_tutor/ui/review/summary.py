"""The head of a review: was it me or the cards, and the moments that mattered."""

from collections.abc import Callable

import streamlit as st

from schafkopf.coach.review import Review, Split
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.phrases import amount, when
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.safety import as_text


def show_split(review: Review, words: Wording) -> None:
    split, payout = review.split, review.payout
    st.subheader(words("replay.split"), anchor=False)
    if split is None or payout is None:
        lost = _lost(review, words)
        key = "no-result" if lost != "0" else "no-result-no-loss"
        st.write(words(f"replay.{key if review.decisions else 'no-decisions'}", lost=lost))
        return
    boxes = [
        tag(
            "div",
            tag("b", amount(value, words, signed=True)),
            tag("span", words(f"replay.{name}")),
            css=f"{name} {'up' if value > 0 else 'down' if value < 0 else 'even'}",
        )
        for name, value in (*split._asdict().items(), ("result", payout))
    ]
    if review.loose:
        cause = " ".join(map(words.say, review.loose.verdict(has_won=payout > 0)))
    else:
        cause = words(f"replay.{_cause(split, payout)}")
    show_html(tag("div", *boxes, css="split"), tag("p", cause, css="cause"))


def _cause(split: Split, payout: int) -> str:
    if payout == 0:
        return "even"
    parts = split._asdict()
    pick = max if payout > 0 else min
    return f"{'won' if payout > 0 else 'lost'}-by-{pick(parts, key=parts.__getitem__)}"


def show_moments(review: Review, words: Wording, go: Callable[[int], None]) -> None:
    if not review.decisions:
        return
    st.subheader(words("replay.moments"), anchor=False)
    with st.container(key="moments", gap="xsmall"):
        for number in review.moments:
            turn = review.turns[number]
            title = words("replay.finest" if turn.is_good else f"grade.{turn.grade}")
            move = words.say(action_label(turn.view, turn.action))
            is_costly = not turn.is_good and round(turn.loss, 1)
            cost = f" ({amount(-turn.loss, words)})" if is_costly else ""
            label = f"**{title}** · " + as_text(f"{when(turn.view, words)}: {move}{cost}")
            key = f"moment-{turn.grade}-{number}"
            st.button(label, key=key, on_click=go, args=[number], width="stretch")
        if all(turn.is_good for turn in review.decisions.values()):
            lost = _lost(review, words)
            small = [words("replay.small-losses", lost=lost)] if lost != "0" else []
            key = "replay.flawless-after-bid" if review.loose else "replay.flawless"
            st.write(words(key, count=len(review.decisions)), *small)


def _lost(review: Review, words: Wording) -> str:
    return amount(sum(it.loss for it in review.turns.values()), words)
