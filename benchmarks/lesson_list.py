"""How many bytes does a visit to the list of lessons cost, with and without a teacher's lessons?

It counts what the server sends to a new window, and apart from that the card pictures that the
page names, which a browser fetches only once. Argument: another installation's Python, to compare.
"""

import re
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.support.app import App
from tests.support.client import Tab

SHIPPED = 55
_LESSON = """
version: 1
id: evening-{number}
track: Class {track}
title: {{en: Evening {number}, de: Abend {number}}}
summary: {{en: Count the points in a trick., de: Zähl die Augen in einem Stich.}}
cover: {cards}
cells: [{{id: count, ask: points, cards: {cards}}}]
"""
_TRICKS = ("EO GU HA S7", "GO EU SA HK", "HO SU EZ GK", "SO HU GA E9")


def write_lessons(folder, count, tracks):
    folder.mkdir()
    for number in range(count):
        cards = _TRICKS[number % len(_TRICKS)]
        text = _LESSON.format(number=number, track=number % tracks, cards=cards)
        (folder / f"{number:03}.yaml").write_text(text, "utf-8")
    return folder


def visit(app):
    """The bytes of the page, and those of its pictures."""
    with Tab(app) as tab:
        tab.open("learn")
        assert tab.errors == []
        names = {it.decode() for it in re.findall(rb'src="(cards/[^"]+)"', tab.received)}
    opener = build_opener(ProxyHandler({}))
    return len(tab.received), sum(len(opener.open(f"{app.url}/{it}").read()) for it in names)


def main(python=sys.executable):
    for own, tracks in ((0, 1), (500 - SHIPPED, 1), (500 - SHIPPED, 25)):
        with tempfile.TemporaryDirectory() as name:
            flags = ["--content", str(write_lessons(Path(name) / "own", own, tracks))]
            with App(Path(name), (python, "-P", "-m", "schafkopf_tutor"), flags) as app:
                page, pictures = visit(app)
        lessons = f"{SHIPPED + own} lessons" + (f", {tracks} own tracks" if own else "")
        print(f"{lessons}: {page / 1000:.0f} kB, and once {pictures / 1000:.0f} kB of pictures")


if __name__ == "__main__":
    main(*sys.argv[1:])
