from dataclasses import replace
from random import Random

import pytest

from benchmarks.practice_deals import measure
from schafkopf.cards import parse_card, parse_cards
from schafkopf.maxims import advise, is_worth
from schafkopf.maxims.prospects import rate
from schafkopf.rules.actions import Announce, Phase, action_code
from schafkopf.rules.calls import is_gesperrt
from schafkopf.rules.contracts import Contract, Kind
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import shuffle
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.practice.arrangement import as_bid
from schafkopf_tutor.games.practice.form import ANY_GAME, Form, arrange, choose_seat
from schafkopf_tutor.games.practice.games import game_label, games_at
from schafkopf_tutor.games.practice.situations import situations_at
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names

TABLES = {
    **{preset: load_rules(preset) for preset in PRESETS},
    "jack": load_rules("sheepshead", {"partner": "jack", "all_pass": "doubler"}),
    "only-aces": load_rules("sheepshead", {"under": "only-aces"}),
    "short-pub": load_rules("wirtshaus", {"deck": "short", "withhold_sow": False}),
}
GAMES = [(table, game) for table, rules in TABLES.items() for game in games_at(rules)]
SITUATIONS = [(table, id_) for table, rules in TABLES.items() for id_ in situations_at(rules)]


def dealt(table, seat=0, seed=1, **form):
    return arrange(Form(**form), TABLES[table], seat, Random(seed))


def played_out(deal):
    while not deal.is_over:
        deal = deal.apply(advise(deal.view(deal.to_move)).action)
    return deal


@pytest.mark.parametrize(
    ("table", "games"),
    [
        ("schafkopf", "sauspiel wenz solo wenz-tout solo-tout sie"),
        (
            "kurz",
            "sauspiel farbwenz geier wenz solo farbwenz-tout geier-tout wenz-tout solo-tout sie "
            "ramsch",
        ),
        ("sheepshead", "call-ace call-under call-ten alone leaster"),
        ("jack", "jack alone"),
        ("home-3", "alone leaster"),
        ("home-4", "call-trump leaster"),
        ("home-5", "call-ace call-lower alone leaster"),
    ],
)
def test_a_table_offers_exactly_its_games(table, games):
    assert list(games_at(TABLES[table])) == games.split()


@pytest.mark.parametrize(("table", "game"), GAMES)
def test_every_contract_can_be_dealt_to_every_seat_and_played(table, game):
    rules = TABLES[table]
    label = game_label(game)
    assert not isinstance(label, Statement) or label.key in CATALOGUE
    for call in games_at(rules)[game]:
        for declarer in range(rules.seats):
            deal = dealt(table, 1, declarer, game=game, call=action_code(call), declarer=declarer)
            assert (deal.contract, deal.went_under) == (call.contract, call.under)
            assert deal.setup.is_complete
            if call.contract.has_sides:
                assert deal.declarer == (1 + declarer) % rules.seats
        assert played_out(deal).bill.counts_as_game


@pytest.mark.parametrize(
    ("table", "game"), [it for it in GAMES if it[1] not in ("ramsch", "leaster")]
)
def test_the_declarers_hand_is_worth_the_game(table, game):
    rules = TABLES[table]
    for seat in range(rules.seats):
        deal = dealt(table, seat, seat, game=game)
        assert rate(rules, deal.setup.hands[seat], deal.contract, seat).is_worth
        assert deal.setup.seed is None


def bids_for(*kinds):
    def check(deal, seat):
        bid = as_bid(deal.setup) if deal.contract is None else deal
        return bid.declarer == seat and bid.contract.kind in kinds and not bid.contract.tout

    return check


def declares(kind):
    return lambda deal, seat: deal.declarer == seat and deal.contract.kind is kind


def defends(*kinds):
    return lambda deal, seat: deal.contract.kind in kinds and seat not in deal.declarers


def is_partner(deal, seat):
    return deal.partner == seat


def may_run_away(deal, seat):
    turn = replace(deal.view(seat), to_move=seat)
    suit = deal.order.select(turn.hand, deal.contract.suit)
    return is_partner(deal, seat) and len(suit) >= 4 and set(suit) <= set(turn.legal_cards())


def is_tempted_but_gesperrt(deal, seat):
    rules, hand = deal.rules, deal.setup.hands[seat]
    has_trumps = 2 * sum(map(deal.order.is_trump, hand)) > len(hand)
    is_wenz = is_worth(rules, hand, Contract(Kind.WENZ), seat)
    return is_gesperrt(rules, hand) and has_trumps and not is_wenz and not deal.moves


def all_would_pass(deal, _seat):
    by_choice = as_bid(replace(deal.setup, assignment=None))
    return not deal.contract.has_sides and by_choice.contract == deal.contract


def holds(code):
    return lambda deal, seat: deal.declarer == seat and parse_card(code) in deal.setup.hands[seat]


PICKERS_GAMES = (Kind.CALL, Kind.JACK, Kind.ALONE)
PROMISES = {
    **{
        f"worth-{kind}": bids_for(Kind(kind))
        for kind in ("sauspiel", "wenz", "solo", "farbwenz", "geier", "farbgeier")
    },
    **{f"defend-{kind}": defends(Kind(kind)) for kind in ("sauspiel", "wenz", "solo")},
    "called-sow": is_partner,
    "run-away": may_run_away,
    "gesperrt": is_tempted_but_gesperrt,
    "bettel": declares(Kind.BETTEL),
    "ramsch": all_would_pass,
    "worth-picking": bids_for(*PICKERS_GAMES),
    "partner": is_partner,
    "against-picker": defends(*PICKERS_GAMES),
    "leaster": all_would_pass,
    "alone": declares(Kind.ALONE),
    "under": lambda deal, seat: deal.declarer == seat and deal.went_under,
    "call-ten": lambda deal, seat: deal.declarer == seat and deal.game.kept_ace,
    "against-loner": defends(Kind.ALONE),
    "own-jack": holds("JD"),
    "own-seven": holds("7D"),
    "call-lower": lambda deal, seat: deal.declarer == seat and deal.contract.card.points < 11,
}


@pytest.mark.parametrize(("table", "situation"), SITUATIONS)
def test_a_situation_keeps_its_promise_in_every_seat(table, situation):
    assert f"situation.{situation}-means" in CATALOGUE
    for seat in range(TABLES[table].seats):
        deal = dealt(table, seat, seat, situation=situation)
        assert PROMISES[situation](deal, seat), deal.setup
    assert played_out(deal).bill.counts_as_game


def test_a_leaster_is_found_where_somebody_nearly_always_picks():
    deals = [dealt("home-4", seed=seed, situation="leaster") for seed in range(20)]
    assert all(all_would_pass(deal, 0) for deal in deals)


def test_only_situations_that_the_table_allows_are_offered():
    offered = {table: set(situations_at(rules)) for table, rules in TABLES.items()}
    assert set().union(*offered.values()) == set(PROMISES)
    assert "run-away" in offered["schafkopf"] - offered["kurz"]
    assert not offered["schafkopf"] & offered["sheepshead"]
    assert not {"under", "call-ten", "leaster"} & offered["jack"]
    assert offered["home-3"] == {"worth-picking", "against-picker", "leaster"}


def test_a_hand_worth_a_wenz_is_left_to_the_learner_to_bid():
    assert dealt("schafkopf", 2, situation="worth-wenz").phase is Phase.AUCTION


def test_whoever_may_run_away_leads_unless_he_chose_a_seat():
    form, rules = Form(situation="run-away"), TABLES["schafkopf"]
    assert {choose_seat(form, rules, Random(seed)) for seed in range(9)} == {0}
    assert choose_seat(form.changed(seat=2), rules, Random(0)) == 2


def test_the_same_chance_gives_the_same_deal_and_another_gives_another():
    setups = [dealt("sheepshead", seed=seed, situation="under").setup for seed in (1, 1, 2)]
    assert setups[0] == setups[1] != setups[2]


@pytest.mark.parametrize("table", TABLES)
def test_a_declarer_may_be_left_to_name_his_game(table):
    deal = dealt(table, game=ANY_GAME, declarer=2)
    assert (deal.phase, deal.to_move, deal.contract) == (Phase.ANNOUNCING, 2, None)


@pytest.mark.parametrize(
    ("table", "game"), [*((it, "auction") for it in PRESETS), ("kurz", "ramsch")]
)
def test_the_number_of_a_shuffled_deal_gives_its_cards_again(table, game):
    setup = dealt(table, game=game).setup
    assert replace(setup, assignment=None) == shuffle(TABLES[table], setup.seed)
    form = Form(game=game, source="seed", seed=str(setup.seed))
    assert arrange(form, TABLES[table], 0, Random(2)).setup == setup


def test_entered_cards_stay_where_they_are_and_the_rest_suits_the_game():
    typed = {"0": "G7 ea", "1": "QC 10h"}
    deal = dealt("schafkopf", 3, source="entered", typed=typed, game="solo", declarer=1)
    assert deal.setup.hands[3][:2] == parse_cards("G7 EA")
    assert deal.setup.hands[0][:2] == parse_cards("EO HZ")
    assert is_worth(deal.rules, deal.setup.hands[0], deal.contract, 0)


def test_a_whole_hand_gets_the_suit_that_fits_it():
    deal = dealt("schafkopf", source="entered", typed={"0": "EO GO HU SA SZ SK S9 G7"}, game="solo")
    assert deal.actions == (Announce(Contract(Kind.SOLO, parse_card("SA").suit)),)


@pytest.mark.parametrize(
    ("typed", "game", "call", "reason"),
    [
        ({"1": "GA"}, "sauspiel", "announce sauspiel-G", "Sepp cannot call the Gras sow: that"),
        ({"0": "HU"}, "sie", "", "Sepp needs the Herz Unter, which is in another hand"),
        ({"1": "EO GO HO SO EU GU HU E7"}, "sauspiel", "announce sauspiel-G", "You have no Gras"),
        ({"0": "GZ GK G9 G8 G7"}, "sauspiel", "announce sauspiel-G", "no hand was found"),
        ({"2": "EO EO"}, "solo", "", "need correcting"),
    ],
)
def test_the_impossible_is_refused_with_its_reason(typed, game, call, reason):
    with pytest.raises(RuleError) as refused:
        dealt("schafkopf", source="entered", typed=typed, game=game, call=call, declarer=1)
    words = Wording(names=seat_names(4, 0), me=0, catalogue=CATALOGUE)
    assert reason in words.say(refused.value.why)


def test_the_benchmark_finds_every_hand_worth_its_game():
    times, weak = measure(2, ["schafkopf", "home-5"])
    assert len(times["home-5", "call-ace"]) == 2
    assert not weak
