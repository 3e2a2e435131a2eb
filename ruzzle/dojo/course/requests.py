"""Lesson 4: the change requests, each with the customer's examples and its wrong solvers."""

import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Any, NamedTuple

from ruzzle.dojo.audit.auditor import Audited
from ruzzle.dojo.course.examples import Example, answer
from ruzzle.dojo.verdict import Task
from ruzzle.user_code.failures import explained

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun


class OpenQuestion(NamedTuple):
    """Something that a change request leaves unsaid, and how the customer settles it."""

    question: str
    answer: str
    slip: str
    """The name of a solver in audit/changed_rules.py that takes the wrong answer."""
    example: Example


class Request(NamedTuple):
    """A change that the customer wants, and the function or argument that it needs."""

    title: str
    text: str
    needs: str
    questions: list[OpenQuestion]

    @property
    def hints(self) -> list[str]:
        """Two hints for the request: its open questions, and then the customer's answers."""
        asked = "\n".join(f"- {each.question}" for each in self.questions)
        answered = "\n".join(f"- {each.question} {each.answer}" for each in self.questions)
        return [f"Questions worth asking:\n{asked}", f"The customer says:\n{answered}"]

    @property
    def task(self) -> Task:
        """The task that introduces the request, before any scenario is about it."""
        advice = (
            f'"{self.text}"\n\nIt needs {self.needs}. What does it leave unsaid? Write examples as '
            "scenarios, then the steps, then the code. The customer's examples are tried once a "
            "scenario of yours uses the change in that form."
        )
        return Task(f"Change request: {self.title}", self.hints, self.title, advice=advice)


@cache
def requests() -> dict[str, Request]:
    """The change requests in requests.toml, in order, each by the name of its rule."""
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {rule: _request_from(table) for rule, table in tables.items()}


def _request_from(table: dict[str, Any]) -> Request:
    questions = [
        OpenQuestion(each["question"], each["answer"], each["slip"], Example(**each["example"]))
        for each in table["questions"]
    ]
    return Request(table["title"], table["text"], table["needs"], questions)


def slips() -> list[str]:
    """The names of the solvers that each take a wrong answer to one open question."""
    return [each.slip for request in requests().values() for each in request.questions]


def failing_example(
    request: Request,
    scenarios: Sequence[Audited],
    exported: Mapping[str, Callable[..., Any]],
    run: "TestRun",
) -> Task | None:
    """A task for the first of the customer's examples that the learner's code gets wrong.

    They are tried with `solve`, and with each other function that these scenarios call.
    """
    called = {"solve"}.union(*(each.calls for each in scenarios))
    for name in reversed(list(exported)):
        if name not in called:
            continue
        for question in request.questions:
            is_about_scores = not question.example.grid
            if is_about_scores != (name == "score"):
                continue
            for asked in _with_any_order(question):
                run.allow(run.seconds)
                if mistake := _mistake(name, exported[name], asked.example):
                    return _task_for(request, asked, mistake)
    return None


def _with_any_order(question: OpenQuestion) -> Iterator[OpenQuestion]:
    """The question; and then, if it has several words, its example with those back to front."""
    yield question
    words = question.example.words
    if len(words) > 1:
        example = question.example._replace(name="Words come in any order", words=words[::-1])
        yield OpenQuestion("Can the words come in any order?", "Yes.", "", example)


def _mistake(name: str, function: Callable[..., Any], example: Example) -> str:
    """What the learner's function gets wrong in an example, or nothing if it is right."""
    try:
        given = answer(function, example)
    except Exception as error:
        return str(explained(error))
    return "" if given == example.expected else f"Your {name} gives {given}."


def _task_for(request: Request, question: OpenQuestion, mistake: str) -> Task:
    advice = (
        f"{indent(question.example.as_gherkin(), '  ')}\n\n{mistake}\n\n"
        f"The question that nobody asked: {question.question}\n"
        "Add the example to your scenarios, in your own words, and make it green."
    )
    title = f"{request.title}: one of the customer's examples fails"
    return Task(title, [f"{question.question} {question.answer}"], request.title, advice=advice)


def unanswered_question(request: Request, scenarios: Sequence[Audited]) -> Task | None:
    """A task for the first open question whose wrong answer leaves every scenario green."""
    caught = {name for each in scenarios for name in each.caught}
    for question, reply, slip, example in request.questions:
        if slip not in caught:
            return Task(
                f"{request.title}: no scenario settles this question",
                [f"The customer says: {reply}", example.as_a_hint()],
                request.title,
                advice=f"{question}\n\nYour code has the customer's answer, but your scenarios "
                "stay green with code that has another. Add an example that tells them apart.",
            )
    return None
