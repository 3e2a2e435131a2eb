"""Work out from a folder which lesson the learner is on, and what is left of it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ruzzle.dojo.audit.auditor import Audited, Auditor, survivors
from ruzzle.dojo.course import design, gaps, requests, review
from ruzzle.dojo.course.behaviours import behaviours
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.solution import NAMED_STRATEGIES
from ruzzle.dojo.verdict import Fault, Group, Red, Task, Test, Verdict, simple_task

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun

_BIND, _SPECIFY, _SWAP, _CHANGE = 1, 2, 3, 4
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

A {name} can swallow quotes and commas, so one pattern may fit more steps than you meant. Where \
two patterns fit, only one gets the step, so reword them until only one fits.""",
]


class Work(NamedTuple):
    """The learner's work, as running it shows it."""

    scenarios: list[Audited]
    exported: design.Strategies
    """The searches and the `score` that solution.py has, by name."""
    run: "TestRun"


class Lesson(NamedTuple):
    """What a lesson asks, and how to find what is left of it once every test is green."""

    title: str
    asks: str
    what_is_left: Callable[[Work], Task | None]


def next_task(exercise: Exercise, verdict: Verdict, run: "TestRun", chosen: int | None) -> Task:
    """What the learner is to do next, in the chosen lesson or else the one that they are on."""
    if run.load_failures:
        # Nothing ran, so nothing shows which lesson this is.
        return replace(_red_task(verdict.reds[0], []), lesson_number=chosen)
    exercise.check_solution_is_there()
    run.allow(run.seconds)
    work = _audited_work(run, lambda _test: True)
    if verdict.reds:
        number = chosen or _lesson_of(verdict.reds[0], work)
        return _in_lesson(number, _red_task(verdict.reds[0], work.scenarios))
    if chosen:
        return _in_lesson(chosen, LESSONS[chosen - 1].what_is_left(work) or _done(chosen))
    for number, lesson in enumerate(LESSONS, 1):
        if task := lesson.what_is_left(work):
            return _in_lesson(number, task)
    advice = f"{review.checklist()}\n\nSee how fast your two strategies are:\n\n  ruzzle compare"
    title = "All four lessons are done. You are at the top."
    return Task(title, advice=advice, is_done=True, lesson_number=len(LESSONS) + 1)


def number_of(task: Task) -> int:
    """The lesson that a task belongs to; one past the last when all are done, and 1 if unknown."""
    return task.lesson_number or 1


def count_done(run: "TestRun", red: Collection[str]) -> int:
    """How many lessons are done, leaving out the red tests, which are given by their places.

    This is for a grade. The lesson that `next_task` gives for a red test is only the likeliest.
    """
    work = _audited_work(run, lambda test: test.place not in red)
    return _first_unfinished(work, len(LESSONS) + 1) - 1


def _audited_work(run: "TestRun", is_chosen: Callable[[Test], bool]) -> Work:
    auditor = Auditor(run, requests.slips())
    scenarios = [scenario for scenario, _share_done in auditor.audit(is_chosen)]
    return Work(scenarios, auditor.exported, run)


def _first_unfinished(work: Work, at_most: int) -> int:
    """The number of the first lesson that has something left, looking no further than `at_most`."""
    for number in range(1, at_most):
        if LESSONS[number - 1].what_is_left(work):
            return number
    return at_most


def _done(number: int) -> Task:
    title = f"Lesson {number} is done."
    advice = review.checklist() if number == _SPECIFY else ""
    return Task(title, name=title, advice=advice, is_done=True)


def _bind(work: Work) -> Task | None:
    """Lesson 1: the five original scenarios must call the solver, and check all that it finds."""
    originals = [each for each in work.scenarios if "original" in each.test.tags]
    if len(originals) < 5:
        advice = "`ruzzle kata jump 1` brings them back, and keeps a copy of your work."
        return simple_task("The five scenarios tagged @original are not all there", advice, advice)
    for scenario in originals:
        if not scenario.calls:
            return gaps.unseen(scenario.test.name, scenario.test.place)
    if task := gaps.worthless(originals):
        return task
    for wrong_solver in survivors(originals):
        if task := gaps.too_loose(wrong_solver, originals):
            return task
    return None


def _specify(work: Work) -> Task | None:
    """Lesson 2: the scenarios must catch the wrong solvers, and use each part of Gherkin."""
    usual = [each for each in work.scenarios if not each.changed_rules]
    required = [name for name in survivors(work.scenarios) if not behaviours()[name].is_optional]
    if required:
        return (
            gaps.worthless(usual)
            or gaps.too_loose(required[0], usual)
            or gaps.hidden(usual)
            or gaps.pin_down(required[0], work.scenarios)
        )
    # Once every rule is pinned down, a scenario that a right solver fails adds a rule of its own.
    if task := gaps.worthless(_passed_by_a_right_solver(usual)):
        return task
    used = {part for each in usual if each.checks_result for part in each.uses}
    for part, hint in _GHERKIN_HINTS.items():
        if part not in used:
            return simple_task(f"Write a scenario with {part}", "Every rule is pinned down.", hint)
    return None


def _swap(work: Work) -> Task | None:
    """Lesson 3: each scenario must run with two strategies, which share a Cell and a CellSet."""
    called = {name for each in work.scenarios for name in each.strategies}
    strategies = {name: code for name, code in work.exported.items() if name in called}
    has_both_names = set(NAMED_STRATEGIES) <= set(work.exported)
    if len(strategies) < 2 and not has_both_names:
        return simple_task(
            "Write the other strategy",
            "solution.py needs both path_generation(grid, words) and word_search(grid, words). "
            "Rename the one that you have, and keep `solve = word_search`.\n\n"
            f"Before you do, look back at your scenarios.\n{review.checklist()}",
            design.TWO_WAYS,
        )
    for scenario in work.scenarios:
        if len(scenario.strategies) == 1:
            [strategy] = scenario.strategies
            return simple_task(
                f"This scenario runs with one strategy: {scenario.test.name}",
                f"{scenario.test.place}\nIts steps were seen to call only {strategy}. "
                "Have them call a parametrised fixture.",
                "@pytest.fixture(params=[path_generation, word_search], autouse=True)\n"
                "def solver(request):\n    return request.param",
            )
    return design.what_is_left(strategies, work.run)


def _change(work: Work) -> Task | None:
    """Lesson 4: each change request must be met. They can be taken in any order."""
    not_begun = []
    for rule, request in requests.requests().items():
        about_it = [each for each in work.scenarios if rule in each.changed_rules]
        if not about_it:
            not_begun.append(request)
        elif task := _left_of_a_request(request, about_it, work):
            return task
    return not_begun[0].task if not_begun else None


def _left_of_a_request(
    request: requests.Request, about_it: Sequence[Audited], work: Work
) -> Task | None:
    if task := requests.failing_example(request, about_it, work.exported, work.run):
        return task
    # A scenario may go beyond the request, where a right solver of ours would not follow.
    if task := gaps.worthless(_passed_by_a_right_solver(about_it)):
        return task
    if task := requests.unanswered_question(request, work.scenarios):
        return gaps.hidden(about_it) or gaps.worthless(about_it) or task
    return None


def _passed_by_a_right_solver(scenarios: Sequence[Audited]) -> list[Audited]:
    return [each for each in scenarios if not each.right_solver_fails]


LESSONS = [
    Lesson("Bind", "Write the steps, and the code, for the five original scenarios.", _bind),
    Lesson("Specify", "Add scenarios until no rule can be broken unnoticed.", _specify),
    Lesson("Swap", "Run every scenario with two strategies, on one Cell and CellSet.", _swap),
    Lesson("Change", "Meet four change requests, from the outside in.", _change),
]


def _lesson_of(red: Red, work: Work) -> int:
    """The lesson that a red test most likely belongs to."""
    begun = _latest_begun(work)
    scenario = _audited(red, work.scenarios)
    is_half_written = scenario and scenario.right_solver_fails and not scenario.calls
    # Such a scenario, or a unit test, may be the first sign that the next lesson has begun.
    if is_half_written:
        at_most = _CHANGE
    elif red.test.group is Group.UNIT_TESTS:
        at_most = _SWAP
    else:
        return begun
    passing = work._replace(scenarios=_passed_by_a_right_solver(work.scenarios))
    return max(begun, _first_unfinished(passing, at_most))


def _latest_begun(work: Work) -> int:
    """The number of the latest lesson that there is any sign of."""
    if any(each.changed_rules for each in work.scenarios):
        return _CHANGE
    if any(name in work.exported for name in NAMED_STRATEGIES):
        return _SWAP
    if any("original" not in each.test.tags for each in work.scenarios):
        return _SPECIFY
    return _BIND


def _audited(red: Red, scenarios: Sequence[Audited]) -> Audited | None:
    """What the audit found out about a red test, if that is a scenario."""
    return next((each for each in scenarios if each.test.place == red.test.place), None)


def _red_task(red: Red, scenarios: Sequence[Audited]) -> Task:
    """The task of making a red test green. Its hints say where the audit puts the fault."""
    scenario = _audited(red, scenarios)
    if red.failure.fault is Fault.UNDEFINED_STEP:
        hints = _PATTERN_HINTS
    elif red.failure.evidence:
        hints = [red.failure.evidence]
    elif scenario and scenario.changed_rules:
        hints = requests.requests()[min(scenario.changed_rules)].hints
    elif scenario and not scenario.calls:
        hints = ["It fails before any search, so look at its steps and the code that they call."]
    elif scenario and scenario.right_solver_fails:
        why = scenario.right_solver_fails
        hints = [
            f"A right solver fails it too, so look beyond solve. {gaps.WHAT_TO_CHECK}\n\n{why}"
        ]
    elif scenario:
        hints = ["A right solver passes it, so change solution.py, as little as will do."]
    else:
        hints = [f"`pytest -x {red.test.place.partition('::')[0]}` has the whole report."]
    return Task(red.title, hints, red.test.name)


def _in_lesson(number: int, task: Task) -> Task:
    return replace(task, lesson=_heading(number), lesson_number=number)


def _heading(number: int) -> str:
    lesson = LESSONS[number - 1]
    return f"Lesson {number} of {len(LESSONS)}: {lesson.title}\n{lesson.asks}"
