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


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize("length", [0, 40])
def test_machine_code_that_was_cut_short_is_made_again(monkeypatch, tmp_path, pattern, length):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    compiled(double)(1)
    (kept,) = tmp_path.rglob(pattern)
    kept.write_bytes(kept.read_bytes()[:length])
    assert compiled(double)(21) == 42
    next_time = compiled(double)
    assert next_time(4) == 8
    assert next_time.stats.cache_hits
