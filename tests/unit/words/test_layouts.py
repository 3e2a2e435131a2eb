"""A known list, written in each documented layout, is read back whole."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ruzzle.text.languages import LANGUAGES
from ruzzle.words.entries import sift
from ruzzle.words.layouts import read_layout

MEANINGS = ["a small pet", "rough, cindery lava [n -S]", "to run; to flee", 'a "fine" thing']
ENTRIES = st.lists(
    st.tuples(st.text("abcdenstä", min_size=2, max_size=9), st.sampled_from(["", "", *MEANINGS])),
    min_size=3,
    max_size=12,
    unique_by=lambda entry: entry[0],
)


def lines(form, *top):
    def write(entries):
        return "\n".join([*top, *(form(n, *entry) for n, entry in enumerate(entries, 1))])

    return write


def quoted(cell):
    return '"' + cell.replace('"', '""') + '"' if cell else ""


LAYOUTS = {
    "one a line": lines(lambda n, word, _: f"  {word}\n", "# my words"),
    "commas": lambda entries: ", ".join(word for word, _ in entries),
    "tabs": lines(lambda n, word, meaning: f"{word}\t{meaning}"),
    "some tabs": lines(lambda n, word, meaning: f"{word}\t{meaning}".strip()),
    "Scrabble": lines(lambda n, word, meaning: f"{word.upper()} {meaning}".strip()),
    "colons": lines(lambda n, word, meaning: f"{word}: {meaning}" if meaning else word),
    "count after": lines(lambda n, word, _: f"{word} {n}"),
    "count before": lines(lambda n, word, _: f"{n} {word}"),
    "CSV": lines(lambda n, word, meaning: f"{word},{quoted(meaning)}", "word,definition"),
    "CSV, no heading": lines(lambda n, word, meaning: f"{word},{quoted(meaning)}"),
    "Excel": lines(lambda n, word, m: f"{n};{quoted(m)};{word}", "sep=;", "id;meaning;Word"),
    "Hunspell": lines(lambda n, word, m: f"{word}/SM" if m else f"{word} po:noun", "12"),
    "JSON array": lambda entries: json.dumps([word for word, _ in entries]),
    "JSON keys": lambda entries: json.dumps(dict(entries)),
    "Python": lambda entries: str([word for word, _ in entries]),
}


@pytest.mark.parametrize("write", LAYOUTS.values(), ids=LAYOUTS)
@settings(max_examples=25, derandomize=True)
@given(entries=ENTRIES)
def test_a_list_is_read_back_whole(write, entries):
    layout = read_layout(write(entries), "list.txt", None, lambda _: None)
    assert sift(layout.entries, LANGUAGES["de"]) == ([word for word, _ in entries], {})
