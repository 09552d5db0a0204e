"""A deck in line mode."""

from icepool import Die, d6, highest

from tests.decks import fight
from tests.table import GROUND, Table


def pierces(crowding):
    """By icepool: the chance that the three of the test hall get through the pod's 20, at short range."""
    total = 0
    for dice, skill, bonus in ((3, 2, 8), (3, 1, 6), (2, 3, 4)):
        others = d6.highest(dice - 1)
        result = (6 + others if drama == 6 else highest(others, drama) for drama in range(1, 7))
        total += (Die(list(result)) + skill >= 4 + crowding).if_else(2 @ d6 + bonus, 0)
    return f"{float((total > 20).probability(True)):.0%}"


def test_status_tells_who_is_where_and_what_is_near():
    table = Table(GROUND)
    table.play("set one.at 13,3; set one.wounds 5; set two.at 8,5; set lead.at 4,5; set gun.stun 30")
    status = table.as_players().say("status")
    assert "one (one, drones): at 13,3, 9 m east, out of sight; stunned (5 wounds); in cover; disruptor." in status
    assert (
        "gun (gun, players): at 2,2, 3 m north-west, in sight; incapacitated (30 stun); has submachine-gun." in status
    )
    assert "a wall 5 m north, a wall 2 m east, a wall 1 m south and a wall 4 m west" in status
    assert "Gaps nearby: y 4: x 2 to 3." in status
    assert "Gravity generator: 1,1, 4 m north-west, in sight." in status
    assert "y 5: x 1 to 3, 5, 7 to 9" not in status and "y 5: x 1 to 3, 5, 7, 9" in status


def test_status_tells_where_a_drifter_will_be():
    table = Table(GROUND)
    table.play("set hall.gravity false; set one.drift -2,0; set two.at 14,5; set two.drift 3,0")
    status = table.as_players().say("status")
    assert "drifting 2 m west, next at 6,2" in status and "drifting 3 m east, next off the map" in status


def test_an_enemys_sheet_stays_secret_until_a_hit_shows_its_resistance():
    plain, secret = fight("A...N", "gravity = false"), fight("A...N", "gravity = false", n="armor = 9, boots = false")
    for line in ("status", "actions"):
        assert plain.as_players().say(line) == secret.as_players().say(line)
    secret.play("dice 5 1 1; fire n")
    assert "stops 12 of each hit" in secret.as_players().say("status")


def test_every_complete_line_of_actions_can_be_typed_back():
    table = Table(GROUND)
    table.play("set hall.gravity false; set lead.at 9,1; hurt pod 1; set gun.stun 30")
    offered = [line.split(":")[0].strip() for line in table.say("actions").splitlines()[1:] if "not now" not in line]
    complete = [line for line in offered if line.islower()]
    assert {"move 13,3", "leap 13,3", "concentrate pod lead vet", "coordinate vet"} <= set(complete)
    for line in complete:
        table.play(f"{line}; undo")


def test_a_volley_shows_its_chance_with_and_without_a_leader():
    table = Table(GROUND)
    table.play("hurt pod 1; setting kill")
    before = table.say("actions pod")
    table.play("dice 5 1 1; coordinate gun vet; skip lead")
    assert f"{pierces(3)} to get through 20; {pierces(1)} led by lead" in before
    assert f"{pierces(1)} to get through 20; {pierces(3)} with no leader" in table.say("actions pod")
