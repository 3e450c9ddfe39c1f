"""The solutions of puzzles on a card, a bury or a game, and the check of their hints."""

from random import Random

import pytest

from schafkopf.cards import Card, parse_card
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.facts import Statement
from schafkopf.search.what_if import Supposed, points_if
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.work import start, work_scene
from schafkopf_tutor.learning.puzzles.check import puzzle_faults
from schafkopf_tutor.learning.puzzles.collection import shipped_puzzles
from schafkopf_tutor.learning.puzzles.kinds import endgame
from schafkopf_tutor.learning.puzzles.kinds.hidden_moves import HiddenBury
from schafkopf_tutor.learning.puzzles.lines import best_end, final_points
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.solutions.aims import aim_between
from schafkopf_tutor.learning.puzzles.solutions.also_needed import OF_THE_RIVAL
from schafkopf_tutor.learning.puzzles.solutions.causes import causes_of
from schafkopf_tutor.learning.puzzles.solutions.ledger import Ledger
from schafkopf_tutor.learning.puzzles.solutions.line import Line
from schafkopf_tutor.learning.puzzles.solutions.others_cards import OthersCards
from schafkopf_tutor.learning.puzzles.story import idea_of, lines_of, model_moves
from schafkopf_tutor.shared.content.files import read_files, shipped
from schafkopf_tutor.shared.scene import Answer


@pytest.fixture(autouse=True, scope="module")
def kernels():
    load_kernels()


def worded_by_the_app(puzzle):
    """Without what has been written for it, as a puzzle that was just mined."""
    if not puzzle.idea:
        return puzzle
    return puzzle.model_copy(update={"idea": None, "question": puzzle.question.changed()})


def published(id):
    (loaded,) = read_files(list(shipped("scenarios").rglob(f"{id}.yaml")), Scenario).loaded
    return worded_by_the_app(loaded.content)


def solution(puzzle, wording=0):
    return idea_of(puzzle, model_moves(puzzle.question), wordings(puzzle.question)[wording])


def some(kind, count):
    puzzles = shipped_puzzles().puzzles
    ids = sorted(it.id for it in puzzles.entries.values() if it.kind == kind)
    return [worded_by_the_app(puzzles[id]) for id in Random(1).sample(ids, count)]


@pytest.mark.parametrize(
    ("id", "card", "other", "cause"),
    [
        ("pn2uboau", "E9", "EZ", "wait"),
        ("prn5kucf", "AD", "QS", "keep"),
        ("pnimrvul", "HU", "GO", "keep"),
        ("ptszefk5", "HK", "GU", "keep-the-higher"),
        ("pnma45bx", "GK", "S8", "guard"),
        ("prw4755z", "10C", "7C", "no-room"),
        ("p432xzgh", "S8", "SZ", "ledger"),
        ("pg7edwew", "GU", "GA", "trumps-first"),
        ("p3a2poyp", "KC", "7S", "lets-trump"),
        ("pysjb32q", "JH", "8H", "this-trick"),
        ("pr65gtpj", "JH", "10D", "out-of-reach"),
        ("p5jr5s4h", "JC", "7S", "lead-for-a-trump"),
        ("p6afifh5", "S7", "H9", "foe-stuck"),
        ("ppirta7q", "SK", "SA", "cleared-by-kept"),
        ("p4hwt5hb", "EZ", "S8", "cleared-now"),
        ("pwfk6zq3", "HA", "EA", "lost-anyway"),
        ("prwsb5wb", "GK", "E8", "no-discard-left"),
        ("pcbuyv2c", "EK", "S7", "keep-to-lead"),
        ("pxpxffh3", "G9", "E9", "shed"),
        ("psg2kael", "GZ", "E8", "ledger"),
        ("p6zhfujm", "AS", "10D", "keep-to-follow"),
        ("patkdret", "8S", "AC", "friend-saves"),
        ("p7udhxrz", "GZ", "SO", "keep"),
        ("pqlhw35o", "7S", "QH", "keep"),
        ("psl46rj7", "QD", "8H", "last-trump"),
        ("pnivobam", "HO", "G9", "last-trump"),
        ("pgsqmify", "EK", "S8", "friend-trumps-now"),
        ("p6bo2mc5", "GZ", "S9", "no-room"),
        ("ptb55cac", "AS", "7S", "no-room"),
        ("px4akv7z", "AC", "7D", "cash"),
        ("p5etlmhg", "AD", "8S", "left-to-lead"),
        ("pbsxqkha", "GO", "GU", "hand-over"),
        ("pnd3w7iq", "HO", "HK", "lead-to-draw"),
        ("pesg2ml7", "HK", "E8", "trick-and-lead"),
        ("pl2tqdip", "S9", "G7", "foe-draws"),
        ("par7s6i3", "EO", "E7", "catches-trump"),
        ("pufoosym", "G9", "S8", "now-or-never"),
        ("phpbnhco", "GK", "GA", "keep-both"),
        ("pndv52y2", "KC", "QC", "void-and-rid"),
        ("pff2hbt7", "EZ", "EK", "no-room"),
        ("pag5pz7w", "7D", "QC", "lead-for-a-trump"),
        ("pjllgr7z", "10D", "JS", "keep-to-draw"),
        ("py5n2ahc", "KD", "QS", "throw-in"),
        ("p4rvz2ch", "KH", "QS", "apart"),
        ("plw3n7xf", "E8", "G7", "set-up"),
        ("phnv3cst", "JH", "QH", "leave-to-friend"),
        ("pr2xklk7", "JD", "QD", "low-will-do"),
        ("p3lg7lae", "S8", "SA", "stopper"),
        ("pp7b7d5g", "SA", "G9", "foe-stuck"),
        ("pbntrjio", "HO", "E7", "wears-down"),
        ("p27ac6bu", "9C", "QS", "keep-for-trumps"),
        ("pluk5mnq", "GO", "HZ", "lead-to-clear"),
        ("ppcn7taw", "SZ", "G9", "one-suit-left"),
        ("pg2sj5pi", "KD", "JS", "keep-the-higher"),
        ("pc557qgf", "AH", "KC", "discard-first"),
        ("pyidcth4", "HK", "HU", "both-score"),
        ("pb2boxzp", "HO", "E9", "this-trick"),
    ],
)
def test_the_cause_in_an_ending(id, card, other, cause):
    question = published(id).question
    ends = (question.root.branches[parse_card(code)].end.deal for code in (card, other))
    right, wrong = (Line(question.deal, end) for end in ends)
    assert causes_of(right, wrong, question.goal)[0].name == cause


def test_supposing_what_really_happened_gives_the_solvers_points():
    for puzzle in some("open", 10):
        start = puzzle.question.deal
        line = Line(start, best_end(start, puzzle.question.root.winners[0]))
        after = line.end.rewind(len(start.moves) + start.rules.seats - len(start.trick.plays))
        points = points_if(after, Supposed(line.now.cards, line.now.winner, line.now.winner))
        assert line.points == (points if line.seat in start.declarers else 120 - points)


def test_a_trick_that_could_be_overtrumped_does_not_pass_for_sure():
    assert "Resi could beat that with the queen of spades," in solution(published("pbibea4n"), 1)


def test_a_solution_shows_the_lines_that_it_speaks_of():
    for puzzle in (*some("open", 12), *some("hidden", 4)):
        question = puzzle.question
        lines = lines_of(puzzle, model_moves(question))
        if lines:
            first = question.first if puzzle.kind == "open" else None
            cause = first.cause(first.node.end) if first else question.layouts.example
            assert wordings(question)[0].say(cause.told) in solution(puzzle)
        assert "{" not in solution(puzzle, wording=3)
        if puzzle.kind == "open":
            assert max(question.goal.points(it.end) for it in lines) < question.goal.need
        elif lines:
            right, wrong = (Line(it.start, it.end) for it in lines)
            assert (right.card, wrong.card) == question.pair and right.points > wrong.points
            assert right.start.view(right.seat).hand == question.view.hand


@pytest.mark.parametrize(
    ("id", "english", "german"),
    [
        ("ptqye3fq", "your side then takes no more tricks", "macht deine Partei keinen Stich mehr"),
        ("p3k4m5wj", "takes 21 points with the Gras sow", "holt deine Partei 21 Augen mit"),
        ("ps23ofzn", "Sepp and Xaver are free to trump", "sind Sepp und Xaver frei und können"),
        ("pxls2262", "The point is to keep Xaver off lead", "euch bleibt ein Trumpf zum Stechen"),
        ("pbntrjio", "Resi takes 1 trick with trumps", "mit Trumpf 1 Stich; nach"),
        ("ppfyv4jv", "that line your side does not get the Schellen ten", "die Schellen-Zehn. In"),
        ("ps4dqzau", "that line your side does not get the Gras ten", "die Gras-Zehn nicht. In"),
        ("pezhw2ef", "keep the Schellen Ober for a later one", "heb dir den Schellen-Ober"),
        ("pyidcth4", "but keeps it for trick 6, where it takes 32", "hebt sie aber für Stich 6"),
        ("prl5ynyc", "25, with the 14 in the bury", "25, davon 14 gedrückt"),
        ("p27yupbz", "That saves the Gras Ober for later", "bleibt dir der Gras-Ober für später"),
        ("put4rmov", "on lead, in time to play Eichel", "kann rechtzeitig Eichel bringen"),
        ("pnb3ayu4", "again. The Schellen sow ends up", "wieder. Die Schellen-Sau wird"),
        ("pncytm64", "you throw the ten of hearts on it", "du schmierst die Herz-Zehn"),
        ("pfivtdg3", "side. Xaver must follow Schellen and so", "In Eichel dagegen ist Xaver frei"),
        ("pc5ud5vj", "can spare the seven of clubs, but not the queen", "zum Zugeben in Stich 4"),
        ("priil25l", "the Schellen Unter to take trick 7", "Gras-Zehn kannst du verzichten"),
        ("pr2xklk7", "to bring out the queen of spades in trick 4", "reicht die kleinere"),
        ("pnimrvul", "eight, the other side gets this trick", "behältst du den Gras-Ober, und"),
        ("p7udhxrz", "you put too few points into this trick", "zu wenige Augen in diesen Stich"),
        ("plbh3n73", "with the queen of hearts you achieve that too", "gelingt dir das, und"),
        ("pfdqw2k2", "also wins the Herz ten", "bekommt deine Partei auch die Herz-Zehn"),
        ("pq24b2fr", "The point is to shed a loser", "eine Verlustkarte loswerden"),
        ("p5fdmwxq", "your side has 55, and this trick", "Deine Partei hat 55"),
        ("pv3fixgx", "The point is to shed a loser", "eine Verlustkarte loswerden"),
        ("poo45lsr", "The point is to shed a loser", "eine Verlustkarte loswerden"),
        ("p5vxalhw", "the Gras Unter and the Schellen Unter", "Gras-Unter und den Schellen-Unter"),
        ("p4kr633e", "It does not end there", "Dabei bleibt es nicht"),
        ("ptszefk5", "Not enough either: 54 with the Herz sow", "zu wenig: 54 mit der Herz-Sau"),
        ("pe3qo7vl", "2 in the Wenz, but 9 in the Eichel Solo", "Dafür nimmst du in Kauf"),
        ("p6xg36fb", "the Herz king are trumps instead", "der Herz-König dagegen Trumpf"),
        ("ptw2dsvm", "With the ace of diamonds you have 4 trumps", "hast du 4 Trümpfe statt 3"),
        ("pwelwxi7", "now, the other side gets", "gleich, geht die Gras-Sau an die andere"),
        ("pg7edwew", "pulls the Herz Unter and the Herz nine", "Herz-Unter und die Herz-Neun"),
        ("py5n2ahc", "can reach 68; with you on lead there, only 39", "wären es nur 39"),
        ("p7vx7rws", "you stay under in trick 4", "bleibst du in Stich 4 drunter"),
        ("p3dqyvtf", "Lose this trick cheaply", "soll billig weggehen"),
        ("pvrvv5xl", "more points into it. In the line after", "hinein. In der Variante mit"),
        ("pa7fsdrj", "overtrumps the jack of hearts with", "übersticht den Herz-Unter mit"),
        ("priil25l", "You overtrump the Herz ten", "Du überstichst die Herz-Zehn"),
        ("pjvafnsf", "Resi, on your side, trumps with", "Resi aus deiner Partei sticht"),
        ("pqo3sqjw", "**Best**, although it may lose", "auch wenn der Stich weggehen kann"),
    ],
)
def test_a_solution_names_what_the_lines_show(id, english, german):
    puzzle = published(id)
    told = " ".join(solution(puzzle, wording) for wording in range(4))
    assert english in told and german in told


@pytest.mark.parametrize(
    ("id", "hint"),
    [
        ("prd3h4in", "friend-trumps"),
        ("pgkwpohk", "trumps"),
        ("pzdsligh", "void"),
        ("pn2uboau", "wait"),
        ("ptszefk5", "keep"),
        ("p4hwt5hb", "in-the-way"),
        ("pk267scg", "lead"),
        ("p3nu2yl2", "lead"),
        ("pv3fixgx", "shed"),
        ("py5n2ahc", "throw-in"),
        ("p7vx7rws", "unblock"),
        ("p4rvz2ch", "apart"),
        ("put4rmov", "in-time"),
        ("plw3n7xf", "set-up"),
        ("p6xg36fb", "side-cards-by-game"),
        ("pe3qo7vl", "trumps-by-game"),
    ],
)
def test_the_second_hint_points_to_what_the_solution_uses(id, hint):
    assert published(id).question.hints()[1].id == hint


def test_every_cause_in_an_ending_has_a_hint_and_its_rival_is_the_card_that_is_ruled_out():
    for puzzle in some("open", 60):
        move = puzzle.question.first
        cause, hints = move.cause(move.node.end), move.hints()
        assert (hints[1].id == "each-card") == cause.is_vague
        assert all(hint.facts["card"] == cause.wrong.card for hint in hints[2:])
        assert cause.wrong.points == move.node.branches[cause.wrong.card].points


def test_before_the_coach_is_ready_the_hint_is_general(monkeypatch):
    monkeypatch.setattr(endgame, "is_ready", lambda: False)
    puzzle = published("ptszefk5")
    assert puzzle.question.hints()[1].id == "each-card"
    assert "And with the Gras Unter?" in solution(puzzle)


@pytest.mark.parametrize("id", ["pn2uboau", "ptszefk5", "pv3fixgx", "pqoc2kkh"])
def test_hints_are_counted_without_being_looked_for(monkeypatch, id):
    question = published(id).question
    asked, words = question.stage(()), wordings(question)[0]
    assert asked.hint_count == len(asked.hints())
    monkeypatch.setattr(type(asked), "hints", None)
    assert len(work_scene(question, start(question), words).tools) == 1


def test_the_rival_is_another_card_if_the_tempting_one_shows_no_cause():
    move = published("pzyixhhq").question.first
    cause = move.cause(move.node.end)
    assert cause.wrong.card != move.tempting and cause.told.id == "own-void"


def test_the_tempting_card_is_refuted_too_if_it_is_not_the_rival():
    puzzle = published("phoyj2vl")
    assert "The eight of diamonds is tempting, but in that line" in solution(puzzle, wording=1)
    lines = lines_of(puzzle, model_moves(puzzle.question))
    assert [it.caption.facts["card"] for it in lines] == [parse_card("KC"), parse_card("8D")]


def test_what_is_told_against_a_tempting_card_is_not_so_after_the_right_one():
    kinds = set()
    for puzzle in some("open", 60):
        node = puzzle.question.root
        right = Line(node.deal, node.end.deal)
        for wrong in (Line(node.deal, node.branches[card].deal) for card in node.losers):
            told = Ledger(right, wrong).loss()
            kinds.add(told.id)
            if key := told.facts.get("key"):
                assert right.gets(key) and not wrong.gets(key)
            elif totals := told.facts.get("totals"):
                assert totals.facts["good"] == right.takings()
            else:
                assert any(map(right.is_ours, right.rounds)) > any(map(wrong.is_ours, wrong.rounds))
    assert len(kinds) == 3


def test_an_ending_is_explained_after_every_way_of_winning_it():
    def ways(node):
        onward = ((card, ways(node.branches[card])) for card in node.winners)
        return [[Answer(cards=(card,)), *it] for card, rest in onward for it in rest] or [[]]

    for puzzle in some("open", 15):
        words = wordings(puzzle.question)[3]
        for moves in ways(puzzle.question.root):
            final = puzzle.question.node_after(moves).points
            assert f"auf {final} Augen" in idea_of(puzzle, moves, words)


def test_a_refutation_differs_from_the_right_line_no_more_than_it_must():
    move = published("pw7hwbxk").question.first
    cause = move.cause(move.node.end)
    pairs = zip(cause.right.end.played, cause.wrong.end.played, strict=True)
    assert {one for one, other in pairs if one != other} == {cause.right.card, cause.wrong.card}


def test_no_cause_rests_on_a_card_that_was_played_before_the_choice():
    for puzzle in some("open", 60):
        node = puzzle.question.root
        ends = (node.branches[cards[0]].end.deal for cards in (node.winners, node.losers))
        right, wrong = (Line(node.deal, end) for end in ends)
        played = {it.seat for it in node.deal.trick.plays}
        assert not any(played & set(it.factors) for it in OthersCards(right, wrong).motifs())


@pytest.mark.parametrize(
    ("id", "claim"),
    [
        ("pwjao62z", "no danger"),  # The goal is reached as well if Sepp keeps that jack.
        (
            "pyx5mvmi",
            "You need the queen of clubs later",
        ),  # The ten of clubs is trumped in both lines.
        (
            "ppq5js5n",
            "You need the queen of diamonds later",
        ),  # The queen makes only 19 of the 41 points.
        ("pawshfps", "can put the Eichel ten to use"),  # The Gras ten is lost in exchange.
        ("phr4qxqv", "this very trick"),  # Sepp could take it after either card.
        ("pq24b2fr", "must follow suit with it in trick 8"),  # It is the last card anyway.
        ("pasnjktf", "wins back 21 later"),  # Three quarters of the trick come back.
        ("p7k52dcu", "brings out"),  # Xaver leads that jack himself.
        ("pff2hbt7", "it is lost"),  # The ten could go home in place of the other one.
        (
            "pag5pz7w",
            "You need the queen of clubs later",
        ),  # The seven would trump that trick as well.
        (
            "p4rvz2ch",
            "You need the queen of spades later",
        ),  # Both eights keep the queen too, and fail.
        ("put4rmov", "parts with"),  # He keeps two other trumps.
        ("pqqog5dj", "it draws"),  # The card that this trump takes is trumped anyway.
        ("p5quomrg", "cheaply"),  # The ten is lost two tricks later.
        ("psl46rj7", "Vroni has none left"),  # Drawing trumps leaves her a ten.
        ("pezhw2ef", "shed a loser"),  # Throwing the nine and keeping the king wins too.
        ("p3lg7lae", "be rid of"),  # Nobody forces the lead of the eight.
        ("pix4efnf", "You need the king of diamonds later"),  # Four of five leads keep it.
        ("pbntrjio", "including the Gras sow"),  # It is trumped in both lines.
        ("pp7b7d5g", "no danger"),  # That Unter trumps the sow in both lines.
        ("pfhd2mc6", "enough whatever comes after"),  # Only if Resi does not trump.
        ("patkdret", "it costs Vroni"),  # She plays that ten after either card.
        ("phr4qxqv", "needs the lead"),  # Sepp could take the trick after either card.
        ("pti4pwkc", "let Sepp trump"),  # The side takes this trick and one more either way.
        ("pix4efnf", "off lead"),  # Sepp gets in and draws trumps in both lines.
        ("p3genzmm", "to draw trumps"),  # Resi's Ober takes a trick in both lines.
        ("pzgfda2r", "throw off"),  # Resi does as well if she throws her Gras king.
        ("pgkwpohk", "only part of it"),  # Sepp trumps the Eichel seven, which is no drawing.
    ],
)
def test_what_does_not_explain_the_margin_is_not_told_as_the_cause(id, claim):
    assert all(claim not in solution(published(id), wording) for wording in range(2))


def test_after_a_throw_in_every_lead_gives_the_points_that_are_told():
    move = published("py5n2ahc").question.first
    cause = move.cause(move.node.end)
    facts = cause.told.facts
    deal = cause.right.before(facts["number"])
    assert deal.to_move == facts["who"] and deal.to_move not in move.node.goal.side
    ends = final_points(deal, move.node.goal)
    assert len(ends) == 2 and min(ends.values()) == facts["total"] == 68


def test_a_card_is_brought_out_only_if_its_holder_has_no_cheaper_way():
    question = published("p7k52dcu").question
    line = Line(question.deal, question.root.end.deal)
    # Xaver must follow with the eight. He trumps with one jack in place of his ten, and leads one.
    codes = [it for it in ("8C", "JD", "JH") if line.is_brought_out(parse_card(it))]
    assert codes == ["8C"]


def test_few_endings_are_left_without_a_motif():
    moves = [puzzle.question.first for puzzle in some("open", 60)]
    assert sum(it.cause(it.node.end).is_vague for it in moves) <= 7


def test_a_card_is_not_told_to_be_kept_without_naming_the_wrong_cards_that_keep_it_too():
    checked = 0
    for puzzle in some("open", 60):
        move = puzzle.question.first
        cause = move.cause(move.node.end)
        if cause.name in OF_THE_RIVAL and move.node.losers[1:]:
            checked += 1
            named = [*cause.told.facts.values()]
            for fact in named:
                named += fact.facts.values() if isinstance(fact, Statement) else ()
            lists = (
                set(it)
                for it in named
                if isinstance(it, tuple) and all(isinstance(x, Card) for x in it)
            )
            assert any(set(move.node.losers) <= {*it, cause.wrong.card} for it in lists)
    assert checked > 5


@pytest.mark.parametrize(
    ("id", "card", "other", "step"),
    [
        ("plw3n7xf", "E8", "GO", "Sepp had to follow with the Eichel sow in trick 4"),
        ("pvl55g7b", "QH", "AD", "Xaver must follow Gras there"),
        ("pxls2262", "QS", "JC", "Xaver has to play before you there"),
    ],
)
def test_a_ledger_says_why_a_small_card_takes_a_trick(id, card, other, step):
    question = published(id).question
    start, end = question.deal, question.root.branches[parse_card(card)].end.deal
    wrong = best_end(start, parse_card(other), like=end)
    told = Ledger(Line(start, end), Line(start, wrong)).account()
    assert step in wordings(question)[0].say(told)


def test_a_ledger_names_a_trick_that_changes_hands_and_holds_half_the_margin():
    named = 0
    for puzzle in some("open", 60):
        node = puzzle.question.root
        right = Line(node.deal, node.end.deal)
        for wrong in (Line(node.deal, node.branches[card].deal) for card in node.losers):
            ledger = Ledger(right, wrong)
            assert ledger.account() is not None
            if key := ledger.key:
                named += 1
                assert right.wins(key) != wrong.wins(key) and right.gets(key) > wrong.gets(key)
                won = (right if right.wins(key) else wrong).round_of(key)
                assert 2 * won.points >= right.points - wrong.points
    assert named > 20


def test_an_example_changes_the_result():
    cards = [it for it in some("hidden", 24) if it.question.ask == "hidden-card"]
    for question in (it.question for it in (published("pv7t4ggd"), *cards)):
        example = question.layouts.example
        aim = aim_between(example.right, example.wrong)
        assert example.wrong.points < aim.goal.need <= example.right.points
        assert (aim.told is None) == question.is_about_winning


def test_an_example_about_schneider_says_so():
    assert "needs 30 points to get out of Schneider" in solution(published("pzmucjm4"))


def test_the_condition_is_the_one_that_explains_the_gain_and_the_example_meets_it():
    puzzle = published("p66ifuul")
    assert "gains chiefly if Sepp holds the ace of spades" in solution(puzzle, wording=1)
    start = lines_of(puzzle, model_moves(puzzle.question))[0].start
    assert parse_card("AS") in start.hands[(start.to_move + 1) % 5]


def test_the_last_hint_offers_the_two_cards_that_the_solution_compares():
    for puzzle in (published("pqo3sqjw"), *some("hidden", 10)):
        for hint in puzzle.question.hints()[2:]:
            assert set(hint.facts["cards"]) == set(puzzle.question.pair)


def test_the_last_trump_is_said_to_lose():
    assert "The Eichel eight asks for trumps, but may lose to" in solution(published("posske6n"))


def test_a_bury_is_told_from_its_own_hand():
    puzzle = published("p3k35u3r")
    words = wordings(puzzle.question)[1]
    first, second = map(words.say, puzzle.question.hints())
    assert "7 trumps, and in fail the seven of clubs. So you cannot bury fail cards alone" in first
    assert "a buried trump takes no trick" in second
    assert "you have 6 trumps instead of 5" in solution(puzzle, wording=1)


@pytest.mark.parametrize("key", ["bury.hint-ten", "ask-best.think-call"])
def test_check_refuses_a_hint_that_is_false_or_has_no_test(monkeypatch, key):
    monkeypatch.setattr(HiddenBury, "hints", lambda _: (Statement(key),))
    assert [it.id for it in puzzle_faults(published("p3k35u3r"))] == ["false-hint"]
