"""A board that is not Unicode is read as it was written, or refused. It is never misread."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ruzzle import Grid, RuzzleError
from ruzzle.text.languages import language_for


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("boards") / "board.txt"

    def read(data, **options):
        file.write_bytes(data)
        return str(Grid.from_file(file, on_note=lambda _: None, **options))

    return read


@pytest.mark.parametrize(
    ("text", "language", "page", "board"),
    [
        ("bär/söl/med", "de", "cp1252", "bär/söl/med"),
        ("bär/söl/med", "de", "mac-roman", "bär/söl/med"),
        ("B;Ä\r\nÜ;L", "de", "cp850", "bä/ül"),
        ("Übung 1 – Montag\nB\xa0Ä\nÖ\xa0L", "de", "cp1252", "bä/öl"),
        ("AÑ/OS", "es", "cp1252", "añ/os"),
        ("éç/èà", "fr", "cp1252", "ec/ea"),
        ("té/ab", "fr", "cp1252", "te/ab"),
        ("TÉ/AB", "en", "cp1252", "te/ab"),
        ("Board n° 1\nab\ncd", "en", "cp1252", "ab/cd"),
        ("ął/śż", "pl", "iso8859-2", "ął/śż"),
        ("ω;λ/υ;γ", "el", "cp1253", "ωλ/υγ"),
    ],
)
def test_a_board_with_one_reading_in_its_language_is_read(read, text, language, page, board):
    assert read(text.encode(page), language=language) == board


@pytest.mark.parametrize(
    ("text", "language", "page", "shown"),
    [
        ("кот/рас/мед", "ru", "koi8-r", "'ЛПФ/ТБУ/НЕД' in cp1251 or 'кот/рас/мед' in koi8-r"),
        ("ко\r\nтя", "ru", "cp1251", "'ко/тя' in cp1251 or 'ЙН/РЪ' in koi8-r"),
        ("яю/мз\n", "ru", "cp1251", "'яю/мз' in cp1251 or 'ЪЧ/ЛГ' in koi8-r"),
        ("IÀ/SE", "fr", "mac-roman", "'IË/SE' in cp1252 or 'IÀ/SE' in mac-roman"),
    ],
)
def test_a_board_with_two_readings_is_refused_until_one_is_named(read, text, language, page, shown):
    with pytest.raises(RuzzleError, match=f"could be {shown}; give --encoding"):
        read(text.encode(page), language=language)
    board = read(text.encode(page), language=language, encoding=page)
    assert board == str(Grid.parse(text, language=language))


@pytest.mark.parametrize(
    ("text", "page", "language", "message"),
    [
        ("кот/рас/мед", "cp1251", "en", "does not look like English"),
        ("bär/söl/med", "cp1252", "ru", "does not look like Russian"),
        ("bär/söl/med", "mac-roman", "en", "'bär/söl/med' in mac-roman"),
    ],
)
def test_a_board_in_another_language_is_refused(read, text, page, language, message):
    with pytest.raises(RuzzleError, match=message):
        read(text.encode(page), language=language)


@st.composite
def saved_boards(draw):
    language = language_for(draw(st.sampled_from(["ru", "uk", "de", "fr", "es", "it", "pl", "cs"])))
    page = draw(st.sampled_from(language.code_pages))
    case = draw(st.sampled_from([str.lower, str.upper]))
    letters = [case(letter) for letter in sorted(language.alphabet) if letter.isalpha()]
    tiles = [tile for tile in letters if len(tile.encode(page, "ignore")) == 1]
    row = st.lists(st.sampled_from(tiles), min_size=3, max_size=3).map(";".join)
    return "\r\n".join(draw(st.lists(row, min_size=3, max_size=3))), language.code, page


@settings(max_examples=300)
@given(saved_boards())
def test_any_board_in_any_of_its_code_pages_is_read_right_or_shown_right(read, saved):
    text, language, page = saved
    try:
        outcome = read(text.encode(page), language=language)
    except RuzzleError as error:
        outcome = str(error)
    is_read_right = outcome == str(Grid.parse(text, language=language))
    assert is_read_right or f"' in {page}" in outcome


@pytest.mark.parametrize("command", ["solve", "score"])
def test_the_commands_refuse_a_board_with_two_readings(ruzzle, tmp_path, command):
    (tmp_path / "board.txt").write_bytes("кот/рас/мед".encode("koi8-r"))
    run = ruzzle(command, "--file=board.txt", "--language=ru")
    assert (run.returncode, run.stdout) == (2, "")
    assert "'кот/рас/мед'" in run.stderr
    assert "--encoding" in run.stderr
