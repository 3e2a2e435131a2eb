"""What the grader tells the pytest that runs a submission."""

import json
import os
from pathlib import Path
from typing import NamedTuple

_VARIABLE = "RUZZLE_GRADING_ORDERS"


class Orders(NamedTuple):
    """How to run one submission."""

    seed: str
    """A digest of the work: the same work meets the same disguises, but cannot foresee them."""
    only_importable: list[str]
    """The files that are not to be run as tests or loaded as steps."""
    right_solution: str
    """The path of a solution that passes the whole ladder, or nothing if none is known."""
    import_folders: list[str]
    """The student's folders, besides the top one, from which the solution may import."""


def environment_to_follow(file: Path) -> dict[str, str]:
    """The variables that make each run of pytest follow the orders that are in a file by then."""
    return {_VARIABLE: str(file), "PYTEST_PLUGINS": "ruzzle.dojo.grading.plugin"}


def write_orders(orders: Orders, file: Path) -> None:
    """Give the orders for the next run."""
    file.write_text(json.dumps(orders), "utf-8")


def read_orders() -> Orders:
    """The orders that this process was given."""
    return Orders(*json.loads(Path(os.environ[_VARIABLE]).read_bytes()))
