"""The autopilot on a deck."""

import pytest

from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from scenarios.building.reinforcements import FileLibrary
from scenarios.loading import load
from tests.decks import crowded, fight
from tests.table import Table

ZERO_G = "gravity = false"
SENTRY = "armor = 17, speed = 0, weapon = 'blade'"
POST = "speed = 0, weapon = 'blade'"
SMG = "weapon = 'submachine-gun'"


def turn_of(table):
    """Take the autopilot's advice for one whole turn. The result is its orders."""
    world, orders = table.game.world, []
    while table.game.world.turns == world.turns:
        order = table.game.suggestion()
        assert order.why or table.game.question
        table.play(str(order))
        orders.append(str(order))
    return orders


def rounds_to_win(picture, deck="", **sheets):
    table = fight(picture, deck, autopilot="all", **sheets)
    assert table.get("winner") == "players"
    return int(table.get("round")), "\n".join(event.text(True) for event in table.game.log(True))


def test_it_finds_its_way_round_walls():
    maze = "########### #A#.....#N# #.#.###.#.# #.#.#...#.# #.#.#.###.# #...#.....# ###########"
    assert rounds_to_win(maze, n=POST)[0] <= 5


def test_it_takes_cover_to_shoot():
    assert turn_of(fight("A.......N .o.......")) == ["move 1,1", "fire n"]


def test_it_backs_away_from_a_blade_and_closes_in_with_one():
    table = fight(".........A..N", n="weapon = 'spear', skills.primitive_weapon = 3", a="skills.energy_weapon = 3")
    assert turn_of(fight("A....N", a="weapon = 'blade', skills.primitive_weapon = 3")) == ["move 4,0", "strike n"]
    assert turn_of(table)[-1] == "fire n"
    assert int(table.get("a.at").split(",")[0]) <= 9


def test_it_walks_autofire_over_a_group_and_spares_its_own():
    table = fight("A..N..P.Q ....B....", a=SMG)
    table.play("dice 6 2 1")
    assert turn_of(table)[-2].startswith("autofire")
    assert all(table.get(f"{each}.wounds") != "0" for each in "npq")
    assert table.get("b.wounds") == "0"


def test_it_changes_the_setting_or_the_weapon_only_when_that_pays():
    assert turn_of(fight("A....N")) == ["fire n"]
    table = fight("A....N", n="armor = 7")
    table.play("hurt n 1")
    assert turn_of(table) == ["setting kill", "fire n"]
    assert turn_of(fight("A" + "." * 19 + "N", a="carries = ['rifle'], speed = 0"))[0] == "wield rifle"


def test_it_concentrates_on_what_single_shots_cannot_hurt():
    _, log = rounds_to_win("A....... B......N C.......", n=SENTRY)
    assert "joins the volley" in log and log.count("fires at") <= 2


def test_a_leader_coordinates_where_an_unled_volley_would_miss():
    table = fight("A......o B.....N. C.......", n=SENTRY, a="presence = 4, skills.command = 3")
    table.play("set n.at 7,0; hurt n 1; setting kill; pass; setting kill; pass; setting kill; pass; skip a")
    assert turn_of(table)[-1] == "coordinate b c"
    assert turn_of(table) == turn_of(table) == ["dodge"]
    table.play("skip a")
    assert turn_of(table) == ["concentrate n a b c"]


def test_it_never_gives_away_a_players_turn():
    table = fight("A....... B......N C.......", n=SENTRY)
    table.play("hurt n 1; pass; setting kill; pass; setting kill; pass; pass; setting kill")
    assert str(table.game.suggestion()).startswith("concentrate")
    assert "A dodges" in table.play("seat a autopilot; expect turn b; expect b.loses-turn false")


def test_it_revives_the_fallen():
    table = fight("A..B" + "." * 12 + "N", a="intellect = 4, skills.first_aid = 3")
    table.play("set b.stun 20")
    assert turn_of(table) == ["move 2,0", "aid b"]


def test_it_cuts_the_gravity_only_when_that_hurts_the_enemy_more():
    picture, deck = ".A......N. ........PQ", 'generator = "0,0"'
    foes = dict.fromkeys("npq", "weapon = 'spear'")
    engineer = "intellect = 4, skills.engineering = 3"
    assert turn_of(fight(picture, deck, a=engineer, **foes)) == ["sabotage"]
    assert "sabotage" not in turn_of(fight(picture, deck, a=f"{engineer}, boots = false"))


def test_it_crosses_a_gap_in_free_fall_where_a_wall_will_stop_it():
    gulf = "A.~~~~~~~~..#.N# ..~~~~~~~~..#..# ..~~~~~~~~.....#"
    rounds, log = rounds_to_win(gulf, ZERO_G, n=POST)
    assert rounds <= 8 and "pushes off" in log and "finds their balance" in log


def test_it_grabs_when_adrift_and_holds_a_shot_whose_recoil_would_lose_it():
    table = fight("A......N", ZERO_G, a=f"{SMG}, boots = false, speed = 0")
    assert not any("fire" in order for order in turn_of(table))
    table.play("skip a; set a.at 3,0; set a.drift -1,0")
    assert turn_of(table)[-1] == "grab"


def test_it_stops_a_slow_drift_where_its_boots_can_walk_to_the_enemy():
    table = fight("A.......# .....##.. .....#N..", ZERO_G, n=POST, a="zero_g_training = true")
    table.play("boots off; set a.drift 1,0")
    assert turn_of(table) == ["grab"]


def test_it_plays_the_same_against_secrets_that_it_has_not_seen():
    plain, secret = fight("A....N ..o..P"), fight("A....N ..o..P", n="armor = 30, boots = false, speed = 1")
    assert [str(each.game.suggestion()) for each in (plain, secret)] == ["move 2,1"] * 2


def test_a_crowd_on_a_large_deck_fights_to_an_end():
    table = Table(crowded(people=24), autopilot="all")
    assert table.get("winner") in ("players", "foes")


@pytest.mark.parametrize(
    ("name", "deeds"),
    [
        ("long-gallery", ["opens up on", "More of them"]),
        ("doorkeeper", ["coordinates the fire", "joins the volley", "aiming"]),
        ("hull-walk", ["finds their balance", "drifts to", "leaps for", "fires to pin"]),
        ("cutting-out", ["Transport complete", "Boarders hold"]),
    ],
)
def test_each_away_scenario_turns_on_its_rule(name, deeds):
    games = [Game(Memory(), FileLibrary(), seat_table(load(name).world, seed, "all")) for seed in range(4)]
    log = "\n".join(event.text(False) for game in games for event in game.log())
    assert [deed for deed in deeds if deed not in log] == []
    assert {game.get("winner") for game in games} >= {"players"}
