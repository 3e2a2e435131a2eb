"""`ruzzle kata check`."""

from textwrap import indent

import click

from ruzzle.cli.kata.common import current_exercise, note_left_out, rung_limit_option
from ruzzle.cli.output import answer_no, escape_controls, progress
from ruzzle.dojo.handout import handout_of
from ruzzle.dojo.proving import Finding, check_ladder
from ruzzle.errors import RuzzleError, counted


@click.command("check")
@rung_limit_option
def check(rung_limit: float | None) -> None:
    """Prove that the ladder in this exercise is sound, as a learner would get it.

    The scenarios and hints must match, every step must be defined, the starter must be red, and
    each stage must be green up to its rung. The exit status is 1 if anything needs mending.

    \b
    Example:
      ruzzle kata check
    """
    exercise = current_exercise()
    try:
        handout = handout_of(str(exercise.folder))
    except RuzzleError as error:
        findings = [Finding(str(error))]
    else:
        if handout.left_out:
            note_left_out(handout)
        with progress("Checking", 1) as update:
            findings = list(check_ladder(exercise, handout, rung_limit, update))
    for text, needs_mending in findings:
        heading = "MEND" if needs_mending else "ok"
        print(f"{heading:6}{escape_controls(indent(text, ' ' * 6).lstrip())}")
    if to_mend := sum(finding.needs_mending for finding in findings):
        print(f"\n{counted(to_mend, 'thing')} to mend.")
        answer_no()
    print("\nThe ladder is sound.")
