"""The gaps that an audit shows in a learner's scenarios, each as a task."""

from collections.abc import Sequence

from ruzzle.dojo.audit.auditor import EXPORTED, Audited, survivors
from ruzzle.dojo.course.behaviours import behaviours
from ruzzle.dojo.verdict import Task, simple_task
from ruzzle.errors import counted

WHAT_TO_CHECK = (
    "Check the scenario against the rules in README.md, then its steps and any other code of "
    "yours that they call."
)
_EXACT = (
    "Compare all that was found, as a list, since a set hides repeats: `sorted(found) == [word]`."
)


def worthless(scenarios: Sequence[Audited]) -> Task | None:
    """A task for the first scenario that a right solver fails, or that passes with any answer."""
    for scenario in scenarios:
        test = scenario.test
        if scenario.right_solver_fails:
            return simple_task(
                f"A right solver fails this scenario: {test.name}",
                f"{test.place}\n\n{scenario.right_solver_fails}",
                f"{WHAT_TO_CHECK} A right solver sees only the arguments of the call, and returns "
                "a list in any order, so sort it before you compare.",
            )
        if scenario.calls and not scenario.checks_result:
            advice = f"{test.place}\nIt stays green whatever {min(scenario.calls)} returns."
            return simple_task(f"This scenario cannot fail: {test.name}", advice, _EXACT)
    return None


def unseen(name: str, place: str) -> Task:
    """The task for a scenario that calls no exported function."""
    advice = (
        f"{place}\nIts steps never call any of these functions of solution.py: "
        f"{', '.join(EXPORTED)}. Those calls are all that can be seen of what a scenario checks."
    )
    hint = "Export your search from solution.py, as in `solve = WordSearch().solve`, and call that."
    return simple_task(f"This scenario never reaches solve: {name}", advice, hint)


def hidden(scenarios: Sequence[Audited]) -> Task | None:
    """A task for the first scenario whose tiles or words are in Python, and not in its steps."""
    for scenario in scenarios:
        if scenario.not_in_gherkin:
            advice = (
                f"{scenario.test.place}\nYour code is given {scenario.not_in_gherkin}, which is in "
                "none of its steps, so the scenario does not count."
            )
            hint = "Write the tiles and the words in the step or a table, and capture them."
            return simple_task(
                f"Examples belong in the Gherkin: {scenario.test.name}", advice, hint
            )
    return None


def too_loose(wrong_solver: str, scenarios: Sequence[Audited]) -> Task | None:
    """A task for the first scenario that stays green when this solver answers it wrongly."""
    for scenario in scenarios:
        if wrong_solver not in scenario.missed:
            continue
        test = scenario.test
        advice = (
            f"{test.place}\nA solver gave a wrong answer to it, and it stayed green. "
            "The Then must check everything that was found."
        )
        title = f"This scenario's Then is too loose: {test.name}"
        rule = f"Or add a scenario for the rule that it broke: {behaviours()[wrong_solver].rule}"
        return Task(title, [_EXACT, rule], title, advice=advice)
    return None


def how_many_pass(wrong_solvers: Sequence[str]) -> str:
    """The sentence in which both the lesson and the audit count the wrong solvers that are left."""
    sentence = f"Your scenarios still pass {counted(len(wrong_solvers), 'wrong solver')}"
    optional = sum(behaviours()[name].is_optional for name in wrong_solvers)
    if not optional:
        return f"{sentence}."
    return f"{sentence}, of which {optional} {'is' if optional == 1 else 'are'} optional."


def pin_down(wrong_solver: str, scenarios: Sequence[Audited]) -> Task:
    """The task of adding a scenario that catches this wrong solver."""
    behaviour = behaviours()[wrong_solver]
    advice = (
        f"{how_many_pass(survivors(scenarios))} "
        "Add an example of this rule. `ruzzle kata audit` lists them all."
    )
    idle = [each.test.place for each in scenarios if not each.calls]
    if idle:
        advice += f" These never call solve, and so do not count: {', '.join(idle)}."
    nudge = (
        "Find the smallest grid, and the fewest words, on which a solver that broke this rule "
        "would give another answer. Have the Then check all that was found."
    )
    hints = [nudge, behaviour.example.as_a_hint()]
    return Task(f"Pin this down: {behaviour.rule}", hints, behaviour.rule, advice=advice)
