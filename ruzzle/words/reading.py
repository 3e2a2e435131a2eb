"""Read a word file, and record how it was read."""

from typing import NamedTuple

from ruzzle.errors import OnNote, RuzzleError
from ruzzle.text.files import MB, FilePath, errors_prefixed_with, name_of, read_text
from ruzzle.text.languages import Language
from ruzzle.words.entries import Skipped, describe, describe_loss, describe_merging, sift
from ruzzle.words.hunspell import affix_file, stated_encoding
from ruzzle.words.layouts import read_layout

MAX_BYTES = 256 * MB


class EmptyListError(RuzzleError):
    """A file with no entries at all."""


class WordFile(NamedTuple):
    """What a file held: its words in their order, repeats included, and what was left out."""

    name: str
    words: list[str]
    encoding: str
    layout: str
    skipped: Skipped


def read_word_file(
    path: FilePath,
    language: Language,
    encoding: str | None,
    names: bool,
    column: str | None,
    on_note: OnNote,
) -> WordFile:
    """Read a word list in any of the layouts that people bring."""
    name = name_of(path)
    if encoding is None and (affixes := affix_file(name)):
        encoding = stated_encoding(affixes)
    text, encoding = read_text(path, MAX_BYTES, encoding, language, on_note, is_words=True)
    with errors_prefixed_with(path, on_note) as note:
        layout = read_layout(text, name, column, note)
        words, skipped = sift(layout.entries, language, names)
    if not words and not skipped:
        raise EmptyListError(f"{name}: no words in it")
    if not words:
        raise RuzzleError(f"{name}: no words in it; {describe(skipped)}")
    if skipped:
        note(describe_loss(words, skipped))
    # ASCII has no accents to fold away.
    if not text.isascii() and (merging := describe_merging(layout.entries, words, language)):
        note(merging)
    return WordFile(name, words, encoding, layout.name, skipped)
