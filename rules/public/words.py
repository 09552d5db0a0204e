"""Words, dice, orders, questions and events."""

from rules.base import odds
from rules.base.acts import Act
from rules.base.events import (
    CHASE,
    COUNTER,
    INITIATIVE,
    NEUTRAL,
    PLAYERS,
    Damaged,
    Deed,
    Event,
    Line,
    Mended,
    Ref,
    Rolled,
    RoundBegan,
    SceneBegan,
    Told,
    Tone,
    Wounded,
)
from rules.base.orders import BRIDGE_STATIONS, STATIONS_AND_POST, Origin, Station
from rules.base.questions import AUTO, Question
from rules.base.words import (
    CONTROL,
    LONGEST_LINE,
    Refused,
    counted,
    find,
    fold,
    keyword,
    listed,
    match,
    numbered,
    percent,
    printable,
    read_pair,
    signed,
    suggestion,
    whole_number,
)
