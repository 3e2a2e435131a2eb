"""Answers and clues as people type them."""

import re

from ruzzle.companions.bulls.game import Answer, Clue
from ruzzle.errors import RuzzleError, excerpt

_ANSWER = re.compile(
    r"(\d{1,9})(?!\d) ?(?:b|bulls?)? ?(?:,|and)? ?(\d{1,9}) ?(?:c|cows?)?", re.ASCII | re.IGNORECASE
)


def read_answer(text: str) -> Answer:
    """Bulls, then cows: `1,2`, `1 2`, `1b2c` or `1 bull and 2 cows`."""
    match = _ANSWER.fullmatch(" ".join(text.split()))
    if not match:
        raise RuzzleError(f"{excerpt(text)} is not an answer: give bulls, then cows, as in 1,2")
    return Answer(int(match[1]), int(match[2]))


def read_clue(text: str) -> Clue:
    """A guess and its answer: `1234=1,2`."""
    guess, equals, answer = text.partition("=")
    if not equals:
        raise RuzzleError(f"{excerpt(text)} is not GUESS=BULLS,COWS, as in 1234=1,2")
    return guess.strip(), read_answer(answer)
