"""What a learner can ask for besides a verdict. Those that change files return what to say."""

from time import time

from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.exercise.folder import SOLUTION, Exercise
from ruzzle.dojo.exercise.writing import replace_solution, write_all
from ruzzle.dojo.hints import take_hint as hint
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.proving import try_below
from ruzzle.dojo.undoing import undo, undo_question, undoable
from ruzzle.dojo.verdict import Verdict
from ruzzle.errors import RuzzleError, unknown
from ruzzle.user_code.runner import Runner

__all__ = ["add_starter_tests", "answer", "hint", "jump", "reset", "undo", "undo_question"]


def jump_question(exercise: Exercise, number: int) -> str:
    """What `jump` would do, as a question. A number that it cannot take is refused."""
    kata = kata_of(exercise)
    if number > 1:
        kata.check_has_answers()
    if not 1 <= number <= kata.last_jump:
        raise RuzzleError(f"choose a {kata.unit} from 1 to {kata.last_jump}")
    return f"Replace your work with the worked answer to all before {kata.unit} {number}?"


def jump(exercise: Exercise, number: int, runner: Runner | None = None) -> str:
    """Take the worked answer to all that comes before a rung or a lesson, if it is green there."""
    jump_question(exercise, number)
    kata = kata_of(exercise)
    worked = kata.worked_before(number)
    red, obstacle = try_below(number, exercise, worked, runner)
    if red:
        raise RuzzleError(
            f"the worked answer is red at rung {red.number}, {red.name}, so it cannot take you "
            f"to {number}. Nothing was changed."
        )
    place = f"{kata.unit} {number}"
    with undoable(exercise, Entry(time(), task=place, rung=number, event="jump")):
        kept = kata.put_in_place(worked)
    if obstacle:
        said = _with_the_copy("You have a worked answer, but it could not be tried.", kept)
        return f"{said} Mend this first:\n\n{obstacle}"
    return _with_the_copy(f"You have the worked answer to all before {place}.", kept)


def reset(exercise: Exercise) -> str:
    """Start the solution again."""
    starter = kata_of(exercise).starter(SOLUTION)
    with undoable(exercise, Entry(time(), event="reset")):
        kept = replace_solution(exercise, starter, "reset", starter)
    return _with_the_copy(f"{SOLUTION} is bare again.", kept)


def answer(exercise: Exercise, verdict: Verdict, runner: Runner | None = None) -> dict[str, str]:
    """The worked answer to all that a verdict has passed, as text by file name."""
    kata = kata_of(exercise)
    kata.check_has_answers()
    number = kata.first_unpassed(verdict)
    worked = kata.worked_before(number)
    texts = {name: data.decode(errors="replace") for name, data in worked.items()}
    if red := try_below(number, exercise, worked, runner).red:
        warning = f"# You have gone further than this answer. It is red at rung {red.number}.\n"
        texts[SOLUTION] = warning + texts[SOLUTION]
    return {name: text for name, text in texts.items() if not name.endswith(".md")}


def add_starter_tests(exercise: Exercise, class_name: str) -> str:
    """Add a few unit tests to start a class from."""
    kata = kata_of(exercise)
    if not kata.starter_tests:
        raise RuzzleError("this kata has no starter unit tests")
    name = {each.lower(): each for each in kata.starter_tests}.get(class_name.lower())
    if not name:
        raise unknown("class", class_name, kata.starter_tests)
    file = kata.starter_tests[name]
    path = f"{kata.unit_tests}/{file}"
    if (exercise.folder / path).exists():
        raise RuzzleError(f"{path} is there already")
    write_all(exercise.folder, {path: kata.starter(f"tests/{file}")})
    return f"{path} tests a {name} in {SOLUTION}. `pytest {path}` runs it alone."


def _with_the_copy(done: str, kept: str) -> str:
    return f"{done} Your work is in {kept}." if kept else done
