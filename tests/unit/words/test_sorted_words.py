from hypothesis import given
from hypothesis import strategies as st

from ruzzle.words.sorted_words import SortedWords

texts = st.text("abя'", min_size=1, max_size=3)


@given(st.sets(texts).map(sorted), st.lists(texts), st.booleans())
def test_a_shortlist_is_always_the_words_that_begin_so(words, beginnings, as_text):
    kept = SortedWords("".join(f"{word}\n" for word in words) if as_text else words)
    for beginning in beginnings * 2:
        right = tuple(word for word in words if word.startswith(beginning))
        shortlist = kept.shortlist(beginning)
        assert (shortlist.count, shortlist.first) == (len(right), min(right, default=None))
        assert shortlist.all == right
        assert kept.all == tuple(words)
