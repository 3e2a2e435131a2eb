"""Lesson 4: the change requests, and the customer's own examples."""

import tomllib
from functools import cache
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from ruzzle.dojo.audit import Audit
from ruzzle.dojo.course.examples import Example, answer
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.task import Task
from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.runner import Runner

_SECONDS_FOR_AN_EXAMPLE = 5.0


class Question(NamedTuple):
    """Something that a request leaves unsaid, with the customer's answer and example."""

    question: str
    answer: str
    example: Example


class Request(NamedTuple):
    """A change that the customer wants, and the function or argument that it needs."""

    title: str
    text: str
    needs: str
    questions: list[Question]


@cache
def requests() -> dict[str, Request]:
    """In order, by the name of the rule."""
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    for table in tables.values():
        table["questions"] = [
            Question(each["question"], each["answer"], Example(**each["example"]))
            for each in table["questions"]
        ]
    return {rule: Request(**table) for rule, table in tables.items()}


def unmet_request(audit: Audit, exercise: Exercise) -> Task | None:
    """What is left of the requests. One that is begun comes first, so any order will do."""
    searches_by_rule: dict[str, set[str]] = {}
    for scenario in audit.scenarios:
        for rule in scenario.changed_rules:
            searches_by_rule.setdefault(rule, {"solve"}).update(scenario.strategies)
    with Runner(keep_output=True) as runner:
        for rule, request in requests().items():
            searches = searches_by_rule.get(rule, ())
            for function in sorted(searches, key=lambda name: (name != "solve", name)):
                if task := _failing_example(request, exercise, function, runner):
                    return task
    for rule, request in requests().items():
        if rule not in searches_by_rule:
            return Task(
                f"Change request: {request.title}",
                questions_answered(request),
                request.title,
                advice=f'"{request.text}"\n\nIt needs {request.needs}. What does it leave unsaid? '
                "Write examples as scenarios, then the steps, then the code. The customer's "
                "examples are tried once a scenario of yours uses the change.",
            )
    return None


def questions_answered(request: Request) -> list[str]:
    """The hints for a request: its questions, and then their answers."""
    asked = "\n".join(f"- {each.question}" for each in request.questions)
    answered = "\n".join(f"- {each.question} {each.answer}" for each in request.questions)
    return [f"Questions worth asking:\n{asked}", f"The customer says:\n{answered}"]


def _failing_example(
    request: Request, exercise: Exercise, search: str, runner: Runner
) -> Task | None:
    """The first that fails with one of the learner's searches."""
    for question, reply, example in request.questions:
        function = search if example.grid else "score"
        name = f"{exercise.solution}:{function}"
        try:
            given = runner.ask(name, answer, example, seconds=_SECONDS_FOR_AN_EXAMPLE)
            if given == example.expected:
                continue
            outcome = f"Your {function} gives {given}."
        except UserCodeError as error:
            outcome = str(error)
        return Task(
            f"{request.title}: one of the customer's examples fails",
            [f"{question} {reply}"],
            request.title,
            advice=f"{indent(example.as_gherkin(), '  ')}\n\n{outcome}\n\n"
            f"The question that nobody asked: {question}\n"
            "Add the example to your scenarios, in your own words, and make it green.",
        )
    return None
