"""Grade a class: a row for each student, with what they earned and what is known about help."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import SOLUTION, STAGES
from ruzzle.dojo.grading import origins
from ruzzle.dojo.grading.bench import Work
from ruzzle.dojo.grading.pool import NotGraded, Outcome, run_all
from ruzzle.dojo.grading.right_solution import right_solution_of
from ruzzle.dojo.grading.sameness import fingerprint
from ruzzle.dojo.grading.submissions import Submission, works_among
from ruzzle.dojo.handout import Handout
from ruzzle.errors import RuzzleError

GRADED = "graded"
NOT_GRADED = "not graded"


@dataclass
class Grade:
    """One student's row. The fields are the columns, and None stands for what is not known."""

    name: str = ""
    id: str = ""
    kata: str = ""
    green: int | None = None
    total: int | None = None
    lessons: int | None = None
    caught: int | None = None
    hints: int | None = None
    """How many hints the student's own log reports."""
    jumps: str | None = None
    """The jumps that the student's own log reports."""
    reason: str = "grading was interrupted"
    """Why it has less than full marks, or is not graded."""
    status: str = NOT_GRADED
    worked_answer: str = ""
    """The worked answer that the solution is the same as."""
    same_as: str = ""
    """The others in the class whose solution is the same."""
    notes: str = ""
    source: str = ""


class Gradebook:
    """The grades of some submissions. `kata`, if it is given, is the one to grade them all on."""

    def __init__(self, submissions: Sequence[Submission], kata: Handout | None = None) -> None:
        self._submissions = submissions
        self._grades = [_before_running(each) for each in submissions]
        self._works: dict[int, Work] = {}
        usual = origins.kata_of_the_class(each.files for each in submissions)
        for number, submission in enumerate(submissions):
            if not submission.problem:
                self._choose_a_kata(number, kata, usual)
        self._compare_solutions()

    def fill_in(self, on_progress: Callable[[int], None] = lambda _done: None) -> None:
        """Run the submissions. If this is interrupted, the grades so far stand."""
        done = len(self._submissions) - len(self._works)

        def take(number: int, outcome: Outcome) -> None:
            nonlocal done
            grade = self._grades[number] = _with_outcome(self._grades[number], outcome)
            _note_a_higher_count(grade, self._submissions[number])
            done += 1
            on_progress(done)

        handouts = {work.choice.handout.name: work.choice.handout for work in self._works.values()}
        right = {name: right_solution_of(handout) for name, handout in handouts.items()}
        works = {
            number: work._replace(right_solution=right[work.choice.handout.name])
            for number, work in self._works.items()
        }
        run_all(works, take)

    def rows(self) -> list[Grade]:
        """A row for each student. The members of a group each get the group's grade."""
        return [
            replace(grade, name=student.name, id=student.id)
            for submission, grade in zip(self._submissions, self._grades, strict=True)
            for student in submission.students
        ]

    def _choose_a_kata(self, number: int, given: Handout | None, usual: str) -> None:
        files, grade = self._submissions[number].files, self._grades[number]
        try:
            choice = origins.choose(files, given, usual)
        except RuzzleError as error:
            grade.reason = str(error)
            return
        grade.kata = choice.handout.name
        _add_notes(grade, choice.notes)
        self._works[number] = Work(files, choice)

    def _compare_solutions(self) -> None:
        """Mark the solutions that are the starter, a worked answer, or the same as each other."""
        alike: dict[tuple[str, str], list[int]] = defaultdict(list)
        for number, (files, choice, _) in self._works.items():
            if SOLUTION in files:
                alike[choice.handout.name, fingerprint(files)].append(number)
        for (_, code), numbers in alike.items():
            handout = self._works[numbers[0]].choice.handout
            is_the_starter = code == fingerprint(handout.files)
            worked_answer = _worked_answers(handout).get(code, "")
            for number in numbers:
                grade = self._grades[number]
                if is_the_starter:
                    _add_notes(grade, ["Its solution is still the starter."])
                else:
                    grade.worked_answer = worked_answer
                    grade.same_as = self._names([other for other in numbers if other != number])

    def _names(self, numbers: Sequence[int]) -> str:
        students = [student for n in numbers for student in self._submissions[n].students]
        return "; ".join(f"{name} ({id_})" if id_ else name for name, id_ in students)


def _before_running(submission: Submission) -> Grade:
    grade = Grade(kata=origins.kata_named_by(submission.files), source=submission.source)
    if submission.is_late:
        _add_notes(grade, ["The export marks it as late."])
    if names := ", ".join(other.folder_name for other in works_among(submission.passed_over)):
        _add_notes(grade, [f"It holds other solutions, which are not graded: {names}."])
    if submission.problem:
        grade.reason = submission.problem
    elif entries := history.parse_log(submission.log or b""):
        grade.hints = sum(entry.event == "hint" for entry in entries)
        grade.jumps = ", ".join(entry.task for entry in entries if entry.event == "jump")
    else:
        _add_notes(grade, ["It has no log."])
    return grade


def _with_outcome(grade: Grade, outcome: Outcome) -> Grade:
    if isinstance(outcome, NotGraded):
        return replace(grade, reason=" ".join(outcome.why.split()))
    graded = replace(grade, **outcome.credit._asdict(), reason=outcome.reason, status=GRADED)
    _add_notes(graded, outcome.notes)
    return graded


def _note_a_higher_count(grade: Grade, submission: Submission) -> None:
    """The student has seen more green than they get, as when a file was not handed in."""
    verdicts = history.verdicts_in(history.parse_log(submission.log or b""))
    if not verdicts or grade.green is None or grade.lessons is not None:
        return
    if (reached := verdicts[-1].reached) > grade.green:
        _add_notes(grade, [f"Its log ends with {reached} green, which is more than it gets here."])


def _add_notes(grade: Grade, notes: Sequence[str]) -> None:
    grade.notes = " ".join([grade.notes, *notes]).strip()


def _worked_answers(handout: Handout) -> dict[str, str]:
    """The name of each worked answer, by its fingerprint."""
    return {
        fingerprint(handout.files | {SOLUTION: code}): name
        for name, code in handout.files.items()
        if name.startswith(f"{STAGES}/") and name.endswith(".py")
    }
