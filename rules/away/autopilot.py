"""A character who attacks the nearest enemy that they can."""

from collections.abc import Iterator

from rules.away.params import TARGET
from rules.core.action import Order
from rules.core.questions import Answer, Question
from rules.view import View
from rules.world import Person


def wishes(view: View, person: Person) -> Iterator[Order]:
    assert TARGET.options is not None
    for enemy in TARGET.options(view.preview(person.id)):
        for attack in ("autofire", "fire", "strike"):
            yield Order(attack, (enemy,), "the nearest enemy that can be hit")
    yield Order("dodge", (), "nobody is in reach")


def answer(view: View, person: Person, question: Question) -> Answer:
    return (question.subject,) * question.count
