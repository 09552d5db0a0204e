"""A deck and the people on it in a few words each, for screens and line mode alike."""

from collections.abc import Iterator

from rules.base.words import counted, listed
from rules.knowledge.deck_view import DeckView, Figure
from rules.mechanics.condition import damage_of, on_stun
from rules.mechanics.geometry import bearing, heading, written
from rules.mechanics.things import belongings, name_of
from rules.state.decks import AT_REST, Square
from rules.state.memory import Sighting


def deck_facts(scene: DeckView) -> str:
    deck = scene.deck
    place = f" on {scene.view.contact(deck.ship).name}" if deck.ship else ""
    facts = [fact for fact, holds in (("zero-G", not deck.gravity), ("vital", deck.vital)) if holds]
    facts += [each.name for each in scene.view.named_effects if each.target in ("", deck.id)]
    return ", ".join([f"{len(deck.rows[0])} by {len(deck.rows)} m{place}", *facts])


def sighting(seen: Sighting, eye: Square | None = None) -> str:
    place = f"{written(seen.at)} ({bearing(eye, seen.at)})" if eye else written(seen.at)
    state = "last seen down" if seen.down else "last seen"
    return f"{seen.name} ({seen.id}, {seen.side}): out of sight; {state} at {place} in round {seen.round}."


def health(figure: Figure) -> str:
    points = [counted(figure.wounds, "wound")] * bool(figure.wounds) + [f"{figure.stun} stun"] * bool(figure.stun)
    return f"{figure.level} ({', '.join(points)})" if points else figure.level


def stance(scene: DeckView, figure: Figure) -> Iterator[str]:
    """What bears on the next shot at them, or on their next turn."""
    if not figure.active:
        return
    if scene.in_cover(figure.at):
        yield "in cover"
    yield from (each.name for each in scene.view.named_effects if each.target == figure.id)
    if figure.dodge > 0:
        yield f"dodging {figure.dodge}"
    if figure.drift != AT_REST:
        end = scene.next_square(figure)
        yield f"drifting {heading(figure.drift)}, next {f'at {written(end)}' if end else 'off the map'}"
    elif figure.sheet and not scene.deck.gravity:
        yield "floating" if scene.floats(figure.sheet) else "anchored" if figure.sheet.ground.anchored else "boots on"
    if figure.loses_turn:
        yield "loses next turn"
    if figure.leader:
        yield f"waiting for {scene.view.character(figure.leader).name}"
    if figure.sheet and (parts := scene.penalty_parts(figure.sheet)):
        yield f"penalty {listed([f'+{number} {label}' for number, label in parts])}"


def kit(scene: DeckView, figure: Figure) -> Iterator[str]:
    world = scene.view.world
    person = world.people[figure.id]
    if not figure.active:
        if owned := belongings(person):
            yield f"has {', '.join(name_of(world, each) for each in owned.values())}"
        return
    weapon, sheet = figure.weapon, figure.sheet and figure.sheet.ground
    if weapon and sheet:
        setting = f" on {'stun' if on_stun(sheet, weapon) else 'kill'}" * bool(weapon.stun_damage)
        yield f"{weapon.name}{setting}, {damage_of(sheet, weapon)}"
    else:
        yield weapon.name if weapon else "unarmed"
    if person.ground.things:
        yield f"has {', '.join(name_of(world, each) for each in person.ground.things)}"
    if figure.soak is not None:
        yield f"stops {figure.soak} of each hit"
