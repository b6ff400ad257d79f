"""The relaxation accepts every legal game, and still proves something."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from generating import new_game, random_expansions, random_game, random_play, random_position
from support import scenario

from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import bundled, rules_for
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.expressions.coverage import read_otherwise
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.expressions.terms import equal
from clinic_solver.model.referee.playing import referee, take_up
from clinic_solver.model.state.board import Board, sides
from clinic_solver.model.state.position import Game
from clinic_solver.solvers.cpsat.lowering import Lowering
from clinic_solver.solvers.cpsat.running import Status, run
from clinic_solver.solvers.game import upper_bound
from clinic_solver.solvers.game.bound.care import census
from clinic_solver.solvers.game.bound.covered import declared_effects
from clinic_solver.solvers.game.bound.ground import fewest_streets, thrice_the_shared
from clinic_solver.solvers.game.bound.relaxation import Relaxation
from clinic_solver.solvers.game.bound.wings import GroundFloor, slack
from clinic_solver.solvers.game.problem import Problem
from clinic_solver.solvers.game.search.planner import Planner


def steady(seconds):
    """The same amount of work on any machine, however loaded."""
    return Budget(seconds, repeatable=True)


def projected(rules, position, outcome, any_deal=False, at_move=()):
    """What CP-SAT says of the relaxation, held to every quantity and count of a real game."""
    model, lowering = Relaxation(rules, position, outcome.last_round, any_deal), Lowering()
    read = [*outcome.quantities.values(), *(f'count("{name}")' for name in (*rules.tiles, *rules.people))]
    read += [f'count("module", floor={floor})' for floor in range(4)]
    pins = [equal(parse(text).number(model.scope), parse(text).number(outcome.quantities)) for text in read]
    for table in at_move:
        for kind, n in model.tiles.held[table.round].items():  # the counts keep the tile under a garage
            garages = table.clinic.count("parking garage") * (kind.name == "parking")
            pins.append(equal(n, table.clinic.count(kind.name) + garages))
        pins += [equal(n, census(table, piece)) for piece, n in model.care.at_care[table.round].items()]
    for condition in (*model.counts.constraints, *pins):
        lowering.require(condition)
    return run(lowering.model, steady(20), linearization_level=2).status


def covered(game):
    """The rules of a game, less the readings for which the relaxation declines to give a bound."""
    beyond = {reading.id for reading in read_otherwise(rules_for(game))}
    return rules_for(replace(game, settings={k: v for k, v in game.settings.items() if k not in beyond}))


def random_case(seed):
    chance = Random(seed)
    rules = covered(random_game(chance, readings=True))
    step = chance.choice(("setup", "actions", "move", "business", "admin"))
    position = new_game(rules, 30) if step == "setup" else random_position(rules, chance, 6, 8, step)
    position = take_up(rules, replace(position, round=min(position.round, 5))).position()
    until = position.round + 1 if seed % 4 else 6
    return rules, position, referee(rules, position, random_play(rules, position, chance, until), until)


def planned_case(seed):
    """Random games score badly. A planned one comes much closer to the limits."""
    chance = Random(seed)
    rules = covered(random_game(chance, readings=True, players=1))
    position = new_game(rules)
    planner = Planner(rules, position, Problem((), BEST_SCORE, 3), seed)
    planner.search(steady(0.6))
    return rules, position, planner.best


@pytest.mark.parametrize("seed", range(12))
def test_a_random_legal_game_is_a_solution_of_the_relaxation(seed):
    assert projected(*random_case(seed), any_deal=seed % 3 == 0) is Status.OPTIMAL


@pytest.mark.parametrize("seed", range(3))
def test_a_planned_game_is_a_solution_of_the_relaxation(seed):
    assert projected(*planned_case(seed)) is Status.OPTIMAL


def test_a_whole_planned_base_game_is_a_solution_of_the_relaxation():
    rules = rules_for(Game(()))
    position = new_game(rules)
    planner = Planner(rules, position, Problem((), BEST_SCORE, 6))
    planner.search(steady(2))
    rounds = [
        node.table for node in planner.line.lineage() if len(node.table.done) == 3 and not node.table.action
    ]
    _, play = planner.line.line()
    assert len(rounds) == 6
    assert projected(rules, position, referee(rules, position, play, 6), at_move=rounds) is Status.OPTIMAL


def test_money_that_comes_after_the_expenses_is_kept_by_a_player_in_debt():
    # With no money, the $4 of wages and upkeep go unpaid. The cafeteria then pays its $6.
    asked = scenario(
        """
        expansions: [amenities]
        round: 6
        money: 0
        clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
        entrances: [A1 west]
        people: {A1: [nurse]}
        play: [move nurse to cafeteria]
        require: [money == 6]
        """
    )
    assert referee(asked.rules(), asked.position, asked.play).position.money == 6
    assert not upper_bound(asked.rules(), asked.position, asked.require, BEST_SCORE, 6, steady(5)).reasons


def test_every_expansion_at_once_still_has_a_bound():
    chance = Random(0)
    rules = rules_for(random_game(chance, random_expansions(chance, 99), readings=True, players=1))
    rules = rules_for(replace(rules.game, settings={"scanner-as-room": "yes"}))
    assert upper_bound(rules, new_game(rules), (), BEST_SCORE, 6, steady(0)).bound is not None


@pytest.mark.parametrize("page", bundled(), ids=lambda page: page.name)
def test_every_bundled_procedure_declares_its_effect(page):
    effects = declared_effects(rules_for(Game((page,))))
    assert all(set(found) <= set(page.declarations) for found in effects.values())


def dual_bound(text, **options):
    asked = scenario(text)
    question = (asked.require, asked.objectives or BEST_SCORE, asked.until)
    return upper_bound(asked.rules(), asked.position, *question, steady(20), **options)


def test_a_procedure_without_an_effect_leaves_no_bound():
    page = Expansion("Lottery", "a house rule")
    page.on(Moment.AFTER_BUY, page.rule("lottery", "Admin", "Anything may happen."))(lambda table: None)
    rules = rules_for(Game((page,)))
    found = upper_bound(rules, new_game(rules), (), BEST_SCORE, 6, steady(1))
    assert found.bound is None
    assert "Lottery" in found.notes[0]


def test_nurses_come_one_a_round():
    # Two rounds offer one nurse each, and the bonus tile a third.
    assert dual_bound('{step: setup, until: 2, maximize: count("nurse")}').bound == 3


def test_special_staff_are_stocked_for_each_player():
    # Two secretaries for each of two players, in the four Hire actions of two rounds, and the bonus one.
    asked = '{expansions: [secretaries], players: 2, step: setup, until: 2, maximize: count("secretary")}'
    assert dual_bound(asked).bound == 5


def test_a_round_builds_four_components():
    # Two Build actions of two components, beside the starting entrance.
    assert dual_bound('{step: setup, until: 2, maximize: count("entrance")}').bound == 1 + 2 * 4


def test_a_quantity_with_no_limit_has_a_crude_bound_and_a_note():
    found = dual_bound("{step: setup, until: 2, maximize: time}")
    assert found.bound >= 100_000
    assert "says little" in found.notes[0]


def test_each_effect_of_a_procedure_has_its_own_limit():
    # Four limousines pay $4 each, and no patient can come: the rivals' limousines are a second Effect.
    waiting = """
        expansions: [cosmetic surgery]
        round: 6
        step: move
        until: 6
        clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room, A2: operating room}
        entrances: [B1 north]
        people: {vip parking: [white pop star, yellow pop star, orange pop star, red pop star]}
        maximize: income
        """
    assert dual_bound(waiting).bound >= 4 * 4


BOARDS = [Board(4, 3), Board(3, 3)]


def subsets(items):
    return (set(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size))


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_no_ground_floor_takes_fewer_streets_than_the_bound_assumes(board):
    for modules in subsets(list(board.spaces())):
        assert len({road for space in modules for road in sides(space)}) >= fewest_streets(len(modules))


def wings(board, free):
    """Hubs, each with some spaces beside it. A building has one hub on a floor, so two never touch."""
    yield []
    for hub in sorted(free):
        for rooms in filter(None, subsets([space for space in board.beside(hub) if space in free])):
            near = {space for tile in (hub, *rooms) for space in (tile, *board.beside(tile))}
            yield from ([(hub, rooms), *rest] for rest in wings(board, free - near))


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_no_ground_floor_shares_more_gardens_than_the_bound_assumes(board):
    for layout in filter(None, wings(board, set(board.spaces()))):
        hubs, rooms = {hub for hub, _ in layout}, {room for _, rooms in layout for room in rooms}
        contacts = [space for room in rooms for space in board.beside(room) if space not in hubs | rooms]
        assert 3 * (len(contacts) - len(set(contacts))) <= thrice_the_shared(len(rooms), len(hubs))


def ground_floors(board):
    """Every way to give wings an operating room, supply rooms and gardens. Other tiles only take space."""
    beside = {space: set(board.beside(space)) for space in board.spaces()}
    for layout in {frozenset((h, frozenset(r)) for h, r in found) for found in wings(board, set(beside))}:
        wing = {space: hub for hub, rooms in layout for space in (hub, *rooms)}
        treating = wing.keys() - wing.values()
        for theatres in [set(), *({space} for space in treating)]:
            rooms = treating - theatres
            near = {space for room in rooms for space in beside[room]} - wing.keys()
            stores = [space for space in near if len({wing[s] for s in beside[space] & wing.keys()}) == 1]
            for supplies in filter(None, subsets(stores)):
                if any(beside[space] & supplies for space in supplies):
                    continue
                stacked = sum(not beside[room] & supplies for room in rooms)
                streets = len({road for space in (*wing, *supplies) for road in sides(space)})
                free = beside.keys() - wing.keys() - supplies
                views = sorted((len(beside[s] & rooms), len(beside[s] & theatres)) for s in free)
                counts = (len(layout), len(rooms), len(theatres), len(supplies) + stacked)
                yield counts, streets, tuple(view for view in views if any(view))


def test_no_ground_floor_is_better_than_the_bound_assumes():
    """Every board is a part of this one."""
    least = [99] * 5
    for counts, streets, sites in set(ground_floors(Board(4, 3))):
        for gardens in {chosen for size in range(len(sites) + 1) for chosen in combinations(sites, size)}:
            views = (sum(seen[0] for seen in gardens), sum(seen[1] for seen in gardens))
            least = list(map(min, least, slack(GroundFloor(*counts, len(gardens), streets, *views))))
    assert least == [0] * 5


def test_the_first_room_has_no_side_for_a_third_garden():
    # Its hub and its supply room take two. So $3 buys only two gardens that pay two reds $2 each.
    late = """
        round: 6
        step: actions
        until: 6
        done: [hire]
        money: 3
        clinic: {B1: psychiatry hub, B2: treatment room, A2: supply room}
        entrances: [B1 north]
        people: {B2: [2 red doctor, 2 red psychiatry patient]}
        deal: {patients: []}
        bag: {white: 0}
        maximize: income
        """
    assert dual_bound(late).bound == 2 * (32 + 2 * 2)


def test_the_notepad_gives_back_a_patient_from_each_row_in_each_round():
    # Each row starts with one and draws five times before round 2's last action, and Admin takes one.
    rules = "rules: {capacity.pre-admissions: 9, admit.points: 9}"
    assert dual_bound(f'{{step: setup, until: 2, maximize: count("patient"), {rules}}}').bound == 2 * (
        1 + 5 - 1
    )


def test_people_are_limited_by_parking():
    # Three modules in a row take 10 of a 3x3 board's 24 streets. Thirteen cars leave one spot, and there
    # is no money for a parking tile. So only one of the four patients can come.
    crowded = """
        board: 3x3
        round: 6
        step: actions
        until: 6
        money: 0
        clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}
        entrances: [B1 north]
        people: {A1: [13 nurse]}
        notepad: {psychiatry: [white, white, white, white]}
        maximize: count("patient")
        """
    assert dual_bound(crowded).bound == 1


LATE_RED = """
    step: setup
    until: 2
    deal: {patients: [12 white, red], doctors: [white]}
    require: [count("red patient") + deaths >= 1]
    """


def test_a_patient_cannot_come_before_being_drawn():
    # Two are drawn at set-up and two after each of five actions: twelve whites, who reach orange at most.
    assert dual_bound(LATE_RED).reasons


def test_in_another_deal_they_could():
    assert not dual_bound(LATE_RED, any_deal=True).reasons
