"""How large the projector's type is at 1920 by 1080, for the shipped questions at each stage."""

import argparse
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import median, quantiles

from schafkopf.coach.startup import load_kernels
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.exercises.check import likely_answers
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.room.figure import style
from schafkopf_tutor.learning.room.screen import screen
from schafkopf_tutor.learning.room.sources import asking_cells, cell_slides, puzzle_slide
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.store.slides import Stage
from schafkopf_tutor.ui.markup import source
from schafkopf_tutor.ui.room.wall import Button, Wall, wall_data
from tests.support.app import chromium

PUPILS = 20
MOUNT = """([html, css, script]) => {
  const host = document.body.appendChild(document.createElement("div"));
  const parentElement = host.attachShadow({mode: "open"});
  parentElement.innerHTML = `<style>${css}</style>${html}`;
  const draw = new Function(script.replace("export default", "return"))();
  window.show = (data) => {
    draw({parentElement, data});
    const size = (it) => parseFloat(getComputedStyle(it.firstElementChild).fontSize);
    const panes = [...parentElement.querySelectorAll("main > .pane")];
    return Object.fromEntries(panes.map((it) => [it.classList[1], size(it)]));
  };
}"""


def shipped_slides(puzzles, rng):
    for lesson in all_lessons():
        for cell in asking_cells(lesson):
            for slide in cell_slides(lesson, cell, rng):
                yield f"{lesson.id}.{cell.id}.{slide.step}", slide
    shipped = all_puzzles().puzzles
    yield from ((id, puzzle_slide(shipped[id])) for id in rng.sample(sorted(shipped), puzzles))


def walls(slide, language, rng):
    asked = slide.asked
    table, seat = asked.table, asked.learner
    names = seat_names(table.seats, seat)
    words = Wording(language, table.pattern, table.family, names, seat, CATALOGUE)
    scene = slide.scene(words)
    size = scene.selection.count if scene.selection else None
    answers = [it for it in likely_answers(asked, scene) if size in (None, len(it.cards))]
    answers = [it for it in answers if it.cards or it.choice in asked.choices()]
    votes = Counter(map(slide.vote, rng.choices([asked.model_answer, *answers], k=PUPILS)))
    for stage in Stage:
        status = [words("room.answers", count=PUPILS)]
        onward = [Button("next", words("room.next"), print, "onward")]
        wall = Wall(slide.heading(words), screen(slide, stage, votes, words), "", status, onward)
        yield stage, wall_data(wall, tag("div"), words)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=100)
    parser.add_argument("--every", type=int, default=1, help="take only every n-th question")
    parser.add_argument("--language", default="de", help="German has the longer texts")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each")
    options, rng, sizes = parser.parse_args(), Random(1), defaultdict(list)
    load_kernels()
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1920, "height": 1080})
        css = style() + source("room/projector.css")
        page.evaluate(MOUNT, [source("room/projector.html"), css, source("room/projector.js")])
        for name, slide in list(shipped_slides(options.puzzles, rng))[:: options.every]:
            for stage, data in walls(slide, options.language, rng):
                for pane, size in page.evaluate("data => show(data)", data).items():
                    sizes[stage, pane].append((size, name))
                if options.pictures:
                    page.screenshot(path=options.pictures / f"{name}.{stage}.png")
    for (stage, pane), found in sizes.items():
        pixels, (least, name) = [size for size, _ in found], min(found)
        most = quantiles(pixels, n=20, method="inclusive")[0]
        print(
            f"{stage:6} {pane:7} {len(found)} questions: median {median(pixels):.0f} px, "
            f"95% at least {most:.0f}, least {least:.0f} ({name})"
        )


if __name__ == "__main__":
    main()
