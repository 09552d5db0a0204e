"""The arguments of a roll that may come from either sheet."""

from collections.abc import Sequence
from dataclasses import replace

from rules.base.words import match
from rules.mechanics.sheet_checks import EVERY_ATTRIBUTE, attributes_for, read_skill
from rules.play.action import Param
from rules.play.params import number
from rules.play.turn import Turn
from rules.state.people import RANKS, SKILLS, Person

MOST_OFFERED = 12


def best_skills(person: Person) -> list[str]:
    """The best of the sheet that they are using, then of the other, and untrained ones while a menu has room."""
    bridge, ground = {rank: person.bridge[rank] for rank in RANKS}, dict.fromkeys(SKILLS, 0) | person.ground.skills
    using, other = (ground, bridge) if person.deck else (bridge, ground)
    ranked, spare = (sorted(sheet, key=sheet.__getitem__, reverse=True) for sheet in (using, other))
    trained = [*(each for each in ranked if using[each]), *(each for each in spare if other[each] > 0)]
    return list(dict.fromkeys([*trained, *ranked]))[: max(MOST_OFFERED, len(set(trained)))]


def _suits_the_skill(turn: Turn, earlier: Sequence[str], attribute: str) -> bool:
    return attribute in attributes_for(read_skill(turn.world, earlier[-1]))


SKILL = Param(
    "SKILL",
    "word",
    lambda turn, word: read_skill(turn.world, word),
    lambda turn: list(dict.fromkeys([*RANKS, *SKILLS])),
    ask="With which skill?",
)
OWN_SKILL = replace(SKILL, options=lambda turn: best_skills(turn.actor))
ATTRIBUTE = Param(
    "ATTRIBUTE",
    "word",
    lambda turn, word: match(word, EVERY_ATTRIBUTE, "attribute"),
    lambda turn: EVERY_ATTRIBUTE,
    ask="And which attribute?",
    fits=_suits_the_skill,
)
DC = number("DC", -99, 99, ask="What DC or Difficulty does the GM set?")
