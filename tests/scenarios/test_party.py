"""The party keeps its people, their wounds and their fates from one fight to the next."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge import preparation
from rules.engine import driver
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from rules.play.turn import Turn
from rules.story.party import after_the_scene
from scenarios.campaign import carry_over, refit_lines, rescue_lines
from scenarios.library import catalog
from scenarios.loading import load, parse
from tests.command import bridgewatch
from tests.table import BRIDGE, CASES, GROUND, Table

PARTY = (CASES / "party.toml").read_text("utf-8")


def next_world(table, scenario=BRIDGE):
    world = parse(scenario, "f").world
    return world, carry_over(world, after_the_scene(table.game.world))


def begun(world, autopilot="none"):
    return Table(game=Game(Memory(), None, seat_table(world, 1, autopilot)))


def test_lent_ewar_is_taken_back():
    lent = begun(load("silence", ship="frigate").world)
    lent.play("expect frigate.ewar true")
    begun(next_world(lent)[0]).play("expect frigate.ewar false")


def test_lent_gear_is_taken_back():
    ashore = begun(next_world(Table(PARTY), GROUND)[0])
    ashore.play("expect mara.weapon phaser; expect mara.boots true")
    begun(next_world(ashore)[0]).play("expect mara.weapon none; expect mara.carries none; expect mara.boots false")


def test_someone_carried_off_is_missing_until_the_gm_says_otherwise():
    table = Table(PARTY)
    table.play("set teo.deck hold; set teo.wounds 1; set hulk.status escaped")
    for scenario in (BRIDGE, GROUND, BRIDGE):
        world, news = next_world(table, scenario)
        assert "teo is missing (carried off by hulk)." in news
        preparation.prepare(world, *(line for _, lines in refit_lines(world) for line in lines))
        table = begun(world)
        table.play("expect teo.present false; expect winner none")
    table.play("expect teo-relief.stations helm tactical engineering")
    world, _ = next_world(table)
    assert rescue_lines(world) == [("Bring back teo", ["set teo.present true"])]
    table.play("set teo.present true; refuse get teo-relief.stations; expect teo.wounds 1")
    begun(next_world(table)[0]).play("expect teo.active true; expect teo.bridge.physical 5")


def test_the_dead_do_not_come_back_with_a_scenario_that_names_them():
    table = Table(PARTY)
    table.play("set quill.wounds 99")
    for reported in (True, False):
        world, news = next_world(table, PARTY + "[start]\nquill.wounds = 1")
        assert ("quill is lost (killed)." in news) == reported
        table = begun(world)
        table.play("refuse get quill.wounds")


def test_a_party_from_a_fight_on_foot_is_given_stations_and_may_change_them():
    world, _ = next_world(Table(GROUND))
    first, second, *_ = (world.people[id] for id in world.party.ids)
    assert (first.stations, second.stations) == (["captain"], ["sensors"])
    preparation.prepare(world, f"station {first.id} helm")
    begun(next_world(begun(world))[0]).play(f"expect {first.id}.stations helm")


def test_the_scenarios_people_relieve_those_who_are_down_on_foot():
    table = Table(PARTY)
    table.play("set mara.wounds 9; set teo.wounds 9; set quill.wounds 9")
    begun(next_world(table, GROUND)[0], "enemies").play("expect winner none; expect round 1; expect mara.wounds 9")


def test_a_role_is_not_mistaken_for_a_newcomer_with_its_id():
    table = Table()
    table.play("station hel tactical; station tac helm")
    story = '[events.e]\nwhen = "hel.wounds = 1"\ndo = "set hel.wounds 2"'
    table = begun(next_world(table, BRIDGE + story)[0])
    table.play("set hel.wounds 1; expect hel.wounds 1; set tac.wounds 1; expect tac.wounds 2; expect hel.wounds 1")


def test_sheets_come_from_the_files_and_wounds_from_the_save(tmp_path):
    crew, ship, save = tmp_path / "crew.toml", tmp_path / "tern.toml", tmp_path / "first.bridgewatch"
    files = ("--plain", "--gm", "--autopilot", "none", "--crew", crew, "--ship", ship)
    crew.write_text('[people.kit]\nstations = "captain"\nbridge.science = 2')
    ship.write_text('like = "cruiser"\nhull = 100')
    bridgewatch("play", "border-patrol", *files, "--save", save, lines=b"set kit.wounds 1\nset tern.hull 70")
    crew.write_text('[people.kit]\nstations = "captain"\nbridge.science = 5\n[people.lou]\nstations = "helm"')
    ship.write_text('like = "cruiser"\nhull = 110')
    values = {"kit.bridge.science": 5, "kit.wounds": 1, "lou.stations": "helm", "tern.max-hull": 110, "tern.hull": 80}
    lines = "\n".join(f"get {path}" for path in values).encode()
    second = bridgewatch("play", "border-patrol", *files, "--after", save, lines=lines)
    assert second.stdout.endswith("".join(f"{path} = {value}\n" for path, value in values.items()))


@pytest.mark.parametrize("name", catalog.files("scenarios", bundled=True))
def test_every_bundled_scenario_states_a_party(name):
    assert load(name).world.party.ids


@settings(max_examples=10, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(sorted(catalog.files("scenarios", bundled=True))), min_size=4, max_size=4),
    st.integers(0, 999),
)
def test_a_chain_of_fights_loses_doubles_and_revives_nobody(names, seed):
    party = after_the_scene(load(names[0]).world)
    for name in names:
        world = load(name).world
        carry_over(world, party)
        assert len(set(world.party.ids)) == len(world.party.ids)
        for id, member in party.members.items():
            namesakes = [each for each in world.people.values() if each.id in (id, f"{id}-2")]
            ours = [(each.name, each.ground.wounds, bool(each.gone)) for each in namesakes if each.side == "players"]
            alive = [(member.person.name, member.person.ground.wounds, member.fate == "missing")]
            assert ours == ([] if member.fate == "killed" else alive)
        driver.play_out(Turn(seat_table(world, seed, "all"), driver.autopilot_answer, logging=False))
        before, party = party, after_the_scene(world)
        for id, member in before.members.items():
            now = party.members[id]
            assert now.person.name == member.person.name
            assert now.fate == member.fate or not member.fate
            assert now.person.stations == member.person.stations or not member.person.stations
        assert all(id in before.members or id.startswith("new-") for id in party.members)


def test_a_team_that_is_all_down_has_reliefs_in_the_same_fight_again():
    table = Table(GROUND)
    team = [each.id for each in table.game.world.people.values() if each.side == "players"]
    table.play("; ".join(f"set {id}.wounds {4 * int(table.get(f'{id}.resistance')) + 1}" for id in team))
    again = begun(next_world(table, GROUND)[0])
    again.play(f"expect winner none; expect {team[0]}.level incapacitated; expect {team[0]}-deputy.level healthy")
    assert list(after_the_scene(again.game.world).members) == team
