"""Score the boards that suit the frontier search: up to 32 cells, no bonus, no long tile but Qu."""

import threading
from collections.abc import Sequence

import numpy as np

from ruzzle.batch.frontier import MAX_BOARDS, Workspace, new_workspace, tally
from ruzzle.batch.packed import MAX_LETTERS, Packed, pack
from ruzzle.batch.scanner import HOLE, LONE_Q, MAX_CELLS, QU, UNKNOWN, scan
from ruzzle.board.size import Size
from ruzzle.game.rules import Rules
from ruzzle.strategies.compiled.trie import code_points
from ruzzle.text.languages import language_for
from ruzzle.words import WordSet


class FastScorer:
    """The packed tries for one word set and one game. Safe to share between threads."""

    def __init__(self, words: WordSet, rules: Rules) -> None:
        self._rules, self._language = rules, language_for(words.language)
        self._words = [word for word in words if rules.min_length <= len(word) <= 2 * MAX_CELLS]
        # A larger alphabet gives up its rarest letters: boards that hold them are left unscored.
        counts = np.bincount(code_points("".join(self._words)))
        letters = [chr(code) for code in np.argsort(-counts, kind="stable") if counts[code]]
        self._alphabet, rare = "".join(sorted(letters[:MAX_LETTERS])), set(letters[MAX_LETTERS:])
        if "u" in rare:
            rare.add("q")  # A Qu tile holds a U as well.
        if rare:
            self._words = [word for word in self._words if rare.isdisjoint(word)]

        symbols = dict.fromkeys([".", "_", *self._language.letter_values], HOLE)
        symbols |= {letter: symbol for symbol, letter in enumerate(self._alphabet)}
        symbols = {letter: symbol for letter, symbol in symbols.items() if letter not in rare}
        symbols |= {k.upper(): v for k, v in symbols.items() if self._language.fold(k.upper()) == k}
        self._symbol_of = np.full(max(map(ord, "".join(symbols))) + 1, UNKNOWN, np.uint8)
        for letter, symbol in symbols.items():
            # An apostrophe may be a quotation mark, which is for Grid.parse to say.
            if len(letter) == 1 and letter != "'":
                self._symbol_of[ord(letter)] = symbol
        self._tries: dict[bool, Packed | None] = {}
        self._idle_workspaces: dict[bool, list[Workspace]] = {True: [], False: []}
        self._lock = threading.Lock()
        # Build and compile now, so that the first real batch runs at full speed.
        self.tally(["."], None, 0)

    def tally(
        self, boards: Sequence[str], size: Size | None, unscored: int
    ) -> tuple[list[int], list[int]]:
        """Each board's number of words and its total; `unscored` for a board that does not suit."""
        assert len(boards) <= MAX_BOARDS
        read = scan(boards, self._symbol_of, size)
        words, totals = np.full((2, len(boards)), unscored)
        cells = read.width * read.height
        q_tiles = np.full_like(read.q_tiles, QU) if self._rules.q_means_qu else read.q_tiles
        for with_qu, suited in (True, q_tiles == QU), (False, q_tiles <= LONE_Q):
            chosen = np.flatnonzero(suited & (cells > 0))
            if len(chosen) and (trie := self._trie(with_qu)):
                neighbours = np.empty(MAX_CELLS, np.uint16 if cells.max() <= 16 else np.uint32)
                idle = self._idle_workspaces[with_qu]
                try:
                    workspace = idle.pop()
                except IndexError:
                    workspace = new_workspace(trie)
                tally(trie, read, chosen, workspace, neighbours, words, totals)
                idle.append(workspace)
        return words.tolist(), totals.tolist()

    def _trie(self, with_qu: bool) -> Packed | None:
        """Where every Q is a Qu tile, `qu` can be one letter, and words with a lone q are out."""
        with self._lock:
            if with_qu not in self._tries:
                words = self._words
                if with_qu:
                    words = [w for w in words if "q" not in w or "q" not in w.replace("qu", "")]
                scores = self._rules.plain_scores(words, self._language.code)
                spellings = [word.replace("qu", "q") for word in words] if with_qu else words
                self._tries[with_qu] = pack(spellings, scores, self._alphabet)
            return self._tries[with_qu]
