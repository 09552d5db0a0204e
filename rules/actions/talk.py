"""The choices of a scene of talk as a menu has them, each with who would roll and their odds."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.actions import menu
from rules.actions.menu import Offer
from rules.actions.stunts import action_of
from rules.base.orders import Order
from rules.knowledge.view import View
from rules.state.people import Person
from rules.state.stunts import DO, Opening, Stunt
from rules.state.world import World
from rules.story.choices import choices


class Attempt(NamedTuple):
    person: Person
    offer: Offer


class Choice(NamedTuple):
    stunt: Stunt  # without its secrets
    attempts: list[Attempt]  # first, the one that is made if nobody is named


def _attempt(view: View, person: Person, opening: Opening, target: str) -> Attempt:
    words = (target,) if target else ()
    offer = menu.price(view, menu.preview(view, person.id), action_of(opening, person), words)
    offer.order = Order(DO, (opening.stunt.id, target or person.id))
    return Attempt(person, offer)


def offered(world: World, view: View) -> Iterator[Choice]:
    """One whose tries are used up is left out. One with a target is offered for each."""
    for takers in choices(world).values():
        opening = takers[0][1]
        for target in opening.targets if opening.tries_left != 0 else ():
            able = takers[:1] if target else takers
            yield Choice(opening.stunt, [_attempt(view, person, each, target) for person, each in able])
