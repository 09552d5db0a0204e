"""What the GM tells the table, and what they write down for themselves."""

from rules.actions.gm.params import SHIP
from rules.base.acts import Act
from rules.base.events import PLAYERS
from rules.base.orders import ADDED, Station
from rules.mechanics import scans
from rules.play.action import action
from rules.play.deeds import did
from rules.play.params import one_of, text
from rules.play.turn import Turn
from rules.state.ships import Ship

FACTS = (*scans.BASICS, *scans.PICKS, "hull", "note")


@action(
    Station.GM,
    "reveal",
    "Reveal a fact of",
    SHIP,
    one_of(*FACTS, name="ITEM", ask="Which fact?"),
    key="v",
    origin=ADDED,
    aside=True,
)
def reveal(turn: Turn, ship: Ship, item: str) -> None:
    """Gives the players one reading of a ship, as a scan would: dated, and not updated afterwards."""
    found = scans.record(turn.world, PLAYERS, ship, item)
    did(turn, Act.SCANS, None, ship, amount=1, detail=scans.describe(item, found))


@action(Station.GM, "narrate", "Narrate", text(ask="What does the table hear?"), key="n", origin=ADDED, aside=True)
def narrate(turn: Turn, words: str) -> None:
    """Writes a line in the log, for everyone."""
    turn.say("{}", words, tone="story")


@action(Station.GM, "note", "Private note", text(ask="What is the note?"), key="j", origin=ADDED, aside=True)
def note(turn: Turn, words: str) -> None:
    """Keeps a note that only the GM sees."""
    turn.world.notes.append(words)
    turn.say("GM's note: {}", words, tone="ruling", to="gm")
