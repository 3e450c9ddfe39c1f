from tests.support.cli import answers, run
from tests.support.games import deal_of, rows


def test_review_grades_each_unforced_card_and_carries_on_after_a_bad_record():
    row = rows("human.jsonl")[4]
    blind = {**row, "hands": [None, row["hands"][1], None, None]}
    other = {**row, "hands": [row["hands"][0], None, None, None], "play": ""}
    result = run("review", "-", "--seat", 1, "--json", records=[other, row, blind])
    refused, full, unseen = answers(result)
    assert (result.exit_code, refused["error"]["code"]) == (1, "hand-unknown")
    assert full == unseen and round(sum(full["split"].values()), 6) == full["payout"]
    cards = row["play"].split()
    stages = (deal_of(row, play=" ".join(cards[:ply])) for ply in range(len(cards)))
    free = [n for n, it in enumerate(stages) if it.to_move == 1 and it.legal_actions()[1:]]
    assert [(it["ply"], it["played"]) for it in full["decisions"]] == [(n, cards[n]) for n in free]


def test_review_prints_for_people_and_names_a_seat_that_does_not_exist():
    row = rows("sheepshead.jsonl")[2]
    printed = run("review", "-", "--seat", 1, "--language", "de", records=[row]).stdout
    assert "Grober Fehler" in printed and "Ergebnis −4" in printed
    [refused] = answers(run("review", "-", "--seat", 5, "--json", records=[row]))
    assert refused["error"]["code"] == "no-such-seat"
