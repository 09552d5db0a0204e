"""How fast a turn is played out, as the group last chose."""

from contextlib import suppress
from enum import StrEnum

from bridge import preferences

FILE = "pace"


class Pace(StrEnum):
    FULL = "full"
    BRISK = "brisk"
    OFF = "off"

    @property
    def next(self) -> Pace:
        paces = list(Pace)
        return paces[(paces.index(self) + 1) % len(paces)]


MEANINGS = {
    Pace.FULL: "Each turn is played out, and any key skips it.",
    Pace.BRISK: "Each turn is played out in half the time.",
    Pace.OFF: "Results show at once.",
}


def remembered() -> Pace:
    with suppress(ValueError):
        return Pace(preferences.recall(FILE))
    return Pace.FULL


def remember(pace: Pace) -> None:
    preferences.remember(FILE, pace)
