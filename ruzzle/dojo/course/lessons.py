"""Work out from a folder which lesson the learner is on, and what is left of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from ruzzle.dojo.audit.auditor import Audited, Auditor, survivors
from ruzzle.dojo.course import design, gaps, requests, review
from ruzzle.dojo.course.behaviours import behaviours
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.solution import NAMED_STRATEGIES
from ruzzle.dojo.verdict import Fault, Group, Red, Task, Verdict, simple_task

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun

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
    auditor = Auditor(run, requests.slips())
    work = Work([scenario for scenario, _ in auditor.audit()], auditor.exported, run)
    if verdict.reds:
        number = chosen or _lesson_of(verdict.reds[0], work)
        return _in_lesson(number, _red_task(verdict.reds[0], work.scenarios))
    for number in [chosen] if chosen else range(1, len(LESSONS) + 1):
        if task := LESSONS[number - 1].what_is_left(work):
            return _in_lesson(number, task)
    if chosen:
        done = f"Lesson {chosen} is done."
        advice = review.checklist() if chosen == 2 else ""
        return _in_lesson(chosen, Task(done, name=done, advice=advice, is_done=True))
    advice = f"{review.checklist()}\n\nSee how fast your two strategies are:\n\n  ruzzle compare"
    title = "All four lessons are done. You are at the top."
    return Task(title, advice=advice, is_done=True, lesson_number=len(LESSONS) + 1)


def number_of(task: Task) -> int:
    """The lesson that a task belongs to; one past the last when all are done, and 1 if unknown."""
    return task.lesson_number or 1


def count_done(run: "TestRun") -> None:
    """Send how many lessons the green scenarios finish. A red test's lesson is only a guess."""
    red = {test.place for item, test in run.tests.items() if run.run(item).failure}
    auditor = Auditor(run, requests.slips())
    green = [scenario for scenario, _ in auditor.audit(lambda test: test.place not in red)]
    work = Work(green, auditor.exported, run)
    run.send(len(list(takewhile(lambda lesson: not lesson.what_is_left(work), LESSONS))))


def _bind(work: Work) -> Task | None:
    originals = [each for each in work.scenarios if "original" in each.test.tags]
    if len(originals) < 5:
        advice = "`ruzzle kata jump 1` brings them back, and keeps a copy of your work."
        return simple_task("The five scenarios tagged @original are not all there", advice, advice)
    if unseen := next((each.test for each in originals if not each.calls), None):
        return gaps.unseen(unseen.name, unseen.place)
    loose = (gaps.too_loose(name, originals) for name in survivors(originals))
    return gaps.worthless(originals) or next(filter(None, loose), None)


def _specify(work: Work) -> Task | None:
    usual = [each for each in work.scenarios if not each.changed_rules]
    left = [name for name in survivors(work.scenarios) if not behaviours()[name].is_optional]
    # Once every rule is pinned down, a scenario that a right solver fails adds a rule of its own.
    if task := gaps.worthless([each for each in usual if left or not each.right_solver_fails]):
        return task
    if left:
        task = gaps.too_loose(left[0], usual) or gaps.hidden(usual)
        return task or gaps.pin_down(left[0], work.scenarios)
    used = {part for each in usual if each.checks_result for part in each.uses}
    for part, hint in _GHERKIN_HINTS.items():
        if part not in used:
            return simple_task(f"Write a scenario with {part}", "Every rule is pinned down.", hint)
    return None


def _swap(work: Work) -> Task | None:
    searching = [each for each in work.scenarios if each.strategies]
    strategies = {
        n: code for n, code in work.exported.items() if any(n in s.strategies for s in searching)
    }
    lonely = next((each for each in searching if len(each.strategies) < 2), None)
    if len(strategies) < 2 and not set(NAMED_STRATEGIES) <= set(work.exported):
        return simple_task(
            "Write the other strategy",
            f"{review.checklist()}\n\n"
            "solution.py needs both path_generation(grid, words) and word_search(grid, words). "
            "Rename the one that you have, and keep `solve = word_search`.",
            design.TWO_WAYS,
        )
    if lonely:
        return simple_task(
            f"This scenario runs with one strategy: {lonely.test.name}",
            f"{lonely.test.place}\nIts steps were seen to call only {min(lonely.strategies)}. "
            "Have them call a parametrised fixture.",
            "@pytest.fixture(params=[path_generation, word_search], autouse=True)\n"
            "def solver(request):\n    return request.param",
        )
    return design.what_is_left(strategies, work.run)


def _change(work: Work) -> Task | None:
    """A request that is begun comes first, so any order will do."""
    about = {
        rule: [s for s in work.scenarios if rule in s.changed_rules] for rule in requests.requests()
    }
    for rule in sorted(about, key=lambda rule: not about[rule]):
        request = requests.requests()[rule]
        if not about[rule]:
            return request.task
        if task := requests.failing_example(request, about[rule], work.exported, work.run):
            return task
        # A scenario may go beyond the request, where a right solver of ours would not follow.
        if task := gaps.worthless([each for each in about[rule] if not each.right_solver_fails]):
            return task
        if task := requests.unanswered_question(request, work.scenarios):
            return gaps.hidden(about[rule]) or gaps.worthless(about[rule]) or task
    return None


LESSONS = [
    Lesson("Bind", "Write the steps, and the code, for the five original scenarios.", _bind),
    Lesson("Specify", "Add scenarios until no rule can be broken unnoticed.", _specify),
    Lesson("Swap", "Run every scenario with two strategies, on one Cell and CellSet.", _swap),
    Lesson("Change", "Meet four change requests, from the outside in.", _change),
]


def _lesson_of(red: Red, work: Work) -> int:
    """The latest lesson that there are signs of. A red test may itself be the first sign."""
    signs = [
        True,
        any("original" not in each.test.tags for each in work.scenarios),
        not set(NAMED_STRATEGIES).isdisjoint(work.exported),
        any(each.changed_rules for each in work.scenarios),
    ]
    begun = max(number for number, sign in enumerate(signs, 1) if sign)
    scenario = _audited(red, work.scenarios)
    is_half_written = scenario and scenario.right_solver_fails and not scenario.calls
    if not is_half_written and red.test.group is not Group.UNIT_TESTS:
        return begun
    passing = work._replace(scenarios=[s for s in work.scenarios if not s.right_solver_fails])
    last = len(LESSONS) if is_half_written else 3
    unfinished = (n for n in range(1, last) if LESSONS[n - 1].what_is_left(passing))
    return max(begun, next(unfinished, last))


def _audited(red: Red, scenarios: Sequence[Audited]) -> Audited | None:
    return next((each for each in scenarios if each.test.place == red.test.place), None)


def _red_task(red: Red, scenarios: Sequence[Audited]) -> Task:
    scenario = _audited(red, scenarios)
    if red.failure.fault is Fault.UNDEFINED_STEP:
        hints = _PATTERN_HINTS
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
