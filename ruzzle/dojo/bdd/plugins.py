"""The pytest plugins that run feature files on a user's code."""

import pytest

# Each comes before any that imports it, or pytest warns that it cannot rewrite its asserts.
PLUGINS = [
    "ruzzle.dojo.bdd.step_modules",
    "ruzzle.dojo.bdd.explaining",
    "ruzzle.dojo.bdd.collector",
    "ruzzle.dojo.bdd.tidying",
    "ruzzle.dojo.bdd.looking_ahead",
    "ruzzle.dojo.bdd.silent_steps",
    "ruzzle.dojo.bdd.choosing",
]


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    """Load the plugins. For each name in `pytest_plugins`, pytest would search every package."""
    for name in PLUGINS:
        pluginmanager.import_plugin(name)
