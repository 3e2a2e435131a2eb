"""What `ruzzle kata log` shows in a terminal."""

from collections import Counter
from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from ruzzle.cli.output import console, escape_controls, table
from ruzzle.dojo.exercise import cycle, history
from ruzzle.dojo.exercise.entry import Entry
from ruzzle.errors import counted

# A light's letter tells it from the others where there is no colour.
_LIGHTS = {
    "red": ("R", "red"),
    "green": ("G", "green"),
    "refactor": ("~", "blue"),
    "broken": ("!", "yellow"),
}
_HELPS = "hint", "jump", "reset", "undo"
_LIGHTS_ON_A_LINE = 72
_KEY = (
    "Each letter is a verdict: R red, G green, ~ refactored and still green,\n"
    "! broken: something that was green is not, or the code does not load."
)


def print_log(log: Sequence[Entry]) -> None:
    """Show the time on each rung, each verdict as a letter, and the cycles that they make."""
    screen = console()
    verdicts = history.verdicts_in(log)
    if not verdicts:
        screen.print("Nothing is logged yet. `ruzzle kata next` and `watch` log each verdict.")
        return
    spent = cycle.time_spent(log)
    screen.print(_table_of(spent))
    screen.print()
    colours = [light["colour"] for light in cycle.lights(log)]
    for start in range(0, len(colours), _LIGHTS_ON_A_LINE):
        screen.print(letters_for(colours[start : start + _LIGHTS_ON_A_LINE]))
    screen.print(_KEY)
    last = verdicts[-1]
    time = _clock(sum(each.seconds for each in spent))
    after = f"after {counted(len(verdicts), 'verdict')} and {time}"
    screen.print(f"\n{last.green} of {last.total} green, {after}.")
    screen.print(_cycles(colours))
    if helps := Counter(entry.event for entry in log if entry.event in _HELPS):
        screen.print(f"With {' and '.join(counted(n, event) for event, n in helps.items())}.")


def letters_for(colours: Sequence[str]) -> Text:
    """Some lights as a row of coloured letters."""
    return Text.assemble(*(_LIGHTS[colour] for colour in colours))


def _table_of(spent: Sequence[cycle.TimeSpent]) -> Table:
    first = 0 if any(each.rung for each in spent) else 1
    rows = table(*[">Rung", "Red", ">Tries", ">Tidied", ">Time", "Now"][first:])
    for column in rows.columns:
        column.no_wrap = column.header != "Red"
    for each in spent:
        cells = [str(each.rung or ""), escape_controls(each.task), str(each.reds)]
        cells += [str(each.refactorings or ""), _clock(each.seconds), each.state]
        rows.add_row(*cells[first:])
    return rows


def _cycles(colours: Sequence[str]) -> str:
    greens, refactored = cycle.count_cycles(colours)
    steps_back = sum(
        colour == "broken" and before != "broken"
        for before, colour in zip(["", *colours], colours, strict=False)
    )
    return (
        f"{counted(greens, 'cycle')} from red to green, {refactored} with a refactoring. "
        f"{counted(steps_back, 'step back', 'steps back')}."
    )


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
