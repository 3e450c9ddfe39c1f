"""Renewing the proofs of a small lesson."""

import pytest

from tools.proofs import build

LESSON = """version: 1
id: strong-hand
track: tactics
summary: {{en: "Play it.", de: "Spiel es."}}
title: {{en: "A strong hand", de: "Ein starkes Blatt"}}
cells:
  - id: bid
    ask: best-bid
    hand: EO GO HO GU HK H8 EA G9
    proof: {proof}
"""


@pytest.fixture
def renewed(tmp_path):
    def renew(proof):
        file = tmp_path / "strong-hand.yaml"
        file.write_text(LESSON.format(proof=proof))
        return build.renewed(file)

    return renew


def test_figures_are_renewed_and_the_authors_mark_stays(renewed):
    text, troubles = renewed("{good: {play: 1}, poor: {pass: 1}, reasoned: true}")
    assert "play: 1}" not in text and text.endswith("}, reasoned: true}\n") and not troubles


def test_another_answer_is_left_to_the_author(renewed):
    proof = "{good: {pass: 50}, poor: {play: 50}}"
    text, (trouble,) = renewed(proof)
    assert text == LESSON.format(proof=proof)
    assert trouble.startswith("line 10: the coach recommends another answer. proof: {good: {play")
