"""Lesson 3: whether unit tests guard a class, found by making its methods answer wrongly."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from types import FunctionType
from typing import TYPE_CHECKING, Any

from ruzzle.dojo.audit.loaded import caches, clear
from ruzzle.dojo.audit.swapping import function_behind, swapped
from ruzzle.dojo.verdict import Group

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun

_NOT_BEHAVIOUR = "__init__", "__new__", "__post_init__", "__repr__", "__str__"


def why_unguarded(
    class_name: str,
    methods: Sequence[FunctionType],
    searches: Iterable[Callable[..., Any]],
    run: "TestRun",
) -> str:
    """What was tried, if no wrong answer from a method fails an assert; or else nothing."""
    search_functions = {function_behind(search)[0] for search in searches}
    unnoticed = []
    for method in methods:
        if method.__name__ in _NOT_BEHAVIOUR:
            continue
        spoiler = _Spoiler()
        with ExitStack() as undo:
            for search in filter(None, search_functions):
                undo.enter_context(swapped(search, spoiler.search_rightly))
            undo.enter_context(swapped(method, spoiler.answer_wrongly))
            if _is_noticed(spoiler, run):
                return ""
        if spoiler.tried:
            unnoticed.append(f"{class_name}.{method.__name__} was made to return {spoiler.tried}.")
    if not unnoticed:
        return (
            f"No unit test asks a {class_name} for an answer. A test of the whole search does not "
            f"count: call a method of {class_name} itself, and assert what it returns."
        )
    advice = "No assert failed. Add a test that this wrong answer would not pass."
    return "\n".join([*unnoticed, advice])


class _Spoiler:
    """Spoils a method's answers, except while a search is running.

    A test of a whole search fails when any part is wrong, so it says nothing about one class.
    """

    def __init__(self) -> None:
        self._searches_running = 0
        self.tried = ""
        """The latest wrong answer, in words. It is empty until one has been given."""

    def answer_wrongly(self, method: FunctionType, *arguments: Any, **keywords: Any) -> object:
        result = method(*arguments, **keywords)
        if result is None or self._searches_running:
            return result
        wrong, self.tried = _wrong_answer(result)
        return wrong

    def search_rightly(self, search: FunctionType, *arguments: Any, **keywords: Any) -> object:
        self._searches_running += 1
        try:
            found = search(*arguments, **keywords)
            # A generator does its searching only when it is read.
            return iter(list(found)) if isinstance(found, Iterator) else found
        finally:
            self._searches_running -= 1


def _is_noticed(spoiler: _Spoiler, run: "TestRun") -> bool:
    """Whether an assert in a unit test fails, once the spoiler has given a wrong answer."""
    unit_tests = [item for item, test in run.tests.items() if test.group is Group.UNIT_TESTS]
    cached = caches()
    for item in unit_tests:
        clear(cached)
        outcome = run.run_again(item)
        clear(cached)
        if outcome.is_asserted and spoiler.tried:
            return True
    return False


def _wrong_answer(result: Any) -> tuple[object, str]:
    """Something to return in place of a method's result, and what to call it."""
    if isinstance(result, bool):
        return not result, "the opposite of its answer"
    if isinstance(result, int):
        return result + 1, "one more than its answer"
    if isinstance(result, Iterator):
        return iter(()), "an empty iterator every time"
    try:
        return type(result)(), f"`{type(result).__name__}()` every time"
    except TypeError:
        return None, "None every time"
