"""Plays a character on a deck, from their side's view of it.

Each kind of deed offers a plan with its worth, in enemies put down. Only a plan's first order is given: after a free
one, such as a move, the character thinks again.
"""

from collections.abc import Iterator

from rules.autopilot.away import attacks, covering, support, travel, volleys
from rules.autopilot.away.bursts import place_shots
from rules.autopilot.away.situation import Plan, Situation
from rules.base.orders import Order
from rules.base.questions import Answer, Question
from rules.knowledge.deck_view import DeckView
from rules.knowledge.view import View
from rules.state.decks import AT_REST
from rules.state.people import Person
from rules.state.stunts import DO

WORTH_OF_CLOSING_IN = 0.15


def wishes(view: View, person: Person) -> Iterator[Order]:
    sheet = person.ground
    now = Situation(DeckView(view, person.deck), person)
    if sheet.leader:
        stay_low = Order("dodge", (), f"stay low until {view.character(sheet.leader).name} gives the word")
        yield from (covering.while_waiting(now, stay_low), stay_low)
        return
    if not now.scene.deck.gravity:
        yield Order("acclimate", (), "it is free, and ends the zero-G penalty")
        if sheet.drift != AT_REST and now.scene.drift_end(person.id, sheet.drift) is None:
            yield Order("grab", (), "nothing else will stop this drift")
    yield from (Order(DO, tuple(words), "it is what we came for") for verb, *words in now.errands if verb == DO)
    attack = attacks.best(now)
    offered = (attack, volleys.best(now, attack), covering.pin(now), support.first_aid(now), support.sabotage(now))
    plans: list[Plan] = sorted((plan for plan in offered if plan), key=lambda plan: -plan.worth)
    if not plans or (plans[0].long_shot and plans[0].worth < WORTH_OF_CLOSING_IN):
        yield from travel.closer(now)
    yield from travel.footing(now)
    yield from (covering.while_waiting(now, plan.order) for plan in plans)
    if now.danger(person.at):
        yield Order("dodge", (), "there is no shot worth taking, and they have one")
    yield Order("pass", (), "there is nothing to do here" if now.enemies else "to keep watch", idle=True)


def answer(view: View, person: Person, question: Question) -> Answer:
    return place_shots(DeckView(view, person.deck), person, question)
