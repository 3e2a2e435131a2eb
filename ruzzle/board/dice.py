"""Roll the tiles of random boards from a letter set, and place their bonuses."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from string import ascii_lowercase

from ruzzle.board.bonus import Bonus
from ruzzle.board.cell import Cell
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
    "uniform": " ".join(f"{letter}1" for letter in ascii_lowercase).replace("q", "qu"),
    "loggle": "a8 b3 c3 d4 e10 f2 g3 h3 i7 j1 k2 l5 m3 n5 o6 p3 qu1 r4 s5 t5 u4 v2 w2 x1 y3 z1",
}
LETTER_SETS = (*BAGS, *DICE, "words")

# The bonuses of a 4x4 board. A smaller board takes its share from the front.
_BONUSES = (Bonus.DL, Bonus.DW, Bonus.TL, Bonus.TW, Bonus.DL, Bonus.TL, Bonus.DW)


def default_letters(size: Size, language: str, by_words: bool = False) -> str:
    """The letter set for a caller who names none. The dice are English."""
    if by_words or language != "en":
        return "words"
    return "modern" if size.width * size.height <= 16 else "big"


def rolls(
    size: Size, letters: str, words: Iterable[str], seed: int | None, bonuses: bool
) -> Iterator[tuple[list[list[str]], dict[Cell, Bonus]]]:
    """Random rows of tiles with their bonuses, board after board."""
    if not isinstance(seed, int | float | str | bytes | None):
        raise RuzzleError(f"a seed must be a whole number, not {type(seed).__name__}")
    if letters not in LETTER_SETS:
        raise unknown("letter set", letters, LETTER_SETS)
    bag = _tile_frequencies(words) if letters == "words" else _counts_in(BAGS.get(letters, ""))
    count = size.width * size.height
    for_tiles = Random(seed)
    # A generator of their own, so that a seed gives the same tiles with bonuses and without.
    for_bonuses = Random(None if seed is None else f"bonuses {seed}")
    while True:
        if letters in DICE:
            tiles = _shake(DICE[letters].split(), for_tiles, count)
        else:
            tiles = for_tiles.choices(list(bag), list(bag.values()), k=count)
        rows = [tiles[start : start + size.width] for start in range(0, count, size.width)]
        yield rows, _placed_bonuses(size, for_bonuses) if bonuses else {}


def _placed_bonuses(size: Size, random: Random) -> dict[Cell, Bonus]:
    count = size.width * size.height
    bonuses = _BONUSES[: max(1, count * len(_BONUSES) // 16)]
    cells = [Cell(*divmod(n, size.width)) for n in random.sample(range(count), len(bonuses))]
    return dict(sorted(zip(cells, bonuses, strict=True)))


def _tile_frequencies(words: Iterable[str]) -> dict[str, int]:
    """How often each tile would be needed to spell the words, with `qu` as one tile."""
    try:
        text = "\n".join(words)
    except TypeError:
        raise RuzzleError("expected a list of words") from None
    others = text.replace("qu", "").replace("\n", "")
    counts = +Counter({"qu": text.count("qu"), **{x: others.count(x) for x in set(others)}})
    if not counts:
        raise RuzzleError("letters as frequent as in the words need a word list with words in it")
    return dict(sorted(counts.items()))


def _counts_in(bag: str) -> dict[str, int]:
    return {tile: int(count) for tile, count in re.findall(r"([a-z]+)(\d+)", bag)}


def _shake(dice: list[str], random: Random, count: int) -> list[str]:
    """Roll each die once. A board with more cells than the box has dice takes more boxes."""
    boxes, extra = divmod(count, len(dice))
    chosen = dice * boxes + random.sample(dice, extra)
    random.shuffle(chosen)
    faces = [random.choice(die) for die in chosen]
    return ["qu" if face == "q" else face for face in faces]
