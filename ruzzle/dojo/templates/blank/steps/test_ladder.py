"""The steps of the scenarios in features/, in plain pytest-bdd."""

from pytest_bdd import parsers, scenarios, then, when

import solution

scenarios("../features")


@when(parsers.parse('I greet "{name}"'), target_fixture="greeting")
def greet(name):
    return solution.greet(name)


@then(parsers.parse('the greeting is "{expected}"'))
def the_greeting_is(greeting, expected):
    assert greeting == expected
