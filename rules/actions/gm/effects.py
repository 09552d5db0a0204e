"""Putting a named effect on something, and taking it off."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules.actions.gm.checks import CHECK
from rules.actions.roster import CHARACTER_ACTIONS
from rules.base.orders import ADDED, Station
from rules.base.words import Refused, fold, keyword, match, suggestion, whole_number
from rules.play.action import Param, action
from rules.play.effects import end_effect, in_force, start_effect
from rules.play.params import optional, several
from rules.play.turn import Turn
from rules.state.effects import EVERYTHING, MOST_ROUNDS, NamedEffect
from rules.state.fields import Whole, declarations
from rules.state.world import World
from rules.story import paths
from rules.story.offers import every_stunt
from rules.story.paths.free_play import read_name
from rules.story.reserves import sources

ON, OFF = "on", "off"

type Setting = tuple[str, Any]


def read_action_name(world: World, word: str, more: Sequence[str] = ()) -> str:
    """For `only` and `no`."""
    known = [*CHARACTER_ACTIONS, CHECK, *(stunt.id for stunt in every_stunt(world)), *more]
    if (name := match(word, known, "action")) == "pass":
        raise Refused("passing is always possible, and has no check.")
    return name


def _read_setting(turn: Turn, word: str) -> Setting:
    key, equals, value = word.partition("=")
    if not (equals and value):
        raise Refused(f"write each key with its value and no spaces, like dc=3 or no=warp,flee, not '{word[:60]}'.")
    keys = declarations(NamedEffect)
    key = match(key, keys, "key of an effect called")
    if isinstance(bounds := keys[key].kind, Whole):
        return key, whole_number(value, *bounds, key)
    return key, list(dict.fromkeys(read_action_name(turn.world, each) for each in value.split(",") if each))


def _targets(turn: Turn) -> list[str]:
    world = turn.world
    return [EVERYTHING, *world.ships, *world.decks, *world.people]


def _read_target(turn: Turn, word: str) -> str:
    """An id, or nothing for everything."""
    return (
        ""
        if paths.is_own_word(turn.world, word, EVERYTHING)
        else paths.find_owner(turn.world, word, None, "players").id
    )


def _defined(turn: Turn) -> list[str]:
    return list(dict.fromkeys(name for source in sources(turn) for name in source.names("effects")))


def _read_effect(turn: Turn, word: str) -> NamedEffect:
    """As it is defined, or else a label."""
    id = read_name(word, "an effect")
    for source in sources(turn):
        if id in source.names("effects") and (effect := source.supply("effects", id).effect):
            return effect
    return NamedEffect(id, word)


def _read_rounds(turn: Turn, word: str) -> int | str:
    return fold(word) if fold(word) in (ON, OFF) else whole_number(word, 1, MOST_ROUNDS, "ROUNDS, unless on or off,")


def _contradiction(
    turn: Turn, target: str, effect: NamedEffect, rounds: int | str, keys: Sequence[Setting]
) -> str | None:
    given = dict(keys)
    if rounds == OFF and keys:
        return "off takes no keys"
    if len(given) < len(keys):
        return "a key is given twice"
    return "`only` limits a bonus, so give one too, as in bonus=2" if "only" in given and "bonus" not in given else None


TARGET = Param("TARGET", "word", _read_target, _targets, an_id=True, ask="On which ship, person or deck?")
EFFECT = Param("NAME", "word", _read_effect, _defined, ask="Which effect?")


@action(
    Station.GM,
    "affect",
    "Put an effect on",
    TARGET,
    EFFECT,
    Param(f"ROUNDS|{ON}|{OFF}", "number", _read_rounds, ask="For how many rounds? (on lasts, and off ends it)"),
    optional(several(Param("KEY=VALUE", "word", _read_setting), ask="What does it do? (such as dc=3 no=warp)")),
    origin=ADDED,
    may_be_secret=True,
    blocked=_contradiction,
)
def affect(turn: Turn, target: str, effect: NamedEffect, rounds: int | str, keys: Sequence[Setting]) -> None:
    """Puts a named effect on a ship, a person, a deck or `all`, for so many rounds counting this one, or `on` until
    it is `off` [A]. With no keys it is the scenario's or the library's effect of that name, or else a label. `bonus`
    adds to checks and tests, and `only` limits that to some actions. `dc` adds to the DC or Difficulty to hit it.
    `sr`, `wr`, `impulse`, `warp`, `armor` and `speed` add to those values, and `no` forbids actions. The same name
    on the same target replaces the earlier one, and different names add up."""
    world = turn.world
    if rounds != OFF:
        made = NamedEffect(effect.id, effect.name, **dict(keys)) if keys else effect
        last = world.round + rounds - 1 if isinstance(rounds, int) else None
        start_effect(turn, replace(made, target=target, last_round=last, secret=turn.secret))
    elif found := in_force(world, target, effect.id):
        end_effect(turn, found)
    elif turn.voice != "story":  # which cannot know whether it has run out
        there = [each.id for each in world.named_effects if each.target == target]
        raise Refused(f"there is no effect '{effect.id}' on {target or EVERYTHING}. {suggestion(effect.id, there)}")


def _read_defined(turn: Turn, word: str) -> NamedEffect:
    return _read_effect(turn, match(keyword(word), _defined(turn), "effect"))


@action(
    Station.GM,
    "add-effect",
    "Add the effect",
    replace(EFFECT, name="EFFECT", read=_read_defined),
    optional(TARGET),
    origin=ADDED,
    may_be_secret=True,
)
def add_effect(turn: Turn, effect: NamedEffect, target: str | None) -> None:
    """Puts one of the scenario's or the library's effects on a target, or else on all, until it is lifted [A]."""
    start_effect(turn, replace(effect, target=target or "", secret=turn.secret))
