"""Numbers and dice as people type them, and rulings that are never dropped in silence."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.base import odds
from rules.base.dice import parse_dice
from tests.table import BRIDGE, CASES, GROUND, Table

TERMS = st.lists(
    st.tuples(st.sampled_from([1, -1]), st.integers(1, 3), st.sampled_from([1, 4, 6, 8])), min_size=1, max_size=4
)


@given(TERMS, st.sampled_from(["", " "]), st.sampled_from("dD"), st.sampled_from("-−"))
def test_any_sum_of_dice_has_exact_odds_and_reads_back(terms, gap, letter, minus):
    terms = [(1, 1, 6), *terms]
    text = gap.join(
        f"{'+' if sign > 0 else minus}{gap}{count}{f'{letter}{sides}' if sides > 1 else ''}"
        for sign, count, sides in terms
    )
    die = sum(sign * (count @ icepool.d(sides)) for sign, count, sides in terms)
    dice = parse_dice(text)
    assert odds.damage(dice) == {total: Fraction(ways, die.denominator()) for total, ways in die.items()}
    assert (dice.mean, dice.highest) == (pytest.approx(float(die.mean())), die.max_outcome())
    assert dice.variance == pytest.approx(float(die.variance()))
    assert parse_dice(str(dice)) == dice


@pytest.mark.parametrize("text", ["2d6 4", "2d6 +", "-5", "d1", "60d6+60d4", "2d6d6"])
def test_what_is_not_dice_is_refused(text):
    Table().play(f"refuse damage raider {text}")


def test_a_file_reads_dice_as_a_command_does():
    tables = '[tables]\ntier_from = []\ntier_damage = ["3 + 1d6 - d4"]\nhull_repair = "d6+d4"\n'
    table = Table(BRIDGE + tables)
    assert "5 − 2 + 3 = 6" in table.play("skip tac; dice 19 5 2; phasers raider 1; expect raider.shields 24")
    table.play("set resolute.hull 10; dice 13 1 2 3 4; repair hull; expect resolute.hull 20")


def test_a_person_is_hurt_by_dice_with_spaces():
    Table(GROUND).play(
        "set gun.resistance 5; set gun.armor 0; dice 3 4; hurt gun 1 d6 + 1d4 + 2 stun; expect gun.stun 4"
    )


@pytest.mark.parametrize(
    "script",
    [
        "set resolute.shields - 5; set resolute.shields +99; expect resolute.shields 40",
        "set resolute.damage.warp +2; set resolute.damage.warp +2; expect resolute.damage.warp 3",
        "set cap.wounds +3; set cap.wounds −1; expect cap.wounds 2",
        "set cap.fitness -9; expect cap.fitness 1",
        "set resolute.sr +2; expect resolute.sr 14",
        "set raider.hull -999; expect raider.status destroyed",
        "refuse set raider.warp-round +1",
        "set raider.warp-round 5; set raider.warp-round -2; expect raider.warp-round 3",
        "order hel -1; expect order cap sen hel shi tac eng foe",
    ],
)
def test_a_sign_changes_any_value_that_cannot_be_negative(script):
    Table().play(script)


def test_a_sign_moves_a_countdown_and_an_event():
    table = Table(BRIDGE + '[events.boom]\ndo = "set raider.hull -5"\n')
    table.play("skip tac; dice 12 4; torpedoes raider; countdown 1 3")
    assert "now in 5 segments" in table.play("countdown 1 +2")
    assert "due in 3 rounds" in table.play("trigger boom 2; trigger boom +1")
    table.play("trigger boom -9; expect raider.hull 40")


def test_the_players_read_a_ruling_with_names():
    table = Table(BRIDGE.replace("[ships.raider]", '[ships.raider]\nname = "Iron Talon"'))
    table.play("set resolute.range.raider long; set resolute.damage.warp 1")
    assert table.as_players().say("log 2").splitlines() == [
        "  GM sets resolute's range to Iron Talon: long (was medium).",
        "  GM sets resolute's warp damage: 1 (was 0).",
    ]


def test_a_queued_face_that_does_not_fit_is_told_only_to_the_gm():
    table = Table()
    table.play("skip tac; dice 19 12; refuse phasers raider 1")
    reply = table.as_players().play("phasers raider 1")
    assert "19 + " in reply and "queue" not in reply
    assert "12 does not fit a d6" in table.say("log")
    table.play("expect dice 0; undo; expect dice 2")


def test_an_override_names_what_it_drops_to_those_who_knew_of_it():
    table = Table()
    table.play("skip sen; dice 6; scan raider; skip eng; dice 5; tribbles; set raider.crew 7")
    table.play("override 2 sen; expect eng.banked none; expect raider.crew 7")
    assert "`tribbles` no longer fits" in table.as_players().say("log")
    table.play("undo; expect eng.banked 12")


def test_an_override_names_a_dropped_ruling_to_the_gm_alone():
    table = Table()
    table.play("skip tac; dice 12 4; torpedoes raider; countdown 1 3")
    assert "`countdown 1 3` no longer fits" in table.play("override 2")
    assert "no longer fit" not in table.as_players().say("log")


def test_torpedoes_at_a_ship_that_has_gone_are_said_to_be_lost():
    table = Table()
    table.play("skip tac; dice 12 4; torpedoes raider; set raider.hull 0")
    assert "1 torpedo on the way to raider: lost." in table.as_players().say("log")


def test_a_deck_that_the_players_know_nothing_of_is_named_nowhere():
    table = Table((CASES / "secret-deck.toml").read_text("utf-8"))
    players = table.as_players()
    asked = (
        "status",
        "actions",
        "suggest",
        "get vaul.gravity",
        "get slave-pen.x",
        "beam slave-pen eng",
        "actions vaul",
    )
    replies = "\n".join(map(players.say, asked)).lower()
    assert "beam mule" in replies
    assert not any(secret in replies for secret in ("hidden", "slave-pens", "vault"))
    assert players.get("vault.gravity") == players.get("ghost.gravity") == "unknown"
    table.play("set eng.deck vault")
    assert players.get("vault.gravity") == "true"
