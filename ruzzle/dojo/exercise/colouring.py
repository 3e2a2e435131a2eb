"""Split a file into lines, and each line into parts that a page can colour as code."""

from functools import lru_cache

from pygments.lexer import Lexer
from pygments.lexers.python import PythonLexer
from pygments.lexers.testing import GherkinLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String

Line = list[tuple[str, str]]
"""The parts of one line: each has a kind, which is empty for plain text, and its text."""

_LEXERS: dict[str, type[Lexer]] = {"py": PythonLexer, "feature": GherkinLexer}
_KINDS = {
    Comment: "comment",
    Keyword: "keyword",
    Operator.Word: "keyword",
    String: "string",
    Number: "number",
    Name.Builtin: "name",
    Name.Class: "name",
    Name.Decorator: "name",
    Name.Function: "name",
    Name.Tag: "name",
}


@lru_cache(maxsize=64)
def coloured(name: str, text: str) -> list[Line]:
    """A line for each of `lines_of(text)`. Only Python and Gherkin get kinds."""
    plain_lines = lines_of(text)
    lexer = _LEXERS.get(name.rpartition(".")[2])
    if lexer is None:
        return [[("", line)] for line in plain_lines]
    lines: list[Line] = [[]]
    for _, token, piece in lexer().get_tokens_unprocessed("\n".join([*plain_lines, ""])):
        kind = next((_KINDS[each] for each in token.split() if each in _KINDS), "")
        if lexer is GherkinLexer and token is Name.Function:
            kind = ""  # Pygments calls all of a scenario's prose a function's name.
        first, *others = piece.split("\n")
        _extend(lines[-1], kind, first)
        for other in others:
            lines.append([])
            _extend(lines[-1], kind, other)
    return lines[: len(plain_lines)]


def lines_of(text: str) -> list[str]:
    """The lines as an editor numbers them. `str.splitlines` would also split at a form feed."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removesuffix("\n").split("\n") if text else []


def _extend(line: Line, kind: str, text: str) -> None:
    if line and line[-1][0] == kind:
        line[-1] = kind, line[-1][1] + text
    elif text:
        line.append((kind, text))
