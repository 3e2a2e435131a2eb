"""The pattern language of format-1 steps."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from pytest_bdd.parsers import StepParser

_STRAIGHT = str.maketrans("‘’‚“”„«»×", '\'\'\'"""""x')
_QUOTED = r"""(?:'[^']*'|"[^"]*")"""
_KINDS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "": (_QUOTED, lambda text: text[1:-1]),
    "list": (
        rf"{_QUOTED}(?:(?: ?, ?|,? and )(?:the )?{_QUOTED})*",
        lambda text: [item[1:-1] for item in re.findall(_QUOTED, text)],
    ),
    "int": (r"-?[0-9][0-9,]*", lambda text: int(text.replace(",", ""))),
    "float": (r"[0-9]+(?:\.[0-9]+)?", float),
    "size": (r"[0-9]+ ?[xX] ?[0-9]+", lambda text: tuple(map(int, text.lower().split("x")))),
}
_SLOT = re.compile(r"\{(\w+):?(\w*)\}")
_SYNTAX = {"[": "(?:", "]": ")?", "(": "(?:", ")": ")", "|": "|"}


class Phrase(StepParser):
    """A step's wording, such as `[only ]the {words:list} word[s] (is|are) found`.

    Square brackets mark what is optional, round ones a choice. `{name}` is text in quotes;
    `{name:list}`, `{name:int}`, `{name:float}` and `{name:size}` (a pair) are the other kinds.
    Curly quotes, extra spaces and a final colon or full stop make no difference.
    """

    def __init__(
        self, wording: str, example: str, strategies: Sequence[str] = (), sets: str = ""
    ) -> None:
        super().__init__(wording)
        self.example, self.strategies, self.sets = example, strategies, sets
        self._kinds = dict(_SLOT.findall(wording))
        self._pattern = re.compile(re.sub(rf"{_SLOT.pattern}|.", _as_regex, wording))
        if not self.is_matching(example.partition("\n")[0]):
            raise ValueError(f"the example {example!r} does not fit {wording!r}")

    def is_matching(self, name: str) -> bool:
        """Whether a step is written in this phrase."""
        return self._match(name) is not None

    def parse_arguments(self, name: str) -> dict[str, Any] | None:
        """The values in a step's slots; None in a slot that was left out."""
        match = self._match(name)
        if match is None:
            return None
        return {
            slot: None if text is None else _KINDS[self._kinds[slot]][1](text)
            for slot, text in match.groupdict().items()
        }

    def _match(self, name: str) -> re.Match[str] | None:
        return self._pattern.fullmatch(" ".join(name.translate(_STRAIGHT).split()).rstrip(":."))


def _as_regex(piece: re.Match[str]) -> str:
    if piece[1]:
        return f"(?P<{piece[1]}>{_KINDS[piece[2]][0]})"
    return _SYNTAX.get(piece[0]) or re.escape(piece[0])
