"""Words: the set that a search looks for, and the files it is read from."""

from ruzzle.words.word_set import WordSet

__all__ = ["WordSet"]
