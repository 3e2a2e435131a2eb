"""A slow solver that shares no code with the package, to hold the package's answers against.

`python -m tools.oracle` writes the answer files of the ladder's top rung.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

Rows = Sequence[Sequence[str]]
Route = tuple[tuple[int, int], ...]

ROOT = Path(__file__).parent.parent
TOP_RUNG = {"4x4": "pers/latg/sine/ters", "5x5": "ligdr/manes/ietil/dsrac/sepes"}


def routes(rows: Rows, word: str, so_far: Route = ()) -> Iterator[Route]:
    """Every way to spell the word, by trying every cell of the board for every tile."""
    if not word:
        yield so_far
        return
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            if tile and word.startswith(tile) and (r, c) not in so_far:
                last_r, last_c = so_far[-1] if so_far else (r, c)
                if abs(r - last_r) <= 1 and abs(c - last_c) <= 1:
                    yield from routes(rows, word[len(tile) :], (*so_far, (r, c)))


def words_on(rows: Rows, words: Iterable[str]) -> list[str]:
    """The words that have a route, sorted."""
    letters = {letter for row in rows for tile in row for letter in tile}
    return sorted({w for w in words if letters.issuperset(w) and any(routes(rows, w))})


def top_rung_answers() -> dict[Path, list[str]]:
    """What each answer file should hold, for today's English list."""
    words = (ROOT / "ruzzle/words/lists/en.txt").read_text(encoding="utf-8").split()
    return {
        ROOT / f"features/ladder/answers/{size}.txt": words_on(board.split("/"), words)
        for size, board in TOP_RUNG.items()
    }


if __name__ == "__main__":
    for path, answers in top_rung_answers().items():
        path.write_text("".join(f"{word}\n" for word in answers), encoding="utf-8")
