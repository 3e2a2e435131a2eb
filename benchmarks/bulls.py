"""Time each strategy's moves in the 531,441-code game, and measure its peak memory.

python -m benchmarks.bulls [--games N]

A move runs on one thread, and is measured in processor time, so a busy machine matters less.
"""

import argparse
import sys
from time import process_time
from typing import NamedTuple

import psutil

from ruzzle.companions.bulls import STRATEGIES, Game, next_guess
from ruzzle.companions.bulls.game import Clue
from ruzzle.deadline import Deadline
from ruzzle.files import MB
from ruzzle.worker import Worker

LARGE = Game(6, "123456789", repeats=True)


class Run(NamedTuple):
    """Each move's seconds, how many moves rated only a sample, and the process's peak bytes."""

    seconds: list[float]
    sampled: int
    peak: int


def play(strategy: str, games: int) -> Run:
    """Break some seeded secrets. The first move includes building the table of codes."""
    seconds, sampled = [], 0
    for secret in map(LARGE.random_code, range(games)):
        clues: list[Clue] = []
        while secret not in dict(clues):
            began = process_time()
            move = next_guess(LARGE, clues, strategy)
            seconds.append(process_time() - began)
            sampled += move.sampled
            clues.append((move.guess, LARGE.score(secret, move.guess)))
    return Run(seconds, sampled, _peak_bytes())


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def main() -> None:
    """Run each strategy in a process of its own, so that the peak is its own."""
    # A worker finds a function by its module's name, and that cannot be __main__.
    from benchmarks.bulls import play

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="how many secrets to break")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    headings = "Guesses", "Mean move", "Slowest", "Sampled", "Peak"
    print(f"{'Strategy':16}", *(f"{heading:>10}" for heading in headings))
    for strategy in STRATEGIES:
        with Worker() as worker:
            seconds, sampled, peak = worker.call(play, strategy, games, deadline=Deadline(None))
        moves = len(seconds)
        print(
            f"{strategy:16} {moves / games:10.2f} {sum(seconds) / moves:8.2f} s",
            f"{max(seconds):8.2f} s {sampled / moves:10.0%} {peak / MB:7.0f} MB",
        )


if __name__ == "__main__":
    main()
