"""Where ruzzle's own features/ and steps/ are: in the wheel, or else in the checkout."""

from functools import cache
from pathlib import Path

_IN_WHEEL = Path(__file__).parent / "shipped"
SHIPPED = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2]
COMPANIONS = "maze", "bulls", "sudoku"
STEP_MODULES = "ladder", "game", *COMPANIONS


@cache
def shipped_steps(module: str) -> str:
    """The source of one of our modules of steps, such as `steps.ladder`; nothing for any other."""
    package, _, name = module.partition(".")
    if package != "steps" or name not in STEP_MODULES:
        return ""
    return (SHIPPED / "steps" / f"{name}.py").read_text("utf-8")
