"""Work out from a folder which lesson the learner is on, and what is left of it."""

import ast
import re
from collections.abc import Callable
from textwrap import indent
from typing import NamedTuple

from ruzzle.dojo.audit import Audit, Selection, audit
from ruzzle.dojo.climb.process import PytestProcess
from ruzzle.dojo.course import requests
from ruzzle.dojo.course.behaviours import behaviours
from ruzzle.dojo.exercise.folder import NAMED_STRATEGIES, Exercise
from ruzzle.dojo.exercise.ladder import title_of
from ruzzle.dojo.exercise.task import Task
from ruzzle.dojo.results import Audited, Climb, Fault, Group, Red
from ruzzle.errors import RuzzleError, counted

# What the five original scenarios catch when their Thens are exact.
_CAUGHT_BY_ORIGINALS = "FindsNothing WholeGridOnly SingleLetters ReportsPrefixes FirstWordOnly"
_WHAT_TO_CHECK = (
    "Check the scenario against the rules in README.md, then its steps and any other code of "
    "yours that they call."
)
_EXACT = (
    "Compare all that was found, as a list, since a set hides repeats: `sorted(found) == [word]`."
)
_GHERKIN_HINTS = {
    "a When": 'Let a step do the search: `@when("I search the grid", target_fixture="found")`.',
    "an outline": "Write `Scenario Outline:`, put <word> in a step, and add a table of `Examples:` "
    "with a column headed word.",
    "a table": "Put a table under a step, such as a grid with a tile in each cell. The step gets "
    "its rows in an argument called `datatable`.",
    "a 4x4 grid": "Try pers/latg/sine/ters, which has 'pet' and 'late' but not 'pelt'. Stop a path "
    "once it is as long as the longest word.",
}
_PATTERN_HINTS = [
    "A step is a function whose decorator fits the step's text. With `parsers.parse`, each {name} "
    "in the pattern becomes an argument. A Given hands its result on through `target_fixture`.",
    """For example:

    @given(parsers.parse("a word set containing '{listed}'"), target_fixture="words")
    def some_words(listed):
        return listed.split("', '")

A {name} can swallow quotes and commas, so one pattern may fit more steps than you meant. Where two
patterns fit, the one that is defined later wins.""",
]


class Lesson(NamedTuple):
    """What a lesson asks, and how to find what is left of it once every test is green."""

    title: str
    asks: str
    what_is_left: Callable[[Audit, Exercise], Task | None]


def task_after(
    climb: Climb, exercise: Exercise, process: PytestProcess, chosen: int | None
) -> Task:
    """What the learner is to do next, in the chosen lesson or else the one that they are on."""
    try:
        scored = audit(process, Selection())
    except RuzzleError:
        if not climb.reds:
            raise
        return _red_task(climb.reds[0], exercise, None)  # The scenarios cannot even be loaded.
    if climb.reds:
        number = chosen or _lesson_of(climb.reds[0], scored, exercise)
        return _in_lesson(number, _red_task(climb.reds[0], exercise, scored))
    for number in [chosen] if chosen else range(1, len(LESSONS) + 1):
        if task := LESSONS[number - 1].what_is_left(scored, exercise):
            return _in_lesson(number, task)
    if chosen:
        return _in_lesson(chosen, Task(f"Lesson {chosen} is done.", is_done=True))
    advice = "See how your two strategies do beside the built-in ones:\n\n  ruzzle compare"
    return Task("All four lessons are done. You are at the top.", advice=advice, is_done=True)


def _bind(scored: Audit, _exercise: Exercise) -> Task | None:
    originals = [each for each in scored.scenarios if "original" in each.test.tags]
    if len(originals) < 5:
        advice = "`ruzzle kata jump 1` brings them back, and keeps a copy of your work."
        return _task("The five scenarios tagged @original are not all there", advice, advice)
    if task := _worthless_scenario(originals):
        return task
    caught = {name.rpartition(":")[2] for each in originals for name in each.caught}
    for name, behaviour in behaviours().items():
        if name.rpartition(":")[2] in set(_CAUGHT_BY_ORIGINALS.split()) - caught:
            advice = f"They stay green with a solver that breaks this rule:\n\n  {behaviour.rule}"
            return _task("Your steps let a wrong solver through", advice, _EXACT)
    return None


def _specify(scored: Audit, _exercise: Exercise) -> Task | None:
    if task := _worthless_scenario(scored.scenarios):
        return task
    if left := [name for name in scored.survivors if not behaviours()[name].is_about_speed]:
        return _catch(left[0], len(left), scored.scenarios)
    used = {part for each in scored.scenarios for part in each.uses}
    for part, hint in _GHERKIN_HINTS.items():
        if part not in used:
            return _task(f"Write a scenario with {part}", "Every rule is pinned down.", hint)
    return None


def _catch(survivor: str, survivors_left: int, scenarios: list[Audited]) -> Task:
    """Tighten a scenario that should have caught this wrong solver, or else write one."""
    behaviour = behaviours()[survivor]
    if loose := next((each.test for each in scenarios if survivor in each.missed), None):
        advice = f"{loose.place}\nIt stays green when a solver gets it wrong, against this rule:"
        title = f"This scenario's Then is too loose: {loose.name}"
        return _task(title, f"{advice}\n\n  {behaviour.rule}", _EXACT)
    example = indent(behaviour.example.as_gherkin(), "  ")
    return Task(
        f"Pin this down: {behaviour.rule}",
        [
            "Find the smallest grid, and the fewest words, on which a solver that broke this "
            "rule would give another answer. Have the Then check all that was found.",
            f"Here is one, to put in your own words:\n\n{example}",
        ],
        behaviour.rule,
        advice=f"Your scenarios still pass {counted(survivors_left, 'wrong solver')}. "
        "Add an example of this rule. `ruzzle kata audit` lists the others.",
    )


def _swap(scored: Audit, exercise: Exercise) -> Task | None:
    defined, searching = exercise.defines(), [each for each in scored.scenarios if each.strategies]
    if lonely := [each for each in searching if len(each.strategies) < 2]:
        if not set(NAMED_STRATEGIES) <= set(defined):
            return _task(
                "Write the other strategy",
                "solution.py needs both path_generation(grid, words) and word_search(grid, words). "
                "Rename the one that you have, and keep `solve = word_search`.",
                "Path generation spells out every path, and looks each one up. Word search takes "
                "each word, and follows only the cells that continue it.",
            )
        return _task(
            f"This scenario runs with one strategy: {lonely[0].test.name}",
            f"{lonely[0].test.place}\nHave its steps call a parametrised fixture, not solve.",
            "@pytest.fixture(params=[path_generation, word_search], autouse=True)\n"
            "def solver(request):\n    return request.param",
        )
    tests = "\n".join(
        p.read_text("utf-8", "replace") for p in exercise.folder.glob("tests/**/test_*.py")
    )
    for name in "Cell", "CellSet":
        if not _is_used(name, defined) or not re.search(rf"\b{name}\b", tests):
            return _task(
                f"Pull out a {name}, with unit tests",
                "Define it in solution.py and use it there. Its tests go in tests/unit/.",
                f"`ruzzle kata tests {name}` adds a few unit tests to start from.",
            )
    return None


def _is_used(name: str, defined: dict[str, ast.AST]) -> bool:
    """Whether a class is imported, or is defined and named in some other definition."""
    others = (node for other in defined.keys() - {name} for node in ast.walk(defined[other]))
    named = name in defined and any(getattr(node, "id", None) == name for node in others)
    return named or isinstance(defined.get(name), ast.alias)


LESSONS = [
    Lesson("Bind", "Write the steps, and the code, for the five original scenarios.", _bind),
    Lesson("Specify", "Add scenarios until no rule can be broken unnoticed.", _specify),
    Lesson("Swap", "Run every scenario with two strategies, on one Cell and CellSet.", _swap),
    Lesson("Change", "Meet four change requests, from the outside in.", requests.unmet_request),
]


def _worthless_scenario(scenarios: list[Audited]) -> Task | None:
    for scenario in scenarios:
        test = scenario.test
        if scenario.changed_rules:
            continue
        if scenario.right_solver_fails:
            return _task(
                f"A right solver fails this scenario: {test.name}",
                f"{test.place}\n\n{scenario.right_solver_fails}",
                f"{_WHAT_TO_CHECK} A right solver returns a list, in any order, so sort it before "
                "you compare.",
            )
        if not scenario.checks_result and (scenario.strategies or "original" in test.tags):
            advice = f"{test.place}\nIt stays green whatever solve returns."
            return _task(f"This scenario cannot fail: {test.name}", advice, _EXACT)
    return None


def _lesson_of(red: Red, scored: Audit, exercise: Exercise) -> int:
    """A red test may also be the first sign of a lesson, once those before it are finished."""
    begun = _latest_begun(scored, exercise)
    if red.test.group is Group.UNIT_TESTS:
        return max(begun, min(_first_unfinished(scored, exercise), 3))
    scenario = _audited(red, scored)
    is_half_written = scenario and scenario.right_solver_fails and not scenario.strategies
    return max(begun, _first_unfinished(scored, exercise)) if is_half_written else begun


def _audited(red: Red, scored: Audit | None) -> Audited | None:
    scenarios = scored.scenarios if scored else []
    return next((each for each in scenarios if each.test.place == red.test.place), None)


def _latest_begun(scored: Audit, exercise: Exercise) -> int:
    """The latest lesson that there are signs of."""
    signs = [
        True,
        any("original" not in each.test.tags for each in scored.scenarios),
        not set(NAMED_STRATEGIES).isdisjoint(exercise.defines()),
        any(each.changed_rules for each in scored.scenarios),
    ]
    return max(number for number, sign in enumerate(signs, 1) if sign)


def _first_unfinished(scored: Audit, exercise: Exercise) -> int:
    """Going by the scenarios that a right solver passes: the red one may be half written."""
    passing = Audit([each for each in scored.scenarios if not each.right_solver_fails])
    left = (n for n, lesson in enumerate(LESSONS[:-1], 1) if lesson.what_is_left(passing, exercise))
    return next(left, len(LESSONS))


def _red_task(red: Red, exercise: Exercise, scored: Audit | None) -> Task:
    scenario = _audited(red, scored)
    if red.failure.fault is Fault.UNDEFINED_STEP:
        hints = _PATTERN_HINTS
    elif scenario and scenario.changed_rules:
        hints = requests.questions_answered(requests.requests()[min(scenario.changed_rules)])
    elif scenario and not scenario.strategies:
        hints = ["It fails before any search, so look at its steps and the code that they call."]
    elif scenario and scenario.right_solver_fails:
        why = scenario.right_solver_fails
        hints = [f"A right solver fails it too, so look beyond solve. {_WHAT_TO_CHECK}\n\n{why}"]
    elif scenario:
        hints = ["A right solver passes it, so change solution.py, as little as will do."]
    else:
        hints = [f"`pytest -x {red.test.place.partition('::')[0]}` has the whole report."]
    return Task(title_of(red, exercise), hints, red.test.name)


def _task(title: str, advice: str, hint: str) -> Task:
    return Task(title, [hint], title, advice=advice)


def _in_lesson(number: int, task: Task) -> Task:
    lesson = LESSONS[number - 1]
    return task._replace(lesson=f"Lesson {number} of {len(LESSONS)}: {lesson.title}\n{lesson.asks}")
