"""`ruzzle kata site`."""

from pathlib import Path

import click

from ruzzle.cli.kata.common import chosen_handout, kata_options, note_unused_exercise


@click.command("site")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@kata_options
def site(folder: Path, kata: str | None, no_answers: bool) -> None:
    """Write the kata as static web pages, for learners who have only a browser. It needs npm.

    \b
    Examples:
      ruzzle kata site public
      ruzzle kata site public --kata our-ladder --no-answers
    """
    from ruzzle.dojo.site.building import build_site, built_in_handouts

    note_unused_exercise(kata)
    if kata is None:
        build_site(folder, built_in_handouts(answers=not no_answers))
    else:
        build_site(folder, [chosen_handout(kata, no_answers)])
    print("The site is ready. Put the folder on any web server; `python -m http.server` is one.")
