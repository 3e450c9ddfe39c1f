"""A ``#`` in a text without quotes."""

import pytest

from schafkopf_tutor.learning.course.library import all_lessons


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("say: Rule #1 is to follow suit.", "Rule #1 is to follow suit."),
        ("say: Rule #1: keep {EO}, rule #2: count", "Rule #1: keep {EO}, rule #2: count"),
        ("say: Die größte 🂡 Regel #1 gilt.", "Die größte 🂡 Regel #1 gilt."),
        ("say: #1 is to count.", "#1 is to count."),
        ("say: #1 is\n      to count.", "#1 is to count."),
        ("say: Mind\n      rule #1 today.", "Mind rule #1 today."),
        ("say: Mind rule\n      #1 today.", "Mind rule #1 today."),
        ("say:\n      en: Rule #1 holds.", "Rule #1 holds."),
        ("say: Rule #1 holds.  # and #2?", "Rule #1 holds."),
        ("say: Count.  #1 of 3", "Count."),
        ("say: Count.\n    #1 of 3", "Count."),
        ('say: "Count." #1 of 3', "Count."),
        ("say: Count.\n    then:  # later", "Count."),
        ("say: Count.\n    ask: points #1st\n    cards: EA GZ #21 points", "Count."),
        ("say: ! Careful", "! Careful"),
        ("say: |\n      # Rule #1", "# Rule #1"),
    ],
)
def test_a_number_sign_belongs_to_the_text_and_a_comment_does_not(
    own_lesson, checked, written, shown
):
    own_lesson(written)
    assert all_lessons()[-1].cells[0].say.en == shown
    report = checked()
    assert (report["errors"], report.get("notes")) == ([], None)


@pytest.mark.parametrize("comment", ["# of trumps", "#schafkopf"])
def test_check_names_a_comment_that_may_be_the_end_of_a_text(own_lesson, checked, comment):
    own_lesson(f"say: Mind the {comment}")
    (note,) = checked()["notes"]
    assert (note["line"], comment in note["message"]) == (8, True)
    assert all_lessons()[-1].cells[0].say.en == "Mind the"


def test_a_lesson_still_opens_if_what_follows_the_sign_is_no_text(own_lesson, checked):
    own_lesson("say: Count. #2 needs {work")
    assert all_lessons()[-1].cells[0].say.en == "Count."
    (error,) = checked()["errors"]
    assert (error["line"], "curly bracket" in error["message"]) == (8, True)
