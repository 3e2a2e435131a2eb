"""Put other code behind a function for a while, under whatever names it has been imported.

Replacing `solution.solve` would miss a module that has run `from solution import solve`. So the
function object stays, and the code inside it is replaced.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from inspect import ismethod, unwrap
from types import CodeType, FunctionType
from typing import Any


def function_behind(code: object) -> tuple[FunctionType | None, tuple[object, ...]]:
    """The plain function that a callable runs, and any arguments that it adds in front.

    For `WordSearch().solve`, those are `WordSearch.solve` and the object that becomes `self`.
    The function is None if the callable is not written in Python.
    """
    if isinstance(code, FunctionType):
        return code, ()
    if isinstance(code, partial):
        function, first = function_behind(code.func)
        return function, (*first, *code.args)
    if ismethod(code):
        return function_behind(partial(code.__func__, code.__self__))
    if callable(code) and hasattr(code, "__wrapped__"):
        return function_behind(unwrap(code))
    method = getattr(type(code), "__call__", None)  # noqa: B004
    if isinstance(method, FunctionType):
        return method, (code,)
    return None, ()


@contextmanager
def swapped(function: FunctionType, stand_in: Callable[..., Any]) -> Iterator[None]:
    """Inside the `with`, turn each `function(...)` into `stand_in(original, ...)`.

    `original` is a copy of the function as it was, which the stand-in may call.
    """
    code = function.__code__
    keyword_defaults = function.__kwdefaults__
    original = FunctionType(
        code, function.__globals__, None, function.__defaults__, function.__closure__
    )
    original.__kwdefaults__ = keyword_defaults
    function.__code__ = _forwarding_code(len(code.co_freevars))
    function.__kwdefaults__ = {"_stand_in": partial(stand_in, original)}
    try:
        yield
    finally:
        function.__code__ = code
        function.__kwdefaults__ = keyword_defaults


@cache
def _forwarding_code(free_variables: int) -> CodeType:
    """Code that passes its arguments on to the keyword argument `_stand_in`.

    Python lets a function take only code with as many free variables as it had before. The line
    after the `return` never runs: it is there to make that many variables free.
    """
    names = "".join(f"v{n}, " for n in range(free_variables))
    source = (
        f"def outer({names}):\n"
        "    def forward(*arguments, _stand_in, **keywords):\n"
        "        return _stand_in(*arguments, **keywords)\n"
        f"        ({names})\n"
        "    return forward.__code__"
    )
    defined: dict[str, Any] = {}
    exec(source, defined)
    code: CodeType = defined["outer"](*range(free_variables))
    return code
