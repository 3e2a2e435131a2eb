"""Your solution. This is the only file that you need to edit."""


def greet(name):
    """Return a greeting for the name."""
    raise NotImplementedError
