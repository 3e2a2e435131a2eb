"""Which entries of a list count as words."""

from itertools import compress
from typing import NamedTuple

from ruzzle.errors import RuzzleError, counted, excerpt
from ruzzle.text.languages import Language

MAX_WORDS = 5_000_000
MAX_WORD_LENGTH = 100

Skipped = dict[str, list[str]]
"""The entries that are not words, by reason."""


class Layout(NamedTuple):
    """A layout's name, and the entries read by it."""

    name: str
    entries: list[str]


def check_count(count: int) -> None:
    """Refuse a list that is too long."""
    if count > MAX_WORDS:
        raise RuzzleError(f"more than the limit of {MAX_WORDS:,} words")


def sift(entries: list[str], language: Language, names: bool = True) -> tuple[list[str], Skipped]:
    """Trim and fold the entries. Return the words, and the others by reason."""
    check_count(len(entries))
    skipped: Skipped = {}
    entries = [entry.strip().replace("\n", " ") for entry in entries]
    if not names:
        # In a list that is all in capitals, they do not mark a name.
        shouted = 2 * sum(map(str.isupper, entries)) > len(entries)
        is_name = [e[:1].isupper() and not (shouted and e.isupper()) for e in entries]
        if any(is_name):
            skipped["capitalised"] = list(compress(entries, is_name))
            entries = [entry for entry, name in zip(entries, is_name, strict=True) if not name]
    words = []
    # Folding all the text at once is several times as fast as folding each entry.
    for word in language.fold("\n".join(entries)).split("\n"):
        if len(word) <= MAX_WORD_LENGTH and language.is_word(word):
            words.append(word)
        elif word:
            skipped.setdefault(_why_not(word), []).append(word)
    return words, skipped


def describe(skipped: Skipped) -> str:
    """One line that counts the skipped entries, with an example of each kind."""
    total = counted(sum(map(len, skipped.values())), "entry", "entries")
    kinds = (f"{len(them):,} {reason} ({excerpt(them[0], 20)})" for reason, them in skipped.items())
    return f"skipped {total}: {', '.join(kinds)}"


def _why_not(entry: str) -> str:
    if len(entry) > MAX_WORD_LENGTH:
        return f"longer than {MAX_WORD_LENGTH} letters"
    if any(map(str.isdigit, entry)):
        return "with a digit"
    if any(map(str.isspace, entry)):
        return "with a space"
    if "-" in entry:
        return "with a hyphen"
    if "'" in entry or "’" in entry:
        return "with an apostrophe"
    return "with another sign"
