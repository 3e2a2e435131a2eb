from itertools import islice, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruzzle import RuzzleError
from ruzzle.companions.maze import (
    STRATEGIES,
    Maze,
    Move,
    Walk,
    first_dead_end,
    generate,
    solve,
    trace,
    without_chalk,
)


def drawn(rows):
    return Maze.parse(rows.replace("/", "\n"))


@st.composite
def mazes(draw):
    width, height = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    cells = [[draw(st.sampled_from("...#")) for _ in range(width)] for _ in range(height)]
    ends = [(draw(st.integers(0, height - 1)), draw(st.integers(0, width - 1))) for _ in "SG"]
    for row, column in ends:
        cells[row][column] = "."
    return Maze(map("".join, cells), *ends)


def floor_of(maze):
    return {(r, c) for r, row in enumerate(maze.rows) for c, mark in enumerate(row) if mark == "."}


def beside(cell):
    row, column = cell
    return [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]


def by_recursion(maze):
    """The textbook robot: its path, and every cell that it steps to."""
    unvisited, steps = floor_of(maze), []

    def search(here):
        unvisited.remove(here)
        if here == maze.goal:
            return [here]
        for there in beside(here):
            if there in unvisited:
                steps.append((there, True))
                if rest := search(there):
                    return [here, *rest]
                steps.append((here, False))
        return None

    return search(maze.start), steps


def distance(maze):
    floor, reached = floor_of(maze), {maze.start}
    for steps in range(len(floor)):
        if maze.goal in reached:
            return steps
        reached |= {there for here in reached for there in beside(here)} & floor
    return None


@given(mazes())
def test_the_robot_does_what_recursion_would(maze):
    path, steps = by_recursion(maze)
    assert solve(maze) == path
    assert [(step.cell, step.forward) for step in trace(maze)] == steps


@given(mazes())
def test_shortest_finds_a_path_of_the_fewest_steps(maze):
    path = solve(maze, "shortest")
    assert (path and len(path) - 1) == distance(maze)
    if path:
        assert (path[0], path[-1]) == (maze.start, maze.goal)
        assert set(path) <= floor_of(maze)
        assert all(there in beside(here) for here, there in pairwise(path))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_path_may_be_longer_than_the_call_stack(strategy):
    assert len(solve(drawn(f"S{'.' * 1100}G"), strategy)) == 1 + 1101


def test_a_sealed_room_is_walked_once():
    maze = drawn("S.....#G" + "/......##" * 5)
    assert [step.forward for step in trace(maze)].count(True) == 36 - 1


def test_a_step_tells_the_choice_at_a_fork():
    first, second, third, _ = trace(drawn("S./.#/G#"))
    assert (first.at_fork, first.ways, first.cell) == (True, ((0, 1), (1, 0)), (0, 1))
    assert (second.forward, second.origin, second.cell) == (False, (0, 1), (0, 0))
    assert (third.at_fork, third.ways) == (False, ((1, 0),))


@pytest.mark.parametrize(
    ("rows", "dead_end"), [("S../.##/G##", (0, 2)), ("S.G", None), ("S#G", (0, 0))]
)
def test_the_first_dead_end(rows, dead_end):
    assert first_dead_end(drawn(rows)) == dead_end


@pytest.mark.parametrize(
    ("rows", "cells"),
    [("G.S", [(0, 1), (0, 2), (0, 1), (0, 2)]), ("S.G", [(0, 1), (0, 2)]), ("S#G", [])],
)
def test_without_chalk_the_robot_bounces_unless_it_is_lucky_or_stuck(rows, cells):
    assert list(islice(without_chalk(drawn(rows)), 4)) == cells


def test_a_walk_judges_each_step():
    walk = Walk(drawn("S../..#/#G#"))
    attempts = [
        ((0, -1), Move.WALL),
        ((1, 1), Move.TOO_FAR),
        ((0, 0), Move.TOO_FAR),
        ((0, 1), Move.FORWARD),
        ((0, 0), Move.NOT_A_DEAD_END),
        ((0, 2), Move.FORWARD),
        ((1, 2), Move.WALL),
        ((0, 1), Move.BACK),
        ((0, 2), Move.CHALKED),
        ((1, 1), Move.FORWARD),
        ((1, 0), Move.FORWARD),
        ((0, 0), Move.CHALKED),
        ((1, 1), Move.BACK),
        ((2, 1), Move.GOAL),
    ]
    assert [(cell, walk.step(cell)) for cell, _ in attempts] == attempts
    assert walk.line == [(0, 0), (0, 1), (1, 1), (2, 1)]
    with pytest.raises(RuzzleError, match="the walk is over"):
        walk.step((1, 1))


@given(mazes(), st.randoms())
def test_any_walk_within_the_rules_finds_the_goal_if_there_is_a_path(maze, random):
    walk = Walk(maze)
    while walk.line[-1] != maze.goal and (choices := walk.ways or walk.line[-2:-1]):
        assert walk.step(random.choice(choices)) in (Move.FORWARD, Move.BACK, Move.GOAL)
    assert (walk.line[-1] == maze.goal) == (distance(maze) is not None)


@given(st.integers(5, 16), st.integers(5, 16), st.integers(), st.integers(0, 50))
def test_a_generated_maze_is_connected_and_has_the_loops_asked_for(width, height, seed, loops):
    maze = generate(width, height, seed=seed, loops=loops)
    floor, pillars = floor_of(maze), ((width - 3) // 2) * ((height - 3) // 2)
    assert (maze.width, maze.height) == (width, height)
    assert all(0 < row < height - 1 and 0 < column < width - 1 for row, column in floor)
    reached = {maze.start}
    while more := {there for here in reached for there in beside(here)} & floor - reached:
        reached |= more
    assert reached == floor
    joins = sum(there in floor for here in floor for there in beside(here)) // 2
    assert joins - (len(floor) - 1) == min(loops, pillars)


def test_the_seed_decides_the_maze():
    assert generate(21, 21, seed=1) == generate(21, 21, seed=1) != generate(21, 21, seed=2)


@pytest.mark.parametrize(
    ("width", "loops", "cause"), [(4, 0, "no room"), (2001, 0, "2000x2000"), (5, -1, "loops")]
)
def test_what_cannot_be_generated(width, loops, cause):
    with pytest.raises(RuzzleError, match=cause):
        generate(width, 5, loops=loops)


@pytest.fixture
def answering(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def strategy(answer):
        (tmp_path / "mine.py").write_text(f"def solve(maze): return {answer}")
        return str(tmp_path / "mine.py")

    return strategy


def test_own_code_gets_the_rows_and_may_answer_with_any_pairs(answering):
    strategy = answering("reversed([[0, maze[0].index(mark)] for mark in 'GS'])")
    assert solve(drawn("#GS"), strategy) == [(0, 2), (0, 1)]


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ("None", "is a return missing"),
        ("[]", "or None if there is no path"),
        ("True", "list of \\(row, column\\) pairs"),
        ("{(0, 0), (1, 0)}", "list of \\(row, column\\) pairs"),
        ("[(0.0, 0)]", "list of \\(row, column\\) pairs"),
        ("[(1, 0), (1, 1)]", "begins at \\(1, 0\\)"),
        ("[(0, 0), (1, 0)]", "ends at \\(1, 0\\)"),
        ("[(0, 0), (0, -1)]", "leaves the maze"),
        ("[(0, 0), (0, 1), (1, 1)]", "through the wall at \\(0, 1\\)"),
        ("[(0, 0), (1, 1)]", "jumps"),
        ("[(0, 0), (1, 0), (0, 0), (1, 0), (1, 1)]", "twice"),
    ],
)
def test_a_wrong_answer_from_own_code_is_explained(answering, answer, complaint):
    with pytest.raises(RuzzleError, match=complaint):
        solve(drawn("S#/.G"), answering(answer))


def test_an_unknown_strategy_is_refused():
    with pytest.raises(RuzzleError, match="choose from backtracking, shortest"):
        solve(drawn("SG"), "fastest")
