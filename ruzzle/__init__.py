"""Find the words in a grid of letters."""

__version__ = "1.0.0"
