"""The maze kata's steps: a maze and the path through it, a picture and its paint.

They ask for the fixtures `find_path`, `shortest_path`, `fill` and `clicks`. In an exercise those
call your solve, shortest, fill and clicks. Each docstring ends with examples.
"""

from collections.abc import Callable
from itertools import pairwise

from pytest_bdd import given, parsers, then, when

from ruzzle import Cell
from ruzzle.companions.maze import Maze, Picture, generate

FindPath = Callable[[Maze], list[Cell] | None]
Fill = Callable[[Picture, int, int, str], str]

MOVES = {(0, 1): "right", (1, 0): "down", (0, -1): "left", (-1, 0): "up"}
NUMBER = r"-?\d[\d,]*"


def number(text: str) -> int:
    """A whole number, which may have commas."""
    return int(text.replace(",", ""))


def moves(path: list[Cell] | None) -> str:
    """A path in words: `right, down`, or `no path`."""
    if path is None:
        return "no path"
    return ", ".join(MOVES[to.row - at.row, to.column - at.column] for at, to in pairwise(path))


def length(path: list[Cell] | None) -> str:
    """A path's length in words: `2 steps`, or `no path`."""
    return "no path" if path is None else in_steps(len(path) - 1)


def in_steps(count: int) -> str:
    """`1 step`, or `2 steps`."""
    return "1 step" if count == 1 else f"{count:,} steps"


@given(parsers.parse("the maze '{rows}'"), target_fixture="maze")
def a_maze(rows: str) -> Maze:
    """# is a wall and . is floor, with / between the rows.

    Given the maze 'S./#G'
    """
    return Maze.parse(rows.replace("/", "\n"))


@given("this maze", target_fixture="maze")
def a_drawn_maze(docstring: str) -> Maze:
    '''A row on each line.

    Given this maze
      """
      S.
      #G
      """
    '''
    return Maze.parse(docstring)


@given(parsers.re(f"a maze that is a corridor of (?P<cells>{NUMBER}) cells"), target_fixture="maze")
def a_corridor(cells: str) -> Maze:
    """One row, with so many cells between S and G.

    Given a maze that is a corridor of 1100 cells
    """
    return Maze.parse(f"S{'.' * number(cells)}G")


@given(parsers.parse("a {width:d}x{height:d} maze from the seed {seed}"), target_fixture="maze")
def a_generated_maze(width: int, height: int, seed: str) -> Maze:
    """As `ruzzle maze generate` makes it.

    Given a 31x15 maze from the seed 7
    """
    return generate(width, height, seed=number(seed))


@then("the maze has no path")
def no_path(find_path: FindPath, maze: Maze) -> None:
    """solve returns None."""
    assert moves(find_path(maze)) == "no path"


@then("a path through the maze is found")
def any_path(find_path: FindPath, maze: Maze) -> None:
    """Any path from S to G will do, if it uses no cell twice."""
    assert find_path(maze), "No path is found."


@then(parsers.parse("the maze's path goes '{expected}'"))
def this_path(find_path: FindPath, maze: Maze, expected: str) -> None:
    """Exactly the robot's moves. Tag the scenario @except-shortest if there is a shorter way.

    Then the maze's path goes 'right, down'
    """
    assert moves(find_path(maze)) == ", ".join(expected.lower().replace(",", " ").split())


@then(parsers.re(f"the maze's shortest path has (?P<steps>{NUMBER}) steps?"))
def the_fewest_steps(shortest_path: FindPath, maze: Maze, steps: str) -> None:
    """Calls your shortest, in place of solve.

    Then the maze's shortest path has 2 steps
    """
    assert length(shortest_path(maze)) == in_steps(number(steps))


@given(parsers.parse("the picture '{rows}'"), target_fixture="picture")
def a_picture(rows: str) -> Picture:
    """Each character is a colour, with / between the rows.

    Given the picture 'aab/bab'
    """
    return Picture.parse(rows.replace("/", "\n"))


@given("this picture", target_fixture="picture")
def a_drawn_picture(docstring: str) -> Picture:
    '''A row on each line.

    Given this picture
      """
      aab
      bab
      """
    '''
    return Picture.parse(docstring)


@when(
    parsers.parse("the picture is filled with '{colour}' at row {row:d}, column {column:d}"),
    target_fixture="painted",
)
def a_click(fill: Fill, picture: Picture, row: int, column: int, colour: str) -> str:
    """Calls your fill. Rows and columns count from 0.

    When the picture is filled with 'x' at row 0, column 1
    """
    return fill(picture, row, column, colour)


@then(parsers.parse("the picture becomes '{rows}'"))
def the_picture_becomes(painted: str, rows: str) -> None:
    """After the fill.

    Then the picture becomes 'xxb/bxb'
    """
    assert painted == rows.replace("/", "\n")


@then("the picture becomes this")
def the_picture_becomes_this(painted: str, docstring: str) -> None:
    '''After the fill, with a row on each line.

    Then the picture becomes this
      """
      xxb
      bxb
      """
    '''
    assert painted == docstring


@then(parsers.re(f"the picture takes (?P<fewest>{NUMBER}) clicks?"))
def the_fewest_clicks(clicks: Callable[[Picture], int], picture: Picture, fewest: str) -> None:
    """The fewest that paint all of it in a new colour. Calls your clicks.

    Then the picture takes 3 clicks
    """
    assert clicks(picture) == number(fewest)
