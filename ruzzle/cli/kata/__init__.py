"""`ruzzle kata`."""

import click

from ruzzle.cli.kata import checking, climbing, doctor, folders, grading, scenarios, site, watching


@click.group("kata")
def command() -> None:
    """Do the kata yourself: make one scenario green at a time.

    \b
    Example:
      ruzzle kata init my-kata
      cd my-kata
      ruzzle kata watch
    """


for _subcommand in (
    folders.init,
    climbing.next_red,
    watching.watch,
    climbing.hint,
    climbing.log,
    climbing.answer,
    folders.tests,
    folders.jump,
    folders.reset,
    folders.undo,
    scenarios.steps,
    scenarios.audit_scenarios,
    checking.check,
    site.site,
    grading.grade,
    doctor.doctor,
):
    command.add_command(_subcommand)
