from ruzzle.dojo.room.cards import _gist


def test_a_card_leaves_out_a_drawing_and_the_sentence_that_leads_to_it():
    why = "missing:    'ab'\n\n'ab' is on the grid. The numbers show its path:\n\n    a1 b2"
    assert _gist({"why": why, "colour": "red"}) == "missing: 'ab' · 'ab' is on the grid."
