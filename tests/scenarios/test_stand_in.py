"""A group's own ship and crew in the players' place, and a campaign's."""

import pytest

from bridge import preparation
from rules.autopilot.starship.aims import aims_of
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from rules.knowledge.view import View
from rules.story.party import after_the_scene
from scenarios.building.reinforcements import FileLibrary
from scenarios.campaign import carry_over, refit_lines
from scenarios.library import catalog
from scenarios.loading import ScenarioError, load, parse
from tests.table import BRIDGE, GROUND, Table

SHIP = 'name = "Заря"\nlike = "cruiser"\nhull = 120\ntorpedoes = 3'
CREW = """
[people."ミカ"]
stations = ["captain", "sensors"]
ground.weapon = "disruptor"
[people.raider]
stations = ["helm", "tactical", "shields"]
bridge.dexterity = 5
"""
STORY = """
[start]
resolute.hull = 30
resolute.range.raider = "far"
hel.wounds = 1
[objectives.o]
text = "Close in"
met = ["raider.range.resolute = short", "cap.active"]
[events.e]
when = "resolute.hull < 50%"
do = ["narrate resolute shakes, cap", "hurt CAP 3", "set raider.pursuing resolute"]
"""


@pytest.fixture(autouse=True)
def ours(own_folder):
    own_folder("ships/Dawn Star.toml", SHIP)
    own_folder("crews/ours.toml", CREW)


def begun(world):
    return Table(game=Game(Memory(), None, seat_table(world, 1, "none")))


def test_the_story_follows_the_newcomers(own_folder):
    world = load(str(own_folder("s.toml", BRIDGE + STORY)), crew="ours", ship="dawn star").world
    assert [(each.id, each.stations, each.autopilot) for each in world.people.values() if each.ship == "dawn-star"] == [
        ("ミカ", ["captain", "sensors"], False),
        ("raider-2", ["helm", "tactical", "shields"], False),
        ("eng", ["engineering"], True),
    ]
    table = begun(world)
    table.play("expect dawn-star.name Заря; expect dawn-star.hull 60; expect dawn-star.raised true")
    table.play("expect raider.range.dawn-star far; expect raider-2.wounds 1; refuse get resolute.hull")
    assert "resolute shakes, cap" in table.play("set dawn-star.hull 59")
    table.play("expect ミカ.wounds 1; expect raider.pursuing dawn-star")
    table.play("set dawn-star.range.raider short; expect winner players")


def test_enemy_plans_aim_at_the_new_ship(own_folder):
    wolf = '[ships.{}]\nlike = "raider"\nside = "x"\nplan = "Phasers RESOLUTE"\nreserve = {}\n'
    text = BRIDGE + wolf.format("now", "false") + wolf.format("late", "true")
    path = own_folder("s.toml", text + '[events.e]\nwhen = "round = 1"\ndo = "add late"')
    world = begun(load(str(path), ship="dawn-star").world).game.world
    assert [aims_of(View(world, "x"), world.ships[id]).targets for id in ("now", "late")] == [["dawn-star"]] * 2


def test_a_crew_takes_an_away_teams_squares_and_gear(own_folder):
    path = str(own_folder("s.toml", GROUND))
    world = load(path, crew="ours", ship="dawn-star").world
    first, second, vet = list(world.people.values())[:3]
    assert (first.at, second.at, vet.id, vet.autopilot) == ((2, 1), (2, 2), "vet", True)
    assert (first.ground.carries, first.ground.boots, second.ground.weapon) == (
        ["phaser", "submachine-gun"], True, "submachine-gun",
    )  # fmt: skip
    assert [world.weapons[each].name for each in (first.ground.weapon, "disruptor")] == ["Disruptor", "disruptor"]
    six = [each for each in load(path, crew="resolute").world.people.values() if each.side == "players"]
    assert len({each.at for each in six}) == len(six) == 6


def test_a_ship_brings_the_users_own_crew_but_not_a_bundled_one(own_folder):
    own_folder("ships/manned.toml", SHIP + '\nofficers = "ours"')
    assert "ミカ" in load("border-patrol", ship="manned").world.people
    assert "ada" in load("border-patrol", ship="dawn-star").world.people


def test_those_with_no_station_take_the_place_of_a_ships_away_team(own_folder):
    own_folder("crews/marines.toml", '[people.kit]\nlike = "marine"')
    path = own_folder("s.toml", BRIDGE + '[people.scout]\nside = "players"\ndeck = "hold"\nat = "1,2"')
    world = load(str(path), crew="marines").world
    assert (world.people["kit"].at, "scout" in world.people, world.people["cap"].autopilot) == ((1, 2), False, True)


def test_a_faulty_or_unknown_crew_is_refused(own_folder):
    own_folder("crews/bad.toml", "[people.a]\nbridge.dexterity = 15")
    for crew, message in [("bad", r"bad.toml: people.a.bridge.dexterity: 15 looks"), ("our", "Did you mean ours")]:
        with pytest.raises(ScenarioError, match=message):
            load("border-patrol", crew=crew)


@pytest.mark.parametrize("own", [{}, {"crew": "ours", "ship": "dawn-star"}], ids=["as written", "with our own"])
@pytest.mark.parametrize("name", catalog.files("scenarios", bundled=True))
def test_every_bundled_scenario_plays_to_an_end(name, own):
    world = Game(Memory(), FileLibrary(), seat_table(load(name, **own).world, 1, "all")).world
    assert world.is_over
    assert world.briefing
    assert world.turns > 1
    assert world.winner in [*world.sides, "draw", "neutral"]
    assert ("ミカ" in world.party.members) == bool(own)  # though she may have died in an earlier scene


def battered():
    table = Table()
    table.play("set resolute.hull 20; set resolute.shields 1; set resolute.damage.warp 2; set resolute.torpedoes 4")
    table.play("set tac.wounds 3; set tac.stun 9; set eng.wounds 99; set hel.bridge.dexterity 6; seat hel Sam")
    return table


def test_a_campaign_keeps_damage_and_the_refit_mends_it():
    earlier = battered()
    earlier.play("set resolute.status warped")
    world = parse(BRIDGE.replace("resolute", "other") + "[start]\nother.hull = 30\nother.damage.warp = 1", "f").world
    lost, *_, ship, wounded = carry_over(world, after_the_scene(earlier.game.world))
    assert [ship, wounded, lost] == [
        "resolute: hull 20 of 60, warp damaged (2), 4 torpedoes.",
        "tac has 3 wounds (stunned).",
        "eng is lost (killed), and a junior officer takes engineering.",
    ]
    table = begun(world)
    table.play("expect resolute.status active; expect resolute.hull 20; expect resolute.shields 40")
    table.play("expect resolute.damage.warp 2; expect tac.wounds 3; expect tac.stun 0; refuse get eng.wounds")
    table.play("expect hel.bridge.dexterity 6; expect hel.player Sam; expect new-engineering.stations engineering")
    refits = refit_lines(table.game.world)
    assert len(refits) == 4
    table.play("\n".join(line for _, lines in refits for line in lines))
    table.play("expect resolute.hull 60; expect resolute.torpedoes 10; expect resolute.damage.warp 0")
    assert refit_lines(table.game.world) == []


def test_a_scenarios_opening_values_do_not_undo_a_refit():
    start = "[start]\nresolute.hull = 45\nresolute.damage.warp = 1\nresolute.torpedoes = 8\ntac.wounds = 1"
    world = parse(BRIDGE + start, "f").world
    carry_over(world, after_the_scene(battered().game.world))
    preparation.prepare(world, *(line for _, lines in refit_lines(world) for line in lines))
    table = begun(world)
    table.play("expect resolute.hull 45; expect resolute.damage.warp 1; expect resolute.torpedoes 8")
    table.play("expect tac.wounds 1")


def test_the_ship_and_stations_wait_while_the_crew_fights_on_foot():
    ashore = parse(GROUND, "f").world
    carry_over(ashore, after_the_scene(battered().game.world))
    table = begun(ashore)
    table.play("expect tac.wounds 3; set hel.wounds 2")
    aboard = load("border-patrol").world
    carry_over(aboard, after_the_scene(table.game.world))
    table = begun(aboard)
    table.play("expect resolute.hull 20; expect hel.wounds 2; expect hel.stations helm; expect hel.deck none")
    assert ("Restock torpedoes (4 of 10)", ["set resolute.torpedoes 10"]) in refit_lines(table.game.world)


def test_the_crew_of_a_lost_ship_take_over_the_scenarios():
    earlier = Table()
    earlier.play("set resolute.hull 0")
    world = parse(BRIDGE.replace("resolute", "other"), "f").world
    assert (
        carry_over(world, after_the_scene(earlier.game.world))[0]
        == "resolute was lost (destroyed). Its crew take over other."
    )
    begun(world).play("expect other.hull 60; expect cap.aboard other; expect cap.level healthy")
