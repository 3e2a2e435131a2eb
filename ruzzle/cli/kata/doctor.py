"""`ruzzle kata doctor`."""

from textwrap import indent

import click

from ruzzle.cli.output import answer_no, escape_controls
from ruzzle.errors import counted

_MARGIN = " " * 22


@click.command("doctor")
def doctor() -> None:
    """Check that this machine can run the kata, and say how to mend what fails.

    The exit status is 1 if anything needs mending.

    \b
    Example:
      ruzzle kata doctor
    """
    from ruzzle.dojo.doctor import examine

    failed = 0
    for subject, (found, mend) in examine():
        heading = f"{'FAIL' if mend else 'ok':6}{subject}".ljust(len(_MARGIN))
        details = indent(f"{found}\n{indent(mend, '  ')}", _MARGIN).strip()
        print(heading + escape_controls(details), flush=True)
        failed += bool(mend)
    if failed:
        print(f"\n{counted(failed, 'thing')} to mend, from the top down.")
        answer_no()
    print("\nAll is well.")
