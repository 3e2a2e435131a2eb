"""How a worker is to be run."""

from collections.abc import Mapping
from typing import NamedTuple


class Settings(NamedTuple):
    """The arguments of a Runner that concern its worker. Runner's docstring explains each."""

    memory_limit: int
    keep_output: bool
    is_fair: bool
    environment: Mapping[str, str]
