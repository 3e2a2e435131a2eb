import pytest

from ruzzle import WordSet
from ruzzle.web.app import create_app
from ruzzle.web.game_form import Setup

WORDS = ["act", "at", "cat", "cats", "cohesive", "dog", "echo", "quit"]


@pytest.fixture(scope="session")
def client():
    return create_app(Setup(WordSet(WORDS))).test_client()


@pytest.fixture(scope="session")
def ask(client):
    """Post fields to a route, as a page does. A setup of its own gets a server of its own."""

    def post(route, setup=None, **fields):
        asked = client if setup is None else create_app(setup).test_client()
        response = asked.post(f"/api/{route}", json=fields)
        assert response.status_code == (400 if "error" in response.json else 200)
        return response.json

    return post
