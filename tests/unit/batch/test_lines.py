import gzip

import pytest

from ruzzle import RuzzleError
from ruzzle.batch.lines import open_lines
from ruzzle.text.languages import LANGUAGES


def read(folder, content):
    (folder / "boards").write_bytes(content)
    notes = []
    with open_lines(folder / "boards", None, LANGUAGES["en"], notes.append) as lines:
        return list(lines), notes


@pytest.mark.parametrize(
    "text", ["P E R S\nL A T G\nS I N E\nT E R S\n\nA B", "p,e,r,s\nl,a,t,g", "abc\ndef\nghi"]
)
def test_the_rows_of_one_board_get_a_note(tmp_path, text):
    assert "each line was read as a board" in read(tmp_path, text.encode())[1][0]


@pytest.mark.parametrize("text", ["ab/cd\n" * 4, "perslatgsineters\n" * 4, "abcd\n" * 5, "a b c d"])
def test_a_board_a_line_gets_none(tmp_path, text):
    content = gzip.compress(f"sep=;\n{text}".encode("utf-16"))
    assert read(tmp_path, content) == (text.splitlines(), [])


def test_a_damaged_gzip_file_is_named(tmp_path):
    with pytest.raises(RuzzleError, match="boards: a damaged gzip file"):
        read(tmp_path, gzip.compress(b"ab/cd\n" * 99_999)[:-9])
