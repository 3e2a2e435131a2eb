"""The pytest plugins that run feature files on a user's code."""

# Each comes before any that imports it, or pytest warns that it cannot rewrite its asserts.
pytest_plugins = [
    "ruzzle.dojo.bdd.step_modules",
    "ruzzle.dojo.bdd.explaining",
    "ruzzle.dojo.bdd.collector",
    "ruzzle.dojo.bdd.tidying",
    "ruzzle.dojo.bdd.looking_ahead",
    "ruzzle.dojo.bdd.silent_steps",
    "ruzzle.dojo.bdd.choosing",
]
