"""Named effects coming into force, and ending."""

from rules.base.acts import Act
from rules.base.events import Audience
from rules.base.words import Refused
from rules.knowledge.effect_words import particulars, target_name
from rules.knowledge.sight import Sight
from rules.play.deeds import Thing, did
from rules.play.ships import stop_what_cannot_go_on
from rules.play.turn import Turn
from rules.state.effects import MOST_EFFECTS, NamedEffect
from rules.state.ships import ACTIVE
from rules.state.world import World


def in_force(world: World, target: str, id: str) -> NamedEffect | None:
    return next((each for each in world.named_effects if (each.target, each.id) == (target, id)), None)


def _tell(turn: Turn, act: Act, effect: NamedEffect, more: str = "") -> None:
    world, id = turn.world, effect.target
    to: Audience = "table" if Sight(world).sees_named_effect(effect) else "gm"
    target: Thing | None = world.ships.get(id) or world.people.get(id) or world.decks.get(id)
    did(turn, act, None, target, to, detail=f"{target_name(world, effect)}: {effect.name}{more}")


def start_effect(turn: Turn, effect: NamedEffect) -> None:
    """It takes the place of one of the same name on the same target."""
    world = turn.world
    if earlier := in_force(world, effect.target, effect.id):
        if effect.secret and not earlier.secret:
            _tell(turn, Act.EFFECT_ENDS, earlier)
        world.named_effects.remove(earlier)
    if len(world.named_effects) >= MOST_EFFECTS:
        raise Refused(f"at most {MOST_EFFECTS} effects can be in force.")
    world.named_effects.append(effect)
    _tell(turn, Act.EFFECT_STARTS, effect, particulars(world, effect))


def end_effect(turn: Turn, effect: NamedEffect) -> None:
    _tell(turn, Act.EFFECT_ENDS, effect)
    turn.world.named_effects.remove(effect)


def end_round(turn: Turn) -> None:
    world = turn.world
    for effect in world.named_effects.copy():
        if effect.last_round is not None and effect.last_round <= world.round:
            end_effect(turn, effect)
    for ship in world.ships.values():
        if ship.status == ACTIVE:
            stop_what_cannot_go_on(turn, ship)
