"""Everything in the fight, as two lists of things that can be picked: the cast, and the story."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bridge.tui.game.console.wording import command_in_words, conditions_in_words, spoken
from bridge.tui.game.panels.objectives import MARKS
from bridge.tui.game.panels.plot import contact_ink
from bridge.tui.game.panels.ship_panel import damage_spans
from bridge.tui.kit.text import Line, Span, gauge, health_ink, pad, sentence, wrap
from rules.public.game import View, countdown_text, effect_text, effect_words
from rules.public.sheets import ACTIVE, BANDS, Deck, Happening, NamedEffect, Person, Ship, World, hostile
from rules.public.words import PLAYERS, counted


class Kind(Enum):
    GAME = auto()
    SHIP = auto()
    DECK = auto()
    PERSON = auto()
    EVENT = auto()
    OBJECTIVE = auto()
    COUNTDOWN = auto()
    STATION_EFFECT = auto()
    EFFECT = auto()
    FLAG = auto()
    NOTE = auto()
    SCENE = auto()


class Thing(NamedTuple):
    kind: Kind
    id: str = ""  # or its place in its list, from 1


class Item(NamedTuple):
    thing: Thing
    lines: list[Line]


type Section = tuple[str, list[Item]]

THE_GAME = Thing(Kind.GAME)
ROOMY = 40  # columns, from which a ship has gauges


def marked(mark: Span, text: str, width: int, ink: str = "", most: int | None = None) -> list[Line]:
    """Text that hangs from a mark of two cells, cut to so many lines."""
    lines = wrap(text, width - 2)
    if most and len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    return [["  " if index else mark, (line, ink)] for index, line in enumerate(lines)]


def _hidden(thing: Ship | Person | Deck) -> Span:
    return ("hidden ", "italic gm") if thing.hidden else ""


def _name(view: View, person: Person, width: int) -> Span:
    ink = "bad" if hostile(person.side, PLAYERS) else "text" if person.side == PLAYERS else "notice"
    up = view.actor is not None and view.actor.id == person.id
    return pad(f"{'▶' if up else ' '}{person.name}", width) + " ", f"bold {ink}" if up else ink


def _ship(view: View, ship: Ship, width: int) -> Item:
    name: Span = (pad(ship.name, width - 22 if width < ROOMY else width - 26) + " ", f"bold {contact_ink(view, ship)}")
    if ship.status != ACTIVE:
        return Item(Thing(Kind.SHIP, ship.id), [[name, (ship.status, "dim")]])
    ours = next((each for each in view.fleet if each.side == PLAYERS), ship)
    band: Span = (BANDS[ours.ranges[ship.id]] if ours is not ship else ship.type, "dim")
    hull, shields = health_ink(ship.hull, ship.max_hull), "shields" if ship.raised else "dim"
    state = [_hidden(ship), *damage_spans(ship)]
    lines: list[Line]
    if width < ROOMY:
        numbers: list[Span] = [("hull ", "dim"), (f"{ship.hull}/{ship.max_hull}".ljust(8), hull)]
        lines = [[name, *numbers, ("sh ", "dim"), (str(ship.shields), shields)]]
    else:
        bar = (width - 26) // 2
        hull_bar = [*gauge(ship.hull, ship.max_hull, bar, hull), f" {ship.hull}/{ship.max_hull}".ljust(9)]
        shield_bar = [*gauge(ship.shields, ship.max_shields, bar, shields), f" {ship.shields}"]
        lines = [
            [name, band],
            [(" hull ", "dim"), *hull_bar, *([("sh ", "dim"), *shield_bar] if ship.max_shields else [])],
        ]
    return Item(Thing(Kind.SHIP, ship.id), [*lines, [" ", *state]] if any(state) else lines)


def _person(view: View, person: Person, width: int) -> Item:
    level = person.gone or view.level_of(person)
    weapon = view.world.weapons.get(person.ground.weapon)
    post = (weapon.name if weapon else "unarmed") if person.deck else ", ".join(person.stations) or "aboard"
    state: Span = ("" if level == "healthy" else f"{level} ", "warn" if view.is_fit(person) else "dim")
    played: Span = ("" if person.autopilot or person.side == PLAYERS else "yours ", "gm")
    line = [_name(view, person, min(18, width // 2 - 2)), _hidden(person), state, played, (post, "dim")]
    return Item(Thing(Kind.PERSON, person.id), [line])


def cast(view: View, width: int) -> Iterator[Section]:
    world = view.world
    people = [each for each in world.people.values() if each.gone != "removed"]
    yield "", [_ship(view, ship, width) for ship in world.ships.values()]
    for deck in world.decks.values():
        title = Item(Thing(Kind.DECK, deck.id), [[(f"▦ {deck.name} ", "bold away"), _hidden(deck)]])
        yield "", [title, *(_person(view, each, width) for each in people if each.deck == deck.id)]
    for ship in world.ships.values():
        aboard = [each for each in people if not each.deck and each.aboard == ship.id]
        yield f"Aboard {ship.name}", [_person(view, each, width) for each in aboard]
    elsewhere = [each for each in world.people.values() if each.gone == "removed" or not (each.deck or each.aboard)]
    yield "Out of the fight", [_person(view, each, width) for each in elsewhere]


def is_to_come(event: Happening) -> bool:
    return event.due is not None or (not event.cancelled and (event.repeat or not event.fired))


def timing(world: World, event: Happening) -> str:
    when = conditions_in_words(world, event.when)
    if event.due is not None:
        return f"in round {event.due}"
    if not is_to_come(event):
        return "called off" if event.cancelled else "has happened"
    if event.repeat:
        return f"each round while {when}" if when else "each round"
    return f"when {when}" if when else "when triggered"


def _event(world: World, id: str, width: int, brief: bool) -> Item:
    event = world.story.events[id]
    if not is_to_come(event):
        return Item(Thing(Kind.EVENT, id), [[(f"✓ {spoken(id)} {timing(world, event)}", "dim")]])
    first, *rest = wrap(f"{spoken(id)} {timing(world, event)}", width - 2)
    name = first[: len(spoken(id))]
    when = first[len(name) :] + (f" {' '.join(rest)}" if brief else "")
    lines: list[Line] = [[("◆ ", "gm"), (name, "bold"), (when, "dim")]]
    # What is only said comes last, since a short list has room for little.
    deeds = [command_in_words(world, each) for each in sorted(event.commands, key=lambda c: c.startswith("narrate"))]
    if brief:
        return Item(Thing(Kind.EVENT, id), [*lines, [("→ ", "gm"), ". ".join(deeds)]])
    lines += [[(f"  {line}", "dim")] for line in rest]
    return Item(
        Thing(Kind.EVENT, id), lines + [row for deed in deeds for row in marked(("→ ", "gm"), deed, width, most=2)]
    )


def _effect(world: World, effect: NamedEffect) -> str:
    """What it does is on its sheet."""
    facts = (effect.name, effect_words.time_left(world, effect), "secret" if effect.secret else "")
    return f"{effect_words.target_name(world, effect)}: {', '.join(filter(None, facts))}"


def notes_of(world: World) -> list[str]:
    return [*world.notes, *(f"{ship.name}: {ship.note}" for ship in world.ships.values() if ship.note)]


def story(view: View, width: int, brief: bool) -> Iterator[Section]:
    world, most = view.world, 1 if brief else 3

    def numbered(kind: Kind, mark: Span, texts: list[str], ink: str = "") -> list[Item]:
        return [Item(Thing(kind, str(n)), marked(mark, text, width, ink, most)) for n, text in enumerate(texts, 1)]

    goals = []
    for goal in view.objectives:
        mark, ink = MARKS[goal.state]
        given = world.story.objectives[goal.id].given
        lines = marked(
            (mark, ink), goal.text if given else f"Not yet given: {goal.text}", width, ink if given else "dim", most
        )
        goals.append(Item(Thing(Kind.OBJECTIVE, goal.id), lines))
    yield "Objectives", goals
    events = sorted(world.story.events, key=lambda id: not is_to_come(world.story.events[id]))
    yield "Events", [_event(world, id, width, brief) for id in events]
    named = [_effect(world, each) for each in world.named_effects]
    yield (
        "Under way",
        [
            *numbered(
                Kind.COUNTDOWN, ("» ", "warn"), [sentence(countdown_text(view, each)) for each in view.countdowns]
            ),
            *numbered(Kind.EFFECT, ("• ", "gm"), [sentence(each) for each in named]),
            *numbered(Kind.STATION_EFFECT, ("• ", "notice"), [effect_text(view, each) for each in view.effects]),
        ],
    )
    flags = world.party.flags.items()
    yield "Flags", [Item(Thing(Kind.FLAG, name), [[("⚑ ", "gm"), f"{spoken(name)}: {count}"]]) for name, count in flags]
    yield "Notes", numbered(Kind.NOTE, ("✎ ", "story"), notes_of(world), "italic story")


def dice_in_waiting(world: World) -> str:
    """The rulings that are waiting for the next roll."""
    queued = f"{counted(len(world.queued), 'die', 'dice')} queued" if world.queued else ""
    return " · ".join(filter(None, (f"next DC {world.modifier:+}" if world.modifier else "", queued)))
