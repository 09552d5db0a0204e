"""A ship fight and a deck fight in one game."""

import pytest

from tests.table import Table

SCENARIO = """
range = "short"
[ships.ours]
like = "cruiser"
side = "players"
officers = "none"
[ships.theirs]
like = "cruiser"
side = "foes"
officers = "none"
[ships.escort]
like = "raider"
side = "foes"
officers = "none"
[decks.hold]
ship = "ours"
vital = true
map = "**....\\n......"
[decks.engines]
ship = "theirs"
vital = true
map = "*.#.\\n*.#."
[people]
eng = { ship = "ours", stations = ["engineering"], initiative = 9, ground.initiative = 9 }
tac = { like = "officer", ship = "ours", stations = ["tactical"], initiative = 8, ground.initiative = 8 }
chief = { ship = "theirs", stations = ["engineering"], initiative = 7 }
pilot = { ship = "escort", stations = ["helm"], initiative = 6 }
marine = { like = "marine", ship = "ours" }
watch = { like = "guard", ship = "ours", deck = "hold", at = "5,1", ground.initiative = 2 }
boarder = { like = "guard", ship = "theirs", ground.initiative = 3 }
stoker = { like = "guard", name = "Stoker", ship = "theirs", deck = "engines", at = "3,0", ground.initiative = 1 }
"""
BOARD = "dice 20; beam engines tac"
BOARDED = "skip chief; dice 20; beam hold boarder"


@pytest.fixture
def table():
    return Table(SCENARIO)


def test_a_team_lands_on_the_pads_in_reading_order_and_then_nearby(table):
    table.play("dice 20 4 1 1; beam theirs tac marine watch; expect tac.at 0,0; expect marine.at 0,1")
    table.play("expect watch.at 1,0; expect ground-order tac marine watch stoker")


def test_a_beam_with_no_room_is_refused_before_it_rolls(table):
    table.play("set engines.square.1,0 wall; dice 20; refuse beam theirs tac marine watch eng; expect dice 1")


CRAMPED = "set engines.square.1,0 wall; set engines.square.1,1 wall"  # which leaves the two pads


def test_a_refusal_does_not_count_people_whom_we_cannot_see(table):
    empty = Table(SCENARIO)
    empty.play(CRAMPED)
    table.play(f"{CRAMPED}; set stoker.at 0,1")
    too_many = "refuse beam theirs tac marine watch"
    assert table.as_players().play(too_many) == empty.as_players().play(too_many)
    table.play("dice 20")
    assert "cannot set down Marine" in table.as_players().play("beam theirs tac marine")
    table.play("expect tac.at 0,0; expect marine.aboard ours")


def test_a_beam_to_a_deck_that_is_secretly_full_spends_the_turn_and_moves_nobody(table):
    table.play(f"{CRAMPED}; set engines.square.0,0 wall; set stoker.at 0,1; dice 20")
    told = table.as_players().play("beam theirs tac")
    assert "Transport complete" not in told
    assert "Stoker" not in told
    table.play("expect tac.aboard ours; expect turn tac")


def test_a_refusal_counts_people_whom_we_can_see(table):
    table.play(f"{CRAMPED}; {BOARD}; set stoker.at 0,1; skip eng")
    assert "no room" in table.play("refuse beam theirs marine")


def test_a_failed_beam_cannot_be_tried_again_in_that_round(table):
    table.play("set tac.stations engineering; dice 1; beam theirs marine; refuse beam theirs marine")
    table.play("skip eng; dice 20; beam theirs marine; expect marine.aboard theirs")


def test_a_reinforced_or_covered_end_stops_the_beam_and_spent_shields_do_not(table):
    table.play("set theirs.raised true; set theirs.reinforced fore; refuse beam theirs tac")
    table.play(f"set theirs.shields 0; {BOARD}; expect tac.aboard theirs")


def test_shields_that_rise_strand_a_team(table):
    table.play(f"{BOARD}; set theirs.raised true; skip eng")
    assert "meets shields" in table.play("refuse beam ours tac")
    table.play("set theirs.raised false; dice 20; beam ours tac; expect order eng tac chief pilot")


def test_the_relief_has_plain_ranks_and_the_same_player(table):
    table.play(f"set tac.player Robin; {BOARD}; expect turn tac-relief; expect tac-relief.player Robin")
    table.play("expect tac-relief.bridge.physical 2; expect tac-relief.bridge.dexterity 0")


def test_an_order_stays_with_the_station_until_its_next_turn_ends(table):
    table.play(f"set eng.stations engineering captain; command tac Hold your fire; {BOARD}")
    assert "relief, from eng: “Hold your fire”" in table.say("status")
    table.play("expect turn tac-relief; pass")
    assert "Hold your fire" not in table.say("status")


def test_a_player_rolls_for_their_reliefs_torpedoes_after_the_officer_is_back(table):
    table.play(f"{BOARD}; dice 12 6; torpedoes escort; skip eng; dice 20; beam ours tac; rolls tac table")
    table.play("skip eng; pass; expect question dice")
    assert table.game.question.who == "tac" and "torpedo damage" in table.game.question.prompt


def test_an_engineer_can_beam_themselves_and_be_fetched_by_their_relief(table):
    table.play("dice 20; beam theirs eng; expect turn tac; skip eng-relief; dice 20; beam ours eng")
    table.play("expect turn tac; expect order eng tac chief pilot")


def test_wounds_come_home_and_the_relief_stays_until_the_officer_is_fit(table):
    table.play("dice 20; beam theirs tac marine; set tac.wounds 9; skip eng; dice 20; beam ours tac")
    table.play("expect tac.wounds 9; expect order eng tac-relief chief pilot")
    table.play("set tac.wounds 3; expect order eng tac chief pilot")


def test_an_officer_set_down_on_our_own_deck_goes_back_when_it_is_quiet(table):
    table.play(f"{BOARD}; skip eng; dice 20; beam hold tac; expect tac.deck hold; pass; pass; pass")
    table.play("expect order eng tac chief pilot")


@pytest.mark.parametrize(
    ("ruling", "level"), [("set theirs.hull 0", "killed"), ("set theirs.status warped", "healthy")]
)
def test_a_team_shares_the_fate_of_the_ship_that_it_is_on(table, ruling, level):
    table.play(f"{BOARD}; {ruling}; expect tac.level {level}; expect tac.active false; expect ground-order none")
    table.play("skip eng; refuse beam ours tac; expect order eng tac-relief pilot")


def test_a_contested_deck_keeps_the_fight_going_after_our_ship_is_lost(table):
    table.play(f"{BOARD}; set ours.hull 0; expect winner none; set tac.wounds 20; expect winner foes")


def test_enemies_board_us_and_take_the_ship_from_its_vital_deck(table):
    table.play(f"{BOARDED}; expect boarder.at 0,0; pass; expect turn boarder; dice 5 1 6 6; fire watch")
    table.play("expect ours.status surrendered; expect winner foes")


def test_an_officer_repels_boarders_and_returns(table):
    table.play(f"{BOARDED}; skip tac; repel hold; expect order eng tac-relief chief pilot; skip tac")
    table.play("dice 5 1 1 6 6; fire boarder; expect boarder.level incapacitated; expect order eng tac chief pilot")


def test_a_deck_is_seen_only_while_we_have_somebody_there(table):
    players = table.as_players()
    assert "Stoker" not in players.say("status") and players.get("stoker.at") == "unknown"
    table.play(BOARD)
    assert "Stoker" not in players.say("status")
    table.play("set engines.square.2,0 floor")
    assert "Stoker (stoker, foes): at 3,0, 3 m east, in sight" in players.say("status")
    table.play("remove tac")
    assert "Stoker" not in players.say("status")
