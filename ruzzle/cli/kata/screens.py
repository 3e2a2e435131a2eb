"""What `ruzzle kata` shows of a verdict, a hint and the rungs."""

from textwrap import dedent, indent

from rich.console import Console
from rich.text import Text

from ruzzle.cli.output import console, escape_controls, note
from ruzzle.dojo.verdict import Group, Progress, Red, Task, Verdict
from ruzzle.user_code.slowness import slowness
from ruzzle.user_code.worker.output import LEFT_OUT

_BAR_WIDTH = 35
# The heading below the bar says red or green already.
_NAMED_LIGHTS = {"refactor": ("   ~ refactored", "blue"), "broken": ("   ! broken", "bold yellow")}
# Of a red rung's screen: the progress, headings and blank lines, and the prompt after it.
_OTHER_LINES = 12
_PROMPT_LINES = 4
_MARKS = {"green": (" ok ", "green"), "red": (" -> ", "bold red"), "missing": (" ?? ", "red")}


def print_verdict(verdict: Verdict, is_stale: bool = False) -> None:
    """Show the count, what is red and why, and what to do next."""
    screen = console()
    task = verdict.task
    reds = verdict.reds
    for remark in verdict.notes:
        note(remark)
    with screen:
        if verdict.total:
            screen.print(_bar(verdict, is_stale))
        if task.lesson:
            title, _, asked = task.lesson.partition("\n")
            screen.print(f"\n{title}", style="bold")
            screen.print(asked)
        if is_stale and not reds:
            screen.print("\nNo test was red before your latest save.", style="bold yellow")
            return
        colour = "green" if task.is_done or task.is_resting else "red" if reds else "yellow"
        screen.print(escape_controls(f"\n{task.title}"), style=f"bold {colour}")
        if reds:
            _print_red(screen, reds[0], reds[0].failure.message)
        for red in reds[1:]:
            screen.print(escape_controls(f"\n{red.title}"), style="red")
            if red.test.group is Group.UNIT_TESTS:
                is_new = red.failure != reds[0].failure
                _print_red(screen, red, red.failure.message if is_new else "")
        if task.advice:
            _print_text(screen, f"\n{task.advice}")


def print_hint(task: Task, shown: int, how_to_ask: str) -> None:
    """Show the first few of a task's hints, and how to ask for more."""
    screen = console()
    screen.print(escape_controls(task.title), style="bold")
    _print_text(screen, "\n\n".join(task.hints[:shown]) or task.advice)
    if shown < len(task.hints):
        print_faintly(f"\nFor more, {how_to_ask}.")


def print_rungs(verdict: Verdict) -> None:
    """Show the ladder, with the rung that the learner is on."""
    screen = console()
    rungs = verdict.rungs
    current = verdict.task.rung or sum(rung.state == "green" for rung in rungs)
    # On a short terminal, keep the current rung in view.
    room = max(5, screen.height - _PROMPT_LINES) if screen.is_terminal else len(rungs)
    first = max(0, min(current - room // 2, len(rungs) - room))
    for rung in rungs[first : first + room]:
        mark, style = _MARKS.get(rung.state, ("    ", "dim"))
        screen.print(escape_controls(f"{mark}{rung.number:3} {rung.name}"), style=style)


def what_is_running(progress: Progress) -> str:
    """Which rung or test is running, and how long it may take."""
    if not progress.running:
        return "Checking"
    what = progress.running.name
    if progress.rung:
        what = f"Rung {progress.rung}: {what}"
    if progress.seconds:
        what += f" (time limit {progress.seconds * slowness():.0f} s)"
    return escape_controls(what)


def print_faintly(text: str) -> None:
    """Show a line that is no part of the verdict."""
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
        _print_text(screen, f"\n{why}", is_code=bool(red.failure.paste))
    if printed := red.printed.splitlines():
        room = max(4, screen.height - len(test.steps) - why.count("\n") - _OTHER_LINES)
        if len(printed) > room:
            printed = [*printed[: room // 2], LEFT_OUT, *printed[-(room // 2) :]]
        screen.print("\nYour code printed:", style="bold")
        for line in printed:
            screen.print(escape_controls(f"  {line[:200]}"))


def _print_text(screen: Console, text: str, is_code: bool = False) -> None:
    """Wrap the prose, but not the indented lines, which are code that may be copied."""
    for line in escape_controls(text).split("\n"):
        screen.print(line, soft_wrap=is_code or line.startswith(" "))


def _bar(verdict: Verdict, is_stale: bool) -> Text:
    filled = _BAR_WIDTH * verdict.green // verdict.total
    bar = ("#" * filled, "dim" if is_stale else "green"), ("." * (_BAR_WIDTH - filled), "dim")
    count = f"] {verdict.green} of {verdict.total} green"
    return Text.assemble("[", *bar, count, _NAMED_LIGHTS.get(verdict.light, ""))
