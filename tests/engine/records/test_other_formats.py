"""NetSchafkopf logs and one-line games."""

import io
import json
import re
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import schafkopf
from schafkopf.cards import LONG_DECK, spell
from schafkopf.records.plain_text import decode
from schafkopf.records.reader import read_bytes, read_file, read_stream
from schafkopf.records.replay import explain, load_deal
from schafkopf.records.spoken import parse_game
from schafkopf.records.summary import summarise
from schafkopf.records.writer import write_record
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from tests.support.games import deal_of, games_file
from tests.support.logs import HEAD, logged, one_line
from tests.support.playouts import playout, random_deal
from tests.support.strategies import mangled_text

EVERYTHING = {"extra_games": ["bettel", "farbgeier", "farbwenz", "geier"], "all_pass": "ramsch"}


@cache
def played(seed, kind="", deck="long"):
    rules = load_rules("schafkopf", {**EVERYTHING, "deck": deck, "max_kontras": 0})
    return random_deal(rules, seed, lambda it: it.is_over and it.contract.code.startswith(kind))


def assigned(game, deck):
    """Whatever the hand, except that a Sauspiel needs one that can call."""
    if game.startswith(("sauspiel", "ramsch")):
        return played(1, game, deck)
    start = write_record(played(1, "ramsch", deck)).model_dump(include={"options", "hands"})
    *_, last = playout(deal_of(start, contract=game, declarer=2), Random(game))
    return last


def sauspiel():
    return played(1, "sauspiel")


def read(text):
    return list(read_bytes(text.encode()))


def essence(deal):
    return deal.contract, deal.declarer, deal.tricks, list(map(set, deal.setup.hands))


def said(entry, language="en"):
    return Wording(language).say(explain(entry.error))


def test_the_reference_logs_replay_with_their_stated_points():
    deals = stating = 0
    for file in games_file("protocols").glob("Schafkopf*"):
        texts = re.sub(r" \n", " ", decode(file.read_bytes())).split("Geber:")[1:]
        for entry, text in zip(read_file(file), texts, strict=True):
            deal, deals = load_deal(entry.record_or_raise()), deals + 1
            if stated := re.search(r"Gegner haben (\d+)", text):
                assert 120 - deal.bill.points == int(stated[1])
            elif stated := re.search(r"Ramsch\. (\w+) has?t (\d+)", text):
                loser = entry.players.index(entry.writer if stated[1] == "Du" else stated[1])
                assert deal.points[loser] == int(stated[2])
            stating += bool(stated)
    # A Tout and one Ramsch state no points.
    assert (deals, stating) == (143, 141)


def test_the_reference_one_line_games_replay():
    deals = schafkopf.read(games_file("protocols/one-line-games.txt"))
    entries = read_file(games_file("protocols/one-line-games.txt"))
    loaded = [load_deal(entry.record) for entry in entries]
    assert [(it.contract.code, it.declarer) for it in loaded] == [("sauspiel-G", 3), ("wenz-S", 2)]
    assert len(deals) == 2
    assert all(deal.is_over and sum(deal.points) == 120 for deal in loaded)


@pytest.mark.parametrize("write", [logged, one_line])
def test_every_game_and_both_decks_are_read_back(write):
    games = "sauspiel-E solo-G solo-S-tout wenz wenz-H geier geier-E-tout bettel ramsch"
    deals = [assigned(game, deck) for game in games.split() for deck in ("long", "short")]
    entries = read("\n".join(map(write, deals)))
    assert [essence(load_deal(it.record_or_raise())) for it in entries] == list(map(essence, deals))


@pytest.mark.parametrize("write", [lambda deal: HEAD + logged(deal), one_line])
@pytest.mark.parametrize(
    "vary",
    [
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode("utf-16"),
        lambda text: text.upper().encode("utf-8-sig"),
        lambda text: text.lower().replace("\n", "\n\n").encode(),
        lambda text: text.replace(" ", "\t\u00a0").encode(),
        lambda text: re.sub(r"(?i)\b([eghs][azkou987]) (?=\w\w\b)", r"\1, ", text).encode(),
        lambda text: re.sub(r"(?i)\beo\b", "QC", re.sub(r"(?i)\bhz\b", "H10", text)).encode(),
        lambda text: re.sub(r"(?i)\beo\b", "Alter", re.sub(r"(?i)\bhz\b", "10♥", text)).encode(),
        lambda text: f"```\n{text}\n```".encode(),
    ],
)
def test_ordinary_variants_read_like_the_clean_file(write, vary):
    deal = played(2, "sauspiel-G")
    for entries in (read_bytes(vary(write(deal))), read_stream(io.BytesIO(vary(write(deal))))):
        assert [essence(load_deal(it.record_or_raise())) for it in entries] == [essence(deal)]


@pytest.mark.parametrize(
    "names",
    [
        ("Sepp Huber", "Sepp", "Jörg-Uwe", "O'Brien"),
        ("Du", "Geber", "Max: der hat", "Wer spielt mit"),
        ("[FCB]Max", "{x}", "#1", '"Bazi"'),
        ("Spiel", "Otto von 3", "EO", "7"),
    ],
)
def test_odd_names_are_only_names(names):
    for deal in (sauspiel(), played(1, "ramsch")):
        for turn in range(4):
            turned = names[turn:] + names[:turn]
            [entry] = read(HEAD + logged(deal, names=turned))
            assert essence(load_deal(entry.record_or_raise())) == essence(deal)
            assert (entry.players, entry.notes) == (turned, ())


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Rufspiel Blaue", "sauspiel-G"),
        ("auf die Alte", "sauspiel-E"),
        ("Sauspiel mit der Schellen-Sau", "sauspiel-S"),
        ("Mit der GrÃ¼n-Ass", "sauspiel-G"),
        ("gruen solo", "solo-G"),
        ("Herzsolo-Tout", "solo-H-tout"),
        ("Schelln-Wenz", "wenz-S"),
        ("Farbgeier Gras", "geier-G"),
        ("solo-H", "solo-H"),
        ("Hochzeit", "hochzeit"),
        ("Schieber", "foreign-game"),
        ("Bettel Brett", "foreign-game"),
        ("Herz-Bettel", "foreign-game"),
        ("Ramsch Tout", "foreign-game"),
        ("Herz-Eichel-Solo", "foreign-game"),
        ("Wenz Geier", "foreign-game"),
        ("leaster", "needs-a-record"),
        ("Solo", "game-needs-suit"),
        ("Farbwenz", "game-needs-suit"),
    ],
)
def test_names_of_games(name, code):
    try:
        assert parse_game(name).code == code
    except RuleError as error:
        assert error.code == code


def swap(old, new):
    return lambda lines: re.sub(old, new, "\n".join(lines), count=1).split("\n")


def lead_a_neighbours_card(lines):
    return swap(r"aus: \w\w", "aus: " + lines[2][-2:])(lines)


def placeholders(lines):
    return [re.sub(r"\b[EGHS][AZKOU987]\b", "DU", line) for line in lines]


# Line 0 names the dealer, 1 to 4 the hands, 5 the game, 6 to 13 the tricks.
DAMAGE = {
    "thrown in": (lambda it: [*it[:5], "Es wurde zusammengeworfen."], "thrown-in"),
    "thrown in for the pot": (lambda it: [*it[:5], *it[-4:]], "thrown-in"),
    "thrown in, with placeholders for tricks": (
        lambda it: [*it[:5], "Es wurde Schieber gespielt.", *placeholders(it[6:14]), *it[-4:]],
        "thrown-in",
    ),
    "thrown in, with placeholders for hands": (lambda it: placeholders(it[:5]), "thrown-in"),
    "played, with placeholders": (lambda it: [*placeholders(it[:2]), *it[2:]], "log-placeholder"),
    "Schieber": (swap("spielt Mit.*", "spielt Schieber"), "foreign-game"),
    "only hands": (lambda it: it[:5], "log-only-hands"),
    "Hochzeit": (swap("spielt Mit.*", "spielt Hochzeit mit Dora"), "exchange-not-told"),
    "game in other words": (swap(r"\w+ spielt Mit.*", "Dora bietet Hochzeit an"), "log-no-game"),
    "a stranger plays": (swap(r"\w+ spielt Mit", "Emil spielt Mit"), "log-no-game"),
    "two games": (lambda it: [*it[:5], "Anna spielt Wenz", *it[5:]], "log-two-games"),
    "three players": (lambda it: [it[0], *it[2:]], "log-hands"),
    "same names": (swap("Beppo hat", "anna hat"), "log-same-names"),
    "short hand": (swap(r"hat: \w\w", "hat:"), "hand-size"),
    "no card": (swap(r"aus: \w\w", "aus: X9"), "not-a-card"),
    "zero byte": (swap("Anna hat", "Anna\0 hat"), "log-leader"),
    "short trick": (swap(r"aus: \w\w", "aus:"), "log-trick"),
    "other leader": (swap("Anna spielt aus", "Dora spielt aus"), "log-leader"),
    "foreign card": (lead_a_neighbours_card, "not-in-hand"),
    "cut off": (lambda it: it[:10], "log-cut-off"),
    "last trick lost": (lambda it: [*it[:13], *it[14:]], "log-cut-off"),
    "last trick twice": (lambda it: [*it[:14], *it[13:]], "deal-is-over"),
    "other points": (swap(r"haben \d+", "haben 121"), "log-points"),
    "endless": (lambda it: [*it[:7], *["so"] * 200, *it[7:]], "log-overlong"),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_bad_deal_is_named_with_its_line_and_the_rest_load(name):
    damage, code = DAMAGE[name]
    good = logged(sauspiel())
    bad = "\n".join(damage(good.split("\n"))) + "\n"
    first, broken, last = read(HEAD + good + bad + good)
    assert first.record == last.record is not None
    assert (broken.line, broken.error.code) == (1 + (HEAD + good).count("\n"), code)
    assert all(said(broken, language).endswith((".", "“")) for language in ("en", "de"))


def test_the_message_names_the_damaged_line_itself():
    [entry] = read(HEAD + logged(sauspiel()).replace("aus: ", "aus: 11 ", 1))
    assert (entry.line, said(entry)) == (4, "“11” in line 10 is not a card.")


def test_a_log_cut_anywhere_gives_the_whole_deal_or_an_error():
    text, whole = HEAD + logged(sauspiel()), essence(sauspiel())
    for end in range(0, len(text), 3):
        entries = read(text[:end])
        assert all(it.error or essence(load_deal(it.record)) == whole for it in entries)


def test_a_lost_tout_may_stop_early():
    deal = played(3, "wenz")
    text = logged(deal)
    lines = re.sub("(spielt .*Wenz)( Tout)?", r"\1 Tout", text).split("\n")
    [entry] = read("\n".join([*lines[:13], *lines[14:]]))
    assert (len(load_deal(entry.record).tricks), entry.notes[0].id) == (7, "ended-early")


def test_joined_files_keep_their_own_tariffs_writers_and_order():
    prices = [
        "Das Rufspiel kostet 2 Punkte.",
        "Das Einzelspiel kostet 6 Punkte. Mit 3 Laufenden \n9 Punkte.",
    ]
    first = HEAD + "".join(logged(sauspiel(), n, price=it) for n, it in enumerate(prices, start=1))
    second = HEAD.replace("Gast", "Anna") + logged(sauspiel(), price=prices[0])
    record = json.dumps(write_record(sauspiel(), "mine").to_json(), indent=1)
    entries = read(f"{first}{second}{record}\n{one_line(sauspiel())}\n{logged(sauspiel(), 9)}")
    in_proportion = {"partner": 2, "single": 10, "bonus": 2}
    tariffs = [entry.record.options.get("tariff") for entry in entries]
    assert tariffs == [{"partner": 2, "single": 6, "bonus": 1}] * 2 + [in_proportion] + [None] * 3
    ids = ["01.02.25 #1", "01.02.25 #2", "01.02.25 #1", "mine", None, "#9"]
    assert [entry.id for entry in entries] == ids
    assert [entry.writer for entry in entries] == ["Gast", "Gast", "Anna", "", "", ""]


@pytest.mark.parametrize("seed", range(3))
def test_a_hochzeit_on_one_line(seed):
    rules = load_rules("schafkopf", {"extra_games": ["hochzeit"], "max_kontras": 0})
    deal = random_deal(rules, seed, lambda it: it.is_over and it.is_offer_taken)
    taker, offerer, play = deal.declarer, deal.offerer, spell(deal.played)
    offered, returned = deal.offered.code(), deal.returned.code()
    stray = next(card for card in deal.opening_hands[taker] if card != deal.offered).code()
    whole, turned, short, wrong = read(
        f"Hochzeit von {offerer} mit {taker}, {offered} gegen {returned}: {play}\n"
        f"hochzeit von {taker} und {offerer}: {returned} gegen {offered}: {play}\n"
        f"Hochzeit von {taker} mit {offerer}: {play}\n"
        f"Hochzeit von {taker} mit {offerer}, {offered} gegen {stray}: {play}"
    )
    assert essence(load_deal(whole.record)) == essence(load_deal(turned.record)) == essence(deal)
    untold = load_deal(short.record)
    assert untold.setup.hands[taker] is untold.setup.hands[offerer] is None
    assert summarise(untold).payout == deal.bill.payout
    assert "cannot have exchanged" in said(wrong) and "getauscht" in said(wrong, "de")


class Writer(io.RawIOBase):
    """A program at the other end of a pipe, which has sent `chunks` and then waits."""

    def __init__(self, *chunks):
        self.chunks = list(chunks)

    def read(self, size):
        return self.chunks.pop(0).encode()


def test_on_a_pipe_a_title_is_no_fault_and_yet_each_line_is_answered_at_once():
    price = "Das Rufspiel kostet 2 Punkte. Mit Schneider 3 Punkte."
    log = HEAD + logged(sauspiel(), price=price)
    log += logged(sauspiel(), price="Das Einzelspiel kostet 5 Punkte.")
    entries = read_stream(Writer("hello\n", one_line(sauspiel()) + "\n", log))
    assert next(entries).error.code == "unknown-format"
    assert [next(entries).line for _ in range(2)] == [2, 6]


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda it: re.sub(r"von \d", "von 4", it), "declarer-needed"),
        (lambda it: re.sub(r"von \d", "von Sepp", it), "declarer-needed"),
        (lambda it: re.sub(r" von \d", "", it), "declarer-needed"),
        (lambda it: re.sub(".* von", "Ramsch von", it), "ramsch-has-no-declarer"),
        (lambda it: re.sub(r".* von \d", "Hochzeit von 1 mit 1", it), "partners-not-told"),
        (lambda it: re.sub(".* von", "Schieber von", it), "foreign-game"),
        (lambda it: it.replace(" eo", ""), "cards-missing"),
        (lambda it: it.replace(" eo", " go"), "played-twice"),
        (lambda it: it.replace(" eo", " e0"), "not-a-card"),
        (lambda it: it.replace(" eo", " e6"), "not-in-deck"),
        (
            lambda it: f"Wenz von 0: {spell(LONG_DECK[::2] + LONG_DECK[:0:-2])}",
            "trump-is-not-its-suit",
        ),
    ],
)
def test_a_bad_one_line_game_costs_only_itself(damage, code):
    good = one_line(sauspiel())
    first, bad, last = read(f"{good}\n{damage(good)}\n{good}")
    assert first.record == last.record is not None
    assert (bad.line, bad.error.code) == (2, code)


def test_the_api_loads_either_format():
    for text in (one_line(sauspiel()), HEAD + logged(sauspiel())):
        assert schafkopf.load(text).is_over


@given(st.data())
def test_a_mangled_file_gives_no_crash_and_no_deal_that_was_not_there(data):
    deals = (sauspiel(), played(1, "ramsch", "short"))
    price = "Das Rufspiel kostet 2 Punkte. Mit 3 Laufenden 5 Punkte. 1 mal gespritzt 10 Punkte."
    record = json.dumps(write_record(deals[0]).to_json())
    text = f"{HEAD}{logged(deals[0], price=price)}{logged(deals[1])}{one_line(deals[0])}\n{record}"
    for entry in read(data.draw(mangled_text(text))):
        if entry.error:
            assert said(entry) and said(entry, "de")
        elif not entry.record.auction:
            assert load_deal(entry.record).played in [deal.played for deal in deals]
