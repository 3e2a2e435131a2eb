import pytest

numba = pytest.importorskip("numba")

from ruzzle.strategies.compiled.jit import compiled  # noqa: E402

pytestmark = pytest.mark.skipif(numba.config.DISABLE_JIT, reason="nothing is compiled")


def double(number):
    return 2 * number


def test_machine_code_is_kept_for_next_time_and_can_run_in_threads():
    function = compiled(double)
    assert function.stats.cache_path
    assert function.targetoptions["nogil"]


def test_a_function_with_nowhere_to_keep_its_machine_code_still_runs():
    # Numba has no cache for a function that comes from no file.
    function = compiled(eval("lambda number: 2 * number"))
    assert function(21) == 42
    assert function.targetoptions["nogil"]
