import pickle
from copy import copy

import pytest

from ruzzle import RuzzleError, RuzzleWarning, WordSet


@pytest.mark.basic
class TestBasic:
    def test_a_new_set_is_empty(self):
        words = WordSet()
        assert (len(words), words.longest, "a" in words) == (0, 0, False)

    def test_words_are_trimmed_folded_sorted_and_kept_once(self):
        assert list(WordSet([" Dog\n", "cat", "DOG", "", "Café"])) == ["cafe", "cat", "dog"]

    def test_a_word_is_looked_up_as_it_would_be_stored(self):
        words = WordSet(["café"])
        assert all(word in words for word in ("cafe", "CAFÉ", " cafe "))
        assert not any(word in words for word in ("caf", "cafes", "", None))

    def test_adding_a_word(self):
        words = WordSet(["ant", "dog"])
        assert "cat" not in words
        words.add("Cat")
        words.add("dog")
        assert "cat" in words
        assert list(words) == ["ant", "cat", "dog"]

    def test_adding_a_list(self):
        words = WordSet(["cat"])
        words.update(["DOG", "cat"])
        words.update(WordSet(["ant"]))
        assert list(words) == ["ant", "cat", "dog"]

    def test_subtracting_a_list(self):
        words = WordSet(["cat", "dog"])
        words.subtract(["CAT", "emu"])
        assert words == WordSet(["dog"])

    def test_keeping_the_short_words(self):
        words = WordSet(["at", "cat", "cats"])
        assert (list(words.up_to(3)), words.longest) == (["at", "cat"], 4)

    def test_what_no_tiles_could_spell_is_skipped_and_counted(self):
        with pytest.warns(RuzzleWarning, match="2 entries: 1 with a hyphen .*x-ray.*1 longer"):
            assert list(WordSet(["x-ray", "a" * 100, "a" * 101])) == ["a" * 100]

    def test_one_string_is_not_taken_for_a_list_of_letters(self):
        with pytest.raises(RuzzleError, match="not one string"):
            WordSet("cat")

    def test_a_copy_is_its_own(self):
        words = WordSet(["año"], language="es")
        for twin in copy(words), pickle.loads(pickle.dumps(words)):
            twin.add("ñu")
            assert (list(twin), list(words)) == (["año", "ñu"], ["año"])


@pytest.mark.file
class TestFile:
    def test_a_file_has_one_word_a_line(self, tmp_path):
        (tmp_path / "w.txt").write_text("Dog\n  cat \n\ndog\n")
        assert list(WordSet.from_file(tmp_path / "w.txt")) == ["cat", "dog"]

    def test_a_missing_file_is_named(self, tmp_path):
        with pytest.raises(RuzzleError, match=r"absent\.txt: no such file"):
            WordSet.from_file(tmp_path / "absent.txt")

    def test_a_folder_is_not_a_file(self, tmp_path):
        with pytest.raises(RuzzleError, match=tmp_path.name):
            WordSet.from_file(tmp_path)

    def test_english_and_italian_are_bundled(self):
        assert "email" in WordSet.bundled("en")
        assert "perché" in WordSet.bundled("it")

    def test_another_language_says_how_to_supply_a_list(self):
        with pytest.raises(RuzzleError, match="no Ukrainian word list is bundled; supply one"):
            WordSet.bundled("uk")
