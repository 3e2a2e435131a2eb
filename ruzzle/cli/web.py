"""`ruzzle web`."""

import webbrowser
from pathlib import Path
from threading import Thread

import click
from click.core import ParameterSource

from ruzzle.cli.kata.common import chosen_handout, kata_options, note_unused_exercise
from ruzzle.cli.options import GameOptions, game_options, time_limit_option
from ruzzle.cli.output import note
from ruzzle.dojo.room.choice import Choice, keep_choice, last_choice
from ruzzle.errors import RuzzleError
from ruzzle.web.game_form import SEARCH_SECONDS, Setup
from ruzzle.web.server import DEFAULT_PORT, Server, pages_server


@click.command("web")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    help="The port; 0 for any free one. A room keeps the port that it had.",
)
@click.option(
    "--host",
    metavar="ADDRESS",
    help="Serve at this IPv4 address of this machine, to anyone who has the printed link.",
)
@click.option("--dojo", type=Path, metavar="DIR", help="Serve the kata to a group; keep it in DIR.")
@kata_options
@click.option("--kata-link", metavar="URL", help="The browser kata that the maze lesson leads to.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@game_options()
@time_limit_option(SEARCH_SECONDS, "Seconds before any one search stops.")
def command(
    port: int,
    host: str | None,
    dojo: Path | None,
    kata: str | None,
    no_answers: bool,
    kata_link: str | None,
    no_browser: bool,
    game: GameOptions,
    time_limit: float,
) -> None:
    """Watch the searches, and play, in your browser.

    The pages are served on 127.0.0.1, to this machine alone unless --host is given, until Ctrl-C.
    They open with the given language and rules. --words and --exclude make that language's word
    list.

    With --dojo it serves a room instead: the kata for learners, and a page for their coach. --kata
    and --no-answers say what the learners get.

    \b
    Examples:
      ruzzle web
      ruzzle web --port 8080 --no-browser
      ruzzle web --host 192.168.1.20
      ruzzle web --host 192.168.1.20 --dojo tuesday
      ruzzle web --dojo friday --kata my-ladder --no-answers
      ruzzle web --language uk --words ukrainian.txt
    """
    if dojo:
        source = click.get_current_context().get_parameter_source("port")
        is_port_given = source is not ParameterSource.DEFAULT
        server = _room_server(dojo, Choice(kata, no_answers), port if is_port_given else None, host)
    elif kata is not None or no_answers:
        raise RuzzleError("--kata and --no-answers are for a room; give --dojo DIR too")
    else:
        setup = Setup(
            game.words(),
            game.rules_name,
            game.min_length,
            game.max_length,
            time_limit,
            game.vocabulary,
            game.family,
            kata_link,
        )
        server = pages_server(setup, port, host)
        print(server.address, flush=True)
        if host is not None:
            note("Anyone who has this link can use the pages. It is new at each start.")
    note("Press Ctrl-C to stop.")
    if not no_browser:
        # A browser that runs in the terminal does not return until it is closed.
        Thread(target=_open, args=[server.address], daemon=True).start()
    server.run()


def _room_server(folder: Path, choice: Choice, port: int | None, host: str | None) -> Server:
    """Open a room, and print its two links."""
    from ruzzle.dojo.site.building import built_in_handouts
    from ruzzle.web.room import open_room

    if choice.kata is None:
        choice = _with_the_last_choice(folder, choice)
    note_unused_exercise(choice.kata)
    if choice.kata is None:
        handouts = built_in_handouts(not choice.no_answers)
    else:
        handouts = [chosen_handout(choice.kata, choice.no_answers)]
    note("Preparing the browser kata...")
    room = open_room(folder, handouts, port, host)
    keep_choice(folder, choice)
    if room.holds_work:
        note("This room holds work from before. For a new group, give --dojo a new folder.")
    print(f"Learners: {room.learners_link}\nCoach:    {room.server.address}", flush=True)
    return room.server


def _with_the_last_choice(folder: Path, choice: Choice) -> Choice:
    """A room that is opened again without --kata goes on with what it served before."""
    last = last_choice(folder)
    if last.kata is not None:
        note(f"As before, this room has --kata {last.kata}")
    if last.no_answers:
        note("As before, this room has --no-answers. To give the answers, give --kata without it.")
    return Choice(last.kata, choice.no_answers or last.no_answers)


def _open(address: str) -> None:
    if not webbrowser.open(address):
        note(f"No browser could be started; open {address} yourself.")
