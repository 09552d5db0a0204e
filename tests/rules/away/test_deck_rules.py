"""What the worked cases leave out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.mechanics.condition import is_active
from tests.decks import fight
from tests.table import GROUND, Table

ZERO_G = "gravity = false"
HALL = "############ #..........# #.A...N....# #.B....P...# #.C........# ############"
MAUL = '[weapons.maul]\nskill = "energy_weapon"\ndamage = "1d6+4"\nranges = [2, 10, 20, 30]\nimpact = true\n'


@pytest.fixture
def table():
    return Table(GROUND)


def test_a_lone_drama_die_of_six_rolls_one_more(table):
    assert "[6] 4 → 6 + 4 = 10" in table.play("skip pod; dice 6 4; dodge")


def test_every_die_on_one_is_dramatic_only_when_the_test_fails(table):
    assert "Dramatic failure" in table.play("dice 1 1 1; fire one")
    assert "Hit" in table.play("set vet.at 7,2; skip vet; dice 1 1; fire one")


@pytest.mark.parametrize(("metres", "difficulty"), [(2, 3), (3, 4), (10, 4), (11, 7), (25, 7), (26, 10), (50, 10)])
def test_each_range_reaches_up_to_and_including_its_distance(metres, difficulty):
    assert f"Difficulty {difficulty}." in fight("A" + "." * (metres - 1) + "N").play("fire n")


def test_a_weapon_cannot_fire_past_its_last_range():
    assert "beyond" in fight("A" + "." * 50 + "N").play("refuse fire n")


def test_cover_and_the_attackers_penalty_add_after_a_dodge(table):
    told = table.play("set one.at 13,3; set one.dodge 9; set lead.wounds 4; fire one")
    assert "Difficulty 12 (9 dodge + 2 cover + 1 wounds)" in told


def test_cover_is_no_help_against_a_blow(table):
    assert "Difficulty 7." in table.play("set one.at 13,3; set lead.at 12,3; strike one")


def test_a_melee_weapon_adds_strength_to_its_own_damage():
    table = fight("AN.P", a='weapon = "spear", skills.primitive_weapon = 2')
    table.play("refuse fire n; dice 5 1 1 2 2; strike n; expect n.wounds 7")


def test_a_path_goes_round_enemies_and_over_the_fallen():
    table = fight("##### AB..N #####")
    table.play("set b.side foes; refuse move 2,1; set b.wounds 13; move 2,1")


def test_ties_go_to_coordination_then_the_players_then_the_file():
    text = GROUND.replace("initiative = 12", "initiative = 6").replace("initiative = 10", "initiative = 6")
    text = text.replace("initiative = 8", "initiative = 6").replace(
        "initiative = 4", "initiative = 6, coordination = 4"
    )
    Table(text).play("expect ground-order two lead gun vet one pod")


def test_first_aid_helps_once_and_never_the_killed(table):
    table.play("set gun.wounds 5; dice 1 1 2; aid gun; expect gun.wounds 5; skip vet; dice 5 1; aid gun")
    table.play("expect gun.wounds 3; skip vet; refuse aid gun; set gun.aided false; set gun.wounds 13; refuse aid gun")


def test_the_revived_keep_their_place_and_make_room_for_whoever_stands_on_them(table):
    table.play("set gun.stun 20; move 2,2; dice 6 1 1; aid gun; expect turn gun; expect lead.at 2,2")
    assert table.get("gun.at") != "2,2"


def test_someone_brought_back_is_never_in_a_wall_or_over_a_gap(table):
    table.play("remove gun; set hall.square.2,2 wall; set gun.present true; set vet.at 2,4; set vet.present true")
    for person in ("gun", "vet"):
        assert table.get(f"hall.square.{table.get(f'{person}.at')}") == "floor"


def test_recoil_never_grows_past_one_level_and_spares_other_weapons(table):
    table.play("wield submachine-gun; dice 1 1 2; autofire one; skip lead; dice 1 1 2; autofire one; skip lead")
    assert "Difficulty 7 (4 short range + 3 recoil)" in table.say("actions one")
    assert "recoil" not in table.play("wield phaser; fire one")


def test_extra_shots_need_sight_and_ignore_dodge_and_cover():
    table = fight("A...#P ....N. ....Qo", a='weapon = "submachine-gun"')
    table.play("set q.at 5,2; set q.dodge 20; dice 2 1 1 1 1 1 1; autofire n; refuse answer p; answer q")
    table.play("expect n.wounds 5; expect q.wounds 5")


def test_a_volley_is_stun_only_if_every_hit_was(table):
    table.play("dice 5 1 1 1 1 5 1 1 1; concentrate one lead vet; expect one.stun 6; expect one.wounds 0")
    table.play("skip lead; dice 5 1 1 1 1 5 1 1 1 1; concentrate two lead gun; expect two.wounds 8")


def test_a_shooter_cannot_be_named_again_until_their_turn_is_lost(table):
    table.play(
        "skip gun; concentrate pod gun lead; refuse concentrate pod vet lead; skip gun; concentrate pod gun lead"
    )


def test_a_lost_turn_ends_a_dodge_and_moves_a_drift(table):
    table.play("set hall.gravity false; set gun.dodge 9; dice 1 1 2 1 1 2; concentrate pod lead gun")
    table.play("expect turn vet; expect gun.dodge 0; expect gun.at 1,2")


def test_an_outsider_in_the_volley_spoils_the_leaders_help(table):
    assert "+ 3 concentration" in table.play("dice 5 1 1; coordinate gun; skip lead; concentrate pod lead gun vet")


def test_a_squad_is_free_once_its_leader_falls_or_does_something_else(table):
    table.play("coordinate gun vet; refuse fire one; set lead.stun 30; fire one")
    table.play("set lead.stun 0; skip lead; coordinate gun; skip lead; dodge; fire one")


def test_an_impact_weapon_throws_the_target_and_then_the_shooter_short_of_others():
    table = fight(HALL, ZERO_G, MAUL, a='weapon = "maul", boots = false', n="boots = false")
    table.play("set p.at 9,2; dice 5 1 1 4; fire n; expect n.at 8,2; expect a.at 1,2; expect n.drift 0,0")


def test_a_throw_over_the_edge_is_the_end():
    table = fight("P.AN.", ZERO_G, n="boots = false")
    table.play("dice 6 1 1 3; strike n; expect n.level adrift")


def test_drifts_add_up_and_the_fallen_drift_no_further():
    table = fight(HALL, ZERO_G, c='weapon = "submachine-gun", boots = false')
    table.play("set c.at 6,4; skip c; jump e; dice 1 1 1; fire n; expect c.drift 0,0; expect c.at 6,4")
    table.play("set c.at 4,1; set n.at 7,1; skip c; jump se; dice 1 1 1; fire n; expect c.at 4,4; expect c.drift 0,3")
    table.play("set c.drift 2,0; set c.stun 30; skip a; expect c.at 4,4")


def test_a_direction_may_be_spelled_out(table):
    table.play("set hall.gravity false; boots off; jump South-East; expect lead.drift 3,3")


def test_a_leap_reaches_twice_strength_or_four_metres():
    table = fight("A.........B.........N", ZERO_G, a="strength = 1")
    table.play("refuse leap 5,0; leap 4,0; refuse leap 17,0; leap 16,0")


def test_gravity_ends_spacesickness_and_acclimation_lasts(table):
    table.play("set hall.gravity false; dice 1 1 1; acclimate; set hall.gravity true; expect lead.penalty 0")
    table.play("set hall.gravity false; expect lead.penalty 1; pass; skip lead; dice 5 1 1; acclimate")
    table.play("set hall.gravity true; set hall.gravity false; expect lead.penalty 0")


def test_real_dice_serve_every_roll_of_a_volley_and_a_burst():
    table = Table(GROUND, table_dice=True)
    assert "3d6" in table.play("concentrate one lead vet; expect question dice; refuse answer 7 1 1; refuse answer 1 1")
    table.play("answer 6 1 1; answer 3 3; answer 1 2; expect one.stun 4; expect turn gun")
    table.play("autofire two; answer 4 1 1; expect question shots; answer two; answer 1 1; answer 6 6")
    table.play("expect two.wounds 14; expect question none")


WORDS = ["a", "b", "c", "n", "p"]
square = st.builds("{},{}".format, st.integers(0, 6), st.integers(0, 4))
lines = st.one_of(
    st.builds("{} {}".format, st.sampled_from(["move", "run", "leap"]), square),
    st.builds("{} {}".format, st.sampled_from(["fire", "strike", "aid", "remove"]), st.sampled_from(WORDS)),
    st.builds("jump {}".format, st.sampled_from(["n", "ne", "e", "se", "s", "sw", "w", "nw"])),
    st.builds("set {}.{} {}".format, st.sampled_from(WORDS), st.sampled_from(["at", "drift"]), square),
    st.builds("set {}.{}".format, st.sampled_from(WORDS), st.sampled_from(["stun 0", "stun 30", "present true"])),
    st.builds("set hall.square.{} {}".format, square, st.sampled_from(["wall", "gap", "floor"])),
    st.sampled_from(["pass", "accept", "boots off", "boots on", "set hall.gravity true", "set hall.gravity false"]),
)


@settings(max_examples=40)
@given(st.lists(lines, min_size=25, max_size=40))
def test_nobody_ends_up_in_a_wall_or_on_another(script):
    tough = 'weapon = "maul", resistance = 9'
    table = fight("####### #AB~.N# #.#~#.. #C.oP.# #######", ZERO_G, MAUL, a=tough, b=tough, n=tough, p="boots = false")
    for line in script:
        table.say(line)
        world = table.game.world
        deck, present = world.decks["hall"], [each for each in world.people.values() if not each.gone]
        assert all(deck.mark(each.at) in (".", "o", *"~" * (not deck.gravity)) for each in present)
        standing = [each.at for each in present if is_active(world, each)]
        assert len(set(standing)) == len(standing)
