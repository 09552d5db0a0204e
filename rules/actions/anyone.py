"""What anyone can do with a turn, on a bridge or a deck."""

from collections.abc import Sequence

from rules.actions.away.params import held
from rules.actions.starship.params import skill_check
from rules.base.acts import Act
from rules.base.orders import RULED, Station
from rules.mechanics.bridge_checks import Check
from rules.mechanics.ground_checks import PoolTest, skill_test
from rules.play.action import action
from rules.play.deeds import did
from rules.play.params import chosen_from, number, text
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.state.people import ATTRIBUTES, BONUSES, RANKS, SKILLS


@action(Station.ANYONE, "pass", "Pass", key=" ", origin=RULED)
def pass_the_turn(turn: Turn) -> None:
    """Do nothing with the turn. On a bridge it still uses a segment [R]."""
    did(turn, Act.PASSES, turn.actor)


def _skills(turn: Turn) -> Sequence[str]:
    """Their best come first."""
    person = turn.actor
    sheet = dict.fromkeys(SKILLS, 0) | person.ground.skills if person.deck else {r: person.bridge[r] for r in RANKS}
    return sorted(sheet, key=lambda skill: -sheet[skill])


def _attempt_check(turn: Turn, skill: str, attribute: str, dc: int, words: str) -> Check | PoolTest:
    deed = f"attempts “{words}”"
    if turn.actor.deck:
        return skill_test(turn.world, turn.actor, deed, attribute, skill, (dc, "base"))
    return skill_check(turn, deed, skill, attribute, dc)


@action(
    Station.ANYONE, "attempt", "Try something else:",
    chosen_from("SKILL", _skills, ask="With which skill?"),
    chosen_from("ATTRIBUTE", lambda turn: ATTRIBUTES if turn.actor.deck else BONUSES, ask="And which attribute?"),
    number("DC", -99, 99, ask="What DC or Difficulty does the GM set?"),
    text(ask="What do they try?"),
    key="i",
    needs=held,
    check=_attempt_check,
)  # fmt: skip
def attempt(turn: Turn, skill: str, attribute: str, dc: int, words: str) -> None:
    """The game is meant to be free-wheeling [W]. This spends the action on anything that no menu lists, such as
    Technobabble or a stunt in zero-G. The GM sets the DC or Difficulty, and decides what comes of it [A]. On a
    bridge a banked total may replace the roll."""
    roll_check(turn)
