"""The budget of a command: its shares, its repeatable clock, and the thread in which a solver runs."""

import threading
from math import inf

import pytest

from clinic_solver.model.budget import Budget


def test_by_default_there_is_no_limit_and_the_seed_is_0():
    budget = Budget()
    assert (budget.left(), budget.seed, budget.repeatable, budget.workers) == (inf, 0, False, None)
    assert not (budget.spent or budget.interrupted)
    assert budget.share(0.5).seconds is None
    assert budget.share(0).spent


def test_work_is_charged_to_a_repeatable_share_and_to_all_above_it():
    whole = Budget(600, 3, 7, repeatable=True)
    half = whole.share(0.5)
    part = half.share(0.5, seconds=100)
    part.charge(40)
    assert [budget.left() for budget in (part, half, whole)] == [60, 260, 560]
    part.charge(70)
    assert (part.left(), part.spent, half.spent) == (0, True, False)
    assert (part.workers, part.seed, part.repeatable) == (3, 7, True)


def test_the_clock_alone_spends_an_ordinary_budget():
    budget = Budget(600)
    budget.charge(1000)
    assert 500 < budget.left() <= 600
    assert Budget(0).spent


def test_an_interrupt_stops_the_whole_command_and_a_cancel_only_its_share():
    whole = Budget()
    one, other = whole.share(), whole.share()
    one.cancel()
    assert (one.spent, one.interrupted, other.spent) == (True, False, False)
    one.interrupt()
    assert other.spent and other.interrupted and whole.interrupted


def test_a_quiet_share_reports_nothing():
    told = []
    budget = Budget(progress=told.append)
    budget.quiet().report("no")
    budget.share().report("yes")
    assert told == ["yes"]


@pytest.mark.parametrize(("seconds", "enough"), [(0, False), (None, True)])
def test_a_solver_is_stopped_when_the_time_is_up_or_it_has_enough(seconds, enough):
    stopped = threading.Event()
    assert Budget(seconds).supervise(lambda: stopped.wait(20), stopped.set, lambda: enough)


def test_a_solver_with_time_left_is_not_stopped_and_cannot_keep_the_process_alive():
    stopped = threading.Event()
    work = lambda: (stopped.wait(0.1), threading.current_thread().daemon)  # noqa: E731
    assert Budget().supervise(work, stopped.set) == (False, True)
