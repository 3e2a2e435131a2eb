"""Which entries of a list count as words."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ruzzle.errors import RuzzleError, counted
from ruzzle.languages import Language

MAX_WORDS = 5_000_000
MAX_WORD_LENGTH = 100


class Layout(NamedTuple):
    """A layout's name, and the entries read by it."""

    name: str
    entries: list[str]


def check_count(count: int) -> None:
    """Refuse a list that is too long."""
    if count > MAX_WORDS:
        raise RuzzleError(f"more than the limit of {MAX_WORDS:,} words")


def sift(
    entries: list[str], language: Language, names: bool = True
) -> tuple[list[str], Counter[str]]:
    """Trim and fold the entries. Return the words, and a count of the others by reason."""
    check_count(len(entries))
    skipped: Counter[str] = Counter()
    entries = [entry.strip().replace("\n", " ") for entry in entries]
    if not names:
        common = [entry for entry in entries if not entry.istitle()]
        skipped["capitalised"] = len(entries) - len(common)
        entries = common
    words = []
    # Folding all the text at once is several times as fast as folding each entry.
    for word in language.fold("\n".join(entries)).split("\n"):
        if len(word) <= MAX_WORD_LENGTH and language.is_word(word):
            words.append(word)
        elif word:
            skipped[_why_not(word)] += 1
    return words, +skipped


def describe(skipped: Mapping[str, int]) -> str:
    """One line that counts the skipped entries."""
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in skipped.items())
    return f"skipped {counted(sum(skipped.values()), 'entry', 'entries')}: {reasons}"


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
