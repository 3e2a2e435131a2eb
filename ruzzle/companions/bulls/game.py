"""The rules: which codes are legal, and how a guess is answered."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, combinations_with_replacement, permutations, product
from math import perm
from random import Random
from typing import NamedTuple

from ruzzle.errors import RuzzleError, counted, excerpt, unknown

MOST_CODES = 5_000_000
LONGEST_CODE = 100
ORDERS = "lexicographic", "sets"

Clue = tuple[str, tuple[int, int]]
"""A guess, with the bulls and cows that it got."""


class Answer(NamedTuple):
    """A bull is a right digit in the right place; a cow is a right digit in a wrong place."""

    bulls: int
    cows: int

    def __str__(self) -> str:
        return f"{counted(self.bulls, 'bull')} and {counted(self.cows, 'cow')}"


class ContradictionError(RuzzleError):
    """No code fits the answers. `clues` contradict each other, and would not without any one."""

    def __init__(self, clues: Sequence[Clue]) -> None:
        super().__init__(clues)
        self.clues = list(clues)

    def __str__(self) -> str:
        *others, last = map(written, self.clues)
        if not others:
            return f"no code in this game gives the answer {last}"
        return f"the answers {', '.join(others)} and {last} contradict each other"


def score(secret: str, guess: str) -> Answer:
    """The answer to a guess. No digit of either code counts twice."""
    if len(secret) != len(guess):
        raise RuzzleError(f"{excerpt(secret)} and {excerpt(guess)} differ in length")
    bulls = sum(ours == theirs for ours, theirs in zip(secret, guess, strict=True))
    shared = (Counter(secret) & Counter(guess)).total()
    return Answer(bulls, shared - bulls)


def written(clue: Clue) -> str:
    """A clue as it is typed: `1234=1,2`."""
    guess, (bulls, cows) = clue
    return f"{guess}={bulls},{cows}"


@dataclass(frozen=True)
class Game:
    """Codes of so many digits, with or without repeats. Letters can serve as digits.

    The `order` of the codes is `lexicographic`, or `sets`: each set of digits in turn, in all its
    permutations. Of equally good guesses, a strategy takes the first.
    """

    length: int = 4
    digits: str = "123456"
    repeats: bool = False
    order: str = "lexicographic"

    def __post_init__(self) -> None:
        if not (self.digits.isascii() and self.digits.isalnum()):
            raise RuzzleError(f"list the digits in full, as in 123456, not {excerpt(self.digits)}")
        if twice := _repeated(self.digits):
            raise RuzzleError(f"the digits {excerpt(self.digits)} list {twice} more than once")
        object.__setattr__(self, "digits", "".join(sorted(self.digits)))
        if self.order not in ORDERS:
            raise unknown("order", self.order, ORDERS)
        if not 1 <= self.length <= LONGEST_CODE:
            raise RuzzleError(f"the length must be from 1 to {LONGEST_CODE}, not {self.length}")
        if not self.size:
            raise RuzzleError(f"there is no code of {self}; add digits, or allow repeats")
        if self.size > MOST_CODES:
            raise RuzzleError(f"{self} make more than the limit of {MOST_CODES:,} codes")

    def __str__(self) -> str:
        repeats = "with" if self.repeats else "without"
        return f"{counted(self.length, 'digit')} from {self.digits} {repeats} repeats"

    @property
    def size(self) -> int:
        """How many codes are legal."""
        choices = len(self.digits)
        return int(choices**self.length) if self.repeats else perm(choices, self.length)

    def codes(self) -> Iterator[str]:
        """Every legal code, in the game's order."""
        digits, length = self.digits, self.length
        if self.order == "sets":
            choose = combinations_with_replacement if self.repeats else combinations
            return chain.from_iterable(map(_arrangements, map("".join, choose(digits, length))))
        rows = product(digits, repeat=length) if self.repeats else permutations(digits, length)
        return map("".join, rows)

    def random_code(self, seed: int | None = None) -> str:
        """A secret, each as likely as any other."""
        draw = Random(seed).choices if self.repeats else Random(seed).sample
        return "".join(draw(self.digits, k=self.length))

    def score(self, secret: str, guess: str) -> Answer:
        """The answer to a guess, if both codes are legal."""
        self.check_code(secret)
        self.check_code(guess)
        return score(secret, guess)

    def check_code(self, code: str) -> None:
        """Refuse an illegal code, with the reason."""
        if illegal := next((digit for digit in code if digit not in self.digits), None):
            reason = f"{illegal!r} is not one of the digits {self.digits}"
        elif len(code) != self.length:
            reason = f"it has {counted(len(code), 'digit')}, not {self.length}"
        elif not self.repeats and (twice := _repeated(code)):
            reason = f"it repeats {twice}, and this game has no repeats"
        else:
            return
        raise RuzzleError(f"{excerpt(code)} is not a legal code: {reason}")

    def check_clue(self, clue: Clue) -> None:
        """Refuse an illegal guess, or more bulls and cows than there are digits."""
        guess, (bulls, cows) = clue
        self.check_code(guess)
        if min(bulls, cows) < 0 or bulls + cows > self.length:
            raise RuzzleError(
                f"a code of {counted(self.length, 'digit')} cannot have {Answer(bulls, cows)}"
            )


def _arrangements(digits: str) -> Iterator[str]:
    """The permutations of some sorted digits, each once even if a digit is repeated."""
    distinct = dict.fromkeys(digits)
    if len(distinct) == len(digits):
        yield from map("".join, permutations(digits))
        return
    for first in distinct:
        for rest in _arrangements(digits.replace(first, "", 1)):
            yield first + rest


def _repeated(digits: str) -> str | None:
    return next((digit for digit, count in Counter(digits).items() if count > 1), None)
