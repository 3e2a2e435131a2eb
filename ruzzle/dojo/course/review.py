"""The checklist for reviewing a partner's scenarios. No judge can score their wording."""

from textwrap import fill

QUESTIONS = (
    "Does each scenario's name state a rule of the game?",
    "Would a player who cannot program understand every step?",
    "Does each scenario show one rule, on the smallest grid that will do?",
    "Can you work out the Then from the Given, without opening any Python?",
    "Is one thing always called by one name?",
    "Does each table of examples have headings that say what is in it?",
)
"""The course's README and docs/course.md have these too, with an example."""


def checklist() -> str:
    """The questions, to show to a learner whose scenarios have caught the wrong solvers."""
    opening = (
        "Wrong solvers say nothing about wording. Swap scenarios with a partner, or read your own "
        "aloud, and ask:"
    )
    return "\n".join([fill(opening, 76), *(f"  - {question}" for question in QUESTIONS)])
