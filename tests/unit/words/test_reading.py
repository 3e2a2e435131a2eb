import gzip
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
        gzip.compress(b"cat\ndog\nbird"),
        '"cat",,\n"dog",,\n"bird",,\n,,\n',
        "cat, dog, bird",
        "cat;dog;bird",
        "cat dog bird",
        "cat, dog,\nbird",
        "cat; dog, bird",
        "CAT dog bird",
        "cat\tdog\tbird\ndog",
        "CAT\ta feline, small\nDOG\ta canine\nBIRD\tflier",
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
            "Collins Words (2019), with definitions\n\nCAT\ta feline\nDOG\ta pet\nBIRD\tflier",
            "title",
        ),
        ("Official word list\nCAT small feline\nDOG a pet\nBIRD a flier", "title"),
        ("OFFICIAL WORD LIST\n\nCAT small feline\nDOG a pet\nBIRD a flier", "title"),
        ("Frequency list\ncat 12\ndog 7\nbird 1", "title"),
        ("cat,1\ndog,2\nbird,3\nTotal,6", "last line"),
        ("Tier,Anzahl\ncat,1\ndog,2\nbird,3", "title"),
        ("cat, dog, bird, and fish", "1 with a space ('and fish')"),
        ("ice cream, cat, dog, bird", "1 with a space"),
        ("cat\tfeline\ndog\tcanine\nbird\tflier", "first column"),
        ("cat x-ray\ndog fish\nbird cow", "first column"),
        ("word,kind\ncat,noun\ndog,noun\nbird,noun", "for a heading"),
        ('{"language": "en", "list": ["cat", "dog", "bird"]}', "under 'list'"),
        ('{"cat": ["feline"], "dog": [], "bird": []}', "keys"),
        ("3\ncat/SM\ndog/SM\nbird", "stems"),
        ("cat,noun\ndog,noun\nbird,noun", "first column"),
        ("cat,pet\ndog,\nbird,", "first column"),
        ("CAT a small pet [n -S]\nDOG\nBIRD", "first word of 1 line"),
        ("CAT small, furry\nDOG a pet, loyal\nBIRD\nBIRD", "first word of 2 lines"),
        ("CAT\xa0a\xa0pet\nDOG\nBIRD", "first word"),
        ("cat: small, furry\ndog: big, loyal\nbird\nbird", "first word"),
        ('cat,"purrs; hunts"\ndog,"barks; digs"\nbird,', "first column"),
        ("cat 12\ndog\nbird", "first word"),
        ("cat,12\ndog\nbird", "first word"),
        ("cat\ta pet\ndog\nbird", "first word"),
        ("cat: an animal\ndog: a pet, loyal\nbird - a flier", "first word of 3 lines"),
        ("Source: the web\ncat\ndog\nbird", "1 with a space"),
        ("CAT\nICE CREAM\nDOG\nBIRD", "1 with a space"),
        ("term,translation,topic\ncat,gatto,pets\ndog,cane,pets\nbird,uccello,sky", "'term'"),
        ("pos\tform\tcount\nnoun\tcat\t4\nverb\tdog\t3\nnoun\tbird\t1", "'form'"),
        ("cat\tnoun\t4\ndog\tverb\t3\nbird\tnoun\t1", "starts with 'cat'"),
        ('{"data": {"words": ["cat", "dog", "bird"]}, "status": "ok"}', "'data.words'"),
        ("3\ncat po:noun\ndog/S\nbird  st:bird", "no .aff file"),
        ("cat\nice cream\ndog\nx-ray\ndon't\nb2b\nbird", "skipped 4 entries"),
    ],
    ids=ascii,
)
def test_what_is_left_out_is_pointed_out_once(read, content, note):
    words, [said] = read(content)
    assert words == ANIMALS
    assert note in said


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
        (TABLE, 3, "pets sport"),
        (TABLE, "all", "cane cat dog gatto pets run sport term topic translation"),
        ("My list\nEnglisch;Deutsch\ncat;Katze", "deutsch", "katze"),
        ("cat,gatto,pets\nrun,correre,sport", "2", "correre gatto"),
        ("cat dog\nbird fish", 1, "bird cat"),
        ("cat dog\nbird fish", "all", "bird cat dog fish"),
        ("cat a pet\ndog\nhen\ncow", 1, "cat cow dog hen"),
        ("cat,pet\ndog\nhen\ncow", 1, "cat cow dog hen"),
        ("animal\ncat", "animal", "cat"),
        ('[{"en": "cat", "it": "gatto"}]', "it", "gatto"),
        ('{"en": ["cat"], "it": ["gatto"]}', "it", "gatto"),
    ],
    ids=ascii,
)
def test_a_chosen_column_is_read_without_remark(read, content, column, words):
    assert read(content, column=column) == (words.split(), [])


def test_a_block_of_words_says_that_every_cell_was_taken(read):
    words, [note] = read("cat,gatto,pets\nrun,correre,sport")
    assert len(words) == 6
    assert "every cell as a word; --column" in note


MANY = [first + second for first in "abcdefghij" for second in "klmnopqrst"]


@pytest.mark.parametrize(("lost", "warned"), [(3, False), (4, True)])
def test_a_list_that_loses_more_than_3_in_100_says_so_with_the_cure(read, lost, warned):
    _, [note] = read("\n".join(MANY[lost:] + [f"{word} and more" for word in MANY[:lost]]))
    assert ("WARNING: 4% of the list is lost" in note) is ("--column 1" in note) is warned


def test_a_table_is_not_told_to_pick_the_column_that_it_has(read):
    _, [note] = read("word,count\ncat,12\nguinea pig,1")
    assert note.endswith("if the words are in another column, --column picks it")


def test_names_that_were_dropped_on_request_are_no_loss(read):
    assert "WARNING" not in read("Aaron\ncat", names=False)[1][0]


def test_folding_that_merges_many_words_is_pointed_out(read):
    assert read("har\nhär\nhår\nHÄR", language="sv") == (["har", "här", "hår"], [])
    words, [note] = read("har\nhär\nhår")
    assert words == ["har"]
    assert "made 2 words the same as another, such as 'här' and 'har'; --language" in note
    assert read("\n".join([*MANY, "cafe", "café"]))[1] == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_mac_roman_is_said_to_look_wrong(read, language):
    content = "Bär, schön".encode("mac-roman")
    assert "'BŠr' looks wrong; try --encoding mac-roman" in read(content, language=language)[1][0]
    assert read(content, language="de", encoding="mac-roman") == (["bär", "schön"], [])


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2"])
def test_any_language_is_read_in_its_own_code_page(read, encoding):
    assert read("mąka\nśnieg\nwąż".encode(encoding), language="pl")[0] == ["mąka", "wąż", "śnieg"]


def test_names_are_words_unless_dropped(read):
    assert read("Aaron\ncat\nDOG")[0] == ["aaron", "cat", "dog"]
    assert read("Aaron\nMcDonald\nNASA\ncat\ndog", names=False)[0] == ["cat", "dog"]
    assert read("Aaron\nCAT\nDOG", names=False)[0] == ["cat", "dog"]


@pytest.mark.parametrize(
    "content",
    ["term,team,meat\nmate,tame,tea", "cat, dog, cow\nscore, word, rose\npig, hen, fox"],
)
def test_an_everyday_word_is_no_heading(read, content):
    assert read(content)[0] == sorted(content.replace(",", " ").split())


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
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_cyrillic_code_page_is_told_by_which_looks_like_words(read, encoding, case):
    words, [note] = read(case("\n".join(RUSSIAN)).encode(encoding), language="ru")
    assert words == RUSSIAN
    assert encoding in note


def test_a_named_encoding_decides(read):
    assert read("\n".join(RUSSIAN).encode("cp866"), encoding="cp866") == (RUSSIAN, [])


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "no words"),
        ("12\n34\n", {}, "no words"),
        (b"\x7fELF\0\0\0\1\2\3", {}, "binary"),
        (b"PK\x03\x04", {}, "save it as text"),
        (gzip.compress(b"cat\n" * 99)[:-9], {}, "damaged gzip"),
        ('["cat", ', {}, "JSON"),
        ('[{"name": "cat"}]', {}, "array of strings"),
        ("cat dog\nbird fish", {}, "cannot tell"),
        ('{"data": {"cat": 1}, "status": "ok"}', {}, "which part"),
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
