"""What must hold after every line, whatever it was."""

from rules.base.events import Damaged, Rolled
from rules.engine.unattended import story_wishes
from rules.mechanics.calm import is_attended, is_confronted
from rules.mechanics.condition import is_active


def check(game, events):
    world = game.world
    _clock(game)
    for ship in world.ships.values():
        _ship(world, ship)
    _people(world)
    for effect in world.effects:
        assert effect.owner in world.people
    for countdown in world.countdowns:
        assert world.ships[countdown.ship].status == "active"
    for event in events:
        _event(event)


def _clock(game):
    world = game.world
    for order in (world.bridge_order, world.ground_order):
        assert len(set(order.standing)) == len(order.standing)
        assert len(set(order.this_round)) == len(order.this_round)
        assert set(order.this_round) <= set(order.standing) <= set(world.people)
    if game.question:
        assert not world.people[game.question.who].autopilot
    elif world.calm:
        assert not (world.bridge_order.standing or world.ground_order.standing)
        assert world.winner or not (world.countdowns or is_confronted(world))
    elif not world.called:
        assert set(world.bridge_order.standing) == {each for ship in world.ships.values() for each in ship.officers}
        assert not world.overrides
    if not game.question and not world.winner:
        actor = world.people[world.actor]
        assert is_active(world, actor)
        assert bool(actor.deck) == world.on_ground
        stranded = world.in_talk and not list(story_wishes(world))  # a scene that was written with no way on
        assert world.proposals or stranded or (is_attended(world) if world.calm else not actor.autopilot)


def _ship(world, ship):
    assert 0 <= ship.hull <= ship.max_hull
    assert 0 <= ship.shields <= ship.max_shields
    assert (ship.hull == 0) == (ship.status == "destroyed")
    assert ship.torpedoes >= 0 and 0 <= ship.lock <= 5
    assert all(0 <= level <= 3 for level in ship.damage.values())
    assert ship.raised or not (ship.reinforced or ship.covering)
    assert not (ship.reinforced and ship.covering)
    assert not (ship.fleeing and ship.pursuing)
    if ship.status != "active":
        assert not (ship.officers or ship.fleeing or ship.pursuing or ship.covering)
    if ship.pursuing:
        assert world.ships[ship.pursuing].fleeing
    if ship.covering:
        assert world.ships[ship.covering].status == "active"
    assert set(ship.ranges) == set(ship.facing) == set(world.ships) - {ship.id}
    for other, band in ship.ranges.items():
        assert 0 <= band <= 4 and world.ships[other].ranges[ship.id] == band


def _people(world):
    standing = [each for each in world.people.values() if each.deck and is_active(world, each)]
    assert len({(each.deck, each.at) for each in standing}) == len(standing)
    for person in standing:
        assert world.decks[person.deck].mark(person.at) not in ("", "#")
    for person in world.people.values():
        assert person.ground.wounds >= 0 and person.ground.stun >= 0
        assert not person.ground.leader or person.id in world.people[person.ground.leader].ground.squad


def _event(event):
    assert bool(event.text(gm=True)) == bool(event.text(gm=False)) == event.in_log
    if isinstance(event, Rolled) and event.expression:
        assert event.total == max(0, sum(event.faces) + sum(number for number, _ in event.parts))
    elif isinstance(event, Rolled):
        first, *others = event.faces
        assert all(1 <= face <= (6 if event.pool else 20) for face in event.faces)
        die = 6 + max(others) if event.pool and first == 6 else max(event.faces)
        assert die + sum(number for number, _ in event.parts) == event.total
    elif isinstance(event, Damaged):
        assert event.shields + event.hull <= event.rolled
