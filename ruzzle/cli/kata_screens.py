"""What `ruzzle kata` shows."""

from textwrap import fill, indent

from rich.text import Text

from ruzzle.cli.output import console, harmless, table
from ruzzle.dojo.audit import Audit
from ruzzle.dojo.climb import Fall, Rung
from ruzzle.dojo.exercise import SOLUTION
from ruzzle.errors import counted

_MOST_PRINTED_LINES = 15


def print_fall(rungs: list[Rung], fall: Fall) -> None:
    """The progress, the red scenario, and why it is red."""
    screen, rung = console(), fall.rung
    screen.print(_progress(fall.green, len(rungs)))
    screen.print(f"\n{_title(fall)}", style="bold red")
    screen.print(harmless(rung.place), style="dim")
    screen.print(harmless(indent("\n".join(rung.steps), "  ")), style="cyan", soft_wrap=True)
    screen.print("\n" + harmless(fall.message.partition("\n\n")[2] or fall.message))
    if printed := fall.printed.splitlines():
        cut = len(printed) > _MOST_PRINTED_LINES
        screen.print(f"\nYour code printed{', last of all' if cut else ''}:", style="bold")
        for line in printed[-_MOST_PRINTED_LINES:]:
            screen.print(harmless(f"  {line[:200]}"))
    screen.print("\nStuck? `ruzzle kata hint`", style="dim")


def print_hint(fall: Fall) -> None:
    """The red rung's description."""
    screen = console()
    screen.print(_title(fall), style="bold")
    screen.print(harmless(fall.rung.hint) or "This scenario has no description to offer.")


def print_top(rungs: list[Rung], kata: str) -> None:
    """The end of the climb, and where to go from there."""
    screen = console()
    screen.print(_progress(len(rungs), len(rungs)))
    screen.print("\nYou are at the top.", style="bold green")
    if kata == "ruzzle":
        screen.print("See how your solver does beside the built-in ones:\n")
        screen.print(f"  ruzzle compare --strategy {SOLUTION}")


def print_steps(steps: list[tuple[str, str]]) -> None:
    """Every phrase by its example: Givens, then Whens, then Thens."""
    screen = console()
    for keyword in ("Given", "When", "Then", "*"):
        examples: dict[str, list[str]] = {}
        for example, meaning in steps:
            if example.startswith(keyword):
                examples.setdefault(meaning, []).append(example.replace("\n", "\n  "))
        for meaning, alike in examples.items():
            screen.print(harmless("\n".join(alike)), style="cyan", soft_wrap=True)
            screen.print(harmless(indent(fill(" ".join(meaning.split()), 76), "    ")) + "\n")


def print_audit(audit: Audit) -> None:
    """Each rung with what it is the first to catch, then the survivors and the idle rungs."""
    screen = console()
    rows = table(">Rung", "Scenario", "First to catch a solver that")
    for number, (rung, slips) in enumerate(audit.catches, 1):
        caught = Text("\n".join(map(_lower, slips))) if slips else Text("nothing new", "yellow")
        rows.add_row(str(number), harmless(rung.name), caught)
    screen.print(rows)
    if audit.survivors:
        screen.print("\nThese survive:", style="bold red")
        screen.print("\n".join(f"  {_lower(slip)}" for slip in audit.survivors))
    total = sum(len(slips) for _, slips in audit.catches)
    idle = [str(number) for number, (_, slips) in enumerate(audit.catches, 1) if not slips]
    screen.print(
        f"\nCaught {total} of {total + len(audit.survivors)} wrong solvers "
        f"with {counted(len(audit.catches), 'rung')}. "
        f"Rungs that catch nothing new: {', '.join(idle) or 'none'}."
    )


def _title(fall: Fall) -> str:
    return f"Rung {fall.green + 1} is red: {harmless(fall.rung.name)}"


def _progress(green: int, total: int) -> Text:
    filled = 33 * green // total
    bar = ("#" * filled, "green"), ("." * (33 - filled), "dim")
    return Text.assemble("[", *bar, f"] {green} of {total} green")


def _lower(slip: str) -> str:
    return slip[0].lower() + slip[1:]
