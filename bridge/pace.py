"""How fast a turn is played out, as the group last chose."""

from contextlib import suppress
from enum import StrEnum

from scenarios.library.catalog import data_folder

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
    with suppress(OSError, ValueError):
        return Pace((data_folder() / FILE).read_text(encoding="utf-8").strip())
    return Pace.FULL


def remember(pace: Pace) -> None:
    with suppress(OSError):  # the choice then lasts only for this run
        data_folder().mkdir(parents=True, exist_ok=True)
        (data_folder() / FILE).write_text(pace, encoding="utf-8")
