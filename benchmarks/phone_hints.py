"""How many hints fit on a phone's screen together with the felt and the hand?

It draws the German hints, which are the longer ones, of every lesson's question that has a felt,
and those of some deals. Argument: the number of deals for each of three presets.
"""

import sys
from base64 import b64encode
from importlib.resources import files
from random import Random

from schafkopf.coach.startup import load_kernels
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.hints import HintState, Step
from schafkopf_tutor.games.play.scenes import SittingScenes
from schafkopf_tutor.games.play.sitting import start_match
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.course.cell import AskCell
from schafkopf_tutor.learning.exercises.work import start, work_scene
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from tests.support.app import chromium
from tests.support.scenes import draw

HEIGHTS = (844, 664)
_WIDTHS = {"lessons": 350, "play": 370}
"""What the page's margins leave of 390 pixels."""
_NEEDED = """(table, steady) => {
  const hints = table.querySelectorAll(".message.hint");
  const hint = hints[steady ? 0 : hints.length - 1];
  const {top} = table.querySelector(steady ? ".banner" : ".felt").getBoundingClientRect();
  const pictures = hint.querySelector(".rows");
  const {bottom} = hint.getBoundingClientRect();
  return [(pictures?.getBoundingClientRect().top ?? bottom) - top, bottom - top];
}"""


def german(rules, seat):
    names = seat_names(rules.seats, seat)
    return Wording("de", rules.pattern, rules.family, names, seat, CATALOGUE)


def lesson_scenes():
    asked = (cell for it in all_lessons() for cell in it.cells if isinstance(cell, AskCell))
    for question in (cell.question for cell in asked):
        words = german(question.table, question.learner)
        for hints in (1, 2, 3):
            scene = work_scene(question, start(question).model_copy(update={"hints": hints}), words)
            if scene.felt and len(scene.messages) == hints:
                yield scene, words


def play_scenes(deals):
    for preset in ("schafkopf", "wirtshaus", "sheepshead"):
        for seed in range(deals):
            sitting = start_match(Agreement(mode="match", preset=preset), Random(seed))
            words = german(sitting.agreement.rules, sitting.seat)
            while not sitting.deal.is_over:
                state = HintState.of(sitting.view).at(Step.MOVE)
                yield SittingScenes(sitting, words).scene(TurnState(hint_state=state)), words
                sitting = sitting.move(state.advised)


def with_the_apps_font(page):
    media = files("streamlit") / "static" / "static" / "media"
    (font,) = (it for it in media.iterdir() if it.name.startswith("SourceSansVF-Upright"))
    page.evaluate(
        """async (data) => document.fonts.add(await new FontFace(
          "App", `url(data:font/woff2;base64,${data})`, {weight: "100 900"}).load())""",
        b64encode(font.read_bytes()).decode(),
    )


def needed(page, scene, words, width):
    table = draw(page, scene, words)
    page.add_style_tag(content=f"main {{ --st-font: App; width: {width}px; line-height: 1.6 }}")
    return table.evaluate(_NEEDED, scene.steady)


def main(deals=10):
    load_kernels()
    sources = {"lessons": list(lesson_scenes()), "play": list(play_scenes(deals))}
    with chromium() as browser:
        for height in HEIGHTS:
            page = browser.new_page(viewport={"width": 390, "height": height})
            with_the_apps_font(page)
            for name, scenes in sources.items():
                found = [needed(page, scene, words, _WIDTHS[name]) for scene, words in scenes]
                text, whole = (
                    sum(it <= height for it in part) for part in zip(*found, strict=True)
                )
                print(f"{height} px, {name}: {text} of {len(found)}; with their pictures {whole}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
