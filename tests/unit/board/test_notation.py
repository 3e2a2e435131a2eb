import gzip
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ruzzle import Grid, RuzzleError
from ruzzle.board import notation
from tests.arbitrary import TILES, grids

PERS = "pers/latg/sine/ters"


def read(text, **options):
    notes = []
    return str(Grid.parse(text, on_note=notes.append, **options)), notes


@pytest.mark.parametrize(
    "text",
    [
        "pers latg sine ters",
        "PERS,LATG,SINE,TERS",
        "pers/latg/sine/ters/",
        "```text\npers/latg/sine/ters\n```",
        "'pers/latg/sine/ters'",
        "p e r s l a t g s i n e t e r s",
        "pers\r\nlatg\r\nsine\r\nters\r\n",
        "\ufeff\n  P E R S  \n\n\tL A T G\nS\xa0I N E\nT E R S\n\n",
        "p\te\tr\ts\nl\ta\tt\tg\ns\ti\tn\te\nt\te\tr\ts",
        "sep=;\np;e;r;s;;\nl;a;t;g;;\ns;i;n;e;;\nt;e;r;s;;\n;;;;;",
        '"P","E","R","S"\n"L","A","T","G"\n"S","I","N","E"\n"T","E","R","S"',
        ",p,e,r,s\n,l,a,t,g\n,s,i,n,e\n,t,e,r,s",
        "| p | e | r | s |\n|---|---|---|---|\n| l | a | t | g |\n|s|i|n|e|\n|t|e|r|s|",
        "# Monday\n4 4\nP E R S\nL A T G\nS I N E\nT E R S",
        '[["p","e","r","s"],["l","a","t","g"],["s","i","n","e"],["t","e","r","s"]]',
        '["pers", "latg", "sine", "ters"]',
        '```json\n["pers", "latg", "sine", "ters"]\n```',
        "pers\nlatg\n\nsine\nters",
        '[{"board": "pers/latg/sine/ters", "words": 1, "total": 2}]',
    ],
)
def test_ordinary_forms_read_alike_and_without_remark(text):
    assert read(text) == (PERS, [])


@pytest.mark.parametrize(
    "title",
    ["My board", "Puzzle", "Game 1", "Daily board for Monday", "Board 25/12/2026", "c1,c2,c3,c4"],
)
@pytest.mark.parametrize(
    "board", [PERS, PERS.replace("/", "\n"), " ".join(PERS).replace("/", "\n")]
)
def test_a_title_is_skipped_with_a_note(title, board):
    assert read(f"{title}\n{board}") == (PERS, [f"skipped the title line {title!r}"])


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("ab", "ab/"),
        ("3x2\nabcdef", "abc/def"),
        ('["a", "b", "c", "d"]', "ab/cd"),
        ("Ab\ncd", "ab/cd"),
        ("a", "a/"),
        ("quit", "q(u)/it"),
        ("quite", "(qu)i/te"),
        ("qu/ab", "q(u)/ab"),
        ("QuA/QuB", "(qu)a/(qu)b"),
        ("Qu I T E", "(qu)i/te"),
        ("Qutl I / T Edw", "(qu):TLi/te:DW"),
        ("2 3\na b c\nd e f", "abc/def"),
        ("cafe\u0301", "ca/fe"),
        ("C:2L a:3l / t:2W s:3W", "c:DLa:TL/t:DWs:TW"),
        ("c:2La/ts", "c:DLa/ts"),
        ("Th E / A N", "(th)e/an"),
        ("ßa/bc", "(ss)a/bc"),
    ],
)
def test_the_edges_of_the_notation(text, board):
    assert read(text) == (board, [])


@pytest.mark.parametrize(
    ("text", "size", "board"),
    [
        ("abcd", "4x1", "abcd/"),
        ("perslatg sineters", "4x4", PERS),
        ("abcd", "1x4", "a/b/c/d"),
        ("a b c d e f", (3, 2), "abc/def"),
    ],
)
def test_a_stated_size_wins(text, size, board):
    assert read(text, size=size) == (board, [])


def test_a_tile_that_may_be_a_slip_is_pointed_out():
    assert read("p e r s\ns i ne e") == ("pers/si(ne)e", ["'ne' was read as a single tile, Ne"])


@pytest.mark.parametrize(
    ("text", "message", "size", "board"),
    [
        ("qua/qub", "one tile or two", "2x2", "(qu)a/(qu)b"),
        ("qua/qub", "one tile or two", "3x2", "q(u)a/q(u)b"),
        ("ab\ncd\n\nef\ngh", "several boards or one.* `ruzzle score`", "2x4", "ab/cd/ef/gh"),
        ("qu\ncd\n\nef\ngh", "several boards or one", "2x4", "q(u)/cd/ef/gh"),
        ("abcdefghi\nihgfedcba", "several boards or one", "9x2", "abcdefghi/ihgfedcba"),
        ("TOP\nABC\nDEF\nGHI", "a title or a row", "3x3", "abc/def/ghi"),
        ("TOP\nABC\nDEF\nGHI", "a title or a row", "3x4", "top/abc/def/ghi"),
        ("Top\nabc/def", "a title or a row", "3x2", "abc/def"),
        ("Top\nA B C\nD E F", "a title or a row", "3x2", "abc/def"),
        ("MdA_\nI_St", "a bonus or a tile", "4x2", "mda./i.st"),
    ],
)
def test_a_board_with_two_readings_is_refused_until_its_size_is_given(text, message, size, board):
    with pytest.raises(RuzzleError, match=message) as refusal:
        read(text)
    assert "--size" in str(refusal.value)
    assert read(text, size=size)[0] == board


@pytest.mark.parametrize("size", ["9x2", "16x3", "4x5", "5x6", "1x3", "9x9"])
def test_a_printed_board_of_a_doubtful_shape_reads_back(size):
    grid = Grid.random(size, seed=1)
    assert read(notation.on_several_lines(grid.rows, {})) == (str(grid), [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ("abc", "3 tiles do not make a square"),
        ("pers latg sine ter", "row 4 has 3 tiles, but row 1 has 4"),
        ("per\nlatg\nsine\nters", "row 1 has 3 tiles, but row 2 has 4"),
        ("Board\npers\nlatg\nsine\nters", "row 1 has 5 tiles"),
        ("persxx\nlatg\nsine\nters", "row 1 has 6 tiles"),
        ("pe3s\nlatg\nsine\nters", "row 1: '3' is not a letter"),
        ("p e r\nl a t g\ns i n e", "row 1 has 3 tiles"),
        ("a,b,Remarks\nc,d,e", "long for a tile"),
        ('[["a", "b"],\n["c", "d"],]', "not valid JSON at line 2"),
        ('// Monday\n["ab", "cd"]', "not valid JSON at line 1, column 1"),
        ('{"board": ["ab"], "bonuses": [{"cell": [0, 0], "bonus": "TL."}]}', "the bonus 'TL.'"),
        ('{"board": ["ab"], "bonuses": [{"cell": [0, 2], "bonus": "TL"}]}', r"at '\[0, 2\]'"),
        ('[["a", 1]]', "JSON must hold one board"),
        ('{"board": ["ab", "cd"], "bonuses": [{"cell": [2, 0], "bonus": "TW"}]}', "on its tiles"),
        ('{"board": ["ab", "cd"], "bonuses": [{"cell": ["0", "0"], "bonus": "TW"}]}', "JSON"),
        ("pers latg\nsine ters", "could be a row or a tile"),
        ('{"board": ["ab", "cd"], "multipliers": [1]}', "the key 'multipliers' is unknown"),
        ("Game\npers\nlatg\nsine\nters", "could be a title or a row"),
        ("\ta\tb\n\tc\td\ne\tf\t", "write . for a hole"),
        ("# a b\nc d e\nf g h", "write . for a hole"),
        ("Pers latg sine ters.", "counts, as a hole"),
        ("ab//cd", "row 2 has 0 tiles"),
        ("a,,b\nc,d,e", "write . for a hole"),
        ("a:xx b/c d", "':xx' is not a bonus"),
        (".:dw b/c d", "hole cannot have a bonus"),
        ("pers/la tg/sine/ters", "row 2: the space in 'la tg'"),
        ("A B C\nD U/M F\nG H I", "'U/M' is a kind of tile that ruzzle does not play"),
        ("A B / U/M F", "'U/M' is a kind"),
        ("ab/(u/m)f", "'u/m' is a kind"),
        ("A -ER / C D", "'-ER' is a kind"),
        ("(sub-)a/cd", "'sub-' is a kind"),
        ("A:4L B / C D", "'A:4L' is a kind"),
        ("(ab/cd", r"'\(' is not a letter"),
        ("ququ/abc", "which qu"),
        ("3 2\na b c\nd e f", "not 2x3"),
        ("ab/cd\nef/gh", "several lines hold a whole board"),
        ("a" * 101 + "/", "limit of 100x100"),
        ("a" * 101**2, "limit of 100x100"),
        ("a\x1b[2J/bc", r"'\\x1b' is not a letter"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_could_be_misread_is_refused(text, message):
    with pytest.raises(RuzzleError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("size", "message"),
    [("3x2", "needs 3"), ("4x1", "has 2 rows"), ("0x4", "empty"), ("big", "not a size")],
)
def test_a_size_that_the_board_contradicts_is_refused(size, message):
    with pytest.raises(RuzzleError, match=message):
        read("ab/cd", size=size)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_reads_alike_however_it_was_saved(tmp_path, encoding, pack):
    (tmp_path / "b").write_bytes(pack("C A\r\nF È\r\n".encode(encoding)))
    assert str(Grid.from_file(tmp_path / "b", on_note=lambda _: None)) == "ca/fe"


@settings(max_examples=200)
@given(grids([*TILES, "ing", "atl", "dw"], side=4, bonuses=True))
def test_every_board_printed_reads_back_the_same(grid):
    for text in str(grid), notation.on_several_lines(grid.rows, grid.bonuses):
        assert read(text) == (str(grid), [])
        assert Grid.parse(text) == grid


@settings(max_examples=300)
@given(st.text() | st.text("aQu4 /\n,:.()tl\"'[]{}\t|#"), st.sampled_from([None, "2x2"]))
def test_any_text_is_a_board_or_our_own_error(text, size):
    with suppress(RuzzleError):
        board, _ = read(text, size=size)
        assert read(board)[0] == board


def test_a_bonus_in_json_is_spelt_as_freely_as_one_on_a_tile():
    text = '{"board": ["ab", "cd"], "bonuses": [{"cell": [1, 0], "bonus": " 3l "}]}'
    assert read(text) == ("ab/c:TLd", [])


def test_a_turkish_board_is_printed_with_its_own_capitals():
    grid = Grid.parse("ıi/kl", language="tr")
    assert notation.on_several_lines(grid.rows, grid.bonuses, "tr") == "I İ\nK L"
    assert Grid.parse("I İ\nK L", language="tr") == grid


def test_a_stated_size_settles_whether_a_line_is_a_title():
    assert read("Game\npers\nlatg\nsine\nters", size="4x4")[0] == PERS
    assert read("Game\npers\nlatg\nsine\nters", size="4x5")[0] == f"game/{PERS}"
