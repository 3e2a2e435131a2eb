import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruzzle import RuzzleError
from ruzzle.companions.maze import Picture

pictures = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.text("a █", min_size=width, max_size=width), min_size=1, max_size=6)
)


def regions(rows):
    """Each cell's region, found by merging sets and not by any search."""
    region = {(r, c): {(r, c)} for r, row in enumerate(rows) for c in range(len(row))}
    for r, c in list(region):
        for down, across in (r + 1, c), (r, c + 1):
            if (down, across) in region and rows[down][across] == rows[r][c]:
                merged = region[r, c] | region[down, across]
                region.update(dict.fromkeys(merged, merged))
    return region


@given(pictures, st.sampled_from("ax "), st.data())
def test_a_click_paints_its_region_and_nothing_else(rows, colour, data):
    click, region = data.draw(st.sampled_from(list(regions(rows).items())))
    assert sorted(Picture(rows).region(click)) == sorted(region)
    assert list(Picture(rows).fill(click, colour).rows) == [
        "".join(colour if (r, c) in region else old for c, old in enumerate(row))
        for r, row in enumerate(rows)
    ]


@given(pictures)
def test_the_fewest_clicks_are_one_for_each_region(rows):
    assert list(Picture(rows).clicks()) == sorted(set(map(min, regions(rows).values())))


def test_cells_are_painted_right_down_left_up():
    order = [(1, 1), (1, 2), (2, 1), (1, 0), (0, 1)]
    assert list(Picture([".a.", "aaa", ".a."]).region((1, 1))) == order


def test_a_region_may_be_deeper_than_the_call_stack():
    assert Picture(["a" * 2000]).fill((0, 0), "b") == Picture(["b" * 2000])


@pytest.mark.parametrize(
    ("click", "colour", "cause"),
    [
        ((0, -1), "x", "off the edge"),
        ((0, 0), "red", "one character"),
        ((0, 0), "", "one character"),
        ((0, 0), "\n", "one character"),
    ],
)
def test_a_bad_click_is_refused(click, colour, cause):
    with pytest.raises(RuzzleError, match=cause):
        Picture(["aa"]).fill(click, colour)


@pytest.mark.parametrize(
    ("text", "rows", "note"),
    [
        ("\nab\r\nbe\u0301\r\n\r\n", ["ab", "bé"], ""),
        ("~~,~~\n~,~~~", ["~~,~~", "~,~~~"], ""),
        ("a b\nb", ["a b", "b  "], "filled out with spaces"),
        ("ab \nba ", ["ab ", "ba "], "blank row or column"),
        ('a;;b\n\n"b";a;a', ["a b", "baa"], "read as a spreadsheet"),
    ],
)
def test_reading_a_picture(text, rows, note):
    notes = []
    assert Picture.parse(text, on_note=notes.append) == Picture(rows)
    assert [note in said for said in notes] == [True] * bool(note)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("aa\na\naa", "line 2 has 1 cell"),
        ("aa\na\x1b", r"line 2: '\\x1b'"),
        ("a,b\nb,red\na,a", "line 2: the cell 'red'"),
    ],
)
def test_a_bad_picture_is_refused(text, cause):
    with pytest.raises(RuzzleError, match=cause):
        Picture.parse(text, on_note=lambda _: None)
