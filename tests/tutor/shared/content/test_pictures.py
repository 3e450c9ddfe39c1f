"""Pictures beside a teacher's files."""

import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.library import all_lessons
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.puzzles.story import idea_of
from schafkopf_tutor.shared.content import pictures
from schafkopf_tutor.shared.content.markdown import for_the_page


def draw(file, size=(30, 20), **options):
    file.parent.mkdir(exist_ok=True)
    Image.new("RGB", size, "green").save(file, **options)


def sent(markdown):
    (data,) = re.findall(r"!\[Table\]\(data:image/\w+;base64,(.*?)\)", markdown)
    return Image.open(BytesIO(b64decode(data)))


def shown():
    lesson = all_lessons()[-1]
    return for_the_page(lesson.cells[0].say.worded(Wording()), lesson.file)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("table.png", "![Table](table.png)"),
        ("table.gif", '![Table](./table.gif "Ours")'),
        ("Bilder/Tisch (2) grün.JPG", "![Table](Bilder/Tisch (2) grün.JPG)"),
        ("Bilder/a b.webp", "![Table](<Bilder/a%20b.webp>)"),
        ("Bilder/a.png", r"![Table](Bilder\a.png)"),
        ("table.png", "![Table][t]\n\n      [t]: table.png"),
    ],
)
def test_a_picture_is_sent_with_the_text(folder, own_lesson, checked, name, written):
    draw(folder / name)
    own_lesson(f"say: |\n      Look:\n      {written}")
    assert (checked()["errors"], sent(shown()).size) == ([], (30, 20))


def test_a_product_of_figures_is_not_taken_for_italics(own_lesson):
    own_lesson("say: Pay 5*2*3, **30** in all.")
    assert shown() == r"Pay 5\*2\*3, **30** in all."


def test_a_puzzles_idea_has_its_picture(folder, own_puzzle):
    draw(folder / "table.png")
    text = own_puzzle("mine").partition("idea:")[0] + 'idea: {en: "![Table](../table.png)"}'
    (folder / "week").mkdir()
    (folder / "week" / "a.yaml").write_text(text, "utf-8")
    assert sent(idea_of(all_puzzles().puzzles["mine"], [], Wording())).size == (30, 20)


def test_a_photograph_is_upright_small_and_tells_no_place(folder, own_lesson):
    facts = Image.Exif()
    facts[ExifTags.Base.Orientation], facts[ExifTags.Base.GPSInfo] = 6, {1: "N"}
    draw(folder / "a.jpg", (2800, 1400), exif=facts)
    own_lesson('say: "![Table](a.jpg)"')
    assert (sent(shown()).size, dict(sent(shown()).getexif())) == ((700, 1400), {})
    draw(folder / "a.jpg")
    assert sent(shown()).size == (30, 20)


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("tabel.png", "Did you mean “table.png”"),
        ("nowhere/x.png", "no picture “nowhere/x.png”"),
        ("../outside.png", "outside the folder “my-class”"),
        ("link.png", "outside the folder"),
        ("lesson.yaml", "cannot be read as a picture"),
        ("cut.png", "cannot be read as a picture"),
        ("words.svg", "cannot be read as a picture"),
        ("heavy.png", "larger than 15 MB"),
        ("fine.png", "more than 1 megapixels"),
    ],
)
def test_a_picture_that_cannot_be_shown_fails_the_check_and_leaves_its_caption(
    folder, own_lesson, checked, monkeypatch, target, cause
):
    monkeypatch.setattr(pictures, "MAX_MEGAPIXELS", 1)
    draw(folder / "table.png")
    draw(folder / "fine.png", (1001, 1000))
    draw(folder.parent / "outside.png")
    (folder / "link.png").symlink_to(folder.parent / "outside.png")
    (folder / "cut.png").write_bytes((folder / "table.png").read_bytes()[:50])
    (folder / "words.svg").write_text("Private notes")
    with (folder / "heavy.png").open("wb") as heavy:
        heavy.truncate(15_000_001)
    file = own_lesson(f"say: |\n      Look:\n      ![Table]({target})")
    (error,) = checked()["errors"]
    assert (error["file"], error["line"], shown()) == (str(file), 10, "Look:\nTable")
    assert cause in error["message"]


@pytest.mark.parametrize(
    "text",
    [
        "![Table](https://example.org/a.png)",
        "Write `![Table](a.png)`.",
        "[Wenz](/learn?lesson=wenz), [club](https://example.org/a.pdf), [runners](term:runners)",
    ],
)
def test_other_addresses_stay_as_they_are(own_lesson, checked, text):
    own_lesson(f'say: "{text}"')
    assert (checked()["errors"], shown()) == ([], text)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ('title: "![Table](table.png)"\n    say: Look.', "can go only in"),
        ('say: "[Handout](handout.pdf)"', "cannot open “handout.pdf”"),
    ],
)
def test_what_would_show_broken_fails_the_check(folder, own_lesson, checked, cell, cause):
    draw(folder / "table.png")
    own_lesson(cell)
    (error,) = checked()["errors"]
    assert (error["line"], cause in error["message"]) == (8, True)
