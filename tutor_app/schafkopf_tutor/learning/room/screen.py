"""What the projector shows of a slide. Each stage is built only from what it may tell."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.room.figure import answer_label, figure, has_cards
from schafkopf_tutor.learning.room.slide import Slide
from schafkopf_tutor.learning.room.tally import Bar, open_bars, right_answers, solved_bars
from schafkopf_tutor.shared.html import Content, tag
from schafkopf_tutor.shared.scene import Row, Scene
from schafkopf_tutor.store.slides import Stage

_USUAL_HAND = 8


def screen(slide: Slide, stage: Stage, votes: Counter[str], words: Wording) -> Element:
    scene = solved_scene(slide, words) if stage is Stage.SOLVED else slide.scene(words)
    prompt = tag("p", scene.prompt, css="prompt")
    said: list[Content]
    match stage:
        case Stage.OPEN:
            guidance = (tag("p", it.text) for it in scene.messages)
            choices = tag("ul", *(tag("li", it.label) for it in scene.choices), css="choices")
            said = [*slide.intro(words), *guidance, prompt, choices]
        case Stage.CHART:
            said = [prompt, _chart(slide, open_bars(slide, votes), words)]
        case Stage.SOLVED:
            chart = _chart(slide, solved_bars(slide, votes, words), words)
            said = [chart] if has_cards(scene) else [prompt, chart]
    if not has_cards(scene):
        said.insert(0, tag("p", " · ".join(scene.banner), css="banner"))
    parts = [pane("figure", figure(scene, words))] if has_cards(scene) else []
    parts.append(pane("text", *said))
    if stage is Stage.SOLVED:
        reasons = (tag("p", words.say(it)) for it in slide.asked.explanation())
        sequels = [figure(it, words) for it in slide.sequels(words)]
        opener = (
            [tag("button", words("room.show-tricks"), popovertarget="sequels")] if sequels else []
        )
        parts.append(pane("reasons", *reasons, *slide.afterword(words), *opener))
        parts.append(tag("div", pane("tricks", *sequels), id="sequels", popover=""))
    return tag("main", *parts, css=f"{stage} wide" if _is_wide(scene) else stage)


def _is_wide(scene: Scene) -> bool:
    """Such cards come out larger above the text than beside it."""
    is_long = any(len(row.cards) > _USUAL_HAND for row in scene.rows)
    return scene.felt is None and (len(scene.rows) == 1 or (len(scene.rows) == 2 and is_long))


def solved_scene(slide: Slide, words: Wording) -> Scene:
    """Where one card is asked for, every right one is marked."""
    scene = slide.scene(words, solved=True)
    if slide.asked.shape != "card":
        return scene
    right = {it.cards[0] for it in right_answers(slide, words)}

    def marked(row: Row) -> Row:
        cards = (replace(it, mark="right") if it.card in right else it for it in row.cards)
        return replace(row, cards=tuple(cards)) if row.id in slide.asked.answer_rows else row

    return replace(scene, rows=tuple(map(marked, scene.rows)))


def pane(name: str, *parts: Content) -> Element:
    """The browser gives each pane the largest type that fits."""
    return tag("section", tag("div", *parts), css=f"pane {name}")


def _chart(slide: Slide, bars: Sequence[Bar], words: Wording) -> Element:
    if not bars:
        return tag("p", words("room.no-answers"))
    return tag("div", *_bars(slide, bars, words), css="bars", role="list")


def _bars(slide: Slide, bars: Sequence[Bar], words: Wording) -> Iterator[Element]:
    most = max(1, *(it.votes for it in bars))
    for answer, count, is_right in bars:
        others = tag("span", words("room.other-answers"), css="answer")
        yield tag(
            "div",
            answer_label(slide.asked, answer, words) if answer else others,
            tag("span", tag("span", style=f"width: {100 * count // most}%"), css="length"),
            tag("b", f"{count} ✓" if is_right else str(count)),
            css="bar right" if is_right else "bar",
            role="listitem",
        )
