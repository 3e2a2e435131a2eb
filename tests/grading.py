"""Make submissions, and grade them."""

from functools import cache

from ruzzle.dojo.exercise.writing import files_under, write_all
from ruzzle.dojo.grading.grades import Gradebook
from ruzzle.dojo.grading.submissions import find_submissions
from ruzzle.dojo.handout import handout_of
from ruzzle.dojo.katas import create
from tests.exercises import write

NOTHING = "def solve(grid, words):\n    return []\n"

built_in = cache(handout_of)


def stage(rung):
    """The text of the word grid's worked stage that begins at a rung."""
    files = built_in("ruzzle").files
    [name] = [name for name in files if name.startswith(f".stages/{rung:02}_")]
    return files[name].decode()


def submit(folder, files=(), kata="ruzzle", lessons_done=0):
    """A new exercise of a built-in kata or a handout, with these files."""
    create(folder, built_in(kata) if isinstance(kata, str) else kata)
    for lesson in range(1, lessons_done + 1):
        write_all(folder, files_under(folder / ".stages" / str(lesson)))
    write(folder, dict(files))
    return folder


def gradebook(*paths, kata=None):
    """The book as it is before anything is run."""
    return Gradebook(find_submissions(paths), kata and handout_of(str(kata)))


def graded(*paths, kata=None):
    book = gradebook(*paths, kata=kata)
    book.fill_in()
    return book.rows()
