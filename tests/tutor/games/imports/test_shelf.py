import pytest

from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.imports.shelf import EXAMPLE, MOST_FAULTS_IN_A_ROW, read_shelf
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.archive import Archive
from schafkopf_tutor.store.archive_file import write_archive


def test_good_and_bad_deals_are_sorted_and_progress_is_told():
    shares = []
    shelf = read_shelf(f'{EXAMPLE}\n{EXAMPLE[:-3]}\n{{"hands": []}}'.encode(), shares.append)
    [item] = shelf.items
    assert item.title(Wording(catalogue=CATALOGUE)).startswith("Line 1 · ")
    assert [(line, why.id) for line, why in shelf.faults] == [
        (2, "cards-missing"),
        (3, "hand-count"),
    ]
    assert shares == [0.33, 0.66, 1.0]


def test_a_file_of_something_else_is_given_up_early():
    shelf = read_shelf(b"name;street\n" * 500_000)
    assert shelf.stopped_at == len(shelf.faults) == MOST_FAULTS_IN_A_ROW


@pytest.mark.parametrize(
    ("data", "code"), [(b" \n", "no-records"), (write_archive(Archive()), "progress-file")]
)
def test_a_file_without_games_is_refused_as_a_whole(data, code):
    with pytest.raises(RuleError, match=code):
        read_shelf(data)
