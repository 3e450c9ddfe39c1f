"""Checking scenario files as the command `check` does."""

import re

from schafkopf_tutor.learning.puzzles.check import check_shelves
from schafkopf_tutor.learning.puzzles.collection import read_shelves
from schafkopf_tutor.shared.content.folders import sort_files

GERMAN_DECK = re.compile(r"\b(Eichel|Gras|Schellen|Obern?|Untern?|Sau|Sauen|Rufsau|sows?)\b")


def check_scenarios(files, reproof=None):
    return check_shelves(*read_shelves(sort_files(files)), reproof)
