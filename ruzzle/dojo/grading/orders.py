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


def give_orders(orders: Orders, file: Path) -> dict[str, str]:
    """Write the orders to a file. Return the environment in which pytest will follow them."""
    file.write_text(json.dumps(orders), "utf-8")
    return {_VARIABLE: str(file), "PYTEST_PLUGINS": "ruzzle.dojo.grading.plugin"}


def read_orders() -> Orders:
    """The orders that this process was given."""
    return Orders(*json.loads(Path(os.environ[_VARIABLE]).read_bytes()))
