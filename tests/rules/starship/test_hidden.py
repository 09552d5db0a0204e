"""Hidden ships and decks."""

import pytest

from tests.table import CASES, Table
from tests.test_views import reachable

HIDDEN = (CASES / "stunts.toml").read_text("utf-8").partition("[effects.held]")[0]
WITHOUT = "\n\n".join(part for part in HIDDEN.split("\n\n") if "shade" not in part)
VAULT = '[decks.vault]\nship = "raider"\nhidden = true\nmap = "..."\n'
LOOKS = (
    "status", "actions", "log", "suggest", "get order", "get ours.range", "get ours.range.shade", "get ours.dc.shad",
    "get shade.name", "get lurk.ship", "chair scan shade", "chair scan shad", "actions shade", "chair beam vault eng",
    "chair beam raider eng", "get vault.gravity",
)  # fmt: skip


def looks(table):
    return [table.as_players().say(line) for line in LOOKS]


def test_a_hidden_ship_and_a_hidden_deck_are_as_if_they_were_not_there():
    plain, secret = Table(WITHOUT), Table(HIDDEN + VAULT)
    for line in ("pass", "pass", "pass", "dice 2; chair search", "remove raider"):
        assert looks(secret) == looks(plain)
        held = reachable([secret.game.view(), secret.game.record()])
        assert not {"shade", "lurk", "vault"} & {each for each in held if isinstance(each, str)}
        for table in (plain, secret):
            table.play(line)
        if secret.get("turn") == "lurk":
            secret.play("lock ours")
    assert looks(secret) == looks(plain)
    secret.play("expect winner players")


@pytest.mark.parametrize(("face", "hidden"), [(15, "true"), (16, "false")])
def test_a_search_finds_what_is_within_the_reach_of_its_roll(face, hidden):
    Table(HIDDEN).play(f"dice {face}; chair search; expect shade.hidden {hidden}")


def test_the_turn_in_which_a_ship_shows_itself_uses_a_segment():
    Table(HIDDEN).play("pass; expect segment 1; dice 1; phasers ours; expect turn eng; expect segment 3")


def test_a_ship_that_hides_leaves_a_dated_position_and_keeps_the_fight_going():
    table = Table(HIDDEN)
    table.play("set shade.hidden false; set ours.lock-target shade; set shade.hidden true; remove raider")
    table.play("expect winner none; expect ours.lock-target none")
    players = table.as_players()
    assert "shade: hidden, last seen at medium range in round 1" in players.say("status")
    assert "search" in players.say("suggest")


def test_the_autopilot_cannot_shoot_at_a_hidden_ship_of_the_players():
    table = Table(HIDDEN.replace('side = "players"', 'side = "players"\nhidden = true'), autopilot="enemies")
    table.play("pass; pass; pass; pass; expect ours.hull 50; expect shade.hidden true")
