"""Friends at one game without a browser: each sees only his scene, and taps only what it offers."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from schafkopf.coach import Strength, advise
from schafkopf.rules.actions import action_code, cards_of
from schafkopf.rules.presets import load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.party import seats, turns
from schafkopf_tutor.games.party.parties import Parties, new_secret
from schafkopf_tutor.games.party.terms import Terms
from schafkopf_tutor.games.party.viewer import PartyViewer
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.commands import MakeMove
from schafkopf_tutor.games.play.decision import CARD_PHASES
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.games.play.sitting import Aids, Sitting, empty_match
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.live import following, key_of
from schafkopf_tutor.ui.felt.payload import payload

NAMES = ("Anna", "Ben", "Cilli", "Dora", "Emil")
START = datetime(2026, 3, 6, 19, 30, tzinfo=UTC)


def terms_for(rules, bots=Strength.NORMAL, **aids):
    agreement = Agreement.at("party", rules, "", bots=bots)
    return Terms(agreement=agreement, aids=Aids(**aids), secret=new_secret())


def dealt(party, deal):
    """The party with `deal` as its first one."""
    terms, people = party.terms, frozenset(party.present)
    match = empty_match(terms.agreement)
    game = Sitting(terms.agreement, PlayedDeal.start(deal), match, people, terms.aids)
    return replace(party, game=game.dealt())


class Friends:
    """Those of `NAMES` whose numbers are `players` sit there. The first of them is the host."""

    def __init__(self, database, players, rules=None, deal=None, seed=0, **choices):
        self.database, self.now, self.rng = database, START, Random(seed)
        self.parties = Parties(database, lambda: self.now, self.rng)
        self.rules = deal.rules if deal else rules or load_rules("schafkopf")
        learners = {player: self.new_learner() for player in players}

        def seat_all(party):
            for player, learner in learners.items():
                party = seats.sit(seats.join(party, learner, NAMES[player], False), learner, player)
            return dealt(party, deal) if deal else turns.start(party, self.rng)

        terms = terms_for(self.rules, **choices)
        self.code = self.parties.open(learners[players[0]], terms, seat_all).code
        self.tabs = {player: Friend(self, learner) for player, learner in learners.items()}

    def __getitem__(self, player):
        return self.tabs[player]

    @property
    def party(self):
        return self.parties.find(self.code)

    @property
    def deal(self):
        return self.party.game.deal

    def new_learner(self):
        learners = Learners(self.database)
        return learners.add(f"Learner {len(learners.all())}", self.now).id

    def change(self, change):
        return self.parties.change(self.code, change)

    def admit(self, name, wants_seat=False):
        learner = self.new_learner()
        self.change(lambda party: seats.join(party, learner, name, wants_seat))
        return Friend(self, learner)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def play_on(self):
        """One answer of somebody who is awaited."""
        self.tabs[min(self.party.game.awaited)].play()

    def play_out(self):
        while not self.deal.is_over:
            self.play_on()


class Friend:
    def __init__(self, friends, learner, parties=None, language="en"):
        self.friends, self.learner, self.language = friends, learner, language
        self.parties = parties or friends.parties
        self.viewer = PartyViewer(self.parties, self.parties.find(friends.code), learner)

    @property
    def words(self):
        rules = self.friends.rules
        words = Wording(self.language, rules.pattern, rules.family, catalogue=CATALOGUE)
        return self.viewer.named(words)

    def look(self):
        self.viewer.catch_up(self.parties.find(self.friends.code))
        return self.viewer.take_scenes(self.words, "normal")

    @property
    def scene(self):
        return self.look()[-1]

    @property
    def offered(self):
        return [button.id for button in self.scene.buttons]

    @property
    def sent(self):
        """All that his page is drawn from."""
        felt = payload(self.look(), self.words)
        return felt | {"stamp": self.viewer.stamp, "timer": self.viewer.seconds_to_look_again}

    def tap(self, id, guard=False):
        (button,) = (it for it in self.scene.buttons if it.id == id)
        self.viewer.answer(button.answer, self.friends.rng, guard)

    def play(self):
        """By the rules of thumb."""
        if "go-on" in self.offered:
            return self.tap("go-on")
        view = self.viewer.sitting.view
        action = advise(view, Strength.NORMAL).action
        if view.phase in CARD_PHASES:
            assert self.scene.rows[0].id, "his cards can be tapped"
            return self.viewer.answer(Answer(cards=cards_of(action)), self.friends.rng)
        if action_code(action) in self.offered:
            return self.tap(action_code(action))
        # It stands in a menu of its own.
        return self.viewer.answer(Answer(command=MakeMove(action)), self.friends.rng)

    @contextmanager
    def wakes(self):
        """Gathers an entry for each time that his page would be told to look again."""
        party, woken = self.viewer.party, []
        keys = map(key_of, (party.topic, party.topic_of(self.learner)))
        with following(keys, lambda: woken.append(self.friends.now)):
            yield woken
