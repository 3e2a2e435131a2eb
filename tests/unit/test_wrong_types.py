"""An argument of the wrong type is bad input like any other."""

import pytest

from ruzzle import Grid, Rules, RuzzleError, WordSet, check, solve
from ruzzle.companions.maze import Maze, Picture
from ruzzle.companions.sudoku import Puzzle

CALLS = {
    "a word": lambda odd: solve("ca/ts", ["cat", odd]),
    "the words": lambda odd: solve("ca/ts", odd),
    "the rules": lambda odd: solve("ca/ts", ["cat"], rules=odd),
    "the minimum": lambda odd: solve("ca/ts", ["cat"], min_length=[odd]),
    "the maximum": lambda odd: solve("ca/ts", ["cat"], max_length=[odd]),
    "the word to check": lambda odd: check("ca/ts", odd, ["cat"]),
    "rows": Grid,
    "a row": lambda odd: Grid([odd]),
    "a tile": lambda odd: Grid([["a", odd]]),
    "bonuses": lambda odd: Grid(["ab"], [odd]),
    "a bonus": lambda odd: Grid(["ab"], {(0, 0): odd}),
    "a bonus's cell": lambda odd: Grid(["ab"], {odd: "DL"}),
    "a language": lambda odd: Grid(["ab"], language=odd),
    "a board's text": Grid.parse,
    "a board's file": Grid.from_file,
    "a size": Grid.random,
    "a side": lambda odd: Grid.random((2, str(odd))),
    "a seed": lambda odd: Grid.random(seed=[odd]),
    "letters": lambda odd: Grid.random(letters=[odd]),
    "words to roll from": lambda odd: Grid.random(words=[odd]),
    "a word file": WordSet.from_file,
    "an encoding": lambda odd: WordSet.from_file(__file__, encoding=[odd]),
    "a bundled language": WordSet.bundled,
    "a vocabulary": lambda odd: WordSet.bundled(vocabulary=odd),
    "a word to add": WordSet().add,
    "words to take away": WordSet().subtract,
    "a length": lambda odd: WordSet().up_to([odd]),
    "points": lambda odd: Rules("house", length_points=odd),
    "a letter": lambda odd: Rules("house", letter_values={"en": {odd: 1}}),
    "a maze": Maze.parse,
    "a picture": Picture.parse,
    "a sudoku": Puzzle.parse,
    "a sudoku's marks": Puzzle,
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
@pytest.mark.parametrize("odd", [None, 4, object()], ids=["None", "4", "object"])
def test_it_is_refused_with_our_own_error(call, odd):
    with pytest.raises(RuzzleError):
        call(odd)
