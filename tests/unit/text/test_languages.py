import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruzzle import RuzzleError
from ruzzle.text.languages import LANGUAGES, language_for


@pytest.mark.parametrize(
    ("code", "written", "folded"),
    [
        ("en", "Naïve", "naive"),
        ("it", "PERCHE\u0301", "perche"),
        ("fr", "Œuf ça", "oeuf ca"),
        ("de", "Größe Café", "grösse cafe"),
        ("de", "u\u0308ber", "über"),
        ("es", "Pingüino AÑO", "pinguino año"),
        ("ru", "Ёж мой", "еж мой"),
        ("uk", "Її м’яч", "її м'яч"),
        ("en", "мои\u0306", "мой"),
    ],
)
def test_folding(code, written, folded):
    assert language_for(code).fold(written) == folded


@given(st.sampled_from(list(LANGUAGES.values())), st.text(st.characters(max_codepoint=0x4FF)))
def test_folding_twice_changes_no_word(language, text):
    once = language.fold(text)
    assert language.fold(once) == once or not language.is_word(once)


@pytest.mark.parametrize(
    ("code", "letters"),
    [("en", 26), ("it", 26), ("de", 29), ("fr", 26), ("es", 25), ("ru", 32), ("uk", 34)],
)
def test_every_letter_has_a_value(code, letters):
    assert len(language_for(code).letter_values) == letters


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(RuzzleError, match="unknown language 'xx'; choose from en, it"):
        language_for("xx")
