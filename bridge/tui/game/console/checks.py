"""Calling for a check: by one person, by a group, or by two who oppose each other."""

from collections.abc import Generator
from functools import partial

from bridge.tui.game.console.asking import Ask, Choice, Interview, Reply, one_of
from bridge.tui.game.console.values import owner_choices
from bridge.tui.game.console.wording import name_of, spoken
from bridge.tui.game.orders import rating_of
from bridge.tui.game.rolls import dc_prompt
from bridge.tui.game.session import Session
from bridge.tui.kit.prompts import Prompt, Row
from rules.public.game import (
    CHECK,
    NO_PRICE,
    Price,
    View,
    attributes_for,
    best_skills,
    ground_skills,
    price_of,
    sheet_check,
)
from rules.public.sheets import BONUSES, RANKS, Deck, Person, Ship, World

KINDS = {"check": "One person", "group-check": "Group", "opposed-check": "Versus another"}
HOW = {"check": "", "group-check": "half must succeed", "opposed-check": "the higher total wins"}


def _abilities(world: World, who: str, person: Person | None, like: str = "") -> Generator[Ask, str, tuple[str, str]]:
    """A skill and an attribute. With `like`, they are from the same sheet as that attribute."""

    def attributes(skill: str) -> list[str]:
        return [each for each in attributes_for(skill) if not like or (each in BONUSES) == (like in BONUSES)]

    def choices(words: list[str]) -> list[Choice]:
        return [Choice(each, spoken(each), rating_of(person, each) if person else "") for each in words]

    whose = name_of(world, who)
    skills = dict.fromkeys([*(best_skills(person) if person else ()), *RANKS, *ground_skills(world)])
    skill = yield one_of("With which skill?", choices([each for each in skills if attributes(each)]), whose)
    attribute = yield one_of("And which attribute?", choices(attributes(skill)), f"{whose}: {spoken(skill)}")
    return skill, attribute


def _dc(session: Session, view: View, person: Person | None, skill: str, attribute: str, reply: Reply) -> Prompt:
    def price(dc: str) -> Price:
        if person is None or not dc.isdecimal() or len(dc) > 2:
            return NO_PRICE
        return price_of(view, sheet_check(view.world, person, "", skill, attribute, int(dc), CHECK), CHECK)

    ladder = dc_prompt(session, attribute, reply, price)
    ladder.rows.append(Row("Just the total", partial(reply, ""), "j"))
    return ladder


def call_for_a_check(session: Session, view: View, who: str = "") -> Interview:
    """`who` is a person, or a ship or a deck for all who are on it."""
    world = view.world
    kinds = [each for each in KINDS if not who or (each == "group-check") != (who in world.people)]
    command = yield one_of(
        "What kind of check?",
        [
            *(Choice(each, KINDS[each], note=HOW[each]) for each in kinds),
            *(
                Choice(f"secret {each}", f"Secret: {KINDS[each].lower()}", note="the table sees nothing")
                for each in kinds
            ),
        ],
        name_of(world, who),
    )
    kind, people = command.removeprefix("secret "), list(owner_choices(world, Person))
    groups = [
        *(Choice(side, spoken(side), "the whole side") for side in world.sides),
        *owner_choices(world, Ship, Deck),
    ]
    who = who or (yield one_of("Who rolls?", groups if kind == "group-check" else people, by_name=True))
    person = world.people[who] if kind != "group-check" else None
    skill, attribute = yield from _abilities(world, who, person)
    if kind == "opposed-check":
        rival = yield one_of("Against whom?", [each for each in people if each.word != who], by_name=True)
        theirs = yield from _abilities(world, rival, world.people[rival], attribute)
        return f"{command} {who} {skill} {attribute} {rival} {' '.join(theirs)}"
    dc = yield partial(_dc, session, view, person, skill, attribute)
    return f"{command} {who} {skill} {attribute} {dc}"
