"""Find a solution that passes a whole ladder, to show which disguised cases are fair on it."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ruzzle.dojo.built_in import BUILT_IN
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import SOLUTION
from ruzzle.dojo.exercise.listing import is_hidden
from ruzzle.dojo.exercise.writing import Files, write_all
from ruzzle.dojo.handout import Handout
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import create
from ruzzle.dojo.ladder.ladder import Ladder
from ruzzle.errors import RuzzleError

_BY_THE_USUAL_RULES = b"""\
from ruzzle.strategies import DEFAULT, built_in


def solve(grid, words):
    return list(built_in(DEFAULT)(words).search(grid))
"""


def right_solution_of(handout: Handout) -> Files | None:
    """Our own solver; or, on a ladder with a rule of its own, the last stage. None if both fail.

    Such a rule may depend on the letters, as "a word needs a vowel" does. The stage comes with the
    ladder's files, which it may import or read.
    """
    if handout.name in BUILT_IN:
        return {SOLUTION: _BY_THE_USUAL_RULES}
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, new_runner() as runner:
        ladder = Ladder(create(Path(scratch), handout))
        candidates = [{SOLUTION: _BY_THE_USUAL_RULES}]
        with suppress(RuzzleError):
            candidates.append(handout.files | ladder.worked_before(len(ladder.rungs) + 1))
        for files in candidates:
            write_all(ladder.exercise.folder, files)
            with suppress(RuzzleError):
                if judge(ladder.exercise, runner).highest_passed == len(ladder.rungs):
                    return {name: files[name] for name in files if not is_hidden(name)}
    return None
