"""Ctrl-C keeps a clinic that can really be built."""

import clinic_solver
from clinic_solver.model.budget import Budget


def test_a_clinic_with_no_timetable_is_trimmed_to_one_that_has(monkeypatch, tmp_path):
    budget = Budget(60)

    def no_timetable_and_ctrl_c(*_):
        budget.interrupt()

    monkeypatch.setattr("clinic_solver.solvers.layout.best.timed", no_timetable_and_ctrl_c)
    result = clinic_solver.layout({"require": "working_rooms >= 2", "minimize": "cost"}, budget=budget)
    # One more treatment room, for $2, touches both the starting hub and the supply room.
    assert (result.status, result.values["cost"], result.bound) == ("feasible", 2, 2)
    result.save(tmp_path / "kept.yaml")
    assert clinic_solver.check(tmp_path / "kept.yaml").status == "legal"
