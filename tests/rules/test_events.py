"""A side's events are enough to draw the fight, and hold no secret."""

from itertools import pairwise
from random import Random

import pytest

from rules.base.acts import Act
from rules.base.events import PLAYERS, Damaged, Deed, Mended, Rolled, RoundBegan, SceneBegan
from rules.engine import codec
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from rules.mechanics.geometry import distance
from rules.state.ships import Status
from rules.story.offers import every_stunt
from scenarios.building.reinforcements import FileLibrary
from tests.endurance.lines import any_line, try_line
from tests.endurance.wandering import SCENARIOS, fresh_world
from tests.table import BRIDGE, GROUND, Table


def picture(game):
    """What the players can see of the fight."""
    view, seen = game.view(), {}
    for ship in view.contacts:
        seen[ship.id, "status"] = ship.status
        for other, band in ship.ranges.items():
            seen[ship.id, "range", other], seen[ship.id, "facing", other] = band, ship.facing[other]
        if own := view.own_ship(ship.id):
            seen[ship.id, "hull"], seen[ship.id, "shields"], seen[ship.id, "raised"] = own.hull, own.shields, own.raised
            seen |= {(ship.id, system, "damage"): level for system, level in own.damage.items()}
    people = view.world.people.values()
    return seen | {(each.id, "at"): (each.deck, each.at) for each in people if each.deck}


def draw(seen, event):
    match event:
        case Damaged():
            for key, points in (((event.ship, "hull"), event.hull), ((event.screen, "shields"), event.shields)):
                if key in seen:
                    seen[key] -= points
        case Mended():
            seen[event.ship, event.what] += event.points
        case Deed(act=Act.VANISHES):
            del seen[event.who.id, "at"]
        case Deed() if event.path or event.act is Act.APPEARS:
            assert not event.path or seen[event.who.id, "at"][1] == event.path[0]
            seen[event.who.id, "at"] = event.who.deck, event.who.at
        case Deed(act=Act.SHIELDS_UP | Act.SHIELDS_DOWN):
            seen[event.ship.id, "raised"] = event.act is Act.SHIELDS_UP
        case Deed(act=Act.SYSTEM_DAMAGED | Act.REPAIRS):
            seen[event.ship.id, event.system, "damage"] = event.amount
        case Deed(who=None) if event.act in set(Status) or event.act is Act.ARRIVES:
            seen[event.ship.id, "status"] = "active" if event.act is Act.ARRIVES else event.act
        case Deed(act=Act.EMERGES, who=None):
            seen[event.ship.id, "status"] = "active"
        case Deed(arcs=(ours, theirs)):
            one, other = event.ship.id, event.target.id
            seen[one, "range", other] = seen[other, "range", one] = event.band
            seen[one, "facing", other], seen[other, "facing", one] = ours, theirs


def without_rulings(world):
    for happening in world.story.events.values():  # a `set` is a ruling, which is told in words
        happening.commands = [line for line in happening.commands if line.startswith("add ")]
    for lines in (each for stunt in every_stunt(world) for each in (stunt.success, stunt.failure)):
        lines[:] = [line for line in lines if not line.startswith("set ")]
    scenes = world.episode.worlds if world.episode else {}
    for id, packed in scenes.items():
        scenes[id] = codec.pack_world(without_rulings(codec.unpack_world(packed.encode()))).decode()
    return world


@pytest.mark.parametrize("seed", range(2 * len(SCENARIOS)))
def test_replaying_the_players_events_arrives_at_their_view(seed):
    rng, world = Random(seed), seat_table(fresh_world(SCENARIOS[seed % len(SCENARIOS)]), seed, "none")
    without_rulings(world)
    game = Game(Memory(), FileLibrary(bundled_only=True), world)
    seen = picture(game)
    while game.store.cursor < 70 and not game.world.winner:
        step = game.store.cursor
        try_line(game, "accept" if rng.random() < 0.6 else any_line(game, rng, rulings=0))
        if game.store.cursor > step and any(isinstance(each, SceneBegan) for each in game.latest()):
            seen = picture(game)  # a new scene is drawn afresh
        elif game.store.cursor > step:
            for event in game.latest():
                draw(seen, event)
            now = picture(game)
            assert {key: seen.get(key) for key in now} == now


def played(script, scenario=BRIDGE):
    table = Table(scenario)
    table.play(script)
    return table.game


def test_a_shot_says_who_fired_from_where_at_what_and_with_what_dice():
    turn, roll, hit = played("set raider.shields 5; skip tac; dice 11 3 4 5; phasers raider 1").latest()[:3]
    assert (turn.act, turn.who.id, turn.ship.id, turn.station) == (Act.TURN, "tac", "resolute", "tactical")
    assert (turn.detail, turn.target.id) == (roll.action, roll.target.id) == ("phasers", "raider")
    assert (roll.attack, roll.success, roll.source.id) == (True, True, "resolute")
    assert (hit.source.id, hit.arc, hit.dice, hit.shields, hit.hull, hit.spilled) == (
        "resolute",
        "fore",
        "3d6",
        5,
        7,
        True,
    )


def test_the_players_events_hold_no_secret_in_any_field():
    script = "set raider.shields 0; skip foe; dice 15 4 5; phasers resolute; skip tac; dice 11 6 6 6; phasers raider 1"
    games = [played(f"set raider.hull {hull}; {script}") for hull in (2, 9)]
    assert games[0].record() == games[1].record()
    assert games[0].record(gm=True) != games[1].record(gm=True)
    for event in games[0].record():
        assert not isinstance(event, Damaged) or not event.secret_sum
        assert not isinstance(event, RoundBegan) or event.standing["raider"] == (0, 0)
        assert not isinstance(event, Rolled) or event.side == PLAYERS or [label for _, label in event.parts] == [""]


def test_a_move_has_the_path_that_was_walked():
    game = played("", GROUND)
    start = game.world.people[game.world.actor].at
    move = game.submit(f"move {start[0] + 3},{start[1]}")[-1]
    assert (move.path[0], move.path[-1]) == (start, (start[0] + 3, start[1]))
    assert {distance(*step) for step in pairwise(move.path)} == {1}


@pytest.mark.parametrize(
    ("script", "tone"),
    [
        ("add scout", "bad"),
        ("add scout 1 players", "good"),
        ("skip foe; chair lock resolute", "bad"),
        ("skip foe; dice 1; chair brilliance", "bad"),
        ("skip tac; dice 1; phasers raider 1", "bad"),
        ("damage shuttle 1", "bad"),
    ],
)
def test_a_tone_is_from_the_players_side(script, tone):
    events = played(f"set foe.stations captain; {script}").latest(gm=True)
    assert next(each.tone for each in events if each.in_log and each.tone in ("good", "bad")) == tone
