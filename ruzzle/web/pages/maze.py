"""The maze lesson: walk with chalk, predict the robot, watch it, and paint by flood fill."""

from itertools import count, islice
from typing import Any

from flask import Blueprint, render_template

from ruzzle.companions.maze import (
    Maze,
    Picture,
    Walk,
    first_dead_end,
    generate,
    solve,
    trace,
    without_chalk,
)
from ruzzle.web.form import Form, check_fits, errors_in

page = Blueprint("maze", __name__)

LARGEST_MAZE = 31
# Without chalk, the robot bounces within width + height steps. This many more are shown.
_BOUNCES = 24

# The robot turns back twice here, and does not go right at every fork.
FIRST_MAZE = """\
###########
#S....#...#
#.###.#.#.#
#.#.....#.#
#.#.#.#####
#...#.#...#
###.###.#.#
#.......#G#
###########"""

COLOURS = {"b": "blue", "g": "green", "r": "red", "y": "yellow", "w": "white"}
# A canvas is its target in capitals, which the page draws in greys. No grey is on the palette, so
# each region needs a click, and the fewest clicks is the number of regions.
TARGETS = {
    "House": """
        bbbbbbbyy bbbbrbbyy bbbrrrbbb bbrrrrrbb brrrrrrrb bbwwwwwbb bbwywrwbb ggwwwrwgg ggggggggg
    """,
    "Boat": """
        yybbrbbbb yybbwbbbb bbbwwbwbb bbwwwbwwb bwwwwbwww bbbbbbbbb brrrrrrrb ggrrrrrgg ggggggggg
    """,
    "Flower": """
        bbbbrbbbb bbbrbrbbb bbrbybrbb bbbrbrbbb bbbbrbbbb bbgbgbbbb bbbggbgbb bbbbggbbb yyyyyyyyy
    """,
}


@page.get("/maze")
def show() -> str:
    """The HTML of the Maze page."""
    return render_template("maze.html", maze=FIRST_MAZE, colours=COLOURS, targets=TARGETS)


@page.post("/api/maze/new")
def new_maze() -> dict[str, Any]:
    """A random maze in which the robot has to turn back, or there would be no lesson."""
    mazes = (generate(11, 9, loops=2) for _ in count())
    return {"text": str(next(filter(first_dead_end, mazes)))}


@page.post("/api/maze/robot")
def robot() -> dict[str, Any]:
    """A maze, and all that the robot does in it, with chalk and without."""
    form = Form()
    maze = _read_maze(form)
    return {
        "rows": maze.rows,
        "start": maze.start,
        "goal": maze.goal,
        "steps": [
            step._asdict() | {"forward": step.forward, "fork": step.at_fork} for step in trace(maze)
        ],
        "dead_end": first_dead_end(maze),
        "path": solve(maze),
        "without_chalk": list(islice(without_chalk(maze), maze.width + maze.height + _BOUNCES)),
        "notes": form.notes,
    }


@page.post("/api/maze/walk")
def walk() -> dict[str, Any]:
    """Judge the step `to`, after the steps `taken`."""
    form = Form()
    walker = Walk(_read_maze(form))
    for cell in form.cells("taken"):
        walker.step(cell)
    return {"move": walker.step(form.cell("to")), "line": walker.line, "ways": walker.ways}


@page.post("/api/maze/picture")
def picture() -> dict[str, Any]:
    """A target, the canvas to paint it on, and the fewest clicks that will do it."""
    target = Picture(TARGETS[Form().choice("picture", TARGETS)].split())
    canvas = Picture(row.upper() for row in target.rows)
    return {"target": target.rows, "canvas": canvas.rows, "fewest": _count_regions(canvas)}


@page.post("/api/maze/fill")
def fill() -> dict[str, Any]:
    """The canvas after a click, and the cells painted, in the order that the robot reached them.

    Given the `target`, it also says whether two of that picture's regions have been `merged`.
    """
    form = Form()
    canvas = Picture(form.text("canvas").split())
    click = form.cell("click")
    painted = canvas.fill(click, form.choice("colour", COLOURS))
    answer = {"canvas": painted.rows, "region": list(canvas.region(click))}
    if "target" not in form:
        return answer
    target = Picture(form.text("target").split())
    return answer | {"merged": _count_regions(painted) < _count_regions(target)}


def _count_regions(picture: Picture) -> int:
    return len(list(picture.clicks()))


def _read_maze(form: Form) -> Maze:
    with errors_in("maze"):
        maze = Maze.parse(form.text("maze"), on_note=form.notes.append)
        check_fits(maze.width, maze.height, LARGEST_MAZE, "maze")
    return maze
