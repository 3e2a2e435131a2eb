"""`python -m ruzzle` is the `ruzzle` command."""

from ruzzle.cli import main

main()
