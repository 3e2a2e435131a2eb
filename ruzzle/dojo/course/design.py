"""Lesson 3: whether two different searches run, on a Cell and a CellSet that unit tests guard."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from inspect import unwrap
from itertools import combinations
from types import FrameType, FunctionType
from typing import TYPE_CHECKING, Any

from ruzzle.dojo.audit.loaded import caches, clear, loaded_modules
from ruzzle.dojo.audit.swapping import swapped
from ruzzle.dojo.course.examples import Example, answer
from ruzzle.dojo.course.guarding import why_unguarded
from ruzzle.dojo.verdict import Task, simple_task
from ruzzle.user_code.failures import is_users_file

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun

Strategies = Mapping[str, Callable[..., Any]]
Lines = Counter[tuple[str, int]]
"""How often each line of each file was run."""

TWO_WAYS = (
    "Path generation spells out every path, and looks each one up. Word search takes each word, "
    "and follows only the cells that continue it."
)
_WORDS = "ab", "abc", "aba", "fed", "ace", "cf", "bead", "face", "cab", "ez"
# Each strategy gets a shape of its own, in case the first leaves its work in a cache.
_GRIDS = "abc/def/ghi/jkl/mno", "abcde/fghij", "ab/cd/ef/gh/ij"
# A search that runs fewer lines of its own than this only wraps the other.
_FEW_LINES = 25
# If this share of its work matches the other's line for line, it is a copy.
_SHARE_OF_A_COPY = 0.9


def what_is_left(strategies: Strategies, run: "TestRun") -> Task | None:
    """A task for the first thing that the learner's design lacks, or None if it lacks nothing."""
    run.allow(run.seconds * len(strategies))
    if not _are_different(strategies):
        advice = f"{' and '.join(strategies)} run the same search: write each in its own way."
        return simple_task("The two strategies are one", advice, TWO_WAYS)
    for class_name in "Cell", "CellSet":
        run.allow(run.seconds * len(strategies))
        if task := _what_a_class_lacks(class_name, strategies, run):
            return task
    return None


def _what_a_class_lacks(name: str, strategies: Strategies, run: "TestRun") -> Task | None:
    """The class must exist, each strategy must use it, and a unit test must guard it."""
    starter = f"`ruzzle kata tests {name}` adds a few unit tests to start from."
    methods = _methods_of(name)
    if not methods:
        advice = f"None of the files that your tests load has a class {name} with a method."
        return simple_task(f"Pull out a {name}, with unit tests", advice, starter)
    for (strategy, code), grid in zip(strategies.items(), _GRIDS, strict=False):
        if not _calls_any(methods, code, Example("", grid, _WORDS)):
            advice = f"In a search, {strategy} calls none of the methods of {name}."
            hint = f"Move what both strategies need into {name}, and have both call that."
            return simple_task(f"Have {strategy} use {name}", advice, hint)
    if advice := why_unguarded(name, methods, strategies.values(), run):
        return simple_task(f"Write unit tests that guard {name}", advice, starter)
    return None


def _are_different(strategies: Strategies) -> bool:
    """Whether there are two strategies that each do real work that the other does not."""
    example = Example("", "abc/def", _WORDS)
    runs = [_lines_run(code, example) for code in strategies.values()]
    return any(_differ(one, other) for one, other in combinations(runs, 2))


def _differ(one: Lines, other: Lines) -> bool:
    """Whether neither of two searches is a wrapper round the other, or a copy of it.

    A wrapper runs few lines of its own. A copy has lines of its own, but runs each just as often
    as the original runs its counterpart.
    """
    own_of_one = _how_often_own_lines_ran(one, other)
    own_of_other = _how_often_own_lines_ran(other, one)
    least_work = min(sum(own_of_one.elements()), sum(own_of_other.elements()))
    matching_work = sum((own_of_one & own_of_other).elements())
    return least_work >= _FEW_LINES and matching_work < _SHARE_OF_A_COPY * least_work


def _how_often_own_lines_ran(lines: Lines, others: Lines) -> Counter[int]:
    """Of the lines that are not among `others`: how many ran once, how many twice, and so on."""
    return Counter(times for line, times in lines.items() if line not in others)


def _lines_run(strategy: Callable[..., Any], example: Example) -> Lines:
    """How often each of the learner's lines runs in one search."""
    lines: Lines = Counter()

    def trace(frame: FrameType, _event: str, _argument: object) -> Any:
        if is_users_file(frame.f_code.co_filename):
            lines[frame.f_code.co_filename, frame.f_lineno] += 1
        return trace

    clear(caches())
    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        answer(strategy, example)
    finally:
        sys.settrace(earlier)
    return lines


def _calls_any(methods: list[FunctionType], strategy: Callable[..., Any], example: Example) -> bool:
    """Whether a strategy calls any of these methods in one search."""
    called = []

    def note(original: FunctionType, *arguments: Any, **keywords: Any) -> Any:
        called.append(original)
        return original(*arguments, **keywords)

    clear(caches())
    with ExitStack() as undo:
        for method in methods:
            undo.enter_context(swapped(method, note))
        answer(strategy, example)
    return bool(called)


def _methods_of(class_name: str) -> list[FunctionType]:
    """The methods that the learner has written for any class of this name, in order of name."""
    functions: set[FunctionType] = set()
    for names in loaded_modules():
        candidate = names.get(class_name)
        if isinstance(candidate, type):
            for base in candidate.__mro__:
                functions.update(_own_functions_in(base))
    return sorted(functions, key=lambda function: function.__name__)


def _own_functions_in(class_: type) -> Iterator[FunctionType]:
    """The learner's functions in a class, with those inside properties and decorators."""
    for member in vars(class_).values():
        # A property keeps its function in `fget`, and a cached_property in `func`.
        function = unwrap(getattr(member, "fget", None) or getattr(member, "func", member))
        if isinstance(function, FunctionType) and is_users_file(function.__code__.co_filename):
            yield function
