from functools import partial
from types import ModuleType

import pytest

from ruzzle.dojo.audit.stand_in import Search, StandIn
from ruzzle.dojo.audit.swapping import swap
from ruzzle.dojo.bdd.internals import gherkin_of
from ruzzle.dojo.course.behaviours import behaviours
from ruzzle.dojo.course.requests import requests
from ruzzle.dojo.exercise.writing import TEMPLATES
from ruzzle.dojo.gallery import wrong_solvers
from tools.oracle import words_on


@pytest.mark.parametrize("name", wrong_solvers(), ids=lambda name: name.partition(":")[2])
def test_a_wrong_solver_s_example_is_right_and_catches_it(name):
    example = behaviours()[name].example
    assert sorted(example.found) == words_on(example.rows, example.words)
    search = Search(example.rows, tuple(example.words)), list(example.found)
    assert StandIn.named(name).differs_on([search, search] if example.twice else [search])


@pytest.mark.parametrize("rule", requests())
def test_a_request_is_in_the_readme_and_its_examples_are_gherkin(rule):
    request = requests()[rule]
    assert request.text in " ".join((TEMPLATES / "bdd/README.md").read_text().split())
    for question in request.questions:
        [child] = gherkin_of(f"Feature: f\n{question.example.as_gherkin()}")["feature"]["children"]
        assert child["scenario"]["steps"][-1]["keyword"] == "Then "


def test_a_swap_reaches_a_function_under_any_name_and_keeps_the_original():
    module = ModuleType("mine")
    exec("def solve(a, b=2): return a + b\nheld = [solve]", vars(module))
    original = swap(module, "solve", lambda *arguments: arguments)
    assert (module.held[0](1), original(1)) == ((1,), 3)


def test_what_is_no_plain_function_is_swapped_by_name():
    module = ModuleType("mine")
    module.solve = partial(max, 5)
    original = swap(module, "solve", min)
    assert (module.solve(1, 2), original(1)) == (1, 5)
