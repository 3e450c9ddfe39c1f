"""What a member's page gets, and when, must not depend on what he may not know."""

from contextlib import ExitStack
from random import Random

import pytest

from schafkopf.cards import parse_card, parse_cards
from schafkopf.rules.actions import Kontra, Pass, Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.flow import might_be_asked
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.party.saved import read_saved
from schafkopf_tutor.store.parties import read_party
from tests.support.games import deal_of
from tests.support.party import Friends
from tests.support.playouts import random_rules, random_stages, reshuffled, unseen_cards

HANDS = [
    "EO GO HO SO HA HZ GZ S7",
    "GK G7 EA EZ EK E9 E8 E7",
    "EU GU HU SU GA G8 SZ SK",
    "HK H9 H8 H7 G9 SA S9 S8",
]


def sauspiel(partner):
    """After the first lead, with the called sow in the hand of `partner`."""
    hands = list(HANDS)
    hands[2], hands[partner] = hands[partner], hands[2]
    return deal_of(hands=hands, contract="sauspiel-G", declarer=0).apply(Play(parse_card("EO")))


def noticed(friends, observers, steps):
    """What the `observers` are sent and how often they are woken, after each of the `steps`."""
    with ExitStack() as stack:
        wakes = [stack.enter_context(it.wakes()) for it in observers]
        seen = []
        for step in (lambda: None, *steps):
            step()
            seen.append(([it.sent for it in observers], [len(it) for it in wakes]))
    return seen


def say_nothing(friend):
    return lambda: friend.tap("pass" if "pass" in friend.offered else "go-on")


@pytest.mark.parametrize("players", [(0, 1, 2, 3), (0, 1, 2), (0, 2)])
@pytest.mark.parametrize("are_quick", [True, False])
def test_nothing_tells_who_is_asked_for_a_kontra(database, players, are_quick):
    def seen_with(partner):
        friends = Friends(database, players, deal=sauspiel(partner))
        observers = [friends[0], friends.admit("Wally")]
        steps = [say_nothing(friends[player]) for player in players[1:]]
        steps = steps if are_quick else [lambda: friends.wait(8), lambda: friends.wait(4)]
        # Until the next card, which may well differ.
        return noticed(friends, observers, steps[:-1] if players == (0, 2) else steps)

    assert seen_with(1) == seen_with(2) == seen_with(3)


def test_the_partner_gets_a_button_too_but_no_kontra(database):
    friends = Friends(database, (0, 1, 2), deal=sauspiel(partner=2))
    assert friends[0].offered == []
    assert friends[1].offered == ["pass", "kontra", "moment", "hint"]
    assert friends[2].offered == ["go-on", "moment"]


def test_a_kontra_shows_when_the_round_closes_and_the_first_in_turn_has_the_word(database):
    friends = Friends(database, (0, 1, 2, 3), deal=sauspiel(partner=2))
    friends[3].tap("kontra")
    friends[1].tap("kontra")
    assert friends.deal.kontras == ()
    friends[2].tap("go-on")
    assert friends.deal.kontras == (1,)
    # Whether Cilli or Dora may answer is a secret again.
    assert [friends[it].offered[:1] for it in range(4)] == [["pass"], [], ["pass"], ["go-on"]]


def test_silence_is_a_no_and_anybody_can_ask_for_a_moment_once(database):
    friends = Friends(database, (0, 1, 2), deal=sauspiel(partner=2))
    friends[2].tap("moment")
    assert "moment" not in friends[1].offered
    friends.wait(44)
    assert friends[0].sent["timer"] == 1 and friends.deal.phase is Phase.KONTRA
    friends.wait(1)
    assert friends[0].scene.prompt == "It is Ben’s turn."
    assert friends.deal.moves[-2:] == ((1, Phase.KONTRA, Pass()), (3, Phase.KONTRA, Pass()))


def test_a_round_that_ran_out_with_no_page_open_begins_again(database):
    friends = Friends(database, (0, 1, 2), deal=sauspiel(partner=2))
    friends.wait(60)
    assert "kontra" in friends[1].offered and friends[1].sent["timer"] == 10


def test_a_crack_is_waited_for_even_if_only_the_secret_partner_sits_behind_the_picker(database):
    def seen_with(partner):
        hands = ["7C 8C 9C KC 7H 8H", "7S 8S 9S KS 9H KH", "7D 8D 9D KD AH 10H"]
        hands += ["QC QS QH QD JC 10C", "AC JS JH JD AD 10D"]
        hands[4], hands[partner] = hands[partner], hands[4]
        rules, cards = load_rules("sheepshead", {"cracking": True}), tuple(map(parse_cards, hands))
        deal = Deal.start(Setup(rules, cards, parse_cards("AS 10S")))
        for code in ("pass", "pass", "pass", "pick", "announce called-ace-AC", "bury AS 10S"):
            deal = deal.apply(next(it for it in deal.legal_actions() if matches(it, code)))
        friends = Friends(database, (0, 3, 4), deal=deal)
        assert (deal.phase is Phase.KONTRA) == (partner != 4)
        return noticed(friends, [friends[3]], [say_nothing(friends[4])])

    def matches(action, code):
        contract = getattr(action, "contract", None)
        if code.startswith("announce"):
            return contract is not None and contract.called == parse_cards("AC")[0]
        if code.startswith("bury"):
            return set(action.cards) == set(parse_cards("AS 10S"))
        return type(action).__name__.lower() == code

    assert seen_with(4) == seen_with(1)


def test_nothing_tells_who_could_offer_a_hochzeit(database):
    def seen_with(offerer):
        hands = ["EO GO HO SO HA HZ GZ S7", "H7 G7 EA EZ EK E9 E8 E7"]
        hands += ["EU GU HU SU GA G8 SZ SK", "HK H9 H8 GK G9 SA S9 S8"]
        hands[1], hands[offerer] = hands[offerer], hands[1]
        rules = load_rules("schafkopf", {"extra_games": ["hochzeit"]})
        deal = Deal.start(Setup(rules, tuple(map(parse_cards, hands))))
        friends = Friends(database, (0, 1, 2), deal=deal)
        assert ("go-on" in friends[1].offered) == (offerer != 1)
        return noticed(friends, [friends[0]], [say_nothing(friends[it]) for it in (1, 2, 0)])

    assert seen_with(1) == seen_with(2)


def test_a_hint_is_private(database):
    friends = Friends(
        database, (0, 1), deal=deal_of(hands=HANDS, contract="sauspiel-G", declarer=0)
    )
    with friends[0].wakes() as own:
        before, after = noticed(friends, [friends[1]], [lambda: friends[0].tap("hint")])
    assert before == after and len(own) == 1
    assert [friends.party.holder(it).help for it in (0, 1)] == [{"hint"}, set()]


@pytest.mark.parametrize("preset", PRESETS)
def test_whoever_is_asked_might_be_asked_for_all_that_others_know(preset):
    for seed in range(12):
        rng = Random(seed)
        rules = random_rules(rng, preset)
        stages = random_stages(rules, seed)
        for before, deal in zip(stages, stages[1:], strict=False):  # noqa: RUF007
            is_new = before.phase is not Phase.KONTRA or deal.actions[-1] == Kontra()
            if deal.phase is Phase.KONTRA and is_new:
                assert {deal.to_move, *deal.still_to_ask} <= set(might_be_asked(deal))
                other = reshuffled(deal, deal.to_move, rng)
                assert might_be_asked(other) == might_be_asked(deal)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_is_played_to_its_end_without_a_hidden_card_or_thought(database, preset):
    rng = Random(preset)
    rules = random_rules(rng, preset)
    friends = Friends(database, sorted(rng.sample(range(rules.seats), rules.seats - 1)), rules)
    watcher = friends.admit("Wally")
    watcher.language = "de"
    while not (deal := friends.deal).is_over:
        for friend in friends.tabs.values():
            sent = friend.sent
            hidden = unseen_cards(deal, friend.viewer.sitting.seat)
            assert not {card.code(rules.pattern) for card in hidden} & set(sent["cards"])
            assert "think" not in str(sent["scenes"]).replace("thinking", "")
        assert set(watcher.sent["cards"]) <= {card.code(rules.pattern) for card in deal.played}
        friends.play_on()
    with database.transaction() as db:
        saved = read_party(db, friends.code)
    assert read_saved(friends.code, saved) == friends.party
    assert deal.setup.seed is None and watcher.scene.sheets
    for friend in friends.tabs.values():
        friend.tap("next")
    assert friends.party.game.number == 1
