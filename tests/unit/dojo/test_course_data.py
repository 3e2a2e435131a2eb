from functools import partial
from itertools import accumulate, product
from math import inf

import pytest

from ruzzle.board import Grid
from ruzzle.dojo import gallery
from ruzzle.dojo.audit.changed_rules import Question
from ruzzle.dojo.audit.stand_in import RIGHT, StandIn
from ruzzle.dojo.audit.swapping import function_behind, swapped
from ruzzle.dojo.audit.trials import Attempt, Trial
from ruzzle.dojo.bdd.internals import gherkin_of
from ruzzle.dojo.built_in import TEMPLATES
from ruzzle.dojo.course.behaviours import behaviours
from ruzzle.dojo.course.requests import requests
from ruzzle.dojo.course.review import QUESTIONS
from ruzzle.dojo.gallery import wrong_solvers
from tools.oracle import ROOT, words_on

OPEN_QUESTIONS = [each for request in requests().values() for each in request.questions]


def asked(example):
    if not example.grid:
        return Question((), (example.word,)), example.points
    question = Question(example.rows, tuple(example.words), example.min_length or 1, example.wrap)
    return question, [word for word in example.words if word in example.found]


@pytest.mark.parametrize("name", wrong_solvers(), ids=lambda name: name.partition(":")[2])
def test_a_wrong_solver_s_example_is_right_and_catches_it(name):
    example = behaviours()[name].example
    assert sorted(example.found) == words_on(example.rows, example.words)
    assert not StandIn(RIGHT).differs_on([asked(example)])
    assert StandIn(name).differs_on([asked(example)] * (2 if example.twice else 1))


@pytest.mark.parametrize("question", OPEN_QUESTIONS, ids=lambda question: question.slip)
def test_the_customer_s_example_tells_the_right_answer_from_the_slip(question):
    assert not StandIn(RIGHT).differs_on([asked(question.example)])
    assert StandIn(question.slip).differs_on([asked(question.example)])


@pytest.mark.parametrize("rule", requests())
def test_a_request_is_in_the_readme_and_its_examples_are_gherkin(rule):
    request = requests()[rule]
    assert request.text in " ".join((TEMPLATES / "bdd/README.md").read_text().split())
    for question in request.questions:
        [child] = gherkin_of(f"Feature: f\n{question.example.as_gherkin()}")["feature"]["children"]
        assert child["scenario"]["steps"][-1]["keyword"] == "Then "


@pytest.mark.parametrize("page", [TEMPLATES / "bdd/README.md", ROOT / "docs/course.md"])
def test_the_pages_have_the_checklist_that_the_lessons_show(page):
    assert "\n".join(f"- {question}" for question in QUESTIONS) in page.read_text("utf-8")


class Adder:
    def __call__(self, a, b=2):
        return a + b + len(super().__repr__()) * 0


def plain(a, b=2):
    return a + b


@pytest.mark.parametrize("code", [plain, partial(plain, b=2), Adder(), Adder().__call__])
def test_a_swap_reaches_a_callable_of_any_shape_and_is_undone(code):
    function, _ = function_behind(code)
    with swapped(function, lambda original, *given, **named: -original(*given, **named)):
        assert code(1) == -3
    assert code(1) == 3


def paths_by_length(width, height):
    """How many paths there are of one cell, of two, and so on, by walking each."""
    cells = list(product(range(height), range(width)))
    paths = [[cell] for cell in cells]
    while paths:
        yield len(paths)
        paths = [
            [*path, (r, c)]
            for path in paths
            for r, c in cells
            if max(abs(r - path[-1][0]), abs(c - path[-1][1])) == 1 and (r, c) not in path
        ]


@pytest.mark.parametrize(("width", "height"), [(1, 1), (16, 1), (2, 2), (4, 2), (3, 3), (5, 5)])
def test_counting_paths_agrees_with_walking_them(monkeypatch, width, height):
    monkeypatch.setattr(gallery, "_MOST_PATHS", 1000)
    totals = enumerate(accumulate(paths_by_length(width, height)))
    expected = next((shorter for shorter, total in totals if total >= 1000), inf)
    assert gallery.longest_walkable(Grid(["a" * width] * height)) == expected


def test_solvers_that_answer_a_test_alike_share_one_run_and_others_do_not():
    question = Question((("a", "b"),), ("ba",))
    ran = []

    def run_with(solver):
        ran.append(solver)
        found = StandIn(solver).answer(question)
        return Attempt("ba" not in found, [(question, found)])

    nothing, never_left, prefixes = (
        f"{gallery.__name__}:{name}" for name in ("FindsNothing", "NeverLeft", "ReportsPrefixes")
    )
    trial = Trial(run_with, [(question, ["ba"])])
    assert [trial.catches(name) for name in (nothing, never_left, prefixes)] == [True, True, False]
    assert ran == [nothing, prefixes]
