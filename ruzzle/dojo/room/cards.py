"""What a coach's card says of an exercise."""

import re
from collections.abc import Sequence
from typing import Any

from ruzzle.dojo.built_in import BUILT_IN
from ruzzle.dojo.exercise import cycle
from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.exercise.review import lights_of

_LEADS_TO_A_DRAWING = re.compile(r"\. [^.]*:$")


def title_of(kata: str) -> str:
    """What to call a kata. A coach's ladder goes by the name of its folder."""
    return BUILT_IN[kata].title if kata in BUILT_IN else kata.rpartition("@")[0]


def summary_of(entries: Sequence[Entry]) -> dict[str, Any]:
    """An exercise's lights, where the pair are, why it is red, and the help that they took."""
    lights = lights_of(entries)
    events = [entry.event for entry in entries]
    summary = {"lights": lights, "hints": events.count("hint"), "jumps": events.count("jump")}
    if not lights:
        return summary | {"score": "", "doing": "No verdict yet", "why": "", "is_at_ease": False}
    last = lights[-1]
    # A slip does not take a pair back to the first rung, though its verdict may be red there.
    unbroken = (light for light in reversed(lights) if light["colour"] != cycle.Light.BROKEN)
    place = next(unbroken, last)
    is_at_ease = place is last and last["is_at_ease"]
    summary |= {"score": place["score"], "doing": place["doing"]}
    return summary | {"why": _gist(last), "is_at_ease": is_at_ease}


def _gist(light: dict[str, Any]) -> str:
    """Why a light is red, as running text. What is indented is a board or a quoted line of code."""
    lines = [line for line in light["why"].splitlines() if line[:1].strip()]
    lines = [_LEADS_TO_A_DRAWING.sub(".", line) for line in lines]
    if light["colour"] == cycle.Light.BROKEN:
        lines.append(f"({light['doing']})" if lines else f"Broken: {light['doing']}")
    return " · ".join(" ".join(line.split()) for line in lines).replace(": · ", ": ")
