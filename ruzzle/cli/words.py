"""`ruzzle words`."""

from typing import Any

import click

from ruzzle.cli.options import FILE, GameOptions, game_options
from ruzzle.cli.output import console, escape_controls, format_option, note, print_json, print_lines
from ruzzle.errors import counted
from ruzzle.text.files import create
from ruzzle.text.languages import language_for
from ruzzle.words import WordSet
from ruzzle.words.reading import read_word_file


@click.command("words")
@click.argument("files", nargs=-1, type=FILE, metavar="[FILE]...")
@game_options(rules=False)
@click.option("--output", type=FILE, metavar="FILE", help="Write the words to this new file.")
@format_option()
def command(
    files: tuple[str, ...], game: GameOptions, output: str | None, output_format: str
) -> None:
    """Show what is read from word lists, and merge or subtract them.

    With no FILE, the bundled list. `--format plain` prints the words themselves.

    \b
    Examples:
      ruzzle words my-list.csv
      ruzzle words big.txt extra.txt --exclude rude.txt --output merged.txt
    """
    game = game._replace(word_files=(*files, *game.word_files))
    accounts: list[dict[str, Any]] = []

    def read(path: str, names: bool, column: str | None) -> WordSet:
        language = language_for(game.language)
        file = read_word_file(path, language, game.encoding, names, column, note)
        words = WordSet(file.words, language=game.language)
        accounts.append(
            {
                "file": file.name,
                "words": len(words),
                "repeats": len(file.words) - len(words),
                "encoding": file.encoding,
                "layout": file.layout,
                "skipped": {reason: len(them) for reason, them in file.skipped.items()},
            }
        )
        return words

    words = [word for word in game.words(read) if len(word) >= game.rules.min_length]
    if output not in (None, "-"):
        with create(output) as file:
            file.write("".join(f"{word}\n" for word in words).encode())
        note(f"Wrote {counted(len(words), 'word')} to {output}")
    if output == "-" or (output_format == "plain" and output is None):
        print_lines(words)
    elif output_format == "json":
        print_json({"count": len(words), "files": accounts})
    elif output_format == "table":
        _print_accounts(accounts, words, bundled=not game.word_files)


def _print_accounts(accounts: list[dict[str, Any]], words: list[str], bundled: bool) -> None:
    screen = console()
    if bundled:
        screen.print("The bundled list", style="bold")
    for account in accounts:
        screen.print(escape_controls(account["file"]), style="bold")
        screen.print(f"  words     {account['words']:,} ({counted(account['repeats'], 'repeat')})")
        screen.print(f"  encoding  {account['encoding']}")
        screen.print(f"  layout    {escape_controls(account['layout'])}")
        for reason, count in account["skipped"].items():
            screen.print(f"  skipped   {count:,} {reason}")
    sample = words if len(words) <= 8 else [*words[:4], "...", *words[-3:]]
    screen.print(f"{counted(len(words), 'word')} in all: {' '.join(sample)}")
