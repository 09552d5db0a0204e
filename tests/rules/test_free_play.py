"""Rolls, effects, flags and actions from files, beyond the worked cases."""

import re
from pathlib import Path

import pytest

from rules.story.party import after_the_scene
from rules.story.seating import seat
from scenarios.checking import check
from scenarios.library import catalog
from scenarios.loading import ScenarioError, parse
from tests.table import CASES, Table

STUNTS = (CASES / "free-play.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("script", "shown"),
    [
        ("dice 15; do tractor wolf; expect wolf.impulse 0; refuse evade", "Tractor beam leaves the ship no impulse"),
        ("dice 14; do babble; skip eng; actions", "+ 3 Technobabble"),
        ("dice 14 1 1 1 1 1 1 1 1; do eject; expect ours.warp 0", "Shockwave"),
        ("skip ada; dice 6 6 1 1 1 1; do overload guard; expect guard.wounds 6; expect ada.wounds 0", "beside guard"),
        ("skip ada; refuse do vent; set ada.at 8,2; do vent; expect flags.vented 1; expect ada.speed 4", "8 m away"),
        ("add effect smoke hold; skip ada; actions guard", "+ 3 Smoke"),
        ("skip ada; dice 10; attempt medicine intelligence 14 surgery; expect rolled 14", "Success"),
        ("dice 3 4; roll 2d6; override 11; expect rolled 11; undo; expect rolled 7", "GM's ruling"),
        ("rolls all table; roll 2d6; answer 6 5; expect rolled 11", "roll 2d6"),
        ("dice 10 1; group-check players science intelligence 10", "The group succeeds: 1 of 2"),
        ("dice 3 9; opposed-check eng science intelligence foe science intelligence", "foe wins, by 6"),
        ("add person medic players hold Dr Ilse Varn; expect dr-ilse-varn.deck hold", "Dr Ilse Varn arrives"),
        ("add weapon rifle ada; expect ada.weapon rifle; expect ada.carries hand-phaser", "now holds"),
        ("add deck engine-room ours; add action technobabble foe; pass; actions", "do technobabble"),
    ],
)
def test_a_stunt_does_what_it_says(script, shown):
    assert shown in Table(STUNTS).play(script)


def test_the_players_learn_nothing_of_a_secret_effect_but_its_size():
    table = Table(STUNTS)
    players = table.as_players()

    def seen():
        return [players.say(line) for line in ("status", "actions", "log", "get ours.sr", "get ours.effects")]

    before = seen()
    table.play("secret affect ours curse on bonus=-2 sr=-3; secret roll d20; set flags.curse 3; dice 9")
    assert seen() == before
    assert players.get("flags.curse") == "unknown"
    said = players.play("refuse secret roll d20; do babble")
    assert "− 2 unseen" in said and "curse" not in said


def test_the_autopilot_walks_to_a_console_that_a_plan_names():
    goal = '[objectives.vent]\ntext = "Vent it"\nmet = "flags.vented"\nplan = "do vent"\n[start]\nguard.present = false'
    Table(STUNTS + goal, autopilot="all").play("expect flags.vented 1; expect winner players")


def test_flags_and_talents_go_with_the_party():
    table = Table(STUNTS)
    table.play("set flags.debt 2; add-action technobabble ada")
    world = parse(STUNTS, "next.toml").world
    seat(world, after_the_scene(table.game.world))
    assert (world.party.flags, list(world.people["ada"].actions)) == ({"debt": 2}, ["overload", "technobabble"])


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('check = "science + fitness"\ndc = 5', "actions.x.check: science is rolled with"),
        ('check = "science + charisma"', "actions.x.dc: is missing"),
        ('success = "damage {target} 3"', "actions.x.success[1]: {target} needs a target"),
        ('success = "narrate {acter} nods"', "Did you mean {actor}?"),
        ('success = "hurt {ship} 3"', "actions.x.success[1]: there is no person"),
        ('success = "do x"', "an action cannot `do`"),
        ('success = "affect all nebulla 2"', "Did you mean nebula?"),
        ('when = "{ship}.hul < 3"', "actions.x.when[1]: there is no value called 'hul'"),
        ('effects.fog = { no = "wrap" }', "actions.x.effects.fog.no[1]: there is no action 'wrap'"),
    ],
)
def test_a_mistake_is_reported_with_its_place(line, problem):
    with pytest.raises(ScenarioError, match=re.escape(problem)):
        parse(f"{STUNTS}[actions.x]\n{line}", "test.toml")


def test_entries_that_add_each_other_without_end_are_refused(data_folder):
    (data_folder / "ships").mkdir(parents=True)
    (data_folder / "ships" / "hive.toml").write_text('hull = 5\nactions.spawn.success = "add hive"', "utf-8")
    assert "without end: hive → hive" in check(str(data_folder / "ships" / "hive.toml"))[0]


def test_the_bundled_entries_and_the_manuals_example_are_sound():
    files = [path for kind in ("effects", "actions") for path in catalog.files(kind, bundled=True).values()]
    assert files and [problem for path in files for problem in check(str(path))] == []
    (example,) = re.findall(
        r"(?s)```toml\n(.*?)```", (Path(__file__).parents[2] / "docs/free-play.md").read_text("utf-8")
    )
    assert list(parse(example, "example.toml").world.actions) == ["bluff"]
