"""Choose the code page of a file that is not Unicode.

A code page is an old encoding with one byte for each letter. Nothing in such a file says which
page it is in, so the same bytes have a reading in each of the language's pages. A file with one
reading that suits the language is read that way. A file with two is refused, and both are shown.
"""

from itertools import islice
from string import ascii_letters

from ruzzle.errors import RuzzleError, excerpt
from ruzzle.text.languages import Language

_NOT_LATIN = ("cp1251", "koi8-r", "koi8-u", "cp1253", "cp1255", "cp1256")
# Mac Roman and DOS have their accented letters where cp1252 has these.
_RARE_IN_CP1252 = set("‚ƒ†‡ˆ‰Š‹Ž˜š›žŸ")
# What word processors and spreadsheets put around text, in any language.
_SPACES_AND_QUOTES = set("\xa0‘’“”")
_PUNCTUATION = _SPACES_AND_QUOTES | set("„«»–—…×")
_WORDS_COMPARED = 1000
_LINES_SHOWN = 4


def page_of_words(data: bytes, likely_pages: list[str], language: Language) -> str:
    """The code page of a word list: the first likely one, unless another spells it as well."""
    page, *others = likely_pages
    if _is_in_another_script(data, page, language):
        raise _wrong_language(page, language)
    telling = b" ".join([word for word in data.split() if not word.isascii()][:_WORDS_COMPARED])
    readings = {name: telling.decode(name, "replace") for name in likely_pages}
    fits = {name: _fit_of_words(text, name, language) for name, text in readings.items()}
    as_good = [other for other in others if fits[other] >= fits[page]]
    if rivals := [other for other in as_good if readings[other] != readings[page]]:
        raise _two_readings(data, [page, *rivals])
    return page


def page_of_tiles(data: bytes, language: Language) -> str:
    """The code page of a board. Its letters are random, so only the alphabet tells pages apart."""
    high = _not_ascii(data)
    readings = {name: high.decode(name, "replace") for name in language.code_pages}
    suitable = [name for name, text in readings.items() if _could_be_tiles(text, name, language)]
    page, *others = suitable or language.code_pages
    if all(_is_in_another_script(data, name, language) for name in (page, *others)):
        raise _wrong_language(page, language)
    # Readings such as `é` and `È` differ, and yet make the same tile.
    tiles = {name: [*filter(str.isalpha, language.fold(text))] for name, text in readings.items()}
    if rivals := [other for other in others if tiles[other] != tiles[page]]:
        raise _two_readings(data, [page, *rivals])
    return page


def _fit_of_words(text: str, page: str, language: Language) -> tuple[int, int, bool]:
    """How well a reading suits the language. The greater fit is the better."""
    in_mixed_case = sum(map(_is_in_mixed_case, text.split()))
    own_letters = len(set(text.lower()) & language.alphabet)
    return -in_mixed_case, own_letters, _is_usual_on_windows(text, page)


def _could_be_tiles(text: str, page: str, language: Language) -> bool:
    """Whether a reading has only the language's own letters, and what may stand around them.

    In the commonest page, cp1252, a borrowed letter is allowed too: the é of an English `café`.
    """
    foreign = _foreign_signs(text, language)
    is_windows_page = page == language.code_pages[0]
    foreign -= _PUNCTUATION if is_windows_page else _SPACES_AND_QUOTES
    if _is_usual_on_windows(text, page):
        return all(sign.isalpha() for sign in foreign)
    return not foreign


def _foreign_signs(text: str, language: Language) -> set[str]:
    """The signs of the text that are not letters of the language."""
    alphabet = language.alphabet
    return {sign for sign in set(text) if alphabet.isdisjoint([sign, language.lower(sign)])}


def _is_usual_on_windows(text: str, page: str) -> bool:
    return page == "cp1252" and _RARE_IN_CP1252.isdisjoint(text)


def _is_in_mixed_case(word: str) -> bool:
    """Whether a word is like `MéRE`, which is what Windows makes of a Mac's `MÈRE`."""
    return word.isalpha() and not (word.islower() or word.isupper() or word.istitle())


def _is_in_another_script(data: bytes, page: str, language: Language) -> bool:
    """Whether this is, say, Russian that the page would read as accented Latin, or the reverse."""
    high = _not_ascii(data)
    plain_letters = len(data) - len(data.translate(None, ascii_letters.encode()))
    share = len(high) / max(len(high) + plain_letters, 1)
    if page in _NOT_LATIN:
        return share < 0.4
    foreign = _foreign_signs(high.decode(page, "replace"), language) - _PUNCTUATION
    return share > 0.7 and bool(foreign)


def _not_ascii(data: bytes) -> bytes:
    return data.translate(None, bytes(range(128)))


def _wrong_language(page: str, language: Language) -> RuzzleError:
    return RuzzleError(
        f"not UTF-8, and it does not look like {language.name} in {page}; "
        "give --language or --encoding"
    )


def _two_readings(data: bytes, pages: list[str]) -> RuzzleError:
    """The refusal of a file, which shows how each page reads the first lines that differ."""

    def differs(line: bytes) -> bool:
        return len({line.decode(page, "replace") for page in pages}) > 1

    differing = (line for line in data.splitlines() if differs(line))
    sample = b"/".join(islice(differing, _LINES_SHOWN))
    shown = " or ".join(f"{excerpt(sample.decode(page, 'replace'))} in {page}" for page in pages)
    return RuzzleError(f"not UTF-8, and could be {shown}; give --encoding")
