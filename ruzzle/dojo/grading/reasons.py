"""Say on one line why some work has less than full marks."""

import re

from ruzzle.dojo.verdict import Failure, Verdict

_LONGEST_WHY = 400


def reason_for(verdict: Verdict) -> str:
    """The first red test and what went wrong in it; or else what is left to do, if anything."""
    if not verdict.reds:
        return "" if verdict.task.is_done else _on_one_line(verdict.task.title)
    red = verdict.reds[0]
    return _on_one_line(f"{red.title}. {_why(red.failure)}")


def _why(failure: Failure) -> str:
    """What went wrong, and any case that is not in the feature files."""
    # Leave out the drawing of the board, which is indented, and the advice to the learner.
    match = re.search(r"(?ms)^\S.*?(?=\n\n|\n`--|\Z)", failure.message)
    why = match[0] if match else ""
    if len(why) > _LONGEST_WHY:
        why = f"{why[:_LONGEST_WHY]}..."
    heading, _, steps = failure.paste.strip().partition("\n")
    if heading.startswith("Scenario"):
        why += f" The case: {'; '.join(map(str.strip, steps.splitlines()))}"
    return why


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
