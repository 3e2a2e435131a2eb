"""The letter sets that random boards are rolled from."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from random import Random
from string import ascii_lowercase

from ruzzle.board.size import Size
from ruzzle.errors import RuzzleError, unknown

DICE = {
    "classic": "aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx "
    "denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw",
    "modern": "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy "
    "distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
    "big": "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz "
    "ccenst ceiilt ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt "
    "emottt ensssu fiprsy gorrvw iprrry nootuw ooottu",
}
BAGS = {
    "uniform": " ".join(f"{letter}1" for letter in ascii_lowercase),
    "loggle": "a8 b3 c3 d4 e10 f2 g3 h3 i7 j1 k2 l5 m3 n5 o6 p3 q1 r4 s5 t5 u4 v2 w2 x1 y3 z1",
}
LETTER_SETS = (*BAGS, *DICE, "words")

_Roll = Callable[[Random, int], list[str]]


def rolls(
    size: Size, letters: str | None, words: Iterable[str], seed: int | None
) -> Iterator[list[list[str]]]:
    """Random rows of tiles, board after board.

    With no letter set named: that of the words if there are any, else dice that suit the size.
    """
    count = size.width * size.height
    default = "words" if words else "modern" if count <= 16 else "big"
    roll, random = _roller(letters or default, words), Random(seed)
    while True:
        tiles = roll(random, count)
        yield [tiles[start : start + size.width] for start in range(0, count, size.width)]


def _tile_frequencies(words: Iterable[str]) -> dict[str, int]:
    """How often each tile would be needed to spell the words, with `qu` as one tile."""
    text = "\n".join(words)
    others = text.replace("qu", "").replace("\n", "")
    counts = +Counter({"qu": text.count("qu"), **{x: others.count(x) for x in set(others)}})
    if not counts:
        raise RuzzleError("letters as frequent as in the words need a word list with words in it")
    return dict(sorted(counts.items()))


def _roller(letters: str, words: Iterable[str]) -> _Roll:
    if letters in DICE:
        return partial(_shake, DICE[letters].split())
    if letters in BAGS:
        return partial(_draw, {_face(item[0]): int(item[1:]) for item in BAGS[letters].split()})
    if letters == "words":
        return partial(_draw, _tile_frequencies(words))
    raise unknown("letter set", letters, LETTER_SETS)


def _shake(dice: list[str], random: Random, count: int) -> list[str]:
    """Roll each die once. A board with more cells than the box has dice takes more boxes."""
    boxes, extra = divmod(count, len(dice))
    chosen = dice * boxes + random.sample(dice, extra)
    random.shuffle(chosen)
    return [_face(random.choice(die)) for die in chosen]


def _draw(bag: Mapping[str, int], random: Random, count: int) -> list[str]:
    return random.choices(list(bag), list(bag.values()), k=count)


def _face(letter: str) -> str:
    return "qu" if letter == "q" else letter
