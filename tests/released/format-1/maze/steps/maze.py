"""The maze kata's steps: a maze and the path through it, a picture and its paint."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from reprlib import repr as shown

import pytest

from ruzzle import Cell
from ruzzle.companions.maze import STRATEGIES, Maze, Picture, generate, solve
from ruzzle.dojo.stepkit import (
    Climber,
    OwnCodeError,
    TooSlowError,
    beside,
    given,
    load_named,
    red,
    then,
    when,
    wrong_scenario,
)

_MOVES = {(0, 1): "right", (1, 0): "down", (0, -1): "left", (-1, 0): "up"}
_ROBOT = ["backtracking"]
_WHY_SLOW = "Does it go round in circles, or do the same work again and again?"
_TO_RETURN = {
    "fill": 'a list of strings, such as ["xxb"]; "".join(row) makes one from a list of characters',
    "clicks": "a whole number, such as 2",
}


@dataclass
class MazeSetting:
    """What the steps so far have laid out."""

    maze: Maze | None = None
    picture: Picture | None = None
    click: tuple[int, int, str] | None = None

    def the_maze(self) -> Maze:
        """The maze, which a search needs."""
        return self.maze or wrong_scenario("it needs a Given for the maze")

    def the_picture(self) -> Picture:
        """The picture, which painting needs."""
        return self.picture or wrong_scenario("it needs a Given for the picture")


@pytest.fixture
def maze_setting() -> MazeSetting:
    """Each scenario starts with nothing."""
    return MazeSetting()


@given("the maze {rows}", "the maze 'S./#G'", sets="maze")
@given("this maze", 'this maze\n"""\nS.\n#G\n"""', sets="maze")
def a_maze(maze_setting: MazeSetting, rows: str = "", docstring: str = "") -> None:
    """# is a wall and . is floor. In quotes, put / between the rows."""
    maze_setting.maze = Maze.parse(_text(rows, docstring))


@given(
    "a maze that is a corridor of {cells:int} cells",
    "a maze that is a corridor of 1100 cells",
    sets="maze",
)
def a_corridor(maze_setting: MazeSetting, cells: int) -> None:
    """One row, with so many cells between S and G."""
    maze_setting.maze = Maze.parse(f"S{'.' * cells}G")


@given("a {size:size} maze from the seed {seed:int}", "a 31x15 maze from the seed 7", sets="maze")
def a_generated_maze(maze_setting: MazeSetting, size: tuple[int, int], seed: int) -> None:
    """As `ruzzle maze generate` makes it."""
    maze_setting.maze = generate(*size, seed=seed)


@then("the maze has no path", "the maze has no path", STRATEGIES)
def no_path(maze_setting: MazeSetting, climber: Climber) -> None:
    """solve returns None."""
    maze = maze_setting.the_maze()
    _expect("no path", _moves(solve(maze)), lambda: _moves(_path(maze, climber)), maze)


@then("a path through the maze is found", "a path through the maze is found", STRATEGIES)
def any_path(maze_setting: MazeSetting, climber: Climber) -> None:
    """Any path from S to G will do, if it uses no cell twice."""
    maze = maze_setting.the_maze()
    right = "a path" if solve(maze) else "no path"
    _expect("a path", right, lambda: "a path" if _path(maze, climber) else "no path", maze)


@then("the maze's path goes {moves}", "the maze's path goes 'right, down'", STRATEGIES)
def this_path(maze_setting: MazeSetting, climber: Climber, moves: str) -> None:
    """Exactly the robot's moves. Tag the scenario @except-shortest if there is a shorter way."""
    maze, expected = maze_setting.the_maze(), ", ".join(moves.lower().replace(",", " ").split())
    _expect(expected, _moves(solve(maze)), lambda: _moves(_path(maze, climber)), maze)


@then(
    "the maze's shortest path has {steps:int} step[s]",
    "the maze's shortest path has 2 steps",
    ["shortest"],
)
def the_fewest_steps(maze_setting: MazeSetting, climber: Climber, steps: int) -> None:
    """Calls your shortest, in place of solve."""
    maze = maze_setting.the_maze()
    name = beside(climber.name, "shortest") if climber.is_own else climber.name
    right = _length(solve(maze, "shortest"))
    _expect(_steps(steps), right, lambda: _length(_path(maze, climber, name)), maze)


@given("the picture {rows}", "the picture 'aab/bab'", sets="picture")
@given("this picture", 'this picture\n"""\naab\nbab\n"""', sets="picture")
def a_picture(maze_setting: MazeSetting, rows: str = "", docstring: str = "") -> None:
    """Each character is a colour. In quotes, put / between the rows."""
    maze_setting.picture, maze_setting.click = Picture.parse(_text(rows, docstring)), None


@when(
    "the picture is filled with {colour} at row {row:int}, column {column:int}",
    "the picture is filled with 'x' at row 0, column 1",
)
def a_click(maze_setting: MazeSetting, colour: str, row: int, column: int) -> None:
    """One click of the paint bucket. Rows and columns count from 0."""
    if maze_setting.click:
        wrong_scenario("a picture is filled once; give the picture again for another click")
    maze_setting.click = row, column, colour


@then("the picture becomes {rows}", "the picture becomes 'xxb/bxb'", _ROBOT)
@then("the picture becomes this", 'the picture becomes this\n"""\nxxb\nbxb\n"""', _ROBOT)
def painted(
    maze_setting: MazeSetting, climber: Climber, rows: str = "", docstring: str = ""
) -> None:
    """Calls your fill."""
    picture = maze_setting.the_picture()
    row, column, colour = maze_setting.click or wrong_scenario("it needs a When for the fill")
    right = str(picture.fill((row, column), colour))

    def found() -> str:
        arguments = list(picture.rows), row, column, colour
        return _ask(climber, "fill", *arguments) if climber.is_own else right

    _expect(_text(rows, docstring), right, found, picture)


@then("the picture takes {clicks:int} click[s]", "the picture takes 3 clicks", _ROBOT)
def the_fewest_clicks(maze_setting: MazeSetting, climber: Climber, clicks: int) -> None:
    """The fewest that paint all of it in a new colour. Calls your clicks."""
    picture = maze_setting.the_picture()
    right = str(len(list(picture.clicks())))

    def found() -> str:
        return _ask(climber, "clicks", list(picture.rows)) if climber.is_own else right

    _expect(str(clicks), right, found, picture)


def _expect(expected: str, right: str, find: Callable[[], str], puzzle: Maze | Picture) -> None:
    drawing = _drawing(str(puzzle), 4)
    if expected != right:
        wrong_scenario("the built-in solver disagrees.", _difference(drawing, expected, right))
    try:
        found = find()
    except TooSlowError as error:
        red(f"{drawing}\n\n{error}\n\n{_WHY_SLOW}")
    except OwnCodeError as error:
        # In a maze, recursion runs out on a long path as well as on an endless one.
        long = "RecursionError" in str(error) and len(str(puzzle)) > 900
        advice = "\nOr is it just too far? Python allows about 1,000 calls in a chain." * long
        red(f"{drawing}\n\n{error}{advice}")
    if found != expected:
        red(_difference(drawing, expected, found))


def _path(maze: Maze, climber: Climber, name: str = "") -> list[Cell] | None:
    return climber.call(solve, maze, name or climber.name)


def _ask(climber: Climber, function: str, *arguments: object) -> str:
    """What the learner's fill or clicks returns, as text."""
    fits, answer = climber.call(_answer, beside(climber.name, function), function, *arguments)
    if not fits:
        raise OwnCodeError(f"{function} returned {answer}. Return {_TO_RETURN[function]}.")
    return answer


def _answer(name: str, function: str, *arguments: object) -> tuple[bool, str]:
    answer = load_named(name)(*arguments)
    if function == "clicks":
        return isinstance(answer, int), shown(answer)
    if isinstance(answer, list | tuple) and all(isinstance(row, str) for row in answer):
        return True, "\n".join(answer)
    return False, shown(answer)


def _text(rows: str, docstring: str) -> str:
    if rows and docstring:
        wrong_scenario("give the rows in quotes or in a doc string, not both")
    return docstring or rows.replace("/", "\n")


def _moves(path: list[Cell] | None) -> str:
    if path is None:
        return "no path"
    return ", ".join(_MOVES[to.row - at.row, to.column - at.column] for at, to in pairwise(path))


def _length(path: list[Cell] | None) -> str:
    return "no path" if path is None else _steps(len(path) - 1)


def _steps(count: int) -> str:
    return f"{count:,} step{'s' * (count != 1)}"


def _difference(drawing: str, expected: str, found: str) -> str:
    lines = [
        f"{label:12}{_drawing(text, 12)[12:] or 'nothing'}"
        for label, text in (("expected:", expected), ("found:", found))
    ]
    return "\n".join([drawing, "", *lines])


def _drawing(text: str, indent: int) -> str:
    """Rows as a red scenario shows them: only the top left corner, if they are many or long."""
    rows = text.split("\n")
    corner = [row if len(row) <= 120 else f"{row[:60]} (and so on)" for row in rows[:20]]
    return "\n".join(" " * indent + row for row in corner + ["(and so on)"] * (len(rows) > 20))
