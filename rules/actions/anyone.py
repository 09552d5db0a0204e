"""What anyone can do with a turn, on a bridge or a deck."""

from rules.actions.away.params import held
from rules.actions.sheets import ATTRIBUTE, DC, OWN_SKILL
from rules.base.acts import Act
from rules.base.orders import RULED, Station
from rules.mechanics.bridge_checks import Check
from rules.mechanics.ground_checks import PoolTest
from rules.mechanics.sheet_checks import mismatch, sheet_check
from rules.play.action import action
from rules.play.deeds import did
from rules.play.params import text
from rules.play.rolling import roll_check
from rules.play.turn import Turn


@action(Station.ANYONE, "pass", "Pass", key=" ", origin=RULED)
def pass_the_turn(turn: Turn) -> None:
    """Do nothing with the turn. On a bridge it still uses a segment [R]."""
    did(turn, Act.PASSES, turn.actor)


def _attempt_check(turn: Turn, skill: str, attribute: str, dc: int, words: str) -> Check | PoolTest:
    return sheet_check(turn.world, turn.actor, f"attempts “{words}”", skill, attribute, dc, "attempt")


@action(
    Station.ANYONE, "attempt", "Try something else:",
    OWN_SKILL, ATTRIBUTE, DC,
    text(ask="What do they try?"),
    key="i",
    needs=held,
    blocked=lambda turn, skill, attribute, dc, words: mismatch(skill, attribute),
    check=_attempt_check,
)  # fmt: skip
def attempt(turn: Turn, skill: str, attribute: str, dc: int, words: str) -> None:
    """The game is meant to be free-wheeling [W]. This spends the action on anything that no menu lists, such as
    Technobabble or a stunt in zero-G. The GM sets the DC or Difficulty, and decides what comes of it [A]. It
    takes either sheet: a bridge attribute makes it a d20 check, and a ground attribute a test. On a bridge a banked
    total may replace the roll."""
    roll_check(turn)
