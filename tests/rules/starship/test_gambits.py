"""The added rules that give the stations something to answer: the enemy's gambits, and bracing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.knowledge.threats import threats
from rules.knowledge.view import View
from rules.state.gambits import ANSWERS
from scenarios.format.problems import ScenarioError
from tests.screens import playing
from tests.table import BRIDGE, Table

SHIPS = BRIDGE.split("[people.guard]")[0]
ALL_ON = 'extras = ["hail", "read", "brace"]\n'
# Each begins in round 3, and leaves that answer in place.
GIVING = {
    "hail": "dice 15; hail raider",
    "ewar": "skip sen; dice 9; ewar raider",
    "reinforce": "skip shi; reinforce aft",
    "brace": "skip shi; brace",
    "maneuver": "skip hel; dice 20 1; maneuver raider fore aft",
    "range": "skip hel; range raider closer; answer no",
    "evade": "skip hel; dice 8; evade",
    "lock": "skip tac; lock raider",
    "reroute": "skip eng; dice 10 6; reroute wr sr",
}
NEXT_ROUND = "skip foe; pass"


def gambit(name="Lance", answers=ANSWERS, damage="21", arc="aft"):
    return f'{{ name = "{name}", damage = "{damage}", arc = "{arc}", answers = {list(answers)} }}'


def scenario(*gambits, extras=ALL_ON):
    return extras + SHIPS.replace("[ships.raider]", f"[ships.raider]\ngambits = [{', '.join(gambits or [gambit()])}]")


def in_round(number, *gambits, **options):
    table = Table(scenario(*gambits), **options)
    table.play("; ".join([NEXT_ROUND] * (number - 1)))
    return table


def test_it_is_announced_as_round_1_ends_and_strikes_in_full_as_round_3_ends():
    table = Table(scenario())
    assert "setting up a blow at resolute, for the end of round 3" in table.play(NEXT_ROUND)
    table.play(f"{NEXT_ROUND}; expect resolute.shields 40; skip foe; dice 4; pass")
    table.play("expect resolute.shields 19; expect resolute.damage.warp 1")
    assert "as round 5 ends" in table.say("status")


@pytest.mark.parametrize("answer", ANSWERS)
def test_each_answer_halves_it_and_spares_the_systems(answer):
    table = in_round(3, gambit(answers=[answer]))
    told = table.play(f"{GIVING[answer]}; {NEXT_ROUND}; expect resolute.shields 30")
    assert f"Answered by {answer}." in told and "Section roll" not in told


@pytest.mark.parametrize("answer", ANSWERS)
def test_an_answer_to_another_gambit_does_nothing(answer):
    table = in_round(3, gambit(answers=[each for each in ANSWERS if each != answer]))
    table.play(f"{GIVING[answer]}; {NEXT_ROUND}; expect resolute.shields 19")


def test_two_answers_foil_it():
    told = in_round(3).play(f"{GIVING['brace']}; {GIVING['lock']}; {NEXT_ROUND}; expect resolute.shields 40")
    assert "Lance comes to nothing" in told


@pytest.mark.parametrize(
    "script",
    [
        "skip hel; dice 7; evade",
        "skip shi; reinforce fore; set resolute.reinforced none",
        "skip eng; dice 10 6; reroute sr wr",
        "chair lock raider; skip tac; dice 1 1; phasers raider",
    ],
    ids=["a poor evasion", "no reinforcement", "power from SR", "a spent lock"],
)
def test_what_falls_short_is_no_answer(script):
    in_round(3).play(f"{script}; {NEXT_ROUND}; expect resolute.shields 19")


def test_what_will_lapse_first_is_not_shown_as_in_place():
    table = in_round(2, gambit(answers=["brace", "lock"]))
    table.play("skip sen; dice 3; read; brace; skip tac; lock raider")
    assert "Shields: brace (in round 3); Tactical: hold a lock on it (in place)." in table.as_players().say("status")
    table.play(f"{NEXT_ROUND}; {NEXT_ROUND}; expect resolute.shields 30")


def test_the_enemy_picks_what_the_players_are_not_ready_for():
    for seed in range(8):
        table = Table(scenario(gambit("Lance", ["lock"]), gambit("Mine drop", ["brace"])), seed=seed)
        table.play(f"skip tac; lock raider; {NEXT_ROUND}; expect raider.gambit mine-drop")


def test_the_pick_varies_and_takes_none_of_the_gms_faces():
    picks = set()
    for seed in range(8):
        table = Table(scenario(gambit("Lance"), gambit("Mines")), seed=seed)
        table.play(f"dice 2; {NEXT_ROUND}")
        assert table.game.world.queued == [2]
        picks.add(table.get("raider.gambit"))
    assert picks == {"lance", "mines"}


@pytest.mark.parametrize(
    "ruling",
    [
        "set raider.gambit none",
        "set extras none",
        "set raider.damage.weapons 3",
        "set raider.hidden true",
        "set raider.side players",
    ],
)
def test_a_ruling_can_stop_it(ruling):
    table = in_round(3)
    table.play(f"add raider 1 others; skip foe; {ruling}")
    while table.get("round") == "3":
        table.play("pass")
    table.play("expect resolute.shields 40")


def test_the_gm_may_change_it_and_then_it_must_be_read_again():
    table = in_round(2, gambit("Lance"), gambit("Mines"))
    table.play("set raider.gambit lance; skip sen; dice 3; read; set raider.gambit mines; refuse set raider.gambit ram")
    assert "as round 3 ends. Sensors can `read`" in table.as_players().say("status")


def test_without_the_extra_there_are_no_gambits():
    table = Table(scenario(extras=""))
    told = table.play(f"{NEXT_ROUND}; {NEXT_ROUND}; {NEXT_ROUND}; expect resolute.shields 40; skip sen; refuse read")
    assert "setting up" not in told


def test_a_reading_needs_a_gambit_and_a_success_and_comes_once():
    table = Table(scenario())
    table.play(f"skip sen; refuse read; {NEXT_ROUND}; skip sen; dice 2; read")
    assert "Lance" not in table.as_players().say("status")
    assert "Lance, 21 aft" in table.play(f"{NEXT_ROUND}; dice 7; chair read; refuse read")
    assert "with Lance: 21 aft" in table.as_players().say("status")


def test_once_it_is_read_it_is_among_the_dangers():
    table = in_round(3, gambit(damage="100"))
    table.play("skip sen; dice 3; read; brace")
    worst = threats(table.game.view(), table.game.world.ships["resolute"])[0]
    assert (worst.name, worst.due, worst.arc, worst.shields, worst.hull) == ("Lance", 3, "aft", 40, 10)


def _shown(table):
    players = table.as_players()
    return [players.say(line) for line in ("status", "actions", "suggest", "log", "get raider.gambit")]


@settings(max_examples=6)
@given(st.lists(st.sampled_from(ANSWERS), unique=True), st.sampled_from(list(GIVING.values())))
def test_twins_with_different_gambits_look_the_same_until_one_is_read(answers, script):
    one, other = in_round(3), in_round(3, gambit("SECRET", answers, "9d6", "fore"), gambit("SECRET two", []))
    for step in script.split("; "):
        one.play(step)
        other.play(step)
        assert _shown(one) == _shown(other)


def test_the_enemy_is_not_told_that_it_has_been_read():
    table = in_round(2)
    table.play("skip sen; dice 3; read")
    assert table.game.world.commitment.read
    assert not View(table.game.world, "raiders").world.commitment.read


def test_menus_mark_what_answers_it_and_what_undoes_an_answer():
    table = in_round(2, gambit(answers=["reinforce", "lock"]))
    table.play("skip sen; dice 3; read")
    marked = [
        line.split(":")[0].strip() for line in table.as_players().say("actions").splitlines() if "answers Lance" in line
    ]
    assert marked == ["reinforce aft"]
    table.play(f"skip tac; lock raider; {NEXT_ROUND}; skip tac")
    assert "undoes an answer to Lance" in table.as_players().say("actions")


@pytest.mark.parametrize(
    ("answer", "seat", "order"),
    [
        ("reinforce", "shi", "reinforce aft"),
        ("brace", "shi", "brace"),
        ("evade", "hel", "evade"),
        ("lock", "tac", "lock raider"),
        ("reroute", "eng", "reroute wr sr"),
        ("ewar", "sen", "ewar raider"),
    ],
)
def test_the_autopilot_reads_it_and_answers_it(answer, seat, order):
    table = in_round(2, gambit(answers=[answer], damage="30d6"))
    table.play("skip sen")
    assert str(table.game.suggestion()) == "read"
    table.play(f"dice 3; read; {NEXT_ROUND}; skip {seat}")
    suggested = table.game.suggestion()
    assert (str(suggested), suggested.why) == (order, "it answers the Lance")


def test_a_file_with_an_unknown_answer_is_refused():
    with pytest.raises(ScenarioError, match="parry"):
        Table(scenario(gambit(answers=["parry"])))


def test_bracing_halves_torpedoes_until_the_officers_next_turn_and_not_phasers():
    table = Table(ALL_ON + SHIPS)
    table.play("set resolute.max-shields 0; skip foe; dice 12 3; torpedoes resolute; skip shi")
    assert "halves 1 torpedo" in table.say("actions") and str(table.game.suggestion()) == "brace"
    bare = threats(table.game.view(), table.game.world.ships["resolute"])[0].hull
    table.play("brace")
    assert [each.hull for each in threats(table.game.view(), table.game.world.ships["resolute"]) if each.torpedoes] == [
        bare / 2
    ]
    table.play("dice 2 2 2 3 3 3; skip foe; expect resolute.hull 53")
    table.play("dice 12 1 1 1 1 1; phasers resolute; expect resolute.hull 48")
    assert "braced" in table.say("status")
    table.play("skip shi")
    assert "braced" not in table.say("status")


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_the_screens_show_it_on_every_tab_once_it_is_read(size):
    table = in_round(2, gambit("Ion surge", ["hail", "reinforce", "reroute"], "14d6"))
    table.play("skip sen; dice 3")
    async with playing(table.game, size) as player:
        assert "strikes as round 3 ends. Sensors can read how." in player.text and "Ion surge" not in player.text
        await player.press("r")
        for tab in "123456":
            await player.press(tab)
            row = player.text.splitlines()[3]
            assert all(words in row for words in ("Ion surge", "14d6 aft", "hail", "reinforce", "SR"))
