"""The paths of flags and named effects."""

import re
from typing import Any

from rules.base.events import PLAYERS
from rules.base.words import Amount, Refused, fold, keyword, read_amount
from rules.mechanics.effects import effects_on
from rules.mechanics.things import belongings
from rules.play.turn import Turn
from rules.state.decks import Deck
from rules.state.fields import MOST
from rules.state.party import MOST_FLAGS
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.story import FLAGS
from rules.state.world import World
from rules.story.paths.fields import TRUTHS, Field, Kind

LONGEST_NAME = 40


def read_name(word: str, what: str) -> str:
    """The name of a flag or an effect, as it is compared."""
    name = re.sub(r"[\s_]+", "-", fold(word))
    if not 0 < len(name) <= LONGEST_NAME or re.search(r"""[.,:;=<>!{}\[\]()'"%+*/\\]""", name):
        raise Refused(f"the name of {what} is 1 to {LONGEST_NAME} letters, digits and -, not '{word[:60]}'.")
    return name


def read_count(word: str) -> Amount:
    truth = TRUTHS.get(fold(word))
    return read_amount(word, 0, MOST, "a flag, unless true or false,") if truth is None else Amount(int(truth))


def _set_flag(turn: Turn, world: World, name: str, count: int) -> None:
    flags = world.party.flags
    if name not in flags and len(flags) >= MOST_FLAGS:
        raise Refused(f"a game holds at most {MOST_FLAGS} flags.")
    flags[name] = count


def _names_on(world: World, owner: Any) -> str:
    target = "" if owner is world else owner.id
    return " ".join(each.id for each in world.named_effects if each.target == target)


def _is_affected(world: World, owner: Ship | Person | Deck, id: str) -> bool:
    if isinstance(owner, Deck):
        return any(each.id == id and each.target in ("", owner.id) for each in world.named_effects)
    return any(each.id == id for each in effects_on(world, owner))


FLAG_NAME = Kind(lambda world, owner, word: read_name(word, "a flag"), lambda world, owner: list(world.party.flags))
EFFECT_NAME = Kind(lambda world, owner, word: read_name(word, "an effect"))
THING = Kind(lambda world, owner, word: keyword(word))


def _players_have(world: World, owner: World, word: str) -> bool:
    ours = (each for each in world.people.values() if each.side == PLAYERS and not each.gone)
    return any(word in belongings(each) for each in ours)


GAME_PATHS = {
    "has": Field(_players_have, keys=(THING,)),
    "effects": Field(_names_on),
    FLAGS: Field(
        lambda world, owner, name: world.party.flags.get(name, 0),
        Kind(lambda world, owner, word: read_count(word)),
        _set_flag,
        (FLAG_NAME,),
        label="flag {}",
    ),
}
EFFECT_PATHS = {
    "effects": Field(_names_on, public=True),
    "affected": Field(_is_affected, keys=(EFFECT_NAME,), public=True),
}
