"""All that there is to say of one thing."""

from collections.abc import Iterable, Iterator

from bridge.tui.game.console.outline import Kind, Thing, marked, notes_of, timing
from bridge.tui.game.console.values import own_label, whereabouts
from bridge.tui.game.console.wording import command_in_words, conditions_in_words, name_of, spoken
from bridge.tui.game.panels.ship_panel import damage_spans, known
from bridge.tui.kit.text import Line, Span, sentence, width_of, wrapped
from rules.public.game import (
    View,
    could_take,
    countdown_text,
    effect_text,
    effect_words,
    effects_on,
    ground_order,
    open_to,
    paths,
    roles_of,
)
from rules.public.sheets import ACTIVE, ATTRIBUTES, BANDS, TARGET, Deck, Person, Ship, Stunt, World
from rules.public.words import PLAYERS, Station, counted, listed, signed

type Fact = tuple[str, object]  # a label and its value

SHIP_FACTS = ("torpedoes", "maneuver", "raised", "armed", "reinforced", "lock", "fleeing", "pursuing", "temperament")
GROUND_FACTS = ("wounds", "stun", *ATTRIBUTES, "resistance", "armor", "speed", "weapon", "carries")


def _flowed(facts: Iterable[Fact], width: int) -> Iterator[Line]:
    """As many to a line as fit."""
    line: list[Span] = []
    for label, value in facts:
        spans: list[Span] = [(f"{label} " if label else "", "dim"), f"{value}  "]
        if line and width_of(*line, *spans) - 2 > width:
            yield [*line[:-1], str(line[-1]).rstrip()]
            line = []
        line += spans
    if line:
        yield [*line[:-1], str(line[-1]).rstrip()]


def _declared(view: View, owner: Ship | Person | Deck, names: Iterable[str]) -> Iterator[Fact]:
    """Under the labels that the fields declare, leaving out what is nothing."""
    slots = {slot.tail: slot for slot in paths.slots(view.world, owner)}
    for slot in (slots[name] for name in names if slots[name].value):
        yield ("", own_label(slot)) if slot.value is True else (own_label(slot), slot.value_in_words)


def _wait(world: World, stunt: Stunt) -> str:
    """Why it is in nobody's menu."""
    able = could_take(world, stunt)
    if any(stunt.id in open_to(world, each) for each in able):
        return ""
    if not able:
        places = ["on a deck" if each == Station.AWAY else f"at {each}" for each in stunt.stations]
        return f"someone {listed(places, 'or') or 'who can take it'}"
    if not stunt.when:
        return "a target"
    names = {role: name_of(world, id) for role, id in roles_of(able[0]).items()} | {TARGET: "its target"}
    words = conditions_in_words(world, stunt.when)
    for role, name in names.items():
        words = words.replace(role, name)
    return f"this: {words}"


def _actions(world: World, holder: Ship | Person | Deck | None, width: int) -> Iterator[Line]:
    for stunt in (holder or world).actions.values():
        wait = _wait(world, stunt)
        yield from marked(("✦ ", "notice"), f"{stunt.name} waits for {wait}" if wait else stunt.name, width)


def _extras(view: View, owner: Ship | Person | Deck, width: int) -> Iterator[Line]:
    world = view.world
    own = [each for each in world.named_effects if each.target == owner.id]
    effects = [("•", each.name) for each in (own if isinstance(owner, Deck) else effects_on(world, owner))]
    yield from _flowed(effects, width)
    yield from _actions(world, owner, width)


def _ship(view: View, ship: Ship, width: int) -> Iterator[Line]:
    strength = [("Hull", f"{ship.hull}/{ship.max_hull}"), ("Shields", f"{ship.shields}/{ship.max_shields}")]
    ratings = [(label, known(view, ship.id, label.lower())) for label in ("SR", "WR", "Impulse", "Warp")]
    yield from _flowed([*strength, *ratings, *_declared(view, ship, SHIP_FACTS)], width)
    yield from filter(None, [damage_spans(ship)])
    others = (each for each in view.fleet if each is not ship and each.status == ACTIVE)
    yield from _flowed(
        ((each.name, f"{BANDS[ship.ranges[each.id]]}, {ship.facing[each.id]}") for each in others), width
    )
    yield from _extras(view, ship, width)
    yield from marked(("✎ ", "story"), ship.note, width, "italic story") if ship.note else ()


def _person(view: View, person: Person, width: int) -> Iterator[Line]:
    player = "the autopilot" if person.autopilot else person.player or ("a player" if person.side == PLAYERS else "you")
    yield from _flowed([("", sentence(person.gone or view.level_of(person))), ("Played by", player)], width)
    bridge = [(spoken(name), signed(bonus)) for name, bonus in person.bridge.items() if bonus]
    skills = [(spoken(name), level) for name, level in person.ground.skills.items() if level]
    ground = [*_declared(view, person, GROUND_FACTS), *skills]
    yield from _extras(view, person, width)
    for facts in (ground, bridge) if person.deck else (bridge, ground):
        yield from _flowed(facts, width)


def _deck(view: View, deck: Deck, width: int) -> Iterator[Line]:
    size = [("", f"{len(deck.rows[0])} by {len(deck.rows)} m"), ("Gravity", "on" if deck.gravity else "off")]
    yield from _flowed([*size, *_declared(view, deck, ("generator", "vital", "hidden"))], width)
    yield from _extras(view, deck, width)


def _order(view: View, heading: str, people: Iterable[str], width: int) -> Iterator[Line]:
    if names := [f"{'▶' if view.actor and view.actor.id == each else ''}{view.billing(each)}" for each in people]:
        yield [(heading, "bold dim")]
        yield from _flowed(((str(place), name) for place, name in enumerate(names, 1)), width)


def _game(view: View, width: int) -> Iterator[Line]:
    yield from _order(view, "Order of the bridges", view.order, width)
    yield from _order(view, "Order on the decks", ground_order(view), width)
    yield from _actions(view.world, None, width)


def _event(view: View, id: str, width: int) -> Iterator[Line]:
    world, event = view.world, view.world.story.events[id]
    so_far = f" It has happened {counted(event.fired, 'time')}." if event.repeat and event.fired else ""
    yield from wrapped(f"{sentence(timing(world, event))}.{so_far}", width, "dim")
    for line in event.commands:
        yield from marked(("→ ", "gm"), command_in_words(world, line), width)


def _objective(view: View, id: str, width: int) -> Iterator[Line]:
    objective = view.world.story.objectives[id]
    yield from wrapped(objective.text, width, "bold")
    for label, conditions in (("Given", objective.when), ("Met", objective.met), ("Failed", objective.failed)):
        if conditions:
            yield from wrapped(f"{label} when {conditions_in_words(view.world, conditions)}.", width)


def sheet(view: View, thing: Thing, width: int) -> tuple[str, str, list[Line]]:
    """Its title, a note on that, and its lines."""
    world, id = view.world, thing.id
    match thing.kind:
        case Kind.GAME:
            return view.title, "", [*_game(view, width)]
        case Kind.SHIP:
            ship = world.ships[id]
            return ship.name, " · ".join(filter(None, (ship.type, ship.side))), [*_ship(view, ship, width)]
        case Kind.PERSON:
            person = world.people[id]
            return person.name, whereabouts(world, person), [*_person(view, person, width)]
        case Kind.DECK:
            deck = world.decks[id]
            return deck.name, name_of(world, deck.ship), [*_deck(view, deck, width)]
        case Kind.EVENT:
            return spoken(id), "event", [*_event(view, id, width)]
        case Kind.OBJECTIVE:
            return "Objective", world.story.objectives[id].state, [*_objective(view, id, width)]
        case Kind.COUNTDOWN:
            return "Countdown", "", wrapped(sentence(countdown_text(view, view.countdowns[int(id) - 1])), width)
        case Kind.STATION_EFFECT:
            return "Effect", "", wrapped(effect_text(view, view.effects[int(id) - 1]), width)
        case Kind.EFFECT:
            effect = world.named_effects[int(id) - 1]
            return effect.name, "effect", wrapped(sentence(effect_words.named_effect_text(world, effect)), width)
        case Kind.FLAG:
            return spoken(id), "flag", [[f"It stands at {world.party.flags[id]}."]]
        case Kind.SCENE:
            raise ValueError("a view does not hold the scenes")
        case Kind.NOTE:
            return "Note", "", wrapped(notes_of(world)[int(id) - 1], width, "italic story")
