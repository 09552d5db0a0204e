"""The plain data that a view holds."""

from rules.state import ships
from rules.state.decks import (
    AT_REST,
    CHARTED,
    COVER,
    DOOR,
    DOORS,
    FLOOR,
    GAP,
    MARKS,
    OFF_MAP,
    OPEN_DOOR,
    SOLID,
    TERRAINS,
    UNSEEN,
    WALKABLE,
    WALL,
    Deck,
    Square,
    put_mark,
)
from rules.state.difficulty import AIMS, Difficulty
from rules.state.effects import EVERYTHING, NamedEffect
from rules.state.episodes import Scene
from rules.state.fields import Whole, declarations
from rules.state.gambits import FOILED
from rules.state.library import Library, Recruit, Supply
from rules.state.memory import Sighting
from rules.state.party import Member, Party
from rules.state.people import (
    ATTRIBUTES,
    BONUSES,
    INCAPACITATED,
    KILLED,
    LEVELS,
    RANKS,
    RELIEF,
    SKILLS,
    SURRENDERED,
    Ground,
    Person,
)
from rules.state.ships import (
    ACTIVE,
    AFT,
    ARCS,
    BAND_NAMES,
    BANDS,
    BEST_LOCK,
    FORE,
    OFFLINE,
    SYSTEMS,
    Bank,
    Countdown,
    Launcher,
    Ship,
    Status,
)
from rules.state.story import EVENTS, FIELD, FLAGS, OBJECTIVES, Comparison, Conditions, Happening
from rules.state.stunts import DO, TARGET, Stunt
from rules.state.tables import Tables
from rules.state.voices import Occasion
from rules.state.world import DRAW, EXTRAS, World, hostile
