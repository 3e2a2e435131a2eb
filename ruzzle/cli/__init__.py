"""The `ruzzle` command. Each subcommand is a module, imported only when it is run."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import NoReturn

import click

from ruzzle import __version__
from ruzzle.cli.output import note
from ruzzle.cli.process import clean_up_on_sigterm, finish_output, set_up_streams
from ruzzle.errors import RuzzleError

SECTIONS = {
    "The kata": {
        "kata": "Do the kata yourself, one rung at a time.",
        "compare": "Measure strategies side by side, your own included.",
        "web": "Watch the searches, and play, in your browser.",
    },
    "The solver": {
        "solve": "Find every word on a board, with its best score and path.",
        "check": "Show a word's path, or say why it fails.",
        "generate": "Roll random boards.",
        "words": "Show how word lists are read; merge and subtract them.",
        "score": "Total many boards, fast.",
        "best": "Search for the highest-scoring board.",
    },
    "Companion katas": {
        "maze": "Backtrack through mazes, and flood-fill pictures.",
        "bulls": "Bulls and cows: break a code, or have yours broken.",
        "sudoku": "Solve sudoku, and prove the solution unique.",
    },
}
_COMMANDS = [name for section in SECTIONS.values() for name in section]
_INTERRUPTED = 130  # As a shell reports SIGINT.


@contextmanager
def _status_0_on_closed_pipe() -> Iterator[None]:
    """Click and Rich would both exit with status 1, which here means "no"."""
    try:
        yield
    except (OSError, SystemExit) as error:
        cause = error.__context__ if isinstance(error, SystemExit) else error
        if isinstance(cause, BrokenPipeError):
            raise click.exceptions.Exit(0) from None
        raise


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _status_0_on_closed_pipe():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _status_0_on_closed_pipe():
            return super().invoke(ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{name:8}", text) for name, text in commands.items()])


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(__version__, prog_name="ruzzle")
def cli() -> None:
    """The Ruzzle word-grid kata, and the solver behind it.

    \b
    Examples:
      ruzzle kata init my-kata
      ruzzle solve pers/latg/sine/ters
    """


def main() -> NoReturn:
    """Run the command line: exit status 0 done, 1 a negative answer, 2 bad input."""
    # Collecting garbage often, and once more at exit, would slow a short command for nothing.
    gc.set_threshold(50_000)
    set_up_streams()
    clean_up_on_sigterm()
    status = 0
    try:
        status = run()
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            reason = (error.strerror or str(error)).lower()
            note(f"Error: {error.filename or 'cannot write'}: {reason}")
            status = 2
    finish_output()
    gc.freeze()
    sys.exit(status)


def run() -> int:
    """Run the command that `sys.argv` gives, and return its exit status."""
    try:
        return cli.main(prog_name="ruzzle", standalone_mode=False) or 0
    except RuzzleError as error:
        note(f"Error: {error}")
        return 2
    except click.ClickException as error:
        error.show()
        return 2
    except click.Abort:
        return _INTERRUPTED
