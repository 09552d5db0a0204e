"""Damage that the GM deals."""

from rules.actions.gm.params import PERSON, SHIP
from rules.base.dice import Dice, parse_dice
from rules.base.orders import ADDED, Station
from rules.knowledge.sight import audience_of
from rules.play.action import Param, action
from rules.play.damage import section_roll, strike
from rules.play.params import one_of, optional
from rules.play.people import wound
from rules.play.ships import damage_system
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.ships import ARCS, SYSTEMS, Ship

AMOUNT = Param("AMOUNT", "dice", lambda turn, word: parse_dice(word), ask="How much? (a number, or dice like 3d6)")


@action(
    Station.GM, "damage", "Damage a ship", SHIP, AMOUNT, optional(one_of("hull", *ARCS, ask="Where does it strike?")),
    key="d",
    origin=ADDED,
)  # fmt: skip
def damage_ship(turn: Turn, ship: Ship, amount: Dice, where: str | None) -> None:
    """Deals a number of points, or dice such as 3d6. On an arc its shields take them first; otherwise they go to
    the hull. There is no tier and no section roll."""
    points, working = turn.throw(None, amount, "deals damage")
    strike(turn, None, "damage", ship, where if where in ARCS else "", points, working)


@action(
    Station.GM, "section", "Section roll", SHIP, optional(one_of(*SYSTEMS, name="SYSTEM", ask="Which system?")),
    key="x",
    origin=ADDED,
)  # fmt: skip
def damage_section(turn: Turn, ship: Ship, system: str | None) -> None:
    """The ship makes a section roll, or takes one level of damage to the system that is named."""
    if system:
        damage_system(turn, ship, system, 1, "GM")
    else:
        section_roll(turn, ship)


@action(
    Station.GM, "hurt", "Hurt a person", PERSON, AMOUNT, optional(one_of("wounds", "stun", ask="Wounds or stun?")),
    key="h",
    origin=ADDED,
)  # fmt: skip
def hurt_person(turn: Turn, person: Person, amount: Dice, kind: str | None) -> None:
    """Deals a number of points, or dice such as 2d6+4, less their resistance and armor. To go past those, set
    PERSON.wounds."""
    turn.audience = audience_of(turn.world, person)
    points, working = turn.throw(None, amount, "deals damage")
    wound(turn, None, person, points, kind == "stun", working)
