"""Redraw a micromouse maze, whose thin walls are `o---o` and `|`, with a cell for each wall."""

import re

from ruzzle.companions.maze.sheet import Lines
from ruzzle.errors import OnNote, RuzzleError, excerpt

_TOP = re.compile(r"\s*[o+](-+| +)[o+][-o+ ]*")


def is_drawn_in(lines: Lines) -> bool:
    """Whether the first line is a row of posts."""
    return _TOP.fullmatch(next(filter(str.strip, lines.values()), "")) is not None


def as_drawing(lines: Lines, needs_start: bool, needs_goal: bool, on_note: OnNote) -> Lines:
    """The maze in `#` and `.`, where its cell (r, c) is (2r + 1, 2c + 1)."""
    drawn = {number: line.rstrip() for number, line in lines.items() if line.strip()}
    top = drawn[min(drawn)]
    indent = len(top) - len(top.lstrip())
    pitch = [post.start() for post in re.finditer("[o+]", top)][1] - indent
    posts = rf"[o+](?:(?:-{{{pitch - 1}}}| {{{pitch - 1}}})[o+])*"
    cells = rf"[| ](?:[ SG]{{{pitch - 1}}}[| ])*"
    rows = {}
    for count, (number, line) in enumerate(drawn.items()):
        padded = line.ljust(len(top))
        fits = len(padded) == len(top) and not padded[:indent].strip()
        if not fits or not re.fullmatch(cells if count % 2 else posts, padded[indent:]):
            raise RuzzleError(f"line {number}: {excerpt(line)} does not fit the posts above it")
        rows[number] = _redrawn(padded[indent:], pitch)
    if len(rows) % 2 == 0 or len(rows) == 1:
        raise RuzzleError(f"line {max(rows)}: a micromouse maze ends with a row of posts")
    marks = _with_ends(list(rows.values()), needs_start, needs_goal, on_note)
    return {number: "".join(row) for number, row in zip(rows, marks, strict=True)}


def _redrawn(line: str, pitch: int) -> list[str]:
    row = []
    for at in range(0, len(line), pitch):
        between = line[at + 1 : at + pitch].strip()[:1]
        row += ["." if line[at] == " " else "#", {"": ".", "-": "#"}.get(between, between)]
    return row[:-1]


def _with_ends(
    rows: list[list[str]], needs_start: bool, needs_goal: bool, on_note: OnNote
) -> list[list[str]]:
    """A mouse starts at the bottom left, and makes for an area that is by custom the centre."""
    if needs_start and not any("S" in row for row in rows):
        rows[-2][1] = "S"
        on_note("no S is drawn, so the start is the bottom left cell; --start picks another")
    goals = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "G"]
    for r, c in goals:
        rows[r][c] = "."
    r, c = goals[0] if goals else ((len(rows) // 2 - 1) | 1, (len(rows[0]) // 2 - 1) | 1)
    if needs_goal and rows[r][c] == ".":
        rows[r][c] = "G"
        if len(goals) != 1:
            which = f"the first of {len(goals)} cells with a G" if goals else "the centre"
            on_note(f"the goal is {r},{c}, {which}; --goal picks another")
    return rows
