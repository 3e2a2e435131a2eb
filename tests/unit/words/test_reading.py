import gzip
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ruzzle import RuzzleError, WordSet
from ruzzle.text import files
from ruzzle.words import entries, reading

pytestmark = pytest.mark.file

ANIMALS = ["bird", "cat", "dog"]
RUSSIAN = ["вода", "дом", "мой", "река", "стол"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")

    def read(content, name="list.txt", **options):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        notes = []
        return list(WordSet.from_file(folder / name, on_note=notes.append, **options)), notes

    return read


@pytest.mark.parametrize(
    "content",
    [
        "cat\r\ndog\r\nbird\r\n",
        "cat\rdog\rbird",
        "\ufeffCAT\nDOG\nBIRD\n\x1a",
        "# pets\n\ncat\n\n  dog\t\nbird\n",
        "cat\ndog\nbird".encode("utf-16"),
        "cat\ndog\nbird".encode("utf-16-be"),
        gzip.compress(b"cat\ndog\nbird", mtime=0),
        '"cat",,\n"dog",,\n"bird",,\n,,\n',
        "cat, dog, bird",
        "cat;dog;bird",
        "cat dog bird",
        "cat, dog,\nbird",
        "cat; dog, bird",
        "CAT dog bird",
        "CAT\ta feline, small\nDOG\ta canine\nBIRD\ta flier",
        "CAT small, furry feline\nDOG a canine, loyal\nBIRD a flier",
        "cat 122\ndog 7\nbird 1",
        "2501974 CAT\n17 DOG\n3 BIRD",
        "cat,122\ndog,7\nbird,1",
        "word,count\ncat,122\ndog,7\nbird,1",
        'Rank;Word;Freq\n1;cat;"1,5"\n2;dog;0,7\n3;bird;0,1',
        "Pets\n\nkind,word,count\nnoun,cat,1\nnoun,dog,2\nnoun,bird,3",
        'word,definition\ncat,"small,\nfurry"\ndog,loyal\nbird,flier',
        "3\ncat\ndog\nbird",
        "cat,n/a\ndog,７\nbird,1",
        "cat,NaN\ndog,7\nbird,1",
        "cat,\ndog,7\nbird,1",
        '```json\n// pets\n["cat", "dog", "bird"]\n```',
        '["cat", "dog", "bird"]',
        "['cat', 'dog',\n 'bird']",
        "'cat', 'dog', 'bird'",
        "word,definition\ncat,a pet\ndog,\nbird,",
        "word\tdefinition\ncat\ta pet\ndog\t\nbird\t",
        "definition,word\na small pet,cat\na big pet,dog\nit flies,bird",
        "Pets\ndefinition,word\na small pet,cat\na big pet,dog\nit flies,bird",
        'word,definition\ncat,"purrs; hunts"\ndog,"barks; digs"\nbird,',
        "word,definition\ncat,pet\ndog\nbird\nbird",
        "word,kind\ncat,noun\ndog,noun\nbird,noun",
        "CAT a small pet [n -S]\nDOG\nBIRD",
        "CAT\xa0a\xa0pet\nDOG\nBIRD",
        "cat 12\ndog\nbird",
        "cat,12\ndog\nbird",
        "cat\ta pet\ndog\nbird",
        "cat: an animal\ndog: a pet, loyal\nbird - a flier",
        "1. cat\n2. dog\n3. bird",
        "- cat\n- dog\n- bird",
        "cat\n\ndog\nbird",
        "CAT\n\nDOG\n\nBIRD",
        "| word | count |\n|---|---|\n| cat | 1 |\n| dog | 2 |\n| bird | 3 |",
        "cat\t6\tvalid\ndog\t6\tvalid\nbird\t0\tnot in the word list",
        '{"cat": 1, "dog": 1, "bird": 1}',
        '{"words": [{"word": "cat"}, {"word": "dog"}, {"word": "bird"}]}',
    ],
    ids=ascii,
)
def test_ordinary_forms_read_alike_and_without_remark(read, content):
    assert read(content) == (ANIMALS, [])


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (
            "Collins Words (2019), with definitions\n\nCAT\ta feline\nDOG\ta pet\nBIRD\ta flier",
            "title",
        ),
        ("Official word list\nCAT small feline\nDOG a pet\nBIRD a flier", "title"),
        ("OFFICIAL WORD LIST\n\nCAT small feline\nDOG a pet\nBIRD a flier", "title"),
        ("Frequency list\ncat 12\ndog 7\nbird 1", "title"),
        ("cat,1\ndog,2\nbird,3\nTotal,6", "last line"),
        ("Tier,Anzahl\ncat,1\ndog,2\nbird,3", "title"),
        ("cat, dog, bird, and fish", "1 with a space ('and fish')"),
        ("ice cream, cat, dog, bird", "1 with a space"),
        ("Animals\n\ncat\ndog\nbird", "title line 'Animals'"),
        ("Animals,,\n,,\ncat,,\ndog,,\nbird,,", "title"),
        ("Animals\n=======\ncat\ndog\nbird", "title"),
        ("cat\ndog\nFliers:\nbird", "1 with another sign"),
        ("Word\ncat\ndog\nbird", "title"),
        ("My pets\ncat, dog, bird", "title"),
        ("term,definition\ncat,a pet\ndog,a pet\nbird,a flier", "title"),
        ("3\ncat/SM\ndog/SM\nbird", "stems"),
        ("cat,pet\ndog,\nbird,", "left out column 2, with words such as 'pet'"),
        ("Source: the web\ncat\ndog\nbird", "title"),
        ("cat\nhen,gallina\ndog\nbird", "1 with another sign"),
        ("CAT\nICE CREAM\nDOG\nBIRD", "1 with a space"),
        ("3\ncat po:noun\ndog/S\nbird  st:bird", "no .aff file"),
        ("cat\nice cream\ndog\nx-ray\ndon't\nb2b\nbird", "skipped 4 entries"),
    ],
    ids=ascii,
)
def test_what_is_left_out_is_pointed_out_once(read, content, note):
    words, [said] = read(content)
    assert words == ANIMALS
    assert note in said


def test_each_part_of_a_list_may_have_a_title(read):
    words, notes = read("Pets\n\ncat\ndog\n\nFliers\n\nbird")
    assert words == ANIMALS
    assert "such as 'Fliers'" in notes[1]


def test_a_lone_heading_is_one_only_in_a_spreadsheet(read):
    assert read("word\ncat", "list.csv")[0] == ["cat"]
    assert read("My own list\nword\ncat\nwords", "list.csv")[0] == ["cat", "words"]
    assert read("word\ncat", "list.txt")[0] == ["cat", "word"]


def test_a_word_called_word_is_no_heading_in_a_frequency_list(read):
    assert read("word,9\ncat,3")[0] == ["cat", "word"]


TABLE = "term,translation,topic\ncat,gatto,pets\nrun,,sport\ndog,cane"


@pytest.mark.parametrize(
    ("content", "column", "words"),
    [
        (TABLE, "Translation", "cane gatto"),
        (TABLE.replace("term", "word"), 3, "pets sport"),
        (TABLE, "all", "cane cat dog gatto pets run sport term topic translation"),
        ("My list\nEnglisch;Deutsch\ncat;Katze", "deutsch", "katze"),
        ("cat,gatto,pets\nrun,correre,sport", "2", "correre gatto"),
        ("cat dog\nbird fish", 1, "bird cat"),
        ("cat dog\nbird fish", "all", "bird cat dog fish"),
        ("cat a pet\ndog\nhen\ncow", 1, "cat cow dog hen"),
        ("cat,pet\ndog\nhen\ncow", 1, "cat cow dog hen"),
        ("cat (n)\tgatto\ndog (n)\tcane", 3, "cane gatto"),
        ("animal\ncat", "animal", "cat"),
        ('[{"en": "cat", "it": "gatto"}]', "it", "gatto"),
        ('{"en": ["cat"], "it": ["gatto"]}', "it", "gatto"),
        ('{"data": {"words": ["cat"]}, "status": "ok"}', "data.words", "cat"),
        ('{"cat": ["feline"], "dog": []}', 1, "cat dog"),
        ("Pets: cat, dog\nFarm: cow, pig", 2, "cat cow dog pig"),
        ("Pets: cat, dog\nFarm: cow, pig", "all", "cat cow dog farm pets pig"),
        ("der Hund, dog\ndie Katze, cat", 2, "cat dog"),
        ("TIERE\n\nHUND\nKATZE", "TIERE", "hund katze"),
        ("AAL\n\nHUND\nKATZE", 1, "aal hund katze"),
    ],
    ids=ascii,
)
def test_a_chosen_column_is_read_without_remark(read, content, column, words):
    assert read(content, column=column) == (words.split(), [])


@pytest.mark.parametrize(
    ("content", "readings"),
    [
        ("cat, gatto\ndog, cane", r"column 1 \('cat'\) or 2 \('gatto'\)"),
        ("English,Italian,German\ncat,gatto,Katze\ndog,cane,Hund", "column 1 .* or 2"),
        ("der Hund, dog\ndie Katze, cat", r"column 1 \('der Hund'\) or 2 \('dog'\)"),
        ("der Hund\ndie Katze", "column 1 .* or 2"),
        ("Pets: cat, dog\nFarm: cow, pig", r"column 1 \('Pets'\) or 2 \('cat, dog'\)"),
        ("Pets: cat, dog", "column 1 .* or 2"),
        ("cat\tfeline\ndog\tcanine\nbird\tflier", "column 1 .* or 2"),
        ("cat\tdog\tbird\ndog", "column 1 .* or 2"),
        ("cat x-ray\ndog fish\nbird cow", "column 1 .* or 2"),
        ("cat,noun\ndog,noun\nbird,noun", "column 1 .* or 2"),
        ('cat,"purrs; hunts"\ndog,"barks; digs"\nbird,', "column 1 .* or 2"),
        ("term,translation,topic\ncat,gatto,pets\ndog,cane,pets", "column 1 .* or 2"),
        ("pos\tform\tcount\nnoun\tcat\t4\nverb\tdog\t3", "column 1 .* or 2"),
        ("1,cat,gatto\n2,dog,cane", "column 2 .* or 3"),
        ("term,team,meat\nmate,tame,tea", "column 1 .* or 2"),
        ("cat, dog, cow\nscore, word, rose\npig, hen, fox", "column 1 .* or 2"),
        ("TIERE\n\nHUND\nKATZE", "a title or a word"),
        ("English,Notes\nCat,a pet\nDog,a pet", "a title or a word"),
        ("Tiere\nHund,1\nKatze,2", "a title or a word"),
        ('{"language": "en", "list": ["cat", "dog"]}', "keys, or under one such as 'list'"),
        ('{"cat": ["feline"], "dog": []}', "keys, or under"),
        ('{"data": {"words": ["cat"]}, "status": "ok"}', "keys, or under"),
    ],
    ids=ascii,
)
def test_a_file_with_two_readings_is_refused_naming_both_and_the_option(read, content, readings):
    with pytest.raises(RuzzleError, match=f"{readings}.*; give --column"):
        read(content)


MANY = [first + second for first in "abcdefghij" for second in "klmnopqrst"]


@pytest.mark.parametrize(("lost", "warned"), [(3, False), (4, True)])
def test_a_list_that_loses_more_than_3_in_100_says_so_with_the_cure(read, lost, warned):
    _, [note] = read("\n".join(MANY[lost:] + [f"{word} and more" for word in MANY[:lost]]))
    assert ("WARNING: 4% of the list is lost" in note) is ("--column 1" in note) is warned


def test_names_that_were_dropped_on_request_are_no_loss(read):
    assert "WARNING" not in read("Aaron\ncat", names=False)[1][0]


def test_folding_that_merges_many_words_is_pointed_out(read):
    assert read("har\nhär\nhår\nHÄR", language="sv") == (["har", "här", "hår"], [])
    words, [note] = read("har\nhär\nhår")
    assert words == ["har"]
    assert "made 2 words the same as another, such as 'här' and 'har'; --language" in note
    assert read("\n".join([*MANY, "cafe", "café"]))[1] == []


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_german_is_read_as_windows_a_mac_or_dos_saved_it(read, encoding):
    words, [note] = read("Bär\nschön".encode(encoding), language="de")
    assert words == ["bär", "schön"]
    assert f"read as {encoding}" in note


def test_capitals_are_read_in_the_western_windows_page(read):
    assert read("FÜR\nKÄSE\nLÖWE".encode("cp1252"), language="de")[0] == ["für", "käse", "löwe"]


@pytest.mark.parametrize(
    ("text", "language", "encoding"),
    [
        ("КОТ\nДОМ", "ru", "cp1251"),
        ("КОТ\nДОМ", "ru", "koi8-r"),
        ("FÜR\nKÄSE\nLÖWE", "de", "cp850"),
        ("MÈRE\nTRÈS", "fr", "mac-roman"),
        ("CAFFÈ\nCASA", "it", "mac-roman"),
        ("SEGÚN\nMÚSICA", "es", "cp850"),
    ],
)
def test_capitals_that_chardet_misjudges_need_their_encoding_named(read, text, language, encoding):
    with pytest.raises(RuzzleError, match=f"could be .*{encoding}.*; give --encoding"):
        read(text.encode(encoding), language=language)
    words, _ = read(text.encode(encoding), language=language, encoding=encoding)
    assert words == list(WordSet(text.split(), language=language))


def test_utf_8_needs_no_chardet(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert read("\ufeffcafé\ncat") == (["cafe", "cat"], [])


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2"])
def test_any_language_is_read_in_its_own_code_page(read, encoding):
    assert read("mąka\nśnieg\nwąż".encode(encoding), language="pl")[0] == ["mąka", "wąż", "śnieg"]


def test_names_are_words_unless_dropped(read):
    assert read("Aaron\ncat\nDOG")[0] == ["aaron", "cat", "dog"]
    assert read("Aaron\nMcDonald\nNASA\ncat\ndog", names=False)[0] == ["cat", "dog"]
    assert read("Aaron\nCAT\nDOG", names=False)[0] == ["cat", "dog"]


def test_a_few_letters_are_read_in_the_usual_code_page(read):
    assert read("чай\nшум".encode("cp1251"), language="ru")[0] == ["чай", "шум"]
    assert read("été".encode("cp1252"), language="fr")[0] == ["ete"]


def test_a_byte_order_mark_outranks_the_encoding_named_for_another_file(read):
    assert read("café".encode("utf-16"), encoding="cp1251") == (["cafe"], [])


def test_latin_1_is_read_with_a_note(read):
    words, [note] = read("mère\ncafé".encode("latin-1"), language="fr")
    assert words == ["cafe", "mere"]
    assert "cp1252" in note


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
@pytest.mark.parametrize("listed", [RUSSIAN, ["кот", "дом"]])
def test_a_cyrillic_list_is_read_in_either_code_page(read, encoding, listed):
    words, [note] = read("\n".join(listed).encode(encoding), language="ru")
    assert words == sorted(listed)
    assert encoding in note


def test_a_named_encoding_decides(read):
    assert read("\n".join(RUSSIAN).encode("cp866"), encoding="cp866") == (RUSSIAN, [])


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "no words"),
        ("12\n34\n", {}, "no words"),
        (b"\x7fELF\0\0\0\1\2\3", {}, "binary"),
        (b"PK\x03\x04\x14\0\0\0\x08", {}, "save it as text"),
        (gzip.compress(b"cat\n" * 99, mtime=0)[:-9], {}, "damaged gzip"),
        ('["cat", ', {}, "JSON"),
        ('[{"name": "cat"}]', {}, "array of strings"),
        ("word,count\n", {}, "no words"),
        ('{"cat": 1}', {"column": "list"}, "no array or object under 'list'"),
        ("word,count\ncat,1", {"column": "term"}, "no column is headed 'term'.* 'word', 'count'"),
        ("cat,1\ndog,2", {"column": 3}, "no column 3: it has 2"),
        ("cat,1\ndog,2", {"column": 0}, "no column 0"),
        ("\n".join(RUSSIAN).encode("cp1251"), {}, "does not look like English"),
        ("mère\ncafé".encode("latin-1"), {"language": "ru"}, "does not look like Russian"),
        (b"caf\xe9", {"encoding": "utf-8"}, "not text in utf-8"),
        ("cat", {"encoding": "rot13"}, "unknown encoding"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(read, content, options, message):
    with pytest.raises(RuzzleError, match=f"list.txt: .*{message}"):
        read(content, **options)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_over_the_size_limit_is_refused(read, monkeypatch, pack):
    monkeypatch.setattr(reading, "MAX_BYTES", 1 << 20)
    assert read(pack(b"a" + b"\n" * ((1 << 20) - 1)))[0] == ["a"]
    with pytest.raises(RuzzleError, match="limit of 1 MB"):
        read(pack(b"a" + b"\n" * (1 << 20)))


def test_a_file_of_endless_blank_lines_is_refused_unread(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_LINES", 1000)
    with pytest.raises(RuzzleError, match="limit of 1,000 lines"):
        read(gzip.compress(b"cat" + b"\r\n" * 1001))


def test_too_many_words_are_refused(read, monkeypatch):
    monkeypatch.setattr(entries, "MAX_WORDS", 2)
    with pytest.raises(RuzzleError, match="limit of 2 words"):
        read("cat\ndog\nbird")


@settings(max_examples=300)
@given(content=st.binary() | st.text('ab1 ,;|\t\n"#/[]{}:word'))
def test_any_file_is_words_or_our_own_error(read, content):
    with suppress(RuzzleError):
        words, _ = read(content)
        assert words
        assert all(word.isalpha() for word in words)
