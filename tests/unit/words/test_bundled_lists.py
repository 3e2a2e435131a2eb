"""The committed lists are already clean, so loading one need not fold or sort it."""

import re
from functools import cache
from pathlib import Path

import pytest

from ruzzle import RuzzleError, WordSet
from ruzzle.text.languages import LANGUAGES
from ruzzle.words.bundled import BUNDLED, list_path, offensive_words, vocabulary_text

LISTS = Path(list_path("en")).parent
DOCS = Path(__file__).parents[3] / "docs/word-lists.md"


@cache
def text(code, vocabulary="standard"):
    return vocabulary_text(code, vocabulary, pytest.fail)


def held(examples, code, vocabulary="standard"):
    listed = "\n" + text(code, vocabulary)
    return [word for word in examples.split() if f"\n{word}\n" in listed]


@pytest.mark.parametrize(
    ("code", "vocabulary"),
    [("en", "wide"), *((code, name) for code in BUNDLED for name in ("common", "standard"))],
)
def test_a_list_is_sorted_and_folded_and_has_the_documented_size(code, vocabulary):
    letters = "".join(LANGUAGES[code].letter_values)
    assert re.fullmatch(f"(?:[{letters}]++\n)++", text(code, vocabulary))
    words = text(code, vocabulary).split()
    assert all(map(str.__lt__, words, words[1:]))
    assert re.search(f"`{code}`.*\\b{len(words):,} ", DOCS.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("code", "examples"),
    [
        pytest.param("en", "aa aardvark zyzzyvas", id="ENABLE"),
        pytest.param("en", "email blog app tech sudoku", id="newer words"),
        pytest.param("en", "color colour", id="both spellings"),
        pytest.param("it", "casa case andare andiamo", id="inflections"),
        pytest.param("it", "citta perche virtu", id="accents repaired and folded"),
        pytest.param("it", "noce aceto est ovest alluminio", id="missing from Morph-it"),
        pytest.param("it", "ovili etimi nerbi", id="their plurals"),
        pytest.param("it", "bar film con per gap", id="words that look clipped"),
        pytest.param("it", "di mi ci vi li", id="words that look like numerals"),
        ("de", "für schön strasse häuser in ei öl"),
        ("fr", "ete oeuf mangerions de ou"),
        ("es", "año ano cancion comieramos el"),
        ("nl", "huis ijs fietsen ideeen ik"),
        ("ru", "еж дом читать он"),
    ],
)
def test_holds(code, examples):
    assert held(examples, code) == examples.split()


@pytest.mark.parametrize(
    ("code", "examples"),
    [
        pytest.param("en", "london dont b", id="names, contractions and letters"),
        pytest.param("it", "andar aver parlan vuol siam vien", id="clipped verbs"),
        pytest.param("it", "ii iii iv xiv xviii xxi", id="Roman numerals"),
        pytest.param("it", "km tv www cda pci usl etc ing ke ud ahhh", id="abbreviations"),
        ("de", "fuer berlin km"),
        ("fr", "kg av"),
        ("nl", "amsterdam km"),
    ],
)
def test_lacks(code, examples):
    assert held(examples, code) == []


@pytest.mark.parametrize(
    ("code", "known", "rare"),
    [
        ("en", "cat walked turnip app", "aa tael zyzzyva"),
        ("it", "casa gatto andiamo", "etimi nerbi"),
        ("de", "haus katze schön", "leviraten"),
        ("fr", "maison chat ete", "adrenergique"),
        ("es", "casa gato año", "abozalado"),
        ("nl", "huis kat fietsen", "aalgeer"),
        ("ru", "дом кошка читать", "баскак"),
    ],
)
def test_the_common_vocabulary_is_what_a_speaker_knows(code, known, rare):
    assert held(f"{known} {rare}", code, "common") == known.split()
    assert held(rare, code) == rare.split()


def test_each_english_vocabulary_holds_the_one_before():
    common, standard, wide = (set(text("en", v).split()) for v in ("common", "standard", "wide"))
    assert common < standard < wide
    assert {"qi", "za"} <= wide - standard


def test_a_language_with_no_wider_list_says_so():
    notes = []
    assert "дом" in WordSet.bundled("ru", vocabulary="wide", on_note=notes.append)
    assert notes == ["the standard Russian list is the widest that is bundled"]


def test_an_unknown_vocabulary_is_refused():
    with pytest.raises(RuzzleError, match="choose from common, standard, wide"):
        WordSet.bundled(vocabulary="offensive")


@pytest.mark.parametrize(
    ("code", "offensive", "harmless"),
    [
        ("en", "shit shittiest wops dagoes fucked", "spices welfare class mishit snigger fist"),
        ("it", "cazzo stronzate puttane", "cazzuola pesce regina tetto"),
        ("de", "scheisse arschlöcher", "marsch barsch vogel schiessen"),
        ("fr", "merde putes couillons", "jouer pedale cone salopette"),
        ("es", "mierda putas jodieron", "pollo pedido martillo computadora"),
        ("nl", "kut hoeren klootzakken", "negeren schat knikker hoera"),
        ("ru", "говно шлюха", "хлеб голос требовать"),
    ],
)
def test_offensive_words_come_with_inflections_and_without_lookalikes(code, offensive, harmless):
    listed = set(offensive_words(code, pytest.fail))
    assert listed & {*offensive.split(), *harmless.split()} == set(offensive.split())


def test_family_leaves_the_offensive_words_out():
    every, clean = (WordSet.bundled(vocabulary="common", family=on) for on in (False, True))
    assert "shit" in every
    assert "shit" not in clean
    assert "shirt" in clean


@pytest.mark.parametrize(
    ("name", "authors"),
    [
        ("en", "Cooper Beale Atkinson"),
        ("it", "Baroni Zanchetta"),
        ("de", "Enzenberger"),
        ("fr", "Brichter"),
        ("es", "Brichter"),
        ("nl", "OpenTaal"),
        ("ru", "Niran1319"),
        ("wordfreq", "Speer"),
        ("offensive", "Shutterstock Wormer"),
    ],
)
def test_a_licence_credits_the_authors(name, authors):
    licence = (LISTS / f"{name}.LICENSE").read_text(encoding="utf-8")
    assert [author for author in authors.split() if author not in licence] == []
