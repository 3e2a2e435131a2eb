"""Try a solver on seeded small boards, and shrink a failure to a scenario that shows it."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from ruzzle.board import Cell, Grid
from ruzzle.board.tracer import Tracer
from ruzzle.user_code.failures import StoppedError
from ruzzle.words import WordSet

Rows = tuple[tuple[str, ...], ...]
Solver = Callable[[Grid, WordSet], Iterable[str]]

_BOARDS_IN_A_ROUND = 2
_LONG_TILES = "qu", "th", "an"
_LETTERS = "aehnqtu"


class Round(NamedTuple):
    """Boards that one solver searches in turn, all for the same words."""

    boards: tuple[Rows, ...]
    words: tuple[str, ...]


class CounterexampleError(AssertionError):
    """A solver broke the rules. `stop` is the error that stopped it, if it reached a limit."""

    def __init__(self, case: Round, reason: str, stop: Exception | None) -> None:
        self.reason, self.scenario, self.tiles = reason, _as_scenario(case), case.boards[-1]
        self.stop = stop
        super().__init__(f"{reason}\n\n{self.scenario}")


def small_rounds(boards: int, seed: int) -> list[Round]:
    """So many boards, of each shape up to 4x4 in turn, with words that are on them or nearly."""
    random, shapes, rounds = Random(seed), cycle(product(range(1, 5), repeat=2)), []
    for done in range(0, boards, _BOARDS_IN_A_ROUND):
        # Few kinds of tile make for repeated letters, and so for paths that lead nowhere.
        tiles = random.sample(_LETTERS, random.choice([2, 3, 4, 7]))
        tiles += random.sample(_LONG_TILES, random.choice([0, 1]))
        (width, height), count = next(shapes), min(_BOARDS_IN_A_ROUND, boards - done)
        sizes = [(width, height), (height, width)][:count]
        rolled = [tuple(tuple(random.choices(tiles, k=w)) for _ in range(h)) for w, h in sizes]
        # Generating paths must stay quick, so a large board gets only short words.
        longest = 9 if width * height <= 6 or (width * height == 9 and done % 64 == 20) else 4
        words = {w for rows in rolled for w in _words_near(Grid(rows), longest, random)}
        rounds.append(
            Round(tuple(rolled), tuple(sorted(w for w in words if 0 < len(w) <= longest)))
        )
    return rounds


def check_rounds(solver: Solver, rounds: Iterable[Round]) -> None:
    """Raise CounterexampleError, with the smallest case found, unless the solver is right."""
    for case in rounds:
        failure = _failure(solver, case)
        # Each try would take as long again to reach a limit.
        while failure and not failure[2]:
            smaller = (_failure(solver, each) for each in _one_less(failure[0]))
            if not (simpler := next(filter(None, smaller), None)):
                break
            failure = simpler
        if failure:
            raise CounterexampleError(*failure)


def _words_near(grid: Grid, longest: int, random: Random) -> Iterator[str]:
    """Spellings of paths, and near misses: with a jump, a step back, or a letter more or less."""
    cells = list(grid.cells)
    for _ in range(4):
        path, length = [random.choice(cells)], random.choice([*range(1, longest), longest, longest])
        while len(path) < length and (free := _free(grid, path)):
            path.append(random.choice(free))
        word, cut = grid.spell(path), random.randrange(len(grid.spell(path)))
        yield word
        yield grid.spell([*path[: longest - 1], random.choice(path)])
        yield grid.spell([*path[: random.choice([1, 2])], random.choice(cells)])
        yield word[:cut] + random.choice(["", "", *_LETTERS, "z"]) + word[cut + 1 :]


def _free(grid: Grid, path: list[Cell]) -> list[Cell]:
    return [cell for cell in grid.neighbours(path[-1]) if cell not in path]


@lru_cache(maxsize=512)  # Each of a learner's strategies meets the same boards.
def _allowed(rows: Rows, words: tuple[str, ...]) -> tuple[str, ...]:
    tracer = Tracer(Grid(rows))
    return tuple(word for word in words if any(tracer.paths(word)))


def _failure(solver: Solver, case: Round) -> tuple[Round, str, Exception | None] | None:
    """The case up to the board that the solver gets wrong, what it did there, and any stop."""
    words = WordSet(case.words)
    # The case will be pasted as a scenario, so it must owe nothing to the searches before it.
    getattr(solver, "start_afresh", lambda: None)()
    for number, rows in enumerate(case.boards, 1):
        so_far = case._replace(boards=case.boards[:number])
        try:
            found = sorted(solver(Grid(rows), words))
        except StoppedError as stop:
            return so_far, "The solver is stopped in this scenario.", stop
        except Exception as error:
            return so_far, f"The solver fails in this scenario:\n{error}", None
        if tuple(found) != _allowed(rows, case.words):
            return (
                so_far,
                f"In this scenario, the solver finds {_listed(found[:20]) or 'nothing'}.",
                None,
            )
    return None


def _one_less(case: Round) -> Iterator[Round]:
    """The cases with a board, some words, or a row or column less."""
    boards, words = case
    if len(boards) > 1:
        yield Round(boards[1:], words)
    yield from (Round(boards, (word,)) for word in words if len(words) > 1)
    yield from (Round(boards, words[:n] + words[n + 1 :]) for n in range(len(words)))
    for at, rows in enumerate(boards):
        smaller = [rows[:n] + rows[n + 1 :] for n in range(len(rows))]
        smaller += [tuple(row[:n] + row[n + 1 :] for row in rows) for n in range(len(rows[0]))]
        yield from (
            Round((*boards[:at], s, *boards[at + 1 :]), words) for s in smaller if s and s[0]
        )


def _as_scenario(case: Round) -> str:
    steps: list[str] = []
    for rows in case.boards:
        tiles = "/".join("".join(t if len(t) == 1 else f"({t})" for t in row) for row in rows)
        grid, found = f"a {len(rows[0])}x{len(rows)} grid '{tiles}'", _allowed(rows, case.words)
        words = (
            f"a word set containing {_listed(case.words)}" if case.words else "an empty word set"
        )
        steps += (
            [f"When the same solver is given {grid}"]
            if steps
            else [f"Given {grid}", f"And {words}"]
        )
        steps += [
            f"Then the words {_listed(found)} are found" if found else "Then no word is found"
        ]
    name = f"Looking for {_listed(case.words[:3]) or 'nothing'} on '{tiles}'"
    return "\n    ".join([f"  Scenario: {name}", *steps])


def _listed(words: Iterable[str]) -> str:
    return ", ".join(map(repr, words))
