"""When someone on a bridge has something to say. The words themselves are data."""

from enum import StrEnum, auto

from rules.state import fields as f


class Occasion(StrEnum):
    # A commander of another side
    HAILED = auto()
    SCORNS = auto()
    EXPOSED = auto()
    DESTROYED = auto()
    SURRENDERS = auto()
    LEAVES = auto()
    # The players' officers
    BREACH = auto()
    BARE = auto()
    RAISED = auto()
    INCOMING = auto()
    LAUNCHED = auto()
    KILL = auto()
    SCANNED = auto()
    JAMMED = auto()
    CONTACT = auto()
    ASTERN = auto()
    RUNNING = auto()
    OFFLINE = auto()
    REPAIRED = auto()
    REROUTED = auto()
    BEAMED = auto()


VOICES = ("proud", "cold", "rogue", "weary", "machine", "instructor")

OCCASION = f.Word("occasion", [each.value for each in Occasion])
VOICE = f.Word("voice", VOICES)
