"""Outside initiative: saying who acts, and letting time pass."""

from rules.base.acts import Act
from rules.base.events import Deed
from rules.base.orders import ADDED, Station
from rules.base.words import find
from rules.mechanics.calm import able_players
from rules.play.action import Param, action
from rules.play.deeds import did
from rules.play.turn import Turn
from rules.state.people import Person


def _able(turn: Turn) -> dict[str, Person]:
    return {each.id: each for each in able_players(turn.world)}


@action(
    Station.ANYONE, "as", "Act as",
    Param("PERSON", "person", lambda turn, word: find(word, _able(turn), "one of ours who can act called"),
          lambda turn: [each for each in _able(turn) if each != turn.actor.id], ask="Who acts?"),
    key="q",
    origin=ADDED,
    free=True,
    calm=True,
)  # fmt: skip
def act_as(turn: Turn, person: Person) -> None:
    """In calm, says which of the players' people acts. They go on acting until that changes [A]."""
    turn.world.chosen = person.id
    if turn.world.episode:
        turn.world.episode.volunteer = person.id


@action(Station.ANYONE, "linger", "Let time pass", key="", origin=ADDED, calm=True)
def linger(turn: Turn) -> None:
    """In calm the round stands still, whatever is done. This lets one go by, for whatever counts rounds: an effect,
    an event, an objective or a chase [A]."""
    last = next((each for each in reversed(turn.events) if each.in_log), None)
    if not (isinstance(last, Deed) and last.act is Act.LINGERS):
        did(turn, Act.LINGERS, to="table")
