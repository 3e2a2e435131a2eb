"""How long a pair have gone without getting further, by the coach's clock."""

from dataclasses import dataclass

AWAY_SECONDS = 2 * 60 * 60
"""A pair who are not heard of for this long have gone home, and start afresh when they are back."""


@dataclass
class Clock:
    """When a pair last got further, and when they were last heard of."""

    since: float = 0.0
    heard: float = 0.0

    def hear(self, moment: float, starts_afresh: bool = False) -> None:
        """Take in something that the pair did at this moment."""
        if starts_afresh or moment - self.heard > AWAY_SECONDS:
            self.since = moment
        self.heard = max(self.heard, moment)
