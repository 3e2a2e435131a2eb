"""The text of a learner's test or step."""

import linecache
from inspect import getblock
from textwrap import dedent
from tokenize import TokenError
from types import CodeType


def source_of(code: CodeType) -> str:
    """A function's source, or nothing if it cannot be found.

    `inspect.getsource` would first go through every loaded module.
    """
    linecache.checkcache(code.co_filename)
    from_its_start = linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :]
    try:
        return dedent("".join(getblock(from_its_start)))
    except (SyntaxError, TokenError):
        return ""
