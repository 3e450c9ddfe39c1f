"""Slides on paper: the questions, and on pages of their own the solutions."""

from collections.abc import Callable, Iterator, Sequence
from xml.etree.ElementTree import Element

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.room.figure import answer_label, figure, has_cards, pictures, style
from schafkopf_tutor.learning.room.slide import Slide
from schafkopf_tutor.learning.room.tally import right_answers
from schafkopf_tutor.shared.html import Content, document, tag

_WordsFor = Callable[[Question], Wording]


def worksheet_html(
    title: str, slides: Sequence[Slide], words: Wording, words_at: _WordsFor, solutions: bool
) -> str:
    """A whole HTML file that needs nothing else."""
    numbered = [(n, it, words_at(it.asked)) for n, it in enumerate(slides, start=1)]
    head = tag("header", tag("h1", title), tag("p", words("room.sheet-name"), css="blank"))
    main = tag("main", tag("article", head, *(_task(*it) for it in numbered), css="tasks"))
    if solutions:
        head = tag("header", tag("h1", words("room.sheet-solutions")), tag("p", title))
        main.append(tag("article", head, *(_solution(*it) for it in numbered), css="solutions"))
    return document(words, title, f"{style('worksheet')}\n{pictures(main, words.language)}", main)


def _heading(number: int, slide: Slide, words: Wording) -> Element:
    return tag("h2", tag("span", str(number), css="number"), slide.heading(words))


def _task(number: int, slide: Slide, words: Wording) -> Element:
    scene, shape = slide.scene(words), slide.asked.shape
    text = tag("div", _heading(number, slide, words), *slide.intro(words), css="text")
    text.extend(tag("p", it.text) for it in scene.messages)
    # That prompt speaks of tapping.
    text.append(
        tag("p", words("room.sheet-order") if shape == "order" else scene.prompt, css="prompt")
    )
    if shape in ("card", "cards"):
        text.append(tag("p", words(f"room.sheet-{shape}"), css="how"))
    text.append(tag("ul", *(tag("li", it.label) for it in scene.choices), css="choices"))
    if not has_cards(scene):
        text.insert(1, tag("p", " · ".join(scene.banner), css="how"))
        return tag("section", text)
    return tag("section", text, figure(scene, words), css="with-felt" if scene.felt else "")


def _solution(number: int, slide: Slide, words: Wording) -> Element:
    return tag(
        "section",
        _heading(number, slide, words),
        tag("p", *_answers(slide, words), css="prompt"),
        *(tag("p", words.say(it)) for it in slide.asked.explanation()),
        *slide.afterword(words),
        *(figure(it, words) for it in slide.sequels(words)),
    )


def _answers(slide: Slide, words: Wording) -> Iterator[Content]:
    for number, answer in enumerate(right_answers(slide, words)):
        if number:
            yield tag("span", words("room.or"), css="how")
        yield answer_label(slide.asked, answer, words)
