"""The strategies that look ahead. A guess splits the candidates into parts, one for each answer."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ruzzle.companions.bulls.code_table import Codes, CodeTable
from ruzzle.companions.bulls.position import Choice, Position
from ruzzle.deadline import Deadline

Parts = NDArray[np.intp]
"""The sizes of the parts: a row for each guess, a column for each answer."""

Cost = Callable[[Parts], NDArray[Any]]
"""How bad each guess is."""

# About a second's work. Counting work, not time, makes the same move on every machine.
PAIRS_PER_MOVE = 150_000_000
# Few enough to stay in the processor's cache.
_PAIRS_PER_BLOCK = 200_000
_TIE = 1e-9


def minimax(parts: Parts) -> NDArray[Any]:
    """Knuth's rule: the size of the largest part."""
    return np.asarray(parts.max(axis=1))


def most_parts(parts: Parts) -> NDArray[Any]:
    """The more answers a guess can get, the better."""
    return np.asarray(-np.count_nonzero(parts, axis=1))


def entropy(parts: Parts) -> NDArray[Any]:
    """The bits still to learn after the answer, on average."""
    return np.asarray((parts * np.log2(np.maximum(parts, 1))).sum(axis=1) / parts[0].sum())


COSTS: dict[str, Cost] = {"minimax": minimax, "most-parts": most_parts, "entropy": entropy}


def best_rated(cost: Cost, position: Position, deadline: Deadline) -> Choice:
    """The guess of least cost. A tie goes to a candidate, and then to the first code."""
    table, clues, candidates = position
    if (perfect := _tells_all_apart(table, candidates)) is not None:
        return Choice(perfect)
    guesses, sampled = _worth_rating(table, candidates) if clues else (table.openings(), False)
    costs = _rate(cost, table, guesses, candidates, deadline)
    # The candidates stand first, so the first of the best settles a tie.
    best = np.argmax(costs <= costs.min() + _TIE)
    return Choice(int(guesses[best]), sampled or len(costs) < len(guesses))


def _tells_all_apart(table: CodeTable, candidates: Codes) -> int | None:
    """The first candidate that gets a different answer from each, which no guess can beat."""
    if len(candidates) <= 2:
        return int(candidates[0])
    if len(candidates) > table.answer_range:
        return None
    largest = minimax(_parts(table, candidates, table.columns(candidates)))
    return int(candidates[largest.argmin()]) if largest.min() == 1 else None


def _worth_rating(table: CodeTable, candidates: Codes) -> tuple[Codes, bool]:
    """The candidates and then the other codes; a sample of each, if all would take too long."""
    others = np.delete(table.all, candidates)
    room = PAIRS_PER_MOVE // _work(table, candidates)
    chosen = _sample(candidates, max(room // 2, room - len(others)))
    guesses = np.concatenate([chosen, _sample(others, room - len(chosen))])
    return guesses, len(guesses) < len(table.all)


def _sample(codes: Codes, size: int) -> Codes:
    if len(codes) <= size:
        return codes
    return np.sort(np.random.default_rng(0).choice(codes, size, replace=False))


def _work(table: CodeTable, candidates: Codes) -> int:
    """The work of rating one guess: a score for each candidate, and a count for each answer."""
    return len(candidates) + table.answer_range


def _rate(
    cost: Cost, table: CodeTable, guesses: Codes, candidates: Codes, deadline: Deadline
) -> NDArray[Any]:
    """The costs of as many guesses as there is time for, and at least one."""
    secrets, block = table.columns(candidates), 1 + _PAIRS_PER_BLOCK // _work(table, candidates)
    costs = []
    for start in range(0, len(guesses), block):
        costs.append(cost(_parts(table, guesses[start : start + block], secrets)))
        if not deadline.seconds_left:
            break
    return np.concatenate(costs)


def _parts(table: CodeTable, guesses: Codes, secrets: NDArray[np.uint8]) -> Parts:
    answers, width = table.answers(table.columns(guesses), secrets), table.answer_range
    # Each guess gets its own range of numbers, so that one count serves them all.
    shifted = answers + width * np.arange(len(guesses))[:, np.newaxis]
    return np.bincount(shifted.ravel(), minlength=width * len(guesses)).reshape(-1, width)
