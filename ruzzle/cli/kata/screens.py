"""What `ruzzle kata` shows of a verdict, a hint and the log."""

from itertools import pairwise
from textwrap import dedent, fill, indent

from rich.console import Console
from rich.text import Text

from ruzzle.cli.output import console, escape_controls, note, table
from ruzzle.dojo.exercise import history, ladder
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.task import Task
from ruzzle.dojo.guide import Guidance
from ruzzle.dojo.results import Fault, Group, Red
from ruzzle.errors import counted
from ruzzle.user_code.worker.output import LEFT_OUT

_BAR_WIDTH = 33
# Of a red rung's screen: the progress, headings and blank lines, and the prompt after it.
_OTHER_LINES = 12
_PROMPT_LINES = 4


def print_guidance(guidance: Guidance, exercise: Exercise) -> None:
    """The progress, what is red and why, and what to do next."""
    screen, (climb, task, notes) = console(), guidance
    for remark in notes:
        note(remark)
    with screen:
        if climb.total:
            screen.print(_bar(climb.green, climb.total))
        if task.lesson:
            title, _, asked = task.lesson.partition("\n")
            screen.print(f"\n{title}", style="bold")
            screen.print(asked)
        colour = "green" if task.is_done else "red" if climb.reds else "yellow"
        screen.print(escape_controls(f"\n{task.title}"), style=f"bold {colour}")
        if climb.reds:
            _print_red(screen, climb.reds[0], climb.reds[0].failure.message)
        for red in climb.reds[1:]:
            screen.print(escape_controls(f"\n{ladder.title_of(red, exercise)}"), style="red")
            if red.test.group is Group.UNIT_TESTS:
                is_new = red.failure != climb.reds[0].failure
                _print_red(screen, red, red.failure.message if is_new else "")
        if task.advice:
            screen.print(escape_controls(f"\n{task.advice}"))


def print_hint(task: Task, given_before: int, how_to_ask: str) -> None:
    """The hints that have been given, and one more."""
    screen, given = console(), task.hints[: given_before + 1]
    screen.print(escape_controls(task.title), style="bold")
    screen.print(escape_controls("\n\n".join(given) or task.advice))
    if len(given) < len(task.hints):
        print_faintly(f"\nFor more, {how_to_ask}.")


def print_rungs(exercise: Exercise, task: Task | None) -> None:
    """The ladder, with the rung that the learner is on."""
    screen, rungs = console(), ladder.rungs_of(exercise)
    names = list(rungs) or ladder.scenario_names(exercise)
    current = len(names) + 1 if task and task.is_done else task and task.rung
    # On a short terminal, keep the current rung in view.
    room = max(5, screen.height - _PROMPT_LINES) if screen.is_terminal else len(names)
    first = max(0, min((current or 0) - room // 2, len(names) - room))
    for number, name in enumerate(names[first : first + room], first + 1):
        mark, style = "    ", "dim"
        if current and number <= current:
            mark, style = (" -> ", "bold red") if number == current else (" ok ", "green")
        screen.print(escape_controls(f"{mark}{number:3} {name}"), style=style)


def print_log(entries: list[history.Entry]) -> None:
    """The time on each rung, and each verdict as a letter."""
    screen = console()
    if not entries:
        screen.print("Nothing is logged yet. `ruzzle kata next` and `watch` log each verdict.")
        return
    rows, spent = table(">Rung", "Red", ">Tries", ">Time", "Now"), history.time_spent(entries)
    for each in spent:
        now = history.state_now(each, entries[-1])
        cells = (
            str(each.rung or ""),
            escape_controls(each.task),
            str(each.reds),
            _clock(each.seconds),
        )
        rows.add_row(*cells, now)
    if not any(each.rung for each in spent):
        del rows.columns[0]
    screen.print(rows)
    strip = "R" if entries[0].task else "G"
    strip += "".join(_letter(before, after) for before, after in pairwise(entries))
    screen.print(f"\n{fill(strip, 72)}")
    screen.print("Each letter is a verdict: G more went green, R no more did, ! some went red.")
    seconds = _clock(sum(each.seconds for each in spent))
    last, verdicts = entries[-1], counted(len(entries), "verdict")
    screen.print(f"{last.green} of {last.total} green, after {verdicts} and {seconds}.")


def print_faintly(text: str) -> None:
    """A line that is no part of the verdict."""
    console().print(text, style="dim")


def _print_red(screen: Console, red: Red, why: str) -> None:
    test = red.test
    screen.print(escape_controls(test.place), style="dim", soft_wrap=True)
    if test.steps:
        steps = indent("\n".join(test.steps), "  ")
        screen.print(escape_controls(steps), style="cyan", soft_wrap=True)
        drawing, _, rest = why.partition("\n\n")
        if "\n" in drawing and indent(dedent(drawing), "    ") in steps:
            why = rest  # A doc string has just drawn it.
    if why:
        screen.print(
            "\n" + escape_controls(why), soft_wrap=red.failure.fault is Fault.UNDEFINED_STEP
        )
    if printed := red.printed.splitlines():
        room = max(4, screen.height - len(test.steps) - why.count("\n") - _OTHER_LINES)
        if len(printed) > room:
            printed = [*printed[: room // 2], LEFT_OUT, *printed[-(room // 2) :]]
        screen.print("\nYour code printed:", style="bold")
        for line in printed:
            screen.print(escape_controls(f"  {line[:200]}"))


def _bar(green: int, total: int) -> Text:
    filled = _BAR_WIDTH * green // total
    bar = ("#" * filled, "green"), ("." * (_BAR_WIDTH - filled), "dim")
    return Text.assemble("[", *bar, f"] {green} of {total} green")


def _letter(before: history.Entry, after: history.Entry) -> str:
    if after.green < before.green:
        return "!"
    return "G" if after.green > before.green or not after.task else "R"


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
