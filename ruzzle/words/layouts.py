"""Tell how a word file is laid out, once for the whole file, and take out its entries."""

import re
from collections import Counter
from itertools import islice

from ruzzle.errors import OnNote, counted, excerpt
from ruzzle.text.spreadsheets import is_separator_hint, one_row_a_line, unquoted
from ruzzle.words import hunspell
from ruzzle.words.entries import MAX_WORDS, Layout, check_count
from ruzzle.words.from_json import read_json
from ruzzle.words.tables import WORD_HEADINGS, delimiter_of, read_column, read_table, sample_of

_WORD = r"[^\W\d_]+"
# `cat: a pet` and `cat - a pet`
_DEFINED = re.compile(rf"\s*{_WORD}(?: *:| +[-–—=] )")
# Nothing in these lines after the first word could be more of the same entry.
_GOES_ON = re.compile(
    rf"""\s*({_WORD})(?:
        \ *[:\t] | \ +[-–—=]\  | \ +[\[({{<]  # a meaning, after a sign that sets it apart
        | \ *[,;|](?=.*\w\ +\w)               # a phrase in a second column
        | [\ ,;|]+\d[\d.,]*\s*$               # a count
    )""",
    re.VERBOSE,
)
_WORD_AND_MORE = re.compile(rf"\s*({_WORD})\s+(\S.*)")


def read_layout(text: str, name: str, column: str | None, on_note: OnNote) -> Layout:
    """The entries of the word file of this name. `column` is the user's choice of a column."""
    if "```" in text:
        text = re.sub("(?m)^```.*", "", text)
    if layout := read_json(text, column, on_note):
        return layout
    lines = _lines_that_matter(text)
    if len(lines) > 1 and lines[0].strip().isdigit():
        del lines[0]
        affixes = hunspell.affix_file(name)
        if affixes or hunspell.is_hunspell(lines):
            return hunspell.read_stems(lines, affixes, on_note)
    if column is not None and lines:
        return read_column(lines, column, on_note)
    sample = sample_of(lines)
    is_glossary = 2 * sum(map(bool, map(_DEFINED.match, sample))) > len(sample)
    if not is_glossary and (delimiter := delimiter_of(lines)):
        if delimiter == " " and _is_set_apart(lines[0], text):
            on_note(f"skipped the title line {excerpt(lines.pop(0).strip())}")
        return read_table(lines, delimiter, on_note)

    if _has_any(text, "\t \xa0:,;|"):
        lines = _without_meanings(lines, on_note)
    if _has_any(text, "\"“'‘,;|"):
        lines = [unquoted(line.strip().strip(",;|").strip()) for line in lines]
    if name.lower().removesuffix(".gz").endswith((".csv", ".tsv")):
        _drop_heading(lines, on_note)
    return Layout("one word a line", lines)


def _lines_that_matter(text: str) -> list[str]:
    """The lines that are not blank, a comment, an empty row or a ruled line."""
    if text.count("\n") > MAX_WORDS:
        check_count(sum(1 for _ in islice(re.finditer(r"\S[^\n]*", text), MAX_WORDS + 1)))
    padding = ' \t\xa0,;|"-:' if _has_any(text, ",;|") else None
    lines = one_row_a_line(text).split("\n")
    lines = [line for line in lines if line.strip(padding)[:1] not in ("", "#")]
    longest = max(lines, key=len, default="")
    check_count(max(map(longest.count, "\t ,;|")))
    return lines[1:] if lines and is_separator_hint(lines[0]) else lines


def _has_any(text: str, signs: str) -> bool:
    return any(sign in text for sign in signs)


def _is_set_apart(first: str, text: str) -> bool:
    """Whether a blank line follows the first line, and not the next two."""
    return bool(
        re.match(rf"{re.escape(first[:1000])}\n\s*\n(\S.*\n){{2}}", text[:1000].lstrip("\n"))
    )


def _without_meanings(lines: list[str], on_note: OnNote) -> list[str]:
    """Each line's word, where some lines go on to a meaning. `ice cream` stays as it is."""
    firsts = (re.findall(_WORD, line)[:1] for line in sample_of(lines))
    cases = Counter(_case_of(word) for first in firsts for word in first)
    usual = max(cases, key=cases.__getitem__, default="")
    entries, cut = list(lines), []
    for number, line in enumerate(lines):
        if line.isalpha():
            continue
        match = _GOES_ON.match(line)
        if not match and usual == "upper":
            # A Scrabble list has its words in capitals, and their meanings not.
            match = _WORD_AND_MORE.match(line)
            match = match if match and not match[2].isupper() else None
        # A title such as `Source: the web` starts unlike the words, and comes before them.
        is_title = match and number < 3 and _case_of(match[1]) != usual
        if match and not is_title and line[match.end(1) :].strip(" \t,;|"):
            entries[number] = match[1]
            cut.append(line)
    if cut:
        count = counted(len(cut), "line")
        on_note(f"took only the first word of {count}, such as {excerpt(cut[0].strip())}")
    return entries


def _case_of(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word.islower() else "mixed"


def _drop_heading(entries: list[str], on_note: OnNote) -> None:
    for number, entry in enumerate(entries[:5]):
        if entry.strip().lower() in WORD_HEADINGS:
            on_note(f"skipped the heading {excerpt(entries.pop(number))}")
        if entry.strip().isalpha():
            break
