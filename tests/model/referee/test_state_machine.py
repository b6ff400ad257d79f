"""Legal random whole games: nothing is lost, and everything written reads back."""

from collections import Counter
from random import Random

from generating import new_game, random_expansions, random_game, random_step
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from clinic_solver.model.base.parking import car_faults, cars_due
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.referee.playing import next_round, referee, take_up
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentence, sentence
from clinic_solver.scenarios.reading.scenario import read_scenario
from clinic_solver.scenarios.writing import scenario_text

ALL_THAT_GO_TOGETHER = 99
MARKERS = {"not just hired"}  # piles that only point at people who stand elsewhere


def census(table, *kinds):
    """Pieces wherever they lie: on the board, in a row or in a bag."""
    lying = [piece for name, pile in table.piles.items() if name not in MARKERS for piece in pile if piece]
    return sum(piece.kind in kinds for piece in lying) + table.count(*kinds)


def only_cures_and_deaths_take_patients(rules):
    """Other sorts of patient, a virus on the notepad and an overflowing emergency room all blur the count."""
    others = [kind for kind in rules.people.values() if kind.role == "patient" and kind.name != "patient"]
    return not others and not {"the virus", "new special modules", "icu"} & {
        page.name for page in rules.pages
    }


class WholeGame(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10**6), count=st.sampled_from([ALL_THAT_GO_TOGETHER, 0, 2, 5, 12]))
    def open_the_box(self, seed, count):
        rng = Random(seed)
        self.rules = rules_for(random_game(rng, random_expansions(rng, count), readings=True))
        self.start = new_game(self.rules, money=rng.choice((15, 80)))
        self.table = take_up(self.rules, self.start)
        self.play = [ROUND(number=1)]
        self.cubes = census(self.table, "patient")
        self.doctors = census(self.table, "doctor") + 1  # the first doctor does not come from the bag

    @precondition(lambda self: self.table.step != "end")
    @rule(seed=st.integers(0, 10**6))
    def play_a_step(self, seed):
        self.table = random_step(self.table, Random(seed))
        assert self.table is not None, "the referee allows no way on"
        names = Names(self.rules)
        for taken in self.table.chooser.taken:
            read = read_sentence(names, sentence(taken.decision))
            assert read.describes(taken.decision) and read.count == taken.decision.count
            self.play.append(read)
        if self.table.step == "end":
            next_round(self.table)
            self.play += [ROUND(number=self.table.round)] * (self.table.step != "end")

    @precondition(lambda self: self.table.step == "end")
    @rule()
    def replay_the_sentences(self):
        assert referee(self.rules, self.start, self.play).position == self.table.position()

    @invariant()
    def the_ledger_explains_every_account(self):
        for account in ("money", "popularity", "time"):
            changes = sum(entry.amount for entry in self.table.ledger if entry.account == account)
            assert getattr(self.start, account) + changes == self.table.accounts[account]
        assert min(self.table.accounts["money"], self.table.accounts["time"]) >= 0

    @invariant()
    def everyone_has_a_car_and_every_car_a_spot(self):
        if self.table.step != "setup":
            assert Counter(len(car.spots) for car in self.table.cars) == +cars_due(self.table)
        assert not list(car_faults(self.table.survey, self.table.cars))

    @invariant()
    def pieces_are_accounted_for(self):
        assert all(n > 0 for crowd in self.table.people.values() for n in crowd.values())
        gone = self.table.tally.get("treated", 0) + self.table.tally.get("deaths", 0)
        if only_cures_and_deaths_take_patients(self.rules):
            assert census(self.table, "patient") + gone == self.cubes
        if not {"pediatrics", "gynecologists"} & {page.name for page in self.rules.pages}:
            assert census(self.table, "patient") <= self.cubes  # in those two, a cube can replace a figure
        assert census(self.table, "doctor") == self.doctors - (self.table.step == "setup")

    @invariant()
    def the_position_saves_and_loads_unchanged(self):
        position = self.table.position()
        loaded = read_scenario(scenario_text(self.rules, position), "saved")
        assert (loaded.game, loaded.position) == (self.rules.game, position)
        take_up(loaded.rules(), loaded.position)


TestWholeGame = WholeGame.TestCase
TestWholeGame.settings = settings(
    max_examples=10,
    stateful_step_count=32,
    derandomize=True,
    database=None,
    phases=[Phase.generate],  # a smaller seed is no simpler a game
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
