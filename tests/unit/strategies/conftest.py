import pytest

from ruzzle import Grid, WordSet


@pytest.fixture
def watch():
    """Run a strategy class; return what it found, and its steps as (tile, depth)."""

    def run(strategy, board, words, **options):
        grid, steps = Grid.parse(board), []
        search = strategy(WordSet(words), **options).search
        return list(search(grid, lambda cell, depth: steps.append((grid[cell], depth)))), steps

    return run
