"""How long `ruzzle best` takes to reach the proven best Boggle boards, from random starts."""

import argparse
from statistics import median
from time import perf_counter

from ruzzle import WordSet
from ruzzle.batch.best import HillClimber
from ruzzle.board.size import Size
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.game.rules import RULES
from ruzzle.game.solver import solve

# The boards that are best with ENABLE2K, and the seconds allowed for reaching their totals.
_GOALS = {Size(3, 3): ("str/eae/dlp", 10), Size(4, 4): ("pers/latg/sine/ters", 120)}


def seconds_to_reach(
    goal: int, size: Size, words: WordSet, seed: int, limit: float
) -> float | None:
    """The time that a search takes to get to a total, preparation included; None if it does not."""

    def stop_at_the_goal(total: int) -> None:
        if total >= goal:
            raise OutOfTime

    start, deadline = perf_counter(), Deadline(limit)
    climber = HillClimber(words, RULES["boggle"], size, seed, print)
    reached = climber.search(deadline, None, stop_at_the_goal).total >= goal
    return perf_counter() - start if reached else None


def main() -> None:
    """Print the share of seeds that get there, and how soon."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", help="a word list, in place of the bundled one")
    parser.add_argument("--seeds", type=int, default=20)
    options = parser.parse_args()

    words = WordSet.from_file(options.words) if options.words else WordSet.bundled()
    print("| Size | Total | Seeds that reach it | Median | Slowest |\n|---|--:|--:|--:|--:|")
    for size, (board, limit) in _GOALS.items():
        goal = solve(board, words, rules="boggle").total
        runs = [seconds_to_reach(goal, size, words, seed, limit) for seed in range(options.seeds)]
        times = [seconds for seconds in runs if seconds is not None]
        speed = f"{median(times):.1f} s | {max(times):.1f} s" if times else "- | -"
        print(f"| {size} | {goal:,} | {len(times)} of {len(runs)} within {limit} s | {speed} |")


if __name__ == "__main__":
    main()
