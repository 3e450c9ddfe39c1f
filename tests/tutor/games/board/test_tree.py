from hypothesis import given
from hypothesis import strategies as st

from schafkopf_tutor.games.board.tree import Tree

lines = st.lists(st.lists(st.sampled_from("abc"), max_size=5).map(tuple), min_size=1, max_size=6)


def starts(some):
    return {line[:end] for line in some for end in range(1, len(line) + 1)}


@given(lines)
def test_a_tree_holds_each_start_of_a_line_once(some):
    tree = Tree.of(some)
    assert starts(tree.lines()) == starts(some)
    assert tree.size == len(starts(some))
    assert Tree.of(tree.lines()) == tree


@given(lines)
def test_later_lines_leave_the_main_line_in_its_place(some):
    assert Tree.of(some).main_line[: len(some[0])] == some[0]


@given(lines)
def test_a_promoted_line_is_the_main_line_and_nothing_is_lost(some):
    promoted = Tree.of(some).promoted(some[-1])
    assert promoted.main_line[: len(some[-1])] == some[-1]
    assert starts(promoted.lines()) == starts(some)


@given(lines)
def test_deleting_a_move_takes_just_what_follows_it_and_spares_the_old_tree(some):
    cut = (*some[0], "c")
    tree = Tree.of([*some, cut])
    left = {it for it in starts([*some, cut]) if it[: len(cut)] != cut}
    assert starts(tree.without(cut).lines()) == left
    assert tree == Tree.of([*some, cut])
