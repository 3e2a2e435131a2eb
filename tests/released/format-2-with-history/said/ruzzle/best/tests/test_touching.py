from touching import touch


def test_neighbours_touch():
    assert touch(0, 1)
