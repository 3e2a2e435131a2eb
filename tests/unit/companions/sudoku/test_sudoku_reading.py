import gzip
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruzzle import RuzzleError
from ruzzle.companions.sudoku import Puzzle, parse_puzzles, read_puzzles

MARKS = ".67.3.4.1.9154.6....3.....96.532.8...2...6...38..1.2969..253.........32.4.2..89.5"
FULL = "567932481891547632243861759615329874729486513384715296976253148158694327432178965"
ZEROS = MARKS.replace(".", "0")
OPEN_EDGES = "." * 9 + "".join(MARKS[n : n + 8] + "." for n in range(9, 81, 9))


def rows(marks=MARKS):
    return [marks[n : n + 9] for n in range(0, 81, 9)]


def lines(form="{}", between="", blank=".", marks=MARKS):
    cells = ([mark.replace(".", blank) for mark in row] for row in rows(marks))
    return "".join(form.format(between.join(row)) + "\n" for row in cells)


def sheet(form="{}", between=",", marks=MARKS):
    return lines(form, between, "", marks)


def read(text):
    notes = []
    return [puzzle.marks for puzzle in parse_puzzles(text, on_note=notes.append)], notes


DRAWN = Puzzle(MARKS).drawn()
FORMS = {
    **{f"{blank} for a blank": MARKS.replace(".", blank) for blank in ".0_*xX-"},
    "nine lines": lines(),
    "nine lines of underscores": lines(between=" ", blank="_"),
    "nine lines of dashes": lines(blank="-"),
    "dashes in boxes": DRAWN.replace(".", "-"),
    "dashes in a sheet": lines(between=",", blank="-"),
    "slashes": "/".join(rows()),
    "boxes": DRAWN,
    "a frame": f"+-------+-------+\n{DRAWN}\n*---------------*",
    "box-drawing characters": DRAWN.translate(str.maketrans("|-+", "│─┼")),
    "dashes between boxes": "\n".join(f"{r[:3]}-{r[3:6]}-{r[6:]}" for r in rows()),
    "gaps between bands": DRAWN.replace("------+-------+------", ""),
    "double spacing": lines("{}\n"),
    "a drawn table": lines("| {} |\n+---+", " | ", " "),
    "comments": f"# {FULL}\n{lines('{} # 123')}",
    "a Grid header": f"Grid 01\n{lines(blank='0')}",
    "Windows": "\ufeff" + lines().replace("\n", "\r\n"),
    "an ellipsis": lines().replace("...", "…"),
    "nested lists": str(Puzzle(MARKS).rows),
    "a name and a rating": f"monday {MARKS} 3.5",
    "quizzes and solutions": f"quizzes,solutions\n{ZEROS},{FULL}\n,\n",
    "solutions first": f'id;solution;puzzle\n1;"{FULL}";"{ZEROS}"',
    "no header": f"{ZEROS},{FULL}",
    "a sheet": sheet(),
    "semicolons": "sep=;\n" + sheet(between=";"),
    "tabs": sheet(between="\t"),
    "quotes": sheet('"{}"', '","'),
    "decimals": sheet().replace("6", "6.0"),
    "margins": f",,,,,,,,,,\n{sheet(',{},')},,,,,,,,,,\n",
    "one row of a sheet": ",".join(MARKS).replace(".", ""),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_each_form_once_and_twice(text):
    assert read(text) == ([MARKS], [])
    assert read(f"{text}\n\n{text}".replace("\n\ufeff", "\n")) == ([MARKS] * 2, [])


@pytest.mark.parametrize("marks", [OPEN_EDGES, "." * 81, FULL])
@pytest.mark.parametrize("write", [lines, sheet])
def test_empty_rows_and_columns_are_blanks(write, marks):
    assert read(write(marks=marks)) == ([marks], [])


def test_a_row_of_nine_dashes_is_blanks_where_dashes_are():
    assert read(lines(blank="-", marks=OPEN_EDGES)) == ([OPEN_EDGES], [])


def test_a_lone_puzzle_may_have_a_gap_anywhere():
    assert read(lines().replace("\n", "\n\n", 1)) == ([MARKS], [])


def test_puzzles_may_be_stacked():
    assert read(lines() + lines(marks=FULL))[0] == [MARKS, FULL]
    assert read(f"{sheet()},,,,,,,,\n{sheet(marks=FULL)}")[0] == [MARKS, FULL]


def test_titles_are_skipped_with_one_note():
    note = "skipped 2 lines of words, starting with line 1, 'Sudoku of 2024-01-05'"
    assert read(f"Sudoku of 2024-01-05\n{lines()}Good luck!") == ([MARKS], [note])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "there is no puzzle"),
        (f"{MARKS}\n{MARKS}1", "line 2: a puzzle has 81 cells, but this has 82"),
        (MARKS.replace("8", "B"), "line 1: 'B' is neither a digit nor a blank"),
        (f"{MARKS}\n{MARKS[:-1]}?", "line 2: '\\?' is neither"),
        (MARKS.replace(".", "o"), "line 1: 'o' is neither"),
        (lines(blank="o"), "line 1: 'o' is neither"),
        (lines(blank=" "), "line 1: 5 cells, but a row has 9"),
        (lines().replace("6.532.8..", "6-532-8--"), "line 4: 5 cells"),
        (lines()[10:], "lines 1 to 8: 8 rows"),
        (f"{lines()[10:]}\n{lines()}{rows()[0]}", "lines 1 to 8: 8 rows"),
        (f"{lines()[:60]}\n{lines()}\n{lines()[:30]}", "lines 1 to 6: 6 rows"),
        ("/".join([MARKS[:8], MARKS[8:18], *rows()[2:]]), "from 8 to 10 cells"),
        (sheet().replace(",", "", 1), "line 1: 8 cells"),
        (sheet().replace(",", ",,", 1), "line 1: 10 cells"),
        (sheet().replace("6", "66", 1), "line 1: '66' is neither"),
        (sheet().replace("6", "#N/A", 1), "line 1: '#N/A' is neither"),
        (sheet(marks=OPEN_EDGES) + ",,,,,,,,", "could be blanks or a gap"),
        (f"quizzes,solutions\n{ZEROS[1:]},{FULL}", "line 2: .* has 80; if it began with zeros"),
        ("quizzes,solutions\n6.70304E+79,5.67932E+80", "line 2: .* rounded"),
        (f"quizzes,solutions\n,{FULL}", "line 2: "),
        ("1" * 20_000, "line 1: longer than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_the_line_and_the_cause(text, cause):
    with pytest.raises(RuzzleError, match=cause):
        read(text)


@pytest.mark.parametrize("title", ["Sudoku,,,,,,,,", "A,B,C,D,E,F,G,H,I", "No. 5"])
def test_a_sheet_may_have_a_heading(title):
    assert read(f"{title}\n{sheet()}")[0] == [MARKS]


def test_parse_wants_exactly_one():
    with pytest.raises(RuzzleError, match="2 puzzles"):
        Puzzle.parse(f"{MARKS}\n{FULL}")


@pytest.mark.parametrize("cell", [10, -1, "1", 1.5, None])
def test_rows_hold_only_digits(cell):
    with pytest.raises(RuzzleError, match="nine lists of nine"):
        Puzzle.from_rows([[cell] * 9] * 9)


def test_files_may_be_utf16_and_gzipped(tmp_path):
    (file := tmp_path / "p.gz").write_bytes(gzip.compress(sheet(between="\t").encode("utf-16")))
    assert read_puzzles(file) == [Puzzle(MARKS)]


@given(st.lists(st.text("123456789.", min_size=81, max_size=81), min_size=1, max_size=3))
def test_what_is_written_is_read_back(grids):
    puzzles = [*map(Puzzle, grids)]
    for write in str, Puzzle.drawn:
        assert parse_puzzles("\n".join(map(write, puzzles))) == puzzles
    assert [Puzzle.from_rows(puzzle.rows) for puzzle in puzzles] == puzzles


@given(st.sampled_from([*FORMS.values()]), st.integers(0, 200), st.integers(0, 9), st.text())
def test_damaged_text_gives_puzzles_or_a_refusal(text, at, lost, noise):
    with suppress(RuzzleError):
        assert read(text[:at] + noise + text[at + lost :])[0]
