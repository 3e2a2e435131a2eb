"""Time `shortest` beside python-pathfinding, and show that time grows in step with a maze's size.

python -m benchmarks.maze [--map FILE --start ROW COLUMN --goal ROW COLUMN]
"""

import argparse
import tempfile
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter

from ruzzle.companions.maze import STRATEGIES, Maze, Picture, generate, solve

Position = tuple[int, int]

_FINDERS = {"a_star": "AStarFinder", "breadth_first": "BreadthFirstFinder"}
_SIDES = 500, 1000, 2000


def ours(file: Path, start: Position, goal: Position) -> int:
    """The cells on the shortest path, reading included."""
    return len(solve(Maze.from_file(file, start=start, goal=goal), "shortest") or ())


def peer(finder: str, file: Path, start: Position, goal: Position) -> int:
    """The same from python-pathfinding. It has no reader, so it gets the barest one."""
    rows = file.read_text(encoding="ascii").split()[7:]
    matrix = [[int(mark in ".GS") for mark in row] for row in rows]
    grid = import_module("pathfinding.core.grid").Grid(matrix=matrix)
    search = getattr(import_module(f"pathfinding.finder.{finder}"), _FINDERS[finder])()
    path, _ = search.find_path(grid.node(*start[::-1]), grid.node(*goal[::-1]), grid)
    return len(path)


def compare(file: Path, start: Position, goal: Position, rounds: int) -> None:
    """Print each one's best time over interleaved rounds."""
    runners: dict[str, Callable[[Path, Position, Position], int]] = {"shortest": ours}
    if find_spec("pathfinding"):
        runners |= {f"pathfinding {finder}": partial(peer, finder) for finder in _FINDERS}
    else:
        print("python-pathfinding is not installed, so it is not timed.")
    runs = [
        {name: _timed(partial(run, file, start, goal)) for name, run in runners.items()}
        for _ in range(rounds)
    ]
    best = {name: min(run[name] for run in runs) for name in runners}
    if len({cells for _, cells in best.values()}) > 1:
        raise SystemExit(f"The paths differ in length: {best}")
    for name, (seconds, cells) in best.items():
        found = f"{cells - 1} steps" if cells else "no path"
        print(f"{name:26}{found:>12}{seconds:8.3f} s{seconds / best['shortest'][0]:7.1f}x")


def growth() -> None:
    """Print the cost of a cell in an open room with the goal walled off, so all is searched."""
    print(f"\n{'Microseconds a cell':20}", *(f"{f'{side}x{side}':>10}" for side in _SIDES))
    for job in *STRATEGIES, "fill":
        costs = [_timed(partial(_sweep, job, side))[0] / side**2 * 1e6 for side in _SIDES]
        print(f"{job:20}", *(f"{cost:10.2f}" for cost in costs))


def _sweep(job: str, side: int) -> int:
    text = "\n".join(["S" + "." * (side - 3) + "#G", *["." * (side - 2) + "##"] * (side - 1)])
    if job == "fill":
        return len(Picture.parse(text).fill((1, 0), "o").rows)
    return len(solve(Maze.parse(text), job) or ())


def _timed(work: Callable[[], int]) -> tuple[float, int]:
    began = perf_counter()
    result = work()
    return perf_counter() - began, result


def main() -> None:
    """Run both measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", type=Path, help="a Moving AI map, in place of a generated maze")
    for end in "--start", "--goal":
        parser.add_argument(end, type=int, nargs=2, metavar=("ROW", "COLUMN"))
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if len({options.map is None, options.start is None, options.goal is None}) > 1:
        parser.error("--map, --start and --goal go together")
    if options.map:
        compare(options.map, tuple(options.start), tuple(options.goal), options.rounds)
    else:
        maze = generate(512, 512, seed=1, loops=5000)
        ground = "\n".join(maze.rows).replace("#", "@")
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "generated.map")
            file.write_text(f"type octile\nheight 512\nwidth 512\nmap\n{ground}\n", "ascii")
            compare(file, maze.start, maze.goal, options.rounds)
    growth()


if __name__ == "__main__":
    main()
