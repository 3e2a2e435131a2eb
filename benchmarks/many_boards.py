"""Boards per second through BatchScorer.totals, beside hybrid-boggle.

The peer is timed when its module `cpp_boggle` can be imported. Otherwise the comparison is with
the prefix-pruning strategy.

`--avx2` measures as if the processor had no vectors wider than AVX2. The peer must then be a build
for `-march=haswell`.
"""

import argparse
import os
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median
from string import ascii_lowercase
from time import perf_counter

from ruzzle import BatchScorer, Grid, WordSet
from ruzzle.game.rules import RULES
from ruzzle.strategies import built_in
from ruzzle.words.bundled import list_path

Totals = Callable[[Sequence[str]], list[int]]

DENSEST = "perslatgsineters"


def workloads(count: int) -> dict[str, list[str]]:
    """4x4 boards of sixteen letters, where q means Qu."""
    random = Random(1)

    def rolled(letters: str, seed: int) -> str:
        grid = Grid.random(seed=seed, letters=letters)
        return "".join(grid[cell][0] for cell in grid.cells)

    def dense() -> str:
        board = list(DENSEST)
        for cell in random.sample(range(len(board)), 2):
            board[cell] = random.choice(ascii_lowercase)
        return "".join(board)

    return {
        "uniform": [rolled("uniform", seed) for seed in range(count)],
        "loggle": [rolled("loggle", seed) for seed in range(count // 2)],
        "dense": [dense() for _ in range(count // 4)],
    }


def peer(path: str, words: WordSet) -> tuple[str, Totals, int]:
    """The peer's name, its way to total boards, and the most boards that it should be given."""
    try:
        import cpp_boggle
    except ImportError:
        rules, strategy = RULES["boggle"], built_in("prefix-pruning")(words)

        def total(board: str) -> int:
            found = strategy.search(rules.as_played(Grid.parse(board), "en"))
            return sum(rules.plain_scores(found, "en"))

        print("cpp_boggle cannot be imported, so the peer is prefix-pruning.")
        return "prefix-pruning", lambda boards: [total(board) for board in boards], 100

    trie = cpp_boggle.Trie.create_from_file(path)
    boggler = cpp_boggle.Boggler44(trie)
    # The default argument keeps the trie alive, which the boggler does not.
    return "hybrid-boggle", lambda boards, _=trie: list(map(boggler.score, boards)), 10**9


def limit_to_avx2() -> None:
    """Have Numba compile for the first processor with AVX2. Call this before Numba is imported."""
    if "avx2" not in _host_features():
        raise SystemExit("This processor has no AVX2.")
    os.environ.update(NUMBA_CPU_NAME="haswell", NUMBA_CPU_FEATURES="")


def processor() -> str:
    """The processor that Numba compiles for, and its widest vectors."""
    from llvmlite.binding import get_host_cpu_name

    if name := os.environ.get("NUMBA_CPU_NAME"):
        return f"{name}, run on {get_host_cpu_name()}"
    features = _host_features()
    widest = next((name for name in ("avx512f", "avx2", "neon") if name in features), "no AVX2")
    return f"{get_host_cpu_name()} ({widest})"


def _host_features() -> set[str]:
    from llvmlite.binding import get_host_cpu_features

    return {name for name, present in get_host_cpu_features().items() if present}


def main() -> None:
    """Print a table of median rates, and of the ratios within each round."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", default=list_path("en"), help="one lower-case word a line")
    parser.add_argument("--boards", type=int, default=100_000, help="of the uniform workload")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--avx2", action="store_true", help="use no vectors wider than AVX2")
    options = parser.parse_args()

    if options.avx2:
        limit_to_avx2()
    print(f"Compiled for {processor()}")
    words = WordSet.from_file(options.words)
    scorer = BatchScorer(words, rules="boggle")
    name, theirs, most = peer(options.words, words)
    print(f"| Workload | {name} | One thread | Ratio (range) | Two threads | Gain (range) |")
    print("|---|--:|--:|--:|--:|--:|")
    for workload, boards in workloads(options.boards).items():
        peers, ones, twos = list[float](), list[float](), list[float]()
        for _ in range(options.rounds):
            right, rate = _timed(theirs, boards[:most])
            peers.append(rate)
            for threads, rates in (1, ones), (2, twos):
                totals, rate = _timed(partial(scorer.totals, threads=threads), boards)
                rates.append(rate)
                if totals[:most] != right:
                    raise SystemExit(f"The totals differ from {name}'s on the {workload} boards.")
        print(
            f"| {workload} | {median(peers):,.0f} | {median(ones):,.0f} | {_ratios(ones, peers)} "
            f"| {median(twos):,.0f} | {_ratios(twos, ones)} |"
        )


def _timed(totals: Totals, boards: Sequence[str]) -> tuple[list[int], float]:
    start = perf_counter()
    return totals(boards), len(boards) / (perf_counter() - start)


def _ratios(ours: list[float], theirs: list[float]) -> str:
    ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
    return f"{median(ratios):.1f}x ({min(ratios):.1f} to {max(ratios):.1f})"


if __name__ == "__main__":
    main()
