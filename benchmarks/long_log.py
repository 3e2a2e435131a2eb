"""How the log grows over 2,000 verdicts, and what a long log adds to the wait for the next."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.katas import create
from ruzzle.dojo.logged_run import judge_and_log
from ruzzle.user_code.runner import Runner

LENGTHS = 20, 200, 2000
ROUNDS = 9


def edit(exercise: Exercise, number: int) -> None:
    """Save a worked solution of 29 lines that is red at the first rung, with a new comment."""
    stage = (exercise.folder / ".stages/28_cell_set_in_use.py").read_text("utf-8")
    exercise.solution.write_text(f"{stage}solve = lambda grid, words: 0  # {number}\n", "utf-8")


def with_a_log(folder: Path, verdicts: int, runner: Runner) -> Exercise:
    """An exercise with so many edits in its log. Two are judged, and the rest repeat the second."""
    exercise = create(folder)
    for number in range(2):
        edit(exercise, number)
        judge_and_log(exercise, runner)
    entry = history.read_log(exercise)[-1]
    for number in range(2, verdicts):
        edit(exercise, number)
        history.record(exercise, entry, history.contents_now(exercise, []))
    return exercise


def main() -> None:
    """Print the size of each log, and the time of one more verdict, taken in turns."""
    with TemporaryDirectory() as scratch, new_runner() as runner:
        exercises = {n: with_a_log(Path(scratch, str(n)), n, runner) for n in LENGTHS}
        sizes = {n: history.log_size(exercise) for n, exercise in exercises.items()}
        seconds: dict[int, list[float]] = {n: [] for n in LENGTHS}
        for turn in range(ROUNDS):
            for length, exercise in exercises.items():
                edit(exercise, length + turn)
                began = perf_counter()
                judge_and_log(exercise, runner)
                seconds[length].append(perf_counter() - began)
    shortest = LENGTHS[0]
    print("Verdicts        kB   Bytes for each more   Time of the next")
    for length in LENGTHS:
        each = (sizes[length] - sizes[shortest]) / max(1, length - shortest)
        ratio = median(seconds[length]) / median(seconds[shortest])
        print(f"{length:8,} {sizes[length] / 1000:9,.0f} {each:21,.0f} {ratio:17.2f}x")


if __name__ == "__main__":
    main()
