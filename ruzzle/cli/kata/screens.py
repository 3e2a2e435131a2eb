"""What `ruzzle kata` shows."""

from textwrap import fill, indent

from rich.text import Text

from ruzzle.cli.output import console, escape_controls, table
from ruzzle.dojo.audit import Audit
from ruzzle.dojo.climb import Fall
from ruzzle.dojo.exercise import SOLUTION
from ruzzle.errors import counted

# Of a red rung's screen: the progress, headings and blank lines, and the prompt after it.
_OTHER_LINES = 12


def print_fall(fall: Fall, rungs: int) -> None:
    """The progress, the red scenario, and why it is red."""
    screen, rung = console(), fall.rung
    # The message opens with the red step, which is about to be shown among the others.
    why = fall.message.partition("\n\n")[2] or fall.message
    screen.print(_progress(fall.green, rungs))
    screen.print(f"\n{_title(fall)}", style="bold red")
    screen.print(escape_controls(rung.place), style="dim")
    screen.print(escape_controls(indent("\n".join(rung.steps), "  ")), style="cyan", soft_wrap=True)
    screen.print("\n" + escape_controls(why))
    if printed := fall.printed.splitlines():
        room = max(3, screen.height - len(rung.steps) - why.count("\n") - _OTHER_LINES)
        screen.print(f"\nYour code printed{', last of all' * (len(printed) > room)}:", style="bold")
        for line in printed[-room:]:
            screen.print(escape_controls(f"  {line[:200]}"))
    screen.print("\nStuck? `ruzzle kata hint`", style="dim")


def print_hint(fall: Fall) -> None:
    """The red rung's description."""
    screen = console()
    screen.print(_title(fall), style="bold")
    screen.print(escape_controls(fall.rung.hint) or "This scenario has no description to offer.")


def print_top(rungs: int, kata: str) -> None:
    """The end of the climb, and where to go from there."""
    screen = console()
    screen.print(_progress(rungs, rungs))
    screen.print("\nYou are at the top.", style="bold green")
    if kata == "ruzzle":
        screen.print("See how your solver does beside the built-in ones:\n")
        screen.print(f"  ruzzle compare --strategy {SOLUTION}")


def print_steps(steps: list[tuple[str, str, str]]) -> None:
    """Every phrase by its example, a module at a time: Givens, then Whens, then Thens."""
    screen = console()
    modules: dict[str, dict[str, list[str]]] = {}
    for module, example, meaning in sorted(steps, key=lambda step: "GWT*".index(step[1][0])):
        alike = modules.setdefault(module, {}).setdefault(" ".join(meaning.split()), [])
        alike.append(example.replace("\n", "\n  "))
    for module in sorted(modules, key=lambda name: (name != "steps.ladder", name != "steps.game")):
        if len(modules) > 1:
            screen.print(f"# {module.replace('.', '/')}.py\n", style="bold")
        for meaning, alike in modules[module].items():
            screen.print(escape_controls("\n".join(alike)), style="cyan", soft_wrap=True)
            screen.print(escape_controls(indent(fill(meaning, 76), "    ")) + "\n")


def print_audit(audit: Audit) -> None:
    """Each rung with what it is the first to catch, then the survivors and the idle rungs."""
    screen = console()
    rows = table(">Rung", "Scenario", "First to catch a solver that")
    for number, (rung, slips) in enumerate(audit.catches, 1):
        caught = Text("\n".join(map(_lower, slips))) if slips else Text("nothing new", "yellow")
        rows.add_row(str(number), escape_controls(rung.name), caught)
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
    return f"Rung {fall.green + 1} is red: {escape_controls(fall.rung.name)}"


def _progress(green: int, total: int) -> Text:
    filled = 33 * green // total
    bar = ("#" * filled, "green"), ("." * (33 - filled), "dim")
    return Text.assemble("[", *bar, f"] {green} of {total} green")


def _lower(slip: str) -> str:
    return slip[0].lower() + slip[1:]
