"""Plays any character from their own side's view.

A tactician yields the orders that it would like, best first, and the first that the rules allow is played. So the
rules are written once, and a tactician never has to be right about what is legal.
"""

from collections.abc import Iterator
from contextlib import suppress

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.autopilot import starship
from rules.base.orders import Order
from rules.base.questions import Question
from rules.base.words import Refused
from rules.knowledge.view import View
from rules.state.people import Person


def _as_planned(view: View) -> Iterator[Order]:
    """Someone with neither a ship nor a deck has only the objectives to go by."""
    for line in view.plans or ():
        with suppress(Refused):
            order = commands.parse(line)
            if ACTIONS[order.name].uses_a_character:
                yield order._replace(why="our mission calls for it")


def wishes(view: View, person: Person) -> Iterator[Order]:
    if not person.deck and not person.ship:
        return _as_planned(view)
    if not person.deck:
        return starship.wishes(view, person)
    from rules.autopilot import away  # a fight with no deck launches without it

    return away.wishes(view, person)


def answer(view: View, person: Person, question: Question) -> Order:
    """As the `answer` line that a player would give, with its reason."""
    if question.kind == "shots":
        from rules.autopilot import away

        return Order("answer", away.answer(view, person, question))
    return starship.answer(view, person, question)
