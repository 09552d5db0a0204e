"""Stations, the origins of rules, and a command as a small value."""

from enum import StrEnum
from typing import NamedTuple


class Station(StrEnum):
    CAPTAIN = "captain"
    SENSORS = "sensors"
    SHIELDS = "shields"
    HELM = "helm"
    TACTICAL = "tactical"
    ENGINEERING = "engineering"
    POST = "post"
    AWAY = "away"
    ANYONE = "anyone"
    TABLE = "table"
    GM = "gm"


BRIDGE_STATIONS = tuple(Station)[:6]
STATIONS_AND_POST = (*BRIDGE_STATIONS, Station.POST)


class Origin(StrEnum):
    WRITTEN = "W"
    RULED = "R"
    ADDED = "A"


WRITTEN, RULED, ADDED = Origin


class Order(NamedTuple):
    """A command as a small value. `why` is the autopilot's reason, where it chose."""

    name: str
    args: tuple[str, ...] = ()
    why: str = ""
    chair: bool = False
    idle: bool = False  # the autopilot found nothing worth a turn, and only marks time
    later: bool = False  # a ruling that may wait for a question to be answered
    secret: bool = False  # from the players

    def __str__(self) -> str:
        prefix = "chair " if self.chair else "secret " if self.secret else ""
        return prefix + " ".join((self.name, *self.args))
