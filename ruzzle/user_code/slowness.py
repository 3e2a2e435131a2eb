"""How much longer code needs on this processor than on the ones that the limits were set for."""

from functools import cache
from time import perf_counter

_USUAL_SECONDS_A_CHORE = 60e-6
_SAMPLES = 100
_SAMPLE_SECONDS = 0.001
_STEP = 0.25
_MOST = 10.0


@cache
def slowness() -> float:
    """The factor by which time limits are stretched: from 1 to 10, in steps of a quarter.

    Other programs can only make a sample slower. So the quickest of many short samples is steady,
    where one long sample is not.
    """
    factor = _MOST
    for _ in range(_SAMPLES):
        sampled = round(_seconds_a_chore() / _USUAL_SECONDS_A_CHORE / _STEP) * _STEP
        if sampled <= 1:
            return 1.0
        factor = min(factor, sampled)
    return factor


def _seconds_a_chore() -> float:
    """Time a fixed chore. It repeats until the clock has moved, since a browser's is coarse."""
    start = perf_counter()
    chores = 0
    while (elapsed := perf_counter() - start) < _SAMPLE_SECONDS or not chores:
        sum(len({n, n % 7}) for n in range(1000, 1500))
        chores += 1
    return elapsed / chores
