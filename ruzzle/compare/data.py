"""Comparisons as JSON data."""

from typing import Any

from ruzzle.compare.comparison import Comparison
from ruzzle.compare.profiling import Profile
from ruzzle.compare.run import Outcome, Run
from ruzzle.compare.sweeps import Sweep
from ruzzle.text.files import MB

Data = dict[str, Any]


def comparison_data(comparison: Comparison) -> Data:
    """The problem, the verdict and each run."""
    return {
        "agree": comparison.agree,
        "board": comparison.problem.grid.rows,
        "words_listed": len(comparison.problem.words),
        "words_on_board": len(comparison.answer.words),
        "unchecked": len(comparison.answer.unchecked),
        "disputed": comparison.disputed,
        "runs": [run_data(run) for run in comparison.runs],
        "paybacks": [payback._asdict() for payback in comparison.paybacks],
    }


def race_data(comparison: Comparison) -> Data:
    """A comparison, with the moment at which each strategy gave each right word."""
    runs = [{**run_data(run), "found_at": run.found_at} for run in comparison.runs]
    return {"sweep": "time", **comparison_data(comparison), "runs": runs}


def sweep_data(sweep: Sweep) -> Data:
    """A sweep as data: one comparison for each of its points."""
    points = []
    for value, comparison in sweep.points.items():
        point: Data = {"value": value}
        if value in sweep.paths:
            point["paths"], point["estimated_paths"] = sweep.paths[value]
        points.append({**point, **comparison_data(comparison)})
    return {"sweep": sweep.axis.name, "agree": sweep.agree, "points": points}


def profile_data(profile: Profile) -> Data:
    """Every function that ran, the hottest first."""
    return {**_ending(profile), "functions": [each._asdict() for each in profile.functions]}


def run_data(run: Run) -> Data:
    """One strategy's figures. What could not be measured is None."""
    return {
        **_ending(run),
        "words": len(run.found),
        "steps": run.steps,
        "prepare_seconds": run.prepare.seconds if run.prepare else None,
        "search_seconds": run.search.seconds if run.search else None,
        "prepare_samples": run.prepare,
        "search_samples": run.search,
        "peak_mib": round(run.peak_memory / MB, 1),
        "missing": run.missing,
        "extra": run.extra,
    }


def _ending(run: Run | Profile) -> Data:
    return {
        "strategy": run.strategy,
        "complete": run.outcome is Outcome.FINISHED,
        "outcome": run.outcome,
        "detail": run.detail,
    }
