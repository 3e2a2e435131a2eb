import pytest

from ruzzle.text.spreadsheets import cells, is_separator_hint, unquoted


def test_a_quoted_cell_may_hold_the_delimiter_and_quotes():
    assert cells(' a ; "b;""c""" ;', ";") == ["a", 'b;"c"', ""]


@pytest.mark.parametrize(("cell", "bare"), [("“a”", "a"), ("'a'", "a"), ("'a", "'a"), ("'", "'")])
def test_an_apostrophe_is_no_quote(cell, bare):
    assert unquoted(cell) == bare


def test_the_separator_hint_is_a_whole_line():
    assert all(map(is_separator_hint, ["sep=;", '"sep=,"', "sep=\t"]))
    assert not is_separator_hint("sep=tember")
