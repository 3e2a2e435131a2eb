"""The committed lists are already clean, so loading one need not fold or sort it."""

from functools import cache
from importlib.resources import files
from itertools import pairwise

import pytest

from ruzzle.text.languages import LANGUAGES

LISTS = files("ruzzle") / "words" / "lists"

each_list = pytest.mark.parametrize("code", ["en", "it"])


@cache
def words(code: str) -> list[str]:
    # Reading as text would hide a carriage return.
    return (LISTS / f"{code}.txt").read_bytes().decode("utf-8").removesuffix("\n").split("\n")


@each_list
def test_ends_with_a_newline(code: str) -> None:
    assert (LISTS / f"{code}.txt").read_bytes()[-1:] == b"\n"


@each_list
def test_is_sorted_without_repeats(code: str) -> None:
    assert [(first, second) for first, second in pairwise(words(code)) if first >= second] == []


@each_list
def test_is_folded(code: str) -> None:
    assert [word for word in words(code) if LANGUAGES[code].fold(word) != word] == []


@each_list
def test_uses_only_letters_that_have_a_value(code: str) -> None:
    assert set("".join(words(code))) <= set(LANGUAGES[code].letter_values)
    assert "" not in words(code)


@pytest.mark.parametrize(("code", "count"), [("en", 176_405), ("it", 354_933)])
def test_has_the_documented_size(code: str, count: int) -> None:
    assert len(words(code)) == count


@pytest.mark.parametrize(
    ("code", "examples"),
    [
        pytest.param("en", "aa aardvark zyzzyvas", id="ENABLE"),
        pytest.param("en", "email blog", id="newer words"),
        pytest.param("en", "color colour", id="both spellings"),
        pytest.param("it", "casa case andare andiamo", id="inflections"),
        pytest.param("it", "citta perche virtu", id="accents repaired and folded"),
        pytest.param("it", "noce aceto est ovest alluminio", id="missing from Morph-it"),
        pytest.param("it", "bar film con per", id="words that look clipped"),
        pytest.param("it", "di mi ci vi li", id="words that look like numerals"),
    ],
)
def test_holds(code: str, examples: str) -> None:
    assert set(examples.split()).difference(words(code)) == set()


@pytest.mark.parametrize(
    ("code", "examples"),
    [
        pytest.param("en", "london dont b", id="names, contractions and letters"),
        pytest.param("it", "andar aver parlan vuol siam vien", id="clipped verbs"),
        pytest.param("it", "ii iii iv xiv xviii xxi", id="Roman numerals"),
        pytest.param("it", "km tv www", id="no vowel"),
    ],
)
def test_lacks(code: str, examples: str) -> None:
    assert set(examples.split()).intersection(words(code)) == set()


@pytest.mark.parametrize(
    ("code", "names"),
    [("en", ["Cooper", "Beale", "Atkinson"]), ("it", ["Baroni", "Zanchetta", "Speer"])],
)
def test_licence_credits_the_authors(code: str, names: list[str]) -> None:
    licence = (LISTS / f"{code}.LICENSE").read_text(encoding="utf-8")
    assert [name for name in names if name not in licence] == []
